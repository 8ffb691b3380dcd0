"""One search inwards from the border finds the cells that survive."""


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        cells = [(r, c) for r in range(rows) for c in range(cols) if board[r][c] == "O"]
        stack = [(r, c) for r, c in cells if r in (0, rows - 1) or c in (0, cols - 1)]
        surrounded = set(cells).difference(stack)
        while stack:
            r, c = stack.pop()
            for neighbour in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if neighbour in surrounded:
                    surrounded.remove(neighbour)
                    stack.append(neighbour)
        for r, c in surrounded:
            board[r][c] = "X"
