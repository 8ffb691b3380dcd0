"""Saves and keys, taken in the order in which they come."""

import queue
import threading
from collections.abc import Callable
from contextlib import suppress

from judge.cli.practice_console import Console
from judge.engine.solutions import SolutionFile
from judge.errors import UsageError
from judge.model.submission import Submission
from judge.practice.attempt import Stage, StagedRun, StageResult
from judge.practice.keyboard import END
from judge.reports.terminal.practice import stage_line
from judge.reports.terminal.style import dim, one_line
from judge.verdicts import Verdict

_SAVE = "save"
_QUIT = ("q", END)
_WAKE_SECONDS = 0.25  # a signal that another thread receives does not end a wait


class _Overtaken(Exception):
    """Nobody wants this attempt's verdict any more."""


class Loop:
    """`on_save` and `on_key` may be called from any thread."""

    def __init__(self, desk: Console, file: SolutionFile, *, is_interactive: bool) -> None:
        self.verdict: Verdict | None = None  # SKIP from the start of an attempt to its end
        self._seen: Submission | None = None
        self._desk = desk
        self._file = file
        self._is_interactive = is_interactive
        self._events: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._has_new_save = threading.Event()
        self._is_leaving = threading.Event()
        self._actions: dict[str, Callable[[], None]] = {
            _SAVE: self._judge_new_save,
            "r": self.judge,
            "h": desk.show_hint,
            "s": desk.show_statement,
            "e": desk.show_editorial,
        }

    def on_save(self) -> None:
        self._has_new_save.set()
        self._events.put(_SAVE)

    def on_key(self, key: str) -> None:
        if key in _QUIT and self._is_interactive:  # piped keys wait their turn instead
            self._is_leaving.set()
        self._events.put(key)

    def run(self) -> None:
        self._desk.say(
            "", dim(f"Watching {one_line(str(self._file.path))}: save it to be judged."), err=True
        )
        try:
            if not self._desk.exercise.is_starter(self._read().source):
                self.judge()
            while (event := self._next_event()) not in _QUIT:
                if event in self._actions:
                    self._do(self._actions[event])
            while not self._is_interactive and self._is_behind():
                self.judge()
        finally:
            self._desk.set_status("")

    def judge(self) -> None:
        self._has_new_save.clear()  # before the file is read, so that no save can slip between
        self.verdict = Verdict.SKIP
        submission = self._read()  # once, so that every stage judges the same code
        examiner = StagedRun(
            self._desk.problem, submission, self._file.path, self._desk.settings, self
        )
        self._desk.begin(str(self._file.path))
        try:
            attempt = examiner.examine()
        except _Overtaken:
            self._desk.say(dim("stopped" if self._is_leaving.is_set() else "saved again"))
            return
        self.verdict = attempt.verdict
        self._desk.conclude(attempt, with_editorial=not self._is_interactive)

    def advanced(self, stage: Stage, done: int, total: int | None) -> None:
        if self._has_new_save.is_set() or self._is_leaving.is_set():
            raise _Overtaken
        so_far = f" {done}/{total}" if total else f" {done}" * (done > 1)
        self._desk.set_status(f"...  {stage}{so_far}")

    def finished(self, outcome: StageResult) -> None:
        self._desk.say(stage_line(outcome))

    def _read(self) -> Submission:
        try:
            self._seen = self._file.read()
        except OSError as error:
            raise UsageError(f"cannot read {self._file.path}: {error.strerror}") from None
        return self._seen

    def _is_behind(self) -> bool:
        """Whether a save is still to be judged, even one of which no word has come yet."""
        seen = self._seen
        return self._has_new_save.is_set() or self._read() != seen

    def _judge_new_save(self) -> None:
        if self._has_new_save.is_set():
            self.judge()

    def _do(self, action: Callable[[], None]) -> None:
        """A refusal, such as of a locked editorial, does not end the loop."""
        try:
            action()
        except UsageError as error:
            self._desk.complain(error)

    def _next_event(self) -> str:
        if self._is_interactive:
            self._desk.set_status(self._menu())
        while True:
            with suppress(queue.Empty):
                return self._events.get(timeout=_WAKE_SECONDS)

    def _menu(self) -> str:
        display = self._desk.problem.display
        keys = [
            f"[{self.verdict}]" if self.verdict not in (None, Verdict.SKIP) else "",
            "h hint" if display.hints else "",
            "e editorial" if self.verdict is Verdict.AC and display.editorial else "",
            "s statement",
            "r judge again",
            "q quit",
        ]
        return "   ".join(filter(None, keys))
