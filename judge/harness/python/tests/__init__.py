"""The two hosts of a test and its solution, and the values that pass between their boxes."""
