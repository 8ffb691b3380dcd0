"""Dijkstra's algorithm over the cells where the ball can rest; the rolls break ties."""

from heapq import heappop, heappush

DIRECTIONS = {"d": (1, 0), "l": (0, -1), "r": (0, 1), "u": (-1, 0)}


class Solution:
    def findShortestWay(self, maze: list[list[int]], ball: list[int], hole: list[int]) -> str:
        rows, cols = len(maze), len(maze[0])
        heap = [(0, "", (ball[0], ball[1]))]
        settled = set()
        while heap:
            distance, rolls, cell = heappop(heap)
            if list(cell) == hole:
                return rolls
            if cell in settled:
                continue
            settled.add(cell)
            for letter, (dr, dc) in DIRECTIONS.items():
                (r, c), length = cell, 0
                while 0 <= r + dr < rows and 0 <= c + dc < cols and not maze[r + dr][c + dc]:
                    r, c, length = r + dr, c + dc, length + 1
                    if [r, c] == hole:
                        break
                if (r, c) not in settled:
                    heappush(heap, (distance + length, rolls + letter, (r, c)))
        return "impossible"
