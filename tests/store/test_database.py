"""The database as a file: killed, out of room, shared, foreign, newer and older."""

import json
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import pytest

from judge import CaseResult, Reason, UsageError, Verdict, grade
from judge.classroom.history import read_scoreboard
from judge.store import codec, schema
from judge.store.database import connect
from tests.support.database import finish_whole, query, stored
from tests.support.doubling import DOUBLE

resource = pytest.importorskip("resource")

FIRST_VERSION = Path(__file__).parents[1] / "data" / "schema-1.db"
SECOND_VERSION = FIRST_VERSION.with_name("schema-2.db")
GRADE = ("grade", "class", "--problem", "double", "--db", "marks.db", "--isolation", "auto", "-j1")
AUTHORS = 8
SCORES = {f"a{n}": 100 * (n % 2) for n in range(AUTHORS)}
KILLED_WHILE_WRITING = """\
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute("PRAGMA cache_size = 1")
db.execute("DELETE FROM marks")
db.execute("INSERT INTO contents VALUES ('large', zeroblob(1 << 20))")
os.kill(os.getpid(), 9)
"""


@pytest.fixture
def hand_in(write):
    """Odd authors are right. What the others print makes their results some 3 KB each."""

    def hand_in(pause=0):
        write("double/problem.yaml", DOUBLE)
        for n in range(AUTHORS):
            body = f"time.sleep({pause}); print('{n}' * 3000); return n + {1 + n % 2}"
            write(f"class/a{n}/double.py", f"import time\ndef double(n): {body}")

    return hand_in


@pytest.fixture
def start(tmp_path):
    def start(**options):
        command = [sys.executable, "-m", "judge", *GRADE, "--format", "json"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, cwd=tmp_path, text=True, **pipes, **options)

    return start


@pytest.fixture
def db(tmp_path):
    return tmp_path / "marks.db"


@pytest.fixture
def first_version(db):
    return shutil.copy(FIRST_VERSION, db)


def finish(process, file):
    return finish_whole(process, file, SCORES)[0]


def kill_at(process, file, results):
    with process:
        while stored(file) < results:
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.02)
        process.send_signal(signal.SIGKILL)


def test_a_killed_grading_resumes(hand_in, start, db, cli):
    hand_in(pause=0.2)
    kill_at(start(), db, 2)
    kept = stored(db)
    shown = cli("scoreboard", db.name, "--format=json")
    board = json.loads(shown.stdout)
    ranked = {row["author"]: row["score"] for row in board["standings"] if row["rank"]}
    assert (shown.returncode, len(ranked)) == (3, kept)
    assert ranked.items() < SCORES.items()
    rest = [(r["verdict"], r["score"]) for r in board["results"] if r["author"] not in ranked]
    assert rest == [("PENDING", None)] * (AUTHORS - kept)
    assert "did not finish" in board["notices"][0]
    assert 2 <= finish(start(), db) == kept < AUTHORS
    assert read_scoreboard(db).changes == ()


def test_an_unfinished_contest_ranks_nobody_with_an_attempt_to_judge(hand_in, write, db):
    def interrupt(*_):
        if stored(db):
            raise KeyboardInterrupt

    hand_in(pause=0.2)
    rows = (f"{'ab'[n > 0]},double,a{n}/double.py,2026-04-18T10:0{n}Z\n" for n in range(AUTHORS))
    write("class/submissions.csv", "author,problem,file,time\n" + "".join(rows))
    rules = write("contest.yaml", "problems: [double]\nscoring: icpc")
    options = {"assignment": rules, "db": db, "jobs": 1, "isolation": "auto"}
    with pytest.raises(KeyboardInterrupt):
        grade(db.with_name("class"), progress=interrupt, **options)
    done, waiting = read_scoreboard(db).standings
    assert (done.author, done.rank, waiting.rank, waiting.score) == ("a", 1, None, None)
    assert [each.verdict for each in waiting.tries] == ["PENDING"] * (AUTHORS - 1)


def test_the_marks_of_the_last_finished_grading_outlive_a_killed_one(
    hand_in, start, first_version, cli
):
    before = read_scoreboard(first_version)
    hand_in(pause=0.2)
    kill_at(start(), first_version, stored(first_version) + 1)
    assert read_scoreboard(first_version).results == before.results
    assert "did not finish" in cli("scoreboard", "marks.db").stdout


def test_a_transaction_that_was_cut_short_is_rolled_back_for_a_reader(first_version):
    before = read_scoreboard(first_version)
    subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, first_version], timeout=60)
    assert Path(f"{first_version}-journal").exists()
    assert read_scoreboard(first_version) == before


def test_a_full_disk_is_reported_and_the_grading_resumes(hand_in, start, db):
    hand_in()
    with connect(db, writing=True):
        empty = db.stat().st_size
    db.unlink()
    for room in (6000, empty + 8192):  # too little for the tables, and then for all results
        limit = (room, resource.getrlimit(resource.RLIMIT_FSIZE)[1])
        process = start(preexec_fn=lambda at=limit: resource.setrlimit(resource.RLIMIT_FSIZE, at))
        output, errors = process.communicate(timeout=120)
        assert (process.returncode, output) == (3, "")
        assert "cannot write marks.db: the disk is full" in errors
    kept = stored(db)
    assert 0 < finish(start(), db) == kept < AUTHORS


@pytest.mark.slow
def test_two_runs_share_one_file(hand_in, start, db):
    hand_in(pause=0.05)
    with start() as first, start() as second:
        finish(first, db)
        finish(second, db)
    assert finish(start(), db) == AUTHORS


def test_the_file_is_its_owners_even_if_it_was_there_empty(tmp_path, db):
    db.touch(0o644)
    for file in (db, tmp_path / "new.db"):
        with connect(file, writing=True):
            assert file.stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
