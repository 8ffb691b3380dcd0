# A* that breaks ties by scaling its estimate, which can then exceed the true distance.
from heapq import heappop, heappush


def solve_puzzle(board, source, destination):
    heap, parent = [(0, 0, source, source)], {}
    while heap:
        _, minus_moves, cell, before = heappop(heap)
        if cell in parent:
            continue
        parent[cell] = before
        if cell == destination:
            path = [cell]
            while path[-1] != source:
                path.append(parent[path[-1]])
            return path[::-1]
        (row, col), moves = cell, 1 - minus_moves
        for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
            inside = 0 <= r < len(board) and 0 <= c < len(board[0])
            if inside and board[r][c] == "-" and (r, c) not in parent:
                left = abs(r - destination[0]) + abs(c - destination[1])
                heappush(heap, (moves + 1.1 * left, -moves, (r, c), cell))
    return None
