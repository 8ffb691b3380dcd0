"""Who is stuck, and on which case."""

from judge.web.submissions.models import Judging, Kind
from tests.web.setting import MISNAMED, crowd, queries, read
from tests.web.world import DAY, RIGHT, SMALL_ONLY, SQUARE


def fail(judging):
    Judging.objects.filter(pk=judging.pk).update(verdict="JE", score=None)


def test_each_student_is_counted_once_by_her_last_submission(world):
    ann, bob, cy, di, ed, flo = map(world.enrol, ("ann", "bob", "cy", "di", "ed", "flo"))
    world.course.members.create(name="Not Yet Joined")
    for user, *codes in (
        (ann, SQUARE, RIGHT),
        (bob, RIGHT, SMALL_ONLY, SQUARE),
        (cy, SQUARE),
        (di, MISNAMED),
        (world.student, SMALL_ONLY),
        (world.teacher, SQUARE),
    ):
        for code in codes:
            world.send(user, code)
    world.send(world.classmate, RIGHT, kind=Kind.EXAMPLES)
    fail(world.judged(ed, RIGHT))
    world.send(flo, RIGHT)
    page = read(world, world.assistant, "progress:show", world.assignment.pk)
    assert "The judge failed on 1 submission to Double" in page
    assert "Solved 1 solved Stuck 4 stuck Not begun 2 not begun Being judged 1" in page
    assert page.endswith("Stuck negative 2 Code that cannot be loaded 1 large 1")

    def people(state, **query):
        return read(world, world.assistant, "progress:people", world.task.pk, state, **query)

    assert people("stuck", case="negative").endswith(
        "Submission The Bob 3 ✗ WA Open that of The Bob The Cy 1 ✗ WA Open that of The Cy"
    )
    assert people("stuck", case="").endswith("Submission The Di 1 ✗ CE Open that of The Di")
    assert people("new").endswith("Name Not Yet Joined The Classmate")
    assert "Nobody is here" in people("stuck", case="\0")
    page = world.client(world.assistant).get(f"/tasks/{world.task.pk}/progress/stuck/").text
    assert f'href="{bob.submissions.latest("pk").get_absolute_url()}"' in page


def test_in_a_contest_a_team_is_one_and_any_solution_within_the_time_counts(world):
    task, (ann, bob) = world.contest.tasks.get(), map(world.enrol, ("ann", "bob"))
    team = world.contest.teams.create(name="Owls")
    team.members.set([world.member(world.student), world.member(world.classmate)])
    world.send(world.student, RIGHT, task)
    world.send(world.classmate, SQUARE, task)
    world.judged(ann, RIGHT, task, arrived=world.now + 2 * DAY)
    fail(world.judged(bob, RIGHT, task))
    world.judged(bob, SQUARE, task)
    page = read(world, world.teacher, "progress:show", world.contest.pk)
    assert "Solved 1 solved Stuck 0 Not begun 1 not begun Judge errors 1" in page
    assert "Owls 2 ✓ AC" in read(world, world.teacher, "progress:people", task.pk, "solved")


def test_the_pages_make_as_many_queries_for_a_larger_class(world):
    judging = world.judged(world.student, SQUARE)
    pages = [("progress:show", world.assignment.pk), ("progress:people", world.task.pk, "stuck")]
    before = [queries(world, world.teacher, *page) for page in pages]
    crowd(world, judging, 60)
    world.assignment.tasks.create(problem=world.problem("twice"))
    assert [queries(world, world.teacher, *page) for page in pages] == before
    assert "1 to 50 of 61" in read(world, world.teacher, *pages[1])
