"""The plain data that all other packages share: problems, submissions, runs and results."""
