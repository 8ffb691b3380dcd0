"""What a legal tree is, and how to make one: values in order, then a shape, then a fault."""

from collections.abc import Callable
from random import Random

MAX_NODES = 50_000
LEAST, GREATEST = -(2**31), 2**31 - 1

Tree = list[int | None]

# Each picks the root for a run of values, given the depth.
_SHAPES: dict[str, Callable[[Random, range, int], int]] = {
    "random": lambda rng, run, depth: rng.choice(run),
    "balanced": lambda rng, run, depth: run[len(run) // 2],
    "left": lambda rng, run, depth: run[-1],
    "right": lambda rng, run, depth: run[0],
    "zigzag": lambda rng, run, depth: run[-1] if depth % 2 else run[0],
    "hook": lambda rng, run, depth: run[-1] if depth else run[0],
}
_FAULTS = ("repeat", "exchange", "stray", "bottom")


def validate(root: Tree) -> None:
    values = [value for value in root if value is not None]
    if not 1 <= len(values) <= MAX_NODES:
        raise ValueError(f"the tree has from 1 to {MAX_NODES} nodes")
    if not LEAST <= min(values) <= max(values) <= GREATEST:
        raise ValueError("each value is a 32-bit signed integer")


def generate(rng: Random, size: int) -> tuple[Tree]:
    n = rng.randint(1, size)
    width = n + rng.choice((0, 2, 3 * n))
    low = rng.choice((LEAST, GREATEST - width + 1, 0, -rng.randrange(width), -(width // 2)))
    values = sorted(rng.sample(range(low, low + width), n))
    if rng.random() < 0.1:
        values[0], values[-1] = LEAST, GREATEST
    shape = rng.choice(("random", "random", "random", *_SHAPES))
    return (_tree(rng, values, shape, rng.choice(("", "", *_FAULTS))),)


def shaped(rng: Random, n: int, shape: str, fault: str = "") -> tuple[Tree]:
    reach = GREATEST if n > 100 else 2 * n
    return (_tree(rng, sorted(rng.sample(range(-reach, reach), n)), shape, fault),)


def deep(rng: Random, n: int) -> tuple[Tree]:
    return shaped(rng, n, "zigzag")


def _tree(rng: Random, values: list[int], shape: str, fault: str) -> Tree:
    ranks: Tree = []  # the tree, with each value's place in the order for the value
    runs = [(range(len(values)), 0)]
    for run, depth in runs:  # it grows meanwhile
        root = _SHAPES[shape](rng, run, depth) if run else None
        ranks.append(root)
        if root is not None:
            runs += (range(run.start, root), depth + 1), (range(root + 1, run.stop), depth + 1)
    if fault and len(values) > 1:
        _spoil(rng, values, [rank for rank in ranks if rank is not None], fault)
    return [None if rank is None else values[rank] for rank in ranks]


def _spoil(rng: Random, values: list[int], top_down: list[int], fault: str) -> None:
    """Only neighbours in the order are involved, so most of the tree looks right."""
    if fault == "stray":  # beside the root in the order, and far below it in the tree
        at = rng.choice([at for at in (top_down[0] - 1, top_down[0]) if 0 <= at < len(values) - 1])
    elif fault == "bottom":
        at = min(top_down[-1], len(values) - 2)
    else:
        at = rng.randrange(len(values) - 1)
    if fault == "repeat":
        values[at] = values[at + 1]
    else:
        values[at], values[at + 1] = values[at + 1], values[at]
