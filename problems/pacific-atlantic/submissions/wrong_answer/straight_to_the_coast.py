# Lets water flow only up and left to the Pacific, and down and right to the Atlantic.
class Solution:
    def pacificAtlantic(self, heights):
        rows, cols = len(heights), len(heights[0])
        pacific, atlantic = set(), set()

        def climb(r, c, below, seen):
            if not (0 <= r < rows and 0 <= c < cols) or (r, c) in seen or heights[r][c] < below:
                return
            seen.add((r, c))
            for dr, dc in ((1, 0), (0, 1)) if seen is pacific else ((-1, 0), (0, -1)):
                climb(r + dr, c + dc, heights[r][c], seen)

        for r in range(rows):
            climb(r, 0, 0, pacific)
            climb(r, cols - 1, 0, atlantic)
        for c in range(cols):
            climb(0, c, 0, pacific)
            climb(rows - 1, c, 0, atlantic)
        return list(pacific & atlantic)
