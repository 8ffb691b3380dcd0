"""`judge.fuzz`: some files against a problem's reference, or against each other."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from judge import cache
from judge.engine.pool import policy_for
from judge.engine.solutions import PathLike, find_solutions
from judge.errors import UsageError, check_positive
from judge.formats.base import LoadOptions
from judge.formats.catalogue import ProblemRef, load, require_authoring
from judge.fuzzing.results import Hunt
from judge.fuzzing.search import FuzzOptions, hunt
from judge.languages.sources import is_source
from judge.model.job import Job
from judge.model.problem import Problem
from judge.sandbox.policy import Policy

DEFAULT_SECONDS = 3.0
_MOST_REMEMBERED = 20


def fuzz(
    problem: ProblemRef | None,
    files: PathLike | Iterable[PathLike],
    *,
    function: str | None = None,
    paths: Iterable[PathLike] = (),
    seed: int | None = None,
    seconds: float | None = None,
    inputs: int | None = None,
    jobs: int | None = None,
    time_limit: float | None = None,
    time_scale: float = 1.0,
    isolation: str = "ask",
    progress: Callable[[int, int | None], None] | None = None,
) -> Hunt:
    """Hunt for an input on which a file fails, and shrink it.

    With None for the problem, the files' annotated functions are compared with each other.
    Without a seed, the counterexamples of earlier hunts are tried first.
    """
    check_positive(seconds=seconds, inputs=inputs, jobs=jobs)
    check_positive(time_limit=time_limit, time_scale=time_scale)
    loaded, work, policy = _arrange(problem, files, function, paths, isolation)
    loaded = loaded.with_time_limit(time_limit)
    work = [
        (file, Job(job.problem.with_time_limit(time_limit), job.submission)) for file, job in work
    ]
    search = FuzzOptions.asked_for(seed, seconds, inputs, DEFAULT_SECONDS)._replace(
        time_scale=time_scale,
        first=earlier_finds(loaded) if seed is None else (),
        progress=progress,
    )
    outcome = hunt(loaded, work, search, policy, jobs)
    keep_finds(outcome)
    return outcome


def earlier_finds(problem: Problem) -> tuple[bytes, ...]:
    """The packed inputs of the latest counterexamples, the newest first."""
    return cache.get(*_memory(problem)) or ()


def keep_finds(outcome: Hunt) -> None:
    if found := [case.packed_input for case in outcome._cases]:
        distinct = dict.fromkeys((*found, *earlier_finds(outcome._problem)))
        cache.put(*_memory(outcome._problem), tuple(distinct)[:_MOST_REMEMBERED])


def _memory(problem: Problem) -> tuple[str, bytes]:
    signature = repr(list(problem.interface.parameters.values())).encode()
    return f"counterexamples {problem.file} {problem.interface.names}", signature


def _names(files: PathLike | Iterable[PathLike]) -> list[str]:
    listed = files if isinstance(files, Iterable) and not isinstance(files, str) else [files]
    try:
        return [os.fspath(file) for file in listed]
    except TypeError:
        raise UsageError("code is given by its path, as in 'old.py' or 'old.py::merge'") from None


def _arrange(
    problem: ProblemRef | None,
    files: PathLike | Iterable[PathLike],
    function: str | None,
    paths: Iterable[PathLike],
    isolation: str,
) -> tuple[Problem, list[tuple[str, Job]], Policy]:
    names = _names(files)
    policy = policy_for(isolation, packages=paths)
    if problem is None:
        from judge.fuzzing.infer import jobs_without_spec

        return *jobs_without_spec(names, function, policy), policy
    if isinstance(problem, str | os.PathLike) and is_source(os.fspath(problem).partition("::")[0]):
        raise UsageError(f"{problem} is not a problem; to compare files, give None and their list")
    if function:
        raise UsageError("--function is for files with no problem: a spec names its own function")
    require_authoring(problem, "fuzzing")
    loaded = load(problem, LoadOptions(needs_cases=False))
    found = find_solutions(loaded, map(Path, names), policy.packages)
    policy = policy_for(isolation, [loaded], (it.path for it in found), packages=policy.packages)
    return loaded, [(str(it.path), Job(loaded, it.read())) for it in found], policy
