"""Slow work, such as verifying a problem, which a process of its own does in turn."""
