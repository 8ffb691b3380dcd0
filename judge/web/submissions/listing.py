"""Chooses what a page lists of a submission's files."""

from typing import NamedTuple

from judge.reports.html.listing import excerpt
from judge.text import decode
from judge.web.submissions.models import Submission

_MOST_LISTED = 200_000  # characters of one submission, as highlighting is slow


class File(NamedTuple):
    pk: int
    name: str
    text: str
    lines: int  # of its listing, or 0 if it can only be downloaded


def listed_files(submission: Submission) -> list[File]:
    """Return a submission's files, the main one first."""
    files, room = [], _MOST_LISTED
    for file in sorted(
        submission.files.all(), key=lambda it: (it.name != submission.name, it.name)
    ):
        text = decode(bytes(file.content)) if room > 0 else ""
        code = "" if "\0" in text else excerpt(text, file.name)[0]
        room -= len(code)
        is_listed = code or (text.strip() and "\0" not in text)  # a notebook may be all prose
        files.append(File(file.pk, file.name, text, code.count("\n") + 1 if is_listed else 0))
    return files
