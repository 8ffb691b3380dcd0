"""The part of a kit that holds tests written in Python, with what only the visible ones need."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge.classroom.export import release
from judge.classroom.export.bundle import Bundle, pictures, problem_files, staged
from judge.classroom.export.parts import Part, Parts
from judge.classroom.export.pruning import EXAMPLES, Inseparable, Pruned, keep_sets, pruned
from judge.formats.native.reader import read_spec
from judge.formats.suite.sources import Examples, Source, has_tests, read_text
from judge.harness.protocol import CELL, DOCTEST, PYTEST, SuiteCode
from judge.harness.python import syntax
from judge.languages.registry import PYTHON
from judge.languages.sources import read_lone
from judge.model.cases import Case
from judge.model.interfaces import TestFiles, TestSuite
from judge.model.problem import Problem
from judge.text import decode

_LISTS_FILES = re.compile(r"\b(?:listdir|scandir|iterdir|[ir]?glob|walk)\(")
_OF_A_SOLUTION = re.compile(r"(?i)solution|reference|oracle|solver|^ref$|^ref_|_ref$")


class SuiteKit(NamedTuple):
    files: Bundle
    tests: list[str]  # the files among them that list tests
    starter: str
    listing: list[object]  # what `listing` must give for the kit's cases
    helpers: list[str]
    doubts: dict[str, str]  # as in `Pruned`


def visible_helpers(problem: Problem) -> Pruned:
    """Return what the visible assertions need of a problem's `helpers`, under that name."""
    assert isinstance(problem.interface, TestSuite)
    texts = {"helpers": _unix(problem.interface.helpers)}
    trees = {"helpers": ast.parse(texts["helpers"])}
    # The judge binds these names anew, so what the helpers give them could only be a solution.
    bound = {"candidate", *problem.interface.names}
    trees["helpers"].body = [
        node for node in trees["helpers"].body if not syntax.definite_bindings(node) & bound
    ]
    files = {f"the test '{case.name}'": case for case in problem.cases}
    for file, case in files.items():
        trees[file] = ast.parse(case.arguments[0])
        trees[file].body += ast.parse("from helpers import *").body
    parts = Parts(trees, ["solution"])
    hidden, visible = (
        [part for file, case in files.items() if case.hidden == wanted for part in parts.top[file]]
        for wanted in (True, False)
    )
    return pruned(parts, texts, visible, parts.needed_by(hidden))


def suite_kit(problem: Problem) -> SuiteKit:
    """Return the tests, starters and data of a problem whose cases come from test files."""
    if problem.cases[0].options.test[0] == CELL:
        return _notebook_kit(problem)
    assert isinstance(problem.interface, TestFiles)
    code, home = SuiteCode(*problem.interface.code), problem.file.parent
    visible = [case for case in problem.cases if not case.hidden]
    starters, examples = _starters(problem), "\n".join(_examples(problem.cases))
    sources, helpers, doubts = _visible_code(problem, code, _known(problem, starters.values()))
    _refuse_solutions(problem, sources)
    listed = list(dict.fromkeys(case.options.test[1] for case in visible))
    for at, file in enumerate(listed):
        if has_tests(ast.parse(code.sources[file])):
            continue
        text, imports = _unix(read_text(home / file)), sources.pop(file, "")
        if file.lower().endswith(".py"):  # its doctests lie in the teacher's own implementation
            lines = [case.line for case in visible if case.options.test[1] == file]
            imports = re.sub(rf"(?m)^from {re.escape(code.modules[0])} import .*", "", imports)
            names = {*re.findall(r"\.(\w+)", examples), *problem.interface.names}
            text = starters[next(iter(starters))] = release.skeleton(text, lines, names, imports)
            path = PurePosixPath(file)
            file = listed[at] = str(path.with_name(f"test_{path.name}"))
        sources[file] = text
    _refuse_mentions(problem, sources)
    data = _data(problem, "\n".join(sources.values()), _known(problem, starters.values()))
    # The kit's folder has another name than the one under which the files may import each other.
    imports_package = re.search(rf"(?:from|import) +{code.package}\b", "\n".join(sources.values()))
    is_outer = not any(it.startswith(code.package) for it in (*code.sources, *code.modules))
    folder = f"{code.package}/" if imports_package and is_outer else ""
    whole = dict(problem.files).keys() - listed  # helpers that the teacher hands out as they are
    texts = {
        folder + it: text for it, text in sources.items() if folder or it not in whole
    } | starters
    files = {file: text.encode() for file, text in texts.items()} | data
    tests = [folder + file for file in listed]
    return SuiteKit(files, tests, next(iter(starters)), listing(visible), helpers, doubts)


