# Depth-first search that goes on only where it improves a length.
def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


def solution(map):
    best = {}

    def visit(row, col, removed, length):
        if removed <= 1 and length < best.get((row, col, removed), float("inf")):
            best[row, col, removed] = length
            for r, c in neighbours(map, row, col):
                visit(r, c, removed + map[r][c], length + 1)

    visit(0, 0, 0, 1)
    goal = (len(map) - 1, len(map[0]) - 1)
    return min(length for state, length in best.items() if state[:2] == goal)
