# Recursion with a memo, up to n calls deep.
from math import isqrt


class Solution:
    def numSquares(self, n):
        memo = {0: 0}

        def fewest(total):
            if total not in memo:
                best = total
                for root in range(1, isqrt(total) + 1):
                    best = min(best, 1 + fewest(total - root * root))
                memo[total] = best
            return memo[total]

        return fewest(n)
