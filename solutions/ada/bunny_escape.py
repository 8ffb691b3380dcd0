from collections import deque


def solution(map):
    rows, cols = len(map), len(map[0])
    queue = deque([(0, 0, 1, 1)])
    seen = {(0, 0, 1)}
    while queue:
        row, col, spare, length = queue.popleft()
        if (row, col) == (rows - 1, cols - 1):
            return length
        for r, c in ((row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1)):
            if 0 <= r < rows and 0 <= c < cols and map[r][c] <= spare:
                state = (r, c, spare - map[r][c])
                if state not in seen:
                    seen.add(state)
                    queue.append((*state, length + 1))
