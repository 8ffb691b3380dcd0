# Lists every sum of one square, then of two, and so on, as the bits of an integer.
class Solution:
    def numSquares(self, n):
        sums, used = 1, 0
        while not sums >> n & 1:
            shorter = sums
            for root in range(1, 101):
                sums |= shorter << root * root
            used += 1
        return used
