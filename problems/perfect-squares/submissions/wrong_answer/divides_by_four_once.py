# Removes one factor of 4 before Legendre's test, not all of them.
from math import isqrt


class Solution:
    def numSquares(self, n):
        if n % 4 == 0:
            n //= 4
        squares = {root * root for root in range(1, isqrt(n) + 1)}
        if n in squares:
            return 1
        if any(n - square in squares for square in squares):
            return 2
        return 4 if n % 8 == 7 else 3
