"""Gives generated cases other seeds in the text of a spec, and leaves the rest of it as it is."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")

_Edit = tuple[int, int, str]


def with_keys(source: str, changes: Mapping[str, Mapping[str, str]]) -> str:
    """`changes` has keys and their values for each case, by its path such as `cases[3]`.

    Raises `yaml.YAMLError` for a text that it cannot follow. Aliases can spread a change, so the
    caller must read the result back.
    """
    starts = [0, *(found.end() for found in _LINE_BREAK.finditer(source))]
    line_end = "\r\n" if "\r\n" in source else "\n"

    def place(mark: Any) -> int:
        return int(starts[mark.line] + mark.column)

    def edits(entry: Any, values: Mapping[str, str]) -> Iterator[_Edit]:
        own = {key.value: (key, value) for key, value in entry.value}
        beside = own.get("generate", entry.value[0])[0].start_mark
        gap = ", " if entry.flow_style else line_end + " " * beside.column
        for name, text in values.items():
            if name in own:
                yield place(own[name][1].start_mark), place(own[name][1].end_mark), text
            else:
                yield place(beside), place(beside), f"{name}: {text}{gap}"

    root: Any = yaml.compose(source.replace("\xa0", " "), _LOADER)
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
