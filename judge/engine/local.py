"""Judges a batch of jobs on this machine, in sandboxes that last as long as the batch."""

import os
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from judge import cache
from judge.engine.collector import Job, JudgeOptions
from judge.engine.executor import Executor, OnCases, OnRecords, batches, cases_in
from judge.engine.notices import say_once
from judge.engine.scheduler import Progress, Scheduler, usable_cores
from judge.errors import SandboxError, UsageError
from judge.model.record import Record
from judge.model.results import Result
from judge.programs.prepare import hosts_for
from judge.sandbox.policy import ASK, Isolation, Policy
from judge.sandbox.sandbox import Sandbox
from judge.text import suggestion


def policy_for(
    jobs: Sequence[Job],
    isolation: str,
    *private: Path,
    packages: Iterable[str | os.PathLike[str]] = (),
) -> Policy:
    if isolation not in (levels := [ASK, *Isolation]):
        raise UsageError(f"there is no isolation '{isolation}'{suggestion(isolation, levels)}")
    roots = tuple(dict.fromkeys(map(_package_root, packages)))
    folders = {job.problem.file.parent for job in jobs}
    folders |= {cache.folder(), *private}
    homes = {Path(job.file).absolute().parent for job in jobs}
    folders |= {home for home in homes if not any(_real(home).is_relative_to(r) for r in roots)}
    hosts = hosts_for([job.problem.interface for job in jobs])
    level = Isolation.AUTO if isolation == ASK else Isolation(isolation)
    closed = tuple(map(str, folders))
    return Policy(hosts, level, private=closed, packages=roots, needs_consent=isolation == ASK)


def _real(path: str | os.PathLike[str]) -> Path:
    return Path(os.path.realpath(path))


def _package_root(folder: str | os.PathLike[str]) -> str:
    root = _real(folder)
    if not root.is_dir():
        raise UsageError(f"--path {folder}: no such folder")
    if (root / "__init__.py").is_file():
        parent = os.path.normpath(os.path.join(folder, os.pardir))
        raise UsageError(f"--path {folder} is a package: give the folder above it, --path {parent}")
    return str(root)


def check_positive(**options: float | None) -> None:
    for name, value in options.items():
        if value is not None and not 0 < value < 1e9:
            raise UsageError(f"{name} must be a positive number below a billion, not {value}")


def check_rules(rules: JudgeOptions) -> None:
    check_positive(max_timeouts=rules.max_timeouts, time_scale=rules.time_scale)


def judge_all(
    jobs: Sequence[Job],
    rules: JudgeOptions,
    policy: Policy,
    cores: int | None = None,
    progress: Progress | None = None,
) -> list[Result]:
    records = judge_records(jobs, rules, policy, cores, progress)
    return [job.result(record, rules) for job, record in zip(jobs, records, strict=True)]


def judge_records(
    jobs: Sequence[Job],
    rules: JudgeOptions,
    policy: Policy,
    cores: int | None = None,
    progress: Progress | None = None,
) -> list[Record]:
    check_rules(rules)
    return LocalExecutor(cores).records(jobs, rules, policy, progress)


class LocalExecutor(Executor):
    """A sandbox for each core, which lasts as long as the jobs do."""

    def __init__(self, cores: int | None = None) -> None:
        check_positive(jobs=cores)
        self._cores = cores or usable_cores()

    def judge(
        self,
        jobs: Iterable[Job],
        rules: JudgeOptions,
        policy: Policy,
        on_records: OnRecords,
        on_cases: OnCases,
    ) -> None:
        sandboxes: list[Sandbox] = []
        earlier_jobs = earlier_cases = 0

        def report(settled: int, _: int) -> None:
            on_cases(earlier_cases + settled)

        def hand_over(number: int, record: Record) -> None:
            on_records({earlier_jobs + number: record})

        with ExitStack() as stack:
            for batch in batches(jobs):
                cases = cases_in(batch)
                sandboxes = sandboxes or open_sandboxes(policy, min(self._cores, cases or 1), stack)
                scheduler = Scheduler(batch, rules)
                announce_weak_isolation(sandboxes)
                scheduler.run(sandboxes, report, hand_over)
                earlier_jobs += len(batch)
                earlier_cases += cases


def open_sandboxes(policy: Policy, number: int, stack: ExitStack) -> list[Sandbox]:
    """Their servers boot side by side, while the caller goes on."""
    sandboxes = [stack.enter_context(Sandbox(policy)) for _ in range(number)]
    for sandbox in sandboxes:
        sandbox.warm_up()
    return sandboxes


def announce_weak_isolation(sandboxes: Sequence[Sandbox]) -> None:
    if not sandboxes or sandboxes[0].policy.trusted:
        return
    with suppress(SandboxError):  # the jobs will meet it too, and be judge errors
        if missing := sandboxes[0].missing_protections():
            mode = (
                "as an unprivileged user" if sandboxes[0].policy.unprivileged else "portable mode"
            )
            say_once(f"{mode}: solutions run without {' or '.join(missing)}")
