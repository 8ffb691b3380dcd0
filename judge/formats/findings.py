"""What `verify` is given, and what it reports, in every format."""

from enum import IntEnum
from typing import NamedTuple

from judge.engine.executor import Progress
from judge.engine.local import judge_locally
from judge.engine.pool import policy_for
from judge.model.job import Job
from judge.model.results import Result
from judge.sandbox.policy import Policy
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
    is_trusted: bool = True  # as in `LoadOptions`

    def judge(self, work: list[Job], policy: Policy | None = None) -> list[Result]:
        """Return the jobs' revealed results. By default they run confined, as solutions do."""
        policy = policy or policy_for(self.isolation, [job.problem for job in work])
        scaled = (Job(*job[:2], job.options._replace(time_scale=self.time_scale)) for job in work)
        found = zip(work, judge_locally(scaled, policy, self.jobs, self.progress), strict=True)
        return [record.result(job.problem, "", "", reveal=True) for job, record in found]
