# Follows the water from each cell, until it meets both oceans or a cell known to.
class Solution:
    def pacificAtlantic(self, heights):
        rows, cols = len(heights), len(heights[0])
        both = set()

        def drains(start):
            pacific = atlantic = False
            seen, stack = {start}, [start]
            while stack:
                r, c = stack.pop()
                pacific |= r == 0 or c == 0
                atlantic |= r == rows - 1 or c == cols - 1
                if (pacific and atlantic) or (r, c) in both:
                    return True
                for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                    is_new = 0 <= y < rows and 0 <= x < cols and (y, x) not in seen
                    if is_new and heights[y][x] <= heights[r][c]:
                        seen.add((y, x))
                        stack.append((y, x))
            return False

        for r in range(rows):
            for c in range(cols):
                if drains((r, c)):
                    both.add((r, c))
        return list(both)
