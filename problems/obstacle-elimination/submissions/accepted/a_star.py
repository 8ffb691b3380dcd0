# A*, guided by the Manhattan distance.
from heapq import heappop, heappush


def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


class Solution:
    def shortestPath(self, grid, k):
        goal = (len(grid) - 1, len(grid[0]) - 1)
        heap = [(sum(goal), 0, 0, 0, k)]
        settled = set()
        while heap:
            _, moves, row, col, left = heappop(heap)
            if (row, col) == goal:
                return moves
            if (row, col, left) not in settled:
                settled.add((row, col, left))
                for r, c in neighbours(grid, row, col):
                    if left >= grid[r][c]:
                        estimate = moves + 1 + sum(goal) - r - c
                        heappush(heap, (estimate, moves + 1, r, c, left - grid[r][c]))
        return -1
