# Returns the result of the first new roll without trying the others.
def stops(maze, row, col):
    for dr, dc in ((0, 1), (0, -1), (1, 0), (-1, 0)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        yield r, c


class Solution:
    def hasPath(self, maze, start, destination):
        seen = set()

        def visit(cell):
            if list(cell) == destination:
                return True
            seen.add(cell)
            for stop in stops(maze, *cell):
                if stop not in seen:
                    return visit(stop)
            return False

        return visit(tuple(start))
