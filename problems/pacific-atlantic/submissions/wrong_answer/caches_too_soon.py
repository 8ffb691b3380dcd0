# Caches a cell's oceans while the rest of its plateau is still being explored.
class Solution:
    def pacificAtlantic(self, heights):
        rows, cols = len(heights), len(heights[0])
        known = {}

        def oceans(r, c):
            if (r, c) not in known:
                known[r, c] = (r == 0 or c == 0) | 2 * (r == rows - 1 or c == cols - 1)
                for y, x in (r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1):
                    if 0 <= y < rows and 0 <= x < cols and heights[y][x] <= heights[r][c]:
                        known[r, c] |= oceans(y, x)
            return known[r, c]

        return [[r, c] for r in range(rows) for c in range(cols) if oceans(r, c) == 3]
