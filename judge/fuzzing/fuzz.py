"""`judge.fuzz`: some files against a problem's reference, or against each other."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from judge.engine.pool import policy_for
from judge.engine.solutions import PathLike
from judge.errors import UsageError, check_positive
from judge.formats.catalogue import ProblemRef
from judge.formats.suite.recognising import has_test_functions
from judge.fuzzing.comparing.differences import IGNORABLE, Comparer
from judge.fuzzing.results import Hunt
from judge.fuzzing.search import options_for
from judge.fuzzing.with_problem import fuzz_with_problem
from judge.languages.sources import is_source
from judge.text import suggestion

DEFAULT_SECONDS = 3.0

Code = PathLike | Callable[..., Any]


def fuzz(
    problem: ProblemRef | None,
    files: Code | Iterable[Code] = (),
    *,
    function: str | None = None,
    since: str | None = None,
    examples: str | Iterable[str] = (),
    assume: str | Iterable[str] = (),
    ignore: str | Iterable[str] = (),
    tolerance: float | None = None,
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
    """Search for an input on which a file fails, and shrink it.

    With None for the problem, files or function objects are compared with each other.
    Without a seed, the counterexamples of earlier searches are tried first.
    """
    check_positive(seconds=seconds, inputs=inputs, jobs=jobs)
    check_positive(time_limit=time_limit, time_scale=time_scale)
    options = options_for(seed, seconds, inputs, DEFAULT_SECONDS)._replace(progress=progress)
    named, examples, assume = _listed(files), _listed(examples), _listed(assume)
    ignored = [word.strip().lower() for words in _listed(ignore) for word in words.split(",")]
    if problem is None:
        from judge.fuzzing.comparing.compare import USUAL_LIMIT, Comparison, Settings

        comparer, limit = _comparer(ignored, tolerance), (time_limit or USUAL_LIMIT) * time_scale
        is_timed, replays = seconds is not None, seed is None
        settings = Settings(function, examples, assume, comparer, limit, jobs, is_timed, replays)
        return Comparison(options, settings, policy_for(isolation, packages=paths)).run(
            named, since
        )
    if isinstance(problem, list | tuple):
        raise UsageError(
            "the first argument is a problem; to compare code, put None before the list"
        )
    is_path = isinstance(problem, str | os.PathLike)
    is_code = is_path and is_source(str(problem).partition("::")[0])
    if callable(problem) or (is_code and not has_test_functions(Path(str(problem)))):
        label = getattr(problem, "__name__", problem)
        raise UsageError(f"{label} is not a problem; to compare code, give None and a list of it")
    stated = {"function": function, "since": since, "example": examples, "assume": assume}
    for option, value in (stated | {"ignore": ignored, "tolerance": tolerance is not None}).items():
        if value:
            raise UsageError(f"--{option} is for code with no problem: a spec says that itself")
    if not named or not all(isinstance(file, str | os.PathLike) for file in named):
        raise UsageError(
            "name at least one file to fuzz; with a problem, each is given by its path"
        )
    return fuzz_with_problem(
        problem,
        list(map(os.fspath, named)),
        options,
        replays=seed is None,
        paths=paths,
        jobs=jobs,
        time_limit=time_limit,
        time_scale=time_scale,
        isolation=isolation,
    )


def _listed(given: Any) -> tuple[Any, ...]:
    is_several = isinstance(given, Iterable) and not isinstance(given, str | type)
    return tuple(given) if is_several else (given,)


def _comparer(ignored: list[str], tolerance: float | None) -> Comparer:
    for word in ignored:
        if word not in IGNORABLE:
            raise UsageError(f"--ignore does not know '{word}'{suggestion(word, IGNORABLE)}")
    if tolerance is not None and not 0 <= tolerance < 1e9:
        raise UsageError(f"tolerance must be 0 or a positive number, not {tolerance}")
    return Comparer(ignored, tolerance)
