# Always takes the largest square that fits.
from math import isqrt


class Solution:
    def numSquares(self, n):
        used = 0
        while n:
            n -= isqrt(n) ** 2
            used += 1
        return used
