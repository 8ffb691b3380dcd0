# Depth-first search that enters a room again whenever it gets there sooner.
class Solution:
    def wallsAndGates(self, rooms):
        rows, cols = len(rooms), len(rooms[0])

        def spread(r, c):
            for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                if 0 <= y < rows and 0 <= x < cols and rooms[y][x] > rooms[r][c] + 1:
                    rooms[y][x] = rooms[r][c] + 1
                    spread(y, x)

        for r in range(rows):
            for c in range(cols):
                if rooms[r][c] == 0:
                    spread(r, c)
