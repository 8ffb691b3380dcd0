"""Where things go in a page's SVG drawings."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from judge.reports.figures.values import GraphFigure, GridFigure, PathOverlay, TreeFigure
from judge.toolkit.board import Cell

CELL = 40  # units to a side of a grid's cell; the templates' symbols are drawn to this size
_PANEL_PIXELS, _SMALLEST_CELL_PIXELS, _LARGEST_CELL_PIXELS = 335, 19, 52
_MOST_NODES_IN_A_RING = 12
_LEVEL, _NODE_HEIGHT = 52, 30


class DiagramNode(NamedTuple):
    text: str
    x: float
    y: float
    width: float
    differs: bool = False


class Diagram(NamedTuple):
    """Nodes, and an SVG path for each edge."""

    width: float
    height: float
    nodes: list[DiagramNode]
    edges: list[str]


def centre(cell: Cell) -> str:
    return f"{cell[1] * CELL + CELL // 2},{cell[0] * CELL + CELL // 2}"


def squares(cells: Iterable[Cell], inset: int = 0) -> str:
    corners, side = ((c * CELL + inset, r * CELL + inset) for r, c in cells), CELL - 2 * inset
    return "".join(f"M{x},{y}h{side}v{side}h-{side}z" for x, y in corners)


def degrees(heading: Cell) -> int:
    return round(math.degrees(math.atan2(*heading)))


def stretch(grid: GridFigure) -> float:
    """Return how many times wider than high a cell must be to hold the longest text."""
    longest = max((len(tile.text) + tile.differs for tile in grid.tiles.values()), default=0)
    return max(1, (11 * longest + 6) / CELL)


def maze_zoom(grid: GridFigure) -> float:
    """Return the scale at which three mazes fit in a row, unless that is too small to read."""
    across = len(grid.columns) + 2  # the margins hold the numbers, and a step off the grid
    cell = _PANEL_PIXELS / max(across, len(grid.rows) * 0.75)
    return min(max(cell, _SMALLEST_CELL_PIXELS), _LARGEST_CELL_PIXELS) / CELL


def steps(grid: GridFigure, path: PathOverlay) -> list[tuple[str, str, bool]]:
    """List for the stepper the point that each step reaches, its caption, and if it is in sight."""
    return [(centre(at), caption, at in grid.tiles or at == path.bad) for at, caption in path.steps]


def tree(figure: TreeFigure) -> Diagram:
    nodes, right = {}, 0.0
    for path in figure.left_to_right():
        text, flag = figure.nodes[path]
        width = _node_width(text + "✗" * flag)
        nodes[path] = DiagramNode(text, right + 4 + width / 2, 20 + _LEVEL * len(path), width, flag)
        right += width + 4
    links = ((nodes[path[:-1]], node) for path, node in nodes.items() if path)
    edges = [f"M{parent.x},{parent.y}L{child.x},{child.y}" for parent, child in links]
    return Diagram(right + 4, 40 + _LEVEL * max(map(len, nodes)), list(nodes.values()), edges)


def ring(graph: GraphFigure) -> Diagram | None:
    """Put the nodes on a circle, or return None if they are too many to tell the arrows apart."""
    pairs = dict.fromkeys((a, b) for a, targets in graph.targets.items() for b in targets)
    names = sorted({name for pair in pairs for name in pair}, key=lambda name: (len(name), name))
    if len(names) > _MOST_NODES_IN_A_RING:
        return None
    width = max(map(_node_width, names))
    radius = max(width + 24, len(names) * (width + 36) / math.tau) * (len(names) > 1)
    angles = [math.tau * place / len(names) for place in range(len(names))]
    spots = [(-radius * math.cos(angle), -radius * math.sin(angle)) for angle in angles]
    xs, ys = zip(*spots, strict=True)
    left, top = min(xs) - width / 2 - 8, min(ys) - 44  # with room for a loop
    nodes = {
        name: DiagramNode(name, round(x - left), round(y - top), width)
        for name, (x, y) in zip(names, spots, strict=True)
    }
    edges = [_arrow(nodes[source], nodes[target]) for source, target in pairs]
    size = round(max(xs) - left + width / 2 + 8), round(max(ys) - top + 24)
    return Diagram(*size, list(nodes.values()), edges)


def _node_width(text: str) -> float:
    return max(_NODE_HEIGHT, 9 * len(text) + 14)


def _arrow(source: DiagramNode, target: DiagramNode) -> str:
    if source == target:
        return f"M{source.x - 7},{source.y - 14}c-14,-32 28,-32 15,-2"
    # An arrow bends to its left, which keeps it apart from one that comes back.
    x = (source.x + target.x) / 2 + (target.y - source.y) / 7
    y = (source.y + target.y) / 2 - (target.x - source.x) / 7
    return f"M{_rim(source, x, y)}Q{x:.0f},{y:.0f} {_rim(target, x, y)}"


def _rim(node: DiagramNode, x: float, y: float) -> str:
    """Return the point just outside a node, on the way to (x, y)."""
    dx, dy = x - node.x, y - node.y
    share = 1 / math.hypot(dx / (node.width / 2 + 3), dy / (_NODE_HEIGHT / 2 + 3))
    return f"{node.x + dx * share:.0f},{node.y + dy * share:.0f}"
