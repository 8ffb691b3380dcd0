# Takes rows + columns for the most minutes that rot can need.
class Solution:
    def orangesRotting(self, grid):
        minutes = 0
        while any(1 in row for row in grid):
            after = [list(row) for row in grid]
            for r, row in enumerate(grid):
                for c, cell in enumerate(row):
                    beside = row[max(c - 1, 0) : c + 2]
                    beside += [other[c] for other in grid[max(r - 1, 0) : r + 2]]
                    if cell == 1 and 2 in beside:
                        after[r][c] = 2
            if minutes == len(grid) + len(grid[0]):
                return -1
            grid = after
            minutes += 1
        return minutes
