# Takes 40, two full sides, for the most states that can wait in the queue.
from collections import deque


def solution(map: list[list[int]]) -> int:
    rows, cols = len(map), len(map[0])
    length = {(0, 0, 0): 1}
    queue = deque(length, maxlen=40)
    while queue:
        row, col, removed = state = queue.popleft()
        if (row, col) == (rows - 1, cols - 1):
            return length[state]
        for r, c in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
            if 0 <= r < rows and 0 <= c < cols and removed + map[r][c] <= 1:
                after = (r, c, removed + map[r][c])
                if after not in length:
                    length[after] = length[state] + 1
                    queue.append(after)
    return -1
