"""Where things go in a page's SVG drawings."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from judge.reports.figures.captions import in_order
from judge.reports.figures.maze import MazeFigure, PathOverlay
from judge.reports.figures.values import Arrows, Branches
from judge.text import count
from judge.toolkit.board import Cell

CELL = 40  # units to a side of a maze's cell; the templates' symbols are drawn to this size
_PANEL_PIXELS, _SMALLEST_CELL_PIXELS, _LARGEST_CELL_PIXELS = 335, 19, 52
_MOST_NODES_IN_A_RING = 12
_LEVEL = 52
_NODE_HEIGHT = 30

Point = tuple[float, float]


class DiagramNode(NamedTuple):
    text: str
    x: float
    y: float
    width: float
    is_odd: bool = False


class Diagram(NamedTuple):
    """Nodes, and an SVG path for each edge."""

    width: float
    height: float
    nodes: list[DiagramNode]
    edges: list[str]


def centre(cell: Cell) -> str:
    return f"{cell[1] * CELL + CELL // 2},{cell[0] * CELL + CELL // 2}"


def squares(cells: Iterable[Cell]) -> str:
    return "".join(f"M{c * CELL},{r * CELL}h{CELL}v{CELL}h-{CELL}z" for r, c in sorted(cells))


def strokes(trail: PathOverlay) -> str:
    """The line of a trail that has kept no steps: from each of its cells towards the next."""
    return "".join(
        f"M{centre(cell)}l{right * CELL},{down * CELL}" for cell, (down, right), _ in trail.marks
    )


def degrees(heading: Cell) -> int:
    return round(math.degrees(math.atan2(*heading)))


def maze_pixels(scene: MazeFigure) -> int:
    """Three panels fit in a row, unless their cells would be too small to read."""
    across = len(scene.columns) + 2  # the margins hold the numbers, and a step off the grid
    cell = _PANEL_PIXELS / max(across, len(scene.rows) * 0.75)
    return round(across * min(max(cell, _SMALLEST_CELL_PIXELS), _LARGEST_CELL_PIXELS))


def steps(trail: PathOverlay, scene: MazeFigure) -> list[tuple[str, str, bool]]:
    """For the stepper: the point that each step reaches, what to say, and if it is in sight."""
    told = [(cell, f"at {cell}, {count(spent, scene.unit)}") for cell, spent in trail.stops]
    if trail.is_cut:
        told[-1] = told[-1][0], f"{told[-1][1]}; later steps are not shown"
    elif trail.bad and trail.stops and trail.bad != trail.stops[-1].cell:
        told.append((trail.bad, "✗ this step is illegal"))
    elif trail.cost is None and told:
        told[-1] = told[-1][0], f"✗ {told[-1][1]}: the path fails here"

    def is_in_sight(cell: Cell) -> bool:
        return cell == trail.bad or (cell[0] in scene.rows and cell[1] in scene.columns)

    return [(centre(cell), sentence, is_in_sight(cell)) for cell, sentence in told]


def tree(branches: Branches) -> Diagram:
    nodes, right = {}, 0.0
    for way in in_order(branches):
        text, is_odd = branches.nodes[way]
        width = _node_width(text + "✗" * is_odd)
        nodes[way] = DiagramNode(text, right + 4 + width / 2, 20 + _LEVEL * len(way), width, is_odd)
        right += width + 4
    links = ((nodes[way[:-1]], node) for way, node in nodes.items() if way)
    edges = [f"M{parent.x},{parent.y}L{child.x},{child.y}" for parent, child in links]
    return Diagram(right + 4, 40 + _LEVEL * max(map(len, nodes)), list(nodes.values()), edges)


def ring(arrows: Arrows) -> Diagram | None:
    """The nodes on a circle. None where there are too many to tell the arrows apart."""
    pairs = dict.fromkeys((a, b) for a, targets in arrows.targets.items() for b in targets)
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
    # It bends to its left, which keeps it apart from an arrow that comes back.
    x = (source.x + target.x) / 2 + (target.y - source.y) / 7
    y = (source.y + target.y) / 2 - (target.x - source.x) / 7
    return f"M{_rim(source, (x, y))}Q{x:.0f},{y:.0f} {_rim(target, (x, y))}"


def _rim(node: DiagramNode, towards: Point) -> str:
    """The point just outside a node, on the way to another."""
    dx, dy = towards[0] - node.x, towards[1] - node.y
    share = 1 / math.hypot(dx / (node.width / 2 + 3), dy / (_NODE_HEIGHT / 2 + 3))
    return f"{node.x + dx * share:.0f},{node.y + dy * share:.0f}"
