"""Study lists and topics in `judge list`, `practice` and `interview`, on a small catalogue."""

import csv
import json
from pathlib import Path

import jsonschema
import pytest
from click import unstyle

import judge
from judge.formats import catalogue
from judge.formats.catalogue import find
from judge.practice.progress import read_progress, update_progress
from judge.practice.selection import Selection
from judge.reports.tables import Format
from judge.reports.terminal.catalogue import listing
from tests.support.practice import INPUTS, RIGHT, SPEC

LISTS = """\
# A comment.
leetcode\ttitle\ttopic\tLong 5\tShort 3
30\tZebra\tArrays & Hashing\tyes\tno
10\tYak\tArrays & Hashing\tyes\tyes
50\tWolf\tGraphs\tyes\tyes
20\tViper\tAdvanced Graphs\tyes\tno
40\tTiger\t1-D Dynamic Programming\tyes\tyes
"""
NUMBERS = {"zebra": 30, "yak": 10, "wolf": 50, "viper": 20, "tiger": 40}
PAST, FUTURE = "2000-01-01", "2999-01-01"


@pytest.fixture(autouse=True)
def bundled(invoke, write, monkeypatch, tmp_path):
    monkeypatch.setattr(catalogue, "__file__", str(tmp_path / "site/judge/formats/catalogue.py"))
    write("site/problems/lists.tsv", LISTS)
    for name, number in NUMBERS.items():
        spec = SPEC.replace("Total", name.title()) + f"origin: LeetCode {number}\n"
        for file, text in ("problem.yaml", spec), ("reference.py", RIGHT), ("inputs.py", INPUTS):
            write(f"site/problems/{name}/{file}", text)
    catalogue.write_index()


def record(name, **fields):
    update_progress(name, lambda old: old._replace(**fields))


@pytest.fixture
def some_progress():
    record("zebra", attempts=1, solved=PAST)
    record("yak", attempts=9, solved=PAST, due=PAST)
    record("wolf", attempts=2, gave_up=PAST, due=FUTURE)
    record("viper", attempts=1)


def ids(invoke, arguments):
    listed = json.loads(invoke(f"list --format json {arguments}").stdout)
    return " ".join(row["id"] for row in listed["problems"])


def suggested(done):
    return done.stdout.splitlines()[-1].strip().removeprefix("judge practice ")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("", "tiger total viper wolf yak zebra"),
        ("--list long-5", "zebra yak wolf viper tiger"),
        *(
            (f"--list {name}", "yak wolf tiger")
            for name in ("SHORT_3", "short3", "'Short 3'", "sh")
        ),
        ("--topic arrays-and-hashing", "zebra yak"),
        ("--topic 'arrays&hashing'", "zebra yak"),
        ("--topic hashing --list short", "yak"),
        ("--topic graphs", "wolf"),
        ("--topic graph", "wolf viper"),
        ("--topic 1d_dynamic --topic GRAPHS", "wolf tiger"),
        ("--topic other", "total"),
        ("--topic advanced --list short", ""),
        ("--status due", "yak"),
        ("--status gave-up --status solved", "wolf yak zebra"),
        ("--status unsolved --list short", "wolf tiger"),
    ],
)
def test_filters(invoke, some_progress, arguments, expected):
    assert ids(invoke, arguments) == expected


@pytest.mark.parametrize("command", ["list", "practice", "interview"])
@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("--list shrot-3", "did you mean 'short-3'?"),
        ("--list ''", "known: long-5, short-3, all"),
        ("--topic raphs", "did you mean 'graphs'?"),
        ("--topic '?'", "known: arrays-hashing, graphs"),
    ],
)
def test_an_unknown_name_is_refused(invoke, command, option, words):
    done = invoke(f"{command} {option}")
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr


def test_a_terminal_gets_the_problems_under_their_topics(some_progress):
    problems = Selection().of(catalogue.listed_problems()[0])
    lines = unstyle(listing(problems, read_progress(), Format.TABLE, 55)).splitlines()
    assert [" ".join(line.split()) for line in lines[2:] if line] == [
        "Arrays & Hashing 2/2",
        "30 zebra Zebra easy solved sums",
        "10 yak Yak easy due sums",
        "Graphs 0/1",
        "50 wolf Wolf easy gave up sums",
        "Advanced Graphs 0/1",
        "20 viper Viper easy tried sums",
        "1-D Dynamic Programming 0/1",
        "40 tiger Tiger easy sums",
        "Other 0/1",
        "total Total easy sums",
        "2/6 solved Long 5: 2/5 Short 3: 1/3 1 due",
    ]


