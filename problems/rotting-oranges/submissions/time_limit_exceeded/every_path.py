# Follows every path that does not cross itself.
from math import inf


class Solution:
    def orangesRotting(self, grid):
        cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        rots_at = {at: inf for at, cell in cells.items() if cell == 1}
        path = set()

        def spread(r, c, minute):
            for at in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if at in rots_at and at not in path:
                    rots_at[at] = min(rots_at[at], minute)
                    path.add(at)
                    spread(*at, minute + 1)
                    path.remove(at)

        for at, cell in cells.items():
            if cell == 2:
                spread(*at, 1)
        last = max(rots_at.values(), default=0)
        return -1 if last == inf else last
