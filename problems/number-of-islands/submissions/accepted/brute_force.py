# Starts with one island a cell and pours neighbours together, so it needs no search.
class Solution:
    def numIslands(self, grid):
        land = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"]
        island = {cell: [cell] for cell in land}
        for r, c in land:
            for other in (r - 1, c), (r, c - 1):
                if other in island and island[other] is not island[r, c]:
                    small, large = sorted((island[other], island[r, c]), key=len)
                    large += small
                    for cell in small:
                        island[cell] = large
        return len({id(cells) for cells in island.values()})
