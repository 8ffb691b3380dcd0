"""The best known solver. It supplies missing outputs, and must agree with the stored ones."""


def widest_row(grid: list[list[int]], floor: int) -> int:
    return max(sum(cell for cell in row if cell >= floor) for row in grid)
