"""A teacher uploads, reads, edits and deletes a course's problems."""

import io
import os
import zipfile

import pytest
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from judge.web.background.models import BackgroundTask
from judge.web.background.running import run_tasks
from judge.web.problems import unpacking
from judge.web.problems.folders import names_in
from judge.web.problems.loading import loaded
from judge.web.problems.models import Problem
from judge.web.problemsets.models import Task
from tests.support import packages
from tests.support.archives import tarred, zip_entry, zip_of, zipped
from tests.web.uploads import (
    EASIER,
    NATIVE,
    PACKAGE,
    TESTS,
    as_file,
    mended,
    post_edit,
    post_files,
    under,
    uploaded,
    verified,
)
from tests.web.world import HIDDEN_INPUT, RIGHT, SQUARE

CLUTTER = {"__MACOSX/._problem.yaml": "x", ".DS_Store": "x"}
BAD_SPEC = NATIVE["problem.yaml"].replace("output: -6", "output: 6")


def page(world, name, *arguments, user=None, **options):
    client = world.client(user or world.teacher)
    return client.get(reverse(f"problems:{name}", args=arguments), **options)


def stored():
    return set((settings.SITE_DIR / "problems").glob("*"))


def score_of(world, problem, code):
    task = Task.objects.create(problem_set=world.problem_set(), problem=problem)
    return world.judged(world.student, code, task).score


def settable(world):
    return list(Problem.objects.settable(world.course))


@pytest.mark.parametrize(
    ("files", "slug", "main", "names"),
    [
        (NATIVE, "times-two", "problem.yaml", list(NATIVE)),
        ({"a.zip": zip_of(under("b", NATIVE) | CLUTTER)}, "b", "problem.yaml", list(NATIVE)),
        ({"a b (1).zip": zip_of(NATIVE | CLUTTER)}, "a-b", "problem.yaml", list(NATIVE)),
        ({"a.zip": zip_of(under("b/c", NATIVE) | {"x": ""})}, "c", "problem.yaml", list(NATIVE)),
        ({"a.tar.gz": tarred(("problem.yaml", b"{}"), mode="w:gz")}, "a", "problem.yaml", None),
        ({"test_a.py": TESTS, "b.yaml": "c: 1", "__init__.py": ""}, "a", "test_a.py", None),
        ({"test_a.py": TESTS, "b.yaml": "tests: test_a.py"}, "b", "b.yaml", None),
        ({"a.zip": zip_of({"b/c_test.py": TESTS, "b/d/e.txt": ""})}, "c", "c_test.py", None),
        ({"checks.py": TESTS}, "checks", "checks.py", None),
    ],
)
def test_an_upload_is_laid_out_as_a_folder(world, files, slug, main, names):
    assert post_files(world, files).status_code == 302
    problem = world.course.problems.get()
    assert (problem.slug, problem.file.name) == (slug, main)
    assert not problem.is_trusted
    assert problem.file.is_file()
    assert list(problem.file.parents[1].iterdir()) == [problem.file.parent]
    assert names is None or sorted(os.listdir(problem.file.parent)) == names


@pytest.mark.parametrize(
    ("files", "status", "words"),
    [
        ({}, 200, "This field is required"),
        ({"notes.txt": "hello"}, 400, "There is no problem among these files"),
        ({"test_a.py": TESTS, "test_b.py": TESTS}, 400, "Which of test_a.py, test_b.py"),
        ({"a.zip": zip_of(NATIVE)[:-30]}, 400, "a.zip is damaged"),
        ({"a.zip": ""}, 400, "a.zip is damaged"),
        ({"a.rar": b"Rar!\x1a\x07...."}, 400, "is a RAR archive"),
        ({"a.zip": zip_of(CLUTTER)}, 400, "holds no file"),
        ({"a.zip": zip_of(under("b", NATIVE) | under("c", NATIVE))}, 400, "several problems"),
        ({"a.zip": zip_of(NATIVE | {"../b": ""})}, 400, "leads out of its archive"),
        ({"a.zip": zip_of(NATIVE | {"b\nc": ""})}, 400, "odd name"),
        ({"a.zip": zip_of(NATIVE | {"reference.py/b": ""})}, 400, "one name to two"),
        ({"a.zip": zipped(*NATIVE.items(), (zip_entry("b"), "../c"))}, 400, "link that leads out"),
        ({"a.zip": zipped(*NATIVE.items(), (zip_entry("b"), "."))}, 400, "leads to no file"),
        ({"a.zip": zip_of({str(n): "" for n in range(21)})}, 400, "may hold 20 entries"),
        ({"a.zip": zipped(*NATIVE.items(), ("b", "0" * 30_000))}, 413, "may have 20 KB"),
        ({"a.zip": zipped(("b", "0" * 15_000), (zip_entry("c"), "b"))}, 413, "may have 20 KB"),
        (NATIVE | {"b": "0" * 11_000}, 413, "may be 10 KB"),
    ],
)
def test_a_refused_upload_leaves_nothing(world, monkeypatch, files, status, words):
    for name, most in {"ENTRIES": 20, "BYTES": 20 << 10, "UPLOAD_BYTES": 10 << 10}.items():
        monkeypatch.setattr(unpacking, f"MAX_{name}", most)
    before, response = stored(), post_files(world, files)
    assert (response.status_code, words in response.text) == (status, True)
    assert stored() == before
    assert not world.course.problems.exists()
    assert not BackgroundTask.objects.exists()


