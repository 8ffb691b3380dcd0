"""All that `judge practice` prints, in the loop or outside it."""

import sys
import time

import click

from judge.cli.output import say, width
from judge.errors import UsageError
from judge.formats.catalogue import listed_problems
from judge.model.problem import Problem
from judge.practice.attempt import PracticeAttempt, PracticeOptions
from judge.practice.exercise import Exercise
from judge.practice.progress import read_progress
from judge.reports.terminal import practice
from judge.reports.terminal.statement import examples, rendered, statement
from judge.reports.terminal.style import safe
from judge.verdicts import Verdict

_ERASE_LINE = "\r\x1b[K"


class Console:
    """Output only ever scrolls, so the statement stays in reach. One status line comes and goes."""

    def __init__(self, problem: Problem, settings: PracticeOptions) -> None:
        self.problem = problem
        self.settings = settings
        self.exercise = Exercise(problem)
        self._status = ""

    def say(self, *lines: str, err: bool = False) -> None:
        self.set_status("")
        if lines:
            say("\n".join(lines), err=err)

    def set_status(self, line: str) -> None:
        """It is cut to one row, since no more than that can be erased."""
        if sys.stderr.isatty() and line != self._status:
            click.echo(_ERASE_LINE + line[: width() - 1], nl=False, err=True)
            self._status = line

    def complain(self, error: Exception) -> None:
        self.say(f"judge: {safe(str(error))}", err=True)

    def show_statement(self) -> None:
        self.say(rendered(statement(self.problem), width()), *examples(self.problem, width()))
        self._show_hints_taken()

    def show_hint(self) -> None:
        problem = self.problem
        if number := self.exercise.take_hint():
            self.say("", *practice.hints(problem, [number], width()))
        else:
            self._show_hints_taken()
            self.say(
                "", "There are no more hints." if problem.display.hints else "There are no hints."
            )

    def _show_hints_taken(self) -> None:
        problem = self.problem
        taken = min(self.exercise.record().hints, len(problem.display.hints))
        for hint in practice.hints(problem, range(1, taken + 1), width()):
            self.say("", hint)

    def show_editorial(self) -> None:
        self.say("", rendered(self.exercise.editorial(), width()))

    def begin(self, file: str) -> None:
        self.say("", practice.rule(f"{file}  {time.strftime('%H:%M:%S')}", width()))

    def conclude(self, attempt: PracticeAttempt, *, with_editorial: bool) -> None:
        self.say(*practice.findings(attempt, width()))
        try:
            was_solved = self.exercise.record().solved
            self.exercise.count_attempt(attempt.verdict)
        except (UsageError, OSError) as error:  # the verdict stands all the same
            self.complain(UsageError(f"this attempt was not recorded: {error}"))
            return
        if attempt.verdict is not Verdict.AC:
            return
        problem = self.problem
        self.say("", practice.solved(problem, None if was_solved else self.exercise.record()))
        if not was_solved:
            if with_editorial and problem.display.editorial:
                self.show_editorial()
            self.say("", practice.what_next(listed_problems()[0], read_progress()))
