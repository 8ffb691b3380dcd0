# A union moves the cell, and leaves the rest of its set behind.
class Solution:
    def numIslands(self, grid):
        rows, cols = len(grid), len(grid[0])
        parent = list(range(rows * cols))

        def find(x):
            while parent[x] != x:
                parent[x] = parent[parent[x]]
                x = parent[x]
            return x

        islands = 0
        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == "1":
                    islands += 1
                    for y, x in (r - 1, c), (r, c - 1):
                        if y >= 0 and x >= 0 and grid[y][x] == "1":
                            a, b = find(r * cols + c), find(y * cols + x)
                            if a != b:
                                parent[r * cols + c] = b
                                islands -= 1
        return islands
