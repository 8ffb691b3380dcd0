# Marks a cell as seen whether or not a wall was removed on the way to it.
from collections import deque


def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


def solution(map):
    goal = (len(map) - 1, len(map[0]) - 1)
    queue = deque([((0, 0), 0, 1)])
    seen = {(0, 0)}
    while queue:
        cell, removed, length = queue.popleft()
        if cell == goal:
            return length
        for r, c in neighbours(map, *cell):
            walls = removed + map[r][c]
            if walls <= 1 and (r, c) not in seen:
                seen.add((r, c))
                queue.append(((r, c), walls, length + 1))
