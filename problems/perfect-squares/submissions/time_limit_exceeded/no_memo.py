# Solves the same remainders again and again.
from math import isqrt


class Solution:
    def numSquares(self, n):
        best = n
        for root in range(1, isqrt(n) + 1):
            best = min(best, 1 + self.numSquares(n - root * root))
        return best
