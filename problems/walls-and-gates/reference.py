"""Breadth-first search from all the gates at once."""

from collections import deque

GATE, EMPTY = 0, 2**31 - 1


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        queue = deque((r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == GATE)
        while queue:
            row, col = queue.popleft()
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                if 0 <= r < rows and 0 <= c < cols and rooms[r][c] == EMPTY:
                    rooms[r][c] = rooms[row][col] + 1
                    queue.append((r, c))
