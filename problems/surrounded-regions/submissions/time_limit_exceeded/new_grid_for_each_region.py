# Makes a new grid of marks for each region.
class Solution:
    def solve(self, board):
        rows, cols = len(board), len(board[0])
        done = set()
        for row in range(rows):
            for col in range(cols):
                if board[row][col] == "X" or (row, col) in done:
                    continue
                seen = [[False] * cols for _ in range(rows)]
                seen[row][col] = True
                region = [(row, col)]
                for r, c in region:
                    for y, x in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                        if 0 <= y < rows and 0 <= x < cols and board[y][x] == "O" and not seen[y][x]:
                            seen[y][x] = True
                            region.append((y, x))
                done.update(region)
                if all(0 < r < rows - 1 and 0 < c < cols - 1 for r, c in region):
                    for r, c in region:
                        board[r][c] = "X"
