# Recursion with no visited set: only the length of a route is bounded.
def rolls(maze, row, col):
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        yield r, c, abs(r - row) + abs(c - col)


class Solution:
    def shortestDistance(self, maze, start, destination):
        self.best = limit = len(maze) * len(maze[0]) * 2

        def visit(row, col, distance):
            if [row, col] == destination:
                self.best = distance
            for r, c, length in rolls(maze, row, col):
                if length and distance + length < self.best:
                    visit(r, c, distance + length)

        visit(*start, 0)
        return self.best if self.best < limit else -1
