"""`judge.run`: some files on one problem."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.engine.collector import JudgeOptions
from judge.engine.local import judge_all, policy_for
from judge.engine.scheduler import Progress
from judge.engine.solutions import PathLike, lone_jobs
from judge.formats.catalogue import ProblemRef, load_problem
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
    work = lone_jobs(load_problem(problem), map(Path, paths))
    rules = JudgeOptions(max_timeouts=max_timeouts, reveal=reveal, time_scale=time_scale)
    return judge_all(work, rules, policy_for(work, isolation), jobs, progress)
