"""A copy of `judge.toolkit` for a problem's own solutions, as a confined box cannot import it."""

import re
from dataclasses import replace
from functools import cache
from pathlib import Path

from judge.languages.python.language import Python
from judge.model.submission import Submission
from judge.text import decode

_JUDGE = re.compile(r"(?<![\w.])judge(?=\.toolkit|\.text|\.verdicts| import)")
_COPY = "judge_copy"


def with_toolkit(submission: Submission) -> Submission:
    """Give a submission that imports the toolkit a copy of it, under another name."""
    source, modules = _renamed(submission.source), submission.modules
    modules = {name: _renamed(modules[name]) for name in modules}
    is_unchanged = (source, modules) == (submission.source, submission.modules)
    if is_unchanged or not Python().is_source(submission.name):
        return submission
    return replace(submission, source=source, modules=modules | _toolkit())


def _renamed(source: bytes) -> bytes:
    text, changes = _JUDGE.subn(_COPY, decode(source))
    return text.encode() if changes else source


@cache
def _toolkit() -> dict[str, bytes]:
    home = Path(__file__).parents[2]
    files = [*sorted(home.glob("toolkit/*.py")), home / "text.py", home / "verdicts.py"]
    return {f"{_COPY}/{f.relative_to(home).as_posix()}": _renamed(f.read_bytes()) for f in files}
