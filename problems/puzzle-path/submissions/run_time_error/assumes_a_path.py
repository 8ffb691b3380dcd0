# Follows the parents back from a destination that it may never have reached.
from collections import deque

MOVES = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def moves(board, row, col):
    for letter, (dr, dc) in MOVES.items():
        r, c = row + dr, col + dc
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == "-":
            yield letter, (r, c)


def solve_puzzle(board, source, destination):
    parents = {source: None}
    queue = deque(parents)
    while queue:
        here = queue.popleft()
        for _, cell in moves(board, *here):
            if cell not in parents:
                parents[cell] = here
                queue.append(cell)
    path = [destination]
    while parents[path[-1]]:
        path.append(parents[path[-1]])
    return path[::-1]