def listing(cases: list[Case]) -> list[object]:
    """Describe tests by what a kit leaves alone: their files move, and ids are counted anew."""
    found: list[object] = []
    for case in cases:
        kind, _, *about = case.options.test
        parameters = case.arguments[0].partition("\n")[0] if case.arguments[0][:2] == "# " else ""
        if kind == PYTEST:
            found.append((about[0], re.sub(r"0x[0-9a-f]+|(?<=')/[^']*", "", parameters)))
        else:
            found.append(case.arguments[0].split())
    return sorted(found, key=repr)


def _visible_code(problem: Problem, code: SuiteCode, known: str) -> Pruned:
    """Return what the visible tests need, and what a solution like the `known` text needs."""
    assert isinstance(problem.interface, TestFiles)
    texts = {file: _unix(text) for file, text in code.sources.items()}
    examples, positions = defaultdict(list), defaultdict(list)
    for case in problem.cases:
        kind, file, where, what = case.options.test
        if kind == DOCTEST:
            examples[file].append(Examples(case.name, where, what))
        else:
            positions[file, where].append(None if case.hidden else what)
    trees = {f: Source.of(Path(f), text, tuple(examples[f])).tree for f, text in texts.items()}
    parts = Parts(trees, code.modules)

    def roots(case: Case) -> list[Part]:
        kind, file, *about = case.options.test
        own = [part for part in parts.all if part.file == file]
        if kind == DOCTEST:
            made = [it for it in own if getattr(it.node, "name", "") == EXAMPLES]
            holders = (it for it in own if it.node.lineno <= about[0] <= (it.node.end_lineno or 0))
            is_in_file = has_tests(trees[file])
            return [
                made[[it.name for it in examples[file]].index(case.name)],
                *(it for it in holders if is_in_file and it not in made),
            ]
        if found := parts.test(file, about[0]):
            return found
        if len({it.hidden for it in problem.cases if it.options.test[1] == file}) > 1:
            raise Inseparable(
                f"code makes the test {case.name}, and {file} has visible and hidden tests. "
                "Move the hidden ones to a file of their own"
            )
        return [it for it in own if it.owner or isinstance(it.node, ast.ClassDef | ast.For)]

    hidden = parts.needed_by(part for case in problem.cases if case.hidden for part in roots(case))
    for (file, names), own in positions.items():
        if None in own and (kept := [it for it in own if it is not None]):
            keep_sets(parts, (parts.test(file, names) or parts.top[file])[-1], kept)
    visible = [part for case in problem.cases if not case.hidden for part in roots(case)]
    visible += list(_for_solutions(problem.interface, parts, known, hidden))
    unlisted = dict(problem.interface.own_data).keys() - dict(problem.files).keys()
    data = [name for name in sorted(unlisted) if not _mentions(known, PurePosixPath(name).name)]
    sources, helpers, doubts = pruned(parts, texts, visible, hidden, data)
    folders = {folder for file in sources for folder in PurePosixPath(file).parents}
    packages = (PurePosixPath(file) for file in texts if file.endswith("/__init__.py"))
    return Pruned(
        {str(it): "" for it in packages if it.parent in folders} | sources, helpers, doubts
    )


def _for_solutions(
    interface: TestFiles, parts: Parts, known: str, hidden: set[Part]
) -> Iterator[Part]:
    """Yield the parts of the helpers that solutions import, but for those of the `hidden` tests.

    What the `known` text names is public, and is taken out of `hidden`.
    """
    words = {*re.findall(r"\w+", known)}
    for file in (name for name, _ in interface.shared if name in parts.top):
        if re.search(rf"(?m)^\W*(from|import) {re.escape(file.removesuffix('.py'))}\b", known):
            for part in parts.top[file]:
                inner = (it.name for it in ast.walk(part.node) if isinstance(it, syntax.Function))
                if words >= {part.name, *(it for it in inner if not it.startswith("_"))}:
                    hidden.discard(part)
                if part.name in words or (part.name and part not in hidden):
                    yield part


def _refuse_solutions(problem: Problem, sources: dict[str, str]) -> None:
    solving = [problem.reference] if problem.reference else []
    for file in sources:
        path = problem.file.parent / file
        if path in solving or (_OF_A_SOLUTION.search(path.stem) and "test" not in path.stem):
            raise Inseparable(
                f"visible tests use {file}, which would give a solution away. Hide those tests, "
                "or write their answers out"
            )