def test_the_files_are_on_the_disk_before_the_row(world, monkeypatch):
    synced = set()

    def fsync(descriptor):
        assert not world.course.problems.exists()
        synced.add(os.fstat(descriptor).st_ino)

    monkeypatch.setattr(os, "fsync", fsync)
    post_files(world, {"a.zip": zip_of(PACKAGE)})
    place = world.course.problems.get().file.parents[1]
    assert {it.stat().st_ino for it in (place.parent, place, *place.rglob("*"))} <= synced


def test_a_failing_disk_is_a_refusal(world, monkeypatch):
    def fsync(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    before, response = stored(), post_files(world, NATIVE)
    assert (response.status_code, "No space left" in response.text) == (503, True)
    assert (stored(), world.course.problems.count()) == (before, 0)


def test_a_problem_is_verified_in_the_background_and_no_page_builds_it(world, monkeypatch):
    response = post_files(world, NATIVE)
    pk, poll = world.course.problems.get().pk, {"headers": {"HX-Request": "true"}}
    assert "waiting for its turn" in page(world, "show", pk, **poll).text
    assert "no statement yet" in page(world, "statement", pk).text
    assert settable(world) == []
    assert post_files(world, NATIVE).status_code == 409  # a double click
    problem = verified(response)
    assert page(world, "show", pk, **poll)["HX-Refresh"] == "true"
    assert "4 cases: well typed, in agreement with the reference" in page(world, "show", pk).text
    assert (problem.title, problem.max_score, problem.time_limit) == ("Times Two", 100, None)
    assert (settable(world), problem.is_unsound) == ([problem], False)
    monkeypatch.delattr("judge.formats.native.build.build")
    statement = page(world, "statement", pk, user=world.assistant).text
    assert "4 cases, each with 0.5 s" in statement
    assert HIDDEN_INPUT not in statement
    assert score_of(world, problem, SQUARE) == 50


def test_a_test_file_is_checked_by_the_reference_beside_it(world):
    files = {"test_double.py": TESTS}
    wrong = uploaded(world, files, reference=as_file("mine.py", SQUARE))
    assert "test_double.py:6: test_three: with reference.py" in wrong.findings[0]["message"]
    problem = uploaded(world, files, reference=as_file("mine.py", RIGHT))
    assert settable(world) == [problem]
    assert page(world, "list", world.course.pk).text.count("/course-problems/") == 1
    assert score_of(world, problem, SQUARE) == 50


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"problem.yaml": BAD_SPEC}, "problem.yaml:10: cases[2].output: is 6, but reference.py"),
        ({"reference.py": "def double(n):\n    return 1 // 0\n"}, "reference.py: on case 'two'"),
        ({"checker.py": "raise ValueError('<b>\\0' + __file__)"}, "checker.py"),
    ],
)
def test_a_problem_that_does_not_load_cannot_be_set(world, monkeypatch, tmp_path, files, message):
    monkeypatch.chdir(tmp_path)  # so that no path is shown as relative
    problem = uploaded(world, NATIVE | files)
    [finding] = problem.findings
    assert finding["message"].startswith(message)
    text = page(world, "show", problem.pk).text
    assert "does not load, so it cannot be set" in text
    assert problem.file.parents[1].name not in text
    assert str(tmp_path.parent) not in text
    assert settable(world) == []


def test_an_unsound_problem_can_be_set_with_a_warning(world):
    files = NATIVE | {"submissions/wrong_answer/right.py": RIGHT}
    problem = uploaded(world, {"a.zip": zip_of(files)})
    assert problem.findings[0]["message"].startswith("should get WA but gets AC")
    assert "can be set, but it is not sound" in page(world, "show", problem.pk).text
    address = reverse("assignments:add_task", args=[world.problem_set().pk])
    added = world.client(world.teacher).post(address, {"own": problem.pk}, follow=True)
    assert ("It is not sound" in added.text, problem.tasks.count()) == (True, 1)


