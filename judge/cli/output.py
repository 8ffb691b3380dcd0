"""Results go to stdout; progress, and whatever a problem's own code prints, to stderr."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from pathlib import Path

import click

from judge.files import write_whole
from judge.reports.terminal.style import safe

_DEFAULT_WIDTH = 100
_QUIET_SECONDS = 1.0  # shorter work needs no progress bar, nor the time to import one
_LOG_SECONDS = 10.0
_DRAWN, _TYPED = "·•←↑→↓↖↗↘↙─│┌┐└┘╌╎█░✗", ".*<^>v\\/\\/-|++++~:#%X"


def say(text: str, *, err: bool = False) -> None:
    encoding = (sys.stderr if err else sys.stdout).encoding or "utf-8"
    if not text.isascii() and "?" in _DRAWN.encode(encoding, "replace").decode(encoding):
        text = text.translate(str.maketrans(_DRAWN, _TYPED))
    printable = text.encode(encoding, "backslashreplace").decode(encoding)
    click.echo(printable, err=err, color=False if os.environ.get("NO_COLOR") else None)


def note(text: str) -> None:
    """A line for stderr, which may quote a file or a name from anywhere."""
    say(safe(text), err=True)


def save(file: Path, content: str | bytes) -> None:
    write_whole(file, content.encode() if isinstance(content, str) else content)
    say(f"wrote {file}", err=True)


def width() -> int:
    with suppress(OSError):
        return os.get_terminal_size().columns or _DEFAULT_WIDTH
    return _DEFAULT_WIDTH


@contextmanager
def working(label: str, unit: str = "cases") -> Iterator[Callable[[int, int | None], None]]:
    """Gives a progress callback: a bar on a terminal, and otherwise a line now and then."""
    is_terminal = sys.stderr.isatty()
    due = time.monotonic() + (_QUIET_SECONDS if is_terminal else _LOG_SECONDS)
    bar: Callable[[int, int | None], None] | None = None

    def report(done: int, total: int | None) -> None:
        nonlocal due, bar
        if time.monotonic() < due:
            return
        if is_terminal:
            bar = bar or stack.enter_context(_bar(label, unit))
            bar(done, total)
        else:
            say(f"{label}: {done}{f'/{total}' if total else ''} {unit}", err=True)
            due = time.monotonic() + _LOG_SECONDS

    with redirect_stdout(sys.stderr), ExitStack() as stack:
        yield report


@contextmanager
def _bar(label: str, unit: str) -> Iterator[Callable[[int, int | None], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (TextColumn(label, markup=False), BarColumn(), MofNCompleteColumn(), unit)
    console = Console(stderr=True)
    with Progress(*columns, TimeElapsedColumn(), console=console, transient=True) as progress:
        task = progress.add_task(label, total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)
