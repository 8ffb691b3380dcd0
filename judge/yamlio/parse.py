"""From a saved file to nodes, with syntax errors put in an author's words."""

import re
from pathlib import Path

import yaml

from judge import text
from judge.errors import SpecError
from judge.yamlio.builder import LINE_BREAK, QUOTE_IT, TreeBuilder
from judge.yamlio.nodes import IssueCollector, Node, ScalarNode
from judge.yamlio.python_syntax import mended, with_brackets

MAX_FILE_BYTES = 16 << 20
_MAX_REPARSED = 4_000_000  # characters; each mended line costs one more parse

_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
# A no-break space in the layout shows that a web page replaced the spaces.
_WEB_LAYOUT = re.compile(r'^ *(-|(- )?\w+:)?\xa0|[^\s\[,:]",\xa0"', re.MULTILINE)
_HINTS = (
    (r"^```", "remove the Markdown fence around the spec"),
    (r"^ *\t|^\s*- *\t", "YAML allows no tab here: indent with spaces"),
    (r"[{,] *[Ii]nput: *\w+ *=", "write `input: name = value` on a line of its own, without { }"),
    (r"[\[,]\s*#\S", f"`#` starts a comment: {QUOTE_IT}"),
    (r"^\s*(- +|\w+: +)?[*&@%`|>!.]\S", f"if this is text, {QUOTE_IT}"),
    (r"[\[,:]\s*\(", "write tuples in square brackets"),
    (r"\w: [^{\[]*: ", "put text that holds `: ` in quotes"),
    (r"^\s*(- )?\w+:\S", "put a space after the colon"),
    (r"\t", "replace the tab with spaces"),
)


def read_text(file: Path, blamed: Node, path: str = "") -> str:
    return text.decode(read_bytes(file, blamed, path))[0]


def read_bytes(file: Path, blamed: Node, path: str) -> bytes:
    try:
        with file.open("rb") as stream:
            saved = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise blamed.error(path, f"cannot read {file.name}: {error.strerror}") from None
    if len(saved) > MAX_FILE_BYTES:
        raise blamed.error(path, f"{file.name} is larger than {text.size(MAX_FILE_BYTES)}")
    return saved


def parse(source: str, file: str, faults: IssueCollector) -> Node:
    """Mistakes that leave the rest readable go to `faults`. Any other is raised."""
    if control := _CONTROL.search(source):
        where = Node(file, source.count("\n", 0, control.start()) + 1)
        raise where.error("", f"the control character {control[0]!r} is not allowed in YAML")
    if _WEB_LAYOUT.search(source):
        source = source.replace("\xa0", " ")
    allowance = _MAX_REPARSED
    while True:
        builder = TreeBuilder(source, file)
        try:
            root = builder.build()
        except yaml.MarkedYAMLError as error:
            lines = LINE_BREAK.split(source)
            at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
            # A line that should have been a key is noticed only on the next one.
            key = error.context_mark if "simple key" in (error.context or "") else None
            better = mended(lines, key.line if key else at)
            if better == "\n".join(lines) or allowance < 0:
                raise _explained(error, file, lines, at) from None
            allowance -= len(source)
            source = better
        else:
            faults.found += builder.faults.found
            return root


def parse_flow(node: ScalarNode) -> Node | None:
    """The value that a scalar's text spells, placed where the scalar is, or None if it is none."""
    builder = TreeBuilder(with_brackets(node.text), node.file, node.line)
    try:
        root = builder.build()
        builder.faults.raise_any()
    except (yaml.YAMLError, SpecError):
        return None
    return root


def parse_bracketed(node: ScalarNode, path: str) -> Node:
    """The collection that a scalar such as `(0, 1)` spells."""
    root = parse_flow(node)
    if root is None or isinstance(root, ScalarNode):
        raise node.error(path, f"cannot read the brackets of {text.brief(node.text)}")
    return root


def _explained(error: yaml.MarkedYAMLError, file: str, lines: list[str], at: int) -> SpecError:
    start = min(error.context_mark.line, at) if error.context_mark else at
    cause = f"invalid YAML: {error.problem}"
    suspects = [lines[at]]
    # An open bracket or quote is noticed late; the mistake is where it opened.
    if start < at and re.search("flow|quoted|simple key", error.context or ""):
        cause += f" on line {at + 1}, {error.context} that starts here"
        suspects, at = lines[start : at + 1][:20], start
    for pattern, hint in _HINTS:
        if any(re.search(pattern, line[:500]) for line in suspects):
            return Node(file, at + 1).error("", f"{cause}; {hint}")
    return Node(file, at + 1).error("", cause)