def test_a_crash_of_the_verification_is_shown(world, monkeypatch):
    monkeypatch.setattr("judge.web.problems.verifying.verify", lambda file, _: file + 1)
    problem = uploaded(world, NATIVE)
    assert "no fault of yours: TypeError" in page(world, "show", problem.pk).text
    assert post_files(world, NATIVE, problem).status_code == 302


def test_only_a_derived_time_limit_is_pinned_and_an_edit_keeps_it(world):
    first = uploaded(world, {"double.kpp": zip_of(PACKAGE)})
    assert first.time_limit == 1  # five times a quick program, rounded up
    assert "The time limit is" not in page(world, "statement", first.pk).text
    assert score_of(world, first, packages.RIGHT) == first.max_score
    Problem.objects.filter(pk=first.pk).update(time_limit=3)  # as if timed on a slower machine
    second = verified(post_edit(world, first, "data/secret/2.ans", "4 \r\n"))
    assert loaded(second).limits.time == 3
    stated = packages.CURRENT + "limits: {time_limit: 2}\n"
    third = verified(post_edit(world, second, "problem.yaml", stated))
    assert (third.time_limit, loaded(third).limits.time) == (None, 2)


def test_a_package_that_cannot_be_timed_takes_the_limit_of_the_form(world):
    files = {"a.zip": zip_of({"problem.yaml": packages.LEGACY, **packages.cases(secret=[2])})}
    failed = uploaded(world, files)
    assert "give one with the upload form" in page(world, "show", failed.pk).text
    assert post_files(world, files, failed, time_limit="nan").status_code == 200
    assert loaded(uploaded(world, files, failed, time_limit=2.5)).limits.time == 2.5


@pytest.mark.parametrize("name", ["inputs.py", "checker.py", "reference.py", "conftest.py"])
def test_uploaded_code_can_neither_read_the_data_folder_nor_leave_a_file(world, name):
    secret, marker = settings.SITE_DIR / "secret.txt", settings.SITE_DIR / "marker"
    secret.parent.mkdir(exist_ok=True)
    secret.write_text("THE KEY")
    prying = f"""\
seen = []
for path, mode in [({str(secret)!r}, "r"), ({str(marker)!r}, "w")]:
    try:
        with open(path, mode) as file:
            seen.append(file.read() if mode == "r" else "WRITTEN")
    except OSError:
        seen.append("refused")
"""
    honest = {
        "inputs.py": "def validate(n): pass\n",
        "checker.py": "def check(input, got, expected): return got == expected\n",
        "reference.py": RIGHT,
        "conftest.py": "",
    }[name]
    files = {"test_double.py": TESTS, "reference.py": RIGHT} if name == "conftest.py" else NATIVE
    telling = uploaded(world, files | {name: f"{prying}raise ValueError(' and '.join(seen))\n"})
    assert "refused and refused" in page(world, "show", telling.pk).text
    checking = "assert seen == ['refused', 'refused']\n"
    quiet = uploaded(world, files | {name: prying + checking + honest})
    assert score_of(world, quiet, RIGHT) == 100
    assert not marker.exists()
    control = uploaded(world, files | {name: honest}, quiet)
    assert (control.is_ready, control.is_unsound) == (True, False)


def test_the_zip_holds_the_files_and_can_be_uploaded_again(world):
    post_files(world, {"a.zip": zipped(*NATIVE.items(), (zip_entry("d/b.py"), "../reference.py"))})
    problem = world.course.problems.get()
    content = page(world, "download", problem.pk).getvalue()
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        found = {name: archive.read(name).decode() for name in archive.namelist()}
    assert found == under("a", NATIVE | {"d/b.py": RIGHT})
    run_tasks()
    again = uploaded(world, {"other.zip": content}, problem)
    assert (again.slug, again.replaces, settable(world)) == ("a", problem, [again])


def test_editing_a_copy_makes_an_untrusted_version_and_leads_to_its_sets(world):
    old = world.task.problem
    assert settable(world) == []
    new = verified(post_edit(world, old, "problem.yaml", EASIER.replace("\n", "\r\n")))
    assert (new.slug, new.replaces, new.listed_as) == ("double", old, "double")
    assert (loaded(new).is_trusted, loaded(old).is_trusted) == (False, True)
    assert new.file.read_bytes() == EASIER.encode() != old.file.read_bytes()
    assert names_in(new.file.parent) == ["problem.yaml", "reference.py", "statement.md"]
    assert Task.objects.get().problem == old
    assert reverse("rejudging:show", args=[world.assignment.pk]) in page(world, "show", new.pk).text
    assert settable(world) == [new]


def test_a_second_teachers_edit_is_refused_and_keeps_her_text(world):
    old = world.task.problem
    post_edit(world, old, "problem.yaml", EASIER)
    before, response = stored(), post_edit(world, old, "statement.md", "Her <words>.")
    assert (response.status_code, "Her &lt;words&gt;." in response.text) == (409, True)
    assert (stored(), old.successors.count()) == (before, 1)


