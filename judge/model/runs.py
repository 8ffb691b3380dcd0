"""What one run of a solution gives, and what a checker makes of it."""

from typing import NamedTuple

from judge.verdicts import Reason, Verdict

# What a checker has consulted, each by its name and with a digest (`checkers/dependencies.py`).
Dependencies = tuple[tuple[str, str], ...]


class Returned(NamedTuple):
    """A solution's answer."""

    value: object
    changed: dict[int, object]  # altered arguments by position, and -1 for an in-place call's value


class Failure(NamedTuple):
    """A run that gave no answer."""

    verdict: Verdict
    message: str
    traceback: str = ""
    exception: str = ""  # the name of its type, if the call raised one


class LoadError(Exception):
    """A submission fails before any input reaches it, so it would fail every case."""

    def __init__(self, message: str, verdict: Verdict = Verdict.CE, traceback: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.failure = Failure(verdict, message, traceback)


class CheckResult(NamedTuple):
    """The decision on one answer: AC, WA or JE."""

    verdict: Verdict
    message: str = ""
    score: float | None = None  # the case's points, if a validator gave any
    judge_message: str = ""  # a validator's words for the judges alone
    reason: Reason = Reason.WRONG_VALUE  # of a WA
    notes: tuple[str, ...] = ()  # on what was let through; they never hold values
    dependencies: Dependencies = ()


class Run(NamedTuple):
    """One solution on one case."""

    outcome: Returned | Failure
    cpu: float = 0.0
    memory: int = 0
    prints: str = ""
    near_limit: bool = False
    volume: int = 0  # bytes that its process sent in all; known for a process's last run
    check_result: CheckResult | None = None  # from a test or an interactor, in a checker's place
    timings: tuple[float, ...] = ()  # of a timed call: the first, the quickest, and all together
