# Gets its removal back on every open cell, so it may pass several walls.
from collections import deque


def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


def escape_path(map):
    goal = (len(map) - 1, len(map[0]) - 1)
    queue = deque([([(0, 0)], 0)])
    seen = {((0, 0), 0)}
    while queue:
        path, removed = queue.popleft()
        if path[-1] == goal:
            return path
        for r, c in neighbours(map, *path[-1]):
            walls = removed + map[r][c]
            if walls <= 1 and ((r, c), walls) not in seen:
                seen.add(((r, c), walls))
                queue.append((path + [(r, c)], map[r][c]))
