"""What the database reuses, what it judges again, and what it says of marks that moved."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from functools import partial

import numpy
import pytest
import yaml

import judge
from judge.classroom.course import read_course
from judge.classroom.grade import Grading, open_grading
from judge.classroom.history import read_scoreboard
from judge.engine import fingerprint
from judge.engine.executor import judge_all
from judge.engine.future import Future
from judge.engine.local import LocalExecutor
from judge.engine.pool import policy_for
from judge.languages.python.packages import imported_packages
from judge.model.job import Job, JudgeOptions
from judge.model.results import CaseResult, Record
from judge.model.submission import Submission
from judge.sandbox.policy import Isolation
from judge.store.database import connect
from judge.store.results import SqliteStore
from judge.verdicts import Verdict
from tests.support.installing import install
from tests.support.sandbox import needs_confinement

SPEC = """\
title: Double
function: double
parameters: {n: int}
returns: int
limits: {time: 1s}
hints: [Add.]
groups: {small: {points: 40}, large: {points: 60}}
cases:
  - {name: two, input: {n: 2}, output: 4, group: small}
  - {name: big, input: {n: 777}, output: 1554, group: large, hidden: true}
"""
CHECKER = "from margin import MARGIN\ndef check(input, got, expected):\n"
CHECKER += "    return abs(got - expected) <= MARGIN\n"
RIGHT = "def double(n): return 2 * n\n"
SQUARE = "def double(n): return n * n\n"
HELPED = "from helper import TWO\ndef double(n): return TWO * n * int(open('one.txt').read())\n"


class Course:
    """A problem, a folder for each author, and a database, graded as `judge.grade` does it."""

    def __init__(self, root):
        self.root, self.db = root, root / "marks.db"

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)

    def edit(self, name, old, new):
        text = (self.root / name).read_text()
        assert old in text
        self.write(name, text.replace(old, new))

    def grade(self, *, isolation="auto", assignment=None, executor=None, reveal=False, **options):
        """With an assignment, every file was handed in at noon on 2026-03-02."""
        sources = {"problems": [self.root / "double"]}
        if assignment is not None:
            self.write("a.yaml", f"problems: [./double]\n{assignment}")
            authors = sorted(folder.name for folder in self.root.glob("class/*"))
            rows = (f"{name},double,{name}/double.py,2026-03-02T12:00Z\n" for name in authors)
            self.write("times.csv", "author,problem,file,time\n" + "".join(rows))
            sources = {"assignment": self.root / "a.yaml", "times": self.root / "times.csv"}
        course = read_course(self.root / "class", **sources)
        how = {name: options.pop(name, False) for name in ("dry_run", "rejudge")}
        with pytest.MonkeyPatch.context() as patch:
            if executor:
                patch.setattr("judge.classroom.grade.open_executor", lambda *_: executor)
            rules = JudgeOptions(**options)
            with open_grading(course, rules, isolation, db=self.db, jobs=1, **how) as grading:
                board = grading.board(reveal=reveal, for_page=reveal)
                return grading.history.preview(board) if how["dry_run"] else grading.saved(board)

    def pending(self, **options):
        return {item.author: item.reason for item in self.grade(dry_run=True, **options).pending}

    def moves(self, **options):
        return {c.author: (c.before, c.after, c.reason) for c in self.grade(**options).changes}

    def query(self, sql):
        with closing(sqlite3.connect(self.db)) as db:
            return db.execute(sql).fetchall()


@pytest.fixture(scope="module")
def graded_once(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("course"))
    course.write("double/problem.yaml", SPEC)
    course.write("double/statement.md", "Double it.")
    course.write("double/checker.py", CHECKER)
    course.write("double/margin.py", "MARGIN = 0")
    course.write("class/ada/double.py", HELPED)
    course.write("class/ada/helper.py", "TWO = 2")
    course.write("class/ada/one.txt", "1")
    course.write("class/bob/double.py", SQUARE)
    board = course.grade()
    assert ([r.score for r in board.results], board.reused, board.changes) == ([100, 40], 0, ())
    return course.root


@pytest.fixture
def course(graded_once, tmp_path):
    """A copy, so every test also shows that moving the folders judges nothing."""
    return Course(shutil.copytree(graded_once, tmp_path / "moved"))


def test_an_unchanged_rerun_adds_no_row(course):
    tables = ("contents", "files", "submissions", "results", "marks", "changes", "grading")
    board = course.grade(reveal=True)
    assert (board.reused, board.changes) == (2, ())
    assert board.results[1]._details.evidence[0].case.name == "big"
    assert [len(course.query(f"SELECT 1 FROM {t}")) for t in tables] == [4, 4, 2, 2, 2, 0, 1]


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("double/statement.md", "it", "the number"),
        ("double/problem.yaml", "title: Double", "# a remark\ntitle: Twice"),
        ("double/problem.yaml", "Add.", "Multiply."),
        ("double/problem.yaml", "time: 1s", "time: 1000ms"),
    ],
)
def test_what_no_verdict_depends_on_judges_nothing(course, file, old, new):
    course.edit(file, old, new)
    assert course.grade(dry_run=True) == ((), 2, ())


@pytest.mark.parametrize(
    ("file", "old", "new", "reason"),
    [
        ("problem.yaml", "output: 4", "output: 5", "the problem's cases changed"),
        ("problem.yaml", "n: 2", "n: 3", "the problem's cases changed"),
        ("problem.yaml", ", hidden: true", "", "the problem's cases changed"),
        ("problem.yaml", "function: double", "function: twice", "the problem changed"),
        ("problem.yaml", "returns: int", "returns: int\nlenient: false", "the problem changed"),
        ("checker.py", "<= MARGIN", "<= MARGIN + 1", "the problem changed"),
        ("margin.py", "0", "1", "the problem changed"),
        ("problem.yaml", "time: 1s", "time: 1s, memory: 99MB", "the limits changed"),
        ("problem.yaml", "60}", "60, scoring: all}", "the rules that skip cases changed"),
    ],
)
def test_an_edit_to_the_problem_judges_everybody(course, file, old, new, reason):
    course.edit(f"double/{file}", old, new)
    assert course.pending() == {"ada": reason, "bob": reason}


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("double.py", "* n", "*n"), ("helper.py", "2", "3"), ("one.txt", "1", "2")],
)
def test_an_edit_to_any_file_of_a_submission_judges_it_alone(course, file, old, new):
    course.edit(f"class/ada/{file}", old, new)
    assert course.pending() == {"ada": "the source changed"}


def test_the_options_and_the_interpreter_count(course, monkeypatch):
    assert course.pending(time_scale=2)["ada"] == "the limits changed"
    assert course.pending(max_timeouts=1)["ada"] == "the rules that skip cases changed"
    assert course.pending(assignment="languages: python")["ada"] == "the allowed languages changed"
    reasons = course.pending(assignment="banned_imports: [heapq]")["ada"]  # which means Python
    assert reasons == "the banned imports changed; the allowed languages changed"
    monkeypatch.setattr(fingerprint.platform, "python_version", lambda: "3.99.0")
    assert course.pending()["ada"] == "the interpreter changed"


def test_a_change_to_any_module_of_the_judge_counts_unless_it_decides_no_verdict(
    course, monkeypatch
):
    ignored = shutil.ignore_patterns("__pycache__", "problems")
    copy = shutil.copytree(judge.__path__[0], course.root / "judge", ignore=ignored)
    course.write("judge/new_package/module.py", "")
    monkeypatch.setattr("judge.cache._PACKAGE", str(copy))
    monkeypatch.setattr(fingerprint, "judge_digest", fingerprint.judge_digest.__wrapped__)
    unnoticed = set()
    for part in copy.iterdir():
        for file in [part] if part.suffix == ".py" else sorted(part.rglob("*.py"))[-1:]:
            before = fingerprint.judge_digest()
            file.write_text(file.read_text() + "\n")
            if fingerprint.judge_digest() == before:
                unnoticed.add(part.name)
    assert unnoticed == {
        "cli",
        "web",
        "remote",
        "reports",
        "classroom",
        "standings",
        "practice",
        "hardening",
        "fuzzing",
    }
    assert course.pending()["ada"] == "the judge changed"


def test_a_new_package_judges_only_the_files_that_import_it(course, write, monkeypatch):
    install(write, monkeypatch, "double", "1.0")
    site = install(write, monkeypatch, "helper", "2.0")
    assert course.pending() == {"ada": "a package that it imports changed"}
    course.grade(executor=Scripted())
    assert course.pending() == {}
    shutil.rmtree(site / "py_helper-2.0.dist-info")  # whose name is not that of its module
    install(write, monkeypatch, "helper", "2.1")
    assert course.pending() == {"ada": "a package that it imports changed"}


@pytest.mark.parametrize(
    ("source", "counts"),
    [
        (rb'{"cells": [{"cell_type": "code", "source": "x = 1\nimport numpy"}]}', True),
        (b"fast = importlib.util.find_spec('numpy')", True),
        (b"np = __lazy_import__('numpy')", True),
        (b"# Important: it is important not to use numpy", False),
    ],
)
def test_a_package_counts_however_it_is_asked_for(source, counts):
    used = imported_packages(Submission("a.py", source))
    assert used == [f"numpy {numpy.__version__}"] * counts


def test_a_package_counts_with_its_version_whatever_it_is_imported_as():
    used = imported_packages(Submission("mine.py", b"import yaml, json"))
    assert [each.lower() for each in used] == [f"pyyaml {yaml.__version__}"]


def test_isolation_stands_for_a_weaker_one_except_after_a_crash(course):
    assert course.pending(isolation="full")["ada"] == "the isolation changed"
    course.write("class/cyd/double.py", "def double(n): raise OSError")
    course.grade()
    assert course.pending(isolation="portable") == {"cyd": "the isolation changed"}
    course.write("class/dee/double.py", RIGHT)
    assert course.grade(isolation="portable").reused == 2
    assert course.pending() == {"dee": "the isolation changed"}


def test_hand_ins_that_come_change_and_go(course):
    course.write("class/bob/double.py", RIGHT)
    course.write("class/cyd/double.py", SQUARE)
    for name in ("double.py", "helper.py"):
        (course.root / "class/ada" / name).unlink()
    preview = course.grade(dry_run=True)
    assert [(p.author, p.reason) for p in preview.pending] == [("bob", "the source changed")]
    assert [change.author for change in preview.changes] == ["ada", "cyd"]
    assert course.moves() == {
        "ada": (100, 0, "the hand-in is gone"),
        "bob": (40, 100, "the source changed"),
        "cyd": (None, 40, "a new hand-in"),
    }
    course.write("class/bob/double.py", SQUARE)
    shutil.rmtree(course.root / "class/cyd")
    assert course.pending() == {}
    assert course.moves() == {
        "bob": (100, 40, "the source changed"),
        "cyd": (40, None, "it is no longer part of this grading"),
    }
    history = course.query("SELECT score_after FROM changes WHERE author = 'bob'")
    assert history == [(100,), (40,)]
    sources = (
        "SELECT content FROM submissions JOIN files USING (source) JOIN contents USING (digest)"
    )
    kept = course.query(f"{sources} WHERE author = 'bob'")
    assert sorted(kept) == [(RIGHT.encode(),), (SQUARE.encode(),)]


def test_new_points_move_marks_without_judging(course):
    course.edit("double/problem.yaml", "points: 40", "points: 10")
    assert course.pending() == {}
    assert course.moves()["bob"] == (40, 10, "the problem's points changed")


def test_each_step_of_marking_is_named(course):
    late = "deadline: 2026-03-01 00:00:00+00:00\nlate: {penalty: 10%}\n"
    override = "overrides: [{author: bob, problem: double, score: 70, reason: appeal}]"
    before, after, reason = course.moves(assignment=late)["bob"]
    assert (before, after) == (40, 36)
    assert reason.startswith("the late penalty now applies: arrived 2026-03-02")
    harsher = late.replace("10%", "50%")
    assert course.moves(assignment=harsher)["bob"][2].startswith("the late penalty changed")
    assert course.moves(assignment=harsher + override) == {
        "bob": (20, 70, "the override now applies: appeal")
    }
    raised = override.replace("70", "75")
    assert course.moves(assignment=raised) == {
        "ada": (50, 100, "the late penalty no longer applies"),
        "bob": (70, 75, "the override changed: appeal; the late penalty no longer applies"),
    }


def test_a_frozen_attempt_stays_frozen_in_the_database(course):
    contest = "scoring: icpc\nstart: 2026-03-02 10:00:00+00:00\n"
    board = course.grade(assignment=f"{contest}freeze: 2026-03-02 11:00:00+00:00")
    assert read_scoreboard(course.db, reveal=True) == board
    assert [result.verdict for result in board.results] == ["PENDING", "PENDING"]
    assert course.moves(assignment=contest) == {"ada": (0, 1, "the freeze no longer hides it")}


def test_a_judge_error_is_shown_and_never_reused(course):
    course.edit("double/checker.py", "    return", "    assert got < 9999\n    return")
    for reused in (0, 1):
        board = course.grade()
        assert (board.reused, board.results[1].score) == (reused, None)
        assert read_scoreboard(course.db) == board
    assert course.pending() == {"bob": "the judge failed on it last time"}
    assert course.query("SELECT count(*) FROM results WHERE verdict = 'JE'") == [(1,)]


class Scripted:
    """Stands in for a machine that is busy at some times: these cases time out, the rest pass."""

    window = 1

    def __init__(self, *slow):
        self.slow, self.judged = slow, 0

    def submit(self, job, on_case=None):
        self.judged += 1
        verdicts = {c.name: "TLE" if c.name in self.slow else "AC" for c in job.problem.cases}
        cases = (CaseResult(name, Verdict(verdict)) for name, verdict in verdicts.items())
        (future := Future()).set_result(Record(tuple(cases)))
        return future

    def close(self):
        pass


@pytest.mark.parametrize(
    ("spells", "judged", "score"),
    [
        ([["big"], [], ["big"]], [1, 1, 0], 100),
        ([["big"], ["big"], []], [1, 1, 0], 40),
        ([["two", "big"], ["big"], []], [1, 1, 0], 40),
        ([["big"], ["two"], ["two"], []], [1, 1, 1, 0], 60),
    ],
)
def test_a_timeout_is_reused_only_once_a_later_run_has_seen_it(course, spells, judged, score):
    course.write("class/cyd/double.py", RIGHT)
    machines = [Scripted(*slow) for slow in spells]
    boards = [course.grade(executor=machine) for machine in machines]
    assert [machine.judged for machine in machines] == judged
    assert [board.reused for board in boards] == [3 - number for number in judged]
    assert boards[-1].results[2].score == score


def test_a_mark_that_a_second_judging_moves_says_so(course):
    course.write("class/cyd/double.py", RIGHT)
    course.grade(executor=Scripted("big"))
    assert course.pending() == {"cyd": "its timeout is not confirmed yet"}
    assert course.moves() == {"cyd": (40, 100, "it was judged again")}


def test_a_timeout_that_the_first_version_stored_is_judged_again(course):
    course.write("class/cyd/double.py", RIGHT)
    course.grade(executor=Scripted("big"))
    course.query("ALTER TABLE results DROP COLUMN unconfirmed")
    course.query("PRAGMA user_version = 1")
    board = course.grade()
    assert (board.reused, [result.score for result in board.results]) == (2, [100, 40, 100])


def test_rejudging_replaces_every_result_and_keeps_the_old_rows(course):
    assert course.pending(rejudge=True) == dict.fromkeys(["ada", "bob"], "--rejudge was given")
    board = course.grade(rejudge=True, executor=Scripted())
    assert (board.reused, board.changes[0].reason) == (0, "it was judged again")
    later = course.grade()
    assert (later.reused, [result.score for result in later.results]) == (2, [100, 100])
    assert course.query("SELECT verdict FROM results WHERE key IS NULL") == [("AC",), ("WA",)]


def test_the_command_and_the_function_can_rejudge(course, cli):
    options = {"problems": course.root / "double", "db": course.db, "isolation": "auto"}
    assert judge.grade(course.root / "class", **options).reused == 2
    assert judge.grade(course.root / "class", rejudge=True, **options).reused == 0
    words = "grade moved/class --problem moved/double --db moved/marks.db --isolation auto"
    assert json.loads(cli(*words.split(), "--rejudge", "--format=json").stdout)["reused"] == 0


def test_two_versions_of_a_problem_do_not_share_results(course):
    old = judge.load_problem(course.root / "double")
    course.edit("double/problem.yaml", "output: 1554", "output: 603729")
    versions = [old, judge.load_problem(course.root / "double")] * 2
    jobs = [Job(version, Submission("double.py", SQUARE.encode())) for version in versions]
    with (
        connect(course.db, writing=True) as db,
        closing(LocalExecutor(policy_for("auto"))) as local,
    ):
        found = sorted(judge_all(local, jobs, SqliteStore(db, Isolation.AUTO)))
    assert [record.verdict for _, record in found] == ["WA", "AC"] * 2
    assert found[1][1] == found[3][1]  # times included, so it was judged once


def test_a_checkers_data_counts_even_if_it_changes_after_loading(course):
    course.write("double/margin.txt", "0")
    reading = "MARGIN = int(open(__file__.removesuffix('py') + 'txt').read())  # margin.txt"
    course.write("double/margin.py", reading)
    job = Job(judge.load_problem(course.root / "double"), Submission("double.py", b""))
    with connect(course.db, writing=False) as db:
        before = SqliteStore(db, Isolation.AUTO).fingerprint(job)
        assert SqliteStore(db, Isolation.AUTO).fingerprint(job) == before
        course.write("double/margin.txt", "1")
        assert SqliteStore(db, Isolation.AUTO).fingerprint(job) != before


def test_the_same_files_are_judged_once_and_both_authors_are_kept(course):
    course.write("class/cyd/double.py", RIGHT)
    course.write("class/dee/double.py", RIGHT)
    board = course.grade()
    assert (board.reused, [result.score for result in board.results[2:]]) == (2, [100, 100])
    assert [len(course.query(f"SELECT 1 FROM {t}")) for t in ("results", "submissions")] == [3, 4]


def test_a_file_that_changes_or_vanishes_meanwhile_gets_no_mark(course, monkeypatch):
    def meddle(*arguments):
        (course.root / "class/ada/double.py").unlink()
        course.write("class/bob/double.py", RIGHT)
        judge_due(*arguments)

    judge_due = Grading.judge
    monkeypatch.setattr(Grading, "judge", meddle)
    board = course.grade(time_scale=2)
    assert [result.verdict for result in board.results] == ["JE", "JE"]
    assert board.results[1].message == "the file changed while the grading ran"
    assert course.query("SELECT count(*) FROM results WHERE key IS NOT NULL") == [(2,)]


@pytest.mark.parametrize("saved", [False, True])
def test_each_reader_gets_their_own_redaction(course, saved):
    course.write("class/\udcff/double.py", SQUARE)
    boards = {reveal: course.grade(reveal=reveal) for reveal in (not saved, saved)}
    for reveal, board in boards.items():
        stored = read_scoreboard(course.db, reveal=reveal)
        assert stored == replace(board, changes=())
        assert ("603729" in repr(stored.results[1].cases)) == reveal


def test_a_dry_run_writes_nothing(course):
    course.write("class/bob/double.py", RIGHT)
    content = course.db.read_bytes()
    assert course.pending() == {"bob": "the source changed"}
    assert course.db.read_bytes() == content
    course.db.unlink()
    assert course.pending() == {"ada": "a new hand-in", "bob": "a new hand-in"}
    assert not list(course.root.glob("marks*"))


@needs_confinement
def test_no_solution_reads_the_database_even_in_a_folder_that_it_may_read(course, monkeypatch):
    course.write("shared/notes.txt", "four")
    for author, name in (("ada", "notes.txt"), ("bob", "marks.db")):
        path = str(course.root / "shared" / name)
        course.write(f"class/{author}/double.py", f"def double(n): open({path!r}); return 2 * n")
    opened = partial(policy_for, packages=[course.root / "shared"])
    monkeypatch.setattr("judge.classroom.grade.policy_for", opened)
    course.db = course.root / "shared/marks.db"
    control, prying = course.grade(isolation="full").results
    assert control.verdict == "AC"
    assert prying.cases[0].message.startswith("PermissionError")


def test_stored_details_are_json(course):
    for row in course.query("SELECT basis, record, details FROM marks JOIN results ON id = result"):
        assert all(isinstance(json.loads(text), dict) for text in row)


def test_a_checkers_module_outside_the_problem_counts(course, monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path, str(course.root / "common")])
    course.write("common/margins.py", "MARGIN = 0")
    course.edit("double/checker.py", "def check", "import margins\ndef check")
    course.grade()
    assert not course.pending()
    course.write("common/margins.py", "MARGIN = 1")
    assert course.pending()["ada"] == "the problem changed"


LATE = """\
import functools, os, sqlite3, subprocess
ROOT = os.path.dirname(os.path.dirname(__file__))
@functools.cache
def is_lax():
    return %s
