"""What the user should know while judging goes on, said on standard error."""

import sys
from functools import cache

from judge.text import printable


@cache
def say_once(notice: str) -> None:
    print(f"judge: {printable(notice)}", file=sys.stderr)
