# Fills the table downwards, which uses each square above 1 at most once.
from math import isqrt


class Solution:
    def numSquares(self, n):
        fewest = list(range(n + 1))
        for root in range(2, isqrt(n) + 1):
            for total in range(n, root * root - 1, -1):
                fewest[total] = min(fewest[total], fewest[total - root * root] + 1)
        return fewest[n]
