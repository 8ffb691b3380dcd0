# Lets a cell join the queue four times only, once for each direction.
from collections import Counter, deque


def rolls(maze, row, col):
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        yield r, c, abs(r - row) + abs(c - col)


class Solution:
    def shortestDistance(self, maze, start, destination):
        best = {tuple(start): 0}
        queue, joined = deque(best), Counter()
        while queue:
            cell = queue.popleft()
            for r, c, length in rolls(maze, *cell):
                if best[cell] + length < best.get((r, c), float("inf")):
                    best[r, c] = best[cell] + length
                    joined[r, c] += 1
                    if joined[r, c] <= 4:
                        queue.append((r, c))
        return best.get(tuple(destination), -1)
