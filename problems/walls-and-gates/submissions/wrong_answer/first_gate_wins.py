# Searches from one gate after another, and never improves a room.
from collections import deque

EMPTY = 2147483647


class Solution:
    def wallsAndGates(self, rooms):
        rows, cols = len(rooms), len(rooms[0])
        gates = [(r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0]
        for gate in gates:
            queue = deque([gate])
            while queue:
                r, c = queue.popleft()
                for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                    if 0 <= y < rows and 0 <= x < cols and rooms[y][x] == EMPTY:
                        rooms[y][x] = rooms[r][c] + 1
                        queue.append((y, x))
