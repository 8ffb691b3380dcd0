"""Verdicts, and the exceptions with which a checker gives them."""

from enum import StrEnum


class Verdict(StrEnum):
    """The outcome of a case or of a whole submission."""

    AC = "AC"
    WA = "WA"
    TLE = "TLE"
    MLE = "MLE"
    OLE = "OLE"
    RE = "RE"
    CE = "CE"
    JE = "JE"
    DIFF = "DIFF"  # only from fuzzing, where nothing says who is right
    SKIP = "SKIP"
    MISSING = "MISSING"
    PENDING = "PENDING"  # hidden by a contest's freeze, or not marked yet
    EXCUSED = "EXCUSED"  # the course system expects no work of this student

    @property
    def is_failure(self) -> bool:
        return self not in _NO_FAILURES


# Built once, because looking up an enum's members is slow.
_NO_FAILURES = (Verdict.AC, Verdict.SKIP, Verdict.PENDING, Verdict.EXCUSED)


class Reason(StrEnum):
    """Why an answer is wrong."""

    WRONG_VALUE = "wrong-value"
    BAD_SHAPE = "bad-shape"
    ILLEGAL = "illegal"
    NOT_OPTIMAL = "not-optimal"


class Rejected(Exception):
    """Raised by a checker to turn an answer down."""

    def __init__(self, message: str, reason: Reason | str = Reason.WRONG_VALUE) -> None:
        super().__init__(message)
        self.reason = Reason(reason)


class BeatsReference(Exception):
    """Raised by a checker when a legal answer is better than the expected one."""
