# Makes a new grid of marks for each island.
class Solution:
    def numIslands(self, grid):
        rows, cols = len(grid), len(grid[0])
        islands = 0
        for row in range(rows):
            for col in range(cols):
                if grid[row][col] == "0":
                    continue
                islands += 1
                seen = [[False] * cols for _ in range(rows)]
                seen[row][col] = True
                island = [(row, col)]
                for r, c in island:
                    grid[r][c] = "0"
                    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                        if 0 <= y < rows and 0 <= x < cols and grid[y][x] == "1" and not seen[y][x]:
                            seen[y][x] = True
                            island.append((y, x))
        return islands
