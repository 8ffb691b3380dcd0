# The theorems of Lagrange and Legendre.
from math import isqrt


class Solution:
    def numSquares(self, n):
        squares = {root * root for root in range(1, isqrt(n) + 1)}
        if n in squares:
            return 1
        if any(n - square in squares for square in squares):
            return 2
        while n % 4 == 0:
            n //= 4
        return 4 if n % 8 == 7 else 3
