# Tries every route that never rests on the same cell twice.
DIRECTIONS = {"D": (1, 0), "L": (0, -1), "R": (0, 1), "U": (-1, 0)}


def rolls(maze, row, col):
    for letter, (dr, dc) in DIRECTIONS.items():
        r, c = row, col
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
            r, c = r + dr, c + dc
        if (r, c) != (row, col):
            yield letter, (r, c), abs(r - row) + abs(c - col)


def shortest_rolls(maze, start, destination):
    trail = set()

    def routes(cell, distance, route):
        if list(cell) == destination:
            yield distance, route
            return
        trail.add(cell)
        for letter, stop, length in rolls(maze, *cell):
            if stop not in trail:
                yield from routes(stop, distance + length, route + letter)
        trail.remove(cell)

    return min(routes(tuple(start), 0, ""), default=(0, None))[1]
