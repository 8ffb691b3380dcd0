"""HumanEval's tasks as a `ProblemFormat`."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from judge.formats.base import Contents, KnownSolution, LoadOptions, Location
from judge.model.problem import Problem

if TYPE_CHECKING:
    from judge.formats.findings import Finding, VerifyOptions


def holds_tasks(reference: str | os.PathLike[str]) -> bool:
    """Return whether this names a file of tasks or samples, or one task of such a file."""
    return os.fspath(reference).partition("::")[0].lower().endswith((".jsonl", ".jsonl.gz"))


class HumanEvalFormat:
    no_new_cases = (
        "a task in HumanEval's format has one test, and no inputs to vary. `judge fuzz FILE FILE` "
        "compares two solutions, and `judge new NAME --from FILE::TASK` makes an editable copy"
    )

    def matches(self, location: Location) -> bool:
        # A loaded task's file is its line within the file of tasks.
        is_loaded = location.file.name.isdigit() and holds_tasks(location.file.parent)
        return is_loaded or holds_tasks(location.file)

    def load(self, location: Location, options: LoadOptions) -> Problem:
        from judge.formats.humaneval.tasks import load_task

        return load_task(location)

    describe = load

    def verify(self, location: Location, options: "VerifyOptions") -> Iterable["Finding"]:
        from judge.formats.humaneval.verify import verify_tasks

        return verify_tasks(location, options)

    def solutions(self, problem: Problem) -> list[KnownSolution]:
        from judge.formats.humaneval.tasks import canonical_solution

        solution = canonical_solution(problem)
        return [KnownSolution("canonical_solution", solution, True)] if solution else []

    def copy(self, problem: Problem) -> Contents:
        from judge.formats.humaneval.tasks import as_assertions

        return as_assertions(problem)
