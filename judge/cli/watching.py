"""What the loops of `practice` and `interview` share: saves, keys and the status line.

Output only scrolls, so the statement stays in reach. One status line below it is rewritten.
"""

import queue
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from judge.cli.keyboard import END
from judge.cli.output import progress_bar, say, width
from judge.engine.executor import Progress
from judge.engine.solutions import find_solutions
from judge.errors import UsageError
from judge.formats.base import LoadOptions
from judge.formats.catalogue import load
from judge.languages.registry import Language
from judge.model.problem import Problem
from judge.model.submission import Submission
from judge.practice.attempt import PracticeAttempt, PracticeOptions, Stage, StagedRun, StageResult
from judge.reports.style import dim, one_line
from judge.reports.terminal import practice as report

QUIT = ("q", END)
_POLL_SECONDS = 0.1
_ERASE_LINE = "\r\x1b[K"


class _Stopped(Exception):
    """An attempt was cut short by a new save, or by quitting."""


class SaveLoop(ABC):
    """A loop that notices a save by reading the solution again, imports included.

    That works however an editor saves, and in network folders, which send no events.
    """

    _problem: Problem

    def __init__(self, settings: PracticeOptions, *, is_interactive: bool) -> None:
        self._settings, self._is_interactive = settings, is_interactive
        # A SimpleQueue loses its timeout if Ctrl-Z outlasts it, and no save would then be seen.
        self._keys: queue.Queue[str] = queue.Queue()
        self._last_save: tuple[int, Submission] | None = None
        self._is_watching = self._is_quitting = self._may_stop = False
        self._status = ""

    def on_key(self, key: str) -> None:
        """Queue a key, from any thread. A typed `q` stops an attempt, and a piped one waits."""
        self._is_quitting |= key in QUIT and self._is_interactive
        self._keys.put(key)

    def advanced(self, stage: Stage, done: int, total: int | None) -> None:
        """Show an attempt's progress, or stop the attempt if its verdict is no longer wanted."""
        self._stop_if_unwanted()
        so_far = f" {done}/{total}" if total else f" {done}" * (done > 1)
        self._set_status(f"...  {stage}{so_far}\r")  # so that a notice takes the line over

    def finished(self, outcome: StageResult) -> None:
        self._set_status("")
        say(report.stage_line(outcome))

    def final_limit(self) -> float:
        """Find the time limit of a provisional problem, and keep it for the later attempts."""
        self._set_status("")
        options = LoadOptions(isolation=self._settings.isolation, progress_bar=self._progress_bar)
        self._problem = load(self._problem.file, options)
        return self._problem.limits.time

    @contextmanager
    def _progress_bar(self, label: str) -> Iterator[Progress]:
        def report(done: int, total: int) -> None:
            self._stop_if_unwanted()
            show(done, total)

        with progress_bar(label) as show:
            yield report

    def _stop_if_unwanted(self) -> None:
        if self._may_stop and (self._is_quitting or self._has_new_save()):
            raise _Stopped

    @abstractmethod
    def _menu(self) -> str:
        """Return the status line for the time between attempts."""

    def _clock(self) -> str | None:
        """Return what to show before the menu, or None once the loop's time is up."""
        return ""

    def _open(self, problem: Problem, file: Path, language: Language | None) -> None:
        [found] = find_solutions(problem, [file])
        self._problem, self._file = problem, found.in_language(language) if language else found

    def _watch(self) -> None:
        say(dim(f"\nWatching {one_line(str(self._file.path))}: save it to be judged."), err=True)
        self._is_watching = True

    def _attempt(
        self, how: Callable[[StagedRun], PracticeAttempt], *, may_stop: bool = True
    ) -> PracticeAttempt | None:
        """Judge the file as it is now. Return None if that was cut short."""
        path, self._may_stop = self._file.path, may_stop
        run = StagedRun(self._problem, self._take_save(), path, self._settings, self)
        say(report.attempt_title(path, width()))
        try:
            return how(run)
        except _Stopped:
            self._set_status("")
            say(dim("stopped" if self._is_quitting else "saved again"))
            return None
        finally:
            self._set_status("")

    def _next_key(self) -> str:
        """Wait for a key or a save. A save counts as the key that judges again."""
        try:
            menu = self._menu()
            while (clock := self._clock()) is not None:
                if self._has_new_save():
                    return "r"
                if self._is_interactive:
                    self._set_status(clock + menu)
                with suppress(queue.Empty):
                    return self._keys.get(timeout=_POLL_SECONDS)
            return END
        finally:
            self._set_status("")

    def _read(self) -> tuple[int, Submission]:
        return self._file.path.stat().st_mtime_ns, self._file.read()

    def _take_save(self) -> Submission:
        try:
            self._last_save = self._read()
        except OSError as error:
            raise UsageError(f"cannot read {self._file.path}: {error.strerror}") from None
        return self._last_save[1]

    def _has_new_save(self) -> bool:
        with suppress(OSError):  # an editor that saves by renaming removes the file for a moment
            return self._is_watching and self._read() != self._last_save
        return False

    def _set_status(self, line: str) -> None:
        if sys.stderr.isatty() and line != self._status:
            click.echo(
                _ERASE_LINE + line[: width() - 1], nl=False, err=True
            )  # one row, to erase it
            self._status = line
