# Sweeps the grid to spread the lowest label, until nothing changes.
class Solution:
    def numIslands(self, grid):
        land = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"]
        label = {cell: number for number, cell in enumerate(land)}
        changed = True
        while changed:
            changed = False
            for r, c in land:
                for other in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if other in label and label[other] < label[r, c]:
                        label[r, c] = label[other]
                        changed = True
            land.reverse()
        return len(set(label.values()))
