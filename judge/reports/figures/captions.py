"""What a terminal and a page say alike about a figure."""

from collections.abc import Iterable

from judge.reports.figures.maze import MazeFigure
from judge.reports.figures.values import (
    Arrows,
    Branches,
    Chain,
    Figure,
    Grid,
    Label,
    Lines,
    Passage,
)


def legend(figures: Iterable[Figure]) -> dict[str, str]:
    """Each symbol's meaning, once for all the figures of a case."""
    meanings: dict[str, str] = {}
    flags = {}
    for figure in figures:
        if isinstance(figure, Grid):
            meanings |= figure.legend
            if figure.chosen:
                flags["[ ]"] = "listed"
        if any(label.is_odd for label in _labels(figure)):
            flags["✗"] = "the answers differ"
    return meanings | flags


def crop_note(figure: Figure | MazeFigure) -> str:
    """Empty if all of it is shown."""
    match figure:
        case Grid() | MazeFigure():
            axes = ("rows", figure.rows, figure.height), ("columns", figure.columns, figure.width)
            parts = [f"{name} {at[0]}-{at[-1]}" for name, at, size in axes if len(at) < size]
            whole = f"a {figure.height}x{figure.width} grid"
            return f"showing {' and '.join(parts)} of {whole}" if parts else ""
        case Arrows():
            shown = sum(map(len, figure.targets.values()))
            return f"showing {shown} of {figure.total} arrows" if shown < figure.total else ""
        case Branches() if figure.top:
            return f"showing {len(figure.nodes)} of {figure.total} nodes, from {figure.top}"
        case Branches() if len(figure.nodes) < figure.total:
            return f"showing {len(figure.nodes)} of {figure.total} nodes"
        case Chain() | Lines(is_numbered=True) if len(figure.labels) < figure.total:
            span = f"{figure.first + 1}-{figure.first + len(figure.labels)}"
            return f"showing {span} of {figure.total}"
        case Passage(total=0):
            return "(nothing)"
        case Passage() if len(figure.labels) < figure.total:
            return f"lines {figure.first + 1}-{figure.first + len(figure.labels)} of {figure.total}"
    return ""


def in_order(tree: Branches) -> list[str]:
    """The ways to its nodes, from left to right."""
    return sorted(tree.nodes, key=lambda way: way + "M")  # which lies between L and R


def _labels(figure: Figure) -> Iterable[Label]:
    match figure:
        case Grid():
            return figure.tiles.values()
        case Branches():
            return figure.nodes.values()
        case Chain() | Lines() | Passage():
            return figure.labels
    return ()
