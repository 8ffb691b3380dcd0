"""What a trusted checker.py has consulted while it checked, and whether that is still the same.

Only judging shows this, since a checker may open a file for one case, or for one kind of answer.
A name is a path, which is relative if it lies in the problem's folder, or else one of those below.
"""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from stat import S_ISDIR
from typing import Any

from judge import cache
from judge.checkers.file_reads import of_the_user, record_reads
from judge.model.runs import Dependencies

_VARIABLE = "\0$"  # and the name of a variable of the environment
_PLACE = "\0place"  # the problem's folder and the working one, from which a path may be built
_UNKNOWN = "\0unknown"  # something that cannot be looked at again
_REACHES_OUT = {"subprocess.Popen", "os.system", "os.exec", "os.posix_spawn", "socket.connect"}
_MOST = 2000  # each result holds them all


def watch_this_process() -> None:
    """Count as reads the variables, probed files, programs and sockets that this process uses."""
    stat, environment = os.stat, type(os.environ)
    look_up = environment.__getitem__

    def watched_stat(path: Any, *arguments: Any, **options: Any) -> os.stat_result:
        status = None
        try:
            status = stat(path, *arguments, **options)
        finally:
            if not (isinstance(path, int) or (status and S_ISDIR(status.st_mode))):
                record_reads(os.path.abspath(os.fsdecode(path)))
        return status

    def watched_look_up(variables: Any, name: Any) -> Any:
        record_reads(_VARIABLE + os.fsdecode(name))
        return look_up(variables, name)

    # Python has no audit event for these two.
    os.stat = watched_stat
    environment.__getitem__ = watched_look_up  # type: ignore[method-assign]
    sys.addaudithook(lambda event, _: record_reads(_UNKNOWN) if event in _REACHES_OUT else None)


class DependencyLog:
    """All that one checker has consulted so far. It may keep what it has read for later checks."""

    def __init__(self, home: Path) -> None:
        self.found: Dependencies = ()
        self._home, self._seen = home.resolve(), set[str]()

    def add(self, reads: set[str]) -> None:
        if len(self.found) > _MOST or not (new := reads - self._seen):
            return
        self._seen |= new
        names = sorted(set(self._names(new)) - dict(self.found).keys())
        if len(names) > (room := _MOST - len(self.found)):
            names = [*names[:room], _UNKNOWN]
        self.found += tuple((name, _state(name, self._home)) for name in names)

    def _names(self, reads: set[str]) -> Iterable[str]:
        yield from (others := {it for it in reads if it.startswith("\0")})
        for path in of_the_user((it for it in reads - others if "\0" not in it), self._home):
            place = Path(os.path.realpath(os.path.dirname(path)), os.path.basename(path))
            if not place.is_relative_to(self._home):
                yield from (path, _PLACE)
            elif not os.path.isdir(path):  # its own folders gain files that mean nothing to it
                yield place.relative_to(self._home).as_posix()


def are_unchanged(dependencies: Dependencies, home: Path) -> bool:
    home = home.resolve()
    return all(name != _UNKNOWN and _state(name, home) == state for name, state in dependencies)


def _state(name: str, home: Path) -> str:
    if name == _PLACE:
        return cache.digest(map(os.fsencode, (home, Path.cwd()))).hex()
    if name.startswith(_VARIABLE):
        value = os.environ.get(name.removeprefix(_VARIABLE))
        return "" if value is None else cache.digest([os.fsencode(value)]).hex()
    return "" if name == _UNKNOWN else cache.digest_of_path(os.path.join(home, name)).hex()
