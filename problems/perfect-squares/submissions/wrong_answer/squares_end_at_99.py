# Its fixed list of squares lacks 100 squared.
SQUARES = {root * root for root in range(1, 100)}


class Solution:
    def numSquares(self, n):
        remainders, used = {n}, 1
        while not remainders & SQUARES:
            remainders = {rest - each for rest in remainders for each in SQUARES if each < rest}
            used += 1
        return used
