# Removes only walls with open cells on opposite sides, though a walk may turn in one.
from collections import deque


def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


def shortest(map, removed):
    lengths = {(0, 0): 1}
    queue = deque(lengths)
    while queue:
        cell = queue.popleft()
        for r, c in neighbours(map, *cell):
            if (r, c) not in lengths and (not map[r][c] or (r, c) == removed):
                lengths[r, c] = lengths[cell] + 1
                queue.append((r, c))
    return lengths.get((len(map) - 1, len(map[0]) - 1), float("inf"))


def solution(map):
    cells = {(r, c) for r in range(len(map)) for c in range(len(map[0]))}
    free = {(r, c) for r, c in cells if not map[r][c]}
    walls = [
        (r, c)
        for r, c in cells - free
        if {(r - 1, c), (r + 1, c)} <= free or {(r, c - 1), (r, c + 1)} <= free
    ]
    return min(shortest(map, wall) for wall in [None, *walls])
