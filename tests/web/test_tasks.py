"""The editor of a set's problems."""

import pytest

from judge.web.marking.models import MarkChange, Override, RubricMark
from judge.web.problems.models import Problem
from judge.web.problemsets.models import Task
from judge.web.rejudging import previews
from judge.web.submissions.models import Submission
from tests.web.setting import post, read, words
from tests.web.uploads import mended
from tests.web.world import BROKEN, HOUR, RIGHT, SQUARE


def slugs(problem_set):
    return list(problem_set.tasks.values_list("problem__slug", flat=True))


def uploaded(world, slug, **changes):
    problem = world.problem(slug)
    Problem.objects.filter(pk=problem.pk).update(**{"is_trusted": False, "listed_as": ""} | changes)
    return problem


def worth(*items, kept=0, **fields):
    """Returns the data of a task's form. The first `kept` items of the rubric exist already."""
    data = {"points": 100, "style": 0, "rubric-TOTAL_FORMS": len(items)}
    rows = {f"rubric-{n}-{key}": it[key] for n, it in enumerate(items) for key in it}
    return data | {"rubric-INITIAL_FORMS": kept} | rows | fields


def test_a_listed_problem_is_copied_once_and_a_slug_is_set_once(world):
    pk, own = world.assignment.pk, uploaded(world, "practice")
    for data in ({"listed": "twice"}, {"own": own.pk}) * 2:
        assert "is now in Week One" in words(post(world, "assignments:add_task", pk, data))
    assert post(world, "assignments:add_task", pk, {"listed": "practice"}).status_code == 409
    assert slugs(world.assignment) == ["double", "twice", "practice"]
    assert world.course.problems.count() == 3


def test_only_the_courses_own_and_the_offered_problems_can_be_added(world):
    other = world.rival.memberships.get().course
    kept_back = world.problem_set("exam", start=world.now + HOUR)
    other.problem_sets.add(kept_back)
    theirs, unready = uploaded(world, "twice", course=other), uploaded(world, "twice", is_ready=0)
    for data in ({"own": theirs.pk}, {"own": unready.pk}, {"listed": "exam"}, {"listed": "\0"}):
        assert post(world, "assignments:add_task", world.assignment.pk, data).status_code == 404
    for data in ({}, {"own": "9" * 40}, {"own": "²"}):
        assert post(world, "assignments:add_task", world.assignment.pk, data).status_code == 404
    assert slugs(world.assignment) == ["double"]


def test_the_choice_is_filtered(world):
    uploaded(world, "twice", title="Our Own Maze")
    page = read(world, world.teacher, "assignments:add_task", world.assignment.pk, q="maze")
    assert "Our Own Maze" in page
    assert "Maze II" in page
    assert "Two Sum" not in page


def test_tasks_are_ordered_and_a_repeated_move_changes_nothing(world):
    problem_set = world.problem_set("double", "twice", "practice")
    last = problem_set.tasks.last()
    for _ in range(2):
        post(world, "assignments:move_task", last.pk, {"place": 1})
    assert slugs(problem_set) == ["double", "practice", "twice"]


def test_a_change_of_points_asks_why_once_there_are_marks(world):
    assert "are saved" in words(
        post(world, "assignments:edit_task", world.task.pk, worth(points=8))
    )
    world.judged(world.student, SQUARE)
    page = post(world, "assignments:edit_task", world.task.pk, worth(points=30))
    assert ("This changes 1 mark" in words(page), Task.objects.get().points) == (True, 8)
    post(world, "assignments:edit_task", world.task.pk, worth(points=30, why="It is hard."))
    assert MarkChange.objects.values_list("before", "after", "why").get() == (4, 15, "It is hard.")


@pytest.mark.parametrize(
    "data",
    [
        *(worth(points=it) for it in ("nan", "inf", "1e308", -1, 0.001, "")),
        worth({"name": "A", "points": 1}, {"name": "A", "points": 2}),
        worth({"name": "\0", "points": 1}),
        worth({"name": "A", "points": "nan"}),
        worth({"name": "", "points": 1}),
        {"points": 5, "style": 0},
    ],
)
def test_faulty_points_are_refused(world, data):
    page = post(world, "assignments:edit_task", world.task.pk, data | {"style": 1})
    assert (page.status_code, page.redirect_chain) == (200, [])
    assert Task.objects.values_list("points", "style", "rubric").get() == (100, 0, None)


