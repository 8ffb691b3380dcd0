# Tries removing each wall in turn, and peels the rest of the map in rings from the exit.
def around(row, col):
    return {(row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)}


def walk(free, goal):
    rings = [{goal}]
    while rings[-1] and (0, 0) not in rings[-1]:
        free -= rings[-1]
        rings.append({near for cell in rings[-1] for near in around(*cell)} & free)
    if not rings.pop():
        return None
    path = [(0, 0)]
    for ring in reversed(rings):
        path.append(min(around(*path[-1]) & ring))
    return path


def escape_path(map):
    cells = {(r, c) for r in range(len(map)) for c in range(len(map[0]))}
    free = {(r, c) for r, c in cells if not map[r][c]}
    walks = (walk(free | {wall}, max(cells)) for wall in [None, *(cells - free)])
    return min(filter(None, walks), key=len)
