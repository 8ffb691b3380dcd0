"""Breadth-first search from the destination, so that each cell learns its next step."""

from collections import deque

Cell = tuple[int, int]


def solve_puzzle(board: list[list[str]], source: Cell, destination: Cell) -> list[Cell] | None:
    rows, cols = len(board), len(board[0])
    onward = {destination: destination}
    queue = deque(onward)
    while queue:
        row, col = queue.popleft()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "-" and (r, c) not in onward:
                onward[r, c] = (row, col)
                queue.append((r, c))
    if source not in onward:
        return None
    path = [source]
    while path[-1] != destination:
        path.append(onward[path[-1]])
    return path
