"""Reads an assignment file, without running any of its problems' Python."""

import os
import re
from collections.abc import Collection, Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Any

from judge.classroom.assignment import Assignment, LatePolicy, RubricItem, Scoring, Task, weighted
from judge.classroom.decisions import (
    ChosenFile,
    Extension,
    MendedCopy,
    Override,
    PointsAdjustment,
    StyleMark,
)
from judge.classroom.model import Penalty
from judge.classroom.revealing import AFTER_DEADLINE, why_never_closed
from judge.classroom.sheets import folded
from judge.classroom.times import read_freeze, read_time, read_zone
from judge.engine.solutions import PathLike
from judge.errors import UsageError
from judge.formats.catalogue import catalogue, describe, find
from judge.formats.native.languages import read_languages
from judge.languages.choosing import languages_of, names_of, takes
from judge.languages.registry import PYTHON, Language, read_ban
from judge.languages.sources import is_source
from judge.model.problem import ProblemInfo
from judge.text import brief, suggestion
from judge.yamlio.nodes import Place
from judge.yamlio.schema import SCHEMA_FILE, Section, read_file
from judge.yamlio.units import period_in_seconds

SCHEMA = SCHEMA_FILE.with_name("assignment.schema.json")


def read_assignment(path: PathLike) -> Assignment:
    """Read the file, or raise `SpecError` with every fault that shows without the class."""
    file = Path(path)
    mixed_up = UsageError(f"{file} is a problem, not an assignment: give it with --problem")
    if file.suffix.lower() in (".py", ".ipynb"):
        raise mixed_up
    root = read_file(file, SCHEMA, "the keys of an assignment: problems, deadline, late")
    if "cases" in root and "problems" not in root:
        raise mixed_up
    # A faulty zone counts as UTC, so that it is not reported again for each time.
    zone = (root.converted("timezone", read_zone) or UTC) if "timezone" in root else None
    time = partial(read_time, zone=zone)
    deadline, start = root.converted("deadline", time), root.converted("start", time)
    freeze = root.converted("freeze", partial(read_freeze, zone=zone))
    if "freeze" in root and ("scoring" not in root or root.get("scoring") == Scoring.POINTS):
        root.refuse("freeze", "needs `scoring: icpc`")
    for key, end in (("deadline", deadline), ("freeze", freeze)):
        if isinstance(end, datetime) and start and end < start:
            root.refuse(key, "is before the start")
    tasks = dict(_tasks(root, file.parent))
    most = {task.id: points for task, points in tasks.items()}
    assignment = Assignment(
        file=file,
        title=root.get("title", ""),
        tasks=tuple(tasks),
        banned_everywhere=_banned(root),
        accepts_unchecked="unchecked_bans" in root,
        zone=zone,
        deadline=deadline,
        late=_late(root),
        extensions=tuple(_extensions(root.section("extensions"), deadline, zone)),
        overrides=tuple(_overrides(root, most)),
        drafts=root.get("drafts"),
        reveal=root.get("reveal", Assignment.reveal),
        scoring=Scoring(root.get("scoring", Scoring.POINTS)),
        start=start,
        freeze=freeze,
        adjustments=tuple(_adjustments(root, most)),
        style_marks=tuple(_style_marks(root, {task.id: task.style for task in tasks})),
        chosen=tuple(_chosen(root, most)),
        mended=tuple(_mended(root, most, file.parent)),
        markers=tuple(filter(None, root.get("markers", ()))),
    )
    root.faults.raise_any()
    if assignment.reveal == AFTER_DEADLINE and (cause := why_never_closed(assignment)):
        raise root.place("reveal").error(cause)
    return assignment


def _banned(section: Section) -> tuple[str, ...]:
    names = []
    for index, entry in section.sections("banned_imports"):
        try:
            names.append(read_ban(section.get("banned_imports")[index]))
        except ValueError as error:
            section.faults.add(Place(entry.node, entry.path).error(str(error)))
    return tuple(names)


