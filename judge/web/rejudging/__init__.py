"""Judging a task again on a mended problem, with a preview of the marks that would move."""
