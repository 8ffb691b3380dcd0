# Takes the number of cells for more than any distance, but a route may cross itself.
from collections import deque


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
        queue = deque(best)
        while queue:
            cell = queue.popleft()
            distance, route = best[cell]
            for letter, stop, length in rolls(maze, hole, *cell):
                way = (distance + length, route + letter)
                if way < best.get(stop, (len(maze) * len(maze[0]), "")):
                    queue.append(stop)
                    best[stop] = way
        return best[tuple(hole)][1] if tuple(hole) in best else "impossible"
