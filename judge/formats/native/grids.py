"""Rows and cells typed as text, and the ways in which YAML would silently shorten them."""

import re

from judge import text
from judge.yamlio.builder import QUOTE_IT
from judge.yamlio.nodes import IssueCollector, Node, ScalarNode, SequenceNode, Style, child

AS_BLOCK = "write the grid as a literal block (`|`), one row a line"

_WORD = re.compile(r"[^\W\d_]{2}")
_SEPARATOR = re.compile(r"\s*,\s*|\s+")


def check_comment(node: ScalarNode | SequenceNode, path: str) -> None:
    """Refuses a "comment" that is the rest of a row. A real one has words, or follows one."""
    if not node.comment:
        return
    remark = node.comment[1:].split(" #")[0]
    after_word = isinstance(node, ScalarNode) and _WORD.search(node.text)
    if not _WORD.search(remark) and not (after_word and re.match(r" .*[^\W_]", remark)):
        cause = f"YAML drops {text.brief(node.comment.rstrip(), 24)} as a comment; {QUOTE_IT}"
        raise node.error(path, cause)


def check_unwrapped(node: ScalarNode, path: str, *, prose: bool = False) -> None:
    """Refuses lines that YAML has joined, unless they are prose and prose will do."""
    if node.wrapped and not (prose and _WORD.search(node.text)):
        raise node.error(path, f"YAML joins these lines into one; {AS_BLOCK}")


def is_separated(row: ScalarNode) -> bool:
    return bool(_SEPARATOR.search(row.text.strip()))


def cells_of(row: ScalarNode) -> list[Node]:
    """Split on spaces or commas if there are any; otherwise each character is a cell."""
    typed = row.text.strip()
    cells = _SEPARATOR.split(typed.removesuffix(",").rstrip()) if is_separated(row) else typed
    return [ScalarNode(row.file, row.line, cell, Style.CELL) for cell in cells]


def rows_of(block: ScalarNode, path: str) -> list[ScalarNode]:
    lines = list(enumerate(block.text.split("\n"), block.line + 1))
    filled = [index for index, (_, line) in enumerate(lines) if line.strip()]
    lines = lines[filled[0] : filled[-1] + 1] if filled else []
    # Spaces at a row's end are strays, unless this is a rectangle with spaces for cells.
    spaced = len({len(line) for _, line in lines}) == 1 and any(
        " " in line.rstrip() for _, line in lines
    )
    rows = [
        ScalarNode(block.file, n, line if spaced else line.rstrip(), Style.CELL)
        for n, line in lines
    ]
    for index, row in enumerate(rows):
        if not row.text:
            raise row.error(child(path, index), "a blank line among the rows")
    return rows


def check_rows(rows: list[ScalarNode], path: str) -> None:
    """Refuses rows that are split in two ways, and a grid of characters that is ragged."""
    if not any(map(is_separated, rows)):
        check_rectangle(rows, [len(row.text.strip()) for row in rows], path)
        return
    for index, row in enumerate(rows):
        if not is_separated(row) and len(row.text.strip()) > 1:
            cause = (
                f"other rows have spaces or commas, but {text.brief(row.text)} has none; "
                "separate its cells, or end it with a comma if it is one cell"
            )
            raise row.error(child(path, index), cause)
    if is_drawing(rows):
        check_rectangle(rows, [len(cells_of(row)) for row in rows], path)


def is_drawing(rows: list[ScalarNode]) -> bool:
    """Whether the rows draw a maze, as opposed to listing words or numbers."""
    return any("#" in row.text for row in rows) and not any(_WORD.search(r.text) for r in rows)


def check_rectangle(rows: list[ScalarNode], widths: list[int], path: str) -> None:
    faults = IssueCollector()
    usual = max(dict.fromkeys(widths), key=widths.count, default=0)
    for index, (row, width) in enumerate(zip(rows, widths, strict=True)):
        if width != usual:
            cause = f"a ragged grid: this row has {text.count(width, 'cell')}, others have {usual}"
            faults.add(row.error(child(path, index), cause))
    faults.raise_any()
