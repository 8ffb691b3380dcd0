"""Deadlines, and the penalty for missing one."""

from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo
from decimal import Decimal
from typing import NamedTuple

from judge.classroom.assignment_times import format_period, spelt_time
from judge.classroom.model import Attempt
from judge.text import count


class Due(NamedTuple):
    """One author's deadline."""

    time: datetime | None
    is_extended: bool = False

    def spelt(self, zone: tzinfo | None) -> str:
        assert self.time
        return f"the {'extended ' * self.is_extended}deadline of {spelt_time(self.time, zone)}"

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
        facts = f"handed in {spelt_time(attempt.time, zone)}, "
        facts += f"{format_period(delay)} after {due.spelt(zone)}"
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
