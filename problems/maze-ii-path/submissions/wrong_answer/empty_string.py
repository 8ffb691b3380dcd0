# Returns an empty string where there is no way.
from collections import deque

DIRECTIONS = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}


def rolls(maze, row, col):
    for letter, (dr, dc) in DIRECTIONS.items():
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        if (r, c) != (row, col):
            yield letter, (r, c), abs(r - row) + abs(c - col)


def shortest_rolls(maze, start, destination):
    best = {tuple(start): 0}
    route = {tuple(start): ""}
    queue = deque(best)
    while queue:
        cell = queue.popleft()
        for letter, stop, length in rolls(maze, *cell):
            if stop not in best or best[cell] + length < best[stop]:
                best[stop] = best[cell] + length
                route[stop] = route[cell] + letter
                queue.append(stop)
    return route.get(tuple(destination), "")
