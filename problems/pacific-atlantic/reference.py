"""Climbs inland from each ocean's coast."""

Cell = tuple[int, int]


def draining(heights: list[list[int]], coast_row: int, coast_col: int) -> set[Cell]:
    """The cells from which water can reach the given row or column."""
    rows, cols = len(heights), len(heights[0])
    stack = [(coast_row, c) for c in range(cols)] + [(r, coast_col) for r in range(rows)]
    reached = set(stack)
    while stack:
        row, col = stack.pop()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            is_new = 0 <= r < rows and 0 <= c < cols and (r, c) not in reached
            if is_new and heights[r][c] >= heights[row][col]:
                reached.add((r, c))
                stack.append((r, c))
    return reached


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        pacific = draining(heights, 0, 0)
        atlantic = draining(heights, len(heights) - 1, len(heights[0]) - 1)
        return [[r, c] for r, c in sorted(pacific & atlantic)]
