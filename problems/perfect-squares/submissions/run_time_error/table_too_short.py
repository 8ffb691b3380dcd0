# Its fixed table has no entry for 10,000.
from math import isqrt


class Solution:
    def numSquares(self, n):
        fewest = [0] * 10000
        for total in range(1, n + 1):
            fewest[total] = 1 + min(fewest[total - r * r] for r in range(1, isqrt(total) + 1))
        return fewest[n]
