"""Works out which of an author's files answers which problem."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from enum import IntEnum
from functools import partial
from pathlib import Path

from judge.classroom.intake.listing import Entry
from judge.formats.catalogue import describe, is_bundled
from judge.formats.index import Summary
from judge.formats.suite.recognising import is_named_as_tests, subject_of
from judge.harness.protocol import SuiteCode, fold
from judge.languages.choosing import takes
from judge.languages.registry import PYTHON, Language, can_answer, language_of, starters
from judge.languages.sources import is_part
from judge.model.interfaces import TestFiles
from judge.model.problem import ProblemInfo
from judge.text import decode, squashed

_COMMON_NAMES = {"answer", "main", "run", "solution", "solve"}
_DEFINES_A_TEST = re.compile(r"(?m)^\s*(?:async )?def test")
_DEFINES_A_CLASS = re.compile(r"\bclass {1,20}(\w{1,200})")
_MAX_PROGRAMS = 20  # per author, since finding a program's parts reads the author's whole folder


class FitRank(IntEnum):
    """How surely a file is meant for a problem."""

    STARTER = 0  # unchanged since it was handed out
    FORBIDDEN_LANGUAGE = 1  # judged for want of another, so that its author is told why it fails
    ONLY_FILE = 2
    ENTRY_POINT = 3
    NAME = 4
    ENTRY_POINT_AND_HINT = 5
    ENTRY_POINT_AND_NAME = 6
    ENTRY_POINT_AND_MODULE = 7  # it has the name under which the tests import it


class ProblemMatcher:
    """The names and entry points by which a file is recognised as an answer to a problem.

    Where a `Summary` says what a problem requires, its spec is read only once a file fits it.
    """

    def __init__(self, problems: Sequence[ProblemInfo | Summary]) -> None:
        self._infos = {it.id: it for it in problems if isinstance(it, ProblemInfo)}
        summaries = [it if isinstance(it, Summary) else Summary.of(it) for it in problems]
        self._files = {it.id: it.file for it in summaries}
        self.problems = list(self._files)
        read = [self._info(it.id) for it in summaries if it.id in self._infos or not it.required]
        self.scripts = [info.id for info in read if not info.interface.names]
        self.called = set(self.problems) - {info.id for info in read if not info.interface.is_typed}
        self._starters: dict[tuple[str, Language], set[tuple[str, ...]]] = {}
        none: dict[str, Sequence[str]] = dict.fromkeys(self.problems, ())
        self.tested = none | {info.id: info.interface.modules for info in read}
        self._modules = none | {info.id: _module_names(info) for info in read}
        self._suite_files = none | {info.id: _suite_files(info) for info in read}
        self._hints = {p: [p, *self._modules[p][:1]] for p in self.problems}
        ids = set(map(squashed, self.problems))
        self._wanted = {it.id: self._entry_points_of(it) for it in summaries}
        self._entry_points = [(p, names) for p, own in self._wanted.items() for names in own]
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for each in summaries:
            for name in ({squashed(each.title)} - ids).union(map(squashed, self._hints[each.id])):
                self._by_name[name].append(each.id)
        self._bundled = {it.id for it in summaries if is_bundled(it.file)}
        kinds = [(p, names, p in self._bundled) for p, names in self._entry_points]
        uses = Counter((names, kind) for _, names, kind in kinds)
        # Any program might define these problems' entry points for reasons of its own.
        self.vague = {p for p, own, kind in kinds if own <= _COMMON_NAMES or uses[own, kind] > 1}
        self.vague |= self._bundled & {it.id for it in summaries if _asks_for_one_word(it)}

    def _info(self, problem: str) -> ProblemInfo:
        if problem not in self._infos:
            self._infos[problem] = describe(self._files[problem])
        return self._infos[problem]

    def _entry_points_of(self, problem: Summary) -> set[frozenset[str]]:
        """Return sets of names. A file fits the problem if it defines all the names in one."""
        if problem.required:
            return {frozenset(map(fold, problem.required))}
        names = self._info(problem.id).interface.names
        return {frozenset([fold(name.rpartition(".")[2])]) for name in names}

    def namesakes(self, problem: str, among: Iterable[str]) -> list[str]:
        """Return the other problems that ask for the very same functions."""
        wanted = self._wanted[problem]
        return [p for p in among if p != problem and wanted and self._wanted[p] == wanted]

    def named(self, name: str) -> list[str]:
        """Return the problems that have this id or title, or that test a module of this name."""
        return self._by_name.get(squashed(name), [])

    def is_tests(self, entry: Entry) -> bool:
        """Return whether a source is an author's copy or version of a problem's test files."""
        stem, file = _stem(entry), Path(f"{_stem(entry)}.py")
        if not any(self.tested.values()) or any(stem in it for it in self._modules.values()):
            return False
        if is_named_as_tests(file) and not self.named(stem) and self.named(subject_of(file)):
            return True
        is_namesake = any(stem in files for files in self._suite_files.values())
        has_tests = is_namesake and _DEFINES_A_TEST.search(decode(entry.source()))
        return stem == "conftest" or bool(has_tests or (is_namesake and is_named_as_tests(file)))

    def of_folders(self, entry: Entry) -> list[str]:
        """Return the problems that the folders around a file are named after, the nearest last."""
        return [problem for name in entry.parts[:-1] for problem in self.named(name)]

    def may_answer(self, entry: Entry, problem: str) -> bool:
        """Return whether neither a source's language nor its part in a suite rules it out."""
        main, *others = self._modules[problem] or [""]
        if self.is_tests(entry) or _stem(entry) in set(others) - {main}:
            return False
        return can_answer(language_of(entry.name), self._info(problem).interface)

    def is_helper(self, entry: Entry, problem: str) -> bool:
        """Return whether a source's name is that of a helper of the tests, or marks a package."""
        is_marker = entry.name == "__init__.py" and bool(self.tested[problem])
        return is_marker or _stem(entry) in self._suite_files[problem]

    def is_in_wrong_language(self, entry: Entry) -> bool:
        """Return whether a file's language keeps it from every problem, or from those it fits."""
        language, meant = language_of(entry.name), self._by_file(entry) or self.problems
        return not any(can_answer(language, self._info(problem).interface) for problem in meant)

    def fits(self, entry: Entry) -> dict[str, FitRank]:
        """Return the problems that a source file could answer, and how surely."""
        fits = self._by_file(entry) or self._by_folder(entry)
        language, possible = language_of(entry.name), partial(self.may_answer, entry)
        return {p: self._rank_in(language, p, fits[p]) for p in filter(possible, fits)}

    def _rank_in(self, language: Language, problem: str, rank: FitRank) -> FitRank:
        if not takes(self._info(problem), language):
            return min(rank, FitRank.FORBIDDEN_LANGUAGE)
        # A `sum.cpp` without the function may only try out the answer, or be a sketch of it.
        is_doubtful = rank is FitRank.NAME and problem in self.called and language is not PYTHON
        return FitRank.ONLY_FILE if is_doubtful else rank

    def _by_folder(self, entry: Entry) -> dict[str, FitRank]:
        """Match the main file of a program in a folder of its own, as in `sum/src/Main.java`."""
        named = [problem for problem in self.of_folders(entry) if problem in self.scripts]
        is_main = named and language_of(entry.name).has_entry_point(entry.source())
        if is_main is None:
            is_main = squashed(os.path.splitext(entry.name)[0]) in {*_COMMON_NAMES, "index"}
        return dict.fromkeys(named[-1:] if is_main else (), FitRank.ENTRY_POINT)

    def _by_file(self, entry: Entry) -> dict[str, FitRank]:
        source, stem = entry.source(), os.path.splitext(entry.name)[0]
        if stem == "__init__" and any(_stem(entry) in it[:1] for it in self._modules.values()):
            stem = _stem(entry)
        found = list(self.entry_points_in(entry.name, source))
        fits = self._by_names(stem, found)
        for folder in reversed(entry.parts[:-1]):  # as in `house-robber-ii/solution.py`
            for problem in self._hinted(list(fits), folder, _words):
                others = self.namesakes(problem, fits) if problem in fits else []
                fits = {p: rank for p, rank in fits.items() if p not in others}
        words, language = tuple(decode(source).split()), language_of(entry.name)
        is_starter = any(words in self._starters_of(p, language) for p in (*fits, *found))
        return dict.fromkeys(fits, FitRank.STARTER) if is_starter else fits

    def _starters_of(self, problem: str, language: Language) -> set[tuple[str, ...]]:
        if (problem, language) not in self._starters:
            given = starters(self._info(problem), language)
            self._starters[problem, language] = {tuple(code.split()) for code in given}
        return self._starters[problem, language]

    def entry_points_in(self, name: str, source: bytes) -> Counter[str]:
        """Count the entry points of each problem that a source defines. Tests may use classes."""
        functions = language_of(name).defined_names(source)
        classes = _DEFINES_A_CLASS.findall(decode(source)) if any(self.tested.values()) else ()
        both = functions.union(map(fold, classes))
        pairs = self._entry_points
        return Counter(p for p, names in pairs if names <= (both if self.tested[p] else functions))

    def _by_names(self, stem: str, found: list[str]) -> dict[str, FitRank]:
        named, found = self._own_first(self.named(stem), found)
        if named:
            ranks = {p: FitRank.ENTRY_POINT_AND_NAME if p in found else FitRank.NAME for p in named}
            imported = (p for p in found if stem in self._modules[p][:1])
            return ranks | dict.fromkeys(imported, FitRank.ENTRY_POINT_AND_MODULE)
        if hinted := self._hinted(found, stem, squashed):
            return dict.fromkeys(hinted, FitRank.ENTRY_POINT_AND_HINT)
        # A script has no entry point to look for, so a name such as `sum (1)` or `main` must do.
        if hinted := self._hinted(self.scripts, stem, _words):
            found = found or hinted
        elif len(self.problems) == 1 and _words(stem).strip() in _COMMON_NAMES:
            found = found or self.scripts
        return dict.fromkeys(found, FitRank.ENTRY_POINT)

    def _own_first(self, named: list[str], found: list[str]) -> tuple[list[str], list[str]]:
        """Drop the bundled problems that only share a name with a problem of the user's own."""
        named = [p for p in named if p not in self._bundled] or named
        own = set(found) - self._bundled
        taken = {names for p, names in self._entry_points if p in own and names - _COMMON_NAMES}
        if not taken:
            return named, found
        rivals = {p for p, names in self._entry_points if p in self._bundled and names in taken}
        found = [p for p in found if p not in rivals]
        return [p for p in named if p in found or p not in self._bundled], found

    def _hinted(self, problems: list[str], stem: str, spelt: Callable[[str], str]) -> list[str]:
        """Return the problems that have the longest of the ids and modules within a file's name."""
        hints = [it for p in problems for it in self._hints[p] if spelt(it) in spelt(stem)]
        return [p for p in problems if hints and max(hints, key=len) in self._hints[p]]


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


