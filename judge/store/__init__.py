"""The SQLite file that keeps submissions and their results."""
