# One plain search for each wall that could be removed, and one for none.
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
    walls = [(r, c) for r, row in enumerate(map) for c, wall in enumerate(row) if wall]
    return min(shortest(map, wall) for wall in [None, *walls])
