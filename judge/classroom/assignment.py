"""The rules that a class is marked by. `Assignment()` is what `--problem` alone means."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from judge.classroom.assignment_times import read_freeze
from judge.classroom.lateness import Due, LatePolicy
from judge.classroom.model import Attempt, HandIn
from judge.errors import UsageError
from judge.standings.points import Unmatched
from judge.text import count, suggestion
from judge.yamlio.nodes import IssueCollector, Place


class Scoring(StrEnum):
    POINTS = "points"
    ICPC = "icpc"


class Task(NamedTuple):
    """A problem as it is set."""

    id: str
    file: Path
    weight: float = 1
    banned: tuple[str, ...] = ()


class Extension(NamedTuple):
    author: str
    deadline: datetime
    place: Place


class Override(NamedTuple):
    author: str
    problem: str
    score: float
    reason: str
    place: Place


@dataclass(frozen=True)
class Assignment:
    file: Path | None = None
    title: str = ""
    tasks: tuple[Task, ...] = ()
    banned_everywhere: tuple[str, ...] = ()
    zone: tzinfo | None = None
    deadline: datetime | None = None
    late: LatePolicy | None = None
    extensions: tuple[Extension, ...] = ()
    overrides: tuple[Override, ...] = ()
    drafts: str | None = None  # accept or reject; with neither, a draft gets no mark
    scoring: Scoring = Scoring.POINTS
    start: datetime | None = None
    freeze: datetime | timedelta | None = None  # a period runs from the start

    @property
    def problems(self) -> tuple[Path, ...]:
        return tuple(task.file for task in self.tasks)

    def weight(self, problem: str) -> float:
        return next((task.weight for task in self.tasks if task.id == problem), 1)

    def banned(self, problem: str) -> tuple[str, ...]:
        own = (name for task in self.tasks if task.id == problem for name in task.banned)
        return tuple(sorted({*self.banned_everywhere, *own}))

    def with_options(self, scoring: str | None = None, freeze: str | None = None) -> "Assignment":
        """As `--scoring` and `--freeze` change it. The freeze `none` lifts that of the file."""
        if scoring is not None and scoring not in list(Scoring):
            raise UsageError(f"there is no scoring '{scoring}'{suggestion(scoring, Scoring)}")
        changed = replace(self, scoring=Scoring(scoring or self.scoring))
        if freeze == "none" or (freeze is None and changed.scoring is Scoring.POINTS):
            return replace(changed, freeze=None)
        if freeze is None:
            return changed
        if changed.scoring is Scoring.POINTS:
            raise UsageError("--freeze needs --scoring icpc")
        try:
            time = read_freeze(freeze, self.zone)
        except ValueError as error:
            raise UsageError(f"--freeze: {error}") from None
        if isinstance(time, datetime) and self.start and time < self.start:
            raise UsageError(f"--freeze: {freeze} is before the start")
        return replace(changed, freeze=time)

    def check(self, names: Mapping[str, str]) -> "Assignment":
        """Raises unless every extension and override applies. Gives them back by authors' keys."""
        faults = IssueCollector()
        extensions: dict[str, Extension] = {}
        overrides: dict[tuple[str, str], Override] = {}
        for extension in self.extensions:
            with faults.gathering():
                author = _key_of(extension, names)
                _refuse_second(extension, extensions.get(author), "an extension")
                extensions[author] = extension._replace(author=author)
        for override in self.overrides:
            with faults.gathering():
                if self.scoring is Scoring.ICPC:
                    raise override.place.error("ICPC scoring has no marks to override")
                key = _key_of(override, names), override.problem
                _refuse_second(override, overrides.get(key), f"an override for {key[1]}")
                overrides[key] = override._replace(author=key[0])
        faults.raise_any()
        return replace(self, extensions=(*extensions.values(),), overrides=(*overrides.values(),))

    def due(self, attempt: Attempt) -> Due:
        """An extension in this file outranks one from the course system."""
        own = [each.deadline for each in self.extensions if each.author == attempt.author]
        if attempt.extension and not (self.deadline and attempt.extension <= self.deadline):
            own.append(attempt.extension)
        return Due(own[0], is_extended=True) if own else Due(self.deadline)

    def counting(self, hand_ins: Sequence[HandIn]) -> list[HandIn]:
        """What must be judged: each author's last attempt at a problem, or in a contest all."""
        if self.scoring is Scoring.ICPC:
            require_times(hand_in.attempt for hand_in in hand_ins)
            return list(hand_ins)
        return list({(h.attempt.author, h.attempt.problem): h for h in hand_ins}.values())

    def superseded(self, attempts: Sequence[Attempt]) -> tuple[Unmatched, ...]:
        """The attempts that `counting` leaves out."""
        if self.scoring is Scoring.ICPC:
            return ()
        last = {(each.author, each.problem): index for index, each in enumerate(attempts)}
        return tuple(
            Unmatched(
                each.file, f"is superseded by a later attempt, {attempts[final].file}", each.author
            )
            for index, each in enumerate(attempts)
            if (final := last[each.author, each.problem]) != index
        )


def require_times(attempts: Iterable[Attempt]) -> None:
    if untimed := [attempt.file for attempt in attempts if attempt.time is None]:
        raise UsageError(
            f"ICPC scoring needs the time of every attempt, and none is known for "
            f"{count(len(untimed), 'file')}, such as {untimed[0]}; "
            "list them in a submissions.csv (author, problem, file, time)"
        )


def _key_of(entry: Extension | Override, names: Mapping[str, str]) -> str:
    if entry.author in names:
        return entry.author
    wanted = entry.author.casefold()
    keys = [key for key, name in names.items() if name.casefold() == wanted]
    if len(keys) == 1:
        return keys[0]
    if keys:
        raise entry.place.error(
            f"several are called '{entry.author}'; use an id: {', '.join(keys)}"
        )
    raise entry.place.error(f"nobody in the class is '{entry.author}'{_nearest(wanted, names)}")


def _nearest(wanted: str, names: Mapping[str, str]) -> str:
    from difflib import get_close_matches

    keys = {
        spelling.casefold(): key
        for key, name in names.items()
        for spelling in (*name.split(), name, key.lstrip("0"), key)
    }
    for near in get_close_matches(wanted, keys, n=1):
        key = keys[near]
        return f"; did you mean {key!r}{f' ({names[key]!r})' * (names[key] != key)}?"
    return "; someone who handed in nothing is known only from a roster"


def _refuse_second(
    entry: Extension | Override, first: Extension | Override | None, what: str
) -> None:
    if first:
        raise entry.place.error(f"'{entry.author}' has {what} on line {first.place.node.line} too")