def _tasks(root: Section, folder: Path) -> Iterator[tuple[Task, float]]:
    """Yield each problem that can be found, with the most that it can earn."""
    lines: dict[str, int] = {}
    usual = read_languages(root)
    for index, entry in root.sections("problems"):
        listed = root.get("problems")[index]
        is_bare = isinstance(listed, str)
        place = Place(entry.node, entry.path) if is_bare else entry.place("problem")
        if reference := listed if is_bare else entry.get("problem"):
            with root.faults.gathering():
                problem = _described(reference, folder, place)
                if problem.id in lines:
                    raise place.error(f"'{problem.id}' is on line {lines[problem.id]} too")
                lines[problem.id] = place.node.line
                task = _task(entry, problem)
                task = task._replace(languages=_languages(root, entry, problem, usual))
                yield task, task.most(problem.max_score, with_bonus=True)


def _task(entry: Section, problem: ProblemInfo) -> Task:
    points, weight = entry.get("points"), entry.get("weight", 1)
    if points is not None:
        entry.forbid(["weight"], "cannot go with `points`, which says what the problem is worth")
        if problem.max_score:
            weight = points / problem.max_score
        elif points:
            entry.refuse("points", f"the tests of {problem.id} give no score to scale to this")
    rubric, is_bonus = tuple(_rubric(entry)), entry.get("bonus", False)
    style = weighted(entry.get("style", 0))
    return Task(problem.id, problem.file, weight, _banned(entry), points, rubric, is_bonus, style)


def _languages(
    root: Section, entry: Section, problem: ProblemInfo, usual: list[Language]
) -> tuple[str, ...]:
    """Return the ids of the languages that a problem is kept to, if the assignment narrows it."""
    own = read_languages(entry)
    named = own or usual
    taken = [language for language in named if takes(problem, language)]
    if taken != named and (own or not taken):
        allowed = names_of([it.id for it in languages_of(problem)] or problem.rules.languages)
        (entry if own else root).refuse("languages", f"{problem.id} takes only {allowed}")
    # Bans and style can be checked only in Python, so another language needs somebody's word.
    is_checked = root.get("banned_imports") or entry.get("banned_imports") or entry.get("style")
    if is_checked and problem.interface.is_typed and not (named or problem.rules.languages):
        return (PYTHON.id,)
    return tuple(language.id for language in taken)


def _rubric(task: Section) -> Iterator[RubricItem]:
    lines: dict[str, int] = {}
    for _, entry in task.sections("rubric"):
        name, points = entry.get("item"), entry.get("points")
        if name is None or points is None:
            continue
        if not any(map(str.isalpha, name)):
            entry.refuse("item", f"a spreadsheet would change '{name}'; write 'part {name}'")
        if folded(name) in lines:  # which is how the sheets are read
            entry.refuse("item", f"'{name}' is too like the item on line {lines[folded(name)]}")
        lines[folded(name)] = entry.node.line
        is_bonus, description = entry.get("bonus", False), entry.get("description", "")
        yield RubricItem(name, weighted(points), is_bonus, description, entry.get("marker", ""))


def _described(reference: str, folder: Path, place: Place) -> ProblemInfo:
    """Find a problem, first beside the file, so that the working folder does not matter."""
    own = folder.absolute() / "problems"
    for path in (folder.absolute() / reference, own / reference, own / f"{reference}.yaml"):
        try:
            file = find(path)
        except (UsageError, OSError, ValueError):
            continue
        return describe(file)
    if reference in (known := catalogue()):
        return describe(known[reference])
    if re.search(r"[/\\.]", reference):
        raise place.error(f"there is no problem at {folder / reference}")
    beside = {file.parent.name for file in folder.glob("*/problem.yaml")}
    hint = suggestion(reference, {*known, *beside})
    raise place.error(f"there is no problem '{reference}'{hint}")


def _late(root: Section) -> LatePolicy | None:
    late = root.section("late")
    if late.get("per") or late.get("grace") or late.get("until"):
        root.require("deadline", "is missing, and `late` counts from it")
    percent, cap = late.converted("penalty", _percent), late.converted("cap", _percent)
    grace = timedelta(seconds=late.converted("grace", period_in_seconds) or 0)
    if percent is None:
        return None
    cap = LatePolicy.cap if cap is None else cap
    seconds = late.converted("until", period_in_seconds)
    until = None if seconds is None else timedelta(seconds=seconds)
    per, of = late.get("per"), late.get("of", LatePolicy.of)
    return LatePolicy(percent, per, of, grace, cap, until, is_alone="canvas_policy" in late)


