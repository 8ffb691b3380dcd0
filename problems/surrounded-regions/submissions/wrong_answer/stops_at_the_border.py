# Stops at the first way out, so the rest of the region later looks surrounded.
class Solution:
    def solve(self, board):
        rows, cols = len(board), len(board[0])
        seen = set()

        def escapes(r, c, region):
            if not (0 <= r < rows and 0 <= c < cols):
                return True
            if board[r][c] == "X" or (r, c) in seen:
                return False
            seen.add((r, c))
            region.append((r, c))
            for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
                if escapes(r + dr, c + dc, region):
                    return True
            return False

        for row in range(rows):
            for col in range(cols):
                region = []
                if not escapes(row, col, region):
                    for r, c in region:
                        board[r][c] = "X"
