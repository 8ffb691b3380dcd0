"""Whose each file is, by the names that Canvas and Moodle give, or else by the folder it is in."""

import re
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from judge.classroom.intake.archives import is_archive, is_named_as_archive, stem
from judge.classroom.intake.entries import NO_SOURCE, Entry
from judge.classroom.intake.folders import at_home
from judge.languages.sources import is_source

# The student's own file name comes last, so the first reading is the course system's.
_CANVAS_TAIL = (
    r"(?P<late>LATE_|late_)?(?P<key>\d+)_"
    r"(?:(?P<upload>\d{1,20})_(?P<file>.+)|(?P<page>(?:text|link)\.html))"
)
_CANVAS = re.compile(rf"(?P<name>[^.]*?)_{_CANVAS_TAIL}", re.DOTALL)
_CANVAS_AGAIN = re.compile(rf"(?P<name>[^.]*?_\d+)_{_CANVAS_TAIL}", re.DOTALL)
_ANONYMOUS = re.compile(
    _CANVAS_TAIL.replace(r"(?P<key>\d+)", r"(?P<name>anon_(?P<key>[A-Za-z0-9]{5}))"), re.DOTALL
)
_MOODLE = re.compile(
    r"(?P<name>.*?)(?:_(?P<key>\d+))?_assignsubmission_[a-z0-9]+(?:_(?P<file>.*))?", re.DOTALL
)


class Label(NamedTuple):
    """What a name at the top of a class says."""

    key: str
    name: str
    file: str = ""  # the author's own name for it; none for a folder that only holds her files
    is_late: bool = False
    upload: int = 0  # Canvas numbers them as they arrive


@dataclass(eq=False)
class Bundle:
    """All that one author handed in. With Canvas, the latest upload comes first."""

    key: str
    name: str
    system: str = ""
    is_late: bool | None = None  # only Canvas's names tell
    entries: list[Entry] = field(default_factory=list)
    stray: str = ""  # why this is no author's, in which case it has no key
    is_group: bool = False  # whether it is named after a group, known or not


def by_top(entries: list[Entry]) -> dict[str, list[Entry]]:
    tops = defaultdict(list)
    for entry in entries:
        tops[entry.parts[0] if entry.parts else ""].append(entry)
    return tops


def is_folder(entries: list[Entry]) -> bool:
    """Whether the entries of one name at the top are those of a folder."""
    return any(entry.is_folder or len(entry.parts) > 1 for entry in entries)


def course_labels(
    tops: dict[str, list[Entry]], known: Collection[str] = ()
) -> tuple[str, dict[str, Label]]:
    """The course system that named most of what could be work, if one did.

    `known` holds the ids of the roster.
    """
    work = {
        top
        for top, entries in tops.items()
        if is_source(top) or is_named_as_archive(top) or is_folder(entries)
    }
    # One student's names can look like the other system's; only the real one fits everybody's.
    readings = [("Moodle", _moodle(tops)), ("Canvas", _canvas(tops, known))]
    system, labels = max(readings, key=lambda reading: len(reading[1]))
    return (system, labels) if len(labels) > len(work - labels.keys()) else ("", {})


def bundles_of(entries: list[Entry], known: Collection[str], *, named: bool) -> list[Bundle]:
    tops = by_top(entries)
    system, labels = course_labels(tops, known)
    if not system:
        labels = {top: label for top in tops if (label := _generic(top, tops[top], named))}
    found: dict[str, Bundle] = {}
    for top, label in sorted(labels.items(), key=lambda item: -item[1].upload):
        bundle = found.setdefault(label.key, Bundle(label.key, label.name, system))
        if system == "Canvas":
            bundle.is_late = bundle.is_late or label.is_late
        bundle.entries += [_own(entry, label) for entry in tops[top] if not entry.is_folder]
    strays = [
        Bundle("", "", entries=[entry], stray=_why_stray(entry, system))
        for top in tops
        if top not in labels
        for entry in tops[top]
        if not entry.is_folder
    ]
    return sorted(found.values(), key=lambda bundle: (bundle.name, bundle.key)) + strays


def _own(entry: Entry, label: Label) -> Entry:
    """The entry under its author's name for it."""
    below = entry.parts[1:]
    if below and entry.path:
        entry = at_home(entry, len(below))
    if below and not label.file:
        return entry._replace(parts=below)
    file = label.file if label.file.strip(".") else entry.parts[0]
    return entry._replace(parts=(file, *below))


def _why_stray(entry: Entry, system: str) -> str:
    if system:
        return f"is not named as {system} names a hand-in, so it has no author"
    if entry.is_source:
        return "is in no author's folder; a flat folder needs --problem"
    return NO_SOURCE


def _generic(top: str, entries: list[Entry], named: bool) -> Label | None:
    if is_folder(entries):
        return Label(top, top)
    is_work = (named and is_source(top)) or is_named_as_archive(top) or is_archive(entries[-1])
    return Label(stem(top), stem(top), top) if is_work else None


def _moodle(tops: Collection[str]) -> dict[str, Label]:
    matches = filter(None, map(_MOODLE.fullmatch, tops))
    return {m[0]: Label(m["key"] or m["name"], m["name"], m["file"] or "") for m in matches}


def _canvas(tops: Collection[str], known: Collection[str]) -> dict[str, Label]:
    labels = _canvas_labels(tops, _CANVAS) | _canvas_labels(tops, _ANONYMOUS)
    # In `team_2_501_...` the roster tells that the id is 501.
    strangers = [top for top, label in labels.items() if known and label.key not in known]
    for top, label in _canvas_labels(strangers, _CANVAS_AGAIN).items():
        if label.key in known and label.name == f"{labels[top].name}_{labels[top].key}":
            labels[top] = label
    # An id has one name. Where it has two, one of them ends in digits, which were taken for it.
    contested = _contested(labels)
    again = _canvas_labels(contested, _CANVAS_AGAIN)
    certain = {labels[top][:2] for top in contested - again.keys()}
    settled = {key for key, _ in certain}
    for top, label in again.items():
        if labels[top].key in settled and labels[top][:2] not in certain:
            labels[top] = label
    contested = _contested(labels)
    return {top: label for top, label in labels.items() if top not in contested}


def _canvas_labels(tops: Collection[str], pattern: re.Pattern[str]) -> dict[str, Label]:
    labels = {}
    for m in filter(None, map(pattern.fullmatch, tops)):
        name, file = m["name"] or m["key"], m["file"] or m["page"]
        labels[m[0]] = Label(m["key"], name, file, bool(m["late"]), int(m["upload"] or 0))
    return labels


def _contested(labels: dict[str, Label]) -> set[str]:
    names = defaultdict(set)
    for label in labels.values():
        names[label.key].add(label.name)
    return {top for top, label in labels.items() if len(names[label.key]) > 1}
