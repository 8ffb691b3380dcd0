"""The progress file, and what `judge list` and `judge practice` make of it."""

import csv
import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jsonschema
import pytest

import judge
from judge.formats import catalogue
from judge.practice import progress
from judge.practice.progress import ProblemProgress, read_progress, update_progress
from judge.reports.tables import Format
from judge.reports.terminal.catalogue import listing
from tests.support.practice import SPEC

# Written by the first release. It must stay readable, so it is never regenerated.
FORMAT_1 = (Path(__file__).parents[1] / "data" / "progress-format-1.json").read_bytes()
STUDY = "difficulty: easy\ntags: [sums]\n"


@pytest.fixture(autouse=True)
def only_local_problems(invoke, monkeypatch, tmp_path):
    monkeypatch.setattr(catalogue, "__file__", str(tmp_path / "empty/judge.formats.catalogue.py"))


@pytest.fixture
def add(write):
    def add(name, study):
        write(f"problems/{name}/reference.py", "")
        write(f"problems/{name}/problem.yaml", SPEC.replace(STUDY, f"{study}\n"))

    return add


def tried(record):
    return record._replace(attempts=record.attempts + 1)


def test_the_first_format_stays_readable(write):
    write("data/progress.json", FORMAT_1)
    assert read_progress() == {
        "total": ProblemProgress(4, 1, "2026-12-25"),
        "maze-ii": ProblemProgress(2, 3, None),
    }


def test_unknown_keys_and_a_link_survive_an_update(write, tmp_path):
    real = write("synced.json", '{"format": 1, "theme": 1, "problems": {"a": {"stars": 5}}}')
    (tmp_path / "data").mkdir()
    progress.progress_file().symlink_to(real)
    update_progress("a", tried)
    saved = json.loads(real.read_text())
    assert (saved["theme"], saved["problems"]["a"]["stars"]) == (1, 5)
    assert saved["problems"]["a"]["attempts"] == 1


def test_writers_at_once_lose_nothing():
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda number: update_progress(str(number % 2), tried), range(40)))
    assert read_progress() == {"0": ProblemProgress(attempts=20), "1": ProblemProgress(attempts=20)}


def test_a_failed_write_leaves_the_old_file(write, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "the disk is full")

    file = write("data/progress.json", FORMAT_1)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="full"):
        update_progress("total", tried)
    assert file.read_bytes() == FORMAT_1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 2, "problems": []}', "has format 2"),
        (b"", "damaged"),
        (FORMAT_1[:60], "damaged"),
        (b"\xff\x00\xfe", "damaged"),
        (b"[]", "names no format"),
        (b'{"format": true, "problems": {}}', "names no format"),
        (b'{"format": 1}', "`problems`"),
        (b'{"format": 1, "problems": {"a": {"hints": -1}}}', "record of 'a'"),
        (b'{"format": 1, "problems": {"a": 3}}', "record of 'a'"),
    ],
)
def test_a_newer_or_damaged_file_is_refused_and_kept(invoke, write, content, cause):
    file = write("data/progress.json", content)
    with pytest.raises(judge.UsageError, match=cause):
        update_progress("total", tried)
    for done in (invoke("practice"), invoke("practice total --once"), listed := invoke("list")):
        assert done.returncode == 2
        assert cause in done.stderr
        assert str(file) in done.stderr
    assert "Total" in listed.stdout
    assert file.read_bytes() == content


def test_by_default_it_is_in_the_data_folder(monkeypatch, tmp_path):
    monkeypatch.delenv("JUDGE_DATA_DIR")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert progress.progress_file() == tmp_path / "judge" / "progress.json"


def test_every_format_shows_what_is_solved(invoke, write, add):
    write("data/progress.json", FORMAT_1)
    add("maze-ii", "")
    add("new", "")
    for form in ("table", "markdown"):
        rows = invoke(f"list --format {form}").stdout.splitlines()[2:]
        marks = [[word for word in ("solved", "tried") if word in row] for row in rows]
        assert marks == [["tried"], [], ["solved"]]
    sheet = csv.DictReader(invoke("list --format csv").stdout.splitlines())
    assert [row["status"] for row in sheet] == ["tried", "", "solved"]
    document = json.loads(invoke("list --format json").stdout)
    schema = Path(judge.__file__).with_name("schemas") / "list.schema.json"
    jsonschema.validate(document, json.loads(schema.read_text()))
    assert [row["solved"] for row in document["problems"]] == [False, False, True]


@pytest.mark.parametrize(
    ("arguments", "ids"),
    [
        ("--tag sums", ["both", "total"]),
        ("--tag SUMS --tag grid", ["both"]),
        ("--difficulty Easy", ["total"]),
        ("--difficulty easy --difficulty hard", ["both", "total"]),
        ("--tag grid --difficulty medium", []),
    ],
)
def test_list_filters(invoke, add, arguments, ids):
    add("both", "difficulty: hard\ntags: [Grid, sums]")
    add("plain", "")
    listed = json.loads(invoke(f"list --format json {arguments}").stdout)
    assert [row["id"] for row in listed["problems"]] == ids


@pytest.mark.parametrize(
    ("option", "words"),
    [("--tag summs", "did you mean 'sums'?"), ("--difficulty meduim", "'medium'")],
)
def test_a_misspelt_filter_is_refused_with_the_right_word(invoke, option, words):
    done = invoke(f"list {option}")
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


@pytest.mark.parametrize("width", [50, 60, 80, 100, 140])
def test_the_table_fits_the_terminal(add, width):
    add("a-rather-long-id", "tags: [dynamic-programming, topological-sort, shortest-path]")
    table = listing(catalogue.listed_problems()[0], {}, Format.TABLE, width)
    assert max(map(len, table.splitlines())) <= width
    assert "a-rather-long-id" in table


def test_the_table_drops_a_column_before_it_wraps(write):
    write("problems/total/problem.yaml", SPEC.replace("function: total", f"function: {'f' * 60}"))
    table = listing(catalogue.listed_problems()[0], {}, Format.TABLE, 100)
    assert "Total" in table
    assert "fff" not in table
    assert max(map(len, table.splitlines())) <= 100


def test_suggestions_follow_prerequisites_then_work_begun_then_ease(invoke, add):
    add("after-hard", "difficulty: easy\nprerequisites: [hard, no-such-problem]")
    add("hard", "difficulty: hard")
    add("begun", "difficulty: medium")
    add("chicken", "difficulty: easy\nprerequisites: [egg]")
    add("egg", "difficulty: hard\nprerequisites: [chicken]")
    update_progress("begun", tried)
    for expected in ("begun", "total", "hard", "after-hard", "chicken", "egg"):
        assert invoke("practice").stdout.split()[-3:] == ["judge", "practice", expected]
        update_progress(expected, lambda record: record._replace(solved="2026-01-01"))
    assert invoke("practice").stdout == "6 of 6 problems solved. None is left.\n"
