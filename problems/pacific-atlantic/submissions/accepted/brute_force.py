# Follows the water downhill: each plateau, from the lowest up, drains where its neighbours do.
class Solution:
    def pacificAtlantic(self, heights):
        height = {(r, c): h for r, row in enumerate(heights) for c, h in enumerate(row)}
        oceans = {}
        for first in sorted(height, key=height.get):
            if first in oceans:
                continue
            plateau = [first]
            reached = oceans[first] = set()
            for r, c in plateau:
                for other in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                    if other not in height:
                        reached.add("Pacific" if -1 in other else "Atlantic")
                    elif other in oceans:
                        reached |= oceans[other]
                    elif height[other] == height[first]:
                        oceans[other] = reached
                        plateau.append(other)
        return [cell for cell in height if len(oceans[cell]) == 2]
