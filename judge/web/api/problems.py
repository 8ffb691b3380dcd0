"""The operations on problems and tasks."""

from click import unstyle
from django.utils import timezone
from ninja import Router

from judge.formats.index import Summary
from judge.languages.registry import starter_name
from judge.reports.figures.case_view import case_panels
from judge.reports.terminal.figures import draw_panels
from judge.reports.terminal.statement import statement
from judge.web.api import schemas
from judge.web.api.auth import Request
from judge.web.api.naming import last_task, target_meant
from judge.web.problemsets.access import offered_to
from judge.web.submissions.access import Target, task_target
from judge.web.submissions.submitting import (
    attempts_left,
    offered_languages,
    problem_of,
    starter_for,
    why_closed,
)

_DRAWING_WIDTH = 100

router = Router()


@router.get("problems", response=list[schemas.ListedProblem])
def problems(request: Request) -> list[Summary]:
    """List the problems that are offered for practice."""
    return list(offered_to(request.auth).values())


@router.get("problems/{path:name}", response=schemas.Problem)
def problem(request: Request, name: str) -> schemas.Problem:
    """Get a problem by its id, title or LeetCode number, as a submission to that name finds it."""
    return _described(target_meant(request.auth, name))


@router.get("tasks/{id}", response=schemas.Problem)
def task(request: Request, id: schemas.Id) -> schemas.Problem:
    """Get the problem of a task."""
    return _described(task_target(request.auth, id))


def _described(target: Target) -> schemas.Problem:
    problem = problem_of(target)
    as_set = target if target.task else last_task(target.user, target.problem.slug)
    drawn = ((it, draw_panels(case_panels(problem, it), _DRAWING_WIDTH)) for it in problem.examples)
    is_practice = not target.task  # the tags and the origin would give the answer away
    return schemas.Problem(
        id=target.problem.slug,
        title=target.problem.title,
        task=target.task.pk if target.task else None,
        closed=why_closed(as_set, timezone.now()) if as_set else "",
        attempts_left=attempts_left(target),
        statement=statement(problem, with_facts=is_practice, with_origin=is_practice),
        examples=[
            schemas.Example(name=case.name, drawing=unstyle("\n".join(lines)))
            for case, lines in drawn
        ],
        languages=[
            schemas.Language(
                id=each.id,
                name=each.name,
                file=starter_name(problem, each),
                starter=starter_for(problem, each),
            )
            for each in offered_languages(problem)
        ],
        modules=list(problem.interface.modules),
    )
