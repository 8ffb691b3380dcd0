"""Which problems a file could be meant for."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path

from judge.classroom.intake.entries import Entry, cannot_read
from judge.harness.protocol import fold
from judge.languages.registry import language_of, starters
from judge.languages.sources import read_alone
from judge.model.problem import ProblemInfo
from judge.text import decode

_EVERYDAY = {"answer", "main", "run", "solution", "solve"}
_PUNCTUATION = re.compile(r"[\W_]")


class Fit(IntEnum):
    """How surely a file is meant for a problem."""

    STARTER = 0  # as it was handed out
    ONLY_FILE = 1
    ENTRY_POINT = 2
    NAME = 3
    ENTRY_POINT_AND_HINT = 4
    ENTRY_POINT_AND_NAME = 5


class ProblemMatcher:
    def __init__(self, infos: Sequence[ProblemInfo]) -> None:
        self.problems = [info.id for info in infos]
        self._starters = {_evenly_spaced(code) for info in infos for code in starters(info)}
        self._ids = {info.id: _squashed(info.id) for info in infos}
        self._entry_points = [(info.id, names) for info in infos for names in _entry_points(info)]
        self.scripts = [info.id for info in infos if not info.interface.names]
        self._in_any_language = {info.id for info in infos if info.interface.takes_any_language}
        self._by_name: dict[str, list[str]] = defaultdict(list)
        for info in infos:
            if (title := _squashed(info.title)) not in self._ids.values():
                self._by_name[title].append(info.id)
            self._by_name[self._ids[info.id]].append(info.id)
        uses = Counter(names for _, names in self._entry_points)
        # The problems whose entry point any program might define for reasons of its own.
        self.vague = {
            problem
            for problem, names in self._entry_points
            if names <= _EVERYDAY or uses[names] > 1
        }

    def is_a_problem(self, name: str) -> bool:
        return _squashed(name) in self._by_name

    def is_in_its_language(self, entry: Entry, problem: str) -> bool:
        return problem in self._in_any_language or language_of(entry.name).can_be_called

    def wants_python_for(self, entry: Entry) -> bool:
        """Whether only its language keeps a file from every problem, or from the one it names."""
        return not self._in_any_language or bool(self._fits(entry) and not self.fits(entry))

    def fits(self, entry: Entry) -> dict[str, Fit]:
        fits = self._fits(entry) or self._by_folder(entry)
        return {p: fit for p, fit in fits.items() if self.is_in_its_language(entry, p)}

    def of_folders(self, entry: Entry) -> list[str]:
        """The problems that the folders around a file are named after, the nearest last."""
        return [p for name in entry.parts[:-1] for p in self._by_name.get(_squashed(name), ())]

    def _by_folder(self, entry: Entry) -> dict[str, Fit]:
        """A program of several files has a folder of its own, as in `sum/src/Main.java`."""
        named = [problem for problem in self.of_folders(entry) if problem in self.scripts]
        is_main = named and language_of(entry.name).has_entry_point(source_of(entry))
        if is_main is None:
            is_main = _squashed(os.path.splitext(entry.name)[0]) in {*_EVERYDAY, "index"}
        return dict.fromkeys(named[-1:] if is_main else (), Fit.ENTRY_POINT)

    def _fits(self, entry: Entry) -> dict[str, Fit]:
        source = source_of(entry)
        fits = self._by_names(entry.name, language_of(entry.name).defined_names(source))
        is_untouched = _evenly_spaced(decode(source)[0]) in self._starters
        return dict.fromkeys(fits, Fit.STARTER) if is_untouched else fits

    def _by_names(self, name: str, defined: set[str]) -> dict[str, Fit]:
        fitting = [problem for problem, names in self._entry_points if names <= defined]
        stem = _squashed(os.path.splitext(name)[0])
        if by_name := self._by_name.get(stem):
            return {p: Fit.ENTRY_POINT_AND_NAME if p in fitting else Fit.NAME for p in by_name}
        if hinted := [problem for problem in fitting if self._ids[problem] in stem]:
            return {max(hinted, key=len): Fit.ENTRY_POINT_AND_HINT}
        return dict.fromkeys(fitting or self._scripts_for(name), Fit.ENTRY_POINT)

    def _scripts_for(self, name: str) -> list[str]:
        """With no entry point to look for, a name such as `sum (1).py` or `main.c` must do."""
        words = _words(os.path.splitext(name)[0])
        if hinted := [problem for problem in self.scripts if _words(problem) in words]:
            return [max(hinted, key=len)]
        return self.scripts if len(self.problems) == 1 and words.strip() in _EVERYDAY else []


def source_of(entry: Entry) -> bytes:
    """Of a file that is not unpacked yet, only the start."""
    if not entry.path:
        return entry.head()
    try:
        return read_alone(Path(entry.path)).source
    except OSError as error:
        raise cannot_read(entry.shown, error) from None


def _entry_points(info: ProblemInfo) -> set[frozenset[str]]:
    """A file fits if it defines all the names in one of these."""
    if info.interface.calls:
        return {frozenset(fold(method.name) for method in info.interface.calls.methods)}
    return {frozenset([fold(name.rpartition(".")[2])]) for name in info.interface.names}


def _words(name: str) -> str:
    return f" {' '.join(_PUNCTUATION.sub(' ', name.casefold()).split())} "


def _evenly_spaced(code: str) -> str:
    return " ".join(code.split())


def _squashed(name: str) -> str:
    return _PUNCTUATION.sub("", name.casefold())
