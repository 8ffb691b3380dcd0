"""Sorts what a suite imports into the modules under test, its own helpers, and libraries."""

import ast
import re
from collections.abc import Iterator, Sequence
from importlib.machinery import PathFinder
from pathlib import Path
from typing import NamedTuple

from judge.formats.suite.recognising import subject_of
from judge.formats.suite.sources import Source, fault, read_text
from judge.harness.protocol import fold
from judge.harness.python import syntax
from judge.sandbox.policy import package_folders

_SUPPLIED = ("gradescope_utils", "nose", "mock")  # by the suite's box
# If one of these is missing, the fault is the teacher's machine's, and no student's.
_LIBRARY = re.compile(
    r"pytest_\w+|numpy|pandas|scipy|sklearn|matplotlib|sympy|networkx|torch|requests|PIL|bs4|flask"
    r"|parameterized|ddt|freezegun|timeout_decorator|faker|testfixtures|pexpect|check50|otter|pytz"
)
_SOURCE_FOLDERS = ("src", "lib", "source")
_OF_TESTS = re.compile(r"(?i)test|helper|util|fixture|mock|case|data|expect|answer|oracle|refer")
_LOADERS = ("import_module", "__import__", "importorskip", "run_module")
_FILE_LOADERS = ("run_path", "spec_from_file_location")


class Import(NamedTuple):
    module: str
    names: tuple[str, ...]  # that it takes from the module
    importer: Source
    node: ast.AST

    @property
    def line(self) -> int:
        return int(getattr(self.node, "lineno", 0))


class Modules(NamedTuple):
    tested: tuple[str, ...]  # the first is the main one
    sources: dict[Path, Source]  # the test files, and their helpers
    imports: list[Import]  # by all of those
    doubtful: tuple[Path, ...]  # helpers that could as well be the students' to write


def sort_imports(root: Path, tests: Sequence[Source], stated: Sequence[str]) -> Modules:
    """Follow the imports of test files under `root`. Raise `SpecError` for one that is unclear."""
    sources = {source.path: source for source in tests}
    above = (it for source in tests for it in source.path.parents if it.is_relative_to(root))
    for folder in dict.fromkeys(above):
        if (file := folder / "conftest.py").is_file():
            sources[file] = Source.of(file, read_text(file))
    imports = [each for source in sources.values() for each in _imports(source, root)]
    tested = list(stated) or _named_like(tests, imports, root)
    for each in imports:  # it grows meanwhile
        for module in _submodules(each, root, tested) or [each.module]:
            for file in _follow(module, each, root, tested, may_add=not stated):
                if file not in sources:
                    sources[file] = Source.of(file, read_text(file))
                    imports += _imports(sources[file], root)
    own = {source.path for source in tests}
    doubtful = [it for it in sources if it not in own and not _OF_TESTS.search(it.stem)]
    if not tested and len(doubtful) == 1:
        parts = doubtful[0].relative_to(root).with_suffix("").parts
        return sort_imports(root, tests, [".".join(parts).removesuffix(".__init__")])
    if not any(source.tree.body for source in tests):
        raise fault(tests[0].path, 0, "this file has no tests")
    if not tested:
        hint = "name it in a problem.yaml, as in `module: bank`"
        raise fault(tests[0].path, 0, f"it is not clear which module is under test; {hint}")
    return Modules(tuple(dict.fromkeys(tested)), sources, imports, () if stated else (*doubtful,))


def _follow(module: str, by: Import, root: Path, tested: list[str], *, may_add: bool) -> list[Path]:
    """Return the helper files that a module is, or else add it to `tested` if it is no library."""
    if any(f"{module}.".startswith(f"{it}.") for it in tested):
        tested.append(module)
    elif not any(it.startswith(f"{module}.") for it in tested):
        if (files := _helper_files(module, by.importer.path.parent, root)) or _is_library(module):
            return files
        is_library = _LIBRARY.fullmatch(module.partition(".")[0])
        tries = (it for it in ast.walk(by.importer.tree) if isinstance(it, ast.Try))
        if is_library and any(by.node in it.body for it in tries):
            return []  # the tests can do without it
        if is_library or not may_add:
            cause = f"{module} is not installed, nor beside the tests, nor under test"
            raise fault(by.importer.path, by.line, cause)
        tested.append(module)
    return []


def is_of_tests(helper: Path) -> bool:
    """Return whether a helper's name says that it is for the tests alone."""
    return bool(_OF_TESTS.search(helper.stem) or "solution" in helper.stem.lower())


def _named_like(tests: Sequence[Source], imports: list[Import], root: Path) -> list[str]:
    """Return the imported modules that the test files are named for."""
    subjects = {fold(subject_of(source.path).replace("-", "_")) for source in tests}
    imported = [it for each in imports for it in _submodules(each, root, ()) or [each.module]]
    named = [module for module in imported if fold(module.rpartition(".")[2]) in subjects]
    named += [module for module in imported if fold(module.partition(".")[0]) in subjects]
    has_another = any(not (_is_library(it) or _helper_files(it, root, root)) for it in imported)
    return [module for module in named if not (has_another and _is_library(module))]


def _submodules(each: Import, root: Path, tested: Sequence[str]) -> list[str]:
    """Return the modules that `from package import name` takes, if it takes any."""
    inner = [f"{each.module}.{name}".lstrip(".") for name in each.names]
    folder = each.importer.path.parent
    if each.module in ("", *_SOURCE_FOLDERS) and not _helper_files(each.module, folder, root):
        return inner
    if (root / f"{each.module}.py").is_file():  # as bank/bank.py, which is no package
        return []
    return [it for it in inner if it in tested or _helper_files(it, folder, root)]


def _helper_files(module: str, folder: Path, root: Path) -> list[Path]:
    """Return the files that importing a module would run, if it lies beside the tests."""
    if not module or syntax.is_standard(module):
        return []
    parts = module.split(".")
    within = parts[1:] if parts[0] == root.name else []
    for base, inner in ((folder, parts), (root, parts), (root, within)):
        path = base.joinpath(*inner)
        for file in (path.with_name(f"{path.name}.py"), path / "__init__.py") if inner else ():
            if file.is_file() and file.is_relative_to(root):
                packages = [base.joinpath(*inner[:n], "__init__.py") for n in range(1, len(inner))]
                return [*filter(Path.is_file, packages), file]
    return []


def _is_library(module: str) -> bool:
    top = module.partition(".")[0]
    is_known = syntax.is_standard(top) or top in _SUPPLIED
    return is_known or PathFinder.find_spec(top, package_folders()) is not None


def _imports(source: Source, root: Path) -> Iterator[Import]:
    package = source.path.parent.relative_to(root).parts
    for node in ast.walk(syntax.without_main_guards(source.tree)):
        match node:
            case ast.Import(aliases):
                yield from (Import(alias.name, (), source, node) for alias in aliases)
            case ast.ImportFrom(module, aliases, level):
                above = package[: max(0, len(package) + 1 - level)] if level else ()
                dotted = ".".join(filter(None, (*above, module)))
                yield Import(dotted, tuple(alias.name for alias in aliases), source, node)
            case ast.Call(ast.Name(called) | ast.Attribute(_, called)):
                texts = [it.value for it in ast.walk(node) if isinstance(it, ast.Constant)]
                names = [it for it in texts if isinstance(it, str)]
                if called in _FILE_LOADERS:
                    names = [Path(it).stem for it in names if it.endswith(".py")]
                is_module = names and not re.search(r"[/\\]", names[0])  # or it could lead anywhere
                if called in (*_LOADERS, *_FILE_LOADERS) and is_module:
                    yield Import(names[0], (), source, node)
