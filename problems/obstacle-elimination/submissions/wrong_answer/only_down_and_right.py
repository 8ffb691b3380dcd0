# Never moves up or left.
from collections import deque


def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


class Solution:
    def shortestPath(self, grid, k):
        goal = (len(grid) - 1, len(grid[0]) - 1)
        seen = {(0, 0, k)}
        queue = deque([(0, 0, k, 0)])
        while queue:
            row, col, left, moves = queue.popleft()
            if (row, col) == goal:
                return moves
            for r, c in neighbours(grid, row, col):
                state = (r, c, left - grid[r][c])
                if state[2] >= 0 and state not in seen:
                    seen.add(state)
                    queue.append((*state, moves + 1))
        return -1
