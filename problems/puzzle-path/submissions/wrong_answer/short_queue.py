# Takes 128 for the most cells that can wait in the queue.
from collections import deque

Cell = tuple[int, int]


def solve_puzzle(board: list[list[str]], source: Cell, destination: Cell) -> list[Cell] | None:
    rows, cols = len(board), len(board[0])
    parent = {source: source}
    queue = deque(parent, maxlen=128)
    while queue:
        row, col = queue.popleft()
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "-" and (r, c) not in parent:
                parent[r, c] = (row, col)
                queue.append((r, c))
    if destination not in parent:
        return None
    path = [destination]
    while path[-1] != source:
        path.append(parent[path[-1]])
    return path[::-1]
