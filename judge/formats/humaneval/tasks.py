"""HumanEval's tasks, and a model's samples for them. None of their code is even parsed here."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from judge.errors import UsageError
from judge.formats.base import Contents, Location
from judge.formats.humaneval.jsonl import JsonLines
from judge.model.cases import Case, pack
from judge.model.interfaces import TestSuite
from judge.model.problem import Display, Problem
from judge.model.scoring import Group
from judge.model.submission import Submission
from judge.sandbox.policy import Limits
from judge.text import brief, to_bytes

_LIMITS = Limits(time=3.0, memory=1 << 30)  # the original harness's default time
_SCORING = Group.flat([Group("", ("check",), "share", points=100.0)])
_SPEC = """\
interface: assertions
function: {name}
lenient: false
limits: {{time: 3s, memory: 1GB}}
helpers: !file helpers.py
cases:
  - name: check
    test: !file check.py
"""


class CodeSample(NamedTuple):
    line: int
    task_id: str
    code: str
    is_whole: bool  # a `solution`, which needs no prompt before it

    def submission(self, problem: Problem) -> Submission:
        source = self.code if self.is_whole else problem.display.prompt + self.code
        return Submission("sample.py", source.encode(errors="backslashreplace"))


class HumanEvalTask(NamedTuple):
    problem: Problem
    canonical: CodeSample | None


def read_tasks(location: Location) -> dict[str, HumanEvalTask]:
    """Read all tasks of a file by id, or only the one that the location names."""
    (file, wanted), tasks = location, dict[str, HumanEvalTask]()
    lines = JsonLines(file)
    for number, row in lines:
        if "prompt" not in row and ("completion" in row or "solution" in row):
            raise UsageError(f"{file} holds samples, not tasks")
        if not lines.has_text(number, row, "task_id", "prompt", "entry_point", "test"):
            continue
        if not (name := row["entry_point"]).isidentifier():
            lines.refuse(number, "entry_point", f"{brief(name)} is not a function's name")
        if key := next(filter(row.__contains__, ("base_input", "plus_input")), None):
            cause = "EvalPlus's lists of inputs are not supported: only `test` is"
            lines.refuse(number, key, cause)
        if row["task_id"] in tasks:
            lines.refuse(number, "task_id", f"an earlier task is also {brief(row['task_id'])}")
        tasks[row["task_id"]] = _task(file.absolute(), number, row)
    if not tasks:
        raise UsageError(f"{file} holds no task")
    if wanted is not None and wanted not in tasks:
        raise UsageError(f"{file} has no task '{wanted}'; its first is '{next(iter(tasks))}'")
    return tasks if wanted is None else {wanted: tasks[wanted]}


def read_samples(file: Path) -> Iterator[CodeSample]:
    """Yield the samples, and then raise any faults. As in EvalPlus, `solution` takes precedence."""
    lines = JsonLines(file)
    for number, row in lines:
        key = "completion" if row.get("solution") is None else "solution"
        if key not in row:
            lines.refuse(number, "", "has neither a `completion` nor a `solution`")
        elif lines.has_text(number, row, "task_id", key):
            yield CodeSample(number, row["task_id"], row[key], key == "solution")


def _task(file: Path, number: int, row: dict[str, Any]) -> HumanEvalTask:
    task_id, prompt, body = row["task_id"], row["prompt"], row.get("canonical_solution")
    helpers = f"{prompt.rstrip()} ..." if prompt.rstrip().endswith(":") else prompt
    problem = Problem(
        id=task_id,
        file=file / str(number),  # so that the file's folder is not taken for the problem's
        title=task_id,
        interface=TestSuite((row["entry_point"],), helpers, runs_whole_file=True),
        limits=_LIMITS,
        cases=(Case("check", pack((row["test"],)), pack(None), line=number),),
        scoring=_SCORING,
        display=Display(prompt=prompt),
        sources=(file,),
    )
    canonical = CodeSample(number, task_id, body, False) if isinstance(body, str) else None
    return HumanEvalTask(problem, canonical)


def canonical_solution(problem: Problem) -> Submission | None:
    canonical = read_tasks(Location(problem.file.parent))[problem.id].canonical
    return canonical.submission(problem) if canonical else None


def as_assertions(problem: Problem) -> Contents:
    """Return the files of a task as a problem in the judge's own format."""
    interface = problem.interface
    assert isinstance(interface, TestSuite)
    texts = {
        "problem.yaml": _SPEC.format(name=json.dumps(interface.names[0], ensure_ascii=False)),
        "statement.md": f"````python\n{problem.display.prompt.strip()}\n````\n",
        "helpers.py": interface.helpers,
        "check.py": problem.cases[0].arguments[0],
    }
    files: Contents = {name: to_bytes(text) for name, text in texts.items()}
    return files | ({"reference.py": it.source} if (it := canonical_solution(problem)) else {})


def load_task(location: Location) -> Problem:
    first, *others = read_tasks(location).values()
    if others:
        raise UsageError(
            f"{location} holds {len(others) + 1} tasks: name one, as in "
            f"{location._replace(name=first.problem.id)}, or grade a .jsonl file of samples"
        )
    return first.problem
