"""The `draw` key: how to picture arguments and answers."""

from judge import text
from judge.formats.native.judging import cell_type_of, parameter_named
from judge.model.problem import ANSWER, Form, Picture
from judge.model.types import CollectionType, Scalar, TupleType, Type, options_of
from judge.yamlio.schema import Section

_FORM_OF_KEY = {"legend": Form.GRID, "reversed": Form.ARROWS, "over": Form.CELLS}


def read_pictures(
    draw: Section, parameters: dict[str, Type | None], answer_type: Type | None
) -> dict[str, Picture]:
    types = parameters | {ANSWER: answer_type}
    pictures = {}
    for name in draw.entries:
        entry = draw.section(name)
        if name not in types:
            draw.refuse(name, f"is neither a parameter nor `return`{text.suggestion(name, types)}")
        elif entry.get("as") and (kind := types[name]):
            pictures[name] = _picture(entry, kind, parameters)
    return pictures


def _picture(entry: Section, kind: Type, parameters: dict[str, Type | None]) -> Picture:
    form = Form(entry.get("as"))
    for key, owner in _FORM_OF_KEY.items():
        if key in entry and form is not owner:
            entry.refuse(key, f"needs `as: {owner}`")
    if not (cell_type_of(kind) if form is Form.GRID else _holds_pairs(kind)):
        entry.refuse("as", f"{kind} cannot be drawn as {form}")
    over = parameter_named(entry, "over", parameters)
    if form is Form.CELLS:
        entry.require("over")
    if over and (grid := parameters[over]) and not cell_type_of(grid):
        entry.refuse("over", f"{over} is {grid}, not a grid such as list[list[int]]")
    legend = {cell: _key(line) for cell, line in entry.get("legend", {}).items() if line}
    return Picture(form, legend, entry.get("reversed", False), over)


def _key(line: str) -> tuple[str, str]:
    symbol, _, meaning = line.strip().partition(" ")
    return symbol, meaning.strip()


def _holds_pairs(kind: Type) -> bool:
    return any(
        option is Scalar.ANY
        or (
            isinstance(option, CollectionType) and any(map(_could_be_pair, options_of(option.item)))
        )
        for option in options_of(kind)
    )


def _could_be_pair(kind: Type) -> bool:
    return kind is Scalar.ANY or isinstance(kind, CollectionType | TupleType)
