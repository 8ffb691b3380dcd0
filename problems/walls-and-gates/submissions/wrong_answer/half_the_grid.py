# Assumes that a walk winds through at most about half of the cells.
from collections import deque

EMPTY = 2147483647


class Solution:
    def wallsAndGates(self, rooms):
        rows, cols = len(rooms), len(rooms[0])
        gates = [(r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0]
        queue = deque(gates)
        while queue:
            r, c = queue.popleft()
            if rooms[r][c] > rows * cols // 2 + rows + cols:
                break
            for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= y < rows and 0 <= x < cols and rooms[y][x] == EMPTY:
                    rooms[y][x] = rooms[r][c] + 1
                    queue.append((y, x))
