# Follows the definition: collects each region whole, then looks for a border cell in it.
class Solution:
    def solve(self, board):
        left = {(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell == "O"}
        for first in sorted(left):
            if first not in left:
                continue
            left.remove(first)
            region = [first]
            for r, c in region:
                touching = left & {(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)}
                left -= touching
                region += touching
            if all(0 < r < len(board) - 1 and 0 < c < len(board[0]) - 1 for r, c in region):
                for r, c in region:
                    board[r][c] = "X"
