"""Breadth-first search from all the rotten oranges at once, one layer a minute."""

FRESH, ROTTEN = 1, 2


def cells_with(grid: list[list[int]], orange: int) -> set[tuple[int, int]]:
    return {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == orange}


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        fresh, layer = cells_with(grid, FRESH), cells_with(grid, ROTTEN)
        minutes = 0
        while fresh and layer:
            layer = {
                neighbour
                for r, c in layer
                for neighbour in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
                if neighbour in fresh
            }
            fresh -= layer
            minutes += 1
        return -1 if fresh else minutes
