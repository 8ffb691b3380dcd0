"""The way from a path to an `Intake`."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from judge.classroom.model import Attempt, HandIn, Intake, Student
from judge.grading.matching import match
from judge.spec.model import Spec


@contextmanager
def open_intake(
    path: Path,
    specs: Sequence[Spec],
    *,
    named: bool,
    students: Sequence[Student] = (),
    times: Path | None = None,
) -> Iterator[Intake]:
    """`named`: the user chose these problems, so a loose file is an author's whole submission."""
    by_author, unmatched = match(path, specs, named=named)
    hand_ins = [
        HandIn(Attempt(author, problem, str(found.file)), found.read)
        for author, chosen in by_author.items()
        for problem, found in chosen.items()
    ]
    names = {author: author for author in by_author} | {each.key: each.name for each in students}
    yield Intake(names, hand_ins, unmatched, (path,))
