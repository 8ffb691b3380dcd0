# Tries removing every cell in turn, and floods the map, held as the bits of one integer.
def solution(map):
    width = len(map[0]) + 1  # a spare column keeps the flood from wrapping
    cells = {1 << r * width + c: wall for r, row in enumerate(map) for c, wall in enumerate(row)}
    free = sum(bit for bit, wall in cells.items() if not wall)
    goal = max(cells)

    def flood(passable):
        before, wet, length = 0, 1, 1
        while wet != before and not wet & goal:
            before = wet
            wet |= (wet << 1 | wet >> 1 | wet << width | wet >> width) & passable
            length += 1
        return length if wet & goal else float("inf")

    return min(flood(free | bit) for bit in cells)