def _asks_for_one_word(problem: Summary) -> bool:
    """Return whether a name such as `merge`, which many a helper has, is all that it asks for."""
    return bool(re.fullmatch("[a-z]+", " ".join(problem.required)))


def _module_names(info: ProblemInfo) -> list[str]:
    """Return the stems of the files that a suite tests, the main one first."""
    notebooks = [file.stem for file in info.sources if file.suffix.lower() == ".ipynb"]
    names = [module.rpartition(".")[2] for module in info.interface.modules]
    return names and (notebooks[:1] or names)


def _suite_files(info: ProblemInfo) -> list[str]:
    """Return the stems of a problem's test files and of their helpers."""
    if not isinstance(info.interface, TestFiles):
        return []
    files = SuiteCode(*info.interface.code).sources
    stems = (Path(file).stem for file in files if file.endswith(".py"))
    return [stem for stem in stems if stem not in _module_names(info)]


def _stem(entry: Entry) -> str:
    """Return the name of the module that a source is, without a browser's number for a copy."""
    is_package = entry.name == "__init__.py" and len(entry.parts) > 1
    name = entry.parts[-2] if is_package else os.path.splitext(entry.name)[0]
    return re.sub(r" ?\(\d+\)$", "", name)


def _words(name: str) -> str:
    """Return the words in lower case, with one space before, between and after them."""
    return re.sub(r"[\W_]+", " ", f" {name.casefold()} ")
