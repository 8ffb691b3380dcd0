# Rolls every possible ball at once, each a bit of one integer.
class Solution:
    def hasPath(self, maze, start, destination):
        width = len(maze[0]) + 1  # a spare column keeps a ball from wrapping
        free = int("".join("".join("10"[wall] for wall in row) + "0" for row in maze)[::-1], 2)
        fresh, goal = (1 << r * width + c for r, c in (start, destination))

        def shifted(bits, by):
            return bits << by if by > 0 else bits >> -by

        rests = 0
        while fresh:
            rests |= fresh
            stopped = 0
            for by in (1, -1, width, -width):
                balls = fresh
                while balls:
                    moved = shifted(balls, by) & free
                    stopped |= balls ^ shifted(moved, -by)
                    balls = moved
            fresh = stopped & ~rests
        return bool(rests & goal)
