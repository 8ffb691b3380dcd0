# Also searches from the destination, as if every roll could be undone.
from collections import deque


def stops(maze, row, col):
    for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        yield r, c


def rests(maze, origin):
    seen = {tuple(origin)}
    queue = deque(seen)
    while queue:
        fresh = set(stops(maze, *queue.popleft())) - seen
        seen |= fresh
        queue.extend(fresh)
    return seen


class Solution:
    def hasPath(self, maze, start, destination):
        return tuple(destination) in rests(maze, start) or tuple(start) in rests(maze, destination)
