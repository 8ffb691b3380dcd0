def flood(grid, row, col):
    steps = {(row, col): 1}
    todo = [(row, col)]
    for y, x in todo:
        for r, c in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            if r in range(len(grid)) and c in range(len(grid[0])) and (r, c) not in steps:
                steps[r, c] = steps[y, x] + 1
                if grid[r][c] == 0:
                    todo.append((r, c))
    return steps


def answer(grid):
    forward = flood(grid, 0, 0)
    backward = flood(grid, len(grid) - 1, len(grid[0]) - 1)
    return min(forward[cell] + backward[cell] - 1 for cell in forward.keys() & backward.keys())
