"""Works out which of an author's files answers which problem."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from enum import IntEnum

from judge.classroom.intake.listing import Entry
from judge.harness.protocol import fold
from judge.languages.registry import language_of, starters
from judge.languages.sources import is_part
from judge.model.problem import ProblemInfo
from judge.text import decode

_COMMON_NAMES = {"answer", "main", "run", "solution", "solve"}
_MAX_PROGRAMS = 20  # per author, since finding a program's parts reads the author's whole folder


class FitRank(IntEnum):
    """How surely a file is meant for a problem."""

    STARTER = 0  # unchanged since it was handed out
    ONLY_FILE = 1
    ENTRY_POINT = 2
    NAME = 3
    ENTRY_POINT_AND_HINT = 4
    ENTRY_POINT_AND_NAME = 5


class ProblemMatcher:
    """The names and entry points by which a file is recognised as an answer to a problem."""

    def __init__(self, infos: Sequence[ProblemInfo]) -> None:
        self.problems = [info.id for info in infos]
        self.scripts = [info.id for info in infos if not info.interface.names]
        self._starters = {tuple(code.split()) for info in infos for code in starters(info)}
        self._ids = {info.id: _squashed(info.id) for info in infos}
        self._entry_points = [(info.id, names) for info in infos for names in _entry_points(info)]
        self._in_any_language = {info.id for info in infos if info.interface.takes_any_language}
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for info in infos:
            if (title := _squashed(info.title)) not in self._ids.values():
                self._by_name[title].append(info.id)
            self._by_name[self._ids[info.id]].append(info.id)
        uses = Counter(names for _, names in self._entry_points)
        # Any program might define these problems' entry points for reasons of its own.
        self.vague = {p for p, own in self._entry_points if own <= _COMMON_NAMES or uses[own] > 1}

    def named(self, name: str) -> list[str]:
        """Return the problems that have this id or title."""
        return self._by_name.get(_squashed(name), [])

    def of_folders(self, entry: Entry) -> list[str]:
        """Return the problems that the folders around a file are named after, the nearest last."""
        return [problem for name in entry.parts[:-1] for problem in self.named(name)]

    def allows_language(self, entry: Entry, problem: str) -> bool:
        return problem in self._in_any_language or language_of(entry.name).can_be_called

    def needs_python(self, entry: Entry) -> bool:
        """Return whether a file's language keeps it from every problem, or from those it fits."""
        return not self._in_any_language or bool(self._by_file(entry) and not self.fits(entry))

    def fits(self, entry: Entry) -> dict[str, FitRank]:
        """Return the problems that a source file could answer, and how surely."""
        fits = self._by_file(entry) or self._by_folder(entry)
        return {problem: fits[problem] for problem in fits if self.allows_language(entry, problem)}

    def _by_folder(self, entry: Entry) -> dict[str, FitRank]:
        """Match the main file of a program in a folder of its own, as in `sum/src/Main.java`."""
        named = [problem for problem in self.of_folders(entry) if problem in self.scripts]
        is_main = named and language_of(entry.name).has_entry_point(entry.source())
        if is_main is None:
            is_main = _squashed(os.path.splitext(entry.name)[0]) in {*_COMMON_NAMES, "index"}
        return dict.fromkeys(named[-1:] if is_main else (), FitRank.ENTRY_POINT)

    def _by_file(self, entry: Entry) -> dict[str, FitRank]:
        source = entry.source()
        defined = language_of(entry.name).defined_names(source)
        fits = self._by_names(os.path.splitext(entry.name)[0], defined)
        is_starter = tuple(decode(source).split()) in self._starters
        return dict.fromkeys(fits, FitRank.STARTER) if is_starter else fits

    def _by_names(self, stem: str, defined: set[str]) -> dict[str, FitRank]:
        found = [problem for problem, names in self._entry_points if names <= defined]
        if named := self.named(stem):
            return {p: FitRank.ENTRY_POINT_AND_NAME if p in found else FitRank.NAME for p in named}
        if hinted := [problem for problem in found if self._ids[problem] in _squashed(stem)]:
            return {max(hinted, key=len): FitRank.ENTRY_POINT_AND_HINT}
        # A script has no entry point to look for, so a name such as `sum (1)` or `main` must do.
        if hinted := [problem for problem in self.scripts if _words(problem) in _words(stem)]:
            found = found or [max(hinted, key=len)]
        elif len(self.problems) == 1 and _words(stem).strip() in _COMMON_NAMES:
            found = found or self.scripts
        return dict.fromkeys(found, FitRank.ENTRY_POINT)


