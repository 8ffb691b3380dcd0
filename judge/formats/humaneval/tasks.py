"""HumanEval's tasks, and a model's samples for them. None of their code is even parsed here."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from judge.engine.collector import Job
from judge.errors import UsageError
from judge.formats.humaneval.jsonl import JsonLines
from judge.languages.sources import Submission
from judge.model.problem import Problem
from judge.model.spec import Case, Group, Interface, Spec, pack
from judge.model.types import Scalar
from judge.sandbox.policy import Limits
from judge.text import brief

TASK_MARK = "::"
_LIMITS = Limits(time=3.0, memory=1 << 30)  # the original harness's default time
_POINTS = 100.0
_TASK_KEYS = ("task_id", "prompt", "entry_point", "test")
_EVALPLUS_KEYS = ("base_input", "plus_input")


class Sample(NamedTuple):
    line: int
    task_id: str
    code: str
    is_whole: bool  # a `solution`, which needs no prompt before it

    def submission(self, spec: Spec) -> Submission:
        source = self.code if self.is_whole else spec.prompt + self.code
        return Submission("sample.py", source.encode(errors="backslashreplace"))


class HumanEvalTask(NamedTuple):
    spec: Spec
    canonical: Sample | None


def read_tasks(reference: str) -> dict[str, HumanEvalTask]:
    """By id: all of a file's, or the one that `FILE::ID` names. Raises `SpecError`."""
    name, mark, wanted = reference.partition(TASK_MARK)
    file, tasks = Path(name), dict[str, HumanEvalTask]()
    lines = JsonLines(file)
    for number, row in lines:
        if "prompt" not in row and ("completion" in row or "solution" in row):
            raise UsageError(f"{file} holds samples, not tasks")
        if _is_task(lines, number, row):
            if row["task_id"] in tasks:
                lines.refuse(number, "task_id", f"an earlier task is also {brief(row['task_id'])}")
            tasks[row["task_id"]] = _task(file.absolute(), number, row)
    if not tasks:
        raise UsageError(f"{file} holds no task")
    if mark and wanted not in tasks:
        raise UsageError(f"{file} has no task '{wanted}'; its first is '{next(iter(tasks))}'")
    return {wanted: tasks[wanted]} if mark else tasks


def read_samples(file: Path) -> Iterator[Sample]:
    """As in EvalPlus, a `solution` comes before a `completion`. Faults are raised at the end."""
    lines = JsonLines(file)
    for number, row in lines:
        key = "completion" if row.get("solution") is None else "solution"
        if key not in row:
            lines.refuse(number, "", "has neither a `completion` nor a `solution`")
        elif lines.has_text(number, row, "task_id", key):
            yield Sample(number, row["task_id"], row[key], key == "solution")


def _is_task(lines: JsonLines, number: int, row: dict[str, Any]) -> bool:
    if not lines.has_text(number, row, *_TASK_KEYS):
        return False
    if not row["entry_point"].isidentifier():
        lines.refuse(number, "entry_point", f"{brief(row['entry_point'])} is not a function's name")
    for key in filter(row.__contains__, _EVALPLUS_KEYS):
        lines.refuse(number, key, "EvalPlus's lists of inputs are not supported: only `test` is")
        break
    return True


def _task(file: Path, number: int, row: dict[str, Any]) -> HumanEvalTask:
    task_id, prompt, body = row["task_id"], row["prompt"], row.get("canonical_solution")
    spec = Spec(
        id=task_id,
        file=file / str(number),  # as if in a folder of its own: the file's neighbours are not its
        title=task_id,
        functions=(row["entry_point"],),
        parameters={"input": Scalar.STR},
        returns=Scalar.NONE,
        limits=_LIMITS,
        cases=(Case("check", pack((row["test"],)), pack(None), line=number),),
        groups=(Group("", _POINTS),),
        interface=Interface.ASSERTIONS,
        lenient=False,
        implicit_imports=False,
        sources=(file,),
        prompt=prompt,
        helpers=f"{prompt.rstrip()} ..." if prompt.rstrip().endswith(":") else prompt,
    )
    return HumanEvalTask(
        spec, Sample(number, task_id, body, False) if isinstance(body, str) else None
    )


def load_task(reference: str) -> Problem:
    first, *others = read_tasks(reference).values()
    if others:
        raise UsageError(
            f"{reference} holds {len(others) + 1} tasks: name one, as in "
            f"{reference}{TASK_MARK}{first.spec.id}, or grade a .jsonl file of samples"
        )
    return Problem.as_given(first.spec)


def job_of(problem: Problem, sample: Sample, file: str) -> Job:
    return Job(problem, file, f"{file}:{sample.line}", partial(sample.submission, problem.spec))
