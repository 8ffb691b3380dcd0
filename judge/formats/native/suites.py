"""The keys of a problem whose cases come from test files: `tests`, `module` and their patterns."""

from collections.abc import Iterator
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from judge.formats.native.cases import read_scoring
from judge.formats.suite.reader import Suite, Test, read_suite
from judge.model.cases import Case, CaseOptions, pack
from judge.model.scoring import Group
from judge.text import shown, suggestion
from judge.yamlio.nodes import IssueCollector, MappingNode, ScalarNode, Style
from judge.yamlio.schema import Section

_MAX_CASES = 10_000


class SuiteCases(NamedTuple):
    suite: Suite
    cases: tuple[Case, ...]
    scoring: Group


def implied_spec(file: Path) -> Section:
    """Return the spec of a test file that has none."""
    key, name = (ScalarNode(str(file), 0, it, Style.LITERAL) for it in ("tests", file.name))
    return Section(
        MappingNode(str(file), 0, [(key, name)]), {"tests": file.name}, "", IssueCollector()
    )


def suite_files(spec: Section, folder: Path) -> list[Path]:
    """Return the files that `tests` names, or raise `SpecError`."""
    files: list[Path] = []
    for name in (it.replace("\\", "/") for it in _listed(spec, "tests")):
        if Path(name).is_absolute() or ".." in Path(name).parts:
            spec.refuse("tests", f"{name} is not in the spec's folder")
        elif (folder / name).is_file():
            files.append(folder / name)
        elif found := sorted(_matching(folder, name)):
            files += found
        else:
            spec.refuse("tests", f"there is no test file {name!r} beside the spec")
    if "tests" in spec.data and not _listed(spec, "tests"):
        spec.refuse("tests", "must not be empty")
    if len(files) > 1 and any(file.suffix.lower() == ".ipynb" for file in files):
        spec.refuse("tests", "a notebook must be the only file")
    spec.faults.raise_any()
    return list(dict.fromkeys(files))


def read_suite_cases(
    spec: Section,
    folder: Path,
    files: list[Path],
    reference: Path,
    usual: CaseOptions,
    *,
    is_trusted: bool,
) -> SuiteCases:
    modules = [it.removesuffix(".py").replace("/", ".") for it in _listed(spec, "module")]
    if odd := [it for it in modules if not all(map(str.isidentifier, it.split(".")))]:
        spec.refuse("module", f"{odd[0]!r} is not a module's name")
    spec.faults.raise_any()
    solver = reference if reference.is_file() else None
    suite = read_suite(folder, files, modules, solver, is_trusted=is_trusted)
    if len(tests := suite.tests) > _MAX_CASES:
        spec.refuse("tests", f"has {len(tests):,} tests, and at most {_MAX_CASES:,} are taken")
    hidden, groups = _picked(spec, "hidden", tests), spec.section("groups")
    group_of: dict[str, str] = {}
    for name in groups.entries:
        (group := groups.section(name)).require("tests")
        own = _picked(group, "tests", tests) - group_of.keys()  # a test goes to its first group
        group_of |= dict.fromkeys(own, name)
        hidden |= own if group.get("hidden") else set()
    hidden |= {test.name for test in tests if test.is_hidden}
    names = [_without_values(test) if test.name in hidden else test.name for test in tests]
    cases = [
        Case(
            name,
            pack((test.source,)),
            pack(None),
            group_of.get(test.name, ""),
            test.name in hidden,
            line=test.line,
            path=shown(test.file),
            options=usual._replace(test=test.request),
        )
        for name, test in zip(names, tests, strict=True)
    ]
    weights = {name: test.weight or 0.0 for name, test in zip(names, tests, strict=True)}
    scoring = read_scoring(spec, cases, weights if any(weights.values()) else None)
    worths = {
        name: group.points * weights[name] / total
        for group in scoring.children
        if group.aggregate == "sum" and (total := sum(map(weights.__getitem__, group.cases())))
        for name in group.cases()
    }
    worthy = (replace(it, options=it.options._replace(worth=worths.get(it.name))) for it in cases)
    return SuiteCases(suite, tuple(worthy), scoring)


def _without_values(test: Test) -> str:
    """Return a test's name, but number its parameter set, which pytest names by its values."""
    function, bracket, _ = test.name.partition("[")
    position = test.request[-1]
    return f"{function}[set {position + 1}]" if bracket and isinstance(position, int) else test.name


def _listed(section: Section, key: str) -> list[str]:
    value = section.get(key, [])
    return [value] if isinstance(value, str) else [it for it in value if it]


def _matching(folder: Path, name: str) -> Iterator[Path]:
    """Yield the files that match a pattern, or those that pytest would find in a folder."""
    patterns = [f"{name}/test_*.py", f"{name}/*_test.py"] if (folder / name).is_dir() else [name]
    return (file for pattern in patterns for file in folder.glob(pattern) if file.is_file())


def _picked(section: Section, key: str, tests: list[Test]) -> set[str]:
    """Return the names of the tests that a key's patterns match. Each must match some."""
    picked = set()
    for pattern in _listed(section, key):
        escaped = pattern.replace("[", "[[]")  # as in `test_sum[1-2]`
        found = {
            test.name
            for test in tests
            if any(fnmatchcase(it, escaped) for it in (test.name, *test.addresses))
        }
        if not found:
            hint = suggestion(pattern, (it.name for it in tests), otherwise="`*` matches any text")
            section.refuse(key, f"{pattern!r} matches no test{hint}")
        picked |= found
    return picked