class AnswerFiles:
    """What each of an author's source files `fits`, and the `best` file for each problem.

    With `only`, the one problem that was asked for, an only file answers it whatever it holds.
    """

    def __init__(self, entries: list[Entry], matcher: ProblemMatcher, only: str | None) -> None:
        self.fits = fits = {entry: matcher.fits(entry) for entry in entries if entry.is_source}
        parts = _parts_by_program(fits)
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
                if is_free and matcher.allows_language(entry, problem):
                    placed[problem].append(entry)
        for problem, files in placed.items():
            for entry in files if len(files) == 1 or all(map(_has_no_main, files)) else ():
                fits[entry].setdefault(problem, FitRank.ONLY_FILE)
        self.best: dict[str, Entry] = {}
        for entry in sorted(fits, key=lambda entry: len(entry.parts)):  # a tie goes to the topmost
            for problem, rank in fits[entry].items():
                if problem not in self.best or rank > self.rank(problem):
                    self.best[problem] = entry

    def rank(self, problem: str) -> FitRank:
        return self.fits[self.best[problem]][problem]

    def match_last_script(self, matcher: ProblemMatcher) -> None:
        """Give the only unused file to the only unanswered problem, if that takes a script.

        A script has no function to be known by, so `q3.py` could otherwise never answer it.
        """
        problems = [problem for problem in matcher.problems if problem not in self.best]
        spare = [entry for entry, fits in self.fits.items() if not fits]
        if len(problems) == 1 and problems[0] in matcher.scripts and spare:
            used = used_by(self.best.values())
            spare = [entry for entry in spare if entry.path not in used]
            if len(spare) == 1 and matcher.allows_language(spare[0], problems[0]):
                self.fits[spare[0]][problems[0]] = FitRank.ONLY_FILE
                self.best[problems[0]] = spare[0]


def drop_helper_matches(answers: Collection[AnswerFiles], vague: set[str], timed: set[str]) -> None:
    """Unmatch each `vague` problem that only helper files fit, unless it is in `timed`."""
    known = set(timed)
    for own in answers:
        known |= {p for p in own.best if p not in vague or own.rank(p) is not FitRank.ENTRY_POINT}
    meant = set(known)
    for own in answers:
        if doubtful := own.best.keys() - meant:
            busy = {entry.path for problem, entry in own.best.items() if problem in known}
            busy |= used_by(own.best.values())
            meant |= {problem for problem in doubtful if own.best[problem].path not in busy}
    for own in answers:
        own.best = {problem: entry for problem, entry in own.best.items() if problem in meant}


def used_by(entries: Iterable[Entry]) -> set[str]:
    """Return the paths of the modules and data files that these sources use."""
    used = set()
    for entry in set(entries):
        with suppress(OSError):  # the grading will report it
            submission = entry.read()
            names = {*submission.modules, *submission.data} - {submission.name}
            used |= {os.path.join(entry.home, *name.split("/")) for name in names}
    return used


def _parts_by_program(fits: dict[Entry, dict[str, FitRank]]) -> dict[Entry, list[Entry]]:
    """Return the sources without `main` that each program uses, as `main.cpp` does `sum.cpp`."""
    compiled = list(filter(_needs_main, fits))
    parts = dict.fromkeys(filter(_has_no_main, compiled) if len(compiled) > 1 else ())
    programs = [entry for entry in compiled if parts and entry not in parts]
    programs.sort(key=lambda entry: (not fits[entry], len(entry.parts)))
    uses = {entry: used_by([entry]) for entry in programs[:_MAX_PROGRAMS]}
    return {entry: [part for part in parts if part.path in used] for entry, used in uses.items()}


def _needs_main(entry: Entry) -> bool:
    return language_of(entry.name).has_entry_point(b"") is not None


def _has_no_main(entry: Entry) -> bool:
    return _needs_main(entry) and is_part(entry.name, entry.source())


def _entry_points(info: ProblemInfo) -> set[frozenset[str]]:
    """Return sets of names. A file fits the problem if it defines all the names in one."""
    if info.interface.calls:
        return {frozenset(fold(method.name) for method in info.interface.calls.methods)}
    return {frozenset([fold(name.rpartition(".")[2])]) for name in info.interface.names}


def _words(name: str) -> str:
    """Return the words in lower case, with one space before, between and after them."""
    return re.sub(r"[\W_]+", " ", f" {name.casefold()} ")


def _squashed(name: str) -> str:
    return _words(name).replace(" ", "")
