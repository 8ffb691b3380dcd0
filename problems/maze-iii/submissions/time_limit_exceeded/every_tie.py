# Follows every route that ties, and not only the first by name: exponential.
from heapq import heappop, heappush


def rolls(maze, hole, row, col):
    for letter, dr, dc in (("u", -1, 0), ("d", 1, 0), ("l", 0, -1), ("r", 0, 1)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
            if [r, c] == hole:
                break
        if (r, c) != (row, col):
            yield letter, (r, c), abs(r - row) + abs(c - col)


class Solution:
    def findShortestWay(self, maze, ball, hole):
        best = {tuple(ball): (0, "")}
        heap = [(0, "", tuple(ball))]
        while heap:
            distance, route, cell = heappop(heap)
            if list(cell) == hole:
                return route
            for letter, stop, length in rolls(maze, hole, *cell):
                way = (distance + length, route + letter)
                if stop not in best or way[0] <= best[stop][0]:
                    best[stop] = way
                    heappush(heap, (*way, stop))
        return "impossible"
