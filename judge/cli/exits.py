"""The exit codes of all commands."""

from collections.abc import Iterable
from enum import IntEnum

from judge.verdicts import Verdict


class ExitCode(IntEnum):
    OK = 0
    REJECTED = 1
    USAGE = 2
    FAILED = 3
    INTERRUPTED = 130
    BROKEN_PIPE = 141  # as after `| head`

    @classmethod
    def of(cls, verdicts: Iterable[Verdict]) -> "ExitCode":
        distinct = set(verdicts)
        if Verdict.JE in distinct:
            return cls.FAILED
        return cls.OK if distinct == {Verdict.AC} else cls.REJECTED
