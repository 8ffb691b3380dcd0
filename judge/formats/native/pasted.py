"""Reads a case's input as LeetCode prints it: `nums = [2,7], target = 9`, or a class's lists."""

import re
from collections.abc import Collection, Iterator

from judge import text
from judge.model.types import CALLS, CallsType, Scalar, Type, UnionType
from judge.yamlio.nodes import MappingNode, Node, ScalarNode, SequenceNode, Style, flow_text
from judge.yamlio.parse import parse_flow
from judge.yamlio.python_syntax import QUOTED
from judge.yamlio.scalars import evident_type

Parameters = dict[str, Type | None]

_LABEL = re.compile(r"\s*(Input\b:?\s+)?")
_NAME = re.compile(r"\b([^\W\d]\w*)\s*=(?!=)")
_STRING_OR_NAME = re.compile(rf"{QUOTED}|{_NAME.pattern}")
_STRING_OR_GAP = re.compile(rf"{QUOTED}|(?<=\])([\s,]*)(?=\[\s*\[)")
_AS_TEXT = "if all of it is the text, put it in single quotes"


def named_arguments(node: Node, parameters: Parameters, path: str) -> MappingNode | None:
    """The arguments in `name = value, name = value`, or None if the input has another form."""
    if not isinstance(node, ScalarNode):
        return None
    source, has_label = _unlabelled(node)
    if not (first := _NAME.match(source.lstrip())):
        return None
    assigned = list(_assignments(node, source))
    if _takes_one_text(parameters):
        [(own, type_)] = parameters.items()
        is_own, is_literal = first[1] == own, _is_literal(parse_flow(assigned[0][1]), type_)
        is_example = is_own and is_literal and len(assigned) == 1
        is_doubtful = has_label or (node.style is Style.PLAIN and (is_own or is_literal))
        if node.style is Style.QUOTED or not (is_example or is_doubtful):
            return None
        if not is_example:
            raise node.error(path, f'expected LeetCode\'s {own} = "..." alone; {_AS_TEXT}')
    pairs: dict[str, tuple[Node, Node]] = {}
    for name, typed in assigned:
        if name.text in pairs:
            raise name.error(path, f"{name.text} is given twice")
        if (value := parse_flow(typed)) is None:
            raise name.error(path, f"cannot read {name.text} = {text.brief(typed.text)}")
        pairs[name.text] = name, value
    return MappingNode(node.file, node.line, list(pairs.values()))


def listed_calls(node: Node, parameters: Parameters, path: str) -> SequenceNode | None:
    """The arguments in `["Stack", "push"] [[], [1]]`, or None if the input has another form."""
    calls = parameters.get(CALLS)
    if not (isinstance(calls, CallsType) and isinstance(node, ScalarNode)):
        return None
    source = _unlabelled(node)[0].strip()
    gap = next((found for found in _STRING_OR_GAP.finditer(source) if found[1] is not None), None)
    if not (gap and source.startswith("[")):
        return None
    names, arguments = (
        parse_flow(ScalarNode(node.file, node.line, half))
        for half in (source[: gap.start()], source[gap.end() :])
    )
    rows = [row for row in _items(arguments) if isinstance(row, SequenceNode)]
    if not rows or not len(_items(names)) == len(_items(arguments)) == len(rows):
        raise node.error(path, "expected a list of names, and then a list of arguments for each")
    if (first := flow_text(_items(names)[0], quotes=False)) in calls.named:
        raise node.error(path, f"the names must start with the class's, not with {first}")
    listed: list[Node] = [
        SequenceNode(row.file, row.line, [name, *row.items])
        for name, row in zip(_items(names)[1:], rows[1:], strict=True)
    ]
    return SequenceNode(
        node.file, node.line, [*rows[0].items, SequenceNode(node.file, node.line, listed)]
    )


def without_constructor(replies: Node, calls: int) -> Node:
    """The replies to `listed_calls`, less the null that LeetCode prints for the constructor."""
    items = _items(replies)
    if len(items) == calls + 1 and flow_text(items[0]) in ("null", "None"):
        return SequenceNode(replies.file, replies.line, items[1:])
    return replies


def refuse_bracketed(arguments: Collection[Node], parameters: Parameters, path: str) -> None:
    """Refuses `[s = "abc"]` and `{s: s = "abc"}`, where the name would become part of the text."""
    names = [
        _NAME.match(node.text)
        if isinstance(node, ScalarNode) and node.style is Style.PLAIN
        else None
        for node in arguments
    ]
    if names and all(name and name[1] in parameters for name in names):
        cause = f"LeetCode's `name = value` must follow `input:` directly; {_AS_TEXT}"
        raise next(iter(arguments)).error(path, cause)


def _unlabelled(node: ScalarNode) -> tuple[str, bool]:
    """The text without a leading `Input:`, its lines kept, and whether it had one."""
    source = node.text.replace("\xa0", " ")  # as a web page gives its spaces
    label = _LABEL.match(source)
    assert label
    return "\n" * label[0].count("\n") + source[label.end() :], bool(label[1])


def _assignments(node: ScalarNode, source: str) -> Iterator[tuple[ScalarNode, ScalarNode]]:
    """Each name, and the text of its value."""
    names = [found for found in _STRING_OR_NAME.finditer(source) if found[1]]
    ends = [*(name.start() for name in names[1:]), len(source)]
    line = node.line + (node.style is Style.LITERAL) + source.count("\n", 0, names[0].start())
    for name, end in zip(names, ends, strict=True):
        value = source[name.end() : end].rstrip().removesuffix(",")
        yield ScalarNode(node.file, line, name[1]), ScalarNode(node.file, line, value)
        line += source.count("\n", name.start(), end)


def _takes_one_text(parameters: Parameters) -> bool:
    """Whether the whole input could be the argument."""
    types = list(parameters.values())
    options = types[0].options if len(types) == 1 and isinstance(types[0], UnionType) else types
    return len(types) == 1 and any(option in (Scalar.STR, Scalar.ANY) for option in options)


def _is_literal(value: Node | None, type_: Type | None) -> bool:
    """Whether LeetCode could have printed this for the type. It quotes every string."""
    if isinstance(value, ScalarNode) and value.style is Style.QUOTED:
        return True
    is_word = isinstance(value, ScalarNode) and evident_type(value.text) is Scalar.STR
    return value is not None and type_ is not Scalar.STR and not is_word


def _items(node: Node | None) -> list[Node]:
    return node.items if isinstance(node, SequenceNode) else []