def test_a_rubric_is_edited_but_keeps_its_marked_items(world):
    task, new = world.task, [{"name": "Clarity", "points": 5}, {"name": "Tests", "points": 2}]
    post(world, "assignments:edit_task", task.pk, worth(*new))
    assert "already has" in words(post(world, "assignments:edit_task", task.pk, worth(*new)))
    clarity, tests = task.rubric.values("id", "name", "points")
    given = {"member": world.member(world.student), "points": 4, "out_of": 5}
    RubricMark.objects.create(item_id=clarity["id"], **given)
    gone = {"DELETE": "on"}
    data = worth(clarity | gone, tests | gone, kept=2, why="Simpler.")
    assert "cannot be removed" in words(post(world, "assignments:edit_task", task.pk, data))
    assert task.rubric.count() == 2
    data = worth(clarity | {"name": "Names"}, tests | gone, kept=2)
    assert "This changes 1 mark" in words(post(world, "assignments:edit_task", task.pk, data))
    post(world, "assignments:edit_task", task.pk, data | {"why": "Simpler."})
    assert task.rubric.values_list("name", "marks__points").get() == ("Names", 4)


def test_another_tasks_rubric_is_out_of_reach(world):
    theirs = world.unopened.tasks.get().rubric.create(name="Proof", points=3)
    for change in ({"name": "Mine"}, {"name": "Proof", "DELETE": "on"}):
        item = {"id": theirs.pk, "points": 1} | change
        post(world, "assignments:edit_task", world.task.pk, worth(item, kept=1))
    assert world.unopened.tasks.values_list("rubric__name", "rubric__points").get() == ("Proof", 3)


def test_a_contest_has_no_style_or_rubric_and_by_icpc_rules_no_points(world):
    assert post(world, "assignments:edit_task", world.contest.tasks.get().pk).status_code == 404
    task = world.problem_set("double", is_contest=True).tasks.get()
    data = worth({"name": "A", "points": 1}, points=7, style=3)
    post(world, "assignments:edit_task", task.pk, data)
    assert Task.objects.values_list("points", "style", "rubric").get(pk=task.pk) == (7, 0, None)


def test_a_task_goes_with_the_staffs_trials_but_never_with_students_work(world):
    problem_set = world.problem_set("double", "twice", "practice")
    tried, answered, marked = problem_set.tasks.all()
    world.send(world.teacher, RIGHT, tried)
    hers = world.send(world.student, RIGHT, answered).submission
    world.member(world.student).delete()
    Override.objects.create(task=marked, member=world.member(world.classmate), score=1, reason="")
    codes = [post(world, "assignments:remove_task", it.pk).status_code for it in (answered, marked)]
    post(world, "assignments:remove_task", tried.pk)
    assert (codes, slugs(problem_set)) == ([409, 409], ["twice", "practice"])
    assert Submission.objects.get() == hers


def test_style_points_that_come_late_lead_to_a_rejudging(world):
    world.judged(world.student, SQUARE)  # only accepted code was reviewed
    world.judged(world.classmate, RIGHT)
    world.judged(world.enrol("third"), BROKEN)  # earns no style points in any case
    page = post(world, "assignments:edit_task", world.task.pk, worth(style=10, why="Forgotten."))
    assert "Double has 1 submission with no style review" in words(page)
    preview = previews.start(world.task, world.teacher, world.task.problem_id)
    world.worker.drain()
    previews.apply(world.task, preview.pk, world.teacher, "For the reviews.")
    assert MarkChange.objects.filter(why__contains="For the reviews.", before=None).get().after > 50
    assert "no style" not in read(world, world.teacher, "assignments:edit", world.assignment.pk)


@pytest.mark.parametrize("route", ["assignments:remove_task", "assignments:delete"])
def test_a_copy_from_the_catalogue_goes_with_its_task(
    world, route, django_capture_on_commit_callbacks
):
    problem_set = world.problem_set()
    post(world, "assignments:add_task", problem_set.pk, {"listed": "twice"})
    task = problem_set.tasks.select_related("problem").get()
    world.judged(world.teacher, RIGHT, task)
    with django_capture_on_commit_callbacks(execute=True):
        post(world, route, (task if route.endswith("task") else problem_set).pk)
    assert (world.course.problems.count(), task.problem.file.parent.parent.exists()) == (0, False)


def test_what_a_teacher_has_uploaded_or_edited_outlasts_its_task(world):
    own, edited = uploaded(world, "twice"), mended(world, world.task.problem)
    world.assignment.tasks.create(problem=own)
    preview = previews.start(world.task, world.teacher, edited.pk)
    previews.apply(world.task, preview.pk, world.teacher, "Mended.")
    post(world, "assignments:delete", world.assignment.pk)
    assert set(world.course.problems.all()) == {own, edited}
