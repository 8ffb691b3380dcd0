"""Repairs for what web pages, chats and editors do to code. No repair moves a line."""

import re
from collections.abc import Callable, Iterator

from judge.harness.python.syntax import STRING_OR_COMMENT, without_strings

ODD_SPACE = "[\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]"
INVISIBLE = "[\x1a\xad\u200b-\u200f\u2060\ufeff]"
SPACES_NOTE = "read no-break and invisible spaces as plain ones"
FENCE_NOTE = "read the code inside its Markdown fence"
_FENCE = r"[ \t]*(?:```+|~~~+)[ \t]*([\w+#-]*)[^`]*"
_TAB_WIDTHS = (8, 4, 2)  # 8 comes first because Python 2 used it


def repair(code: str) -> tuple[str, list[str]]:
    """Return the repaired code, and a note for each repair that changed it."""
    notes = []
    for mend, note in (
        (_plain_spaces, SPACES_NOTE),
        (_unfenced, FENCE_NOTE),
        (_dedented, "removed the indentation that every line shared"),
    ):
        if (mended := mend(code)) != code:
            code = mended
            notes.append(note)
    return code, notes


def tab_readings(code: str) -> Iterator[tuple[str, list[str]]]:
    """Yield the code as it is, and then with each usual tab width, each with its notes."""
    yield code, []
    for width in _TAB_WIDTHS:
        expanded = _outside_strings(r"^[ \t]+", lambda space: space.expandtabs(width), code)  # noqa: B023
        if expanded != code:
            yield expanded, [f"tabs and spaces are mixed: read a tab as {width} columns"]


def _outside_strings(pattern: str, replace: Callable[[str], str], code: str) -> str:
    either = re.compile(f"({pattern})|{STRING_OR_COMMENT}", re.DOTALL | re.MULTILINE)
    return either.sub(lambda match: replace(match[1]) if match[1] else match[0], code)


def _plain_spaces(code: str) -> str:
    code = _outside_strings(ODD_SPACE, lambda _: " ", code)
    return _outside_strings(INVISIBLE, lambda _: "", code)


def _unfenced(code: str) -> str:
    return inside_fences(code, without_strings(code), lambda label: label.startswith("py"))


def inside_fences(code: str, searched: str, is_wanted: Callable[[str], bool]) -> str:
    """Keep the blocks with a wanted label, or else all. The fences are sought in `searched`."""
    lines = code.split("\n")
    fences = [
        (number, fence[1].lower())
        for number, line in enumerate(searched.split("\n"))
        if (fence := re.fullmatch(_FENCE, line))
    ]
    if not fences:
        return code
    if len(fences) == 1 and not "".join(lines[fences[0][0] + 1 :]).strip():
        return "\n".join(lines[: fences[0][0]])  # only the closing fence was copied
    ends = [number for number, _ in fences[1::2]] + [len(lines)]
    blocks = list(zip(fences[::2], ends, strict=False))
    wanted = [block for block in blocks if is_wanted(block[0][1])]
    kept = {line for (start, _), end in wanted or blocks for line in range(start + 1, end)}
    return "\n".join(line if number in kept else "" for number, line in enumerate(lines))


def _dedented(code: str) -> str:
    first = re.search(r"^([ \t]*)[^\s#]", code, re.MULTILINE)
    if not first or not first[1]:
        return code
    margins: list[str] = []

    def without_margin(indent: str) -> str:
        margins.append(indent)
        return "\n" + indent[1:].removeprefix(first[1])

    dedented = _outside_strings(r"\n[ \t]*(?=[^\s#])", without_margin, "\n" + code)[1:]
    return dedented if all(indent[1:].startswith(first[1]) for indent in margins) else code
