"""The files that a problem's checker.py depends on."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from judge import cache
from judge.checkers.checker import checker_for
from judge.checkers.file_reads import of_the_user, recording_reads
from judge.engine.reference import reference_policy
from judge.errors import JudgeError
from judge.languages.sources import read_problem_code
from judge.model.cases import pack
from judge.model.problem import Problem
from judge.model.submission import Submission
from judge.sandbox.sandbox import Sandbox


def read_checker(problem: Problem) -> Submission | None:
    """Read the checker's Python file, if any, with the modules and data that it uses."""
    return read_problem_code(problem.checker_file, problem.file) if problem.checker_file else None


def with_checker_digest(problem: Problem) -> Problem:
    """Return the problem with its checker's code, and a digest of all that this code reads."""
    if not (own := read_checker(problem)):
        return problem
    policy = reference_policy(problem)
    with recording_reads() as paths, suppress(JudgeError), Sandbox(policy) as sandbox:
        (checker := checker_for(problem)).prepare(sandbox)
        for case in problem.cases[:1]:  # it may read a file only when it is called
            checker.check(sandbox, case, case.expected)
    home = problem.file.parent
    folders = {path for path in paths if os.path.isdir(path) and Path(path).is_relative_to(home)}
    read = of_the_user(paths - folders, home)  # its own folders gain files that mean nothing to it
    files = pack((sorted((own.code | own.data).items()), own.notes))
    digest = cache.digest([files, *sorted(filter(None, map(cache.digest_of_path, read)))]).hex()
    return replace(problem, checker_code=own.code, checker_digest=digest)
