"""The kit that students get. It is written anew from a list of what they may see, not copied and
cut, so that no comment, anchor or later key can slip in."""

import re
import textwrap
from dataclasses import replace
from typing import Any, NamedTuple

import yaml

from judge.classroom.export.bundle import SPEC, Bundle, staged
from judge.errors import JudgeError, UsageError
from judge.formats.catalogue import OWN_PYTHON, read_spec
from judge.formats.native.build import build
from judge.formats.native.includes import Includes
from judge.formats.native.judging import STOCK_MOVES
from judge.formats.native.spelling import flow, word
from judge.formats.native.writer import case_yaml
from judge.languages.python.starter import starter
from judge.languages.sources import read_lone
from judge.model.annotations import parts_of
from judge.model.problem import Problem
from judge.model.spec import Case, Checker, Interface, Spec
from judge.model.types import Scalar, UnionType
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
    spec, visible = problem.spec, [case for case in problem.cases if not case.hidden]
    if spec.helpers:
        raise UsageError(
            f"{spec.id} gets no kit: its `helpers` could give away hidden tests or a solution. "
            "Move what each test needs into that test"
        )
    if not visible:
        raise UsageError(f"every case of {spec.id} is hidden, and a kit needs a visible one")
    checker = _checker_files(spec)
    name = f"{spec.id.replace('-', '_')}.py"
    name = f"my_{name}" if name in (*OWN_PYTHON, *checker) else name
    cases, large = _cases(spec, visible)
    source = _HEAD + _settings(spec, keep_moves=bool(checker)) + _groups(spec, visible) + cases
    files = {SPEC: source.encode(), **_statement(spec), name: starter(spec).encode()}
    files |= checker | large
    _prove(files, spec, visible)
    return Kit(files, len(visible), list(checker))


def _checker_files(spec: Spec) -> Bundle:
    """A move rule that only draws is not needed."""
    file = spec.own_file("checker.py")
    if not (file and spec.checker in (Checker.CUSTOM, Checker.PATHS)):
        return {}
    checker = read_lone(file)
    secret = {spec.reference_name, "inputs.py"}
    for user in filter(None, map(spec.own_file, tuple(secret))):
        secret |= read_lone(user).modules.keys() - {file.name}
    if shared := sorted(secret & checker.modules.keys()):
        raise UsageError(
            f"the kit needs {file}, which imports {' and '.join(shared)}: code of the reference or "
            "the generators. Move what the checker needs into checker.py"
        )
    return {file.name: checker.source, **checker.modules}


def _statement(spec: Spec) -> Bundle:
    if not (file := spec.own_file("statement.md")):
        return {}
    found, home = {file.name: file.read_bytes()}, file.parent.resolve()
    for link in _IMAGE.findall(decode(found[file.name])[0]):
        if (image := (home / link).resolve()).is_relative_to(home) and image.is_file():
            found[image.relative_to(home).as_posix()] = image.read_bytes()
    return found


def _settings(spec: Spec, *, keep_moves: bool) -> str:
    root = parse(decode(spec.file.read_bytes())[0], str(spec.file), IssueCollector())
    assert isinstance(root, MappingNode)
    kept = {key: pair for key, pair in root.named().items() if key in _PUBLIC_KEYS.split()}
    if spec.board and spec.board.moves not in STOCK_MOVES and not keep_moves:
        key, board = kept["board"]
        assert isinstance(board, MappingNode)
        others = [pair for name, pair in board.named().items() if name != "moves"]
        kept["board"] = key, replace(board, pairs=others)
    if "title" not in kept:  # else it would change with the name of the kit's folder
        kept = {
            "title": (ScalarNode("", 0, "title"), ScalarNode("", 0, spec.title, Style.QUOTED))
        } | kept
    tree = _as_typed(replace(root, pairs=list(kept.values())), Includes(spec.file))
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


def _groups(spec: Spec, cases: list[Case]) -> str:
    """Groups lose their points, which count hidden cases too."""
    used = {case.group for case in cases} - {""}
    groups = ", ".join(
        f"{word(group.name)}: {{{'scoring: all' * group.all_or_nothing}}}"
        for group in spec.groups
        if group.name in used
    )
    return f"groups: {{{groups}}}\n" if groups else ""


def _cases(spec: Spec, cases: list[Case]) -> tuple[str, Bundle]:
    """The key `cases`, and the files that keep large values and tests out of it."""
    types = [
        part for type_ in (*spec.parameters.values(), spec.returns) for part in parts_of(type_)
    ]
    # Tags are bulky, and only needed where the type does not tell a tuple from a list.
    tagged = any(part is Scalar.ANY or isinstance(part, UnionType) for part in types)
    items, files = [], {}
    for number, case in enumerate(cases, 1):
        is_small = len(case.packed_input) + len(case.packed_output or b"") <= _LARGE_CASE_BYTES
        if (
            is_small
            and spec.interface is not Interface.ASSERTIONS
            and not _holds_raw_bytes(spec, case)
        ):
            items.append(case_yaml(spec, case))
            continue
        fields = {"name": word(case.name), "group": case.group and word(case.group)}
        fields["example"] = "true" if case.example else ""
        for key, (ending, content) in _as_files(spec, case, tagged=tagged).items():
            files[name := f"cases/{number}{ending}"] = content
            fields[key] = f"!file {name}"
        items.append("- " + "\n  ".join(f"{key}: {text}" for key, text in fields.items() if text))
    return "\ncases:\n" + textwrap.indent("\n".join(items), "  ") + "\n", files


def _holds_raw_bytes(spec: Spec, case: Case) -> bool:
    """YAML has no way to write what is not UTF-8."""
    is_text = spec.interface is Interface.STREAMS
    return is_text and bool(re.search("[\ud800-\udfff]", case.arguments[0] + case.expected))


def _as_files(spec: Spec, case: Case, *, tagged: bool) -> dict[str, tuple[str, bytes]]:
    """For each key, the end of its file's name, and the content."""
    if spec.interface is Interface.ASSERTIONS:
        return {"test": (".py", to_bytes(case.arguments[0]))}
    if spec.interface is Interface.STREAMS:
        given, answer = to_bytes(case.arguments[0]), to_bytes(case.expected)
        return {"input": (".in", given), "output": (".ans", answer)}
    arguments = dict(zip(spec.parameters, case.arguments, strict=True))
    return {
        key: (f"-{key}.yaml", f"{flow(value, tagged=tagged)}\n".encode())
        for key, value in {"input": arguments, "output": case.expected}.items()
    }


def _prove(files: Bundle, spec: Spec, visible: list[Case]) -> None:
    """Students must find in it the same task, with the same cases."""
    with staged(spec.id, files) as folder:
        try:
            kit = build(read_spec(folder / SPEC))
        except JudgeError as error:
            raise UsageError(f"the kit of {spec.id} would not work on its own:\n{error}") from None
    terms = ("functions", "parameters", "returns", "limits", "checker", "tolerance", "bounds")
    same_terms = all(getattr(kit.spec, term) == getattr(spec, term) for term in (*terms, "flags"))
    same_cases = len(kit.cases) == len(visible) and all(map(_are_alike, kit.cases, visible))
    if not (same_terms and same_cases):
        raise UsageError(f"the kit of {spec.id} would not read back as the same task")


def _are_alike(one: Case, other: Case) -> bool:
    ours, theirs = ((case.name, case.arguments, case.expected) for case in (one, other))
    return ours == theirs or flow(ours) == flow(theirs)  # NaN equals nothing
