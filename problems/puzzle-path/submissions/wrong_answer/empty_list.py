# Returns an empty list where there is no path.
from collections import deque

MOVES = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def moves(board, row, col):
    for letter, (dr, dc) in MOVES.items():
        r, c = row + dr, col + dc
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == "-":
            yield letter, (r, c)


def solve_puzzle(board, source, destination):
    queue = deque([([source], "")])
    seen = {source}
    while queue:
        path, directions = queue.popleft()
        if path[-1] == destination:
            return path, directions
        for letter, cell in moves(board, *path[-1]):
            if cell not in seen:
                seen.add(cell)
                queue.append((path + [cell], directions + letter))
    return []
