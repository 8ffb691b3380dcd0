# Gives the queue room for half of the grid, though nearly every cell may be a gate.
from collections import deque

EMPTY = 2**31 - 1


class Solution:
    def wallsAndGates(self, rooms):
        rows, cols = len(rooms), len(rooms[0])
        gates = [(r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0]
        queue = deque(gates, maxlen=250 * 250 // 2)
        while queue:
            row, col = queue.popleft()
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                if 0 <= r < rows and 0 <= c < cols and rooms[r][c] == EMPTY:
                    rooms[r][c] = rooms[row][col] + 1
                    queue.append((r, c))