def _percent(typed: str) -> Decimal:
    match = re.fullmatch(r"([0-9]{1,3}(\.[0-9]{1,6})?)\s*%", typed)
    if not match or Decimal(match[1]) > 100:
        raise ValueError(f"expected a share from 0% to 100%, such as 10%, found {brief(typed)}")
    return Decimal(match[1])


def _extensions(
    section: Section, deadline: datetime | None, zone: tzinfo | None
) -> Iterator[Extension]:
    for author in section.entries:
        if time := section.converted(author, partial(read_time, zone=zone)):
            if deadline and time < deadline:
                section.refuse(author, "is before the deadline, which an extension only puts off")
            yield Extension(author, time, section.place(author))


def _decisions(
    root: Section, key: str, problems: Collection[str], *keys: str
) -> Iterator[tuple[Section, tuple[Any, ...]]]:
    """Yield each sound entry of a list, with its author, its problem and its values for `keys`."""
    are_all_known = len(problems) == len(root.get("problems", ())) > 0
    for _, entry in root.sections(key):
        values = tuple(map(entry.get, ("author", "problem", *keys)))
        if (problem := values[1]) in problems and None not in values:
            yield entry, values
        elif problem and problem not in problems and are_all_known:
            cause = f"'{problem}' is not in this assignment{suggestion(problem, problems)}"
            entry.refuse("problem", cause)


def _overrides(root: Section, most: dict[str, float]) -> Iterator[Override]:
    for entry, (author, problem, score) in _decisions(root, "overrides", most, "score"):
        if score > most[problem]:
            entry.refuse("score", f"{problem} is marked out of {most[problem]:g}, not {score:g}")
        yield Override(author, problem, score, entry.get("reason"), entry.place("author"))


def _adjustments(root: Section, most: dict[str, float]) -> Iterator[PointsAdjustment]:
    for entry, (author, problem, points) in _decisions(root, "adjustments", most, "points"):
        if abs(points) > most[problem]:
            entry.refuse("points", f"{problem} is marked out of only {most[problem]:g}")
        reason, place = entry.get("reason"), entry.place("author")
        yield PointsAdjustment(author, problem, weighted(points), reason, place)


def _style_marks(root: Section, most: dict[str, float]) -> Iterator[StyleMark]:
    for entry, (author, problem, points) in _decisions(root, "style_marks", most, "points"):
        if not most[problem]:
            entry.refuse("problem", f"{problem} has no `style` points")
        elif points > most[problem]:
            entry.refuse("points", f"style is marked out of {most[problem]:g}, not {points:g}")
        reason, place = entry.get("reason"), entry.place("author")
        yield StyleMark(author, problem, weighted(points), reason, place)


def _chosen(root: Section, problems: Collection[str]) -> Iterator[ChosenFile]:
    for entry, (author, problem, file) in _decisions(root, "files", problems, "file"):
        yield ChosenFile(author, problem, file, entry.place("author"))


def _mended(root: Section, most: dict[str, float], folder: Path) -> Iterator[MendedCopy]:
    lines: dict[tuple[str, str], int] = {}
    for entry, (author, problem, name) in _decisions(root, "mended", most, "file"):
        file, penalty = folder / name.replace("\\", "/"), entry.converted("penalty", _penalty)
        if not os.path.isfile(file):
            entry.refuse("file", f"there is no file at {file}")
        elif not is_source(file):
            entry.refuse("file", f"{file.name} is not source code in a known language")
        elif line := lines.get(use := (problem, os.path.realpath(file))):
            entry.refuse("file", f"is on line {line} too; each hand-in needs a copy of its own")
        else:
            lines[use] = entry.node.line
        if penalty and not penalty.is_percent and penalty.amount > most[problem]:
            cause = f"{problem} is marked out of only {most[problem]:g}; a share ends in %"
            entry.refuse("penalty", cause)
        if penalty:
            reason, place = entry.get("reason"), entry.place("author")
            yield MendedCopy(author, problem, file, penalty, reason, place)


def _penalty(typed: str) -> Penalty:
    if typed.endswith("%"):
        return Penalty(_percent(typed), is_percent=True)
    if points := re.fullmatch(r"([0-9]{1,7}(\.[0-9]{1,2})?)( points?)?", typed):
        return Penalty(Decimal(points[1]))
    raise ValueError(f"expected points such as 2, or a share such as 10%, found {brief(typed)}")
