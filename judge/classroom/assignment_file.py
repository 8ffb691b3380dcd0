"""Reads an assignment file, without running any of its problems' Python."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal
from functools import partial
from pathlib import Path

from judge.classroom.assignment import Assignment, Extension, LatePolicy, Override, Scoring, Task
from judge.classroom.marks import weighted
from judge.classroom.times import read_freeze, read_time, read_zone
from judge.engine.solutions import PathLike
from judge.errors import UsageError
from judge.formats.catalogue import catalogue, describe, find
from judge.languages.registry import read_ban
from judge.model.problem import ProblemInfo
from judge.text import brief, suggestion
from judge.yamlio.nodes import Place
from judge.yamlio.schema import SCHEMA_FILE, Section, read_file
from judge.yamlio.units import period_in_seconds

SCHEMA = SCHEMA_FILE.with_name("assignment.schema.json")


def read_assignment(path: PathLike) -> Assignment:
    """Read the file, or raise `SpecError` with every fault that shows without the class."""
    file = Path(path)
    root = read_file(file, SCHEMA, "the keys of an assignment: problems, deadline, late")
    if "cases" in root and "problems" not in root:
        raise UsageError(f"{file} is a problem, not an assignment: give it with --problem")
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
    assignment = Assignment(
        file=file,
        title=root.get("title", ""),
        tasks=tuple(tasks),
        banned_everywhere=_banned(root),
        zone=zone,
        deadline=deadline,
        late=_late(root),
        extensions=tuple(_extensions(root.section("extensions"), deadline, zone)),
        overrides=tuple(_overrides(root, {task.id: most for task, most in tasks.items()})),
        drafts=root.get("drafts"),
        scoring=Scoring(root.get("scoring", Scoring.POINTS)),
        start=start,
        freeze=freeze,
    )
    root.faults.raise_any()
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
    """Yield each problem that can be found, with its weighted maximum."""
    lines: dict[str, int] = {}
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
                task = Task(problem.id, problem.file, entry.get("weight", 1), _banned(entry))
                yield task, weighted(problem.max_score, task.weight)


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
    if late.get("per") or late.get("grace"):
        root.require("deadline", "is missing, and `late` counts from it")
    percent, cap = late.converted("penalty", _percent), late.converted("cap", _percent)
    grace = timedelta(seconds=late.converted("grace", period_in_seconds) or 0)
    if percent is None:
        return None
    cap = LatePolicy.cap if cap is None else cap
    return LatePolicy(percent, late.get("per"), late.get("of", LatePolicy.of), grace, cap)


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


def _overrides(root: Section, most: dict[str, float]) -> Iterator[Override]:
    are_all_known = len(most) == len(root.get("problems", ())) > 0
    for _, entry in root.sections("overrides"):
        author, problem, score, reason = map(entry.get, ("author", "problem", "score", "reason"))
        if problem is None or score is None:
            continue
        if problem not in most and are_all_known:
            cause = f"'{problem}' is not in this assignment{suggestion(problem, most)}"
            entry.refuse("problem", cause)
        elif problem in most and score > most[problem]:
            entry.refuse("score", f"{problem} is marked out of {most[problem]:g}, not {score:g}")
        yield Override(author, problem, score, reason, entry.place("author"))
