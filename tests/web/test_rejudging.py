"""A teacher previews a rejudging, and applies or discards it."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from judge.web.accounts.models import User
from judge.web.courses.models import Member
from judge.web.marking.marks import marks_of
from judge.web.marking.models import MarkChange, RubricItem
from judge.web.pages.refusals import Refusal
from judge.web.problemsets.models import Task
from judge.web.rejudging import previews
from judge.web.rejudging.changes import changes_of, with_causes
from judge.web.rejudging.models import Rejudging
from judge.web.submissions import queue
from judge.web.submissions.judging import judge_error
from judge.web.submissions.models import Judging, Kind, Submission
from tests.web.uploads import EASIER, mended
from tests.web.world import RIGHT, SMALL_ONLY, SQUARE

pytestmark = pytest.mark.usefixtures("world")


def post(world, name, task=None, **data):
    address = reverse(f"rejudging:{name}", args=[(task or world.task).pk])
    return world.client(world.teacher).post(address, data)


def text_of(world, name, pk, **options):
    address = reverse(f"rejudging:{name}", args=[pk])
    return world.client(world.teacher).get(address, **options).text


def start(world, problem, task=None, **data):
    assert post(world, "start", task, problem=problem.pk, **data).status_code == 302
    return Rejudging.objects.get(applied=None)


def finished(world, problem, task=None, **data):
    preview = start(world, problem, task, **data)
    world.worker.drain()
    return preview


def apply(world, preview, why="A case was wrong."):
    return post(world, "preview", preview.task, preview=preview.pk, why=why)


def mark(world, user):
    return marks_of(world.assignment).results[world.member(user).pk, world.task.pk].score


def history():
    return list(MarkChange.objects.order_by("pk").values_list("member__name", "before", "after"))


def versions_used():
    """Returns the problem of each submission's current judging, of which it must have one."""
    sent = Submission.objects.filter(kind=Kind.FULL).order_by("pk")
    return [each.judgings.get(is_current=True).problem for each in sent]


def fail_next():
    """Ends the first judging in the queue with a judge error."""
    [judging] = queue.claim("broken", 1)
    queue.finish("broken", judging.pk, judge_error(judging, "the checker crashed"))


def test_nothing_changes_until_a_preview_is_applied(world):
    old = world.judged(world.student, SQUARE)
    world.judged(world.classmate, RIGHT)
    new = mended(world, world.task.problem)
    assert "Preview the newer version" in text_of(world, "show", world.assignment.pk)
    preview = start(world, new)
    assert "0 of 2 submissions" in text_of(world, "preview", world.task.pk)
    assert apply(world, preview).status_code == 409
    world.worker.drain()
    [(change, cause)] = with_causes(changes_of(preview))
    assert (change.who, change.before.score, change.after.score) == ("The Student", 50, 75)
    assert cause == ([], ["negative"])
    assert "1 mark would change" in text_of(world, "preview", world.task.pk)
    assert "is required" in apply(world, preview, why=" ").text
    hers = world.client(world.student)
    assert "2/4 cases passed" in hers.get(old.submission.get_absolute_url()).text
    assert (mark(world, world.student), Task.objects.get().problem) == (50, old.problem)

    assert apply(world, preview).url == reverse("rejudging:show", args=[world.assignment.pk])
    assert "3/4 cases passed" in hers.get(old.submission.get_absolute_url()).text
    assert (versions_used(), Task.objects.get().problem) == ([new, new], new)
    assert history() == [("The Student", 50, 75)]
    assert MarkChange.objects.filter(who=world.teacher, why="A case was wrong.").exists()
    assert Judging.objects.get(pk=old.pk, is_current=False).record == old.record
    assert "A case was wrong." in text_of(world, "show", world.assignment.pk)


def test_the_cause_is_found_behind_a_first_failure_that_stays(world):
    world.judged(world.student, SQUARE)
    RubricItem.objects.create(task=world.task, name="Design", points=10)  # so she has no mark yet
    harder = world.task.problem.file.read_text() + "  - {name: five, input: {n: 5}, output: 10}\n"
    preview = finished(world, mended(world, world.task.problem, harder))
    [(change, cause)] = with_causes(changes_of(preview))
    assert (change.before.score, change.after.score, change.is_of_tests) == (50, 40, True)
    assert cause == (["five"], [])


