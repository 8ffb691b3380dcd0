"""Draws a depiction as lines of text. Colour only adds to what the symbols already say."""

from collections.abc import Iterator

from click import style

from judge.reports.figures.captions import crop_note, in_order, legend
from judge.reports.figures.case_view import CaseView, Value
from judge.reports.figures.maze import window
from judge.reports.figures.values import (
    Arrows,
    Branches,
    Chain,
    Figure,
    Grid,
    Label,
    Lines,
    Passage,
)
from judge.reports.terminal.layout import length, side_by_side, wrapped
from judge.reports.terminal.maze import draw
from judge.reports.terminal.style import bold, dim, labelled, safe
from judge.toolkit.board import Cell

_ODD, _SOLID = "✗", "█"


def sketch(depiction: CaseView, width: int) -> list[str]:
    """The drawings, each with a blank line after it, and then the written values."""
    lines = [*draw(depiction.scene, width), ""] if depiction.scene else []
    drawn = [value for value in depiction.values if value.figure]
    lines += [line for row in _rows(drawn, width) for line in (*row, "")]
    figures = [value.figure for value in drawn if value.figure]
    if keys := [f"{symbol} {meaning}" for symbol, meaning in legend(figures).items()]:
        lines[-1:] = [*map(dim, wrapped(keys, "   ", width)), ""]
    texts = {v.label + " =" * v.is_argument: v.text for v in depiction.values if v.text}
    return [*lines, *labelled(texts, width)] if texts else lines[:-1]


def _rows(values: list[Value], width: int) -> list[list[str]]:
    """All side by side if they fit, else the answers are, else none."""
    panels = [list(_panel(value, width)) for value in values]
    given = sum(value.is_argument for value in values)
    if any(isinstance(value.figure, Chain) for value in values):
        return panels  # one above the other, so that nodes line up
    for groups in ([panels], [*([panel] for panel in panels[:given]), panels[given:]]):
        rows = [side_by_side(group) for group in groups if group]
        if all(length(line) <= width for row in rows for line in row):
            return rows
    return panels


def _panel(value: Value, width: int) -> Iterator[str]:
    assert value.figure
    figure = _fitted(value.figure, width)
    yield bold(value.label)
    yield from _lines(figure, width)
    yield from map(dim, wrapped(crop_note(figure).split(), " ", width))


def _fitted(figure: Figure, width: int) -> Figure:
    """Cropped further, until it is no wider than the terminal."""
    while max(map(length, _lines(figure, width)), default=0) > width:
        if isinstance(figure, Grid) and len(figure.columns) > 1:
            columns = window(figure.focus[1], figure.columns, len(figure.columns) - 1)
            figure = figure._replace(columns=columns)
        elif isinstance(figure, Branches) and (last := _last_spare(figure)):
            fewer = {way: label for way, label in figure.nodes.items() if way != last}
            figure = figure._replace(nodes=fewer)
        else:
            break
    return figure


def _last_spare(tree: Branches) -> str:
    """The way to a leaf that does not lead to the first difference, or nothing."""
    return next((way for way in reversed(tree.nodes) if not tree.focus.startswith(way)), "")


def _lines(figure: Figure, width: int) -> list[str]:
    match figure:
        case Grid():
            return _grid(figure)
        case Arrows():
            return _arrows(figure, width)
        case Chain():
            return _chain(figure, width)
        case Branches():
            return _tree(figure)
        case Lines():
            return _calls(figure)
        case Passage():
            return _passage(figure)


def _flagged(label: Label) -> str:
    return style(label.text + _ODD, fg="red", bold=True) if label.is_odd else label.text


