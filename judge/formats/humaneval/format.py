"""HumanEval's tasks as a `ProblemFormat`."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from judge.formats.base import LoadOptions, Location
from judge.model.problem import Problem

if TYPE_CHECKING:
    from judge.formats.findings import Finding, VerifyOptions


def holds_tasks(reference: str | os.PathLike[str]) -> bool:
    """Return whether this names a file of tasks or samples, or one task of such a file."""
    return os.fspath(reference).partition("::")[0].lower().endswith((".jsonl", ".jsonl.gz"))


class HumanEvalFormat:
    name = "a task in HumanEval's format"
    no_authoring = "its cases are tests, not inputs"

    def matches(self, location: Location) -> bool:
        return holds_tasks(location.file)

    def load(self, location: Location, options: LoadOptions) -> Problem:
        from judge.formats.humaneval.tasks import load_task

        return load_task(location)

    describe = load

    def verify(self, location: Location, options: "VerifyOptions") -> Iterable["Finding"]:
        from judge.formats.humaneval.verify import verify_tasks

        return verify_tasks(location, options)
