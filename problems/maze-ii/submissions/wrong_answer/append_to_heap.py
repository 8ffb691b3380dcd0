# Appends to the heap instead of pushing, so it does not always pop the nearest cell.
from heapq import heappop


def rolls(maze, row, col):
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        yield r, c, abs(r - row) + abs(c - col)


class Solution:
    def shortestDistance(self, maze, start, destination):
        best = {tuple(start): 0}
        heap = [(0, *start)]
        while heap:
            distance, row, col = heappop(heap)
            if [row, col] == destination:
                return distance
            for r, c, length in rolls(maze, row, col):
                if distance + length < best.get((r, c), float("inf")):
                    best[r, c] = distance + length
                    heap.append((distance + length, r, c))
        return -1
