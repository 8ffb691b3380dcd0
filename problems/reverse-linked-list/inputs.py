"""What a legal list is, and how to make one."""

from random import Random

MAX_NODES = 30_000
MAX_VALUE = 5000

Arguments = tuple[list[int]]


def validate(head: list[int]) -> None:
    if len(head) > MAX_NODES:
        raise ValueError(f"the list has at most {MAX_NODES} nodes")
    if any(abs(value) > MAX_VALUE for value in head):
        raise ValueError(f"each value is from {-MAX_VALUE} to {MAX_VALUE}")


def generate(rng: Random, size: int) -> Arguments:
    return scattered(rng, rng.randint(0, size), rng.choice((1, 3, 20, MAX_VALUE)))


def scattered(rng: Random, n: int, reach: int = MAX_VALUE) -> Arguments:
    return ([rng.randint(-reach, reach) for _ in range(n)],)


def ascending(rng: Random, n: int) -> Arguments:
    return (sorted(rng.sample(range(-MAX_VALUE, MAX_VALUE + 1), n)),)
