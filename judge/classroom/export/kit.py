"""Writes the kit that students get.

Its spec is written anew from the keys that they may see, so no comment, anchor or later key leaks.
"""

import re
import shlex
import textwrap
from collections.abc import Collection, Sequence
from dataclasses import astuple
from typing import Any, NamedTuple

import yaml

from judge.classroom.export.bundle import SPEC, Bundle, built_alone, pictures, read
from judge.classroom.export.pruning import Inseparable
from judge.classroom.export.suites import listing, suite_kit, visible_helpers
from judge.errors import UsageError
from judge.formats.base import OWN_PYTHON
from judge.formats.catalogue import package_format
from judge.formats.native.case_options import option_fields
from judge.formats.native.includes import Includes
from judge.formats.native.judging import STOCK_MOVES
from judge.formats.native.writer import case_yaml
from judge.formats.native.yaml_values import flow, word
from judge.formats.suite.recognising import is_suite
from judge.harness.protocol import CELL
from judge.languages.choosing import languages_of, takes
from judge.languages.registry import PYTHON, Language, starter_name
from judge.languages.sources import read_lone
from judge.model.cases import Case, CaseOptions
from judge.model.interfaces import TestSuite
from judge.model.problem import Problem
from judge.model.types import Scalar, UnionType, parts_of
from judge.text import SURROGATE, count, decode, to_bytes
from judge.yamlio.nodes import IssueCollector, MappingNode, Node, ScalarNode, SequenceNode, Style
from judge.yamlio.parse import parse
from judge.yamlio.python_syntax import TUPLE_TAG

_PUBLIC_KEYS = """
    format origin difficulty tags prerequisites questions function parameters returns in_place class
    int64 methods bounds checker tolerance unordered_depth board draw lenient
    chars implicit_imports python2 interface flags rules prints ignore
    cycle node_of answer_nodes inverse
"""
_HEAD = "# The visible cases only: a score on them is not your mark.\n"
_HELPERS = "cases/helpers.py"
_QUOTES = {Style.QUOTED: '"', Style.LITERAL: "|", Style.FOLDED: ">"}
_UNTAGGED = yaml.BaseDumper
_LARGE_CASE_BYTES = 8000  # packed; about a grid of 40 by 40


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
    spec = f"{_HEAD}{_settings(problem, [], banned)}{keys}".encode()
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
    checker, given, starters = _checker_files(problem), _given(problem, visible), {}
    for language in languages:
        name = starter_name(problem, language)
        name = f"my_{name}" if name in (*OWN_PYTHON, *checker, *given) else name
        starters[name] = language.starter(problem).encode()
    files = statement(problem) | starters | checker | given
    settings, readable = _settings(problem, visible, banned), list(checker)
    if isinstance(problem.interface, TestSuite) and problem.interface.helpers:
        sources, readable, doubts = visible_helpers(problem)
        _refuse_doubts(doubts, allowed)
        if helpers := sources.get("helpers"):
            files[_HELPERS], settings = to_bytes(helpers), f"{settings}helpers: !file {_HELPERS}\n"
    items = [_case(problem, case, f"cases/{n}", files) for n, case in enumerate(visible, 1)]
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


def _checker_files(problem: Problem) -> Bundle:
    """Return the checker's code. Refuse one that shares code with the reference or generators."""
    if not ((file := problem.checker_file) and problem.authoring):
        return {}
    checker, secret = read_lone(file), (problem.authoring.reference, problem.authoring.inputs)
    names = {name for each in secret if each for name in read_lone(each).code} - {file.name}
    if shared := sorted(names & checker.modules.keys()):
        raise UsageError(
            f"the kit needs {file}, which imports {' and '.join(shared)}: code of the reference or "
            "the generators. Move what the checker needs into checker.py"
        )
    return {file.name: checker.source, **checker.modules}


def statement(problem: Problem) -> Bundle:
    if its := package_format(problem):
        return read(its.statement(problem), problem.file.parent)
    if not (file := problem.file.with_name("statement.md")).is_file():
        return {}
    return {file.name: (text := file.read_bytes())} | pictures(decode(text), file.parent)


