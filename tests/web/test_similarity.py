"""The similarity report. Its measure is tested in tests/classroom."""

import shutil

from judge.web.background.models import BackgroundTask
from judge.web.background.running import run_tasks
from judge.web.problems.models import Problem
from judge.web.similarity.models import Pair
from tests.web.setting import ADA, BASIL, post, queries, read, words
from tests.web.world import RIGHT

COPY = f"# <b>All my own</b>\n{ADA.replace('maze', 'grid')}"


def compared(world, problem_set):
    post(world, "similarity:show", problem_set.pk)
    run_tasks()
    return read(world, world.assistant, "similarity:show", problem_set.pk)


def test_a_copy_is_listed_and_shown_beside_its_original(world):
    ann, bob, cy, di = map(world.enrol, ("ann", "bob", "cy", "di"))
    long = "".join(f"x{n} = {n} + {n * n} * y[{n}]\n" for n in range(900))
    for user, code in (
        (ann, ADA),  # only her last is compared
        (ann, BASIL),
        (world.student, ADA),
        (world.classmate, COPY),
        (world.teacher, ADA),
        (bob, RIGHT),
        (cy, "# nothing yet\n"),
        (di, long),
    ):
        world.send(user, code)
    page = compared(world, world.assignment)
    assert "Shared code The Student and The Classmate Double 100% and 100% What was not" in page
    assert "Too long Double 6 2 1" in page
    assert "Likeness is not proof" in page
    address = Pair.objects.get().get_absolute_url()
    compared(world, world.assignment)
    both = world.client(world.assistant).get(address).text
    assert both.count('data-passage="1" class') > 20
    assert '<code data-line="1"># &lt;b&gt;All my own&lt;/b&gt;</code>' in both


def test_a_report_stays_until_the_next_and_says_what_is_newer(world):
    pk, client = world.assignment.pk, world.client(world.teacher)
    world.send(world.student, ADA)
    world.send(world.classmate, COPY)
    assert "leaves out" not in compared(world, world.assignment)
    world.send(world.classmate, BASIL)
    world.assignment.tasks.create(problem=world.problem("twice"))
    for _ in range(2):
        page = words(post(world, "similarity:show", pk))
    assert BackgroundTask.objects.unfinished().count() == 1
    for text in (
        "waiting for its turn",
        "leaves out 1 newer submission",
        "100%",
        "was added later",
    ):
        assert text in page
    assert "<progress" in client.get(f"/sets/{pk}/similarity/", headers={"HX-Request": "true"}).text
    run_tasks()
    assert BackgroundTask.objects.latest("pk").total == 2
    assert client.get(f"/sets/{pk}/similarity/", headers={"HX-Request": "true"})["HX-Refresh"]
    page = read(world, world.teacher, "similarity:show", pk)
    assert "No pair was found" in page
    assert "leaves out" not in page


def test_in_a_contest_the_best_is_compared_and_teammates_are_no_pair(world):
    task, ann = world.contest.tasks.get(), world.enrol("ann")
    team = world.contest.teams.create(name="Owls")
    team.members.set([world.member(world.student), world.member(world.classmate)])
    world.send(world.student, ADA + RIGHT, task)
    world.judged(world.classmate, COPY + RIGHT, task)
    assert "No pair was found" in compared(world, world.contest)
    world.send(ann, COPY + RIGHT, task)
    world.judged(ann, BASIL, task)
    world.send(ann, BASIL + RIGHT, task)
    page = compared(world, world.contest)
    assert "Shared code Owls and The Ann Twice 100% and 100% What" in page
    assert "leaves out 1 newer submission" in page


def own_files(world, folder):
    """Gives the task a copy of its problem's files, for a test to change."""
    shutil.copytree(world.task.problem.file.parent, folder)
    Problem.objects.filter(tasks=world.task).update(path=str(folder / "problem.yaml"))
    return folder


def test_the_starter_is_no_evidence(world, tmp_path):
    (own_files(world, tmp_path / "double") / "starter.py").write_text(ADA + RIGHT)
    for user in (world.student, world.classmate):
        world.send(user, ADA + RIGHT)
    assert "No pair was found" in compared(world, world.assignment)


def test_a_problem_that_cannot_be_opened_is_said_not_to_be_compared(world, tmp_path):
    world.send(world.student, ADA)
    (own_files(world, tmp_path / "double") / "problem.yaml").write_text("cases: [")
    assert "Double Not compared, as the problem cannot be" in compared(world, world.assignment)


def test_a_failed_comparison_is_shown(world):
    post(world, "similarity:show", world.assignment.pk)
    BackgroundTask.objects.update(tries=3)
    run_tasks()
    page = read(world, world.teacher, "similarity:show", world.assignment.pk)
    assert "The last comparison failed: it was cut short too often" in page


def test_the_report_makes_as_many_queries_for_more_pairs(world):
    world.send(world.student, ADA)
    world.send(world.classmate, COPY)
    compared(world, world.assignment)
    before = queries(world, world.teacher, "similarity:show", world.assignment.pk)
    like = Pair.objects.values().get() | {"id": None}
    Pair.objects.bulk_create(Pair(**like) for _ in range(60))
    assert queries(world, world.teacher, "similarity:show", world.assignment.pk) == before
