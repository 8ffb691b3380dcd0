# Queues a cell again on a tie, and so follows every shortest route.
from heapq import heappop, heappush


def rolls(maze, row, col):
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        yield r, c, abs(r - row) + abs(c - col)


class Solution:
    def shortestDistance(self, maze, start, destination):
        best = {tuple(start): 0}
        queue = [(0, tuple(start))]
        while queue:
            distance, cell = heappop(queue)
            for r, c, length in rolls(maze, *cell):
                if length and distance + length <= best.get((r, c), float("inf")):
                    best[r, c] = distance + length
                    heappush(queue, (distance + length, (r, c)))
        return best.get(tuple(destination), -1)
