"""The function `judge.run`, which judges files on one problem."""

import os
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from judge.engine.executor import Progress
from judge.engine.solutions import PathLike, find_solutions, judge_files
from judge.formats.base import LoadOptions
from judge.formats.catalogue import ProblemRef, final_limit, load
from judge.model.job import JudgeOptions
from judge.model.results import Result


def run(
    problem: ProblemRef,
    files: PathLike | Iterable[PathLike],
    *,
    max_timeouts: int | None = 1,
    reveal: bool = False,
    jobs: int | None = None,
    time_scale: float = 1.0,
    isolation: str = "ask",
    progress: Progress | None = None,
) -> list[Result]:
    """Judge files, or folders of them, on one problem. The results are in the files' order.

    A file's remaining cases are skipped after `max_timeouts` timeouts; None runs them all.
    """
    paths = [files] if isinstance(files, (str, os.PathLike)) else files
    loading = LoadOptions(isolation=isolation, may_be_provisional=True)
    loaded, options = load(problem, loading), JudgeOptions(max_timeouts, time_scale=time_scale)
    found = find_solutions(loaded, map(Path, paths))
    how, final = (options, isolation, jobs, progress), partial(final_limit, loaded, loading)
    return judge_files(loaded, found, *how, reveal=reveal, final_limit=final)
