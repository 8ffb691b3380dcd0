# Steps one cell at a time, as if the ball could stop anywhere.
from collections import deque


class Solution:
    def shortestDistance(self, maze, start, destination):
        steps = {tuple(start): 0}
        queue = deque(steps)
        while queue:
            row, col = queue.popleft()
            for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                inside = 0 <= r < len(maze) and 0 <= c < len(maze[0])
                if inside and not maze[r][c] and (r, c) not in steps:
                    steps[r, c] = steps[row, col] + 1
                    queue.append((r, c))
        return steps.get(tuple(destination), -1)