def test_work_that_is_judged_during_a_preview_gets_a_second_one(world):
    world.judged(world.student, SQUARE)
    old, new = world.task.problem, mended(world, world.task.problem)
    preview = finished(world, new)
    world.judged(world.classmate, SQUARE)
    assert "leaves out 1 submission" in text_of(world, "preview", world.task.pk)
    assert apply(world, preview).url == reverse("rejudging:preview", args=[world.task.pk])
    assert (versions_used(), mark(world, world.classmate)) == ([new, old], 50)
    assert "from an earlier version" in text_of(world, "show", world.assignment.pk)
    world.worker.drain()
    second = Rejudging.objects.get(applied=None)
    assert second.judgings.count() == 1
    apply(world, second)
    assert versions_used() == [new, new]
    assert history() == [("The Student", 50, 75), ("The Classmate", 50, 75)]


def test_work_that_waits_or_is_being_judged_moves_to_the_new_version(world):
    new = mended(world, world.task.problem)
    in_preview = world.send(world.student, SQUARE)
    queue.claim("slow", 1)
    Judging.objects.update(leased_until=world.assignment.deadline)
    preview = finished(world, new)
    world.send(world.classmate, SQUARE)
    apply(world, preview)
    assert queue.finish("slow", in_preview.pk, judge_error(in_preview, "too late to count"))
    world.worker.drain()
    assert versions_used() == [new, new]
    assert (mark(world, world.student), mark(world, world.classmate)) == (75, 75)
    assert not Rejudging.objects.filter(applied=None).exists()


def test_a_judge_error_in_a_preview_keeps_the_mark_and_can_be_retried(world):
    world.judged(world.student, SQUARE)
    world.judged(world.classmate, SQUARE)
    old, new = world.task.problem, mended(world, world.task.problem)
    preview = start(world, new)
    fail_next()
    world.worker.drain()
    assert "One cause was: the checker crashed" in text_of(world, "preview", world.task.pk)
    assert [each.who for each in changes_of(preview)] == ["The Classmate"]
    apply(world, preview)
    assert (versions_used(), mark(world, world.student)) == ([old, new], 50)
    assert "Retry 1 submission" in text_of(world, "show", world.assignment.pk)
    apply(world, finished(world, new, only_leftovers="on"))
    assert (versions_used(), mark(world, world.student)) == ([new, new], 75)


def test_judge_errors_are_shown_and_retried_alone(world):
    world.judged(world.classmate, RIGHT)
    world.send(world.student, SMALL_ONLY)
    fail_next()
    assert "1 submission ended in a judge error" in text_of(world, "show", world.assignment.pk)
    preview = finished(world, world.task.problem, only_leftovers="on")
    assert preview.judgings.count() == 1
    apply(world, preview)
    assert history() == [("The Student", None, 75)]
    assert "judge error" not in text_of(world, "show", world.assignment.pk)


def test_the_same_version_reviews_work_for_new_style_points(world):
    world.judged(world.student, SQUARE)
    Task.objects.update(style=10)
    assert mark(world, world.student) is None
    apply(world, finished(world, world.task.problem))
    assert 50 < mark(world, world.student) <= 60


def test_discarding_empties_the_queue_and_frees_the_version(world):
    kept = [world.judged(user, SQUARE) for user in (world.student, world.classmate)]
    preview = start(world, new := mended(world, world.task.problem))
    [running] = queue.claim("slow", 1)
    assert post(world, "discard", preview=preview.pk).status_code == 302
    assert not queue.finish("slow", running.pk, judge_error(running, "gone"))
    assert (list(Judging.objects.order_by("pk")), history()) == (kept, [])
    new.delete()


