"""Gives generated cases other seeds in the text of a spec, and leaves the rest of it as it is."""

from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from judge.spec.layout import Layout
from judge.spec.tree import LOADER

_Edit = tuple[int, int, str]


def with_keys(source: str, changes: Mapping[str, Mapping[str, str]]) -> str:
    """`changes` has keys and their values for each case, by its path such as `cases[3]`.

    Raises `yaml.YAMLError` for a text that it cannot follow. Aliases can spread a change, so the
    caller must read the result back.
    """
    layout = Layout(source)
    place = layout.place

    def edits(entry: Any, values: Mapping[str, str]) -> Iterator[_Edit]:
        own = {key.value: (key, value) for key, value in entry.value}
        beside = own.get("generate", entry.value[0])[0].start_mark
        gap = ", " if entry.flow_style else layout.line_end + " " * beside.column
        for name, text in values.items():
            if name in own:
                yield place(own[name][1].start_mark), place(own[name][1].end_mark), text
            else:
                yield place(beside), place(beside), f"{name}: {text}{gap}"

    root: Any = yaml.compose(layout.legible, LOADER)
    entries: list[Any] = next(
        (value.value for key, value in root.value if key.value == "cases"), []
    )
    found = [
        edit
        for index, entry in enumerate(entries)
        if (values := changes.get(f"cases[{index}]"))
        for edit in edits(entry, values)
    ]
    for start, end, text in sorted(found, reverse=True):
        source = source[:start] + text + source[end:]
    return source
