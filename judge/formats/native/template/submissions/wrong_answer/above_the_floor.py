"""A likely mistake, which the cases must catch: it skips cells equal to the floor."""


def widest_row(grid: list[list[int]], floor: int) -> int:
    return max(sum(cell for cell in row if cell > floor) for row in grid)
