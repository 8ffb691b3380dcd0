"""Gives unpacked files the names that their author meant, such as without Canvas's `-1`."""

import os
import re
from collections import defaultdict

from judge.classroom.intake.entries import SUPERSEDED, Entry
from judge.classroom.intake.fitting import ProblemMatcher, source_of

# After seven tries it adds a UUID.
_RENAMED = re.compile(
    r"(?P<stem>.+)-(?:[1-9]\d?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
    r"(?P<suffix>(?:\.[A-Za-z][A-Za-z0-9]*)*)",
    re.DOTALL,
)


def restored(entries: list[Entry], fitter: ProblemMatcher) -> list[Entry]:
    """One author's unpacked files, the latest upload first, under the names that she gave them."""
    if not any(_RENAMED.fullmatch(entry.name) for entry in entries):
        return entries
    code = b"".join(source_of(entry) for entry in entries if entry.is_source)
    names = [_own_name(entry, code, fitter) for entry in entries]
    versions = defaultdict(list)
    for entry, name in zip(entries, names, strict=True):
        # Beside `part-1-1`, `part-1` is an original.
        versions[entry.name if name and entry.name in names else name].append(entry)
    found = []
    for name, (latest, *earlier) in versions.items():
        if not name:
            found += [latest, *earlier]
            continue
        has_original = any(entry.name == name for entry in (latest, *earlier))
        kept = [entry for entry in earlier if not _supersedes(latest, entry, has_original, fitter)]
        # Where `part-1` stays beside `part-2`, the numbers are the author's.
        is_renamed = not kept or (latest.is_source and not has_original)
        reason = f"{SUPERSEDED} {latest.name}, which was uploaded later"
        found.append(_renamed(latest, name) if is_renamed else latest)
        found += [e if e in kept else e.refused(reason)._replace(path="") for e in earlier]
    return found


def with_data_names(entries: list[Entry]) -> list[Entry]:
    """Gives a file such as `sample.c.txt` its suffix back if other code opens it by that name."""
    if not any(entry.added_suffix for entry in entries):
        return entries
    sources = {entry: source_of(entry) for entry in entries if entry.is_source}
    found = []
    for entry in entries:
        if entry.added_suffix and entry in sources:
            name = entry.name + entry.added_suffix
            if any(name.encode() in code for other, code in sources.items() if other != entry):
                entry = _renamed(entry, name)._replace(added_suffix="")
        found.append(entry)
    return found


def _own_name(entry: Entry, code: bytes, fitter: ProblemMatcher) -> str:
    """Empty for what is no upload of its own."""
    if not entry.is_file or len(entry.parts) > 1:
        return ""
    if not (renamed := _RENAMED.fullmatch(entry.name)):
        return entry.name
    name = renamed["stem"] + renamed["suffix"]
    if os.path.isdir(f"{entry.home}/{name}"):
        return entry.name
    if entry.is_source:  # the number may be part of a problem's name
        before, after = fitter.fits(entry), fitter.fits(entry._replace(parts=(name,)))
        is_meant = bool(before) and before.keys().isdisjoint(after)
    else:
        is_meant = f"{renamed['stem']}-".encode() in code
    return entry.name if is_meant else name


def _supersedes(latest: Entry, earlier: Entry, has_original: bool, fitter: ProblemMatcher) -> bool:
    if latest.is_source and (new := fitter.fits(latest)) and (old := fitter.fits(earlier)):
        return not new.keys().isdisjoint(old)
    return has_original


def _renamed(entry: Entry, name: str) -> Entry:
    path = os.path.join(os.path.dirname(entry.path), name)
    os.replace(entry.path, path)
    return entry._replace(parts=(*entry.parts[:-1], name), path=path)
