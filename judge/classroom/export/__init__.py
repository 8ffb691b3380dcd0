"""Exports of a problem: a copy with fresh seeds, a kit for students, a Gradescope autograder."""
