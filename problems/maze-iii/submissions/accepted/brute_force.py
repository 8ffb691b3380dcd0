# Moves every possible ball one cell a tick, so it needs no weights and no priority queue.
class Solution:
    def findShortestWay(self, maze, ball, hole):
        free = {(r, c) for r, row in enumerate(maze) for c, wall in enumerate(row) if not wall}
        headings = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}

        def pushed(route, r, c):
            return [(route + to, r, c) for to, (y, x) in headings.items() if (r + y, c + x) in free]

        balls = pushed("", *ball)
        seen = set()
        while balls:
            moved = []
            for route, r, c in sorted(balls):
                if (r, c, route[-1]) not in seen:
                    seen.add((r, c, route[-1]))
                    dr, dc = headings[route[-1]]
                    r, c = r + dr, c + dc
                    if [r, c] == hole:
                        return route
                    moved += [(route, r, c)] if (r + dr, c + dc) in free else pushed(route, r, c)
            balls = moved
        return "impossible"
