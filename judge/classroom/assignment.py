"""The rules that a class is marked by. `Assignment()` is what `--problem` alone means."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import ROUND_HALF_UP, Decimal
from enum import StrEnum
from functools import cached_property
from math import fsum
from pathlib import Path
from typing import NamedTuple

from judge.classroom.decisions import (
    ChosenFile,
    Extension,
    MendedCopy,
    Override,
    PointsAdjustment,
    StyleMark,
    with_keys,
)
from judge.classroom.model import Attempt, HandIn
from judge.classroom.times import format_period, format_time, read_freeze
from judge.errors import UsageError
from judge.languages.registry import PYTHON, language_of
from judge.model.problem import Problem
from judge.text import count, decode, suggestion
from judge.yamlio.nodes import IssueCollector

_NOISE_DIGITS = 9  # a score of a third is cut short, which must not make a half round down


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
    until: timedelta | None = None  # later work earns nothing
    is_alone: bool = False  # whether the teacher says that Canvas has no late policy of its own

    @property
    def may_be_repeated(self) -> bool:
        """Return whether Canvas could take its own penalty from a mark that has lost this one.

        It does so for imported marks too, and none of its downloads shows whether it will.
        """
        return bool(self.percent) and not self.is_alone

    def loss(self, attempt: Attempt, due: Due, zone: tzinfo | None) -> Loss | None:
        """Return the share of its mark that an attempt loses, and why."""
        if not due.is_missed_by(attempt):
            return None
        if not (attempt.time and due.time):
            return self._loss(1, "marked late by the course system")
        delay = attempt.time - due.time
        facts = f"arrived {format_time(attempt.time, zone)}, "
        facts += f"{format_period(delay)} after {due.describe(zone)}"
        if self.until is not None and delay > self.until:
            return Loss(Decimal(100), f"{facts}, when late work was no longer taken")
        if delay <= self.grace:
            return None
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


class RubricItem(NamedTuple):
    """A part of a mark that a person gives."""

    name: str
    points: float
    is_bonus: bool = False
    description: str = ""
    marker: str = ""  # who marks it for the whole class, if anybody does


class HandMark(NamedTuple):
    """What a marker gave one author for one rubric item."""

    points: float
    comment: str = ""


HandMarks = Mapping[tuple[str, str, str], HandMark]  # by author, problem and item


class Task(NamedTuple):
    """A problem as an assignment sets it."""

    id: str
    file: Path
    weight: float = 1
    banned: tuple[str, ...] = ()
    points: float | None = None  # what the tests are worth, if the weight follows from that
    rubric: tuple[RubricItem, ...] = ()
    is_bonus: bool = False
    style: float = 0  # the points that the review can give
    languages: tuple[str, ...] = ()  # in place of the problem's own, if there are any

    def scaled(self, score: float, max_score: float) -> float:
        """Return the points that a judged score earns."""
        if self.points is None or not max_score:
            return weighted(score, self.weight)
        return weighted(score, self.points / max_score)

    def most(self, max_score: float, *, with_bonus: bool = False) -> float:
        """Return the points of the tests, the style and the rubric together."""
        items = (item.points for item in self.rubric if with_bonus or not item.is_bonus)
        return weighted(
            fsum([self.scaled(max_score, max_score), self.style, *map(weighted, items)])
        )


def weighted(score: float | Decimal, weight: float = 1) -> float:
    """Multiply, and round to the hundredth that is shown, halves upwards, so that marks add up."""
    mark = Decimal(str(score)) * Decimal(str(weight))
    return float(Decimal(f"{mark:.{_NOISE_DIGITS}f}").quantize(Decimal("0.01"), ROUND_HALF_UP))


@dataclass(frozen=True)
class Assignment:
    file: Path | None = None
    title: str = ""
    tasks: tuple[Task, ...] = ()
    banned_everywhere: tuple[str, ...] = ()
    accepts_unchecked: bool = False  # whether the bans are lifted where they cannot be checked
    zone: tzinfo | None = None
    deadline: datetime | None = None
    late: LatePolicy | None = None
    extensions: tuple[Extension, ...] = ()
    overrides: tuple[Override, ...] = ()
    drafts: str | None = None  # accept or reject; with neither, a draft gets no mark
    reveal: str = "never"  # when students' pages show hidden cases; see revealing.py
    scoring: Scoring = Scoring.POINTS
    start: datetime | None = None
    freeze: datetime | timedelta | None = None  # a period runs from the start
    adjustments: tuple[PointsAdjustment, ...] = ()
    style_marks: tuple[StyleMark, ...] = ()
    chosen: tuple[ChosenFile, ...] = ()
    mended: tuple[MendedCopy, ...] = ()
    markers: tuple[str, ...] = ()
    hand_marks: HandMarks = field(default_factory=dict)  # from the marking sheets

    @property
    def problems(self) -> tuple[Path, ...]:
        return tuple(task.file for task in self.tasks)

    @property
    def marking_folder(self) -> Path | None:
        """Return the folder that keeps people's work, if anything is marked or mended by hand."""
        is_needed = self.mended or any(task.rubric for task in self.tasks)
        if self.file and is_needed and self.scoring is Scoring.POINTS:
            return self.file.with_name(f"{self.file.stem}-marking")
        return None

    def task(self, problem: str) -> Task:
        return next((task for task in self.tasks if task.id == problem), Task(problem, Path()))

    def weight(self, problem: str) -> float:
        return self.task(problem).weight

    def banned(self, problem: str) -> tuple[str, ...]:
        return tuple(sorted({*self.banned_everywhere, *self.task(problem).banned}))

    def banned_in(self, problem: str, file: str) -> tuple[str, ...]:
        """Return the bans that a file is held to. One that is not Python gets no mark under any."""
        is_exempt = self.accepts_unchecked and language_of(file) is not PYTHON
        return () if is_exempt else self.banned(problem)

    def as_set(self, problem: Problem) -> Problem:
        """Return a problem with only the languages that this assignment allows for it."""
        return problem.with_languages(self.task(problem.id).languages or problem.rules.languages)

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
        faults = IssueCollector()
        if self.scoring is Scoring.ICPC:
            for verb, decisions in (
                ("override", self.overrides),
                ("adjust", self.adjustments),
                ("give for style", self.style_marks),
            ):
                for each in decisions:
                    faults.add(each.place.error(f"ICPC scoring has no marks to {verb}"))
            for copy in self.mended:
                faults.add(copy.place.error("ICPC scoring takes no mended copy"))
        checked = replace(
            self,
            extensions=with_keys(self.extensions, names, faults),
            overrides=with_keys(self.overrides, names, faults),
            adjustments=with_keys(self.adjustments, names, faults),
            style_marks=with_keys(self.style_marks, names, faults),
            chosen=with_keys(self.chosen, names, faults),
            mended=with_keys(self.mended, names, faults),
        )
        faults.raise_any()
        return checked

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


def is_assignment(file: Path) -> bool:
    """Return whether a file is meant as an assignment, however faulty it may be."""
    is_yaml = file.suffix.lower() in (".yaml", ".yml") and os.path.isfile(file)
    return is_yaml and bool(re.search(r"(?m)^problems *:", decode(file.read_bytes())))
