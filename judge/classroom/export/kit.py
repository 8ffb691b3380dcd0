"""Makes the kit that students get, and reads it back to check it."""

import shlex
import textwrap
from collections.abc import Collection, Sequence
from typing import NamedTuple

from judge.classroom.export.bundle import SPEC, Bundle, built_alone, pictures, read
from judge.classroom.export.kit_spec import case_item, public_settings
from judge.classroom.export.pruning import Inseparable
from judge.classroom.export.suites import listing, suite_kit, visible_helpers
from judge.errors import UsageError
from judge.formats.base import OWN_PYTHON
from judge.formats.catalogue import package_format
from judge.formats.markdown import without_comments
from judge.formats.native.yaml_values import flow
from judge.harness.protocol import CELL
from judge.languages.choosing import languages_of, takes
from judge.languages.registry import PYTHON, Language, starter_name
from judge.languages.sources import read_lone
from judge.model.cases import Case
from judge.model.interfaces import TestSuite
from judge.model.problem import Problem
from judge.text import count, decode, to_bytes

_HEAD = "# The visible cases only: a score on them is not your mark.\n"
_HELPERS = "cases/helpers.py"


class Kit(NamedTuple):
    files: Bundle
    cases: int
    starters: list[str]  # the files in which a student may work, one for each language
    readable: list[str]  # the problem's own code that had to go in, by its files or definitions


class StarterChoice(NamedTuple):
    asked: Sequence[Language] = ()
    remembered: Language | None = None

    def languages(self, problem: Problem) -> list[Language]:
        """Return the languages asked for that a problem takes, or else those that it names.

        Failing both, the remembered one only joins Python, since a class may not share it.
        """
        if asked := [it for it in self.asked if takes(problem, it)]:
            return asked
        if problem.rules.languages:
            return languages_of(problem)
        return [it for it in languages_of(problem) if it in (PYTHON, self.remembered)]


_UNCHOSEN = StarterChoice()


def has_kit(problem: Problem) -> bool:
    """Return whether any case is visible. A notebook's hidden cell may have a visible part."""
    return any(not case.hidden or case.options.test[:1] == (CELL,) for case in problem.cases)


def student_kit(
    problem: Problem,
    banned: Collection[str] = (),
    choice: StarterChoice = _UNCHOSEN,
    allowed: Collection[str] = (),
) -> Kit:
    """Return a problem's kit, once it has been read back as the same task with the same cases.

    Code and data that may give something away go in only if their names are `allowed`.
    """
    if not has_kit(problem):
        raise UsageError(
            f"every case of {problem.id} is hidden, and a kit needs a visible one. Add a sample, "
            "or hand out what `judge show` prints"
        )
    try:
        if its := package_format(problem):
            files = read(its.kit(problem, allowed), problem.file.parent)
            return _of_package(problem, files, choice.languages(problem))
        if problem.interface.modules:
            return _of_test_files(problem, banned, allowed)
        return _of_cases(problem, banned, choice.languages(problem), allowed)
    except Inseparable as cause:
        raise UsageError(f"{problem.id} gets no kit: {cause}") from None


def _of_package(problem: Problem, files: Bundle, languages: list[Language]) -> Kit:
    starters = {starter_name(problem, it): it.starter(problem).encode() for it in languages}
    kit, visible = _read_back(problem, files), {it.name for it in problem.cases if not it.hidden}
    if {case.name for case in kit.cases} != visible or kit.limits != problem.limits:
        raise UsageError(f"the kit of {problem.id} would not read back as the same task")
    return Kit(files | starters, len(visible), list(starters), [])


def _of_test_files(problem: Problem, banned: Collection[str], allowed: Collection[str]) -> Kit:
    suite = suite_kit(problem)
    keys = f"tests: {flow(suite.tests)}\nmodule: {flow(list(problem.interface.modules))}\n"
    spec = f"{_HEAD}{public_settings(problem, [], banned)}{keys}".encode()
    files = {SPEC: spec} | statement(problem) | _given(problem, problem.cases[:1]) | suite.files
    kit = _read_back(problem, files)
    ours, theirs = suite.listing, listing(list(kit.cases))
    if ours != theirs or any(case.hidden for case in kit.cases):
        raise Inseparable(
            f"its files would list {count(len(theirs), 'test')}, and not just the {len(ours)} "
            "visible. Give the hidden tests functions and classes of their own, or a file"
        )
    _refuse_doubts(suite.doubts, allowed)
    return Kit(files, len(ours), [suite.starter], suite.helpers)


