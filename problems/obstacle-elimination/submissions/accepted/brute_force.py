# Floods the grid, held as the bits of one integer, once for each budget from 0 to k.
class Solution:
    def shortestPath(self, grid, k):
        width = len(grid[0]) + 1  # a spare column keeps the flood from wrapping
        cells = {1 << r * width + c: x for r, row in enumerate(grid) for c, x in enumerate(row)}
        blocked = sum(bit for bit, obstacle in cells.items() if obstacle)
        free, goal = sum(cells) - blocked, max(cells)
        before, wet, moves = None, [1] * (k + 1), 0
        while wet != before and not wet[k] & goal:
            near = [bits | bits << 1 | bits >> 1 | bits << width | bits >> width for bits in wet]
            before = wet
            wet = [same & free | fewer & blocked for same, fewer in zip(near, [0, *near])]
            moves += 1
        return moves if wet[k] & goal else -1