def _settings(problem: Problem, cases: list[Case], banned: Collection[str]) -> str:
    """Write every key but `cases`. Groups lose their points, which count hidden cases too."""
    saved = "{}" if is_suite(problem.file) else decode(problem.file.read_bytes())
    root = parse(saved, str(problem.file), IssueCollector())
    kept = {key: pair for key, pair in root.named().items() if key in _PUBLIC_KEYS.split()}
    board = problem.interface.board
    if board and board.moves not in STOCK_MOVES and not problem.checker_file:
        key, node = kept["board"]  # its rule only draws, and stays behind with checker.py
        others = [pair for name, pair in node.named().items() if name != "moves"]
        kept["board"] = key, MappingNode(node.file, node.line, others)
    tree = _as_typed(MappingNode(root.file, 0, list(kept.values())), Includes(problem.file))
    # With any rule, a program in another language would be a judge error. A ban lets it be.
    if banned and (problem.rules.code or languages_of(problem) == [PYTHON]):
        ban = parse(f"rules: [{{forbid: {flow(list(banned))}}}]", "", IssueCollector())
        [(key, added)] = _as_typed(ban, Includes(problem.file)).value
        if rules := [node for own, node in tree.value if own.value == key.value]:
            rules[0].value += added.value
        else:
            tree.value.append((key, added))
    keys: str = yaml.serialize(tree, Dumper=_UNTAGGED, allow_unicode=True, width=100)
    text = f"title: {flow(problem.title)}\n" + keys.removesuffix("...\n") * bool(tree.value)
    time, memory, output = astuple(
        problem.limits
    )  # the first may have been given in place of its own
    text += f"limits: {{time: {time}s, memory: {_size(memory)}, output: {_size(output)}}}\n"
    if problem.rules.languages:  # which an assignment may have narrowed
        text += f"languages: {flow(list(problem.rules.languages))}\n"
    if any(rule.cost for rule in problem.rules.code):  # a cost is in the problem's own points
        text += f"points: {problem.max_score}\n"
    usual = option_fields(problem.options, CaseOptions(), problem.file.parent)
    text += "".join(f"{field}\n" for field in usual)
    used = {case.group for case in cases} - {""}
    groups = ", ".join(
        f"{word(group.name)}: {{{'scoring: all' * group.all_or_nothing}}}"
        for group in problem.scoring.children
        if group.name in used
    )
    return f"{text}groups: {{{groups}}}\n" if groups else text


def _size(amount: int) -> str:
    return f"{amount}B" if amount % (1 << 20) else f"{amount >> 20}MB"


def _as_typed(node: Node, includes: Includes) -> Any:
    """Convert a node for PyYAML. Quotes are kept, since they decide how a value is read."""
    match includes.resolve(node, ""):
        case MappingNode(pairs=pairs):
            typed = [(_as_typed(key, includes), _as_typed(item, includes)) for key, item in pairs]
            return yaml.MappingNode(_UNTAGGED.DEFAULT_MAPPING_TAG, typed, flow_style=False)
        case SequenceNode(items=items, flow=inline, is_tuple=is_tuple):
            tag = TUPLE_TAG if is_tuple else _UNTAGGED.DEFAULT_SEQUENCE_TAG
            return yaml.SequenceNode(
                tag, [_as_typed(i, includes) for i in items], flow_style=inline
            )
        case ScalarNode(text=text, style=style):
            return yaml.ScalarNode(_UNTAGGED.DEFAULT_SCALAR_TAG, text, style=_QUOTES.get(style))


def _case(problem: Problem, case: Case, stem: str, files: Bundle) -> str:
    """Write an item of `cases`. A test or a large value is added to `files`, named from `stem`."""
    interface, arguments = problem.interface, case.arguments
    is_small = len(case.packed_input) + len(case.packed_output or b"") <= _LARGE_CASE_BYTES
    if not interface.has_answers:
        texts = {"test": (".py", arguments[0])}
    elif (
        case.options.dialogue
        or interface.is_printed
        or (
            is_small
            and (interface.is_typed or not re.search(SURROGATE, arguments[0] + case.expected))
        )
    ):
        return case_yaml(problem, case)
    elif not interface.is_typed:
        texts = {"input": (".in", arguments[0]), "output": (".ans", case.expected)}
    else:
        # Tags are bulky, and only needed where the type does not tell a tuple from a list.
        types = (*interface.parameters.values(), interface.answer_type)
        parts = (part for type_ in types for part in parts_of(type_))
        tagged = any(part is Scalar.ANY or isinstance(part, UnionType) for part in parts)
        given = dict(zip(interface.parameters, arguments, strict=True))
        values = {"input": given, "output": case.expected}
        texts = {key: (f"-{key}.yaml", f"{flow(v, tagged=tagged)}\n") for key, v in values.items()}
    files |= {stem + ending: to_bytes(text) for ending, text in texts.values()}
    fields = [f"{key}: {word(text)}" for key in ("name", "group") if (text := getattr(case, key))]
    fields += ["example: true"] * case.example
    fields += option_fields(case.options, problem.options, problem.file.parent)
    fields += [f"{key}: !file {stem}{ending}" for key, (ending, _) in texts.items()]
    return "- " + "\n  ".join(fields)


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
