# Tries every path that does not cross itself and is shorter than the best so far.
MOVES = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def moves(board, row, col):
    for letter, (dr, dc) in MOVES.items():
        r, c = row + dr, col + dc
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == "-":
            yield letter, (r, c)


def solve_puzzle(board, source, destination):
    best = None
    path = [source]

    def extend():
        nonlocal best
        if best and len(path) >= len(best):
            return
        if path[-1] == destination:
            best = list(path)
        for _, cell in moves(board, *path[-1]):
            if cell not in path:
                path.append(cell)
                extend()
                path.pop()

    extend()
    return best
