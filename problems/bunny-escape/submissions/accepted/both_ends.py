# One search from each end; they meet in an open cell or in the wall to remove.
from collections import deque


def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


def lengths_from(map, origin):
    lengths = {origin: 1}
    queue = deque(lengths)
    while queue:
        cell = queue.popleft()
        for r, c in neighbours(map, *cell):
            if (r, c) not in lengths:
                lengths[r, c] = lengths[cell] + 1
                if not map[r][c]:
                    queue.append((r, c))
    return lengths


def answer(map):
    there = lengths_from(map, (0, 0))
    back = lengths_from(map, (len(map) - 1, len(map[0]) - 1))
    return min(there[cell] + back[cell] - 1 for cell in there if cell in back)
