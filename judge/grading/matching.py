"""Works out, in a folder of many authors, whose file answers which problem."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

from judge.errors import UsageError
from judge.grading.files import entries, files_under, is_clutter, is_source, own_files
from judge.grading.ranking import Unmatched
from judge.loading.submission import Submission, defined_names, fold, read_alone, read_in_folder
from judge.spec.model import Spec


class Fit(IntEnum):
    """How surely a file is meant for a problem."""

    ONLY_FILE = 1
    ENTRY_POINT = 2
    NAME = 3
    ENTRY_POINT_AND_HINT = 4
    ENTRY_POINT_AND_NAME = 5


class HandIn(NamedTuple):
    file: Path
    home: Path | None  # the author's own folder, if there is one

    def read(self) -> Submission:
        return read_in_folder(self.file, self.home) if self.home else read_alone(self.file)


class Matches(NamedTuple):
    by_author: dict[str, dict[str, HandIn]]  # author, then problem id
    unmatched: list[Unmatched]


def match(folder: Path, specs: Sequence[Spec], *, named: bool) -> Matches:
    """`named`: the user chose these problems, so a loose file is an author's whole submission."""
    if not folder.is_dir():
        problem = "is not a folder" if folder.exists() else "does not exist"
        raise UsageError(f"{folder} {problem}; `judge run` takes single files")
    matches = Matches({}, [])
    for author, hand_ins in _collect(folder, specs, named, matches.unmatched).items():
        matches.by_author[author], spare = _choose(hand_ins, specs, named)
        matches.unmatched.extend(spare)
    return matches


def _collect(
    folder: Path, specs: Sequence[Spec], named: bool, unmatched: list[Unmatched]
) -> dict[str, list[HandIn]]:
    own = set().union(*map(own_files, specs)) if named else set()
    homes = {spec.file.parent.resolve() for spec in specs}
    authors: dict[str, list[HandIn]] = defaultdict(list)
    for entry in entries(folder):
        if is_clutter(entry) or _real(entry) in own or _real(entry) in homes:
            continue
        if entry.is_dir() and entry.is_symlink() and _overlap(_real(entry), _real(folder)):
            unmatched.append(Unmatched(str(entry), "is a link to somebody else's folder"))
        elif any(home.is_relative_to(_real(entry)) for home in homes):
            unmatched.append(Unmatched(str(entry), "holds a problem, so it is no author's folder"))
        elif entry.is_dir():
            authors[entry.name] += [HandIn(file, entry) for file in files_under(entry)]
        elif not is_source(entry):
            unmatched.append(Unmatched(str(entry), "is not a Python file"))
        elif named:
            authors[entry.stem].append(HandIn(entry, None))
        else:
            reason = "is in no author's folder; a flat folder needs --problem"
            unmatched.append(Unmatched(str(entry), reason))
    return authors


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike `Path.resolve`, this bears a loop of links


def _overlap(one: Path, other: Path) -> bool:
    return one.is_relative_to(other) or other.is_relative_to(one)


def _obstacle(hand_in: HandIn) -> str:
    file, home = hand_in
    if os.path.islink(file) and not (home and _real(file).is_relative_to(_real(home))):
        return "is a link to somebody else's file"
    if not os.path.isfile(file):
        return "is not a regular file"
    return "" if is_source(file) else "is not a Python file"


def _choose(
    hand_ins: list[HandIn], specs: Sequence[Spec], named: bool
) -> tuple[dict[str, HandIn], list[Unmatched]]:
    """One author's file for each problem, and the files that those have no use for."""
    fits = {hand_in: _fits(hand_in, specs) for hand_in in hand_ins if not _obstacle(hand_in)}
    if named and len(specs) == len(fits) == 1:
        next(iter(fits.values())).setdefault(specs[0].id, Fit.ONLY_FILE)
    chosen = {}
    for spec in specs:
        if rivals := [source for source in fits if spec.id in fits[source]]:
            # Of equal fits, the one nearest the top of the author's folder.
            chosen[spec.id] = max(rivals, key=lambda s: (fits[s][spec.id], -len(s.file.parts)))
    spare = [hand_in for hand_in in hand_ins if hand_in not in chosen.values()]
    used = {file for source in chosen.values() for file in _used_by(source)} if spare else set()
    return chosen, [
        Unmatched(str(hand_in.file), _obstacle(hand_in) or _why_not(fits[hand_in], chosen))
        for hand_in in spare
        if hand_in.file not in used
    ]


def _fits(source: HandIn, specs: Sequence[Spec]) -> dict[str, Fit]:
    try:
        defined = defined_names(read_alone(source.file).source)
    except OSError as error:  # to call it missing would turn our failure into a mark
        raise UsageError(f"cannot read {source.file}: {error.strerror}") from None
    fitting = [spec for spec in specs if _has_entry_point(defined, spec)]
    stem = _squashed(source.file.stem)
    if by_name := [spec for spec in specs if stem in (_squashed(spec.id), _squashed(spec.title))]:
        by_id = [spec for spec in by_name if stem == _squashed(spec.id)]
        return {
            spec.id: Fit.ENTRY_POINT_AND_NAME if spec in fitting else Fit.NAME
            for spec in by_id or by_name
        }
    if hinted := [spec for spec in fitting if _squashed(spec.id) in stem]:
        return {max(hinted, key=lambda spec: len(spec.id)).id: Fit.ENTRY_POINT_AND_HINT}
    return {spec.id: Fit.ENTRY_POINT for spec in fitting}


def _has_entry_point(defined: set[str], spec: Spec) -> bool:
    if spec.calls:
        return all(fold(method.name) in defined for method in spec.calls.methods)
    return any(fold(name.rpartition(".")[2]) in defined for name in spec.functions)


def _used_by(source: HandIn) -> list[Path]:
    try:
        submission = source.read()
    except OSError:
        return []
    names = (*submission.modules, *submission.data)
    return [source.home / name for name in names] if source.home else []


def _why_not(fits: dict[str, Fit], chosen: dict[str, HandIn]) -> str:
    for problem in fits:
        return f"also fits {problem}, for which {chosen[problem].file.name} was judged"
    return "fits no problem, by its name or by its functions"


def _squashed(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
