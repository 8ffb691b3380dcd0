"""Reads who handed in what, and when, from a folder or an archive."""

from judge.classroom.intake.opening import open_intake

__all__ = ["open_intake"]
