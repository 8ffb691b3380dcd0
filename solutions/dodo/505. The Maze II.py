# Wrong answers: the first way found to a cell has the fewest rolls, not the fewest cells.
class Solution:
    def shortestDistance(self, maze, start, destination):
        queue = collections.deque([(start[0], start[1], 0)])
        visited = {tuple(start)}
        while queue:
            row, col, distance = queue.popleft()
            if [row, col] == destination:
                return distance
            for dr, dc in ((-1, 0), (0, 1), (1, 0), (0, -1)):
                r, c, total = row, col, distance
                while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]):
                    if maze[r + dr][c + dc]:
                        break
                    r, c, total = r + dr, c + dc, total + 1
                if (r, c) not in visited:
                    visited.add((r, c))
                    queue.append((r, c, total))
        return -1
