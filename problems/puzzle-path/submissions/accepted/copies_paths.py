# Breadth-first search that deep-copies the path into every queue entry: slow, but right.
import copy


def solve_puzzle(board, source, destination):
    queue, seen = [[source]], {source}
    while queue:
        path = queue.pop(0)
        row, col = path[-1]
        if (row, col) == destination:
            return path
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < len(board) and 0 <= c < len(board[0]):
                if board[r][c] == "-" and (r, c) not in seen:
                    seen.add((r, c))
                    queue.append(copy.deepcopy(path) + [(r, c)])
    return None
