"""Turns what the user named into where its code is: a file, a revision's file, or a function."""

import inspect
import os
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from itertools import islice
from operator import attrgetter
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from judge.errors import UsageError
from judge.formats.catalogue import find
from judge.fuzzing.comparing.revisions import Revision, is_revision
from judge.harness.python.comparing.messages import Origin
from judge.languages.folder import size_limit
from judge.languages.python.client import read_source
from judge.languages.registry import PYTHON, language_of, not_callable
from judge.languages.sources import is_source, read_alone
from judge.sandbox.policy import package_folders
from judge.text import shown, size

Named = str | os.PathLike[str] | Callable[..., Any]

_LONE_MODULE = "__compared__"  # one name for all, since it shows in what code prints
_MOST_NEIGHBOURS = 1000


class Source(NamedTuple):
    label: str  # as the user typed it
    file: str  # the label, less any function's name
    name: str | None  # of the function or class that the label names
    origin: Origin
    text: str
    module: str  # by which a test imports it
    revision: Revision | None = None

    @property
    def is_port(self) -> bool:
        return not self.module

    def shown(self, path: str) -> str:
        """Return the user's name for one of this side's files."""
        if path == self.origin.path and is_source(self.file):
            return self.file
        if self.revision and Path(path).is_relative_to(self.revision.folder):
            return f"{self.revision.name}:{Path(path).relative_to(self.revision.folder).as_posix()}"
        return shown(Path(path))


class Sources(ExitStack):
    """The reader of labels. The copies of revisions last until it is closed."""

    def __init__(self, folders: Sequence[str]) -> None:
        super().__init__()
        self._folders = folders
        self._revisions: dict[str, Revision] = {}

    def read_all(self, named: Sequence[Named]) -> list[Source]:
        _check_labels([it if isinstance(it, str) else "::" for it in map(_as_label, named)])
        return [
            self._read(it) if isinstance(it, str) else self._of_function(it)
            for it in map(_as_label, named)
        ]

    def base(self, name: str) -> Revision:
        """Return the commit at which the present branch left a revision."""
        return self._revision(name, is_base=True)

    def then_and_now(self, base: Revision, old: str, new: str) -> list[Source]:
        """Return the two sides of a file, given its names in the repository."""
        then = self._of_revision(base, PurePosixPath(old), f"{base.name}:{old}")
        return [then, self._read(shown(base.top / new))]

    def _revision(self, name: str, *, is_base: bool = False) -> Revision:
        folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="judge-"))).resolve()
        return Revision(name, folder, is_base=is_base)

    def _read(self, label: str) -> Source:
        file, _, name = label.partition("::")
        if is_revision(file):
            commit, _, inner = file.partition(":")
            revision = self._revisions.get(commit) or self._revision(commit)
            self._revisions[commit] = revision
            found = self._of_revision(revision, revision.find(inner), file)
        else:
            path = Path(file, "__init__.py") if is_package(file) else Path(file)
            found = _of_file(path, file, self._folders)
        return found._replace(label=label, name=name.replace("::", ".") or None)

    def _of_revision(self, revision: Revision, file: PurePosixPath, label: str) -> Source:
        inside = {
            folder: PurePosixPath(Path(folder).relative_to(revision.top).as_posix())
            for folder in self._folders
            if Path(folder).is_relative_to(revision.top)
        }
        tracked = {it: path for it, path in inside.items() if revision.has_folder(path)}
        copy = revision.extract(file, tracked.values())
        folders = [
            str(revision.folder / tracked[it]) if it in tracked else it for it in self._folders
        ]
        return _of_file(copy, label, folders)._replace(revision=revision)

    def _of_function(self, function: Any) -> Source:
        inner, name = inspect.unwrap(function), getattr(function, "__qualname__", "")
        module = sys.modules.get(getattr(function, "__module__", None) or "")
        if not (module and name) or (
            inspect.ismethod(function) and not inspect.isclass(function.__self__)
        ):
            raise UsageError(
                f"{function!r} cannot be made again in the sandbox; give a function or a class"
            )
        if module.__name__.partition(".")[0] in sys.stdlib_module_names:
            label, origin = f"{module.__name__}.{name}", Origin("", module.__name__, {}, {}, ())
            return Source(label, label, name, origin, "", module.__name__)
        if not is_source(file := getattr(module, "__file__", None) or ""):
            raise UsageError(f"{name} is in no file, so the sandbox cannot import it")
        found = _of_file(Path(file), shown(Path(file)), self._folders)
        imported = found.module if module.__name__ == "__main__" else module.__name__
        found = found._replace(label=f"{found.file}::{name}", module=imported)
        if aliases := [key for key, it in vars(module).items() if it is function]:
            return found._replace(name=name if name in aliases else aliases[0])
        with suppress(AttributeError):
            if attrgetter(name)(module) == function:  # as a method of a class
                return found._replace(name=name)
        if "<" not in name or inner is not function:
            raise UsageError(f"this {name} is not the one in its file; give it a top-level name")
        if not inspect.isfunction(inner) or inner.__closure__:
            raise UsageError(f"{name} depends on the function around it; move it to the top level")
        name = f"{inner.__name__.strip('<>')}@{inner.__code__.co_firstlineno}"
        return found._replace(label=f"{found.file}::{name}", name=name)


