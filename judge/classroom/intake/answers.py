"""Picks, among an author's files, the one that answers each problem."""

import os
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress

from judge.classroom.intake.listing import Entry
from judge.classroom.intake.matching import FitRank, ProblemMatcher
from judge.languages.registry import PYTHON, language_of
from judge.languages.sources import is_part

_MAX_PROGRAMS = 20  # per author, since finding a program's parts reads the author's whole folder


class AnswerFiles:
    """What each of an author's source files `fits`, and the `best` file for each problem.

    With `only`, the one problem that was asked for, an only file answers it whatever it holds.
    """

    def __init__(self, entries: list[Entry], matcher: ProblemMatcher, only: str | None) -> None:
        self._matcher = matcher
        self.fits = fits = {entry: matcher.fits(entry) for entry in entries if entry.is_source}
        parts = _parts_by_program(fits, matcher.called)
        for program, own in parts.items():
            # A problem that brings its own `main` is answered by `sum.c`, which `try.c` may call.
            fits[program] = fits[program] or {p: FitRank.ONLY_FILE for e in own for p in fits[e]}
        used = {part for own in parts.values() for part in own}
        fits |= {part: {} for part in used}
        # A problem that nothing answers takes the only file in the folder that is named after it.
        placed, unanswered = defaultdict(list), set(matcher.problems).difference(*fits.values())
        for entry in (entry for entry in fits if entry not in used):
            for problem in [only] if only else matcher.of_folders(entry)[-1:]:
                is_free = only or (problem in unanswered and not fits[entry])
                is_free = is_free and not matcher.is_helper(entry, problem)
                if is_free and matcher.may_answer(entry, problem):
                    placed[problem].append(entry)
        for problem, found in placed.items():
            # A stray file in another language must not cost a Python function its place.
            python = [entry for entry in found if language_of(entry.name) is PYTHON]
            files = python if python and problem in matcher.called else found
            for entry in files if len(files) == 1 or all(map(_has_no_main, files)) else ():
                fits[entry].setdefault(problem, FitRank.ONLY_FILE)
        self.best: dict[str, Entry] = {}
        for entry in sorted(fits, key=lambda entry: len(entry.parts)):  # a tie goes to the topmost
            for problem, rank in fits[entry].items():
                best = self.best.setdefault(problem, entry)
                is_tie = best is not entry and rank == self.rank(problem)
                if rank > self.rank(problem) or (is_tie and self._wins_tie(entry, best, problem)):
                    self.best[problem] = entry

    def _wins_tie(self, entry: Entry, rival: Entry, problem: str) -> bool:
        """Return whether only this file is Python, or it defines more of a suite's names."""
        if problem in self._matcher.called:
            return language_of(entry.name) is PYTHON and language_of(rival.name) is not PYTHON
        if not self._matcher.tested[problem]:
            return False
        ours, theirs = (self._matcher.entry_points_in(e.name, e.source()) for e in (entry, rival))
        return ours[problem] > theirs[problem]

    def rank(self, problem: str) -> FitRank:
        return self.fits[self.best[problem]][problem]

    def could_be_another(self, entry: Entry, problem: str) -> list[str]:
        """Return the problems with the same functions that a file fits just as well."""
        fits = self.fits[entry]
        return [p for p in self._matcher.namesakes(problem, fits) if fits[p] is fits[problem]]

    def used(self) -> set[str]:
        """Return the paths of the modules and data files that go with the best files."""
        pairs = self.best.items()
        return {path for p, entry in pairs for path in used_by(entry, self._matcher.tested[p])}

    def match_last_script(self, matcher: ProblemMatcher) -> None:
        """Give the only unused file to the only unanswered problem, if that takes a script.

        A script has no function to be known by, so `q3.py` could otherwise never answer it.
        """
        problems = [problem for problem in matcher.problems if problem not in self.best]
        spare = [entry for entry, fits in self.fits.items() if not fits]
        if len(problems) == 1 and problems[0] in matcher.scripts and spare:
            used = self.used()
            spare = [it for it in spare if it.path not in used and not matcher.is_tests(it)]
            if len(spare) == 1 and matcher.may_answer(spare[0], problems[0]):
                self.fits[spare[0]][problems[0]] = FitRank.ONLY_FILE
                self.best[problems[0]] = spare[0]


def drop_unclear_matches(
    answers: Collection[AnswerFiles], vague: set[str], timed: set[str]
) -> None:
    """Unmatch each `vague` problem that no file is clearly meant for, unless it is in `timed`.

    A helper is not, nor is a file that could as well answer another problem with the same function.
    """
    known = set(timed)
    clear = {
        own: {p for p, entry in own.best.items() if not own.could_be_another(entry, p)}
        for own in answers
    }
    for own in answers:
        known |= {p for p in clear[own] if p not in vague or own.rank(p) is not FitRank.ENTRY_POINT}
    meant = set(known)
    for own in answers:
        if doubtful := clear[own] - meant:
            busy = {entry.path for problem, entry in own.best.items() if problem in known}
            busy |= own.used()
            meant |= {problem for problem in doubtful if own.best[problem].path not in busy}
    for own in answers:
        own.best = {problem: entry for problem, entry in own.best.items() if problem in meant}


def used_by(entry: Entry, tested: Sequence[str] = ()) -> set[str]:
    """Return the paths of the modules and data files that a source, or its suite, uses."""
    with suppress(OSError):  # the grading will report it
        submission = entry.read(tested)
        names = {*submission.modules, *submission.data} - {submission.name}
        return {os.path.join(entry.home, *name.split("/")) for name in names}
    return set()


def _parts_by_program(
    fits: dict[Entry, dict[str, FitRank]], called: set[str]
) -> dict[Entry, list[Entry]]:
    """Return the sources without `main` that each program uses, as `main.cpp` does `sum.cpp`.

    A file that fits one of the `called` problems is an answer, whatever program tries it out.
    """
    compiled = [entry for entry in fits if _needs_main(entry) and called.isdisjoint(fits[entry])]
    parts = dict.fromkeys(filter(_has_no_main, compiled) if len(compiled) > 1 else ())
    programs = [entry for entry in compiled if parts and entry not in parts]
    programs.sort(key=lambda entry: (not fits[entry], len(entry.parts)))
    uses = {entry: used_by(entry) for entry in programs[:_MAX_PROGRAMS]}
    return {entry: [part for part in parts if part.path in used] for entry, used in uses.items()}


def _needs_main(entry: Entry) -> bool:
    return language_of(entry.name).has_entry_point(b"") is not None


def _has_no_main(entry: Entry) -> bool:
    return _needs_main(entry) and is_part(entry.name, entry.source())
