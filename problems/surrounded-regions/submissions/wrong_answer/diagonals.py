# Lets a region escape through a corner.
class Solution:
    def solve(self, board):
        rows, cols = len(board), len(board[0])

        def save(r, c):
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O":
                board[r][c] = "S"
                for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1):
                    save(r + dr, c + dc)

        for r in range(rows):
            save(r, 0)
            save(r, cols - 1)
        for c in range(cols):
            save(0, c)
            save(rows - 1, c)
        board[:] = [["O" if cell == "S" else "X" for cell in row] for row in board]
