"""What a listing needs of a problem, and the index that holds it for the bundled ones.

Reading and checking every spec takes seconds, which a fresh install has no cache to save. An entry
counts only while its problem is as it was, so an index that is out of date costs only time.
"""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from judge import cache
from judge.files import write_whole
from judge.formats.lists import Place
from judge.model.problem import Difficulty, ProblemInfo


class Summary(NamedTuple):
    id: str
    file: Path
    title: str
    function: str
    cases: int
    origin: str
    difficulty: Difficulty | None
    tags: tuple[str, ...]
    prerequisites: tuple[str, ...]
    required: tuple[str, ...] = ()  # a typed problem's only function, or its class's methods
    place: Place | None = None

    @classmethod
    def of(cls, problem: ProblemInfo) -> "Summary":
        return cls(
            id=problem.id,
            file=problem.file,
            title=problem.title,
            function=next(iter(problem.interface.names), ""),
            cases=len(list(problem.scoring.cases())),
            origin=problem.display.origin,
            difficulty=problem.display.difficulty,
            tags=problem.display.tags,
            prerequisites=problem.display.prerequisites,
            required=_required(problem),
        )

    @property
    def number(self) -> int | None:
        """Return its number on LeetCode, if that is where it comes from."""
        found = re.fullmatch(r"LeetCode ([0-9]{1,9})", self.origin)
        return int(found[1]) if found else None


class Index:
    """The file index.json of a folder of problems."""

    def __init__(self, folder: Path) -> None:
        self._file = folder / "index.json"
        self._entries: dict[str, Any] = {}
        with suppress(OSError, ValueError):
            self._entries = json.loads(self._file.read_bytes())

    def __contains__(self, name: str) -> bool:
        return name in self._entries

    def get(self, name: str, file: Path) -> Summary | None:
        """Return a problem's summary, if `file` states the same problem as was indexed."""
        entry = dict(self._entries.get(name, {}))
        if not entry or entry.pop("digest") != _digest(file):
            return None
        level = entry.pop("difficulty")
        lists: dict[str, Any] = {key: tuple(it) for key, it in entry.items() if type(it) is list}
        return Summary(name, file, difficulty=level and Difficulty(level), **entry | lists)

    def write(self, problems: Iterable[Summary]) -> None:
        """Replace the file. Each problem has a line to itself, so that changes merge well."""
        lines = []
        for problem in problems:
            entry = problem._asdict() | {"digest": _digest(problem.file)}
            del entry["id"], entry["file"], entry["place"]
            lines.append(f"{json.dumps(problem.id)}: {json.dumps(entry)}")
        write_whole(self._file, ("{\n" + ",\n".join(lines) + "\n}\n").encode())


def _required(problem: ProblemInfo) -> tuple[str, ...]:
    if calls := problem.interface.calls:
        return tuple(method.name for method in calls.methods)
    names = problem.interface.names if problem.interface.is_typed else ()
    return (names[0].rpartition(".")[2],) if len(names) == 1 else ()  # of several, any one will do


def _digest(file: Path) -> str:
    """Hash a spec and the names beside it, since a missing file can make it faulty too."""
    with suppress(OSError):
        names = sorted(it for it in os.listdir(file.parent) if not it.startswith((".", "__")))
        spec = file.read_bytes().replace(b"\r\n", b"\n")  # as git may check it out
        return cache.digest([spec, *map(os.fsencode, names)]).hex()
    return ""
