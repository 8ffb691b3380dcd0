# Tries only the 25 largest squares that fit.
from math import isqrt


class Solution:
    def numSquares(self, n):
        fewest = [0]
        for total in range(1, n + 1):
            roots = range(isqrt(total), 0, -1)[:25]
            fewest.append(1 + min(fewest[total - root * root] for root in roots))
        return fewest[n]
