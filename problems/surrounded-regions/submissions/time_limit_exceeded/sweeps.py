# Sweeps the board to spread safety, until nothing changes.
class Solution:
    def solve(self, board):
        rows, cols = len(board), len(board[0])
        cells = [(r, c) for r in range(rows) for c in range(cols) if board[r][c] == "O"]
        safe = {(r, c) for r, c in cells if r in (0, rows - 1) or c in (0, cols - 1)}
        known = 0
        while known < len(safe):
            known = len(safe)
            for r, c in cells + cells[::-1]:
                if safe & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
                    safe.add((r, c))
        for r, c in set(cells) - safe:
            board[r][c] = "X"
