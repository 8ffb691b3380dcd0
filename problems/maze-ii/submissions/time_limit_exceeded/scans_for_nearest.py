# Dijkstra's algorithm that scans the whole maze for each next cell: quadratic.
def rolls(maze, row, col):
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        yield r, c, abs(r - row) + abs(c - col)


class Solution:
    def shortestDistance(self, maze, start, destination):
        inf = float("inf")
        best = {(r, c): inf for r in range(len(maze)) for c in range(len(maze[0]))}
        best[tuple(start)] = 0
        settled = set()
        while True:
            distance, cell = min((inf if at in settled else best[at], at) for at in best)
            if distance == inf:
                return -1
            if list(cell) == destination:
                return distance
            settled.add(cell)
            for r, c, length in rolls(maze, *cell):
                best[r, c] = min(best[r, c], distance + length)
