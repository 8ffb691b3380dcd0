# The best answer for every total up to n.
class Solution:
    def numSquares(self, n):
        fewest = [0] + [float("inf")] * n
        for total in range(1, n + 1):
            root = 1
            while root * root <= total:
                fewest[total] = min(fewest[total], fewest[total - root * root] + 1)
                root += 1
        return fewest[n]
