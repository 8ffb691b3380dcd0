"""Loads a package's folder or archive, and caches what is slow to find out."""

import os
import platform
from dataclasses import replace
from pathlib import Path

from judge import cache
from judge.errors import NoTimeLimit
from judge.formats.base import KnownSolution, LoadOptions
from judge.formats.kattis.model import Package
from judge.formats.kattis.recognising import METADATA
from judge.formats.kattis.time_limit import TimeLimit, bounding, derive, least_limit
from judge.formats.kattis.timing_runs import ExampleSubmission, runnable_examples
from judge.languages.registry import own_declarations
from judge.model.problem import Problem
from judge.notices import say_once
from judge.text import cut

_NOTICE_WIDTH = 300
_IS_RIGHT = {"accepted": True, "wrong_answer": False, "run_time_error": False}  # by folder
_MOST_MARGIN = 10  # of an untrusted package, whose slow submissions run for that many time limits


def read_package(
    file: Path, *, afresh: bool = False, hashed: bool = False, is_trusted: bool = True
) -> Package:
    """Read a package through the cache. With `hashed`, the digest of its data is cached too."""
    if file.name != METADATA:
        from judge.formats.kattis.archive import unpacked

        file = unpacked(file)
        if not is_trusted:
            from judge.formats.untrusted import check_folder

            check_folder(file.parent)

    def read() -> Package:
        from judge.formats.kattis import reader

        package = reader.read_package(file)
        package = package if is_trusted else _as_untrusted(package)
        if hashed:
            _ = package.problem.digest
        return package

    # The user's languages decide which files are validators.
    content = None if afresh else cache.stamp([file.parent]) + own_declarations()[1]
    return cache.get_or_compute(f"package {file} {hashed} {is_trusted}", content, read)


def _as_untrusted(package: Package) -> Package:
    """Mark a package's problem as untrusted, or raise `SpecError` if it asks for too much."""
    from judge.formats.untrusted import check_cases, check_limits, refusal

    problem, timing = package.problem, package.timing
    check_limits(problem.file, problem.with_time_limit(timing.fixed).limits)
    check_limits(problem.file, package.validator_limits)
    check_cases(problem.file, (case.options for case in problem.cases))
    if timing.margin > _MOST_MARGIN:
        raise refusal(problem.file, f"may have a safety margin of at most {_MOST_MARGIN}")
    return package._replace(problem=replace(problem, is_trusted=False))


def load_package(file: Path, options: LoadOptions) -> Problem:
    package = read_package(file, hashed=True, is_trusted=options.is_trusted)
    problem = package.problem
    if package.unused:
        say_once(cut(f"{problem.id}: not used: {', '.join(package.unused)}", _NOTICE_WIDTH))
    if limit := stated_limit(package, options.time_limit):
        return _with_limit(problem, limit)
    try:
        return _with_derived_limit(package, options)
    except NoTimeLimit as error:
        if options.needs_time_limit:
            raise
        say_once(str(error))
        return problem


def known_solutions(problem: Problem) -> list[KnownSolution]:
    package = read_package(problem.file, hashed=True)
    runnable, _ = runnable_examples(package.examples)
    return [
        KnownSolution(f"submissions/{each.name}", each.read(package.constants), _IS_RIGHT[folder])
        for each in runnable
        if (folder := each.name.partition("/")[0]) in _IS_RIGHT
    ]


def stated_limit(package: Package, time_limit: float | None) -> TimeLimit | None:
    if time_limit:
        return TimeLimit(time_limit, "as given")
    return (
        TimeLimit(package.timing.fixed, f"as {METADATA} states") if package.timing.fixed else None
    )


def limit_key(problem: Problem, runnable: list[ExampleSubmission]) -> tuple[str, bytes]:
    """Return the cache's name for the derived limit, and a digest of all that it depends on."""
    timed = [each.example.path for some in bounding(runnable) for each in some]
    files = cache.stamp([problem.file, problem.submissions / "submissions.yaml", *timed])
    machine = os.fsencode(platform.node())  # a home folder may be shared
    return f"time limit {problem.file} {machine!r}", files + problem.digest.encode()


def _with_limit(problem: Problem, limit: TimeLimit) -> Problem:
    display = problem.display._replace(time_limit_source=limit.source)
    return replace(problem, display=display).with_time_limit(limit.seconds)


def _with_derived_limit(package: Package, options: LoadOptions) -> Problem:
    """Return the problem with its derived limit, or if that may wait, with the least possible."""
    timed = (
        example
        for example in package.examples
        if any(it.bounds_below or it.bounds_above for it in example.expectations)
    )
    problem, (runnable, _) = package.problem, runnable_examples(timed)
    key = limit_key(problem, runnable)
    if not (limit := cache.get(*key)):
        # With nothing to time, or a bound on the limit, there may be no limit at all.
        if options.may_be_provisional and problem.is_trusted and bounding(runnable)[0]:
            least = least_limit(package.timing)
            say_once(f"{problem.id}: the time limit is at least {least.seconds:g} s")
            return replace(_with_limit(problem, least), is_provisional=True)
        limit = _derive_and_cache(package, runnable, key, options)
    say_once(f"{problem.id}: the time limit is {limit.seconds:g} s ({limit.source})")
    return _with_limit(problem, limit)


def _derive_and_cache(
    package: Package,
    runnable: list[ExampleSubmission],
    key: tuple[str, bytes],
    options: LoadOptions,
) -> TimeLimit:
    from judge.formats.kattis.resumable import ResumableTimer

    say_once(f"{package.problem.id}: timing its submissions, once, to derive a time limit")
    timer = ResumableTimer(package, key, options)
    try:
        limit = derive(timer, runnable, package.timing)
    except NoTimeLimit:  # the cause may lie outside the package, and be mended by the next try
        timer.forget()
        raise
    cache.put(*key, limit)
    timer.forget()
    return limit
