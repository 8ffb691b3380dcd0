# Depth-first search, 90,000 calls deep on the largest island.
class Solution:
    def numIslands(self, grid):
        rows, cols = len(grid), len(grid[0])
        seen = set()

        def flood(r, c):
            if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == "0" or (r, c) in seen:
                return False
            seen.add((r, c))
            for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
                flood(r + dr, c + dc)
            return True

        return sum(flood(r, c) for r in range(rows) for c in range(cols))
