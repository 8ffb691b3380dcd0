# Tries every walk that does not cross itself.
def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


def solution(map):
    goal = (len(map) - 1, len(map[0]) - 1)

    def shortest(cell, removed, trail):
        if cell == goal:
            return len(trail)
        best = float("inf")
        for r, c in neighbours(map, *cell):
            if (r, c) not in trail and removed + map[r][c] <= 1:
                best = min(best, shortest((r, c), removed + map[r][c], trail | {(r, c)}))
        return best

    return shortest((0, 0), 0, {(0, 0)})
