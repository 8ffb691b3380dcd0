"""Works out which of an author's files answers which problem."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from judge.classroom.intake.entries import NO_SOURCE, Entry
from judge.classroom.intake.fitting import Fit, ProblemMatcher, source_of
from judge.classroom.intake.times import NAME as TIMES
from judge.languages.registry import language_of, not_callable
from judge.languages.sources import is_part

RIVAL = "also fits"


@dataclass
class Choice:
    """What each of an author's source files fits, and the best for each problem."""

    fits: dict[Entry, dict[str, Fit]]
    best: dict[str, Entry] = field(default_factory=dict)


def choose(entries: list[Entry], fitter: ProblemMatcher, only: str | None) -> Choice:
    """`only`: the one problem that the user asked for, which an only file must be meant for."""
    fits = {entry: fitter.fits(entry) for entry in entries if entry.is_source}
    parts = _parts_by_program(fits)
    for program, own in parts.items():
        # A problem that brings its own `main` is answered by `sum.c`, which `try.c` may call.
        fits[program] = fits[program] or {p: Fit.ONLY_FILE for part in own for p in fits[part]}
    used = {part for own in parts.values() for part in own}
    fits |= {part: {} for part in used}
    for problem, candidates in _by_place(fits, fitter, only).items():
        able = [
            it for it in candidates if it not in used and fitter.is_in_its_language(it, problem)
        ]
        if len(able) == 1 or all(map(_has_no_main, able)):
            for entry in able:
                fits[entry].setdefault(problem, Fit.ONLY_FILE)
    choice = Choice(fits)
    # Of equal fits, the one nearest the top of the author's folder.
    for entry in sorted(fits, key=lambda entry: len(entry.parts)):
        for problem, fit in fits[entry].items():
            if problem not in choice.best or fit > fits[choice.best[problem]][problem]:
                choice.best[problem] = entry
    return choice


def match_the_last(choice: Choice, fitter: ProblemMatcher) -> None:
    """Gives the one file that is left over to the one problem that is, if that takes a script.

    A script has no function to be known by, so `q3.py` could otherwise never answer it.
    """
    problems = [problem for problem in fitter.problems if problem not in choice.best]
    spare = [entry for entry, fits in choice.fits.items() if not fits]
    if len(problems) == 1 and problems[0] in fitter.scripts and spare:
        used = used_by(choice.best.values())
        spare = [entry for entry in spare if entry.path not in used]
        if len(spare) == 1 and fitter.is_in_its_language(spare[0], problems[0]):
            choice.fits[spare[0]][problems[0]] = Fit.ONLY_FILE
            choice.best[problems[0]] = spare[0]


def _by_place(
    fits: dict[Entry, dict[str, Fit]], fitter: ProblemMatcher, only: str | None
) -> dict[str, list[Entry]]:
    """The files that can be meant for each problem by where they lie, whatever they hold."""
    if only:
        return {only: list(fits)}
    unanswered = set(fitter.problems).difference(*fits.values())
    placed = defaultdict(list)
    for entry in fits:
        for problem in unanswered.intersection(fitter.of_folders(entry)[-1:]):
            if not fits[entry]:
                placed[problem].append(entry)
    return placed


def _parts_by_program(entries: Collection[Entry]) -> dict[Entry, list[Entry]]:
    """Sources without an entry point that another one uses: `sum.cpp` beside `main.cpp`."""
    others = [entry for entry in entries if _can_tell_main(entry)]
    parts = list(filter(_has_no_main, others)) if len(others) > 1 else []
    uses = {entry: used_by([entry]) for entry in others if parts and entry not in parts}
    return {entry: [part for part in parts if part.path in used] for entry, used in uses.items()}


def _can_tell_main(entry: Entry) -> bool:
    return language_of(entry.name).has_entry_point(b"") is not None


def _has_no_main(entry: Entry) -> bool:
    return _can_tell_main(entry) and is_part(entry.name, source_of(entry))


def drop_accidents(choices: Collection[Choice], fitter: ProblemMatcher, timed: set[str]) -> None:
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


def _is_vague(choice: Choice, problem: str, fitter: ProblemMatcher) -> bool:
    return problem in fitter.vague and choice.fits[choice.best[problem]][problem] is Fit.ENTRY_POINT


def why_not(entry: Entry, choice: Choice, fitter: ProblemMatcher) -> str:
    if entry.name.lower() == TIMES:
        return "is in an author's folder, so no time is taken from it"
    if entry not in choice.fits:
        return NO_SOURCE
    for problem in choice.fits[entry]:
        if problem in choice.best:
            return f"{RIVAL} {problem}, for which {choice.best[problem].name} was judged"
    for problem in choice.fits[entry]:
        return f"fits {problem}, but is in no row of the times"
    if not (language := language_of(entry.name)).can_be_called and fitter.wants_python_for(entry):
        return not_callable(language)
    return "fits no problem, by its name or by its functions"
