"""`judge.grade`: many authors on their problems."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.errors import UsageError
from judge.grading.batch import judge_all, policy_for
from judge.grading.catalogue import OWN_PYTHON, ProblemRef, catalogue, find, load_problem, load_spec
from judge.grading.files import PathLike
from judge.grading.matching import match
from judge.grading.problem import Problem
from judge.grading.ranking import Scoreboard, standings
from judge.grading.results import Result
from judge.grading.scheduler import Progress
from judge.grading.tally import Job, Rules
from judge.verdicts import Verdict


def grade(
    path: PathLike,
    problems: ProblemRef | Iterable[ProblemRef] = (),
    *,
    max_timeouts: int | None = None,
    reveal: bool = False,
    jobs: int | None = None,
    time_scale: float = 1.0,
    isolation: str = "full",
    progress: Progress | None = None,
) -> Scoreboard:
    """Grade a folder of many authors. With no `problems`, on those that somebody has answered."""
    wanted = [problems] if isinstance(problems, (str, os.PathLike, Problem)) else list(problems)
    for problem in wanted:
        _refuse_python_among_hand_ins(problem, Path(path))
    named = _load_all(wanted)
    specs = [problem.spec for problem in named] or list(map(load_spec, catalogue().values()))
    by_author, unmatched = match(Path(path), specs, named=bool(named))
    answered = {problem for chosen in by_author.values() for problem in chosen}
    assigned = named or [load_problem(spec.file) for spec in specs if spec.id in answered]
    if not assigned or not by_author:
        reasons = "".join(f"\n  {item.file} {item.reason}" for item in unmatched[:10])
        raise UsageError(f"{path} holds no submission to any problem{reasons}")
    work = [
        Job(problem, author, str(hand_in.file), hand_in.read)
        for problem in assigned
        for author, chosen in by_author.items()
        if (hand_in := chosen.get(problem.id))
    ]
    rules = Rules(max_timeouts, skip_lost_groups=True, reveal=reveal, time_scale=time_scale)
    judged = judge_all(work, rules, policy_for(work, isolation, Path(path)), jobs, progress)
    found = {(result.author, result.problem): result for result in judged}
    results = tuple(
        found.get((author, problem.id)) or _missing(problem, author)
        for author in by_author
        for problem in assigned
    )
    return Scoreboard(results, standings(results), tuple(unmatched))


def _refuse_python_among_hand_ins(problem: ProblemRef, folder: Path) -> None:
    """A problem's Python runs unconfined, so no author may be able to hand it in."""
    spec_file = problem.spec.file if isinstance(problem, Problem) else find(problem)
    if os.path.realpath(spec_file.parent) == os.path.realpath(folder):
        for name in OWN_PYTHON:
            if spec_file.with_name(name).exists():
                raise UsageError(
                    f"{folder / name} could be a hand-in or the problem's own code; "
                    f"move the problem out of {folder}"
                )


def _load_all(references: Iterable[ProblemRef]) -> list[Problem]:
    problems: dict[str, Problem] = {}
    for problem in map(load_problem, references):
        first = problems.setdefault(problem.id, problem)
        if first.spec.file != problem.spec.file:
            raise UsageError(
                f"two problems have the id '{problem.id}': {first.spec.file}, {problem.spec.file}"
            )
    return list(problems.values())


def _missing(problem: Problem, author: str) -> Result:
    message = "no file was handed in for this problem"
    return Result(problem.id, author, None, Verdict.MISSING, message, 0, problem.max_score)
