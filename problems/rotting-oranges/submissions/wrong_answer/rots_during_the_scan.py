# Reads the grid that it is changing, so rot runs along a row in one minute.
class Solution:
    def orangesRotting(self, grid):
        minutes = 0
        while any(1 in row for row in grid):
            after = [list(row) for row in grid]
            for r, row in enumerate(after):
                for c, cell in enumerate(row):
                    beside = row[max(c - 1, 0) : c + 2]
                    beside += [other[c] for other in grid[max(r - 1, 0) : r + 2]]
                    if cell == 1 and 2 in beside:
                        after[r][c] = 2
            if after == grid:
                return -1
            grid = after
            minutes += 1
        return minutes
