"""The gathering of the files that make up one solution."""

import errno
import os
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from judge.languages.folder import (
    MAX_DATA_BYTES,
    SourceFolder,
    is_unlisted,
    read_file,
    resolved,
    size_limit,
)
from judge.languages.registry import PYTHON, find_language, language_of
from judge.model.submission import Submission
from judge.text import decode

_MAX_NOTES = 5
_LISTS_FILES = re.compile(r"\b(?:listdir|scandir|iterdir|[ir]?glob|os\.walk)\(")
_OPENS_FILES = re.compile(r"\b(?:open|read_\w{1,10}|load|loadtxt|genfromtxt)\(")
_DEFINES_MAIN = rb"\b(?:int|void|auto)\s+main\s*\(|__name__\s*==\s*.__main__"


def is_source(path: str | os.PathLike[str]) -> bool:
    return find_language(os.fspath(path)) is not None


def is_clutter_name(name: str) -> bool:
    """Return whether nobody would hand this in on purpose. A source file may be hidden."""
    return is_unlisted(name) and (name.startswith("._") or not is_source(name))


def is_part(name: str, source: bytes) -> bool:
    """Return whether a source is known to have no entry point."""
    return language_of(name).has_entry_point(source) is False


def main_files(files: Mapping[str, bytes]) -> list[str]:
    """Return the source in which a program starts, or the likeliest ones if that is not clear."""

    def is_unused(name: str) -> bool:
        stem = PurePosixPath(name).stem
        use = re.compile(rb"\b(?:import|from|require)\b.*\b%s\b" % re.escape(os.fsencode(stem)))
        return stem != "__init__" and not any(use.search(files[n]) for n in files if n != name)

    found = list(filter(is_source, files))
    for stem in ("__main__", "main"):
        found = [name for name in found if PurePosixPath(name).stem.lower() == stem] or found
    found = [name for name in found if not is_part(name, files[name])] or found
    found = [name for name in found if re.search(_DEFINES_MAIN, files[name])] or found
    return list(filter(is_unused, found)) or found


def read_alone(file: Path) -> Submission:
    """Read a file and nothing from beside it."""
    return Submission(file.name, read_file(file, size_limit(file.name)))


def read_lone(
    file: Path, exclude: Collection[Path] = (), tested: Sequence[str] = (), top: Path | None = None
) -> Submission:
    """Read a file and the modules that it uses from beside it, with those that are `tested`.

    A tested module in a package is read from the folder above that package, but never above `top`.
    """
    root, packages = file.parent, tested[0].split(".") if tested else []
    for package in reversed(packages if file.stem == "__init__" else packages[:-1]):
        if resolved(root).name == package and not (top and resolved(root) == resolved(top)):
            root = resolved(root).parent
    name = file.name if root == file.parent else resolved(file).relative_to(root).as_posix()
    source, folder = read_alone(file).source, SourceFolder(root, exclude)
    modules = _modules(folder, name, source, tested)
    return Submission(name, source, modules, {}, tuple(folder.notes[:_MAX_NOTES]))


def _modules(
    folder: SourceFolder, main: str, source: bytes, tested: Sequence[str]
) -> dict[str, bytes]:
    """Return the files that a main file uses, as if it imported the other `tested` modules too."""
    language = language_of(main)
    found = language.modules(folder, main, source)
    if names := [name for module in tested[1:] for name in (module, module.rpartition(".")[2])]:
        imports = f"import {', '.join(names)}".encode()
        others = language.modules(folder, main, imports)
        found |= {name: code for name, code in others.items() if name != main}
    return found


def read_with_packages(
    file: Path, packages: Collection[str], exclude: Collection[Path] = ()
) -> Submission:
    """Read as `read_lone` does, but take a file under one of `packages` as a module there."""
    home = resolved(file).parent
    root = max(filter(home.is_relative_to, packages), key=len, default=None)
    if root is None:
        return read_lone(file, exclude)
    package = ".".join(home.relative_to(root).parts)
    is_script = package and not (home / "__init__.py").is_file()
    found = read_lone(file, exclude) if is_script else read_alone(file)
    return replace(found, root=root, package=package)


def read_in_folder(
    file: Path, root: Path, exclude: Collection[Path] = (), tested: Sequence[str] = ()
) -> Submission:
    """Read a file in its author's own folder, with the modules and data files that it may use."""
    folder = SourceFolder(root, exclude)
    place = (folder.root if file.parent == root else resolved(file.parent)) / file.name
    if not (resolved(place) if os.path.islink(place) else place).is_relative_to(folder.root):
        raise OSError(errno.EACCES, "it is a link out of its author's folder", str(file))
    name = place.relative_to(folder.root).as_posix()
    source = read_file(file, size_limit(name))
    modules = _modules(folder, name, source, tested)
    data = _data_files(folder, {name: source} | modules)
    return Submission(name, source, modules, data, tuple(folder.notes[:_MAX_NOTES]))


def read_problem_code(file: Path, spec: Path) -> Submission:
    """Read a problem's Python file as `read_in_folder` does, but without its spec and statement."""
    file, prose = file.resolve(), (spec, spec.with_name("statement.md"))
    return read_in_folder(file, file.parent, {path.resolve() for path in prose})


def _data_files(folder: SourceFolder, code: dict[str, bytes]) -> dict[str, bytes]:
    """Read only the files that the code could open, since each case gets its own copy of them."""
    names = (it for it in folder.names() if it not in code and not PYTHON.is_source(it))
    paths, data = list(map(PurePosixPath, names)), dict[str, bytes]()
    text = "\n".join(decode(source) for source in code.values() if paths)
    text = text.replace("\\n", "\n")  # as a notebook writes its line ends
    lists, opens = _LISTS_FILES.search(text), _OPENS_FILES.search(text)
    for path in sorted(paths, key=lambda path: path.name not in text):
        could_build = opens and (path.stem in text or path.suffix in text)
        if (lists or could_build or path.name in text) and folder.offers(str(path)):
            folder.take(str(path), data, MAX_DATA_BYTES)
    return data