def test_progress_by_topic(invoke, some_progress):
    assert invoke("list --progress --list short --format csv").stdout.splitlines() == [
        "topic,problems,solved,due",
        "Arrays & Hashing,1,1,1",
        "Graphs,1,0,0",
        "1-D Dynamic Programming,1,0,0",
    ]
    for line in ("list --progress", "practice"):
        assert invoke(line).stdout.splitlines()[2].split()[3:] == ["2/2", "█" * 15, "1"]


def test_json_and_csv_only_gain(invoke, some_progress):
    header, *rows = csv.reader(invoke("list --format csv --topic graphs").stdout.splitlines())
    assert ",".join(header[:8]) == "id,title,function,cases,origin,difficulty,tags,status"
    assert [row[7:] for row in rows] == [["tried", "50", "Graphs", "Long 5, Short 3", PAST, FUTURE]]
    document = json.loads(invoke("list --format json --topic graphs --status solved").stdout)
    assert document["topics"] == [{"topic": "Graphs", "problems": 1, "solved": 0, "due": 0}]
    schema = Path(judge.__file__).with_name("schemas") / "list.schema.json"
    jsonschema.validate(
        json.loads(invoke("list --format json").stdout), json.loads(schema.read_text())
    )


def test_a_copy_takes_no_second_place(invoke, write):
    write("problems/a-yak/problem.yaml", f"{SPEC}origin: LeetCode 10\n")
    write("problems/a-yak/reference.py", RIGHT)
    assert ids(invoke, "--list short") == "yak wolf tiger"
    assert find("10").parent.name == "a-yak"  # the user's own


def test_suggestions_follow_the_list(invoke):
    for expected in [*NUMBERS, "total"]:
        assert suggested(invoke("practice")) == expected
        record(expected, solved=PAST)


def test_the_list_is_remembered_until_another_is_given(invoke, write):
    assert suggested(invoke("practice --list short")) == "yak"
    write("mine.py", RIGHT)
    solved = invoke("practice 10 mine.py --once")
    assert "Short 3: 1 of 3 problems solved. Next: 50. Wolf" in solved.stdout
    assert suggested(solved) == suggested(invoke("practice")) == "wolf"
    assert "zebra" in invoke("list").stdout
    assert suggested(invoke("practice --list all")) == suggested(invoke("practice")) == "zebra"


def test_a_topic_is_carried_on_by_the_suggested_command(invoke, write):
    write("mine.py", RIGHT)
    first = suggested(invoke("practice --topic arrays"))
    assert first == "zebra --topic arrays-hashing"
    second = suggested(invoke(f"practice {first} mine.py --once"))
    assert second == "yak --topic arrays-hashing"
    last = invoke(f"practice {second} mine.py --once").stdout
    assert last.endswith("None is left.\nFor other problems: judge practice\n")


def test_only_a_selected_problem_comes_back(invoke):
    record("zebra", gave_up=PAST, due=PAST)
    assert "Again: 30. Zebra" in invoke("practice").stdout
    assert suggested(invoke("practice --list short")) == "yak"


def test_a_remembered_list_that_is_gone_is_forgotten(invoke, write):
    write("data/list", "Old 9\n")
    assert suggested(invoke("practice")) == "zebra"


def test_an_interview_keeps_to_its_list_and_topic(invoke):
    refused = invoke("interview --list short --topic arrays --topic graph --problems 3")
    assert refused.returncode == 2
    assert "can find 2" in refused.stderr


def test_after_a_problem_of_ones_own_only_ones_own_are_suggested(invoke, write):
    write("mine.py", RIGHT)
    for folder in "problems/other", "elsewhere":
        write(f"{folder}/problem.yaml", SPEC)
        write(f"{folder}/reference.py", RIGHT)
    invoke("practice --list short")
    assert suggested(invoke("practice total mine.py --once")) == "other"
    unlisted = invoke("practice elsewhere mine.py --once").stdout
    assert ("at attempt 1" in unlisted, "judge practice" in unlisted) == (True, False)
