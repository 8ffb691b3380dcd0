# Tries every way to split each total in two, which is quadratic.
from math import isqrt


class Solution:
    def numSquares(self, n):
        fewest = list(range(n + 1))
        for total in range(1, n + 1):
            if isqrt(total) ** 2 == total:
                fewest[total] = 1
            for part in range(1, total):
                fewest[total] = min(fewest[total], fewest[part] + fewest[total - part])
        return fewest[n]
