# Joins each O to its neighbours, and those of the border to the outside.
class Solution:
    def solve(self, board):
        rows, cols = len(board), len(board[0])
        cells = [(r, c) for r in range(rows) for c in range(cols) if board[r][c] == "O"]
        parent = {cell: cell for cell in [*cells, "outside"]}

        def find(x):
            while parent[x] != x:
                parent[x] = parent[parent[x]]
                x = parent[x]
            return x

        for r, c in cells:
            if r in (0, rows - 1) or c in (0, cols - 1):
                parent[find((r, c))] = find("outside")
            for other in (r - 1, c), (r, c - 1):
                if other in parent:
                    parent[find((r, c))] = find(other)
        for r, c in cells:
            if find((r, c)) != find("outside"):
                board[r][c] = "X"
