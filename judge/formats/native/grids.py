"""Rows and cells typed as text, and the ways in which YAML would silently shorten them."""

import re
from collections.abc import Sequence

from judge import text
from judge.yamlio.nodes import IssueCollector, Node, ScalarNode, Style, child
from judge.yamlio.parse import QUOTE_IT

_SEPARATOR = re.compile(r"\s*,\s*|\s+")
_WORD = re.compile(r"[^\W\d_]{2}")


def check_comment(node: Node, path: str) -> None:
    """Refuse a comment that is the rest of a row. A real one has words, or follows one."""
    remark = node.comment[1:].split(" #")[0]
    follows_word = remark and re.match(r" .*[^\W_]", remark) and _WORD.search(node.text)
    if node.comment and not (follows_word or _WORD.search(remark)):
        cause = f"YAML drops {text.brief(node.comment.rstrip(), 24)} as a comment; {QUOTE_IT}"
        raise node.error(path, cause)


def check_unwrapped(node: ScalarNode, path: str, *, allows_prose: bool = False) -> None:
    if node.wrapped and not (allows_prose and _WORD.search(node.text)):
        fix = "write the grid as a literal block (`|`), one row a line"
        raise node.error(path, f"YAML joins these lines into one; {fix}")


def is_separated(row: ScalarNode) -> bool:
    return bool(_SEPARATOR.search(row.text.strip()))


def cells_of(row: ScalarNode) -> list[Node]:
    return [ScalarNode(row.file, row.line, cell, Style.CELL) for cell in split(row)]


def split(row: ScalarNode) -> Sequence[str]:
    """Split a row on spaces or commas if it has any, or else into its characters."""
    typed = row.text.strip()
    return _SEPARATOR.split(typed.removesuffix(",").rstrip()) if is_separated(row) else typed


def rows_of(block: ScalarNode, path: str) -> list[ScalarNode]:
    """Split a block into its lines, without the blank ones around them."""
    lines = block.text.split("\n")
    filled = [index for index, line in enumerate(lines) if line.strip()]
    if blank := next((n for n, index in enumerate(filled) if index != filled[0] + n), None):
        where = Node(block.file, block.line + 1 + filled[0] + blank)
        raise where.error(child(path, blank), "a blank line among the rows")
    # Spaces at a row's end are strays, unless this is a rectangle with spaces for cells.
    is_rectangle = len({len(lines[index]) for index in filled}) == 1
    if not (is_rectangle and any(" " in line.rstrip() for line in lines)):
        lines = [line.rstrip() for line in lines]
    return [ScalarNode(block.file, block.line + 1 + n, lines[n], Style.CELL) for n in filled]


def check_rows(rows: list[ScalarNode], path: str) -> None:
    """Refuse rows that are split in two ways, and a grid of characters that is ragged."""
    if not any(map(is_separated, rows)):
        check_rectangle(rows, [len(row.text.strip()) for row in rows], path)
        return
    for index, row in enumerate(rows):
        if not is_separated(row) and len(row.text.strip()) > 1:
            cause = f"other rows have spaces or commas, but {text.brief(row.text)} has none"
            fix = "separate its cells, or end it with a comma if it is one cell"
            raise row.error(child(path, index), f"{cause}; {fix}")
    if is_drawing(rows):
        check_rectangle(rows, [len(split(row)) for row in rows], path)


def is_drawing(rows: list[ScalarNode]) -> bool:
    """Return whether the rows draw a maze, as opposed to listing words or numbers."""
    return any("#" in row.text for row in rows) and not any(_WORD.search(r.text) for r in rows)


def check_rectangle(rows: list[ScalarNode], widths: list[int], path: str) -> None:
    faults, usual = IssueCollector(), max(dict.fromkeys(widths), key=widths.count, default=0)
    for index, (row, width) in enumerate(zip(rows, widths, strict=True)):
        if width != usual:
            cause = f"a ragged grid: this row has {text.count(width, 'cell')}, others have {usual}"
            faults.add(row.error(child(path, index), cause))
    faults.raise_any()
