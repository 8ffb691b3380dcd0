# Run-time error: a map with no walls leaves min() with nothing to choose from.
def walk(map):
    frontier, seen, length = {(0, 0)}, set(), 1
    while frontier:
        if (len(map) - 1, len(map[0]) - 1) in frontier:
            return length
        seen |= frontier
        frontier = {
            (r, c)
            for y, x in frontier
            for r, c in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1))
            if 0 <= r < len(map) and 0 <= c < len(map[0]) and map[r][c] == 0
        } - seen
        length += 1
    return float("inf")


def solution(map):
    lengths = []
    for row in map:
        for c in range(len(row)):
            if row[c] == 1:
                row[c] = 0
                lengths.append(walk(map))
                row[c] = 1
    return min(lengths)
