"""The judge's exceptions. A solution's own failure is a verdict, and never one of these."""

from collections.abc import Iterable
from typing import NamedTuple


class JudgeError(Exception):
    """Base of every error that the judge raises on purpose."""


class UsageError(JudgeError):
    """The caller's mistake: an unknown problem, a missing file, a bad option."""


class NoTimeLimit(UsageError):
    """A package states no time limit, and none can be derived on this machine."""


class SpecIssue(NamedTuple):
    """One mistake in a spec, with its place and its cause."""

    file: str
    line: int
    path: str
    cause: str

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return ": ".join(filter(None, (place, self.path, self.cause)))


class SpecError(UsageError):
    """A problem's spec is wrong. `faults` holds every mistake found."""

    def __init__(self, faults: Iterable[SpecIssue]) -> None:
        self.faults = tuple(sorted(set(faults)))
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class ProblemError(JudgeError):
    """A problem's own code failed: its reference, checker or generator."""


class SandboxError(JudgeError):
    """The machinery around a solution failed, through no fault of the solution."""


def check_positive(**options: float | None) -> None:
    for name, value in options.items():
        if value is not None and not 0 < value < 1e9:
            raise UsageError(f"{name} must be a positive number below a billion, not {value}")


def message_of(error: BaseException) -> str:
    """Return an error's message, with its type unless the judge raised it on purpose."""
    return str(error) if isinstance(error, JudgeError) else f"{type(error).__name__}: {error}"
