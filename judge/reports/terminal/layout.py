"""Arranges lines of coloured text."""

from collections.abc import Iterable
from itertools import zip_longest

from click import unstyle

INDENT = "  "


def length(line: str) -> int:
    """Return the number of terminal columns that a line takes."""
    if (plain := unstyle(line)).isascii():
        return len(plain)
    from rich.cells import cell_len  # most runs draw nothing, and need not wait for this

    return cell_len(plain)


def indented(lines: Iterable[str], levels: int = 1) -> list[str]:
    return [INDENT * levels + line if line else "" for line in lines]


def side_by_side(blocks: list[list[str]]) -> list[str]:
    widths = [max(map(length, block)) + 4 for block in blocks]
    rows = (zip(lines, widths, strict=True) for lines in zip_longest(*blocks, fillvalue=""))
    return ["".join(line + " " * (w - length(line)) for line, w in row).rstrip() for row in rows]


def folded(text: str, width: int) -> str:
    """Break each line that is too long at its spaces, and indent what continues it."""
    lines = []
    for line in text.split("\n"):
        margin = " " * (len(line) - len(line.lstrip(" ")))
        if length(line) <= width:
            lines.append(line)
        else:
            first, *rest = wrapped(line.lstrip(" ").split(" "), " ", width - len(margin + INDENT))
            lines += [margin + first.rstrip(" "), *(margin + INDENT + it.strip(" ") for it in rest)]
    return "\n".join(lines)


def wrapped(parts: list[str], separator: str, width: int) -> list[str]:
    """Join parts into as few lines of `width` as hold them, without breaking any."""
    lines: list[str] = []
    for part in parts:
        if lines and length(lines[-1] + separator + part) <= width:
            lines[-1] += separator + part
        else:
            lines.append(part)
    return lines
