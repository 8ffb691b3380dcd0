"""Breadth-first search that enters a cell again only with more removals left."""

from collections import deque


class Solution:
    def shortestPath(self, grid: list[list[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        most_left = {(0, 0): k}
        queue = deque([(0, 0, k, 0)])
        while queue:
            row, col, left, moves = queue.popleft()
            if (row, col) == (rows - 1, cols - 1):
                return moves
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                inside = 0 <= r < rows and 0 <= c < cols
                if inside and left - grid[r][c] > most_left.get((r, c), -1):
                    most_left[r, c] = left - grid[r][c]
                    queue.append((r, c, most_left[r, c], moves + 1))
        return -1
