"""Repairs for Python's tuples and annotations and LeetCode's examples, which YAML misreads."""

import re

from judge.yamlio.nodes import Node, ScalarNode, Style, flow_text, is_empty

TUPLE_TAG = "tag:yaml.org,2002:python/tuple"
UNQUOTED_TAG = "!unquoted"  # on text that the judge put in quotes, and its author did not
QUOTED = r"""(?<![^\s,:=(\[{])(?:"(?:[^"\\]|\\.)*"|'[^']*')"""

_PARENTHESIS = re.compile(rf"{QUOTED}|[()]")
_CUT_STRING = re.compile(r"""\([(\s]*(?:'[^']*|"[^"]*)""")
_ANNOTATION = re.compile(r"(?<=: )[\w |]*\w\[[\w\[\], .|]*\](?: *\| *\w+)*")
_UP_TO_COMMENT = r"""(?>"(?:[^"\\\n]|\\.)*"|[^\s#]|(?<=\S)#|[^\S\n]+(?=[^\s#]))*+"""
ASSIGNMENTS = re.compile(rf"(\w+ *={_UP_TO_COMMENT})")
# An input or an explanation from LeetCode, with the lines below it that go on with its value.
_EXAMPLE = re.compile(
    r"^(?P<key> *(?:- +)?(?:[Ii]nput|Explanation):)(?P<gap>\s+)(?P<text>"
    r"""(?:(?<=Explanation: )(?!!)|(?:Input:?\s+)?(?=\w+ *=|\["\w+".*\] *\n *\[\[))"""
    rf"""{_UP_TO_COMMENT}(?: *\n *(?=[][,\d]|\w+ *=|"[^"\n]*"(?! *:)){_UP_TO_COMMENT})*)""",
    re.MULTILINE,
)
_OUTPUT_BELOW = re.compile(r"^( *[Oo]utput:) *\n *\[", re.MULTILINE)
_SECOND_LABEL = re.compile(r"^( *(?:- +)?output: +)Output: ")


def with_brackets(text: str) -> str:
    """Rewrite each tuple, such as `(1, 'a')`, as a YAML sequence with the tuple tag."""
    if "(" not in text:
        return text
    pieces, opened = list(text), []
    for match in _PARENTHESIS.finditer(text):
        if match[0] == "(":
            opened.append(match.start())
        elif match[0] == ")" and opened:
            start = opened.pop()
            if text[max(0, start - 80) : start].rstrip()[-1:] in ",:-([{":
                pieces[start], pieces[match.start()] = "!!python/tuple [", "]"
    return "".join(pieces)


def repair_line(lines: list[str], at: int) -> str:
    """Return the source with the line at index `at` made legal if it can be. No line moves."""
    source, start = "\n".join(lines), sum(map(len, lines[:at])) + at
    end = start + len(lines[at])
    for found in _EXAMPLE.finditer(source):
        if found.start() <= end and start < found.end():
            quoted = found["text"].replace("'", "''")
            example = f"{found['key']} {UNQUOTED_TAG} '{quoted}'" + "\n" * found["gap"].count("\n")
            return source[: found.start()] + example + source[found.end() :]
    above = source.rfind("\n", 0, max(start - 1, 0)) + 1
    if below := _OUTPUT_BELOW.match(source, above):  # only its first bracket must be indented
        return f"{source[:above]}{below[1]} [\n{source[below.end() :]}"
    line = _SECOND_LABEL.sub(r"\1", lines[at])
    return source[:start] + _ANNOTATION.sub(r'"\g<0>"', with_brackets(line)) + source[end:]


def is_open_tuple(node: Node) -> bool:
    """Return whether a node is a start such as `(0`, which a comma cut from its `1)`."""
    return node.text.startswith("(") and node.style is Style.PLAIN and _unclosed(node.text) > 0


def _unclosed(text: str) -> int:
    found = _PARENTHESIS.findall(text)
    return found.count("(") - found.count(")")


def join_tuple(nodes: list[Node], start: int) -> tuple[Node, int]:
    """Return the tuple that opens at `nodes[start]` as one scalar, and the index after it."""
    pieces: list[str] = []
    depth, end = 0, start
    while end < len(nodes) and (depth > 0 or not pieces):
        pieces.append(flow_text(nodes[end]))
        if _CUT_STRING.fullmatch(pieces[-1]):  # the spaces around its comma are lost
            cause = f"YAML cuts the text in {pieces[-1]} at its comma; write the tuple in [ ]"
            raise nodes[end].error("", cause)
        depth += _unclosed(pieces[-1])
        end += 1
    return ScalarNode(nodes[start].file, nodes[start].line, ", ".join(pieces)), end


def join_tuple_pairs(pairs: list[tuple[Node, Node]]) -> list[tuple[Node, Node]]:
    """Repair `{start: (0, 1)}`, in which YAML sees the value `(0` and a bare key `1)`."""
    whole = pairs[:1]
    for key, value in pairs[1:]:
        last_key, last_value = whole[-1]
        if is_empty(value) and is_open_tuple(last_value):
            whole[-1] = last_key, join_tuple([last_value, key], 0)[0]
        elif is_empty(last_value) and is_open_tuple(last_key):
            whole[-1] = join_tuple([last_key, key], 0)[0], value
        else:
            whole.append((key, value))
    return whole
