"""The loop of `judge practice`, which judges each save and obeys keys in between."""

import os
import sys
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
from judge.formats.base import LoadOptions
from judge.formats.catalogue import is_bundled, listed_problems, load
from judge.languages.choosing import missing_toolchain, require_taken, require_written_in
from judge.languages.registry import Language, find_language, language_of
from judge.model.problem import Problem
from judge.practice.attempt import PracticeAttempt, PracticeOptions, StagedRun
from judge.practice.exercise import Exercise
from judge.practice.preference import choose_language, remember_list, remembered_list
from judge.practice.progress import ProblemProgress, read_progress
from judge.practice.selection import Selection, topic_of
from judge.reports.terminal import practice as report
from judge.reports.terminal.catalogue import topic_bars
from judge.verdicts import Verdict


class PracticeLoop(SaveLoop):
    """The loop for one file."""

    def __init__(
        self,
        exercise: Exercise,
        file: Path,
        settings: PracticeOptions,
        *,
        is_interactive: bool,
        language: Language | None = None,
        selection: Selection | None = None,
    ) -> None:
        super().__init__(settings, is_interactive=is_interactive)
        self.verdict: Verdict | None = None  # SKIP from the start of an attempt to its end
        self._exercise, self._last_key = exercise, ""
        self._selection = selection or Selection()
        self._open(exercise.problem, file, language)

    def run(self) -> None:
        self._watch()
        if not self._exercise.is_starter(self._take_save().source):
            self.judge()
        while (key := self._next_key()) not in QUIT:
            try:
                self._obey(key)
            except UsageError as error:  # such as a locked editorial
                note(f"judge: {error}")
        while not self._is_interactive and self._has_new_save():
            self.judge()

    def judge(self) -> None:
        self.verdict = Verdict.SKIP
        if not (attempt := self._attempt(StagedRun.examine)):
            return
        self.verdict = attempt.verdict
        self._exercise.problem = self._problem  # whose time limit may now be final
        if lines := report.findings(attempt, width()):
            say_folded("\n".join(lines))
        self._record(attempt)

    def _obey(self, key: str) -> None:
        exercise, is_repeated = self._exercise, key == self._last_key
        self._last_key = key
        match key:
            case "g" if exercise.has_editorial and exercise.progress().is_open and not is_repeated:
                note("\nPress g again to give up and read the editorial.")
            case "g":
                _give_up(exercise)
            case "r":
                self.judge()
            case "h":
                say(report.hint(exercise, exercise.take_hint(), width()))
            case "s":
                say(report.task(exercise, width()))
            case "e":
                say(report.editorial(exercise, width()))

    def _record(self, attempt: PracticeAttempt) -> None:
        exercise, verdict = self._exercise, attempt.verdict
        try:
            number = exercise.count_attempt(verdict)
        except (UsageError, OSError) as error:  # the verdict stands all the same
            note(f"judge: this attempt was not recorded: {error}")
            return
        if verdict is Verdict.AC:
            say(report.solved(exercise, attempt, number))
        if number:
            if exercise.problem.display.editorial and not self._is_interactive:
                say(report.editorial(exercise, width()))
            self._suggest_next()

    def _suggest_next(self) -> None:
        """Go on through the list or, after a problem of the user's own, through her others."""
        problems, selection = listed_problems()[0], self._selection
        if not is_bundled(self._problem.file):
            problems, selection = [it for it in problems if not is_bundled(it.file)], Selection()
        if any(it.file.samefile(self._problem.file) for it in problems):
            say(f"\n{report.what_next(problems, read_progress(), selection)}")

    def _menu(self) -> str:
        is_open = self.verdict is not Verdict.AC
        with suppress(UsageError):  # progress that was damaged meanwhile must not end the loop
            is_open = self._exercise.progress().is_open
        return report.menu(self._exercise, self.verdict, is_open=is_open)


