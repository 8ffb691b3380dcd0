"""A contest's standings, what its freeze hides, and what a crowd of readers costs."""

import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from judge.web.accounts.models import User
from judge.web.contests import keeping, views
from judge.web.contests.standings import letter, own_cells, scoreboard_for
from judge.web.courses.models import Member, Role
from judge.web.submissions.models import Judging, Kind, Submission
from tests.web.contests import MINUTE, POLL, address, attempt, contest_of, places, team_of, text_of
from tests.web.world import BROKEN, HOUR, RIGHT, SMALL_ONLY, SQUARE


def cells(world, contest, name):
    board = scoreboard_for(contest, world.member(world.student))
    return next(row.cells for row in board.rows if row.name == name)


def test_a_teams_members_share_its_solves_and_its_penalty(world):
    contest, mate = contest_of(world), world.enrol("mate")
    team_of(world, contest, "Owls", world.student, mate)
    first, second = contest.tasks.all()
    for user, code, task, minute in [
        (world.student, SQUARE, first, 5),
        (mate, BROKEN, first, 6),  # free
        (mate, RIGHT, first, 10.9),
        (world.student, SQUARE, first, 12),  # after the solve
        (world.student, SQUARE, second, 15),  # never solved
        (world.classmate, RIGHT, first, 29),
        (world.teacher, RIGHT, second, 1),
    ]:
        world.judged(user, code, task, arrived=contest.start + minute * MINUTE)
    world.judged(world.classmate, RIGHT, second, kind=Kind.EXAMPLES)
    assert places(world, contest, mate) == [(1, "The Classmate", 1, 29), (2, "Owls", 1, 30)]
    a, b = cells(world, contest, "Owls")
    assert (a.minute, a.rejected, a.is_first, b.is_solved, b.rejected) == (10, 1, True, False, 1)
    assert not cells(world, contest, "The Classmate")[0].is_first


def test_by_points_the_best_score_counts_and_equal_totals_share_a_rank(world):
    contest, third = contest_of(world, "points"), world.enrol("third")
    contest.tasks.filter(position=0).update(points=40)
    first, second = contest.tasks.all()
    for user, code, task in [
        (world.student, SMALL_ONLY, first),  # 75% of 40
        (world.student, SQUARE, first),
        (world.student, SQUARE, second),  # 50% of 100
        (world.classmate, RIGHT, first),
    ]:
        world.judged(user, code, task)
    attempt(contest, third, "B", 1, "WA", 80)
    assert places(world, contest, third) == [
        (1, "The Student", 80, None),
        (1, "The Third", 80, None),
        (3, "The Classmate", 40, None),
    ]


@pytest.mark.parametrize(("scoring", "score", "penalty"), [("icpc", 1, 30), ("points", 100, None)])
@pytest.mark.parametrize("verdict", ["PENDING", "JE"])
def test_an_attempt_without_a_score_is_pending_and_costs_no_rank(
    world, scoring, score, penalty, verdict
):
    contest = contest_of(world, scoring)
    attempt(contest, world.student, "A", 10, verdict)
    attempt(contest, world.student, "A", 30, "AC")
    attempt(contest, world.student, "B", 40, verdict)
    assert places(world, contest, world.classmate)[0] == (1, "The Student", score, penalty)
    shown = [(it.is_solved, it.rejected, it.pending) for it in cells(world, contest, "The Student")]
    assert shown == [(True, 0, 1), (False, 0, 1)]


def test_only_students_attempts_between_the_start_and_the_end_count(world):
    contest, mate = contest_of(world), world.enrol("mate")
    team_of(world, contest, "Owls", world.student, mate)
    attempt(contest, world.student, "A", -0.1, "AC")
    attempt(contest, world.student, "A", 300.1, "AC")
    attempt(contest, mate, "B", 10, "AC")
    Member.objects.filter(user=mate).update(role=Role.ASSISTANT)
    attempt(contest, world.classmate, "A", 0, "AC")
    attempt(contest, world.classmate, "B", 300, "AC")
    assert places(world, contest, mate) == [(1, "The Classmate", 2, 300), (2, "Owls", 0, 0)]


