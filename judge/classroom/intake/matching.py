"""Works out which problems a file could answer, and how surely."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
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
from judge.model.interfaces import TestFiles
from judge.model.problem import ProblemInfo
from judge.text import decode, squashed

_COMMON_NAMES = {"answer", "main", "run", "solution", "solve"}
_DEFINES_A_TEST = re.compile(r"(?m)^\s*(?:async )?def test")
_DEFINES_A_CLASS = re.compile(r"\bclass {1,20}(\w{1,200})")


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
