"""Python, which runs in forks of a warm interpreter."""
