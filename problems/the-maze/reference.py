"""A search over the cells where the ball can rest."""


class Solution:
    def hasPath(self, maze: list[list[int]], start: list[int], destination: list[int]) -> bool:
        rows, cols = len(maze), len(maze[0])
        pending = [(start[0], start[1])]
        rests = set(pending)
        while pending:
            origin = pending.pop()
            for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
                r, c = origin
                while 0 <= r + dr < rows and 0 <= c + dc < cols and not maze[r + dr][c + dc]:
                    r, c = r + dr, c + dc
                if (r, c) not in rests:
                    rests.add((r, c))
                    pending.append((r, c))
        return (destination[0], destination[1]) in rests
