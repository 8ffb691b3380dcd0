"""The kit that students get. It is written anew from a list of what they may see, not copied and
cut, so that no comment, anchor or later key can slip in."""

import re
import textwrap
from dataclasses import replace
from typing import Any, NamedTuple

import yaml

from judge.classroom.export.bundle import SPEC, Bundle, staged
from judge.errors import JudgeError, UsageError
from judge.formats.base import OWN_PYTHON
from judge.formats.native.build import build
from judge.formats.native.includes import Includes
from judge.formats.native.judging import STOCK_MOVES
from judge.formats.native.reader import read_spec
from judge.formats.native.spelling import flow, word
from judge.formats.native.writer import case_yaml
from judge.languages.registry import DEFAULT_LANGUAGE
from judge.languages.sources import read_lone
from judge.model.cases import Case
from judge.model.checking import Custom, Paths
from judge.model.interfaces import TestSuite
from judge.model.problem import Problem
from judge.model.types import Scalar, UnionType, parts_of
from judge.text import decode, to_bytes
from judge.yamlio.nodes import IssueCollector, MappingNode, Node, ScalarNode, SequenceNode, Style
from judge.yamlio.parse import parse
from judge.yamlio.python_syntax import TUPLE_TAG

_PUBLIC_KEYS = """
    format title origin difficulty tags prerequisites questions function parameters returns
    in_place class methods bounds limits checker tolerance unordered_depth board draw lenient
    implicit_imports python2 interface flags
"""
_HEAD = "# The visible cases only: a score on them is not your mark.\n"
_IMAGE = re.compile(r"!\[[^\]]*\]\(([^)\s]+\.(?:png|jpe?g|gif|svg|webp))", re.IGNORECASE)
_QUOTES = {Style.QUOTED: '"', Style.LITERAL: "|", Style.FOLDED: ">"}
_UNTAGGED = yaml.BaseDumper
_LARGE_CASE_BYTES = 8000  # packed; about a grid of 40 by 40


class Kit(NamedTuple):
    files: Bundle
    cases: int
    checker: list[str]  # the files of the problem's own code that had to go in


def student_kit(problem: Problem) -> Kit:
    visible = [case for case in problem.cases if not case.hidden]
    if isinstance(problem.interface, TestSuite) and problem.interface.helpers:
        raise UsageError(
            f"{problem.id} gets no kit: its `helpers` could give away hidden tests or a solution. "
            "Move what each test needs into that test"
        )
    if not visible:
        raise UsageError(f"every case of {problem.id} is hidden, and a kit needs a visible one")
    checker = _checker_files(problem)
    name = f"{problem.id.replace('-', '_')}.py"
    name = f"my_{name}" if name in (*OWN_PYTHON, *checker) else name
    cases, large = _cases(problem, visible)
    source = (
        _HEAD + _settings(problem, keep_moves=bool(checker)) + _groups(problem, visible) + cases
    )
    files = {
        SPEC: source.encode(),
        **_statement(problem),
        name: DEFAULT_LANGUAGE.starter(problem).encode(),
    }
    files |= checker | large
    _prove(files, problem, visible)
    return Kit(files, len(visible), list(checker))


def _checker_files(problem: Problem) -> Bundle:
    """A move rule that only draws is not needed."""
    if not (isinstance(problem.checker, Custom | Paths) and (file := problem.checker.file)):
        return {}
    checker = read_lone(file)
    assert problem.authoring
    secret: set[str] = set()
    for user in filter(None, (problem.authoring.reference, problem.authoring.inputs)):
        secret |= read_lone(user).code.keys() - {file.name}
    if shared := sorted(secret & checker.modules.keys()):
        raise UsageError(
            f"the kit needs {file}, which imports {' and '.join(shared)}: code of the reference or "
            "the generators. Move what the checker needs into checker.py"
        )
    return {file.name: checker.source, **checker.modules}


def _statement(problem: Problem) -> Bundle:
    if not (file := problem.file.with_name("statement.md")).is_file():
        return {}
    found, home = {file.name: file.read_bytes()}, file.parent.resolve()
    for link in _IMAGE.findall(decode(found[file.name])[0]):
        if (image := (home / link).resolve()).is_relative_to(home) and image.is_file():
            found[image.relative_to(home).as_posix()] = image.read_bytes()
    return found


