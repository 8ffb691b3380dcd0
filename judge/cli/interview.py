"""The loop of `judge interview`. A save runs the examples, and a submission all the rest."""

import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from judge.cli import options
from judge.cli.exits import ExitCode
from judge.cli.keyboard import STDIN, listening
from judge.cli.output import note, progress_bar, say, say_folded, width
from judge.cli.usage import Command
from judge.cli.watching import QUIT, SaveLoop
from judge.errors import UsageError
from judge.formats.catalogue import listed_problems, load_problem
from judge.formats.index import Summary
from judge.languages.choosing import missing_toolchain
from judge.languages.registry import Language, starter_name
from judge.model.problem import Difficulty
from judge.model.submission import Submission
from judge.practice.attempt import PracticeOptions, StagedRun
from judge.practice.exercise import Exercise
from judge.practice.interview import Question, draw, without_clues
from judge.practice.preference import choose_language
from judge.practice.progress import read_progress
from judge.practice.selection import Selection
from judge.reports.terminal import interview as report
from judge.reports.terminal.practice import findings, task
from judge.verdicts import Verdict


class InterviewLoop(SaveLoop):
    def __init__(self, seconds: float, settings: PracticeOptions, *, is_interactive: bool) -> None:
        super().__init__(settings, is_interactive=is_interactive)
        self._deadline = time.monotonic() + seconds
        self._submitted: Submission | None = None

    def run(self, questions: Sequence[Question]) -> None:
        for number, question in enumerate(questions, 1):
            say(report.heading(number, len(questions), self._seconds_left()))
            started = time.monotonic()
            try:
                goes_on = self._ask(question)
            finally:
                question.seconds = min(time.monotonic(), self._deadline) - started
            if question.verdict not in (Verdict.AC, Verdict.JE):
                question.exercise.fail_in_interview()
            if not (goes_on and self._seconds_left()):
                break

    def _ask(self, question: Question) -> bool:
        """Ask one problem until it is solved or left. Return whether the interview goes on."""
        exercise, self._submitted = question.exercise, None
        exercise.write_starter(question.file)
        exercise.mark_seen()
        self._open(exercise.problem, question.file, exercise.language)
        say(task(exercise, width()))
        self._take_save()
        self._watch()
        while (key := self._next_key()) not in ("n", *QUIT):
            try:
                self._obey(key, question)
            except UsageError as error:  # such as a file that is gone
                note(f"judge: {error}")
            if question.verdict is Verdict.AC:
                return True
        if not self._seconds_left():
            say("\nThe time is up.")
        with suppress(UsageError):  # a file that is gone is not submitted
            last = self._take_save()
            if last != self._submitted and not exercise.is_starter(last.source):
                self._submit(question)
        return key == "n"

    def _obey(self, key: str, question: Question) -> None:
        match key:
            case "r":
                attempt = self._attempt(StagedRun.examples_only)
                if attempt and (lines := findings(attempt, width())):
                    say_folded("\n".join(lines))
            case "u":
                self._submit(question)
            case "s":
                say(task(question.exercise, width()))

    def _submit(self, question: Question) -> None:
        attempt = self._attempt(StagedRun.verdict_only, may_stop=False)
        assert attempt
        assert self._last_save
        self._submitted = self._last_save[1]
        question.submissions.append(attempt)
        if lines := report.submitted(self._problem, attempt, width()):
            say_folded("\n".join(lines))
        question.exercise.count_attempt(attempt.verdict)

    def _seconds_left(self) -> float:
        return max(0.0, self._deadline - time.monotonic())

    def _clock(self) -> str | None:
        return f"{report.clock(left)} left   " if (left := self._seconds_left()) else None

    def _menu(self) -> str:
        return report.MENU


@click.command(
    "interview",
    cls=Command,
    examples=["judge interview", "judge interview --problems 1 --minutes 20 --difficulty medium"],
)
@click.option(
    "--minutes", type=options.COUNT, default=45, metavar="N", help="The total time.  [default: 45]"
)
@click.option(
    "--problems",
    "number",
    type=options.COUNT,
    default=2,
    metavar="N",
    help="How many problems.  [default: 2]",
)
@options.difficulty
@options.selecting("all")
@options.language("the last one given")
@options.judging("ask")
def command(
    minutes: int,
    number: int,
    difficulties: list[Difficulty],
    study_list: str | None,
    topics: list[str],
    language: Language | None,
    **rest: Any,
) -> None:
    """Solve new problems against the clock, with hidden cases and no hints.

    A save runs the examples, and the key u submits. Exits 0 if all are solved.
    """
    settings = PracticeOptions(**rest)
    listed = Selection.named(study_list, topics).of(listed_problems()[0])
    listed = [each for each in listed if not difficulties or each.difficulty in difficulties]
    questions = _questions(number, listed, language, settings)
    loop = InterviewLoop(60 * minutes, settings, is_interactive=os.isatty(STDIN))
    try:
        with listening(loop.on_key):
            loop.run(questions)
    finally:  # Ctrl-C too ends in a summary
        say(report.summary(questions, 60 * minutes))
    sys.exit(ExitCode.of(each.verdict for each in questions))


def _questions(
    number: int, listed: list[Summary], language: Language | None, settings: PracticeOptions
) -> list[Question]:
    """Draw the problems and make their folder. All that is slow comes before the clock starts."""
    folder, questions = Path(time.strftime("interview-%Y%m%d-%H%M%S")), []
    for info in draw(listed, read_progress(), number, language):
        with progress_bar("reading"):
            problem = without_clues(load_problem(info.file, isolation=settings.isolation))
        own = choose_language(problem, language)
        if lacking := missing_toolchain(own):
            raise UsageError(lacking)
        questions.append(Question(Exercise(problem, own), folder / starter_name(problem, own)))
    folder.mkdir()
    return questions
