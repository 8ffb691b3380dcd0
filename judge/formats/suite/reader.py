"""Reads test files into an interface and its tests. pytest lists them, in a confined box."""

import ast
import re
import textwrap
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from judge.errors import ProblemError
from judge.formats.suite import notebook, uses
from judge.formats.suite.data import Data, read_data
from judge.formats.suite.imports import Modules, sort_imports
from judge.formats.suite.sources import Source, as_template, fault, has_tests, read_tests
from judge.harness import protocol
from judge.harness.protocol import ListedTest, SuiteCode
from judge.harness.python import syntax
from judge.harness.python.tests.patches import patched_places
from judge.model.interfaces import TestFiles
from judge.programs.suite_server import list_suite
from judge.text import shown


class Test(NamedTuple):
    name: str
    addresses: tuple[str, ...]  # the names by which a pattern may pick it
    source: str
    request: tuple[object, ...]  # for the suite's box
    file: Path
    line: int
    weight: float | None = None
    is_hidden: bool = False


class Suite(NamedTuple):
    interface: TestFiles
    tests: list[Test]
    files: tuple[Path, ...]  # all that was read


def read_suite(
    root: Path,
    files: Sequence[Path],
    stated: Sequence[str],
    reference: Path | None,
    *,
    is_trusted: bool,
) -> Suite:
    """Read the test files under `root`, for the `stated` modules or else those that they show."""
    if files[0].suffix.lower() == ".ipynb":
        return _read_notebook(root, files[0], is_trusted)
    sources = list(map(read_tests, files))
    for index, source in enumerate(sources):
        if source.examples and source.code and not has_tests(source.tree):
            stated = stated or [re.sub(r"\W", "_", source.path.stem)]
            sources[index] = as_template(source, stated[0])
    modules = sort_imports(root, sources, stated)
    uses.require_crossing(modules)
    starred = uses.starred_names(modules, reference)
    data = read_data(root, modules, files, reference)
    named = {_name(root, source): source for source in modules.sources.values()}
    listed = [_name(root, source) for source in sources if has_tests(source.tree)]
    code, found = _listed(root, named, modules, data, listed, starred, is_trusted)
    has_star = any(it.module in modules.tested and "*" in it.names for it in modules.imports)
    for test in found if modules.doubtful or has_star else ():
        if not test.uses_solution:
            raise fault(root / test.file, test.definition[1], _unused_cause(test, modules))
    tests = list(_pytest_tests(root, found, named))
    for source in sources:
        for name, line, text in source.examples:
            request = protocol.DOCTEST, _name(root, source), line, text
            shown_text = textwrap.dedent(text.partition("\n")[2] if text[:1] != ">" else text)
            tests.append(Test(name, (name,), shown_text.strip(), request, source.path, line))
    if not tests:
        raise fault(files[0], 0, "has no test that would run")
    waits = uses.runs_as_script(modules)
    names = tuple(sorted(uses.taken_names(modules) | starred))
    interface = _interface(names, code, data, waits=waits)
    interface = replace(interface, reads_source=uses.reads_source(modules))
    read = (*modules.sources, *(root / name for name in (*data.own, *data.shared)))
    return Suite(interface, tests, read)


def _read_notebook(root: Path, file: Path, is_trusted: bool) -> Suite:
    named, tests, names = dict[str, Source](), [], set[str]()
    for cell in notebook.read_cells(file):
        own, setting = f"the cell {cell.name}", f"the cells above {cell.name}"
        named |= {own: cell.source, setting: cell.setting}
        names.update(cell.variables)
        request = protocol.CELL, own, setting, cell.variables, cell.name
        about = file, 0, cell.points, cell.is_hidden
        tests.append(Test(cell.name, (cell.name,), cell.source.code, request, *about))
    if not tests:
        raise fault(file, 0, "has no autograder test cell")
    whole = Source.of(file, "\n".join(source.code for source in named.values()))
    modules = Modules((notebook.MODULE,), {file: whole}, [], ())
    data = read_data(root, modules, [file], None)
    code, _ = _listed(root, named, modules, data, [], set(), is_trusted)
    interface = _interface(tuple(sorted(names)), code, data, waits=True)
    return Suite(interface, tests, (file, *(root / name for name in (*data.own, *data.shared))))


