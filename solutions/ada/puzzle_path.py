from collections import deque


def solve_puzzle(board, source, destination):
    parents = {source: None}
    queue = deque([source])
    while queue:
        row, col = cell = queue.popleft()
        if cell == destination:
            path = []
            while cell:
                path.append(cell)
                cell = parents[cell]
            return path[::-1]
        for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
            if 0 <= r < len(board) and 0 <= c < len(board[0]):
                if board[r][c] == "-" and (r, c) not in parents:
                    parents[r, c] = cell
                    queue.append((r, c))
    return None
