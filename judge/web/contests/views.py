"""The pages that entrants watch: the problems and the scoreboard."""

from collections.abc import Iterable

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.template.loader import get_template
from django.utils import timezone
from django.views.decorators.http import require_safe
from markupsafe import Markup

from judge.web.accounts.middleware import Request
from judge.web.contests.clarifications import letters_of, visible_to
from judge.web.contests.keeping import kept
from judge.web.contests.live import live_page
from judge.web.contests.standings import (
    Board,
    Row,
    entrant_of,
    frozen_at,
    own_cells,
    scoreboard_for,
)
from judge.web.problemsets.access import problem_set_for, tasks_for
from judge.web.problemsets.models import ProblemSet

BOARD_ROWS = 250  # on one page
_ANNOUNCEMENTS = 3


@require_safe
def show(request: Request, pk: int) -> HttpResponse:
    contest, member = problem_set_for(request.user, pk, is_contest=True)
    tasks = list(tasks_for(member, contest))
    board = scoreboard_for(contest, member)
    cells = [None] * len(tasks) if member.is_staff else own_cells(contest, member, tasks)
    public = visible_to(contest, member).filter(is_public=True).order_by("-answered")
    context = {
        "problem_set": contest,
        "member": member,
        "is_over": _is_over(contest),
        "problems": list(zip(tasks, cells, strict=True)),
        "letters": letters_of(tasks),
        "solves": {column.task: column.solves for column in board.columns},
        "frozen_at": frozen_at(contest),
        "announcements": public[:_ANNOUNCEMENTS],
    }
    return live_page(request, "show", context)


@require_safe
def scoreboard(request: Request, pk: int) -> HttpResponse:
    contest, member = problem_set_for(request.user, pk, is_contest=True)
    is_public = not member.is_staff or "public" in request.GET
    board = scoreboard_for(contest, member, public=is_public)
    entrant = entrant_of(contest, member)
    page = Paginator(board.rows, BOARD_ROWS).get_page(request.GET.get("page"))
    own = next((row for row in board.rows if row.entrant == entrant), None)
    rows = kept((board, page.number), lambda: _rendered(board, page))
    if own:  # she is added below a page that she is not on
        rows = rows | _rendered(board, [own], is_own=True)
    context = {
        "problem_set": contest,
        "member": member,
        "is_over": _is_over(contest),
        "is_public": is_public,
        "frozen_at": frozen_at(contest),
        "board": board,
        "page": page,
        "own": own,
        "rows": Markup("".join(rows.values())),
    }
    return live_page(request, "scoreboard", context)


def _rendered(board: Board, rows: Iterable[Row], *, is_own: bool = False) -> dict[str, str]:
    """Return the HTML of each row by its entrant."""
    template, shared = get_template("contests/row.html"), {"board": board, "is_own": is_own}
    return {row.entrant: template.render(shared | {"row": row}) for row in rows}


def _is_over(contest: ProblemSet) -> bool:
    return bool(contest.deadline and contest.deadline < timezone.now())