def _name(root: Path, source: Source) -> str:
    return source.path.relative_to(root).as_posix()


def _interface(names: tuple[str, ...], code: SuiteCode, data: Data, *, waits: bool) -> TestFiles:
    own, shared = (tuple(files.items()) for files in data)
    return TestFiles(names, code=tuple(code), waits=waits, own_data=own, shared=shared)


def _listed(
    root: Path,
    named: dict[str, Source],
    modules: Modules,
    data: Data,
    files: list[str],
    starred: set[str],
    is_trusted: bool,
) -> tuple[SuiteCode, list[ListedTest]]:
    """Compile the sources, and list the tests in some of their `files`."""
    code = SuiteCode(
        {name: source.code for name, source in named.items()},
        modules.tested,
        root.name if root.name.isidentifier() else "tests",
        tuple(sorted(starred)),
        tuple(
            place
            for place in patched_places(source.tree for source in named.values())
            if not any(f"{place[0]}.".startswith(f"{it}.") for it in modules.tested)
            and not any(place[0].partition(".")[0] == file.stem for file in modules.sources)
        ),
        uses.leaves_no_state(modules),
    )
    first = next(iter(modules.sources))
    match list_suite(code, files, tuple(data.own.items()), is_trusted=is_trusted):
        case [protocol.PREPARED, bytes(compiled), list(tests)]:
            return code._replace(compiled=compiled), list(map(ListedTest._make, tests))
        case [protocol.REFUSED, str(name), int(line), str(cause)]:
            raise fault(named[name].path if name in named else first, line, cause)
        case cause:
            raise ProblemError(f"{shown(first)}: while its tests were listed, it {cause}")


def _unused_cause(test: ListedTest, modules: Modules) -> str:
    cause = f"{test.name} uses nothing of {modules.tested[0]}, so every solution would pass it"
    if not modules.doubtful:
        return f"{cause}; if students redefine a built-in, import it by name"
    names = ", ".join((*modules.tested, *(file.stem for file in modules.doubtful)))
    return f"{cause}; say in a problem.yaml what students write, as in `module: [{names}]`"


def _pytest_tests(root: Path, found: list[ListedTest], named: dict[str, Source]) -> Iterator[Test]:
    """Yield the tests, each under the shortest of its addresses that no other has."""

    def addresses(test: ListedTest) -> tuple[str, ...]:
        inner = "::".join((*test.names[:-1], test.name))
        return test.name, inner, f"{test.file}::{inner}"

    def order(test: ListedTest) -> list[float]:
        return [float(part) for part in re.findall(r"\d+", test.number)] or [float("inf")]

    counts = Counter(address for test in found for address in set(addresses(test)))
    functions = {
        (name, min(it.lineno for it in (node, *node.decorator_list))): node
        for name, source in named.items()
        for node in ast.walk(source.tree)
        if isinstance(node, syntax.Function)
    }
    for test in sorted(found, key=order):
        name = next((it for it in addresses(test) if counts[it] == 1), addresses(test)[-1])
        # Its decorators are left out, since they may hold the parameters of hidden cases.
        source, line = f"# {test.parameters}\n" * bool(test.parameters), 0
        if node := functions.get(test.definition):
            lines = named[test.definition[0]].code.split("\n")[node.lineno - 1 : node.end_lineno]
            source, line = source + textwrap.dedent("\n".join(lines)), node.lineno
        yield Test(
            f"{test.number} {name}".lstrip(),
            (*addresses(test), *test.names, test.file),
            source,
            (protocol.PYTEST, test.file, test.names, test.position),
            root / test.file,
            line,
            test.weight,
            test.is_hidden,
        )
