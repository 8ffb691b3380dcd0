"""Finds the file that each row of submissions.csv names, and gives it to the row's author."""

import os
import posixpath
from collections import defaultdict
from collections.abc import Sequence
from datetime import tzinfo
from typing import NamedTuple

from judge.classroom.intake.entries import Entry, readable
from judge.classroom.intake.fitting import ProblemMatcher
from judge.classroom.intake.joining import Roster
from judge.classroom.intake.layouts import Bundle
from judge.classroom.intake.matching import choose
from judge.classroom.intake.times import Row, read_rows
from judge.classroom.sheets import Sheet
from judge.errors import SpecIssue, UsageError

_MOST_PARTS = 200


class Claim(NamedTuple):
    row: Row
    entry: Entry
    holder: Bundle  # where the layout put the file


def claims_of(
    sheet: Sheet,
    zone: tzinfo | None,
    bundles: list[Bundle],
    bases: Sequence[str],
    fitter: ProblemMatcher,
    roster: Roster,
) -> list[Claim]:
    """The earliest first. Every bad row is reported at once."""
    rows, faults = read_rows(sheet, fitter.problems, zone)
    finder = _Finder(bundles, bases, fitter)
    claims = []
    for row in rows:
        if claim := finder.claim(row._replace(author=roster.key_of(row.author))):
            claims.append(claim)
        else:
            faults.append(SpecIssue(sheet.file, row.line, "", f"there is no file '{row.file}'"))
    if faults:
        raise UsageError("\n".join(map(str, sorted(faults))))
    return _confined(claims)


class _Finder:
    """`bases` are the folders, as they are shown, from which a row may name its file."""

    def __init__(
        self, bundles: Sequence[Bundle], bases: Sequence[str], fitter: ProblemMatcher
    ) -> None:
        self._bases = [_plain(base) for base in bases]
        self._fitter = fitter
        self._authors = {bundle.key: bundle for bundle in bundles}
        # Under its own path, and under that of each folder or archive that holds it.
        self._under: dict[str, list[tuple[Entry, Bundle]]] = defaultdict(list)
        for bundle in bundles:
            for entry in (e for e in bundle.entries if _is_where_it_says(e, bases[0])):
                path = _plain(entry.shown)
                while len(path) > len(self._bases[0]):
                    self._under[path].append((entry, bundle))
                    path = os.path.dirname(path)

    def claim(self, row: Row) -> Claim | None:
        """For a folder or an archive, the best fit within it. The file may be one with a fault."""
        paths = (_plain(os.path.join(base, row.file)) for base in self._bases)
        found = dict(next((self._under[path] for path in paths if path in self._under), ()))
        if not found and (own := self._authors.get(row.author)):
            found = {entry: own for entry in own.entries if self._is_called(entry, row.file)}
        if not found:
            return None
        entry = max(found, key=lambda entry: entry.is_source)
        if len(found) > 1:
            entry = choose(list(found), self._fitter, row.problem).best.get(row.problem, entry)
        return Claim(row, entry, found[entry])

    def _is_called(self, entry: Entry, name: str) -> bool:
        """By its author's own name for it, or for the archive that holds it."""
        name = posixpath.normpath(readable(name).replace("\\", "/"))
        below_the_top = _plain(entry.shown)[len(self._bases[0]) + 1 :]
        return "/".join(entry.parts) == name or f"/{name}/" in below_the_top


def _confined(claims: list[Claim]) -> list[Claim]:
    """A file in a folder that is not its author's may import only from where no other's lies."""
    authors_under = defaultdict(set)
    for row, entry, _ in claims:
        folder = entry.path
        while entry.home and len(folder) > len(entry.home):
            folder = os.path.dirname(folder)
            authors_under[folder].add(row.author)
    found = []
    for row, entry, holder in claims:
        is_own = holder.key == row.author
        if not is_own and entry.home:
            folder = os.path.dirname(entry.path)
            entry = entry._replace(home=folder if len(authors_under[folder]) == 1 else "")
        found.append(Claim(row, entry, holder))
    return found


def _is_where_it_says(entry: Entry, top: str) -> bool:
    """A name like `..\\ada\\a.py` must not answer to a row of Ada's."""
    parts = entry.shown.removeprefix(top).replace("\\", "/").split("/")
    return ".." not in parts and len(parts) <= _MOST_PARTS


def _plain(shown: str) -> str:
    return os.path.abspath(readable(shown).replace("\\", "/"))
