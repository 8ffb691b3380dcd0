"""What a submission's page shows, and to whom."""

import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from judge.web.pages.markdown import markdown
from judge.web.pages.refusals import Refusal
from judge.web.submissions.access import task_target
from judge.web.submissions.models import Judging, Kind
from judge.web.submissions.submitting import submit
from tests.web.world import HIDDEN_INPUT, RIGHT, SMALL_ONLY, SPEC, SQUARE

SCRIPT = "<script>alert(1)</script>"


def words(world, user, judging):
    page = world.client(user).get(judging.submission.get_absolute_url()).text
    return " ".join(unescape(re.sub("<[^>]*>", " ", page)).split())


@pytest.fixture
def own_problem(write, tmp_path, monkeypatch):
    """Moves to a folder with one problem, ./problems/mine, and returns a function to write it."""
    monkeypatch.chdir(tmp_path)
    write("problems/mine/problem.yaml", SPEC.format(title="Mine"))
    return lambda name, content: write(f"problems/mine/{name}", content)


def test_the_smallest_visible_failure_is_explained(world):
    shown = words(world, world.student, world.judged(world.student, SQUARE))
    assert "2/4 cases passed · 50/100 points" in shown
    assert "n -3 expected -6 got 9" in shown


def test_only_staff_see_a_hidden_case(world):
    judging = world.judged(world.student, SMALL_ONLY)
    assert f"n {HIDDEN_INPUT} expected 15308642" in words(world, world.assistant, judging)
    shown = words(world, world.student, judging)
    assert ("case 'large': hidden" in shown, HIDDEN_INPUT in shown) == (True, False)


def test_accepted_code_is_reviewed(world):
    code = "def double(n):\n    if (n > 0) == True:\n        return n + n\n    return 2 * n\n"
    assert "Review 1 remark At line 2" in words(
        world, world.student, world.judged(world.student, code)
    )


def test_what_a_solution_says_stays_text(world):
    code = f"def double(n):\n    print({SCRIPT!r})\n    raise ValueError({SCRIPT!r})"
    judging = world.judged(world.student, code, name="<img src=x>.py")
    page = world.client(world.teacher).get(judging.submission.get_absolute_url()).text
    assert (SCRIPT in page, "<img src=x>" in page) == (False, False)
    assert page.count("&lt;script&gt;") >= 3


