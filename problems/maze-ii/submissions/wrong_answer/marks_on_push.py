# Closes a cell when it is pushed, so a shorter way found later is ignored.
from heapq import heappop, heappush


def rolls(maze, row, col):
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        yield r, c, abs(r - row) + abs(c - col)


class Solution:
    def shortestDistance(self, maze, start, destination):
        seen = {tuple(start)}
        heap = [(0, *start)]
        while heap:
            distance, row, col = heappop(heap)
            if [row, col] == destination:
                return distance
            for r, c, length in rolls(maze, row, col):
                if (r, c) not in seen:
                    seen.add((r, c))
                    heappush(heap, (distance + length, r, c))
        return -1
