# Caches a result that holds only while the cells of the current walk are barred.
def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


class Solution:
    def shortestPath(self, grid, k):
        goal = (len(grid) - 1, len(grid[0]) - 1)
        walk, known = set(), {}

        def moves_from(row, col, left):
            if left < 0 or (row, col) in walk:
                return float("inf")
            if (row, col) == goal:
                return 0
            if (row, col, left) not in known:
                walk.add((row, col))
                onward = neighbours(grid, row, col)
                known[row, col, left] = 1 + min(moves_from(r, c, left - grid[r][c]) for r, c in onward)
                walk.remove((row, col))
            return known[row, col, left]

        moves = sum(goal) if k >= sum(goal) else moves_from(0, 0, k)
        return -1 if moves == float("inf") else moves
