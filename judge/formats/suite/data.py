"""The data files beside a suite: the tests' own, and those that solutions may use."""

import ast
import re
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge import text
from judge.formats.suite.imports import Modules, is_of_tests
from judge.formats.suite.sources import fault, read_text
from judge.harness.python import syntax
from judge.languages.folder import MAX_DATA_BYTES, MAX_FILES, is_unlisted
from judge.languages.sources import is_source, read_lone

Files = dict[str, bytes]

_DATA_SUFFIXES = (".txt", ".csv", ".tsv", ".json", ".dat", ".data", ".in", ".xml", ".log", ".ini")
# What a teacher keeps for herself.
_PRIVATE = re.compile(
    r"(?i)answer|expect|solution|secret|hidden|private|output|result|key"
    r"|grade|mark|roster|student|class|submission|feedback"
)
_WITH_ANSWERS = re.compile(r"(?i)test|expect|answer|oracle|refer|solution")
_DECLARATIONS = syntax.Import | ast.ClassDef | ast.Expr
_SHORTEST_PART = 3  # of a file's name, to count as a mention of it
_MOST_LISTED = 5000


class Data(NamedTuple):
    own: Files  # which the tests could open; a solution gets one when a test hands it over
    shared: Files  # which a solution gets if it names them


def read_data(
    root: Path, modules: Modules, withheld: Iterable[Path], reference: Path | None
) -> Data:
    """Read the files under `root` that the tests or a solution could want."""
    nodes = [node for it in modules.sources.values() for node in ast.walk(it.tree)]
    texts = {it.value for it in nodes if isinstance(it, ast.Constant) and isinstance(it.value, str)}
    parts = {part for it in texts for part in re.split(r"[/\\]|\{.*?\}|%[sd]", it[:300]) if part}
    own, left_out = [], set(withheld)
    helpers = set(_shared_helpers(root, modules, reference))
    shared = [it for it in sorted(helpers) if root / it not in left_out]
    # A reference shows which data a solution needs. Without one, only their names can tell.
    solving = read_lone(reference, (), modules.tested, root).code.values() if reference else ()
    known = "".join([*map(text.decode, solving), *(read_text(root / it) for it in shared)])
    for name in _names(root):
        path = PurePosixPath(name)
        is_wanted = len(path.parts) <= 2 and (not reference or path.stem in known)
        is_data = path.suffix.lower() in _DATA_SUFFIXES
        if root / name in left_out:
            continue
        if parts.intersection(path.parts) or (is_data and _could_be_built(path, parts)):
            own.append(name)
        elif is_data and is_wanted and not _PRIVATE.search(name):
            shared.append(name)
    too_many = f"use more than {MAX_FILES} files or {text.size(MAX_DATA_BYTES)} of data"
    if len(found := _read(root, own)) < len(own):
        raise fault(next(iter(modules.sources)), 0, f"the tests {too_many}")
    return Data(found, _read(root, shared))


def _could_be_built(path: PurePosixPath, parts: set[str]) -> bool:
    """Return whether a file's name could be made from pieces, or be matched by a pattern."""
    is_matched = any(fnmatch(path.name, part) for part in parts if "*" in part and "." in part)
    name = path.name
    starts = (name[:n] for n in range(_SHORTEST_PART, len(name)) if not name[n].isalpha())
    return is_matched or path.suffix in parts or not parts.isdisjoint(starts)


def _shared_helpers(root: Path, modules: Modules, reference: Path | None) -> Iterator[str]:
    """Yield the helpers that are for everybody, such as a node.py.

    The starter imports such a helper, or both the tests and the teacher's solution do. One of the
    tests' own is also known by having no function or ordinary method, and so no answer.
    """
    beside = root / f"{modules.tested[0].lstrip('.').replace('.', '/')}.py"
    solution = next((read_text(it) for it in (reference, beside) if it and it.is_file()), "")
    starter = read_text(file) if (file := root / "starter.py").is_file() else ""
    for file in (it for it in sorted(root.glob("*.py")) if it.stem not in modules.tested):
        if _imports(starter, file):
            yield file.name
    for file, source in modules.sources.items():
        functions = (it.name for it in ast.walk(source.tree) if isinstance(it, syntax.Function))
        is_bare = all(name.startswith("__") for name in functions) and not is_of_tests(file)
        is_bare &= all(isinstance(it, _DECLARATIONS) for it in source.tree.body)
        is_offered = is_bare or _imports(solution, file)
        if is_offered and file.parent == root and file.stem not in modules.tested:
            yield file.name


def _imports(source: str, helper: Path) -> bool:
    """Return whether some code imports a helper, and its name does not suggest answers."""
    found = re.search(rf"(?m)^\s*(from|import) +{re.escape(helper.stem)}\b", source)
    return bool(found) and not _WITH_ANSWERS.search(helper.stem)


def _names(root: Path) -> Iterator[str]:
    """Yield the files that are not code, the nearest first, but none from a folder of solutions."""
    folders, listed = [root], 0
    for folder in folders:  # it grows meanwhile
        entries = [it for it in sorted(folder.iterdir()) if not is_unlisted(it.name)]
        listed += len(entries)
        has_code = any(is_source(it) and not is_of_tests(it) for it in entries)
        if listed > _MOST_LISTED or (has_code and folder != root):
            continue
        folders += [it for it in entries if it.is_dir() and not it.is_symlink()]
        files = (it for it in entries if it.is_file() and not is_source(it))
        yield from (file.relative_to(root).as_posix() for file in files)


def _read(root: Path, names: list[str]) -> Files:
    """Read as many of some files as the limits allow, the smallest first."""
    found, room = Files(), MAX_DATA_BYTES
    for size, name in sorted(((root / name).stat().st_size, name) for name in names)[:MAX_FILES]:
        if (room := room - size) >= 0:
            found[name] = (root / name).read_bytes()
    return dict(sorted(found.items()))
