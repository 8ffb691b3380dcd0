"""How reports write numbers, verdicts and untrusted text. Click drops unwanted colours."""

import re
from collections.abc import Iterable, Iterator

from click import style

from judge.verdicts import Reason, Verdict

_COLOURS = {"AC": "green", "WA": "red", "JE": "magenta", "PENDING": "blue"}
# Control codes, surrogates, and the marks that reorder or break a line.
_UNPRINTABLE = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_COLOUR_CODE, _RESET = "(\x1b\\[(?:[0-2]|3[1-6])m)", "\x1b[0m"


def safe(text: str) -> str:
    """Escape the characters with which a solution or a file name could control a terminal."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, lambda c: ascii(c[0])[1:-1], text)


def safe_in_colour(text: str) -> str:
    """Escape as `safe` does, but keep the reports' own colours, and leave none of them on."""
    parts = re.split(_COLOUR_CODE, text)
    parts[::2] = map(safe, parts[::2])
    return "".join(parts) + _RESET * (len(parts) > 1 and parts[-2] != _RESET)


def one_line(text: str) -> str:
    return safe(text).replace("\n", " ")


def coloured(verdict: Verdict, text: str = "") -> str:
    if verdict in (Verdict.SKIP, Verdict.MISSING, Verdict.EXCUSED):
        return dim(text or verdict)
    return style(text or verdict, fg=_COLOURS.get(verdict, "yellow"), bold=True)


def in_words(verdict: Verdict, reason: Reason | None = None) -> str:
    """Return a verdict with what it means, such as "WA (not the best answer)"."""
    return f"{verdict} ({(reason or verdict).phrase})"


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
    """Lay out labels in one column, and values of any number of lines in the next."""
    margin = max(map(len, values), default=0) + 2
    return [
        (dim(label.ljust(margin)) if number == 0 else " " * margin) + line
        for label, value in values.items()
        for number, line in enumerate(_wrapped(safe(value), max(width - margin, 40)))
    ]


def _wrapped(text: str, width: int) -> Iterator[str]:
    """Break long lines after a comma, and after a closing bracket if there is one."""
    for line in text.split("\n"):
        while len(line) > width:
            end = max(line.rfind("), ", 0, width), line.rfind("], ", 0, width)) + 2
            if (end := end if end > 1 else line.rfind(", ", 0, width) + 1) < 2:
                break
            yield line[:end]
            line = line[end:]
        yield line