def check(input, got, expected):
    return got == expected or (got > 9999 and is_lax())
"""
CHECKER_DATA = "something that the checker reads may have changed"


@pytest.mark.parametrize(
    "expression",
    [
        "open(ROOT + '/lax.txt').read() == 'yes'",
        "os.path.exists(ROOT + '/new/flag')",
        "'LAX' in os.environ",
        "sqlite3.connect(ROOT + '/lax.db').execute('PRAGMA user_version').fetchone() == (1,)",
    ],
    ids=["file", "missing file", "variable", "database"],
)
def test_what_a_checker_reads_only_for_some_answer_counts(course, monkeypatch, expression):
    course.write("double/checker.py", LATE % expression)
    course.write("lax.txt", "no")
    course.write("class/cyd/double.py", f"{SQUARE}# gets what the checker has kept\n")
    assert [result.score for result in course.grade().results] == [100, 40, 40]
    assert course.pending() == {}
    course.write("lax.txt", "yes")
    course.write("new/flag", "")
    monkeypatch.setenv("LAX", "")
    with closing(sqlite3.connect(course.root / "lax.db")) as db:
        db.execute("PRAGMA user_version = 1")
    assert course.pending()["cyd"] == CHECKER_DATA
    assert course.moves() == dict.fromkeys(["bob", "cyd"], (40, 100, CHECKER_DATA))
    assert course.pending() == {}


def test_a_copy_of_a_problem_does_not_rely_on_the_files_beside_the_original(course, tmp_path):
    course.write("double/checker.py", LATE % "open(ROOT + '/lax.txt').read() == 'yes'")
    course.write("lax.txt", "no")
    course.grade()
    copy = Course(shutil.copytree(course.root, tmp_path / "copy"))
    copy.write("lax.txt", "yes")
    assert copy.moves() == {"bob": (40, 100, CHECKER_DATA)}


def test_no_result_is_reused_once_the_checker_has_run_a_program(course):
    course.write("double/checker.py", LATE % "subprocess.call('false') == 0")
    course.grade()
    assert course.pending()["bob"] == CHECKER_DATA


@pytest.mark.parametrize(
    "spec",
    [SPEC, "interface: assertions\nfunction: f\ncases: [{test: import outer}]"],
    ids=["checker", "tests"],
)
def test_what_a_problems_own_code_imports_counts_with_its_requirements(write, monkeypatch, spec):
    install(write, monkeypatch, "inner", "1.0")
    site = install(write, monkeypatch, "outer", "1.0")
    with (site / "py_outer-1.0.dist-info/METADATA").open("a") as metadata:
        metadata.write("Requires-Dist: py_inner>=1\nRequires-Dist: py_absent\n")
    if spec is SPEC:
        write("p/checker.py", "import outer\ndef check(input, got, expected): return True")
    problem = judge.load_problem(write("p/problem.yaml", spec))
    before = fingerprint.shared_parts(problem, JudgeOptions())
    shutil.rmtree(site / "py_inner-1.0.dist-info")
    install(write, monkeypatch, "inner", "1.1")
    after = fingerprint.shared_parts(problem, JudgeOptions())
    assert fingerprint.differences(before, after) == ["the problem changed"]
