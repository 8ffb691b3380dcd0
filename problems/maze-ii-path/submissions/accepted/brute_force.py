# Moves every possible ball one cell a tick, so it needs no weights and no priority queue.
HEADINGS = {"R": (0, 1), "D": (1, 0), "L": (0, -1), "U": (-1, 0)}


def shortest_rolls(maze, start, destination):
    free = {(r, c) for r, row in enumerate(maze) for c, wall in enumerate(row) if not wall}

    def pushes(r, c, rolls):
        return [(r, c, rolls + k) for k, (dr, dc) in HEADINGS.items() if (r + dr, c + dc) in free]

    balls = pushes(*start, "")
    seen = set()
    while balls:
        moved = []
        for r, c, rolls in balls:
            if (r, c, rolls[-1]) in seen:
                continue
            seen.add((r, c, rolls[-1]))
            dr, dc = HEADINGS[rolls[-1]]
            r, c = r + dr, c + dc
            if (r + dr, c + dc) in free:
                moved.append((r, c, rolls))
            elif [r, c] == destination:
                return rolls
            else:
                moved += pushes(r, c, rolls)
        balls = moved
    return None
