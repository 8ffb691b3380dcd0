"""The files that make up one solution, and how they are gathered from its folder."""

import errno
import os
import stat
import sys
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path, PurePosixPath

from judge import text
from judge.harness.protocol import folder_of
from judge.languages.python import imports
from judge.languages.registry import Language, language_of

SUFFIXES = (".py", ".py3", ".pyw", ".ipynb")
MAX_SOURCE_BYTES = 1 << 20
MAX_NOTEBOOK_BYTES = 16 << 20  # its outputs hold pictures
MAX_MODULE_BYTES = 4 << 20
MAX_DATA_BYTES = 16 << 20
MAX_FILES = 200
_MAX_LOOKUPS = 2000
_MAX_LISTED = 50_000
_MAX_NOTES = 5
_UNLISTED = (".", "__pycache__", "__MACOSX", "node_modules", "site-packages")


@dataclass(frozen=True)
class Submission:
    """`name` and the keys are POSIX paths, relative to one folder."""

    name: str
    source: bytes
    modules: dict[str, bytes] = field(default_factory=dict)
    data: dict[str, bytes] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    root: str = ""  # the folder of `Policy.packages` that holds it
    package: str = ""  # its dotted place in that folder
    read_log: str = ""  # of unconfined code: a file in which its boxes list what they read

    @property
    def language(self) -> Language | None:
        """None for Python."""
        return declared_language(self.name)


def not_python(language: Language) -> str:
    """Follows a file's name."""
    return f"is {language.name}, but only Python can answer a problem that calls a function"


def declared_language(name: str) -> Language | None:
    """Of a file that is not Python. For one that is, no declaration is read."""
    return None if name.lower().endswith(SUFFIXES) else language_of(name)


def read_alone(file: Path) -> Submission:
    """A file with nothing from beside it."""
    return Submission(file.name, _read(file, size_limit(file.name)))


def read_lone(file: Path, exclude: Collection[Path] = ()) -> Submission:
    """A file and the modules that it imports from beside it."""
    source = _read(file, size_limit(file.name))
    folder = _Folder(file.parent, exclude)
    modules = folder.modules(file.name, source)
    return Submission(file.name, source, modules, {}, folder.notes())


def read_with_packages(
    file: Path, packages: Collection[str], exclude: Collection[Path] = ()
) -> Submission:
    """As `read_lone`, but a file under one of these folders is a module of its package there."""
    home = _resolved(file).parent
    root = max(filter(home.is_relative_to, packages), key=len, default=None)
    if root is None:
        return read_lone(file, exclude)
    package = ".".join(home.relative_to(root).parts)
    is_script = package and not (home / "__init__.py").is_file()
    found = read_lone(file, exclude) if is_script else read_alone(file)
    return replace(found, root=root, package=package)


def read_in_folder(file: Path, root: Path, exclude: Collection[Path] = ()) -> Submission:
    """A file in its author's own folder, with the modules and data files that it may use."""
    folder = _Folder(root, exclude)
    place = (folder.root if file.parent == root else _resolved(file.parent)) / file.name
    if not (_resolved(place) if os.path.islink(place) else place).is_relative_to(folder.root):
        raise OSError(errno.EACCES, "it is a link out of its author's folder", str(file))
    name = place.relative_to(folder.root).as_posix()
    source = _read(file, size_limit(name))
    modules = folder.modules(name, source)
    data = folder.data((source, *modules.values()))
    data = {path: data[path] for path in data if path != name and path not in modules}
    return Submission(name, source, modules, data, folder.notes())


def size_limit(name: str) -> int:
    return MAX_NOTEBOOK_BYTES if name.lower().endswith(".ipynb") else MAX_SOURCE_BYTES


