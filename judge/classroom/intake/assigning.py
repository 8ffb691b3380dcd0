"""Turns authors' files, and the rows that give times, into attempts."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from judge.classroom.intake.claiming import Claim
from judge.classroom.intake.entries import Entry
from judge.classroom.intake.fitting import ProblemMatcher
from judge.classroom.intake.layouts import Bundle
from judge.classroom.intake.matching import (
    Choice,
    choose,
    drop_accidents,
    match_the_last,
    used_by,
    why_not,
)
from judge.classroom.model import Attempt, HandIn, Student
from judge.standings.points import Unmatched


@dataclass
class Holding:
    """What becomes of one bundle: rows claim files first, and its author has the rest."""

    bundle: Bundle
    claims: list[Claim] = field(default_factory=list)
    choice: Choice = field(default_factory=lambda: Choice({}))
    is_an_author: bool = False


def assign(
    bundles: list[Bundle],
    claims: list[Claim],
    fitter: ProblemMatcher,
    students: dict[str, Student],
    *,
    named: bool,
) -> list[Holding]:
    holdings = {bundle: Holding(bundle) for bundle in bundles}
    timed = defaultdict(set)
    for claim in claims:
        holdings[claim.holder].claims.append(claim)
        timed[claim.row.author].add(claim.row.problem)
    only = fitter.problems[0] if named and len(fitter.problems) == 1 else None
    for bundle, holding in holdings.items():
        # A folder like `runs`, whose files the rows give to others, is no author.
        is_known = bundle.system or bundle.key in students or bundle.key in timed
        holding.is_an_author = not bundle.stray and bool(is_known or not holding.claims)
        if holding.is_an_author:
            claimed = {claim.entry.shown for claim in holding.claims}
            rest = [entry for entry in bundle.entries if entry.shown not in claimed]
            holding.choice = choose(rest, fitter, only)
            if named and not holding.claims:
                match_the_last(holding.choice, fitter)
            for problem in timed.get(bundle.key, ()):
                holding.choice.best.pop(problem, None)
    if not named:
        choices = [holding.choice for holding in holdings.values()]
        drop_accidents(choices, fitter, {claim.row.problem for claim in claims})
    return list(holdings.values())


def hand_ins(
    holdings: list[Holding],
    claims: list[Claim],
    fitter: ProblemMatcher,
    students: dict[str, Student],
) -> Iterator[HandIn]:
    for holding in holdings:
        author, is_late = holding.bundle.key, holding.bundle.is_late
        time = students[author].handed_in if author in students else None
        for problem, entry in holding.choice.best.items():
            yield HandIn(Attempt(author, problem, entry.shown, time, is_late), entry.read)
    for claim in claims:
        if _is_graded(claim, fitter):
            row, entry, holder = claim
            attempt = Attempt(row.author, row.problem, entry.shown, row.time, holder.is_late)
            yield HandIn(attempt, entry.read)


def unmatched(holding: Holding, fitter: ProblemMatcher) -> Iterator[Unmatched]:
    """The files that are neither graded nor used by one that is."""
    graded = [claim.entry for claim in holding.claims if _is_graded(claim, fitter)]
    graded += holding.choice.best.values()
    paths = {entry.path for entry in graded}
    rest = [entry for entry in holding.bundle.entries if entry.path not in paths]
    used = used_by(graded) if any(entry.path for entry in rest) else set()
    rows = {claim.entry.shown: claim.row for claim in holding.claims}
    holder = holding.bundle.key if holding.is_an_author else None
    for entry in rest:
        if entry.path not in used:
            row = rows.get(entry.shown)
            author, problem = (row.author, row.problem) if row else (holder, None)
            yield entry.listed(_reason(entry, holding, fitter, problem), author)


def _is_graded(claim: Claim, fitter: ProblemMatcher) -> bool:
    return claim.entry.is_source and claim.row.problem in fitter.problems


def _reason(entry: Entry, holding: Holding, fitter: ProblemMatcher, claimed_for: str | None) -> str:
    if entry.is_source and claimed_for:
        return f"is for {claimed_for}, which is not being graded"
    if entry.is_source and not holding.is_an_author:
        return holding.bundle.stray or "is in no row of the times, so it has no author"
    return holding.bundle.stray or why_not(entry, holding.choice, fitter)
