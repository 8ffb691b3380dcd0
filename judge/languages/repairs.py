"""Repairs for what web pages and chats do to a source in a language that has a driver."""

import re
from dataclasses import replace

from judge.harness.python.source import repairs
from judge.languages.declared import DeclaredLanguage
from judge.languages.drivers.text import outside_literals
from judge.languages.folder import MAX_SOURCE_BYTES
from judge.languages.registry import language_of
from judge.model.submission import Submission
from judge.text import decode

# Once code has begun, a fence could be part of a comment or a string.
_BEFORE_CODE = re.compile(r"(?>(?!/\*)[^{=`])*+```")


def repaired(submission: Submission) -> Submission:
    """Repair the main file as a Python file would be, with a note for each repair."""
    language = language_of(submission.name)
    driver = language.driver if isinstance(language, DeclaredLanguage) else None
    if not driver or len(submission.source) > MAX_SOURCE_BYTES:
        return submission
    code, notes = decode(submission.source), []
    labels = (language.id, *(suffix[1:] for suffix in language.suffixes))
    has_fence = _BEFORE_CODE.match(code)
    if has_fence and (inside := repairs.inside_fences(code, code, labels.__contains__)) != code:
        code = inside
        notes.append(repairs.FENCE_NOTE)
    if not driver.takes_odd_spaces:
        plain = outside_literals(repairs.ODD_SPACE, " ", code)
        if (plain := outside_literals(repairs.INVISIBLE, "", plain)) != code:
            code = plain
            notes.append(repairs.SPACES_NOTE)
    if not notes:
        return submission
    return replace(submission, source=code.encode(), notes=(*submission.notes, *notes))
