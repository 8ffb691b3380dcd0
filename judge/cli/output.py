"""Printing. Results go to stdout; progress, and what a problem's own code prints, to stderr."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import click

from judge.files import write_whole
from judge.reports.style import safe
from judge.reports.terminal.layout import folded

_DEFAULT_WIDTH = 100
_QUIET_SECONDS = 1.0  # shorter work needs no progress bar, nor the time to import one
_LOG_SECONDS = 10.0
_SYMBOLS, _ASCII_SYMBOLS = "·•←↑→↓↖↗↘↙─│┌┐└┘╌╎█░✗", ".*<^>v\\/\\/-|++++~:#%X"
_displays: list[Any] = []  # the one that is open: a bar within another becomes a row of it


def say(text: str, *, err: bool = False) -> None:
    """Print text. Drawings are in ASCII if the stream's encoding lacks their symbols."""
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    if not text.isascii() and "?" in _SYMBOLS.encode(encoding, "replace").decode(encoding):
        text = text.translate(str.maketrans(_SYMBOLS, _ASCII_SYMBOLS))
    printable = text.encode(encoding, "backslashreplace").decode(encoding)
    click.echo(printable, err=err, color=False if os.environ.get("NO_COLOR") else None)


def say_folded(text: str) -> None:
    """Print a report, with long lines broken between words unless it goes to a pipe."""
    say(folded(text, width()) if sys.stdout.isatty() else text)


def note(text: str) -> None:
    """Print to stderr, and escape any control codes that came from a file or its name."""
    say(safe(text), err=True)


def save(file: Path, content: str | bytes) -> None:
    write_whole(file, content.encode() if isinstance(content, str) else content)
    say(f"wrote {file}", err=True)


def width() -> int:
    with suppress(OSError):
        return os.get_terminal_size().columns or _DEFAULT_WIDTH
    return _DEFAULT_WIDTH


@contextmanager
def progress_bar(label: str, unit: str = "cases") -> Iterator[Callable[[int, int | None], None]]:
    """Yield a progress callback, which draws a bar on a terminal and else logs now and then."""
    is_terminal = sys.stderr.isatty()
    due = time.monotonic() + (_QUIET_SECONDS if is_terminal else _LOG_SECONDS)

    @cache
    def open_bar() -> Callable[..., None]:
        from rich.console import Console
        from rich.markup import escape
        from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

        if not _displays:
            counts = MofNCompleteColumn(), "{task.fields[unit]}"
            columns = "{task.description}", BarColumn(), *counts, TimeElapsedColumn()
            display = Progress(*columns, console=Console(stderr=True), transient=True)
            _displays.append(stack.enter_context(display))
            stack.callback(_displays.clear)
        [display] = _displays
        row = display.add_task(escape(label), total=None, unit=unit)
        stack.callback(display.remove_task, row)
        return partial(display.update, row)

    def report(done: int, total: int | None) -> None:
        nonlocal due
        if time.monotonic() < due:
            return
        if is_terminal:
            open_bar()(completed=done, total=total)
        else:
            say(f"{label}: {done}{f'/{total}' if total else ''} {unit}", err=True)
            due = time.monotonic() + _LOG_SECONDS

    with redirect_stdout(sys.stderr), ExitStack() as stack:
        yield report
