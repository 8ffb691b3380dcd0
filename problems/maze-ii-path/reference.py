"""Dijkstra's algorithm over the cells where the ball can rest."""

from heapq import heappop, heappush

DIRECTIONS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def shortest_rolls(maze: list[list[int]], start: list[int], destination: list[int]) -> str | None:
    rows, cols = len(maze), len(maze[0])
    heap = [(0, (start[0], start[1]), "")]
    settled = set()
    while heap:
        distance, cell, rolls = heappop(heap)
        if list(cell) == destination:
            return rolls
        if cell in settled:
            continue
        settled.add(cell)
        for letter, (dr, dc) in DIRECTIONS.items():
            (r, c), length = cell, 0
            while 0 <= r + dr < rows and 0 <= c + dc < cols and not maze[r + dr][c + dc]:
                r, c, length = r + dr, c + dc, length + 1
            if (r, c) not in settled:
                heappush(heap, (distance + length, (r, c), rolls + letter))
    return None
