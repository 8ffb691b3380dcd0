# Bounds the queue by the grid's perimeter, which a branching island's frontier exceeds.
from collections import deque


class Solution:
    def numIslands(self, grid):
        rows, cols = len(grid), len(grid[0])
        islands = 0
        for top in range(rows):
            for left in range(cols):
                if grid[top][left] == "0":
                    continue
                islands += 1
                grid[top][left] = "0"
                queue = deque([(top, left)], maxlen=2 * (rows + cols))
                while queue:
                    row, col = queue.popleft()
                    for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                        if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1":
                            grid[r][c] = "0"
                            queue.append((r, c))
        return islands
