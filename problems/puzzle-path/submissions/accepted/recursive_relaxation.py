# Depth-first search that goes on only where it improves a distance.
MOVES = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def moves(board, row, col):
    for letter, (dr, dc) in MOVES.items():
        r, c = row + dr, col + dc
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == "-":
            yield letter, (r, c)


def solve_puzzle(board, source, destination):
    best, parents = {}, {}

    def visit(here, parent, distance):
        best[here], parents[here] = distance, parent
        for _, cell in moves(board, *here):
            if cell not in best or distance + 1 < best[cell]:
                visit(cell, here, distance + 1)

    visit(source, None, 0)
    if destination not in best:
        return None
    path = [destination]
    while parents[path[-1]]:
        path.append(parents[path[-1]])
    return path[::-1]