def all_that_is_sent(world, user, contest):
    """Returns each response that could tell of the contest. Only the form's token is random."""
    client, sent = world.client(user), []
    pages = [address(name, contest) for name in ("show", "scoreboard", "clarifications", "teams")]
    pages += [address("news", contest), f"{address('scoreboard', contest)}?public=0"]
    pages += [f"/api/contests/{contest.pk}/scoreboard", "/api/contests", "/api/submissions"]
    pages += ["/", "/problems/", "/submissions/", world.course.get_absolute_url()]
    for page in (*pages, *(task.get_absolute_url() for task in contest.tasks.all())):
        for headers in ({}, POLL):
            response = client.get(page, headers=headers)
            assert response.status_code == 200
            del response["Expires"]
            body = re.sub(r'(csrfmiddlewaretoken" value=)"\w+"', r"\1", response.text)
            sent.append((page, dict(response.headers), body))
    board = scoreboard_for(contest, world.member(user))
    return sent, board.columns, board.rows


@pytest.mark.parametrize("scoring", ["icpc", "points"])
@pytest.mark.parametrize("length", [300, 150], ids=["running", "over"])
def test_a_student_gets_the_same_bytes_whatever_the_frozen_verdicts(
    world, scoring, length, monkeypatch
):
    monkeypatch.setattr("django.utils.timezone.now", lambda: world.now)
    contest = contest_of(world, scoring, 100, deadline=world.now + (length - 200) * MINUTE)
    team_of(world, contest, "Owls", world.classmate)
    third = world.enrol("third")
    attempt(contest, world.classmate, "A", 20, "WA", 25)
    attempt(contest, third, "A", 99.99, "AC")
    attempt(contest, world.student, "B", 130, "AC")
    hidden = [
        attempt(contest, user, problem, minute, "WA").pk
        for user, problem, minute in [
            (world.classmate, "A", 100),
            (world.classmate, "A", 110),
            (world.classmate, "B", 111),
            (world.classmate, "B", 112),
            (third, "A", 120),
            (third, "B", 121),
        ]
    ]
    scores = {"AC": 100, "WA": 50, "CE": 0, "JE": None, "PENDING": None}
    public, true = [], set()
    for verdicts in ("WA WA WA WA WA WA", "AC WA AC AC AC AC", "CE AC JE PENDING WA CE"):
        for pk, verdict in zip(hidden, verdicts.split(), strict=True):
            Judging.objects.filter(pk=pk).update(verdict=verdict, score=scores[verdict])
        true.add(scoreboard_for(contest, world.member(world.teacher)).rows)
        public.append(all_that_is_sent(world, world.student, contest))
    assert public[0] == public[1] == public[2]
    assert len(true) == 3
    assert [each.pending for each in cells(world, contest, "Owls")] == [2, 2]


def test_a_team_sees_its_own_frozen_verdicts_but_not_on_the_board(world):
    contest, mate = contest_of(world, freeze=100), world.enrol("mate")
    team_of(world, contest, "Owls", world.student, mate)
    attempt(contest, mate, "A", 150, "AC")
    own = own_cells(contest, world.member(world.student), list(contest.tasks.all()))
    assert [each.is_solved for each in own] == [True, False]
    assert "✓ Solved" in text_of(world, world.student, "show", contest)
    assert "✓ Solved" not in text_of(world, world.classmate, "show", contest)
    assert places(world, contest, mate)[0] == (1, "Owls", 0, 0)


def test_the_freeze_lasts_until_it_is_lifted_and_no_kept_board_outlives_it(world, monkeypatch):
    monkeypatch.setattr(keeping, "SECONDS", 3600)
    contest = contest_of(world, freeze=100, deadline=world.now - MINUTE)
    attempt(contest, world.student, "A", 150, "AC")

    def shows_solve(user, query=""):
        page = world.client(user).get(address("scoreboard", contest) + query).text
        assert ("for staff only" in page) == (user == world.assistant and not query)
        return "★ 150" in page

    assert shows_solve(world.assistant)
    assert not shows_solve(world.assistant, "?public")
    assert not shows_solve(world.classmate)
    world.client(world.teacher).post(address("freeze", contest), {"lift": 1})
    assert shows_solve(world.classmate)
    world.client(world.teacher).post(address("freeze", contest))
    assert not shows_solve(world.classmate)


def test_before_the_start_the_public_board_has_no_problems(world):
    contest = contest_of(world, "points", start=world.now + HOUR)
    assert len(scoreboard_for(contest, world.member(world.teacher)).columns) == 2
    for user in (world.student, world.teacher):
        board = scoreboard_for(contest, world.member(user), public=True)
        assert (board.columns, [row.cells for row in board.rows]) == ((), [(), ()])


def test_a_poll_gets_the_board_only_if_it_has_changed(world):
    contest, client = contest_of(world), world.client(world.student)
    page = address("scoreboard", contest)
    shown = POLL | {"X-Shown": re.search(r'"X-Shown": "(\w+)"', client.get(page).text)[1]}
    assert client.get(page, headers=shown).status_code == 204
    attempt(contest, world.classmate, "A", 7, "AC")
    assert "★ 7" in client.get(page, headers=shown).text


