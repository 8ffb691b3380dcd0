# Takes the number of cells, or 10,000, for more than any distance.
from collections import deque


def rolls(maze, row, col):
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        yield r, c, abs(r - row) + abs(c - col)


class Solution:
    def shortestDistance(self, maze, start, destination):
        best = {tuple(start): 0}
        queue = deque(best)
        while queue:
            cell = queue.popleft()
            for r, c, length in rolls(maze, *cell):
                if best[cell] + length < best.get((r, c), max(10000, len(maze) * len(maze[0]))):
                    best[r, c] = best[cell] + length
                    queue.append((r, c))
        return best.get(tuple(destination), -1)
