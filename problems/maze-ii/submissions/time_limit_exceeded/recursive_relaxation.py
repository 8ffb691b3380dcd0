# Depth-first search that explores again after every improvement: quadratic.
def rolls(maze, row, col):
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        yield r, c, abs(r - row) + abs(c - col)


class Solution:
    def shortestDistance(self, maze, start, destination):
        best = {}

        def visit(row, col, distance):
            best[row, col] = distance
            for r, c, length in rolls(maze, row, col):
                if (r, c) not in best or distance + length < best[r, c]:
                    visit(r, c, distance + length)

        visit(*start, 0)
        return best.get(tuple(destination), -1)
