"""Notices for the user while judging goes on, printed to standard error."""

import sys
from functools import lru_cache

from judge.text import printable

MAX_NOTICES = 256  # how many distinct notices `say_once` remembers


def say(notice: str) -> None:
    print(f"judge: {printable(notice)}", file=sys.stderr)


say_once = lru_cache(MAX_NOTICES)(say)  # for notices about the whole process
