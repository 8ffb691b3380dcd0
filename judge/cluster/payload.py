"""What travels between the client and the workers."""

import io
import pickle
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from judge.cache import digest
from judge.engine.checker_files import read_checker
from judge.errors import UsageError
from judge.model.job import JudgeOptions
from judge.model.problem import Display, PathPickler, Problem
from judge.model.results import Record
from judge.model.submission import Submission

BATCH_SECONDS = 1.0  # of work in a batch: far more than what Dask spends on a task


class Payload(NamedTuple):
    """A value and the files that it names, under their hash. Each worker gets it once."""

    key: str
    content: bytes


def pack(value: object, root: Path = Path(), also: Mapping[str, bytes] = {}) -> Payload:
    """Pack a value whose paths all lie under `root`. `unpack` puts them under another folder."""
    files: dict[str, bytes] = {}

    def take(path: Path) -> str:
        for file in filter(Path.is_file, (path, *sorted(path.rglob("*")))):
            files[file.relative_to(root).as_posix()] = file.read_bytes()
        return path.relative_to(root).as_posix()

    (pickler := PathPickler(take)).dump(value)
    pickler.dump({**files, **also})
    return Payload(digest([content := pickler.output.getvalue()]).hex(), content)


def unpack(payload: Payload, root: Path) -> Any:
    class Unpickler(pickle.Unpickler):
        def persistent_load(self, name: str) -> Path:
            return root / name

    value = (unpickler := Unpickler(io.BytesIO(payload.content))).load()
    for name, content in unpickler.load().items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return value


def pack_problem(problem: Problem) -> Payload:
    """Pack the cases, and whatever checks them. No solution goes along."""
    bare = replace(problem, sources=(), authoring=None, display=Display())
    if (checker := read_checker(problem)) and checker.notes:
        raise UsageError(f"the checker of {problem.id} cannot go to a cluster: {checker.notes[0]}")
    return pack(bare, problem.file.parent, checker.data | problem.checker_code if checker else {})


class Item(NamedTuple):
    """A job in a batch."""

    problem: str  # the key of its payload
    submission: Submission
    options: JudgeOptions
    software: dict[str, Any]  # the client's, for a mark must not depend on the machine


class BatchResult(NamedTuple):
    records: dict[int, Record]  # by place in the batch: at least one, and as many as time allowed
    seconds: float
