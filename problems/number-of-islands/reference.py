"""Floods each island in turn."""


def sink(grid: list[list[str]], row: int, col: int) -> None:
    """Turn the island that holds this cell into water."""
    rows, cols = len(grid), len(grid[0])
    grid[row][col] = "0"
    stack = [(row, col)]
    while stack:
        row, col = stack.pop()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1":
                grid[r][c] = "0"
                stack.append((r, c))


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        islands = 0
        for r, row in enumerate(grid):
            for c, cell in enumerate(row):
                if cell == "1":
                    islands += 1
                    sink(grid, r, c)
        return islands