class _Folder:
    """Hands out the regular files that really lie within a folder."""

    def __init__(self, root: Path, exclude: Collection[Path]) -> None:
        self.root = _resolved(root)
        self._exclude = exclude
        self._notes: list[str] = []

    def notes(self) -> tuple[str, ...]:
        return tuple(self._notes[:_MAX_NOTES])

    def modules(self, main: str, source: bytes) -> dict[str, bytes]:
        if language := declared_language(main):
            return self._companions(language, main, source)
        found: dict[str, bytes] = {}
        tried: set[str] = set()
        pending = [(main, source)]
        added = imports.added_folders(source, main)
        folders = list(dict.fromkeys([PurePosixPath(main).parent, PurePosixPath(), *added]))
        while pending:
            importer, code = pending.pop()
            for name in islice(imports.imported_files(code, importer, folders), _MAX_LOOKUPS):
                if name in tried or name == importer or len(tried) >= _MAX_LOOKUPS:
                    continue
                tried.add(name)
                if name == main:
                    found[name] = source
                elif self._offers(name):
                    self._take(name, found, MAX_MODULE_BYTES)
                    self._drop_if_namesake(name, found, main, code)
                    pending += [(name, found[name])] if name in found else []
        return found

    def _companions(self, language: Language, main: str, source: bytes) -> dict[str, bytes]:
        from judge.languages.companions import companions

        def read(name: str) -> bytes:
            try:
                return source if name == main else _read(self.root / name, MAX_SOURCE_BYTES)
            except OSError:
                return b""  # `_take` says why

        found: dict[str, bytes] = {}
        nearby = filter(self._offers, islice(self._walk(), _MAX_LISTED))
        for name in companions(language, main, nearby, read):
            self._take(name, found, MAX_MODULE_BYTES)
        return found

    def data(self, sources: Iterable[bytes]) -> dict[str, bytes]:
        """Each case gets its own copy, so files that the code cannot reach stay behind."""
        found: dict[str, bytes] = {}
        names = islice(self._walk(), _MAX_LISTED)
        files = [PurePosixPath(name) for name in names if not name.endswith(SUFFIXES)]
        for name in filter(self._offers, map(str, imports.reachable(files, sources))):
            self._take(name, found, MAX_DATA_BYTES)
        return found

    def _walk(self) -> Iterator[str]:
        pending = [""]
        while pending:
            folder = pending.pop(0)
            try:
                entries = sorted(os.scandir(f"{self.root}/{folder}"), key=lambda entry: entry.name)
            except OSError:
                continue
            for entry in entries:
                if not entry.name.startswith(_UNLISTED):
                    yield (name := folder + entry.name)
                    pending += [f"{name}/"] if entry.is_dir(follow_symlinks=False) else []

    def _offers(self, name: str) -> bool:
        if not os.path.isfile(f"{self.root}/{name}"):
            return False
        path = _resolved(self.root / name)
        return path.is_relative_to(self.root) and path not in self._exclude

    def _drop_if_namesake(self, name: str, found: dict[str, bytes], main: str, user: bytes) -> None:
        """A `queue.py` can be its author's own queue, or just another solution."""
        inside = name.removeprefix(folder_of(main))
        module = inside.partition("/")[0].removesuffix(".py")
        if module not in sys.stdlib_module_names or name not in found:
            return
        if "/" in inside or not imports.provides(found[name], module, user):
            del found[name]
            self._notes.append(f"{name} is not imported: the standard library's {module} is")

    def _take(self, name: str, found: dict[str, bytes], budget: int) -> None:
        room = budget - sum(map(len, found.values()))
        try:
            if len(found) < MAX_FILES and os.path.getsize(self.root / name) <= room:
                found[name] = _read(self.root / name, room)
            else:
                limit = f"{MAX_FILES} files or {text.size(budget)}"
                self._notes.append(f"{name} is left out: it is past the limit of {limit}")
        except OSError as error:
            self._notes.append(f"{name} is left out: {error.strerror}")


def _resolved(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike `Path.resolve`, this bears a loop of links


def _read(file: Path, limit: int) -> bytes:
    """One byte past the limit shows that a file is too large."""
    if not stat.S_ISREG(os.stat(file).st_mode):
        raise OSError(errno.EINVAL, "it is not a regular file", str(file))
    with open(file, "rb") as stream:
        return stream.read(min(limit, os.fstat(stream.fileno()).st_size) + 1)