def test_a_version_that_fails_replaces_nothing(world):
    old = mended(world, world.task.problem)
    failed = verified(post_edit(world, old, "problem.yaml", BAD_SPEC))
    assert settable(world) == [old]
    new = verified(post_edit(world, failed, "problem.yaml", NATIVE["problem.yaml"]))
    assert (new.replaces, settable(world)) == (old, [new])
    assert "Still on an earlier version" in page(world, "show", new.pk).text


def test_only_text_is_edited_and_it_keeps_its_line_ends(world):
    others = {"dos.txt": "\na\r\n\x1b", "bytes.bin": b"\xff\x00", "a?#%.txt": ""}
    old = uploaded(world, NATIVE | others)
    assert ">\n\na\r\n\x1b</textarea>" in page(world, "file", old.pk, "dos.txt").text
    assert "/files/a%3F%23%25.txt" in page(world, "files", old.pk).text
    assert "not text in UTF-8" in post_edit(world, old, "bytes.bin", "a").text
    assert "Null characters" in post_edit(world, old, "dos.txt", "\0").text
    assert "changed nothing" in post_edit(world, old, "reference.py", RIGHT).text
    assert post_edit(world, old, "new.txt", "a").status_code == 404
    post_edit(world, old, "dos.txt", "a\r\nb\r\n")
    assert old.successors.get().file.with_name("dos.txt").read_bytes() == b"a\r\nb\r\n"


def test_only_an_unused_version_is_deleted(world, django_capture_on_commit_callbacks):
    first = world.task.problem
    second = mended(world, first)
    third = mended(world, second)
    client = world.client(world.teacher)
    with django_capture_on_commit_callbacks(execute=True):
        codes = [
            client.post(reverse("problems:delete", args=[each.pk])).status_code
            for each in (first, second)
        ]
    assert codes == [409, 302]
    assert (first.file.exists(), second.file.parents[1].exists()) == (True, False)
    assert list(first.successors.all()) == [third]


def test_a_problem_can_be_deleted_before_it_is_verified(world):
    post_files(world, NATIVE)
    address = reverse("problems:delete", args=[world.course.problems.get().pk])
    assert world.client(world.teacher).post(address).status_code == 302
    run_tasks()
    assert (BackgroundTask.objects.get().error, world.course.problems.count()) == ("", 0)


def test_pages_make_a_fixed_number_of_queries(world):
    def queries():
        client = world.client(world.teacher)
        with CaptureQueriesContext(connection) as made:
            client.get(reverse("problems:list", args=[world.course.pk]))
            client.get(problem.get_absolute_url())
        return len(made)

    problem = mended(world, world.task.problem)
    few = queries()
    for _ in range(5):
        post_edit(world, world.problem_set("double").tasks.get().problem, "problem.yaml", EASIER)
    assert queries() == few


def test_a_test_file_gets_a_title_that_later_versions_keep(world):
    plain = uploaded(world, {"test_double_it.py": TESTS})
    named = uploaded(world, {"test_double.py": TESTS}, title="Twice  as much")
    edited = verified(post_edit(world, named, "test_double.py", f"{TESTS}\n"))
    assert (plain.title, named.title, edited.title) == ("Double it", *["Twice as much"] * 2)
    assert 'value="Twice as much"' in page(world, "replace", edited.pk).text
    task = Task.objects.create(problem_set=world.problem_set(), problem=edited)
    client = world.client(world.student)
    assert "<title>Twice as much" in client.get(task.get_absolute_url()).text
    assert client.get(f"/api/tasks/{task.pk}").json()["statement"].startswith("# Twice as much\n")


def test_a_verification_shows_its_place_in_the_queue_and_then_its_cases(world, monkeypatch):
    post_files(world, {"test_first.py": TESTS})
    files = NATIVE | {"submissions/accepted/a.py": RIGHT, "submissions/wrong_answer/b.py": SQUARE}
    post_files(world, {"second.zip": zip_of(files)})
    second, seen, report = Problem.objects.get(slug="second"), [], BackgroundTask.report
    assert "behind 1 other job" in page(world, "show", second.pk).text
    Problem.objects.get(slug="first").verification.delete()

    def report_and_look(task, done, total):
        report(task, done, total)
        seen.append(page(world, "show", second.pk, headers={"HX-Request": "true"}).text)

    monkeypatch.setattr("judge.web.background.models._SECONDS_BETWEEN_REPORTS", 0)
    monkeypatch.setattr(BackgroundTask, "report", report_and_look)
    run_tasks()
    assert "8 of 8 cases" in seen[-1]  # two solutions, on four cases each
    assert '<progress value="8" max="8"' in seen[-1]