def test_readers_share_one_board_and_each_has_her_own_row_marked(world, monkeypatch):
    monkeypatch.setattr(keeping, "SECONDS", 3600)
    contest = contest_of(world)
    team_of(world, contest, "<b>Owls", world.student)
    for user, name, times in (
        (world.student, "&lt;b&gt;Owls", 1),
        (world.classmate, "The Classmate", 0),
    ):
        with CaptureQueriesContext(connection) as queries:
            page = text_of(world, user, "scoreboard", contest)
        assert sum("submissions_judging" in each["sql"] for each in queries) == times
        assert re.findall(r'id="own".*?<bdi>(.*?)</bdi>', page) == [name]
        assert page.count("<bdi>The Classmate</bdi></th>") == times


def test_a_copy_is_made_once_for_a_crowd_and_again_when_it_is_old(monkeypatch):
    monkeypatch.setattr(keeping, "SECONDS", 3600)
    key = object()
    with ThreadPoolExecutor(8) as pool:
        (first,) = set(pool.map(lambda _: keeping.kept(key, object), range(50)))
    monkeypatch.setattr(keeping, "SECONDS", 0)
    assert keeping.kept(key, object) is not first


def test_a_slow_copy_lives_longer_and_serves_while_the_next_is_made(monkeypatch):
    clock, key = SimpleNamespace(now=0), object()
    monkeypatch.setattr(keeping, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(keeping, "SECONDS", 5)

    def slowly():
        clock.now += 2  # which earns it 20 seconds
        return "old"

    keeping.kept(key, slowly)
    clock.now = 21
    assert keeping.kept(key, lambda: "new") == "old"
    clock.now = 22
    assert keeping.kept(key, lambda: ("new", keeping.kept(key, object))) == ("new", "old")


def test_a_reader_has_her_row_on_every_page_of_a_long_board(world, monkeypatch):
    monkeypatch.setattr(views, "BOARD_ROWS", 1)
    page = text_of(world, world.student, "scoreboard", contest_of(world))
    assert re.findall(r'"row"><bdi>(.*?)</bdi>', page) == ["The Classmate", "The Student"]
    assert "Next" in page


def add_teams(world, contest, number):
    """Adds teams of one, each with a submission and a question."""
    users = User.objects.bulk_create(User(username=f"u{at}") for at in range(number))
    members = Member.objects.bulk_create(Member(course=world.course, user=it) for it in users)
    task = contest.tasks.first()
    for member in members:
        team = member.teams.create(problem_set=contest, name=member.user.username)
        sent = Submission.objects.create(user=member.user, task=task, team=team, arrived=world.now)
        Judging.objects.create(submission=sent, problem=task.problem, verdict="AC", score=100)
        contest.clarifications.create(asker=member.user, question="?", asked=world.now, task=task)


def test_pages_make_as_many_queries_for_many_teams_as_for_few(world):
    contest, counts = contest_of(world), {}
    for number in (2, 30):
        with transaction.atomic():
            add_teams(world, contest, number)
            for user in (world.student, world.teacher):
                for name in ("show", "scoreboard", "clarifications", "teams", "news"):
                    with CaptureQueriesContext(connection) as queries:
                        text_of(world, user, name, contest)
                    assert counts.setdefault((user, name), len(queries)) == len(queries), name
            transaction.set_rollback(True)


def test_letters_go_on_after_z():
    assert [letter(at) for at in (0, 25, 26, 27, 701, 702)] == ["A", "Z", "AA", "AB", "ZZ", "AAA"]


def test_a_teammate_who_joins_the_staff_submits_for_herself(world):
    contest = contest_of(world)
    team_of(world, contest, "Owls", world.student, world.classmate)
    world.classmate.memberships.update(role=Role.ASSISTANT)
    trial = world.send(world.classmate, RIGHT, contest.tasks.first()).submission
    assert world.client(world.student).get(trial.get_absolute_url()).status_code == 404


def test_a_team_keeps_a_solve_on_every_page_once_its_author_is_removed(world):
    contest = contest_of(world)
    team_of(world, contest, "Owls", world.student, world.classmate)
    task = attempt(contest, world.classmate, "A", 7, "AC").submission.task
    world.classmate.memberships.update(role=Role.REMOVED)
    assert places(world, contest, world.student) == [(1, "Owls", 1, 7)]
    assert "Owls" in world.client(world.teacher).get(f"/tasks/{task.pk}/progress/solved/").text
