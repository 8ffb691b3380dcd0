"""Decides whether an answer is right. Checkers judge and do no I/O."""
