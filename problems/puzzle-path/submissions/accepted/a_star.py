# A* that returns the path and its directions as a list of letters.
from heapq import heappop, heappush

MOVES = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def moves(board, row, col):
    for letter, (dr, dc) in MOVES.items():
        r, c = row + dr, col + dc
        if 0 <= r < len(board) and 0 <= c < len(board[0]) and board[r][c] == "-":
            yield letter, (r, c)


def solve_puzzle(board, source, destination):
    heap = [(0, [source], [])]
    settled = set()
    while heap:
        _, path, directions = heappop(heap)
        if path[-1] == destination:
            return path, directions
        if path[-1] not in settled:
            settled.add(path[-1])
            for letter, (r, c) in moves(board, *path[-1]):
                left = abs(r - destination[0]) + abs(c - destination[1])
                heappush(heap, (len(path) + left, path + [(r, c)], directions + [letter]))
    return None
