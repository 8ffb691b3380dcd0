# Tries every walk that does not cross itself and could still beat the best so far.
def neighbours(grid, row, col):
    for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
            yield r, c


class Solution:
    def shortestPath(self, grid, k):
        goal = (len(grid) - 1, len(grid[0]) - 1)
        self.best = limit = len(grid) * len(grid[0])
        walk = set()

        def visit(row, col, left, moves):
            if (row, col) == goal:
                self.best = moves
            walk.add((row, col))
            for r, c in neighbours(grid, row, col):
                hopeful = moves + 1 + sum(goal) - r - c < self.best
                if hopeful and left >= grid[r][c] and (r, c) not in walk:
                    visit(r, c, left - grid[r][c], moves + 1)
            walk.remove((row, col))

        visit(0, 0, k, 0)
        return self.best if self.best < limit else -1
