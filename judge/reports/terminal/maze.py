"""Draws a scene as lines of text. Colour only adds to what the symbols already say."""

from dataclasses import replace
from typing import NamedTuple

import click

from judge.reports.figures.captions import crop_note
from judge.reports.figures.maze import CellMark, MazeFigure, PathOverlay, window
from judge.reports.terminal.layout import length, side_by_side, wrapped
from judge.reports.terminal.style import dim
from judge.toolkit.board import Cell

_ARROWS = {
    (-1, -1): "↖", (-1, 0): "↑", (-1, 1): "↗",
    (0, -1): "←", (0, 0): "o", (0, 1): "→",
    (1, -1): "↙", (1, 0): "↓", (1, 1): "↘",
}  # fmt: skip
_LINES = {(-1, 0): "│", (1, 0): "│", (0, -1): "─", (0, 1): "─"}
_WALL, _RUBBLE, _FLOOR, _BAD = "█", "░", "·", "✗"
_MOVES, _CROSSINGS = "→←↓↑↘↙↗↖o", "─│•"
_LEGEND = (
    ("S", "start"),
    ("G", "goal"),
    (_WALL, "wall"),
    (_RUBBLE, "removed wall"),
    (_MOVES, "move"),
    (_CROSSINGS, "crossed"),
    (_BAD, "bad step"),
)
_ROOMY, _TIGHT = 3, 2  # characters to a cell
_FEWEST_COLUMNS = 5


class _Panel(NamedTuple):
    title: str
    trail: PathOverlay | None
    colour: str


def draw(scene: MazeFigure, width: int) -> list[str]:
    """The solution's trail and the best one, side by side if they fit in `width`."""
    panels = _panels(scene)
    for cell_width in (_ROOMY, _TIGHT):
        sheet = _Sheet(scene, scene.columns, cell_width)
        lines = side_by_side([sheet.panel(panel) for panel in panels])
        if max(map(length, lines)) <= width:
            return [*lines, *sheet.footer(width)]
    room = (width - sheet.gutter) // _TIGHT - 3  # the frame, and a bad step outside it
    columns = window(scene.focus[1], scene.columns, max(room, _FEWEST_COLUMNS))
    sheet = _Sheet(scene, columns, _TIGHT)
    lines = [line.rstrip() for panel in panels for line in sheet.panel(panel)]
    return [*lines, *sheet.footer(width)]


def _panels(scene: MazeFigure) -> list[_Panel]:
    trails = (("yours", scene.yours, "yellow"), ("best", scene.best, "green"))
    panels = [
        _Panel(f"{name}: {trail.cost or 'illegal'}", trail, colour)
        for name, trail, colour in trails
        if trail
    ]
    return panels or [_Panel("", None, "reset")]


