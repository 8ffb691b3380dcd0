"""Judges a batch of jobs on this machine, in sandboxes that last as long as the batch."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from judge import cache
from judge.errors import SandboxError, UsageError
from judge.grading.results import Result
from judge.grading.scheduler import Progress, Scheduler, usable_cores
from judge.grading.tally import Job, Rules
from judge.loading.protocol import HOSTS
from judge.sandbox.policy import Isolation, Policy
from judge.sandbox.sandbox import Sandbox
from judge.text import suggestion


def policy_for(jobs: Sequence[Job], isolation: str, *private: Path) -> Policy:
    if isolation not in list(Isolation):
        raise UsageError(f"there is no isolation '{isolation}'{suggestion(isolation, Isolation)}")
    folders = {job.problem.spec.file.parent for job in jobs} | {cache.folder(), *private}
    folders |= {Path(job.file).absolute().parent for job in jobs}
    return Policy(HOSTS, Isolation(isolation), private=tuple(map(str, folders)))


def judge_all(
    jobs: Sequence[Job],
    rules: Rules,
    policy: Policy,
    cores: int | None = None,
    progress: Progress | None = None,
) -> list[Result]:
    for name, value in (
        ("jobs", cores),
        ("max_timeouts", rules.max_timeouts),
        ("time_scale", rules.time_scale),
    ):
        if value is not None and not 0 < value < 1e6:
            raise UsageError(f"{name} must be a positive number below a million, not {value}")
    workers = min(cores or usable_cores(), sum(len(job.problem.cases) for job in jobs))
    with ExitStack() as stack:
        sandboxes = [stack.enter_context(Sandbox(policy)) for _ in range(workers)]
        for sandbox in sandboxes:
            sandbox.warm_up()
        scheduler = Scheduler(jobs, rules)
        if sandboxes and not policy.trusted:
            _announce_weak_isolation(sandboxes[0])
        return scheduler.run(sandboxes, progress)


def _announce_weak_isolation(sandbox: Sandbox) -> None:
    with suppress(SandboxError):  # the jobs will meet it too, and be judge errors
        if missing := sandbox.missing_protections():
            notice = f"judge: portable mode: solutions run without {' or '.join(missing)}"
            print(notice, file=sys.stderr)
