# Grows the set of cells within each distance of a gate, with no queue and no bounds checks.
class Solution:
    def wallsAndGates(self, rooms):
        cells = {(r, c): cell for r, row in enumerate(rooms) for c, cell in enumerate(row)}
        left = {at for at, cell in cells.items() if cell > 0}
        ring = {at for at, cell in cells.items() if cell == 0}
        distance = 0
        while ring:
            for r, c in ring:
                rooms[r][c] = distance
            steps = (0, 1), (1, 0), (0, -1), (-1, 0)
            ring = left & {(r + dr, c + dc) for r, c in ring for dr, dc in steps}
            left -= ring
            distance += 1