def _settings(problem: Problem, *, keep_moves: bool) -> str:
    root = parse(decode(problem.file.read_bytes())[0], str(problem.file), IssueCollector())
    assert isinstance(root, MappingNode)
    kept = {key: pair for key, pair in root.named().items() if key in _PUBLIC_KEYS.split()}
    if (
        problem.interface.board
        and problem.interface.board.moves not in STOCK_MOVES
        and not keep_moves
    ):
        key, board = kept["board"]
        assert isinstance(board, MappingNode)
        others = [pair for name, pair in board.named().items() if name != "moves"]
        kept["board"] = key, replace(board, pairs=others)
    if "title" not in kept:  # else it would change with the name of the kit's folder
        kept = {
            "title": (ScalarNode("", 0, "title"), ScalarNode("", 0, problem.title, Style.QUOTED))
        } | kept
    tree = _as_typed(replace(root, pairs=list(kept.values())), Includes(problem.file))
    text: str = yaml.serialize(tree, Dumper=_UNTAGGED, allow_unicode=True, width=100)
    return text.removesuffix("...\n")


def _as_typed(node: Node, includes: Includes) -> Any:
    """Quotes are kept, since they decide how a value is read."""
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


def _groups(problem: Problem, cases: list[Case]) -> str:
    """Groups lose their points, which count hidden cases too."""
    used = {case.group for case in cases} - {""}
    groups = ", ".join(
        f"{word(group.name)}: {{{'scoring: all' * group.all_or_nothing}}}"
        for group in problem.scoring.children
        if group.name in used
    )
    return f"groups: {{{groups}}}\n" if groups else ""


def _cases(problem: Problem, cases: list[Case]) -> tuple[str, Bundle]:
    """The key `cases`, and the files that keep large values and tests out of it."""
    types = [
        part
        for type_ in (*problem.interface.parameters.values(), problem.interface.answer_type)
        for part in parts_of(type_)
    ]
    # Tags are bulky, and only needed where the type does not tell a tuple from a list.
    tagged = any(part is Scalar.ANY or isinstance(part, UnionType) for part in types)
    items, files = [], {}
    for number, case in enumerate(cases, 1):
        is_small = len(case.packed_input) + len(case.packed_output or b"") <= _LARGE_CASE_BYTES
        if is_small and problem.interface.has_answers and not _holds_raw_bytes(problem, case):
            items.append(case_yaml(problem, case))
            continue
        fields = {"name": word(case.name), "group": case.group and word(case.group)}
        fields["example"] = "true" if case.example else ""
        for key, (ending, content) in _as_files(problem, case, tagged=tagged).items():
            files[name := f"cases/{number}{ending}"] = content
            fields[key] = f"!file {name}"
        items.append("- " + "\n  ".join(f"{key}: {text}" for key, text in fields.items() if text))
    return "\ncases:\n" + textwrap.indent("\n".join(items), "  ") + "\n", files


def _holds_raw_bytes(problem: Problem, case: Case) -> bool:
    """YAML has no way to write what is not UTF-8."""
    is_text = not problem.interface.is_typed
    return is_text and bool(re.search("[\ud800-\udfff]", case.arguments[0] + case.expected))


def _as_files(problem: Problem, case: Case, *, tagged: bool) -> dict[str, tuple[str, bytes]]:
    """For each key, the end of its file's name, and the content."""
    if not problem.interface.has_answers:
        return {"test": (".py", to_bytes(case.arguments[0]))}
    if not problem.interface.is_typed:
        given, answer = to_bytes(case.arguments[0]), to_bytes(case.expected)
        return {"input": (".in", given), "output": (".ans", answer)}
    arguments = dict(zip(problem.interface.parameters, case.arguments, strict=True))
    return {
        key: (f"-{key}.yaml", f"{flow(value, tagged=tagged)}\n".encode())
        for key, value in {"input": arguments, "output": case.expected}.items()
    }


def _prove(files: Bundle, problem: Problem, visible: list[Case]) -> None:
    """Students must find in it the same task, with the same cases."""
    with staged(problem.id, files) as folder:
        try:
            kit = build(read_spec(folder / SPEC))
        except JudgeError as error:
            raise UsageError(
                f"the kit of {problem.id} would not work on its own:\n{error}"
            ) from None
    same_cases = len(kit.cases) == len(visible) and all(map(_are_alike, kit.cases, visible))
    if not (_task(kit) == _task(problem) and same_cases):
        raise UsageError(f"the kit of {problem.id} would not read back as the same task")


def _task(problem: Problem) -> object:
    interface, checker = problem.interface, problem.checker
    settings = checker._asdict() | {"file": None, "digest": ""}  # the kit has another folder
    bounds = problem.authoring and problem.authoring.bounds
    types = interface.parameters, interface.answer_type
    return interface.names, types, problem.limits, type(checker), settings, bounds


def _are_alike(one: Case, other: Case) -> bool:
    ours, theirs = ((case.name, case.arguments, case.expected) for case in (one, other))
    return ours == theirs or flow(ours) == flow(theirs)  # NaN equals nothing