@pytest.mark.parametrize(
    ("typed", "html"),
    [
        (SCRIPT, "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        ("![a <b>](https://example.org/a.png)", "<p>[a &lt;b&gt;]</p>"),
        ("# A *b*", "<h2>A <em>b</em></h2>"),
    ],
)
def test_markdown_is_sanitised(typed, html):
    assert markdown(typed).strip() == html


def test_a_waiting_submission_shows_its_place_and_then_its_cases(world):
    world.send(world.classmate, RIGHT)
    judging = world.send(world.student, RIGHT)
    assert "waits behind 1 other submission" in words(world, world.student, judging)
    Judging.objects.filter(pk=judging.pk).update(progress="AC WA PENDING PENDING")
    assert "2 of 4 cases have finished" in words(world, world.student, judging)


def test_a_result_outlives_a_change_of_its_problem(world, own_problem):
    judging = world.judged(world.student, SMALL_ONLY, slug="mine")
    own_problem("problem.yaml", SPEC.format(title="Mine").rsplit("\n", 2)[0])
    shown = words(world, world.student, judging)
    assert "3/4 cases passed · 75/100 points" in shown
    assert ("has changed since" in shown, HIDDEN_INPUT in shown) == (True, False)
    assert world.judged(world.student, SMALL_ONLY, slug="mine").verdict == "AC"


def test_a_problems_failure_is_no_mark_and_shows_none_of_its_code(world, own_problem):
    checker = "def check(input, got, expected):\n    return got == expected or {}['SECRET_KEY']\n"
    own_problem("checker.py", checker)
    task = world.problem_set("double", max_attempts=1).tasks.get()
    judging = world.judged(world.student, SQUARE, slug="mine")
    assert (judging.verdict, judging.score) == ("JE", None)
    shown = words(world, world.student, judging)
    assert ("no fault of yours" in shown, "SECRET_KEY" in shown) == (True, False)
    Judging.objects.filter(pk=world.judged(world.student, SQUARE, task).pk).update(verdict="JE")
    assert world.judged(world.student, RIGHT, task).verdict == "AC"  # it used no attempt


def run_input(world, code, typed, **where):
    judging = world.judged(world.student, code, kind=Kind.INPUT, own_input=typed, **where)
    return words(world, world.student, judging)


def test_in_practice_an_own_input_is_checked_against_the_reference(world):
    assert "n 5 expected 10 got 25" in run_input(world, SQUARE, "n = 5", slug="practice")
    assert "n 5 expected 10 got 10" in run_input(world, RIGHT, "n = 5", slug="practice")


def test_in_an_assignment_an_own_input_shows_only_her_own_answer(world):
    shown = run_input(world, SQUARE, "n = 5")
    assert "Your code ran Its answer was not checked" in shown
    assert ("n 5 got 25" in shown, "expected" in shown, "AC" in shown) == (True, False, False)
    assert "ZeroDivisionError" in run_input(world, "def double(n): return 1 // n", "n = 0")


def test_an_illegal_own_input_is_run_but_not_judged(world):
    shown = run_input(world, RIGHT, "n = 99999999", slug="practice")
    assert ("breaks a rule of the problem" in shown, "got 199999998" in shown) == (True, True)
    with pytest.raises(Refusal, match="Your input cannot be read: n: expected int"):
        run_input(world, RIGHT, "n = five")


def test_a_trusted_reference_is_confined_while_it_reads_a_users_input(world, own_problem, tmp_path):
    own_problem("problem.yaml", "interface: streams\ncases: [{input: 1 + 1, output: '2'}]")
    own_problem("reference.py", "print(eval(input()))")
    assert "42" in run_input(world, "print(0)", "6 * 7", slug="mine")
    shown = run_input(world, "print(0)", f"open({str(tmp_path / 'marker')!r}, 'w')", slug="mine")
    assert ("gives no answer" in shown, "eval" in shown) == (True, False)
    assert not (tmp_path / "marker").exists()


def titles(world, query):
    page = world.client(world.student).get(f"/problems/?{query}").text
    return re.findall(r'<td><a href="/problems/[^"]+/">([^<]+)', page)


def test_problems_are_filtered_and_show_her_progress(world):
    world.judged(world.student, RIGHT, slug="practice")
    world.judged(world.student, SQUARE, slug="twice")
    world.judged(world.classmate, RIGHT, slug="double")
    assert titles(world, "state=solved") == ["For Practice"]
    assert titles(world, "state=tried") == ["Twice"]
    assert titles(world, "q=505") == ["The Maze II"]
    assert titles(world, "q=largest+RECTANGLE") == ["Largest Rectangle in Histogram"]
    assert len(titles(world, "study_list=Blind+75&topic=%00")) == 75
    assert titles(world, "topic=Tries&difficulty=hard") == ["Word Search II"]


def test_a_students_pages_make_no_more_queries_as_her_work_grows(world):
    def counts():
        client, found = world.client(world.student), []
        own = world.course, world.task, world.submission
        for address in ("/", "/problems/", "/submissions/", *(it.get_absolute_url() for it in own)):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(address).status_code == 200
            found.append(len(queries))
        return found

    before = counts()
    for slug in ("twice", "practice"):
        world.judged(world.student, RIGHT, world.problem_set(slug).tasks.get())
        world.judged(world.student, SQUARE)
    assert counts() == before


def test_a_page_lists_only_so_much_of_many_long_files(world):
    files = {f"part{n}.py": f"PART{n} = '{'x' * 60_000}'".encode() for n in range(8)}
    files["mine.py"] = b"MAIN = 1"
    sent = submit(task_target(world.student, world.task.pk), files, "mine.py").submission
    page = world.client(world.student).get(sent.get_absolute_url()).text
    assert re.findall(r"MAIN|PART\d", page) == ["MAIN", "PART0", "PART1", "PART2", "PART3"]
    assert page.count(">Download<") == 9


def test_a_result_keeps_its_score_and_its_drawing_when_only_the_points_change(world, own_problem):
    judging = world.judged(world.student, SQUARE, slug="mine")
    own_problem("problem.yaml", SPEC.format(title="Mine") + "points: 8\n")
    shown = words(world, world.student, judging)
    assert ("50/100 points" in shown, "n -3 expected -6 got 9" in shown) == (True, True)


def test_a_run_shows_no_points(world):
    judging = world.judged(world.student, "def double(n): return 1", kind=Kind.EXAMPLES)
    shown = words(world, world.student, judging)
    assert ("0/1 cases passed" in shown, "points" in shown) == (True, False)
