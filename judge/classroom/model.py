"""Students, and the attempts that they hand in."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple

from judge.model.results import Result
from judge.model.submission import Submission
from judge.standings.points import Absence, Unmatched

GROUP_HEADINGS = (
    "group name", "team name", "group", "team", "groups", "gruppe", "groupe", "grupo", "gruppo",
    "groep", "grupp", "grup", "grupė", "taldea", "ομάδα", "группы", "група", "グループ",
    "그룹", "小组", "المجموعة",
)  # fmt: skip


class Student(NamedTuple):
    """A row of a roster or of a course system's sheet."""

    key: str  # the course system's id, as text
    name: str
    aliases: tuple[str, ...] = ()  # logins and addresses, which a folder may be named after
    handed_in: datetime | None = None
    group: str = ""
    system: str = ""  # Canvas or Moodle, if the row is from its sheet
    excuse: str = ""  # why no work is expected
    has_submitted: bool = False  # this and the fields below come from Moodle's worksheet
    is_late: bool = False
    is_draft: bool = False
    extension: datetime | None = None


def label(key: str, name: str) -> str:
    """Name an author in a message. Names hold commas, so join these with semicolons."""
    return key if name == key else f"{name} ({key})"


def first_few(items: Sequence[str], most: int = 5) -> str:
    more = len(items) - most
    return "; ".join(items[:most]) + f"; and {more} more" * (more > 0)


class Penalty(NamedTuple):
    amount: Decimal
    is_percent: bool = False  # or else it is in points


class Mending(NamedTuple):
    """What it costs that the teacher's copy of a file was judged, and why it was."""

    penalty: Penalty
    reason: str
    original: Callable[[], Submission] | None = None  # reads the author's own answer, if any


def slug(name: str) -> str:
    """Spell the start of a name in small ASCII letters, digits and hyphens, for a file's name."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", letters))[:40] or "student"


class Attempt(NamedTuple):
    """One author's file for one problem. A time always has a zone."""

    author: str
    problem: str
    file: str  # as it is shown; in an archive, `export.zip/entry`
    time: datetime | None = None
    is_marked_late: bool | None = None  # None where no course system says either
    extension: datetime | None = None  # granted in the course system
    is_draft: bool = False
    chosen: str = ""  # the name of the file, if the teacher chose it
    mending: Mending | None = None


class HandIn(NamedTuple):
    attempt: Attempt
    read: Callable[[], Submission]


class SpareNotebook(NamedTuple):
    """A notebook that answers no problem."""

    author: str
    name: str
    read: Callable[[], Submission]


class ReturnAddress(NamedTuple):
    """A name in a zip of feedback, and the authors to whom Canvas or Moodle gives that file."""

    system: str
    file: str
    readers: tuple[str, ...]
    group: str = ""
    doubt: str = ""  # why it could reach somebody else


class Intake(NamedTuple):
    """All that a folder or an archive holds. Its files can be read for as long as it is open."""

    names: dict[str, str]  # by key, also of the authors who handed in nothing
    hand_ins: list[HandIn]  # an author's attempts at a problem are in order of time
    unmatched: list[Unmatched]
    folders: tuple[Path, ...]  # where the files lie, which no solution may read
    absences: dict[str, Absence]  # by author: why there is no attempt, unless nothing arrived
    is_from_canvas: bool  # whether the hand-ins or the class list came from Canvas
    notices: tuple[str, ...] = ()  # for the teacher, such as who is not on the roster
    addresses: tuple[ReturnAddress, ...] = ()
    notebooks: tuple[SpareNotebook, ...] = ()
    # By author: when her work as a whole arrived, for points on a problem that no file answers.
    arrivals: Mapping[str, Attempt] = {}
    documents: Mapping[
        str, list[str]
    ] = {}  # by author: the paths of reports, pictures and the like


class Judged(NamedTuple):
    """An attempt and its result, before any weight, penalty or override."""

    attempt: Attempt
    result: Result
