"""What travels between the client and the workers."""

import io
import pickle
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from judge.cache import digest
from judge.engine.checker_files import read_checker
from judge.engine.fingerprint import Installed, toolchain_digest
from judge.errors import UsageError
from judge.model.job import JudgeOptions
from judge.model.problem import Display, Problem
from judge.model.record import Record
from judge.model.submission import Submission

BATCH_SECONDS = 1.0  # of work in a batch: far more than what Dask spends on a task

_Files = dict[str, bytes]  # by relative POSIX path


class Payload(NamedTuple):
    """A value and the files that it names, under their hash. Each worker gets it once."""

    key: str
    content: bytes


def pack(value: object, root: Path = Path(), also: _Files | None = None) -> Payload:
    """Pack a value whose paths all lie under `root`. `unpack` puts them under another folder."""
    content = io.BytesIO()
    packer = _Packer(content, root)
    packer.dump(value)
    packer.dump(packer.files | (also or {}))
    return Payload(digest([content.getvalue()]).hex(), content.getvalue())


def unpack(payload: Payload, root: Path) -> Any:
    unpacker = _Unpacker(io.BytesIO(payload.content), root)
    value, files = unpacker.load(), unpacker.load()
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return value


def pack_problem(problem: Problem) -> Payload:
    """Pack the cases, and whatever checks them. No solution goes along."""
    bare = replace(problem, sources=(), authoring=None, display=Display())
    files = {}
    if checker := read_checker(problem):
        if checker.notes:
            cause = checker.notes[0]
            raise UsageError(f"the checker of {problem.id} cannot go to a cluster: {cause}")
        files = checker.data | checker.modules | {"checker.py": checker.source}
    return pack(bare, problem.file.parent, files)


class _Packer(pickle.Pickler):
    def __init__(self, file: io.BytesIO, root: Path) -> None:
        super().__init__(file)
        self.fast = True  # no memo, so equal values give equal bytes however they share their parts
        self.files: _Files = {}
        self._root = root

    def persistent_id(self, obj: object) -> str | None:
        if not isinstance(obj, Path):
            return None
        for file in filter(Path.is_file, (obj, *sorted(obj.rglob("*")))):
            self.files[self._name(file)] = file.read_bytes()
        return self._name(obj)

    def _name(self, path: Path) -> str:
        return path.relative_to(self._root).as_posix()


class _Unpacker(pickle.Unpickler):
    def __init__(self, file: io.BytesIO, root: Path) -> None:
        super().__init__(file)
        self._root = root

    def persistent_load(self, pid: str) -> Path:
        return self._root / pid


class Needs(NamedTuple):
    """What a submission would find on one machine. Its mark must not depend on the machine."""

    toolchain: str | None
    packages: list[str]

    @classmethod
    def of(cls, submission: Submission, installed: Installed) -> "Needs":
        return cls(toolchain_digest(submission), installed.used_by(submission))


class Item(NamedTuple):
    """A job in a batch."""

    problem: str  # the key of its payload
    submission: Submission
    options: JudgeOptions
    needs: Needs  # as the client has them


class BatchResult(NamedTuple):
    records: dict[int, Record]  # by place in the batch: at least one, and as many as time allowed
    seconds: float
