"""Works out which of an author's files answers which problem."""

import os
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from judge.classroom.intake.entries import Entry
from judge.classroom.intake.fitting import Fit, Fitter
from judge.classroom.intake.times import NAME as TIMES


@dataclass
class Choice:
    """What each of an author's Python files fits, and the best for each problem."""

    fits: dict[Entry, dict[str, Fit]]
    best: dict[str, Entry] = field(default_factory=dict)


def choose(entries: list[Entry], fitter: Fitter, only: str | None) -> Choice:
    """`only`: the one problem that the user asked for, which an only file must be meant for."""
    fits = {entry: fitter.fits(entry) for entry in entries if entry.is_source}
    if only and len(fits) == 1:
        next(iter(fits.values())).setdefault(only, Fit.ONLY_FILE)
    choice = Choice(fits)
    # Of equal fits, the one nearest the top of the author's folder.
    for entry in sorted(fits, key=lambda entry: len(entry.parts)):
        for problem, fit in fits[entry].items():
            if problem not in choice.best or fit > fits[choice.best[problem]][problem]:
                choice.best[problem] = entry
    return choice


def drop_accidents(choices: Collection[Choice], fitter: Fitter, timed: set[str]) -> None:
    """A problem that only helpers fit, by a function like `solve`, was never assigned."""
    known = timed | {p for each in choices for p in each.best if not _is_vague(each, p, fitter)}
    meant = set(known)
    for choice in choices:
        if doubtful := choice.best.keys() - meant:
            busy = {entry.path for problem, entry in choice.best.items() if problem in known}
            busy |= used_by(choice.best.values())
            meant |= {problem for problem in doubtful if choice.best[problem].path not in busy}
    for choice in choices:
        choice.best = {problem: choice.best[problem] for problem in choice.best if problem in meant}


def used_by(entries: Iterable[Entry]) -> set[str]:
    used = set()
    for entry in set(entries):
        try:
            submission = entry.read()
        except OSError:
            continue  # the grading will meet it too
        names = {*submission.modules, *submission.data} - {submission.name}
        used |= {os.path.join(entry.home, *name.split("/")) for name in names}
    return used


def _is_vague(choice: Choice, problem: str, fitter: Fitter) -> bool:
    return problem in fitter.vague and choice.fits[choice.best[problem]][problem] is Fit.ENTRY_POINT


def why_not(entry: Entry, choice: Choice) -> str:
    if entry.name.lower() == TIMES:
        return "is in an author's folder, so no time is taken from it"
    if entry not in choice.fits:
        return "is not a Python file"
    for problem in choice.fits[entry]:
        if problem in choice.best:
            return f"also fits {problem}, for which {choice.best[problem].name} was judged"
    for problem in choice.fits[entry]:
        return f"fits {problem}, but is in no row of the times"
    return "fits no problem, by its name or by its functions"
