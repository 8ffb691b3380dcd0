"""The ways in which a problem can have an answer checked."""

from pathlib import Path
from typing import NamedTuple

from judge.model.submission import AS_WRITTEN, Submission, SubmissionRules
from judge.sandbox.policy import Limits

TOLERANCE = 1e-6


class Compare(NamedTuple):
    """A check that the answer equals the expected value."""

    tolerance: float = TOLERANCE
    unordered: int = 0  # the number of outer levels in which order does not count


class Tokens(NamedTuple):
    """A check that the printed words equal the expected ones."""

    flags: tuple[str, ...] = ()  # for the cases that have none of their own


class Lines(NamedTuple):
    """A check that the printed lines equal the expected ones, whatever the prompts."""

    ignored: tuple[str, ...] = ()  # of `case`, `spacing`, `labels` and `words`
    tolerance: float | None = None  # without one, numbers are compared as text
    answers: tuple[str, ...] = ()  # the shapes of lines that cases expect, which are no prompts


class Paths(NamedTuple):
    """A check that the answer is a legal path on the board, as cheap as the expected one."""

    tolerance: float = TOLERANCE
    file: Path | None = None  # the file that defines the move rule; None for a stock rule


class Custom(NamedTuple):
    """A check by the function `check` in a Python file of the problem's."""

    file: Path


class Validator(NamedTuple):
    """An untrusted program of a problem's own, which runs confined."""

    title: str  # as messages name it
    program: Submission
    rules: SubmissionRules = AS_WRITTEN
    fault: str = ""  # why it cannot be run, if it cannot


class External(NamedTuple):
    """A check by validators, all of which must accept."""

    validators: tuple[Validator, ...] = ()
    limits: Limits = Limits(60.0, 2048 << 20, 8 << 20)  # of one run of a validator
    reads_scores: bool = False  # a validator may give a case its score
    bounds_scores: bool = True  # that score must lie between 0 and the case's worth
    keeps_log: bool = False  # a validator's message for the judges is kept whole


CheckerSpec = Compare | Tokens | Lines | Paths | Custom | External
