"""Leaves out the files that the teacher and the judge keep among the hand-ins."""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from judge.classroom.intake.entries import Entry

FEEDBACK_SEAL = "<!-- judge feedback "  # starts the last line of a student's page
_TAIL_BYTES = 128


def without_ours(entries: list[Entry], kept: Collection[Path]) -> list[Entry]:
    """Drop the paths in `kept`, feedback pages, and the folders that hold nothing else.

    What lies within a folder of `kept` stays, so that no option can hide anybody's work.
    """
    real = set(map(os.path.realpath, kept))
    names = set(map(os.path.basename, real))
    named = (entry for entry in entries if os.path.basename(entry.path) in names)
    ours = [e for e in named if os.path.realpath(e.path) in real] + [*filter(_is_feedback, entries)]
    gone = {entry.parts[:depth] for entry in ours for depth in range(1, len(entry.parts) + 1)}
    return [entry for entry in entries if entry.parts not in gone]


def _is_feedback(entry: Entry) -> bool:
    """Recognise a feedback page by its content, since a later run may not name its folder."""
    if entry.is_file and entry.name.endswith(".html"):
        with suppress(OSError), open(entry.path, "rb") as page:
            page.seek(max(0, page.seek(0, os.SEEK_END) - _TAIL_BYTES))
            return FEEDBACK_SEAL.encode() in page.read()
    return False