def _grid(grid: Grid) -> list[str]:
    texts = [tile.text for cell, tile in grid.tiles.items() if cell[1] in grid.columns]
    widest = max(map(length, texts), default=0)
    inner = max(widest, len(str(grid.columns[-1])), 1 if grid.chosen else 2)
    margin = " " * bool(grid.chosen)
    lead = " " * bool(grid.chosen or widest == inner)  # keeps the first cell off the frame
    gutter = " " * (len(str(grid.rows[-1])) + 1)
    numbers = lead + "".join(f"{margin}{column:>{inner}}{margin} " for column in grid.columns)
    top, bottom = (
        ("╌" if goes_on else "─") * len(numbers)
        for goes_on in (grid.rows.start > 0, grid.rows.stop < grid.height)
    )
    left, right = (
        "╎" if goes_on else "│"
        for goes_on in (grid.columns.start > 0, grid.columns.stop < grid.width)
    )
    rows = [
        dim(f"{row} ".rjust(len(gutter)) + left)
        + lead
        + "".join(_tile(grid, (row, column), inner) for column in grid.columns)
        + dim(right)
        for row in grid.rows
    ]
    head = [dim(f"{gutter} {numbers.rstrip()}"), dim(f"{gutter}┌{top}┐")]
    return [*head, *rows, dim(f"{gutter}└{bottom}┘")]


def _tile(grid: Grid, cell: Cell, inner: int) -> str:
    """Its text, in brackets if it is chosen, and one more character: a flag or a gap."""
    text, is_odd = grid.tiles.get(cell, Label(""))
    fill = _SOLID if text == _SOLID else " "
    before, after = "[]" if cell in grid.chosen else (fill * bool(grid.chosen),) * 2
    body = before + fill * (inner - length(text)) + text + after
    if is_odd:
        return _flagged(Label(body, is_odd))
    return style(body, fg="cyan", bold=True) + " " if cell in grid.chosen else body + fill


def _arrows(arrows: Arrows, width: int) -> list[str]:
    margin = max(map(length, arrows.targets))
    lines = []
    for source, targets in arrows.targets.items():
        first, *rest = wrapped(", ".join(targets).split(" "), " ", width - margin - 3)
        lines.append(f"{' ' * (margin - length(source))}{source} {dim('→')} {first}")
        lines += [" " * (margin + 3) + line for line in rest]
    return lines


def _chain(chain: Chain, width: int) -> list[str]:
    is_whole = chain.first + len(chain.labels) == chain.total
    nodes = ["..."] * bool(chain.first) + list(map(_flagged, chain.labels))
    links = [f"{node} {dim('→')}" for node in nodes]
    return wrapped([*links, dim("None" if is_whole else "...")], " ", width)


def _tree(tree: Branches) -> list[str]:
    """A line for each level, and columns of its own for each node."""
    middles, ends, end = {}, {}, 0
    for way in in_order(tree):
        size = length(_flagged(tree.nodes[way]))
        middles[way], ends[way] = end + (size - 1) // 2, (end, end + size)
        end += size + 1
    lines = [""] * (max(map(len, tree.nodes)) + 1)
    for way, (start, stop) in ends.items():
        left = "┌".ljust(start - middles[way + "L"], "─") if way + "L" in ends else ""
        right = "┐".rjust(middles[way + "R"] - stop + 1, "─") if way + "R" in ends else ""
        gap = " " * (start - len(left) - length(lines[len(way)]))
        lines[len(way)] += gap + dim(left) + _flagged(tree.nodes[way]) + dim(right)
    return lines


def _passage(passage: Passage) -> list[str]:
    """Lines are numbered only where a number is needed, so that an example can be copied."""
    labels = [Label(safe(text).expandtabs(), is_odd) for text, is_odd in passage.labels]
    if len(labels) == passage.total and not any(label.is_odd for label in labels):
        return [label.text for label in labels]
    digits = len(str(passage.first + len(labels)))
    return [
        dim(f"{number:>{digits}}│ ")
        + _flagged(label._replace(text=label.text + " " * label.is_odd))
        for number, label in enumerate(labels, passage.first + 1)
    ]


def _calls(lines: Lines) -> list[str]:
    digits = len(str(lines.first + len(lines.labels)))
    return [
        dim(f"{number:>{digits}}  ") * lines.is_numbered + _flagged(label)
        for number, label in enumerate(lines.labels, lines.first + 1)
    ]
