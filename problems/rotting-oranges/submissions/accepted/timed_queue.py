# Breadth-first search in which each orange carries its minute.
from collections import deque


class Solution:
    def orangesRotting(self, grid):
        rows, cols = len(grid), len(grid[0])
        queue = deque((r, c, 0) for r in range(rows) for c in range(cols) if grid[r][c] == 2)
        minute = 0
        while queue:
            r, c, minute = queue.popleft()
            for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= y < rows and 0 <= x < cols and grid[y][x] == 1:
                    grid[y][x] = 2
                    queue.append((y, x, minute + 1))
        return -1 if any(1 in row for row in grid) else minute
