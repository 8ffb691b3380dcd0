"""What `verify` is given, and what it reports, in every format."""

from enum import IntEnum
from typing import NamedTuple

from judge.engine.collector import Job, JudgeOptions
from judge.engine.local import judge_all, policy_for
from judge.engine.scheduler import Progress
from judge.model.results import Result
from judge.verdicts import Verdict


class Status(IntEnum):
    """How a check came out. The values are exit codes."""

    SOUND = 0
    UNSOUND = 1
    BAD_SPEC = 2
    BROKEN = 3

    @classmethod
    def of_unwanted(cls, verdict: Verdict) -> "Status":
        return cls.BROKEN if verdict is Verdict.JE else cls.UNSOUND


class Finding(NamedTuple):
    check: str
    status: Status
    message: str
    is_note: bool = False  # it says what was not checked
    score: float | None = None  # what the best constant answer earns


class VerifyOptions(NamedTuple):
    jobs: int | None = None
    time_limit: float | None = None
    time_scale: float = 1.0
    isolation: str = "ask"
    progress: Progress | None = None

    def judge(self, work: list[Job], rules: JudgeOptions, *, trusted: bool = False) -> list[Result]:
        """Judge jobs, confined. `trusted` only leaves the name `judge` importable."""
        policy = policy_for(work, self.isolation)._replace(trusted=trusted)
        rules = rules._replace(time_scale=self.time_scale)
        return judge_all(work, rules, policy, self.jobs, self.progress)