def test_a_teacher_decides_only_on_the_preview_that_she_saw(world):
    world.judged(world.student, SQUARE)
    first = finished(world, new := mended(world, world.task.problem))
    assert post(world, "start", problem=new.pk).status_code == 409
    post(world, "discard", preview=first.pk)
    second = finished(world, new)
    assert apply(world, first).status_code == 409
    assert [apply(world, second).status_code for _ in range(2)] == [302, 409]
    assert post(world, "discard", preview=second.pk).status_code == 409
    assert history() == [("The Student", 50, 75)]


def test_only_the_tasks_own_version_or_its_newest_is_taken(world):
    between = mended(world, world.task.problem)
    mended(world, between, EASIER + "\n")
    for problem in (between.pk, world.problem().pk, 10**30):
        assert post(world, "start", problem=problem).status_code == 409
    assert post(world, "start", problem="x").status_code == 400
    assert post(world, "discard", preview=10**30).status_code == 400


def test_trial_runs_take_no_part(world):
    run = world.judged(world.student, SQUARE, kind=Kind.EXAMPLES)
    preview = finished(world, new := mended(world, world.task.problem))
    assert preview.judgings.count() == 0
    apply(world, preview)
    assert "1/1 cases" in world.client(world.student).get(run.submission.get_absolute_url()).text
    assert "earlier version" not in text_of(world, "show", world.assignment.pk)
    assert world.judged(world.student, SQUARE, kind=Kind.EXAMPLES).problem == new


@pytest.mark.parametrize(("scoring", "changed"), [("icpc", ["AC"]), ("points", ["WA", "AC"])])
def test_a_contest_shows_each_verdict_that_would_change(world, scoring, changed):
    task = world.problem_set("double", is_contest=True, scoring=scoring).tasks.get()
    for code in (SQUARE, "def double(n):\n    return abs(2 * n)\n", RIGHT):
        world.judged(world.student, code, task)
    preview = finished(world, new := mended(world, task.problem), task)
    found = [(each.before.verdict, each.after.verdict) for each in changes_of(preview)]
    assert found == [("WA", verdict) for verdict in changed]
    assert "No longer fails" in text_of(world, "preview", task.pk)
    apply(world, preview)
    assert versions_used() == [new] * 3


def test_two_teachers_and_a_class_at_once(transactional_db, world):
    world.judged(world.student, SQUARE)
    preview = finished(world, new := mended(world, world.task.problem))
    students, together = [world.enrol(f"s{n}") for n in range(4)], threading.Barrier(6)

    def act(user):
        together.wait()
        try:
            if user == world.teacher:
                return previews.apply(world.task, preview.pk, user, "A case was wrong.")
            return [world.send(user, SQUARE) for _ in range(2)]
        except Refusal as refusal:
            return refusal.status
        finally:
            connection.close()

    with ThreadPoolExecutor(6) as threads:
        outcomes = list(threads.map(act, [*students, world.teacher, world.teacher]))
    assert set(outcomes[4:]) == {None, 409}
    assert versions_used() == [new] * 9
    assert history() == [("The Student", 50, 75)]


@pytest.mark.parametrize("is_contest", [False, True])
def test_pages_make_a_fixed_number_of_queries(world, is_contest):
    task = world.problem_set("double", is_contest=is_contest).tasks.get()
    world.judged(world.student, SQUARE, task)
    preview = finished(world, mended(world, task.problem), task)

    def queries():
        client = world.client(world.teacher)
        with CaptureQueriesContext(connection) as made:
            client.get(reverse("rejudging:show", args=[task.problem_set_id]))
            text = client.get(reverse("rejudging:preview", args=[task.pk])).text
        return len(made), text

    few, _ = queries()
    users = User.objects.bulk_create(User(username=f"s{n}") for n in range(60))
    Member.objects.bulk_create(Member(course=world.course, user=it, name="S") for it in users)
    sent = Submission.objects.bulk_create(
        Submission(user=it, task=task, name="a.py", arrived=world.now) for it in users
    )
    for row in list(Judging.objects.values()):
        rows = (Judging(**row | {"id": None, "submission_id": it.pk}) for it in sent)
        made = Judging.objects.bulk_create(rows)
        preview.judgings.add(*(each for each in made if not each.is_current))
    many, text = queries()
    assert (many, "1 to 50 of 61" in text) == (few, True)