class _Sheet:
    """Draws panels at one size, and remembers their symbols for the legend."""

    def __init__(self, scene: MazeFigure, columns: range, cell_width: int) -> None:
        self.scene, self.columns, self.cell_width = scene, columns, cell_width
        self.gutter = len(str(scene.rows[-1])) + 1
        self.used: set[str] = set()

    def panel(self, panel: _Panel) -> list[str]:
        rows, columns = self.scene.rows, self.columns
        marks = {mark.cell: mark for mark in panel.trail.marks} if panel.trail else {}
        bad = panel.trail.bad if panel.trail else None
        title = click.style(panel.title, fg=panel.colour, bold=True)
        lines = [" " * self.gutter + title] if panel.title else []
        lines.append(" " * (self.gutter + 1) + dim(self._column_numbers()))
        lines.append(self._edge(rows.start - 1, "┌┐", bad))
        for row in rows:
            cells = ((row, column) for column in columns)
            inside = "".join(self._cell(c, marks.get(c), c == bad, panel.colour) for c in cells)
            left, right = (self._side((row, at), bad) for at in (columns.start - 1, columns.stop))
            lines.append(dim(f"{row} ".rjust(self.gutter)) + left + inside + right)
        return [*lines, self._edge(rows.stop, "└┘", bad)]

    def footer(self, width: int) -> list[str]:
        entries = []
        for symbols, meaning in _LEGEND:
            if shown := next((symbol for symbol in symbols if symbol in self.used), None):
                is_stop = symbols == _MOVES and self.used & set(_CROSSINGS)
                entries.append(f"{shown} {'stop and move on' if is_stop else meaning}")
        note = crop_note(replace(self.scene, columns=self.columns)).split()
        return list(map(dim, wrapped(entries, "   ", width) + wrapped(note, " ", width)))

    def _column_numbers(self) -> str:
        """Every column's number where they fit, else every few columns'."""
        digits = len(str(self.columns[-1]))
        every = 1 if digits < self.cell_width else 2 if digits < 3 else 5
        line = ""
        for place, column in enumerate(self.columns):
            if column % every == 0:
                indent = place * self.cell_width + (self.cell_width == _ROOMY and column < 10)
                line = line.ljust(indent) + str(column)
        return line

    def _edge(self, row: int, corners: str, bad: Cell | None) -> str:
        """The top or the bottom of the frame. It is dashed where the grid goes on."""
        line = "╌" if 0 <= row < self.scene.height else "─"
        before, after = self._padding(1)
        middle = "".join(
            dim(line * before) + self._or_bad((row, column), bad, line) + dim(line * after)
            for column in self.columns
        )
        left = self._or_bad((row, self.columns.start - 1), bad, corners[0])
        right = self._or_bad((row, self.columns.stop), bad, corners[1])
        return " " * self.gutter + left + middle + right

    def _side(self, cell: Cell, bad: Cell | None) -> str:
        return self._or_bad(cell, bad, "╎" if 0 <= cell[1] < self.scene.width else "│")

    def _or_bad(self, cell: Cell, bad: Cell | None, frame: str) -> str:
        return self._symbol(_BAD, "red") if cell == bad else dim(frame)

    def _cell(self, cell: Cell, mark: CellMark | None, is_bad: bool, colour: str) -> str:
        symbols = self._symbols(cell, mark, is_bad, colour)[-self.cell_width :]
        before, after = self._padding(len(symbols) or 1)
        if cell in self.scene.walls:
            fill = _RUBBLE if mark else _WALL
        else:
            fill = "─" if symbols == [("─", colour)] else " "
        if len(symbols) == 2 and symbols[0][0] in "←↖↙":
            before, after = after, before  # keeps the letter in the middle
        middle = "".join(self._symbol(*symbol) for symbol in symbols)
        middle = middle or self._fill(_FLOOR if fill == " " else fill, colour)
        return self._fill(fill * before, colour) + middle + self._fill(fill * after, colour)

    def _symbols(
        self, cell: Cell, mark: CellMark | None, is_bad: bool, colour: str
    ) -> list[tuple[str, str]]:
        ends = (("S", self.scene.start), ("G", self.scene.goal))
        letters = [(letter, "cyan") for letter, end in ends if end == cell]
        if is_bad:
            return [*letters, (_BAD, "red")]
        if mark is None:
            return letters
        if not mark.is_stop:
            return letters or [(_LINES.get(mark.heading, "•"), colour)]
        arrow = _ARROWS[mark.heading], colour
        return [arrow, *letters] if mark.heading[1] < 0 else [*letters, arrow]

    def _padding(self, symbols: int) -> tuple[int, int]:
        spare = self.cell_width - symbols
        before = min(spare, self.cell_width - _TIGHT)
        return before, spare - before

    def _symbol(self, symbol: str, colour: str) -> str:
        self.used.add(symbol)
        return click.style(symbol, fg=colour, bold=True)

    def _fill(self, text: str, colour: str) -> str:
        self.used.update(text)
        if _WALL in text or text == _FLOOR:
            return dim(text)
        return click.style(text, fg=colour) if text.strip() else text
