"""The operations on the caller, her assignments and her contests."""

from django.db.models import Prefetch
from ninja import Router

from judge.web.accounts.models import User
from judge.web.api import schemas
from judge.web.api.auth import Request
from judge.web.contests.standings import Board, scoreboard_for
from judge.web.problemsets.access import problem_set_for
from judge.web.problemsets.models import Extension, ProblemSet, Task

router = Router()


@router.get("me", response=schemas.Caller)
def me(request: Request) -> User:
    """Tell whose token this is."""
    return request.auth


@router.get("assignments", response=list[schemas.ProblemSet])
def assignments(request: Request) -> list[schemas.ProblemSet]:
    """List the assignments of the caller's courses, in the order of their starts."""
    return _problem_sets(request.auth, is_contest=False)


@router.get("contests", response=list[schemas.ProblemSet])
def contests(request: Request) -> list[schemas.ProblemSet]:
    """List the contests of the caller's courses, in the order of their starts."""
    return _problem_sets(request.auth, is_contest=True)


@router.get("contests/{id}/scoreboard", response=schemas.Scoreboard)
def scoreboard(request: Request, id: schemas.Id) -> Board:
    """Get a contest's standings. Only staff see through a freeze."""
    return scoreboard_for(*problem_set_for(request.auth, id, is_contest=True))


def _problem_sets(user: User, *, is_contest: bool) -> list[schemas.ProblemSet]:
    members = {each.course_id: each for each in user.memberships.select_related("course")}
    granted = dict(
        Extension.objects.filter(member__user=user).values_list("problem_set", "deadline")
    )
    found = ProblemSet.objects.filter(course__in=members, is_contest=is_contest)
    found = found.prefetch_related(Prefetch("tasks", Task.objects.select_related("problem")))
    described = []
    for each in found.order_by("start", "pk"):
        member, deadline = members[each.course_id], each.extended_to(granted.get(each.pk))
        tasks = each.tasks.all() if member.is_staff or each.has_started else ()
        described.append(
            schemas.ProblemSet(
                id=each.pk,
                course=member.course.title,
                title=each.title,
                start=each.start,
                deadline=deadline,
                closing=each.closing(deadline),
                tasks=[
                    schemas.Task(id=it.pk, problem=it.problem.slug, title=str(it), points=it.points)
                    for it in tasks
                ],
            )
        )
    return described
