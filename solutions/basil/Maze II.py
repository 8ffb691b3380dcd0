# Saved from LeetCode's editor, which imports List, deque and inf unasked.
class Solution:
    def shortestDistance(self, maze: List[List[int]], start: List[int], destination: List[int]) -> int:
        m, n = len(maze), len(maze[0])
        dist = [[inf] * n for _ in range(m)]
        dist[start[0]][start[1]] = 0
        todo = deque([start])
        while todo:
            i, j = todo.popleft()
            for di, dj in ((0, -1), (0, 1), (-1, 0), (1, 0)):
                y, x, d = i, j, dist[i][j]
                while 0 <= y + di < m and 0 <= x + dj < n and not maze[y + di][x + dj]:
                    y, x, d = y + di, x + dj, d + 1
                if d < dist[y][x]:
                    dist[y][x] = d
                    todo.append((y, x))
        best = dist[destination[0]][destination[1]]
        return -1 if best == inf else best