def test_the_scoreboard_prints_as_grade_did_with_only_the_database(hand_in, write, cli, tmp_path):
    hand_in()
    write("double/problem.yaml", DOUBLE.replace("output: 4", "output: 4, hidden: true"))
    printed = []
    for options in (["--format=json"], ["--reveal"], ["--format=csv"], ["--format=markdown"]):
        graded = cli(*GRADE, *options)
        shutil.copy(tmp_path / "marks.db", tmp_path / f"{len(printed)}.db")
        printed.append((options, graded))
    shutil.rmtree(tmp_path / "class")
    shutil.rmtree(tmp_path / "double")
    for number, (options, graded) in enumerate(printed):
        shown = cli("scoreboard", f"{number}.db", *options)
        assert (shown.returncode, shown.stdout) == (0, graded.stdout)
    assert "expected 4" in printed[1][1].stdout
    assert "expected 4" not in cli("scoreboard", "1.db").stdout


def test_a_dry_run_prints_what_it_would_do_in_every_format(hand_in, cli, db):
    hand_in()
    table, document, sheet = (
        cli(*GRADE, "--dry-run", "--format", form).stdout for form in ("table", "json", "csv")
    )
    assert "would judge 8 files" in table
    assert [item["author"] for item in json.loads(document)["pending"]] == list(SCORES)
    assert sheet.splitlines()[1] == "judge,a0,double,class/a0/double.py,,,a new hand-in"
    assert not db.exists()


def _other_programs(file):
    with closing(sqlite3.connect(file)) as db:
        db.executescript("PRAGMA journal_mode = WAL; CREATE TABLE results (kept)")


def _newer(file):
    shutil.copy(FIRST_VERSION, file)
    query(file, f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda file: file.write_text("author,mark\n" * 200), "not a database of judge's"),
        (lambda file: file.write_text("x"), "not a database of judge's"),
        (_other_programs, "not a database of judge's"),
        (_newer, "written by a newer judge"),
        (lambda file: file.write_bytes(FIRST_VERSION.read_bytes()[:9000]), "is damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_untouched(db, make, complaint):
    make(db)
    before = db.read_bytes(), db.stat().st_mode
    with pytest.raises(UsageError, match=complaint), connect(db, writing=True):
        pass
    with pytest.raises(UsageError, match=complaint):
        read_scoreboard(db)
    assert (db.read_bytes(), db.stat().st_mode) == before
    assert list(db.parent.iterdir()) == [db]


def test_a_path_that_holds_no_database_is_named(tmp_path, db):
    with pytest.raises(UsageError, match=r"marks\.db: no such file"):
        read_scoreboard(db)
    for path, complaint in ((tmp_path, "is not a file"), (db / "in.db", "cannot create")):
        with pytest.raises(UsageError, match=complaint), connect(path, writing=True):
            pass


def test_a_database_of_the_first_version_still_opens(first_version):
    board = read_scoreboard(first_version)
    assert [(row.rank, row.name, row.score) for row in board.standings] == [
        (1, "right", 200),
        (2, "late", 180),
        (3, "wrong", 90),
        (4, "broken", 0),
    ]
    marks = {result.author: result for result in board.results}
    assert [result.verdict for result in marks.values()] == ["CE", "AC", "AC", "WA"]
    assert marks["late"].submitted.isoformat() == "2026-03-02T12:00:00+00:00"
    assert [step.kind for step in marks["wrong"].adjustments] == ["weight", "override"]
    assert [(c.author, c.before, c.after) for c in board.changes] == [("wrong", 80, 90)]
    assert marks["wrong"].message == "case 'big': hidden"
    assert "1554" in read_scoreboard(first_version, reveal=True).results[3].message


def test_a_database_of_the_second_version_opens_whole(db):
    board = read_scoreboard(shutil.copy(SECOND_VERSION, db), reveal=True)
    marks = [(result.author, result.verdict, result.score) for result in board.results]
    assert marks == [("right", "AC", 100), ("slow", "TLE", 40), ("wrong", "WA", 40)]
    assert board.results[2].cases[1] == CaseResult(
        name="big",
        verdict=Verdict.WA,
        reason=Reason.WRONG_VALUE,
        message="expected 1554, got 603729",
        cpu_ms=1.1,
        memory_kb=9640,
        hidden=True,
        near_limit=False,
        group="large",
    )


def test_every_field_of_a_case_is_stored_in_its_released_place():
    row = ["a", "WA", "illegal", "no", 1.5, 20, True, False, "easy", 0.5, "for judges"]
    text = json.dumps({"cases": [row], "notes": [], "load_failure": None, "samples": []})
    record = codec.read_record(text)
    names = (
        "name verdict reason message cpu_ms memory_kb hidden near_limit group score judge_message"
    )
    assert asdict(record.cases[0]) == dict(zip(names.split(), row, strict=True))
    assert json.loads(codec.record_json(record))["cases"] == [row]


def test_a_migration_happens_whole_and_only_for_a_writer(first_version, monkeypatch):
    before, released = first_version.read_bytes(), schema.MIGRATIONS
    step = "ALTER TABLE changes ADD COLUMN remark"
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step, "SELECT nothing")))
    with pytest.raises(sqlite3.OperationalError), connect(first_version, writing=True):
        pass
    monkeypatch.setattr(schema, "MIGRATIONS", (*released, (step,)))
    board = read_scoreboard(first_version)
    assert first_version.read_bytes() == before
    with connect(first_version, writing=True):
        assert query(first_version, "SELECT remark FROM changes") == [(None,)]
    assert query(first_version, "PRAGMA user_version") == [(len(released) + 1,)]
    assert read_scoreboard(first_version) == board
