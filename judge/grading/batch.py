"""Judges a batch of jobs on this machine, in sandboxes that last as long as the batch."""

import functools
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from judge import cache
from judge.errors import SandboxError, UsageError
from judge.grading.record import Record
from judge.grading.results import Result
from judge.grading.scheduler import OnRecord, Progress, Scheduler, usable_cores
from judge.grading.tally import Job, Rules
from judge.loading.protocol import HOSTS, SCRIPT_HOST
from judge.sandbox.policy import Isolation, Policy
from judge.sandbox.sandbox import Sandbox
from judge.spec.model import Interface
from judge.text import suggestion


def policy_for(
    jobs: Sequence[Job],
    isolation: str,
    *private: Path,
    packages: Iterable[str | os.PathLike[str]] = (),
) -> Policy:
    if isolation not in list(Isolation):
        raise UsageError(f"there is no isolation '{isolation}'{suggestion(isolation, Isolation)}")
    roots = tuple(dict.fromkeys(map(_package_root, packages)))
    specs = [job.problem.spec for job in jobs]
    folders = {spec.file.parent for spec in specs if not spec.unspecified}
    folders |= {cache.folder(), *private}
    homes = {Path(job.file).absolute().parent for job in jobs}
    folders |= {home for home in homes if not any(_real(home).is_relative_to(r) for r in roots)}
    are_scripts = specs and all(spec.interface is Interface.STREAMS for spec in specs)
    hosts = (SCRIPT_HOST, *HOSTS) if are_scripts else HOSTS  # which spares them a second server
    return Policy(hosts, Isolation(isolation), private=tuple(map(str, folders)), packages=roots)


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


def check_rules(rules: Rules, cores: int | None) -> None:
    check_positive(jobs=cores, max_timeouts=rules.max_timeouts, time_scale=rules.time_scale)


def judge_all(
    jobs: Sequence[Job],
    rules: Rules,
    policy: Policy,
    cores: int | None = None,
    progress: Progress | None = None,
) -> list[Result]:
    records = judge_records(jobs, rules, policy, cores, progress)
    return [record.result(job, rules) for job, record in zip(jobs, records, strict=True)]


def judge_records(
    jobs: Sequence[Job],
    rules: Rules,
    policy: Policy,
    cores: int | None = None,
    progress: Progress | None = None,
    on_record: OnRecord | None = None,
) -> list[Record]:
    """In the jobs' order. `on_record` gets each as it finishes, and stops the batch by raising."""
    check_rules(rules, cores)
    workers = min(cores or usable_cores(), sum(len(job.problem.cases) for job in jobs))
    with ExitStack() as stack:
        sandboxes = open_sandboxes(policy, workers, stack)
        scheduler = Scheduler(jobs, rules)
        announce_weak_isolation(sandboxes)
        return scheduler.run(sandboxes, progress, on_record)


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
            _say_once(f"judge: {mode}: solutions run without {' or '.join(missing)}")


@functools.cache
def _say_once(notice: str) -> None:
    print(notice, file=sys.stderr)
