# Depth-first search that explores again after every improvement.
def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


class Solution:
    def shortestPath(self, grid, k):
        goal = (len(grid) - 1, len(grid[0]) - 1)
        if k >= sum(goal):
            return sum(goal)
        best = {}

        def visit(row, col, left, moves):
            if left >= 0 and moves < best.get((row, col, left), float("inf")):
                best[row, col, left] = moves
                for r, c in neighbours(grid, row, col):
                    visit(r, c, left - grid[r][c], moves + 1)

        visit(0, 0, k, 0)
        return min((moves for state, moves in best.items() if state[:2] == goal), default=-1)
