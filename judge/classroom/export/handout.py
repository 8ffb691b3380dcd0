"""The kit of a whole assignment: a folder for each problem, and a page on how they are marked."""

import shlex
from collections.abc import Collection, Iterator
from math import fsum

from judge.classroom.assignment import Assignment, LatePolicy, Scoring
from judge.classroom.export.bundle import Bundle, under
from judge.classroom.export.kit import Kit, StarterChoice, has_kit, statement, student_kit
from judge.classroom.times import format_period, format_time
from judge.languages.choosing import names_of
from judge.model.problem import Problem
from judge.text import count


def handout(
    assignment: Assignment, problems: list[Problem], choice: StarterChoice, allowed: Collection[str]
) -> tuple[Bundle, dict[str, Kit]]:
    """Return the files, and by id the kits of those problems that have a visible case."""
    kits = {
        p.id: student_kit(p, _banned(assignment, p), choice, allowed)
        for p in problems
        if has_kit(p)
    }
    files = {"README.md": ("\n\n".join(_page(assignment, problems, kits)) + "\n").encode()}
    for problem in problems:
        files |= under(
            problem.id, kit.files if (kit := kits.get(problem.id)) else statement(problem)
        )
    return files, kits


def _banned(assignment: Assignment, problem: Problem) -> list[str]:
    return [name.removeprefix("builtins.") for name in assignment.banned(problem.id)]


def _page(assignment: Assignment, problems: list[Problem], kits: dict[str, Kit]) -> Iterator[str]:
    """Yield paragraphs that hold only what is the same for every student."""
    assert assignment.file
    has_points = assignment.scoring is Scoring.POINTS
    yield f"# {assignment.title or assignment.file.stem}"
    if assignment.deadline:
        yield f"The deadline is {format_time(assignment.deadline, assignment.zone)}."
    if has_points:
        tasks = ((assignment.task(problem.id), problem.max_score) for problem in problems)
        total = fsum(task.most(most) for task, most in tasks if not task.is_bonus)
        yield from [_late(assignment.late)] if assignment.late else ()
        yield (
            f"The work is marked out of {total:g}. Your mark may also depend on cases that are not "
            "in this folder."
        )
    for problem in problems:
        task, facts = assignment.task(problem.id), []
        yield f"## {problem.title}" + " (bonus)" * (task.is_bonus and has_points)
        if has_points:
            shares = [("Tests", task.scaled(problem.max_score, problem.max_score))]
            shares += [("Style, from the review of your code", task.style)] * bool(task.style)
            shares += [
                (f"{it.name}, marked by hand" + " as a bonus" * it.is_bonus, it.points)
                for it in task.rubric
            ]
            facts += [f"{what}: {count(points, 'point')}." for what, points in shares]
        if allowed := problem.rules.languages:
            facts.append(f"Answer in {names_of(allowed, 'or')}.")
        if banned := _banned(assignment, problem):
            facts.append(f"Do not use {', '.join(f'`{name}`' for name in banned)}.")
        facts += map(str, problem.rules.code)
        if has_points and any(rule.cost for rule in problem.rules.code):
            facts.append(f"Those costs are out of {problem.max_score:g}, and scale with the tests.")
        if kit := kits.get(problem.id):
            command = shlex.join(["judge", "run", problem.id, f"{problem.id}/{kit.starters[0]}"])
            facts.append(f"Try your answer with `{command}`.")
        else:
            facts.append("All of its cases are hidden.")
        yield "\n".join(f"- {fact}" for fact in facts)


def _late(late: LatePolicy) -> str:
    of = "its mark" if late.of == "mark" else "a problem's maximum"
    text = f"Late work loses {late.percent:f}% of {of}"
    text += f" for each {late.per} begun" * bool(late.per)
    text += f", after {format_period(late.grace)} of grace" * bool(late.grace)
    text += f", and at most {late.cap:f}%." if late.cap < 100 else "."
    if late.until is not None:
        limit = f"more than {format_period(late.until)} " * bool(late.until)
        text += f" Work that is {limit}late earns nothing."
    return text
