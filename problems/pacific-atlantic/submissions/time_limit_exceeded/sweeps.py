# Sweeps the grid to spread the oceans uphill, until nothing changes.
class Solution:
    def pacificAtlantic(self, heights):
        rows, cols = len(heights), len(heights[0])
        cells = [(r, c) for r in range(rows) for c in range(cols)]
        oceans = {(r, c): (0 in (r, c)) | 2 * (r == rows - 1 or c == cols - 1) for r, c in cells}
        before = None
        while oceans != before:
            before = dict(oceans)
            for r, c in cells + cells[::-1]:
                for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                    if (y, x) in oceans and heights[y][x] <= heights[r][c]:
                        oceans[r, c] |= oceans[y, x]
        return [cell for cell in cells if oceans[cell] == 3]
