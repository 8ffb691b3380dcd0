"""Dijkstra's algorithm over the cells where the ball can rest."""

from collections.abc import Iterator
from heapq import heappop, heappush

Cell = tuple[int, int]


def rolls(maze: list[list[int]], origin: Cell) -> Iterator[tuple[Cell, int]]:
    """Where each roll from `origin` ends, and its length."""
    rows, cols = len(maze), len(maze[0])
    for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        (r, c), length = origin, 0
        while 0 <= r + dr < rows and 0 <= c + dc < cols and not maze[r + dr][c + dc]:
            r, c, length = r + dr, c + dc, length + 1
        yield (r, c), length


class Solution:
    def shortestDistance(
        self, maze: list[list[int]], start: list[int], destination: list[int]
    ) -> int:
        heap = [(0, (start[0], start[1]))]
        settled = set()
        while heap:
            distance, cell = heappop(heap)
            if list(cell) == destination:
                return distance
            if cell not in settled:
                settled.add(cell)
                for stop, length in rolls(maze, cell):
                    if stop not in settled:
                        heappush(heap, (distance + length, stop))
        return -1