def _refuse_mentions(problem: Problem, sources: dict[str, str]) -> None:
    """Refuse code that names a hidden test, or that could make its parameter sets."""
    tests = [case for case in problem.cases if case.options.test[0] == PYTEST]
    names = {case.options.test[2][-1] for case in tests if case.hidden}
    names -= {case.options.test[2][-1] for case in tests if not case.hidden}
    if any(case.hidden and "[" in case.name for case in tests):
        names.add("pytest_generate_tests")
    for file, text in sources.items():
        if found := names.intersection(re.findall(r"\w+", text)):
            raise Inseparable(
                f"the visible tests need code of {file} that holds {min(found)}, which could give "
                "hidden tests away. Move the hidden tests to a file of their own"
            )


def _starters(problem: Problem) -> dict[str, str]:
    """Return a file for each tested module, the main one first."""
    main, *others = modules = problem.interface.modules
    texts = {main: problem.display.starter or PYTHON.starter(problem)}
    texts |= {module: f"# The tests import this file as {module}.\n" for module in others}
    packages = {module.rpartition(".")[0] for module in modules}
    return {
        module.replace(".", "/") + "/__init__" * (module in packages) + ".py": text
        for module, text in texts.items()
    }


def _known(problem: Problem, starters: Iterable[str]) -> str:
    """Return the texts that tell what a solution needs: the starters, statement and reference."""
    tested = problem.interface.modules
    solving = read_lone(problem.reference, (), tested).code if problem.reference else {}
    helpers = {name for name, _ in getattr(problem.interface, "shared", ())}
    own = (decode(source) for name, source in solving.items() if name not in helpers)
    return "\n".join([*starters, problem.display.statement, *own])


def _data(problem: Problem, tests: str, known: str) -> Bundle:
    """Return the data that the visible `tests` read, and what a solution is known to need."""
    interface, found = problem.interface, Bundle()
    assert isinstance(interface, TestFiles)
    sources = SuiteCode(*interface.code).sources
    whole = "\n".join([*sources.values(), *_examples(problem.cases)])
    has_hidden, listed = any(case.hidden for case in problem.cases), dict(problem.files)
    for name, content in interface.own_data:
        path = PurePosixPath(name)
        if name in listed or not all(_mentions(tests, folder) for folder in path.parts[:-1]):
            continue
        is_named = _mentions(tests, path.name)
        may_be_built = _mentions(tests, path.suffix or path.name) or _LISTS_FILES.search(tests)
        if not is_named and (_mentions(whole, path.name) or not may_be_built):
            continue
        if is_named or _quotes(tests, path.stem) or (len(path.parts) > 1 and not has_hidden):
            found[name] = content
        elif not (problem.reference or _quotes(whole, path.stem)):
            raise Inseparable(
                f"it is not clear whether the visible tests read {name}. If they do, list it "
                "under `files` in a problem.yaml. If not, move it away or add a reference"
            )
    for name, content in interface.shared:
        # A helper that the tests import is among their sources, and any other is the starter's.
        if name not in sources if name.endswith(".py") else _mentions(known, Path(name).name):
            found[name] = content
    return found


def _mentions(text: str, name: str) -> bool:
    return bool(re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w-]|\.\w)", text))


def _quotes(text: str, stem: str) -> bool:
    return bool(re.search(rf"""["'/]{re.escape(stem)}["']""", text))


def _examples(cases: tuple[Case, ...]) -> list[str]:
    return [case.options.test[-1] for case in cases if case.options.test[0] == DOCTEST]


def _unix(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)


def _notebook_kit(problem: Problem) -> SuiteKit:
    """Release a notebook. As in nbgrader, what a cell has outside its hidden tests is visible."""
    file = next(it for it in problem.sources if it.suffix.lower() == ".ipynb")
    opened, withheld = release.without_hidden_tests(read_text(file)), set[str]()
    if file != problem.file:  # what is hidden even now, the spec has hidden
        own = problem_files(problem, with_solutions=False)
        own[file.relative_to(problem.file.parent).as_posix()] = opened.encode()
        with staged(problem.id, own) as spec:
            withheld = {case.name for case in read_spec(spec).cases if case.hidden}
    cells, tests = release.open_cells(opened, withheld), f"test_{file.name}"
    released = release.released_notebook(opened, withheld)
    files = {tests: release.notebook_of_tests(cells).encode(), file.name: released.encode()}
    text = "\n".join(f"{cell.setting.code}\n{cell.source.code}" for cell in cells)
    files |= _data(problem, text, _known(problem, [released.replace("\\n", "\n")]))
    files |= pictures(released, file.parent)
    wanted: list[object] = sorted((cell.source.code.split() for cell in cells), key=repr)
    return SuiteKit(files, [tests], file.name, wanted, [], {})
