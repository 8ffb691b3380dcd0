"""What a legal list of prerequisites is, and how to make one.

Pairs are first made as (later, earlier) places in a schedule, and then given course numbers.
"""

from random import Random

MAX_COURSES = 2000
MAX_PAIRS = 5000

Pair = tuple[int, int]
Arguments = tuple[int, list[list[int]]]


def validate(courses: int, prerequisites: list[list[int]]) -> None:
    assert 1 <= courses <= MAX_COURSES, f"numCourses must be from 1 to {MAX_COURSES}"
    assert len(prerequisites) <= MAX_PAIRS, f"there must be at most {MAX_PAIRS} pairs"
    for pair in prerequisites:
        assert len(pair) == 2, "each prerequisite must be a pair"
        assert 0 <= min(pair) <= max(pair) < courses, "courses must be from 0 to numCourses - 1"
    assert len(set(map(tuple, prerequisites))) == len(prerequisites), "no pair may be repeated"


def generate(rng: Random, size: int) -> Arguments:
    courses = rng.randint(1, size + 2)
    if rng.random() < 0.3:
        first, last = sorted(rng.choices(range(courses), k=2))
        return chain(rng, courses, rng.randint(0, courses), rng.choice((None, (first, last))))
    return scattered(rng, courses, rng.randint(0, 3 * courses), turned=rng.choice((0, 1, 2, 4)))


def scattered(rng: Random, courses: int, pairs: int, turned: int = 0) -> Arguments:
    """Up to so many random pairs. Only the `turned` ones can close a cycle."""
    chosen: dict[Pair, None] = {}
    while len(chosen) < min(pairs, courses * (courses - 1) // 2):
        earlier, later = sorted(rng.sample(range(courses), 2))
        chosen[later, earlier] = None
    links = list(chosen)
    return _numbered(rng, courses, [(b, a) for a, b in links[:turned]] + links[turned:])


def chain(
    rng: Random,
    courses: int,
    shortcuts: int = 0,
    cycle: Pair | None = None,
    numbering: str = "shuffled",
) -> Arguments:
    """Each course requires the one before. A `cycle` runs between the two places that it names."""
    links = [(place, place - 1) for place in range(1, courses)]
    skips = [(place, place - gap) for gap in (2, 3) for place in range(gap, courses)]
    links += rng.sample(skips, min(shortcuts, len(skips)))
    return _numbered(rng, courses, [*links, cycle] if cycle else links, numbering)


def braid(rng: Random, courses: int) -> Arguments:
    """Exponentially many chains, and only one course is ever ready."""
    return chain(rng, courses, shortcuts=courses * 3 // 2 + 1)


def star(rng: Random, courses: int, hub_first: bool) -> Arguments:
    links = [(other, 0) if hub_first else (0, other) for other in range(1, courses)]
    return _numbered(rng, courses, links)


def hub_in_a_cycle(rng: Random, courses: int) -> Arguments:
    """One course requires all the others, and just one of those requires it."""
    return _numbered(rng, courses, [(1, 0), *((0, other) for other in range(1, courses))])


def _numbered(rng: Random, courses: int, links: list[Pair], order: str = "shuffled") -> Arguments:
    numbers = {
        "ascending": list(range(courses)),
        "descending": list(reversed(range(courses))),
        "shuffled": rng.sample(range(courses), courses),
    }[order]
    return courses, [[numbers[a], numbers[b]] for a, b in rng.sample(links, len(links))]
