# Moves every possible ball one cell a tick, so it needs no weights and no priority queue.
class Solution:
    def shortestDistance(self, maze, start, destination):
        free = {(r, c) for r, row in enumerate(maze) for c, wall in enumerate(row) if not wall}
        headings = [(0, 1), (1, 0), (0, -1), (-1, 0)]
        balls = {(*start, dr, dc) for dr, dc in headings if (start[0] + dr, start[1] + dc) in free}
        seen = set()
        ticks = 0
        while balls:
            seen |= balls
            ticks += 1
            moved = set()
            for r, c, dr, dc in balls:
                r, c = r + dr, c + dc
                if (r + dr, c + dc) in free:
                    moved.add((r, c, dr, dc))
                elif [r, c] == destination:
                    return ticks
                else:
                    moved.update((r, c, y, x) for y, x in headings if (r + y, c + x) in free)
            balls = moved - seen
        return -1
