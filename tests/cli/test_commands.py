"""The commands as a user types them: output, formats and exit codes."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import jsonschema
import pytest

import judge

ROOT = Path(__file__).parents[2]
SCHEMAS = Path(judge.__file__).with_name("schemas")
SPEC = """\
title: Total
function: total
parameters: {items: "list[int]"}
returns: int
cases:
  - {name: long, input: [[1, 2, 3, 4]], output: 10}
  - {name: short, input: [[5, 6]], output: 11}
  - {name: secret, input: [[7654321]], output: 7654321, hidden: true}
"""
RIGHT = "def total(items):\n    return sum(items)\n"
CRASH = """\
def last(items):
    return items[len(items)]

def total(items):
    print("looking at", items, "\\x1b[2J")
    return last(items)
"""
FORMATS = ["table", "json", "csv", "markdown"]


@pytest.fixture(autouse=True)
def files(write):
    write("total.yaml", SPEC)
    write("class/right.py", RIGHT)
    write("class/crash.py", CRASH)


def document(completed, schema):
    data = json.loads(completed.stdout)
    jsonschema.validate(data, json.loads((SCHEMAS / f"{schema}.schema.json").read_text()))
    return data


def test_an_accepted_file_exits_0_and_writes_nothing(cli, tmp_path):
    before = set(tmp_path.rglob("*"))
    completed = cli("run", "total.yaml", "class/right.py")
    assert (completed.returncode, completed.stderr) == (0, "")
    assert completed.stdout.startswith("AC  class/right.py  3/3 cases passed")
    assert set(tmp_path.rglob("*")) == before


def test_a_failure_is_explained_on_the_smallest_visible_case(invoke):
    completed = invoke("run total.yaml class/crash.py")
    assert completed.returncode == 1
    for words in (
        "Smallest failing case: short",
        "items =   [5, 6]",
        "expected  11",
        "looking at [5, 6] \\x1b[2J",
        "return items[len(items)]",
        "IndexError",
        "secret (hidden)",
    ):
        assert words in completed.stdout
    assert "judge/" not in completed.stdout


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("command", ["run total.yaml class", "grade class --problem total.yaml"])
def test_hidden_cases_stay_hidden_unless_revealed(invoke, write, command, form):
    write("class/spy.py", "def total(x):\n print(x)\n assert len(x) > 1, x\n return sum(x)")
    line = f"{command} --format {form} --isolation auto"
    hidden, revealed = invoke(line), invoke(f"{line} --reveal")
    assert "7654321" not in hidden.stdout + hidden.stderr
    assert "7654321" in revealed.stdout + revealed.stderr


def test_several_files_end_in_a_ranking(invoke):
    *_, first, second = invoke("run total.yaml class").stdout.splitlines()
    assert first.split()[:3] == ["1", "class/right.py", "AC"]
    assert second.split()[:3] == ["2", "class/crash.py", "RE"]


def test_an_illegal_path_is_named_and_drawn(invoke, write):
    write(
        "straight.py", "def solve_puzzle(board, source, destination): return [source, destination]"
    )
    completed = invoke("run puzzle-path straight.py")
    assert "WA (breaks a rule)" in completed.stdout
    assert any("yours" in line and "best" in line for line in completed.stdout.splitlines())


def test_json_follows_its_schema_whatever_a_problem_prints(cli, write):
    write(
        "checker.py",
        "print('hi')\ndef check(input, got, expected):\n print(1)\n return got == expected",
    )
    ran = document(cli("run", "total.yaml", "class", "--format", "json"), "results")
    assert [(row["author"], row["score"]) for row in ran["results"]] == [
        ("crash", 0),
        ("right", 100),
    ]
    graded = cli("grade", "class", "--problem", "total.yaml", "--format=json", "--isolation=auto")
    assert graded.returncode == 0
    best = document(graded, "results")["standings"][0]
    assert best == {"rank": 1, "author": "right", "name": "right", "score": 100}


def test_names_stay_text_in_tables(invoke, write):
    write("odd/=1+1.py", RIGHT)
    write("odd/007.py", RIGHT)
    write("odd/a|b.py", RIGHT)
    grade = "grade odd --problem total.yaml --isolation auto --format"
    rows = list(csv.reader(invoke(f"{grade} csv").stdout.splitlines()))
    assert [row[:3] for row in rows[1:]] == [["1", n, "100"] for n in ("007", "'=1+1", "a|b")]
    page = invoke(f"{grade} markdown").stdout
    assert "| 007 " in page
    assert "| a\\|b " in page


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("run maze-2 class/right.py", "did you mean 'maze-ii'"),
        ("run total.yaml absent.py", "absent.py: no such file"),
        ("run class/right.py total.yaml", "is not a problem"),
        ("run class/right.py", "comes first: judge run PROBLEM class/right.py"),
        ("practice class/right.py total.yaml", "comes first: judge practice PROBLEM"),
        ("fuzz class/right.py:total class/crash.py:total", "two colons"),
        ("run class class/right.py", "no problem.yaml"),
        ("grade absent", "does not exist"),
        ("grade class/right.py", "is not a folder"),
        ("run total.yaml class -j 0", "--jobs"),
        ("run total.yaml class --time-limit 2h", "expected a time such as 500ms"),
        ("run total.yaml class --complexity --format csv", "as a table or as JSON"),
        ("grade class --dry-run", "needs --db"),
        ("grade class --k 1", "only with a .jsonl"),
        ("grade samples.jsonl --similarity", "--similarity is for a class"),
        ("verify total.yaml absent", "no problem 'absent'"),
        ("new class", "already exists"),
    ],
)
def test_mistakes_exit_2_and_name_the_cause(invoke, arguments, words):
    completed = invoke(arguments)
    assert (completed.returncode, completed.stdout) == (2, "")
    assert words in completed.stderr


@pytest.mark.parametrize("command", ["run total.yaml class", "grade class --problem total.yaml"])
def test_nobody_is_marked_on_a_bad_spec(invoke, write, command):
    write("total.yaml", SPEC.replace("output: 11", "output: eleven"))
    completed = invoke(command)
    assert (completed.returncode, completed.stdout) == (2, "")
    assert "total.yaml:7: cases[1].output" in completed.stderr


def test_a_judge_error_outranks_a_rejection(invoke, write):
    write("checker.py", "def check(input, got, expected):\n return got == expected or 1 / 0")
    write("class/wrong.py", "def total(items): return 0")
    assert invoke("run total.yaml class").returncode == 3
    graded = invoke("grade class --problem total.yaml --isolation auto")
    assert graded.returncode == 3
    assert "wrong, total: JE" in graded.stdout


def test_list_has_local_and_bundled_problems(invoke, write):
    write("problems/total.yaml", SPEC)
    ids = {row["id"] for row in document(invoke("list --format json"), "list")["problems"]}
    assert {"total", "maze-ii", "bunny-escape"} <= ids


def test_a_repeated_run_imports_no_heavy_library(cli):
    cli("run", "total.yaml", "class/right.py")
    again = cli("run", "total.yaml", "class/right.py", env={"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in again.stderr.splitlines()}
    assert "judge.engine.local" in imported
    assert not imported & {"yaml", "rich", "tabulate", "tempfile", "subprocess", "judge.practice"}


@pytest.mark.slow
def test_doctor_takes_the_isolation_ask_and_needs_no_consent(invoke):
    report = document(invoke("doctor --isolation ask --format json"), "doctor")
    assert report["protections"]["honest code runs"]


@pytest.mark.skipif(os.name != "posix", reason="--debug needs Linux or macOS")
def test_a_file_that_runs_out_of_memory_as_it_loads_gets_the_same_verdict_under_pdb(cli, write):
    write("huge.py", "table = bytearray(1 << 60)\ndef total(items): return table[0]")
    for options in ([], ["--debug"]):
        completed = cli("run", "total.yaml", "huge.py", "--case", "short", *options)
        assert (completed.returncode, completed.stdout[:3]) == (1, "MLE")


def test_show_has_the_signature_and_no_hidden_case(invoke):
    shown = invoke("show total.yaml").stdout
    assert "def total(items: list[int]) -> int" in shown
    assert "[5, 6]" in shown
    assert "7654321" not in shown


def test_a_new_problem_is_sound_at_once(invoke, write):
    assert invoke("new 'my: problem #1'").returncode == 0
    verified = invoke("verify 'my: problem #1' --format json")
    assert verified.returncode == 0
    assert document(verified, "verify")["problems"][0]["sound"]
    write("my: problem #1/submissions/accepted/empty.py", "")
    assert invoke("verify 'my: problem #1'").returncode == 1


def test_verify_alone_takes_the_problem_in_the_working_folder(invoke, write, tmp_path):
    write("problem.yaml", SPEC)
    verified = document(invoke("verify --format json"), "verify")
    assert [each["problem"] for each in verified["problems"]] == [tmp_path.name]


def test_the_scoreboard_of_a_database_can_be_written_as_junit(invoke, tmp_path):
    invoke("grade class --problem total.yaml --isolation auto --db marks.db")
    assert invoke("scoreboard marks.db --junit marks.xml").returncode == 0
    suites = ElementTree.parse(tmp_path / "marks.xml").getroot()
    assert {suite.get("name"): suite.get("tests") for suite in suites} == {
        "crash.total": "3",
        "right.total": "3",
    }
    assert "7654321" not in (tmp_path / "marks.xml").read_text()


def test_practice_takes_a_time_limit(invoke, write):
    busy = "import time\ndef total(items):\n end = time.process_time() + 0.5\n"
    write("slow.py", busy + " while time.process_time() < end: pass\n return sum(items)")
    outcome = invoke("practice total.yaml slow.py --once --time-limit 50ms")
    assert outcome.returncode == 1
    assert "TLE" in outcome.stdout


@pytest.mark.slow
def test_the_demo_shows_every_kind_of_outcome(cli):
    graded = cli("grade", ROOT / "solutions", "--isolation", "auto", "--format", "json")
    results = document(graded, "results")["results"]
    cases = [case for result in results for case in result["cases"]]
    assert {"AC", "WA", "RE", "TLE", "MISSING"} == {result["verdict"] for result in results}
    assert {"illegal", "not-optimal"} <= {case["reason"] for case in cases}


def test_a_solution_cannot_break_the_scoreboard_with_an_empty_message(invoke, write):
    write("class/mute.py", "import sys\nraise sys._getframe(1).f_globals['LoadError']('')")
    outcome = invoke("grade class --problem=total.yaml --isolation=auto")
    assert outcome.returncode == 0
    assert "mute, total: CE" in outcome.stdout


def run_into(output, folder):
    command = [sys.executable, "-m", "judge", "run", "total.yaml", "class/right.py"]
    return subprocess.run(command, cwd=folder, stdout=output, stderr=subprocess.PIPE, text=True)


def test_a_closed_pipe_is_not_a_rejection(tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    outcome = run_into(writer, tmp_path)
    os.close(writer)
    assert outcome.returncode == 141
    assert "Error" not in outcome.stderr


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no device that is always full")
def test_output_that_cannot_be_saved_is_told_in_a_line(tmp_path):
    with open("/dev/full", "w") as full:
        outcome = run_into(full, tmp_path)
    assert outcome.returncode == 3
    assert outcome.stderr.endswith("judge: [Errno 28] No space left on device\n")


@pytest.mark.parametrize("command", [["show"], ["grade"], ["run", "total.yaml"]])
def test_an_impossible_path_is_a_usage_error(cli, command):
    outcome = cli(*command, "a" * 300)
    assert outcome.returncode == 2
    assert outcome.stderr.startswith("judge: ")


def test_a_piped_list_cuts_nothing(invoke, write):
    title, tags = " ".join(["A long title"] * 6), ", ".join(f"tag-{n}" for n in range(12))
    write("problems/total.yaml", SPEC.replace("title: Total", f"title: {title}\ntags: [{tags}]"))
    [line] = (line for line in invoke("list").stdout.splitlines() if line.startswith("total "))
    assert title in line
    assert tags in line


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_drawing_keeps_its_shape_in_a_narrow_encoding(cli, invoke, encoding):
    wide = invoke("show maze-ii-path").stdout
    completed = cli("show", "maze-ii-path", env={"PYTHONIOENCODING": encoding})
    assert (completed.returncode, completed.stderr) == (0, "")
    narrow = completed.stdout
    drawings = [text.partition("Example:")[2].splitlines() for text in (wide, narrow)]
    assert list(map(len, drawings[0])) == list(map(len, drawings[1]))
    assert "# wall" in narrow
