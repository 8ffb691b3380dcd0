"""Arranges lines of coloured text."""

from collections.abc import Iterable
from itertools import zip_longest
from unicodedata import east_asian_width

import click

INDENT = "  "
_GAP = " " * 4


def length(line: str) -> int:
    """In a terminal's columns."""
    plain = click.unstyle(line)
    return len(plain) + sum(east_asian_width(character) in "WF" for character in plain)


def indented(lines: Iterable[str], levels: int = 1) -> list[str]:
    return [INDENT * levels + line if line else "" for line in lines]


def side_by_side(panels: list[list[str]]) -> list[str]:
    widths = [max(map(length, panel)) for panel in panels]
    return [
        _GAP.join(
            line + " " * (width - length(line)) for line, width in zip(lines, widths, strict=True)
        ).rstrip()
        for lines in zip_longest(*panels, fillvalue="")
    ]


def wrapped(parts: list[str], separator: str, width: int) -> list[str]:
    lines: list[str] = []
    for part in parts:
        if lines and length(lines[-1] + separator + part) <= width:
            lines[-1] += separator + part
        else:
            lines.append(part)
    return lines