def _of_cases(
    problem: Problem, banned: Collection[str], languages: list[Language], allowed: Collection[str]
) -> Kit:
    visible = [case for case in problem.cases if not case.hidden]
    checker, given, starters = _checker_files(problem, allowed), _given(problem, visible), {}
    for language in languages:
        name = starter_name(problem, language)
        name = f"my_{name}" if name in (*OWN_PYTHON, *checker, *given) else name
        starters[name] = language.starter(problem).encode()
    files = statement(problem) | starters | checker | given
    settings, readable = public_settings(problem, visible, banned), list[str]()
    if isinstance(problem.interface, TestSuite) and problem.interface.helpers:
        sources, readable, doubts = visible_helpers(problem)
        _refuse_doubts(doubts, allowed)
        if helpers := sources.get("helpers"):
            files[_HELPERS], settings = to_bytes(helpers), f"{settings}helpers: !file {_HELPERS}\n"
    items = [case_item(problem, case, f"cases/{n}", files) for n, case in enumerate(visible, 1)]
    cases = textwrap.indent("\n".join(items), "  ")
    files = {SPEC: f"{_HEAD}{settings}\ncases:\n{cases}\n".encode()} | files
    kit = _read_back(problem, files)
    has_its_cases = len(kit.cases) == len(visible) and all(map(_are_alike, kit.cases, visible))
    if not (has_its_cases and _task(kit) == _task(problem)):
        raise UsageError(f"the kit of {problem.id} would not read back as the same task")
    return Kit(files, len(visible), list(starters), readable)


def _refuse_doubts(doubts: dict[str, str], allowed: Collection[str]) -> None:
    if names := [name for name in doubts if name not in allowed]:
        raise Inseparable(
            "visible and hidden tests share code or data, and this may be for hidden ones alone:\n"
            + "".join(f"  {name}: {doubts[name]}\n" for name in names)
            + "Give the hidden tests helpers and data of their own. If students may read these, "
            + f"pass {shlex.join(word for name in names for word in ('--include', name))}"
        )


def _read_back(problem: Problem, files: Bundle) -> Problem:
    """Build a kit. Tests have lost some of their code, so the reference must still pass them."""
    failure = f"the kit of {problem.id} would not work on its own"
    if isinstance(problem.interface, TestSuite):
        failure += ", with only the code and data that its visible tests name"
    place, is_solved = f"{problem.id}/{SPEC}", not problem.interface.has_answers
    return built_alone(problem, files, failure, place, is_solved=is_solved)


def _given(problem: Problem, cases: Sequence[Case]) -> Bundle:
    given = {file for case in cases for _, file in (*problem.files, *case.options.files)}
    return {it.relative_to(problem.file.parent).as_posix(): it.read_bytes() for it in given}


def _checker_files(problem: Problem, allowed: Collection[str]) -> Bundle:
    """Return the checker's code, if it is allowed and shares none with the reference or inputs."""
    if not ((file := problem.checker_file) and problem.authoring):
        return {}
    checker, secret = read_lone(file), (problem.authoring.reference, problem.authoring.inputs)
    names = {name for each in secret if each for name in read_lone(each).code} - {file.name}
    if shared := sorted(names & checker.modules.keys()):
        raise UsageError(
            f"the kit needs {file}, which imports {' and '.join(shared)}: code of the reference or "
            "the generators. Move what the checker needs into checker.py"
        )
    files = {file.name: checker.source, **checker.modules}
    if file.name not in allowed:
        raise Inseparable(
            f"its answers are checked by {' and '.join(files)}, which may hold a solution. "
            f"If students may read that code, pass --include {file.name}"
        )
    return files


def statement(problem: Problem) -> Bundle:
    if its := package_format(problem):
        return read(its.statement(problem), problem.file.parent)
    if not (file := problem.file.with_name("statement.md")).is_file():
        return {}
    text = without_comments(decode(file.read_bytes()))
    return {file.name: to_bytes(text)} | pictures(text, file.parent)


def _task(problem: Problem) -> object:
    """Return what a kit must share with its problem, apart from the cases."""
    interface, checker = problem.interface, problem.checker
    settings = checker._asdict() | {"file": None, "digest": ""}  # the kit has another folder
    bounds = problem.authoring and problem.authoring.bounds
    types = interface.parameters, interface.answer_type, problem.rules.languages
    return (
        interface.names,
        interface.demands,
        types,
        problem.limits,
        type(checker),
        settings,
        bounds,
    )


def _are_alike(one: Case, other: Case) -> bool:
    ours, theirs = ((case.name, case.arguments, case.expected) for case in (one, other))
    return ours == theirs or flow(ours) == flow(theirs)  # NaN equals nothing
