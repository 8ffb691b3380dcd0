"""Each submission must get its folder's verdict. This one is a second opinion on the reference."""


def widest_row(grid: list[list[int]], floor: int) -> int:
    best = 0
    for row in grid:
        width = 0
        for cell in row:
            if cell >= floor:
                width += cell
        best = max(best, width)
    return best
