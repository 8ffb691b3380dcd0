# Breadth-first search over the resting cells.
from collections import deque


def stops(maze, row, col):
    for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        yield r, c


class Solution:
    def hasPath(self, maze, start, destination):
        seen = {tuple(start)}
        queue = deque(seen)
        while queue:
            cell = queue.popleft()
            if list(cell) == destination:
                return True
            for stop in stops(maze, *cell):
                if stop not in seen:
                    seen.add(stop)
                    queue.append(stop)
        return False
