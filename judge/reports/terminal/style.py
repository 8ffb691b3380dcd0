"""Words and colours for a terminal. Click drops the colours where they do not belong."""

import re
from collections.abc import Iterable, Iterator

from click import style

from judge.verdicts import Verdict

_COLOURS = {
    Verdict.AC: "green",
    Verdict.WA: "red",
    Verdict.JE: "magenta",
    Verdict.SKIP: None,
    Verdict.MISSING: None,
    Verdict.EXCUSED: None,
    Verdict.PENDING: "blue",
}
# Control codes, surrogates, and the marks that reorder or break a line.
_UNPRINTABLE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"


def safe(text: str) -> str:
    """Text from a solution or a file name, unable to steer the terminal."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, _escaped, text)


def _escaped(found: re.Match[str]) -> str:
    return ascii(found[0])[1:-1]


def one_line(text: str) -> str:
    return " ".join(safe(text).split("\n"))


def coloured(verdict: Verdict, text: str = "") -> str:
    colour = _COLOURS.get(verdict, "yellow")
    return style(text or verdict, fg=colour, bold=bool(colour), dim=not colour)


def dim(text: str) -> str:
    return text and style(text, dim=True)


def bold(text: str) -> str:
    return style(text, bold=True)


def noted(notes: Iterable[str]) -> list[str]:
    return [dim(f"note: {one_line(note)}") for note in notes]


def points(score: float | None) -> str:
    return "" if score is None else f"{score:.2f}".rstrip("0").rstrip(".")


def duration(milliseconds: float) -> str:
    return f"{milliseconds:.0f} ms" if milliseconds < 1000 else f"{milliseconds / 1000:.2f} s"


def megabytes(kilobytes: int) -> str:
    return f"{kilobytes / 1024:.0f} MB" if kilobytes else ""


def labelled(values: dict[str, str], width: int = 100) -> list[str]:
    """Labels in one column, and values of any number of lines in the next."""
    margin = max(map(len, values), default=0) + 2
    return [
        (dim(label.ljust(margin)) if number == 0 else " " * margin) + line
        for label, value in values.items()
        for number, line in enumerate(_wrapped(safe(value), max(width - margin, 40)))
    ]


def _wrapped(text: str, width: int) -> Iterator[str]:
    """Long lines break after a comma, outside a bracketed pair if they can."""
    for line in text.split("\n"):
        while len(line) > width:
            end = max(line.rfind("), ", 0, width), line.rfind("], ", 0, width)) + 2
            if (end := end if end > 1 else line.rfind(", ", 0, width) + 1) < 2:
                break
            yield line[:end]
            line = line[end:]
        yield line
