"""The part of an input or a printed answer that is worth showing."""

from judge.reports.figures.maze import window
from judge.reports.figures.values import Label, Passage
from judge.text import to_bytes, to_text

_WHOLE_LINES, _WHOLE_WIDTH = 24, 160  # a text within both is not cut
_MOST_LINES, _MOST_COLUMNS = 11, 60


def passage(text: str, odd_byte: int | None = None) -> Passage:
    """Its start, or else the lines and columns around the byte at which it goes wrong."""
    lines = text.removesuffix("\n").split("\n") if text else []
    row, column = _place(text, odd_byte or 0)
    is_short = len(lines) <= _WHOLE_LINES and max(map(len, lines), default=0) <= _WHOLE_WIDTH
    rows = range(len(lines)) if is_short else window(row, range(len(lines)), _MOST_LINES)
    labels = tuple(
        Label(
            lines[at] if is_short else _cropped(lines[at], column * (at == row)),
            odd_byte is not None and at == row,
        )
        for at in rows
    )
    return Passage(rows.start, labels, len(lines))


def _place(text: str, offset: int) -> tuple[int, int]:
    before = to_text(to_bytes(text)[:offset]) if offset else ""
    return before.count("\n"), len(before) - before.rfind("\n") - 1


def _cropped(line: str, column: int) -> str:
    kept = window(column, range(len(line)), _MOST_COLUMNS)
    return "…" * bool(kept.start) + line[kept.start : kept.stop] + "…" * (kept.stop < len(line))
