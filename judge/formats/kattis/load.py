"""From a package's folder or archive to a problem, remembering what is slow to find out."""

import os
import platform
from dataclasses import replace
from pathlib import Path

from judge import cache
from judge.engine.collector import JudgeOptions
from judge.engine.notices import say_once
from judge.formats.kattis.model import Package
from judge.formats.kattis.recognising import METADATA, stamp
from judge.formats.kattis.time_limit import Limit, bounding, derive
from judge.formats.kattis.timing_runs import ExampleSubmission, TimingRuns, runnable_examples
from judge.languages.registry import own_declarations
from judge.model.problem import Problem
from judge.model.spec import Spec
from judge.text import cut

_NOTICE_WIDTH = 300


def read_package(file: Path, *, afresh: bool = False) -> Spec:
    if file.name != METADATA:
        from judge.formats.kattis.archive import unpacked

        file = unpacked(file)

    def read() -> Spec:
        from judge.formats.kattis import reader

        return reader.read_package(file)

    # The user's languages decide which files are validators.
    content = None if afresh else stamp([file.parent]) + own_declarations()[1]
    return cache.get_or_compute(f"package {file}", content, read)


def load_package(file: Path, time_limit: float | None, isolation: str) -> Problem:
    spec = read_package(file)
    assert spec.package
    if spec.package.unused:
        say_once(cut(f"{spec.id}: not used: {', '.join(spec.package.unused)}", _NOTICE_WIDTH))
    if not (limit := stated_limit(spec.package, time_limit)):
        runnable, _ = runnable_examples(spec.package.examples)
        limit = cache.get_or_compute(
            *memory_of(spec, runnable), lambda: _derive(spec, runnable, isolation)
        )
        say_once(f"{spec.id}: the time limit is {limit.seconds:g} s ({limit.source})")
    timed = replace(spec, package=spec.package._replace(time_source=limit.source))
    return Problem.as_given(timed).with_time_limit(limit.seconds)


def stated_limit(package: Package, time_limit: float | None) -> Limit | None:
    if time_limit:
        return Limit(time_limit, "as given")
    return Limit(package.timing.fixed, f"as {METADATA} states") if package.timing.fixed else None


def memory_of(spec: Spec, runnable: list[ExampleSubmission]) -> tuple[str, bytes]:
    """Where the cache keeps the derived limit, and all that it depends on."""
    assert spec.package
    root = spec.file.parent
    timed = [entrant.example.path for some in bounding(runnable) for entrant in some]
    files = [spec.file, root / "data", root / "submissions" / "submissions.yaml", *timed]
    machine = os.fsencode(platform.node())  # a home folder may be shared
    return f"time limit {root} {machine!r}", cache.digest(
        [stamp(files), spec.package.digest.encode()]
    )


def _derive(spec: Spec, runnable: list[ExampleSubmission], isolation: str) -> Limit:
    assert spec.package
    say_once(f"{spec.id}: timing its submissions, once, to derive a time limit")
    return derive(
        TimingRuns(spec, JudgeOptions(max_timeouts=1), isolation), runnable, spec.package.timing
    )