def is_package(folder: str) -> bool:
    return os.path.isfile(os.path.join(folder, "__init__.py"))


def _as_label(named: Named) -> Any:
    if isinstance(named, str | os.PathLike):
        return os.fspath(named)
    if not callable(named):
        raise UsageError("code is a function, or a path as in 'old.py' or 'old.py::merge'")
    return named


def _of_file(path: Path, file: str, folders: Sequence[str]) -> Source:
    try:
        saved = read_alone(path).source
    except OSError as error:
        raise UsageError(f"{file}: {error.strerror}") from None
    if not (language := language_of(path.name)).can_be_called:
        raise UsageError(f"{file} {not_callable(language)}")
    if language is not PYTHON:
        return Source(file, file, None, Origin("", file, {}, {}, ()), "", "")
    if len(saved) > (limit := size_limit(path.name)):
        raise UsageError(f"{file} is larger than the limit of {size(limit)}")
    path = path.parent.resolve() / path.name
    root = path.parent
    while root.name.isidentifier() and is_package(str(root)):
        root = root.parent
    root = Path(max(filter(path.is_relative_to, folders), key=len, default=root))
    package = path.parent.relative_to(root).parts
    own = () if path.stem == "__init__" and package else (path.stem.replace(".", "_"),)
    module = ".".join((*package, *own))
    first = _importable([root], path.relative_to(root).parts[0])
    last = _importable([path.parent, *_added_to_path()], "")
    ordered = tuple(sorted(folders, key=lambda folder: Path(folder) != root))
    origin = Origin(str(path), module if package else _LONE_MODULE, first, last, ordered)
    return Source(file, file, None, origin, read_source(saved)[0], module)


def _added_to_path() -> list[Path]:
    """Return the folders that PYTHONPATH, pytest or an editable install gave this process."""
    usual = (sys.base_prefix, sys.prefix, *package_folders())
    entries = (Path(entry).resolve() for entry in sys.path if os.path.isdir(entry))
    return [it for it in entries if not any(map(it.is_relative_to, usual))]


def _importable(folders: Iterable[Path], own: str) -> dict[str, str]:
    """Return the modules and packages of some folders by name. A box may read only these."""
    found: dict[str, str] = {}
    for folder in folders:
        names = [own]
        with suppress(OSError):
            names += [] if str(folder) in package_folders() else sorted(os.listdir(folder))
        paths = (folder / name for name in names if name.removesuffix(".py").isidentifier())
        code = (it for it in paths if it.suffix == ".py" or is_package(str(it)))
        found = {it.stem: str(it) for it in islice(code, _MOST_NEIGHBOURS)} | found
    return found


def _check_labels(labels: Sequence[str]) -> None:
    """Refuse common typing mistakes, with the arguments that were probably meant."""
    for label in labels:
        file, colon, name = label.rpartition(":")
        if "::" in label or is_package(label) or (is_source(label) and Path(label).exists()):
            continue
        if colon and Path(file).is_file():
            raise UsageError(f"two colons name a function: {file}::{name}")
        if not is_source(label) and _is_problem(label):
            rest = " ".join(other for other in labels if other != label)
            raise UsageError(f"the problem comes first: {label} {rest}")
        if label.isidentifier() and not Path(label).exists() and Path(labels[0]).is_file():
            raise UsageError(f"{label} is no file; a function is named as in {labels[0]}::{label}")
    if len(labels) < 2:
        file = "".join(labels).partition("::")[0] or "old.py"
        raise UsageError(
            f"give a problem (PROBLEM {file}), at least two files ({file} OTHER.py), "
            f"or two functions ({file}::NAME {file}::OTHER)"
        )


def _is_problem(label: str) -> bool:
    with suppress(UsageError):
        return bool(find(label))
    return False
