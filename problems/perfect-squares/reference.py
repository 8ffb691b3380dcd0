"""Breadth-first search: each level subtracts one more square from every remainder."""

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        squares = {root * root for root in range(1, isqrt(n) + 1)}
        remainders, used = {n}, 1
        while remainders.isdisjoint(squares):
            remainders = {rest - each for rest in remainders for each in squares if each < rest}
            used += 1
        return used
