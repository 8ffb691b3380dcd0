"""The forms of a case's input: by name, by position, or as LeetCode prints it."""

import re
from collections.abc import Iterator

from judge import text
from judge.formats.native.expanding import items_of, parse_bracketed
from judge.formats.native.values import Parameters
from judge.model.types import CALLS, CallsType, GraphType, Scalar, Type, options_of
from judge.yamlio.nodes import MappingNode, Node, ScalarNode, SequenceNode, Style, is_empty
from judge.yamlio.parse import parse_flow
from judge.yamlio.python_syntax import QUOTED
from judge.yamlio.scalars import infer_type
from judge.yamlio.schema import Section

_LABEL = re.compile(r"\A(\s*)Input\b:?(\s+)")
_NAME = re.compile(r"\b([^\W\d]\w*)\s*=(?!=)")
_NUMBERS = r"[-0-9., \[\]]{8,}+"  # these start no string or name, and so are skipped at once
_STRING_OR_NAME = re.compile(rf"{_NUMBERS}|{QUOTED}|{_NAME.pattern}")
_STRING_OR_GAP = re.compile(rf"{QUOTED}|(?<=\])([\s,]*)(?=\[\s*\[)")
_GRAPH = "adjList"  # what LeetCode's examples call a graph, whatever its parameter's name
_NULLS = ("null", "None")
_AS_TEXT = "if all of it is the text, put it in single quotes"


def argument_nodes(case: Section, node: Node, parameters: Parameters, path: str) -> dict[str, Node]:
    """Return the node of each argument in a case's input, by its parameter's name."""
    source = _LABEL.sub(r"\1\2", node.text.replace("\xa0", " "))  # as a web page has spaces
    if _NAME.match(source.lstrip()):
        node = _pasted_assignments(node, source, parameters, path)
    elif isinstance(calls := parameters.get(CALLS), CallsType):
        node = _pasted_calls(node, source.strip(), calls, path)
    if isinstance(node, MappingNode):
        given = _by_name(Section(node, parameters, path, case.faults))
    else:
        given = _by_position(node, parameters, path)
    # In `[s = "abc"]` and `{s: s = "abc"}` the name would become part of the text.
    names = (each.style is Style.PLAIN and _NAME.match(each.text) for each in given.values())
    if given and all(name and name[1] in parameters for name in names):
        cause = f"LeetCode's `name = value` must follow `input:` directly; {_AS_TEXT}"
        raise next(iter(given.values())).error(path, cause)
    return given


def without_constructor(replies: Node, calls: int) -> Node:
    """Drop the null that LeetCode prints for the constructor, if the replies have it."""
    items = _items(replies)
    if len(items) == calls + 1 and items[0].style is Style.PLAIN and items[0].text in _NULLS:
        return SequenceNode(replies.file, replies.line, items[1:])
    return replies


def _by_name(given: Section) -> dict[str, Node]:
    for name in given.entries.keys() - given.data:
        hint = "; put a space after the colon" if ":" in name else text.suggestion(name, given.data)
        hint = "; write `name = value` without the braces" if "=" in name else hint
        given.refuse(name, f"unknown parameter{hint}")
    for name in given.data:
        given.require(name)
    return {name: value for name, (_, value) in given.entries.items()}


def _by_position(node: Node, parameters: Parameters, path: str) -> dict[str, Node]:
    if len(parameters) > 1 and node.text.startswith("("):
        node = parse_bracketed(node, path)
    items = [] if is_empty(node) else [node]
    if isinstance(node, SequenceNode):
        items = items_of(node, [type_ or Scalar.ANY for type_ in parameters.values()])
    if len(items) != len(parameters):
        form = ", ".join(f"{name}: ..." for name in parameters)
        cause = f"expected {text.count(len(parameters), 'argument')}, found {len(items)}"
        raise node.error(path, f"{cause}; write {{{form}}}")
    return dict(zip(parameters, items, strict=True))


def _pasted_assignments(node: Node, source: str, parameters: Parameters, path: str) -> Node:
    """Turn `name = value, name = value` into a mapping, unless it is one argument's text."""
    assigned = list(_assignments(node, source))
    own, type_ = next(iter(parameters.items()), ("", None))
    if len(parameters) == 1 and type_ and {Scalar.STR, Scalar.ANY} & set(options_of(type_)):
        is_own, is_literal = assigned[0][0].text == own, _is_literal(assigned[0][1], type_)
        is_example = is_own and is_literal and len(assigned) == 1
        is_doubtful = node.style is Style.PLAIN and (is_own or is_literal)
        if node.style is Style.QUOTED or not (is_example or is_doubtful or _LABEL.match(node.text)):
            return node
        if not is_example:
            raise node.error(path, f'expected LeetCode\'s {own} = "..." alone; {_AS_TEXT}')
    pairs: dict[str, tuple[Node, Node]] = {}
    for name, typed in assigned:
        if name.text == _GRAPH and _GRAPH not in parameters and isinstance(type_, GraphType):
            name = ScalarNode(name.file, name.line, own)
        if name.text in pairs:
            raise name.error(path, f"{name.text} is given twice")
        if (value := parse_flow(typed)) is None:
            raise name.error(path, f"cannot read {name.text} = {text.brief(typed.text)}")
        pairs[name.text] = name, value
    return MappingNode(node.file, node.line, list(pairs.values()))


def _assignments(node: Node, source: str) -> Iterator[tuple[ScalarNode, ScalarNode]]:
    """Yield each name, and the text of its value."""
    names = [found for found in _STRING_OR_NAME.finditer(source) if found[1]]
    ends = [*(name.start() for name in names[1:]), len(source)]
    line = node.line + (node.style is Style.LITERAL) + source.count("\n", 0, names[0].start())
    for name, end in zip(names, ends, strict=True):
        value = source[name.end() : end].rstrip().removesuffix(",")
        yield ScalarNode(node.file, line, name[1]), ScalarNode(node.file, line, value)
        line += source.count("\n", name.start(), end)


def _is_literal(typed: ScalarNode, type_: Type) -> bool:
    """Return whether LeetCode, which quotes every string, could print this for the type."""
    if (value := parse_flow(typed)) is None or value.style is Style.QUOTED:
        return value is not None
    return type_ is not Scalar.STR and infer_type(value.text) is not Scalar.STR


def _pasted_calls(node: Node, source: str, calls: CallsType, path: str) -> Node:
    """Turn `["Stack", "push"] [[], [1]]` into a list of arguments. Leave other text as it is."""
    gap = next((found for found in _STRING_OR_GAP.finditer(source) if found[1] is not None), None)
    if not (gap and source.startswith("[")):
        return node
    halves = source[: gap.start()], source[gap.end() :]
    names, arguments = (_items(parse_flow(ScalarNode(node.file, node.line, h))) for h in halves)
    rows = [row for row in arguments if isinstance(row, SequenceNode)]
    if not rows or not len(names) == len(arguments) == len(rows):
        raise node.error(path, "expected a list of names, and then a list of arguments for each")
    if (first := names[0].text) in calls.named:
        raise node.error(path, f"the names must start with the class's, not with {first}")
    for name, row in zip(names[1:], rows[1:], strict=True):
        row.items.insert(0, name)
    listed = SequenceNode(node.file, node.line, arguments[1:])
    return SequenceNode(node.file, node.line, [*rows[0].items, listed])


def _items(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, SequenceNode) else []
