"""Marks, marking by hand, the history of each mark, and gradebooks."""
