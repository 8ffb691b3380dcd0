# Floods the board, held as the bits of one integer, then retraces the flood.
def solve_puzzle(board, source, destination):
    width = len(board[0]) + 1  # a spare column keeps the flood from wrapping

    def bit(r, c):
        return 1 << r * width + c

    def spread(cells):
        return cells << 1 | cells >> 1 | cells << width | cells >> width

    free = sum(bit(r, c) for r, row in enumerate(board) for c, x in enumerate(row) if x == "-")
    floods = [bit(*destination)]
    while not floods[-1] & bit(*source):
        floods.append(floods[-1] | spread(floods[-1]) & free)
        if floods[-1] == floods[-2]:
            return None
    path = [source]
    for flood in reversed(floods[:-1]):
        closer = spread(bit(*path[-1])) & flood
        path.append(divmod(closer.bit_length() - 1, width))
    return path
