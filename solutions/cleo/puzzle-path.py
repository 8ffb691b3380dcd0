# Paths that are too long: it always goes on from the cell that looks nearest to the destination.
from heapq import heappop, heappush


def solve_puzzle(board, source, destination):
    heap = [(0, [source])]
    seen = {source}
    while heap:
        _, path = heappop(heap)
        row, col = path[-1]
        if (row, col) == destination:
            return path
        for r, c in ((row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)):
            inside = 0 <= r < len(board) and 0 <= c < len(board[0])
            if inside and board[r][c] == "-" and (r, c) not in seen:
                seen.add((r, c))
                left = abs(r - destination[0]) + abs(c - destination[1])
                heappush(heap, (left, path + [(r, c)]))
    return None
