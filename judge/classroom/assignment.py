"""The rules that a class is marked by. `Assignment()` is what `--problem` alone means."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeVar

from judge.classroom.model import Attempt, HandIn
from judge.classroom.times import format_period, format_time, read_freeze
from judge.errors import UsageError
from judge.text import count, suggestion
from judge.yamlio.nodes import IssueCollector, Place


class Due(NamedTuple):
    """One author's deadline."""

    time: datetime | None
    is_extended: bool = False

    def describe(self, zone: tzinfo | None) -> str:
        assert self.time
        return f"the {'extended ' * self.is_extended}deadline of {format_time(self.time, zone)}"

    def is_missed_by(self, attempt: Attempt) -> bool:
        """Compare the times if both are known, and otherwise go by the course system's mark."""
        if attempt.time and self.time:
            return attempt.time > self.time
        return bool(attempt.is_marked_late) and not self.is_extended


class Loss(NamedTuple):
    percent: Decimal
    reason: str


@dataclass(frozen=True)
class LatePolicy:
    """The `late` section of an assignment file."""

    percent: Decimal
    per: str | None = None  # day or hour; with None, the penalty is taken once
    of: str = "mark"  # or maximum
    grace: timedelta = timedelta()
    cap: Decimal = Decimal(100)

    def loss(self, attempt: Attempt, due: Due, zone: tzinfo | None) -> Loss | None:
        """Return the share of its mark that an attempt loses, and why."""
        if not due.is_missed_by(attempt):
            return None
        if not (attempt.time and due.time):
            return self._loss(1, "marked late by the course system")
        delay = attempt.time - due.time
        if delay <= self.grace:
            return None
        facts = f"handed in {format_time(attempt.time, zone)}, "
        facts += f"{format_period(delay)} after {due.describe(zone)}"
        if not self.per:
            return self._loss(1, facts)
        begun = -((self.grace - delay) // timedelta(hours=24 if self.per == "day" else 1))
        grace = f" after {format_period(self.grace)} of grace" if self.grace else ""
        rate = f"{count(begun, self.per)} begun{grace}, at {self.percent:f}% each"
        return self._loss(begun, f"{facts}; {rate}")

    def _loss(self, times: int, facts: str) -> Loss:
        percent = min(times * self.percent, self.cap)
        capped = ", which is the most" if percent < times * self.percent else ""
        return Loss(percent, f"{facts}: {percent.normalize():f}% of the {self.of} is lost{capped}")


class Scoring(StrEnum):
    POINTS = "points"
    ICPC = "icpc"


class Task(NamedTuple):
    """A problem as an assignment sets it."""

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


_Rule = TypeVar("_Rule", Extension, Override)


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
        """Apply `--scoring` and `--freeze`. The freeze `none` lifts that of the file."""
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
        """Return a copy that names authors by their keys in `names`, or raise `SpecError`."""
        faults, is_contest = IssueCollector(), self.scoring is Scoring.ICPC
        for override in self.overrides if is_contest else ():
            faults.add(override.place.error("ICPC scoring has no marks to override"))
        extensions = _with_keys(self.extensions, names, faults)
        overrides = () if is_contest else _with_keys(self.overrides, names, faults)
        faults.raise_any()
        return replace(self, extensions=extensions, overrides=overrides)

    def due(self, attempt: Attempt) -> Due:
        """Return an attempt's deadline. The file's extension outranks the course system's."""
        if granted := self._extended.get(attempt.author):
            return Due(granted, is_extended=True)
        if attempt.extension and not (self.deadline and attempt.extension <= self.deadline):
            return Due(attempt.extension, is_extended=True)
        return Due(self.deadline)

    def counting(self, hand_ins: Sequence[HandIn]) -> list[HandIn]:
        """Return what to judge: each author's last attempt at a problem, or all in a contest."""
        if self.scoring is Scoring.ICPC:
            require_times([hand_in.attempt for hand_in in hand_ins])
            return list(hand_ins)
        return list({hand_in.attempt[:2]: hand_in for hand_in in hand_ins}.values())

    @cached_property
    def _extended(self) -> dict[str, datetime]:
        return {extension.author: extension.deadline for extension in self.extensions}


def require_times(attempts: Sequence[Attempt]) -> list[datetime]:
    """Return the time of each attempt in UTC, or raise `UsageError` if one has none."""
    if untimed := [attempt.file for attempt in attempts if attempt.time is None]:
        raise UsageError(
            f"ICPC scoring needs the time of every attempt, and none is known for "
            f"{count(len(untimed), 'file')}, such as {untimed[0]}; "
            "list them in a submissions.csv (author, problem, file, time)"
        )
    return [attempt.time.astimezone(UTC) for attempt in attempts if attempt.time]


def _with_keys(
    rules: Iterable[_Rule], names: Mapping[str, str], faults: IssueCollector
) -> tuple[_Rule, ...]:
    found: dict[tuple[str, str], _Rule] = {}
    by_name = defaultdict(list)
    for key, name in names.items():
        by_name[name.casefold()].append(key)
    for rule in rules:
        what = f"an override for {rule.problem}" if isinstance(rule, Override) else "an extension"
        with faults.gathering():
            keys = [rule.author] if rule.author in names else by_name[rule.author.casefold()]
            if len(keys) != 1:
                raise rule.place.error(_why_unknown(rule.author, keys, names))
            if first := found.get((key := keys[0], what)):
                line = first.place.node.line
                raise rule.place.error(f"'{rule.author}' has {what} on line {line} too")
            found[key, what] = rule._replace(author=key)
    return tuple(found.values())


def _why_unknown(author: str, namesakes: list[str], names: Mapping[str, str]) -> str:
    from difflib import get_close_matches

    if namesakes:
        return f"several are called '{author}'; use an id: {', '.join(namesakes)}"
    spellings = {
        spelling.casefold(): repr(key) + f" ({name!r})" * (name != key)
        for key, name in names.items()
        for spelling in (*name.split(), name, key.lstrip("0"), key)
    }
    hint = "someone who handed in nothing is known only from a roster"
    if near := get_close_matches(author.casefold(), spellings, n=1):
        hint = f"did you mean {spellings[near[0]]}?"
    return f"nobody in the class is '{author}'; {hint}"
