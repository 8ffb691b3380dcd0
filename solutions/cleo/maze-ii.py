# Too slow where the best route has thousands of rolls: each round goes over every roll again.
class Solution:
    def shortestDistance(self, maze, start, destination):
        free = {(r, c) for r, row in enumerate(maze) for c, wall in enumerate(row) if not wall}
        stops, known, rolls = [tuple(start)], {tuple(start)}, []
        for row, col in stops:
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                r, c = row, col
                while (r + dr, c + dc) in free:
                    r, c = r + dr, c + dc
                rolls.append(((row, col), (r, c), abs(r - row) + abs(c - col)))
                if (r, c) not in known:
                    known.add((r, c))
                    stops.append((r, c))

        best, before = {tuple(start): 0}, {}
        while best != before:
            before = dict(best)
            for origin, stop, length in rolls:
                if origin in before and before[origin] + length < best.get(stop, 10**9):
                    best[stop] = before[origin] + length
        return best.get(tuple(destination), -1)
