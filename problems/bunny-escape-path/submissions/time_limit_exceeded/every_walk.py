# Tries every walk that does not cross itself.
def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


def escape_path(map):
    goal = (len(map) - 1, len(map[0]) - 1)

    def walks(path, removed):
        if path[-1] == goal:
            yield path
            return
        for r, c in neighbours(map, *path[-1]):
            if (r, c) not in path and removed + map[r][c] <= 1:
                yield from walks(path + [(r, c)], removed + map[r][c])

    return min(walks([(0, 0)], 0), key=len)
