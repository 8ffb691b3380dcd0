"""Writes a kit's spec anew, from the keys that students may see.

No comment, anchor or later key can then leak.
"""

import re
from collections.abc import Collection
from dataclasses import astuple
from typing import Any

import yaml

from judge.classroom.export.bundle import Bundle
from judge.formats.native.case_options import option_fields
from judge.formats.native.includes import Includes
from judge.formats.native.judging import STOCK_MOVES
from judge.formats.native.writer import case_yaml
from judge.formats.native.yaml_values import flow, word
from judge.formats.suite.recognising import is_suite
from judge.languages.choosing import languages_of
from judge.languages.registry import PYTHON
from judge.model.cases import Case, CaseOptions
from judge.model.problem import Problem
from judge.model.types import Scalar, UnionType, parts_of
from judge.text import SURROGATE, decode, to_bytes
from judge.yamlio.nodes import IssueCollector, MappingNode, Node, ScalarNode, SequenceNode, Style
from judge.yamlio.parse import parse
from judge.yamlio.python_syntax import TUPLE_TAG

_PUBLIC_KEYS = """
    format origin difficulty tags prerequisites questions function parameters returns in_place class
    int64 methods bounds checker tolerance unordered_depth board draw lenient
    chars implicit_imports python2 interface flags rules prints ignore
    cycle node_of answer_nodes inverse
"""
_QUOTES = {Style.QUOTED: '"', Style.LITERAL: "|", Style.FOLDED: ">"}
_UNTAGGED = yaml.BaseDumper
_LARGE_CASE_BYTES = 8000  # packed; about a grid of 40 by 40


def public_settings(problem: Problem, cases: list[Case], banned: Collection[str]) -> str:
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


def case_item(problem: Problem, case: Case, stem: str, files: Bundle) -> str:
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
