# Dijkstra's algorithm from all the gates.
from heapq import heappop, heappush


class Solution:
    def wallsAndGates(self, rooms):
        rows, cols = len(rooms), len(rooms[0])
        heap = [(0, r, c) for r in range(rows) for c in range(cols) if rooms[r][c] == 0]
        while heap:
            distance, r, c = heappop(heap)
            for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= y < rows and 0 <= x < cols and rooms[y][x] > distance + 1:
                    rooms[y][x] = distance + 1
                    heappush(heap, (distance + 1, y, x))
