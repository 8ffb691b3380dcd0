"""Notices for the user while judging goes on, printed to standard error."""

import sys
from functools import lru_cache

from judge.text import printable


@lru_cache(maxsize=256)
def say_once(notice: str) -> None:
    """Print a notice, unless it is among the latest that were printed."""
    print(f"judge: {printable(notice)}", file=sys.stderr)
