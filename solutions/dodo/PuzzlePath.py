# Illegal paths: a move to the left checks the wrong cell for a barrier.
from collections import deque


def solve_puzzle(board, source, destination):
    queue = deque([[source]])
    visited = {source}
    while queue:
        path = queue.popleft()
        r, c = path[-1]
        if (r, c) == destination:
            return path
        options = []
        if r > 0 and board[r - 1][c] != "#":
            options.append((r - 1, c))
        if r + 1 < len(board) and board[r + 1][c] != "#":
            options.append((r + 1, c))
        if c > 0 and board[r][c] != "#":
            options.append((r, c - 1))
        if c + 1 < len(board[0]) and board[r][c + 1] != "#":
            options.append((r, c + 1))
        for cell in options:
            if cell not in visited:
                visited.add(cell)
                queue.append(path + [cell])
    return None
