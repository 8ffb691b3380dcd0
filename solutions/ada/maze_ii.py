import heapq


class Solution:
    def shortestDistance(self, maze, start, destination):
        rows, cols = len(maze), len(maze[0])
        heap = [(0, *start)]
        done = set()
        while heap:
            distance, row, col = heapq.heappop(heap)
            if [row, col] == destination:
                return distance
            if (row, col) in done:
                continue
            done.add((row, col))
            for dr, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
                r, c, total = row, col, distance
                while 0 <= r + dr < rows and 0 <= c + dc < cols and maze[r + dr][c + dc] == 0:
                    r, c, total = r + dr, c + dc, total + 1
                if (r, c) not in done:
                    heapq.heappush(heap, (total, r, c))
        return -1
