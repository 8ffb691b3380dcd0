"""Measures how the time of a solution grows with its input, and names the class."""
