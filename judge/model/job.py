"""What an executor is asked to judge. It says nothing of who wrote the code or who may see what."""

from typing import NamedTuple

from judge.model.problem import Problem
from judge.model.submission import Submission


class JudgeOptions(NamedTuple):
    max_timeouts: int | None = None  # after which the remaining cases are skipped
    max_failures: int | None = None  # likewise
    skip_lost_groups: bool = False  # skip the rest of an all-or-nothing group after a failure
    time_scale: float = 1.0
    banned: tuple[str, ...] = ()  # modules, or their members, by dotted name
    keep_passes: bool = False  # keep a sample of every case that passes
    only_runs: bool = False  # no answer is checked: a case that gives one is PENDING


class Job(NamedTuple):
    problem: Problem
    submission: Submission
    options: JudgeOptions = JudgeOptions()
