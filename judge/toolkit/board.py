"""A grid with walls, a start and a goal."""

from collections.abc import Sequence
from typing import Any

Cell = tuple[int, int]  # (row, column) from 0; also the difference between two cells


class Board:
    """A grid with a start and a goal, by default its top left and bottom right corners."""

    def __init__(
        self,
        grid: Sequence[Sequence[Any]],
        *,
        wall: object = 1,
        start: Sequence[int] | None = None,
        goal: Sequence[int] | None = None,
    ) -> None:
        self.grid = grid
        self.wall = wall
        self.height = len(grid)
        self.width = max(map(len, grid), default=0)
        self.start: Cell = (start[0], start[1]) if start else (0, 0)
        self.goal: Cell = (goal[0], goal[1]) if goal else (self.height - 1, self.width - 1)

    def __contains__(self, cell: Cell) -> bool:
        row, column = cell
        return 0 <= row < self.height and 0 <= column < len(self.grid[row])

    def __getitem__(self, cell: Cell) -> Any:
        """Return the content of a cell. Negative indices do not wrap around."""
        if cell not in self:
            raise IndexError(f"{cell} is off the grid")
        return self.grid[cell[0]][cell[1]]

    def is_open(self, cell: Cell) -> bool:
        """Return whether a cell is on the grid and is no wall."""
        return cell in self and self.grid[cell[0]][cell[1]] != self.wall


def shifted(cell: Cell, offset: Cell) -> Cell:
    return cell[0] + offset[0], cell[1] + offset[1]


def offset_between(origin: Cell, target: Cell) -> Cell:
    return target[0] - origin[0], target[1] - origin[1]


def heading(origin: Cell, target: Cell) -> Cell:
    """Return the signs of the offset between two cells: each part is -1, 0 or 1."""
    down, right = offset_between(origin, target)
    return (down > 0) - (down < 0), (right > 0) - (right < 0)
