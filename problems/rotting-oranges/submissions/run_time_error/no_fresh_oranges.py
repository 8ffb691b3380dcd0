# Takes the maximum of nothing when no orange is fresh.
from math import inf


class Solution:
    def orangesRotting(self, grid):
        cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        rots_at = {at: inf for at, cell in cells.items() if cell == 1}

        def spread(r, c, minute):
            for at in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if at in rots_at and minute < rots_at[at]:
                    rots_at[at] = minute
                    spread(*at, minute + 1)

        for at, cell in cells.items():
            if cell == 2:
                spread(*at, 1)
        last = max(rots_at.values())
        return -1 if last == inf else last
