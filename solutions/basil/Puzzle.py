STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def solve_puzzle(Board, Source, Destination):
    unseen = {(r, c) for r, row in enumerate(Board) for c, x in enumerate(row) if x == "-"}
    unseen.remove(Source)
    todo = [([Source], "")]
    for path, letters in todo:
        if path[-1] == Destination:
            return path, letters
        for letter, (dr, dc) in STEPS.items():
            cell = (path[-1][0] + dr, path[-1][1] + dc)
            if cell in unseen:
                unseen.remove(cell)
                todo.append((path + [cell], letters + letter))
    return None
