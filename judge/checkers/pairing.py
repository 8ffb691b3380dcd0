"""Pairs an answer's items with the expected ones, where an item may be close to several.

Closeness is not transitive, so this is a bipartite matching. It grows by augmenting paths, and a
k-d tree finds the candidates for an item, so that items which are far apart are never compared.
"""

from collections.abc import Callable, Iterator, Sequence
from operator import le
from typing import NamedTuple

from judge.errors import ProblemError

Point = Sequence[float]

# A step is a visit to a node of the tree. A usual item takes a few dozen.
_STEPS, _STEPS_AN_ITEM = 5_000_000, 1000


class Region(NamedTuple):
    """A box, outside which no point matches an expected item."""

    low: Point
    high: Point


class _Node:
    """The box around some regions. A leaf has one, at `index`; any other node has two children."""

    __slots__ = "axis", "children", "high", "index", "low", "middle"

    def __init__(self, indices: list[int], regions: Sequence[Region], centres: list[Point]) -> None:
        self.index, self.children = indices[0], tuple[_Node, ...]()
        self.low, self.high = regions[self.index]
        if len(indices) == 1:
            return
        columns = zip(*(centres[index] for index in indices), strict=True)
        spreads = [_spread(min(column), max(column)) for column in columns]
        self.axis = axis = spreads.index(max(spreads))
        indices.sort(key=lambda index: centres[index][axis])
        half = len(indices) // 2
        self.middle = (centres[indices[half - 1]][axis] + centres[indices[half]][axis]) / 2
        left, right = (_Node(part, regions, centres) for part in (indices[:half], indices[half:]))
        self.children = left, right
        self.low = tuple(map(min, left.low, right.low))
        self.high = tuple(map(max, left.high, right.high))


def _spread(least: float, most: float) -> float:
    return (most - least) / max(1.0, -least, most)  # relative, as the tolerance is


def first_unpaired(
    points: Sequence[Point], regions: Sequence[Region], match: Callable[[int, int], bool]
) -> int | None:
    """Return the index of a point that must go without a region, or None if each can have its own.

    `match` decides for a point and a region that holds it, by their indices. If the search takes
    too long, `ProblemError` is raised, so that it never becomes a mark.
    """
    pairing = _Pairing(points, regions, match)
    return next((index for index in range(len(points)) if not pairing.add(index)), None)


class _Pairing:
    def __init__(
        self, points: Sequence[Point], regions: Sequence[Region], match: Callable[[int, int], bool]
    ) -> None:
        centres: list[Point] = [[(a + b) / 2 for a, b in zip(*it, strict=True)] for it in regions]
        self._root = _Node(list(range(len(regions))), regions, centres)
        self._points, self._match = points, match
        self._steps = _STEPS + _STEPS_AN_ITEM * len(points)
        self._paired: set[_Node] = set()
        self._owners: dict[int, int] = {}  # the point of each paired region

    def add(self, new: int) -> bool:
        """Pair one more point, moving others aside if need be. Return False if that cannot be."""
        displaced: dict[int, tuple[int, int]] = {}  # a point's region, and the point that wants it
        for point in self._movable(new, displaced):
            if (region := self._take(self._root, point, self._paired)) is not None:
                self._owners[region] = point
                while point != new:
                    region, point = displaced[point]
                    self._owners[region] = point
                return True
        return False

    def _movable(self, new: int, displaced: dict[int, tuple[int, int]]) -> Iterator[int]:
        """Yield the points whose move to a free region would make room, the nearest first."""
        yield new
        queue, seen = [new], set[_Node]()
        for point in queue:  # it grows meanwhile
            while (region := self._take(self._root, point, seen)) is not None:
                queue.append(owner := self._owners[region])
                displaced[owner] = region, point
                yield owner

    def _take(self, node: _Node, index: int, taken: set[_Node]) -> int | None:
        """Return a region that matches a point and is not among `taken`, and add it to those."""
        self._steps -= 1
        if self._steps < 0:
            raise ProblemError(
                f"{len(self._points):,} items of the answer lie too close together to be paired "
                "with the expected ones; lower `tolerance`, or write a checker.py"
            )
        point = self._points[index]
        if node in taken or not (all(map(le, node.low, point)) and all(map(le, point, node.high))):
            return None
        if not node.children:
            if not self._match(index, node.index):
                return None
            taken.add(node)
            return node.index
        near, far = node.children if point[node.axis] < node.middle else node.children[::-1]
        if (found := self._take(near, index, taken)) is None:
            found = self._take(far, index, taken)
        if near in taken and far in taken:
            taken.add(node)
        return found
