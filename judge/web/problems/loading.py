"""Gives the engine's form of a problem, and keeps those that were used last in memory."""

import threading
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from judge import cache
from judge.errors import UsageError
from judge.formats.base import LoadOptions
from judge.formats.catalogue import is_bundled, load
from judge.model import problem as engine
from judge.web.problems.catalogue import listed
from judge.web.problems.models import Problem

_KEPT = 64
_loading: dict[Path, threading.Lock] = defaultdict(threading.Lock)


def loaded(problem: Problem) -> engine.Problem:
    """Return a problem that is ready to judge, or raise `JudgeError`. This makes no query."""
    is_trusted = problem.is_trusted or not problem.course_id
    options, version = LoadOptions(problem.time_limit, "full", is_trusted=is_trusted), b""
    if problem.course_id:
        file = problem.file
    elif summary := listed().get(problem.slug):
        file = summary.file
        version = b"" if is_bundled(file) else cache.stamp([file.parent])
    else:
        raise UsageError(f"the problem '{problem.slug}' is no longer offered")
    with _loading[file]:  # a class that opens it at once builds it once
        return _load(file, options, version, "" if is_trusted else problem.title)


def derived_limit(problem: engine.Problem) -> float | None:
    """Return the time limit if it was found by timing, and so could come out otherwise later."""
    return problem.limits.time if problem.display.derives_time_limit else None


@lru_cache(_KEPT)
def _load(file: Path, options: LoadOptions, version: bytes, title: str) -> engine.Problem:
    problem = load(file, options)
    if title not in ("", problem.title):  # a teacher gave it with her upload
        problem = replace(problem, title=title)
    if options.time_limit:  # or the statement would say that somebody had given it
        return replace(problem, display=problem.display._replace(time_limit_source=""))
    return problem