@click.command(
    "practice",
    cls=Command,
    examples=[
        "judge practice",
        "judge practice --list blind-75 --topic trees",
        "judge practice maze-ii --language cpp",
        "judge practice maze-ii mine.py --once",
    ],
)
@click.argument("problem", required=False, type=options.PROBLEM, callback=options.refuse_solution)
@click.argument("file", required=False, type=click.Path(path_type=Path))
@options.selecting("the last one given")
@options.language("FILE's, or the last one given")
@click.option("--once", is_flag=True, help="Judge the file once, and exit as `run` does.")
@click.option("--hint", is_flag=True, help="Only show the next hint.")
@click.option("--editorial", is_flag=True, help="Only show the editorial, if solved or given up.")
@click.option("--give-up", is_flag=True, help="Give up, and show the editorial with its code.")
@options.time_limit
@options.judging("ask")
def command(
    problem: str | None,
    file: Path | None,
    study_list: str | None,
    topics: list[str],
    language: Language | None,
    once: bool,
    hint: bool,
    editorial: bool,
    give_up: bool,
    time_limit: float | None,
    **rest: Any,
) -> None:
    """Write a starter, show the statement, and judge the file at every save.

    By default, FILE is named after the problem. With no PROBLEM, it shows your progress and
    suggests a problem. --list and --topic narrow that, and `--list all` forgets the list.
    """
    if once + hint + editorial + give_up > 1:
        raise UsageError("give only one of --once, --hint, --editorial and --give-up")
    if problem is None and (once or hint or editorial or give_up or language):
        raise UsageError("name a problem; `judge practice` alone suggests one")
    progress = read_progress()  # a damaged file is reported before any work is done
    selection = _selection(study_list, topics)
    if problem is None:
        _suggest(selection, progress)
        return
    settings = PracticeOptions(**rest)
    with progress_bar("reading"):
        loaded = load(problem, LoadOptions(time_limit, settings.isolation, may_be_provisional=True))
    exercise = Exercise(loaded, _language_for(loaded, file, language))
    if hint:
        say(report.hint(exercise, exercise.take_hint(), width()))
    elif editorial:
        say(report.editorial(exercise, width()))
    elif give_up:
        _give_up(exercise)
    else:
        # A file that exists holds the old solution, which would prove nothing.
        if not (once or (file and file.exists())) and exercise.begin_again_if_due():
            note(report.is_back(exercise.progress()) + "\n")
        file, language = file or exercise.default_file, language or exercise.language
        sys.exit(_practise(exercise, file, language, settings, selection, once=once))


def _selection(study_list: str | None, topics: list[str]) -> Selection:
    """Return the problems asked for, and remember the list; or else take the last one."""
    selection = Selection.named(study_list, topics)
    if study_list is None:
        return selection._replace(study_list=remembered_list())
    remember_list(selection.study_list)
    return selection


def _suggest(selection: Selection, progress: dict[str, ProblemProgress]) -> None:
    problems, errors = listed_problems()
    for error in errors:
        note(str(error))
    if len(set(map(topic_of, chosen := selection.of(problems)))) > 1:
        say(topic_bars(chosen, progress) + "\n")
    say(report.what_next(problems, progress, selection))


def _give_up(exercise: Exercise) -> None:
    was_open = exercise.give_up()
    say(report.editorial(exercise, width()))
    if was_open:
        say(f"\n{report.comes_back(exercise.progress())}")


def _language_for(problem: Problem, file: Path | None, asked: Language | None) -> Language:
    """Return the language that a file is written in, or else that of the starter to write."""
    if not (file and (find_language(file.name) or file.is_file())):
        return choose_language(problem, asked)
    own = language_of(file.name)
    require_written_in(file.name, asked or own)
    require_taken(problem, asked or own, "--language" if asked else str(file))
    return choose_language(problem, asked) if asked == own else own


def _practise(
    exercise: Exercise,
    file: Path,
    language: Language,
    settings: PracticeOptions,
    selection: Selection,
    *,
    once: bool,
) -> ExitCode:
    is_new = exercise.write_starter(file)
    is_interactive = os.isatty(STDIN) and not once
    loop = PracticeLoop(
        exercise,
        file,
        settings,
        is_interactive=is_interactive,
        language=language,
        selection=selection,
    )
    if is_new or not once:
        say(report.task(exercise, width()))
    if is_new:
        note(f"\nWrote a starter to {file}")
    if once:
        loop.judge()
    else:
        if lacking := missing_toolchain(language):  # said before the solution is written
            note(f"judge: {lacking}")
        with listening(loop.on_key):
            loop.run()
    return ExitCode.of([loop.verdict]) if loop.verdict else ExitCode.OK
