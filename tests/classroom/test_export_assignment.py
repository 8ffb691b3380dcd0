"""A whole assignment as a kit, and as an autograder that marks as `judge grade` does."""

import json
import zipfile

import pytest

import judge
from judge.cli.autograder import main
from tests.support.sandbox import needs_confinement

pytestmark = [needs_confinement, pytest.mark.slow]

FILES = {
    "double/problem.yaml": """
        function: double
        parameters: {n: int}
        returns: int
        rules: [{forbid: while, cost: 20}]
        cases:
          - {input: [1], output: 2}
          - {input: [880088], output: 1760176, hidden: true}
    """,
    "tests/helpers.py": "FOUR = 4",
    "tests/test_halves.py": """
        import pytest
        from gradescope_utils.autograder_utils.decorators import partial_credit, weight
        from halves import half
        from tests.helpers import FOUR
        @weight(1)
        def test_four(): assert half(FOUR) == 2
        @partial_credit(3)
        def test_some(set_score=None): set_score(sum(half(n) == n // 2 for n in (2, 3, 4)))
    """,
    "week3.yaml": """
        # SECRET
        title: Week 3
        problems:
          - problem: double
            points: 8
            style: 2
            rubric: [{item: Design, points: 5, description: SECRET, marker: SECRET}]
          - {problem: tests/test_halves.py, weight: 0.5, banned_imports: [divmod]}
        banned_imports: [operator]
        timezone: Europe/Berlin
        deadline: 2026-03-27 23:59
        late: {penalty: 10%, per: day, grace: 15min, cap: 25%, until: 5 days}
        extensions: {"Secret, Sam": 2026-04-03 12:00}
    """,
}
DECISIONS = "adjustments: [{author: SECRET, problem: double, points: -1, reason: SECRET}]"
RIGHT = {"a.py": "def double(n):\n    return 2 * n\n", "halves.py": "def half(n): return n // 2"}
FLAWED = {
    "a.py": "def double(n):\n    unused = 1\n    while n:\n        return 2\n",
    "halves.py": "def half(n): return n / 2",
}
BANNED = RIGHT | {"halves.py": "def half(n): return divmod(n, 2)[0]"}


@pytest.fixture
def assignment(write):
    return [write(name, text) for name, text in FILES.items()][-1]


@pytest.fixture
def autograde(command, write, tmp_path):
    def autograde(exported, files, **metadata):
        if not (tmp_path / "autograder.zip").exists():
            assert command("export", "gradescope", *exported).returncode == 0
            with zipfile.ZipFile(tmp_path / "autograder.zip") as zipped:
                names = [name for name in zipped.namelist() if not name.startswith("judge/")]
                zipped.extractall(tmp_path / "root/source", names)
        for name, text in files.items():
            write(f"root/submission/{name}", text)
        write("root/submission_metadata.json", json.dumps(metadata))
        (results := write("root/results/results.json", "")).unlink()
        main("mark", tmp_path / "root")
        return json.loads(results.read_text())

    return autograde


@pytest.mark.parametrize(
    ("files", "name", "time", "score"),
    [
        (RIGHT, "Ada", "2026-03-27T16:13:59.500000-07:00", 12),  # within the grace
        # Double: (50 - 20) / 100 of 8, and 90% of half of the style. Halves: half of 1 + 2.
        (FLAWED, "Ada", "2026-03-27T12:00:00.000000-07:00", 2.4 + 0.9 + 1.5),
        (BANNED, "Ada", "2026-03-29T00:00:00.000000-07:00", 10 * 0.8),
        (RIGHT, "Ada", "2026-04-01T00:00:00.000000-07:00", 12 * 0.75),
        (RIGHT, "Ada", "2026-04-03T00:00:00.000000-07:00", 0),
        (RIGHT, "Secret, Sam", "2026-04-03T04:00:00.000000-07:00", 12 * 0.9),
    ],
)
def test_the_autograder_marks_as_grade_does(assignment, autograde, write, files, name, time, score):
    users = [{"email": "a@example.edu", "id": 1, "name": " ".join(name.split(", ")[::-1])}]
    results = autograde(["--assignment", assignment], files, created_at=time, users=users)
    assert results["score"] == pytest.approx(score)
    for file, text in files.items():
        write(f"class/{name}/{file}", text)
    write("class/Secret, Sam/notes.txt", "")
    rows = zip(("double", "halves"), files, strict=True)
    sheet = "".join(f'"{name}",{problem},"{name}/{file}",{time}\n' for problem, file in rows)
    times = write("class/submissions.csv", "author,problem,file,time\n" + sheet)
    assignment.write_text(assignment.read_text().replace("rubric:", "# rubric:"))
    board = judge.grade(times.parent, assignment=assignment)
    assert sum(it.score for it in board.results if it.author == name) == pytest.approx(score)


def test_each_step_is_shown_with_its_reason(assignment, autograde):
    results = autograde([assignment], FLAWED, created_at="2026-03-28T12:00:00+01:00")
    tests = {test["name"]: test for test in results["tests"]}
    assert (tests["halves: test_some"]["score"], tests["halves: test_some"]["max_score"]) == (
        1,
        1.5,
    )
    assert sum(test.get("max_score", 0) for test in tests.values()) == 12
    assert "line 2  unused = 1" in tests["double: Style"]["output"]
    assert "line 3" in tests["double: Broken rule"]["output"]
    assert "3.3 to 2.97: arrived 2026-03-28 12:00 CET" in tests["double: Late penalty"]["output"]


@pytest.mark.parametrize(
    ("deadline", "own", "score"),
    [("", "27", 50), ("", "29", 100), ("27", "29", 100), ("29", "27", 100), ("26", "27", 50)],
)
def test_gradescopes_dates_fill_in_for_the_files(assignment, autograde, deadline, own, score):
    day = "2026-03-{}T12:00:00Z".format
    keys = "problems: [double]\nlate: {penalty: 50%}\n"
    assignment.write_text(keys + f"deadline: {day(deadline)}" * bool(deadline))
    dates = {"assignment": {"due_date": day(27)}, "users": [{"assignment": {"due_date": day(own)}}]}
    assert autograde([assignment], RIGHT, created_at=day(28), **dates)["score"] == score


def test_without_a_time_or_a_review_there_is_no_score(assignment, autograde, monkeypatch):
    with pytest.raises(judge.JudgeError, match="gives no time"):
        autograde([assignment], RIGHT)
    monkeypatch.setattr("judge.classroom.export.autograding.review_all", lambda *_, **__: [None])
    with pytest.raises(judge.JudgeError, match="no mark for double: the code has no review"):
        autograde([assignment], RIGHT, created_at="2026-03-01T12:00:00Z")


def test_hidden_tests_keep_their_parameters_and_their_visibility(write, autograde):
    source = """
        import pytest
        from gradescope_utils.autograder_utils.decorators import visibility
        from halves import half
        @pytest.mark.parametrize("n", [2, 880088])
        def test_even(n): assert half(n) * 2 == n
        @visibility("after_published")
        def test_odd(): assert half(3) == 1
    """
    write("hw/test_halves.py", source)
    results = autograde([write("hw/problem.yaml", "tests: .\nhidden: '*88*'")], FLAWED)
    assert {test["name"]: test["visibility"] for test in results["tests"]} == {
        "hw: test_even[2]": "visible",
        "hw: test_even[set 2]": "visible",
        "hw: test_odd": "after_published",
    }
    assert results["output"].startswith("hw (halves.py): 1/1 visible cases passed\n")


def test_what_an_autograder_cannot_do_is_said_and_left_out(assignment, command, tmp_path):
    assignment.write_text(assignment.read_text() + DECISIONS)
    done = command("export", "gradescope", assignment)
    assert "2 problems, 12 points" in done.stdout
    for words in ("rubric, worth 5 points", "`adjustments`", "Secret, Sam"):
        assert words in " ".join(done.stderr.split())
    with zipfile.ZipFile(tmp_path / "autograder.zip") as zipped:
        assert b"SECRET" not in zipped.read("assignment.yaml")
        assert b"tzdata" in zipped.read("requirements.txt")


def test_a_contest_is_no_autograder(assignment, command):
    assignment.write_text("problems: [double]\nscoring: icpc")
    done = command("export", "gradescope", assignment)
    assert (done.returncode, "no ICPC scoring" in done.stderr) == (2, True)


def test_the_kit_has_the_rules_and_nothing_private(assignment, command, write, tmp_path):
    write("closed.yaml", "{function: f, parameters: {}, returns: int, cases: [{output: 880088, hidden: true}]}")  # fmt: skip  # noqa: E501
    text = assignment.read_text().replace(
        "banned_imports: [op", "  - closed.yaml\nbanned_imports: [op"
    )
    assignment.write_text(text + DECISIONS)
    assert command("export", "student", "--assignment", assignment, "-o", "kit").returncode == 0
    kit = tmp_path / "kit"
    everything = "".join(file.read_text() for file in kit.rglob("*.*")).lower()
    assert not [word for word in ("secret", "880088", "04-03") if word in everything]
    page = (kit / "README.md").read_text()
    for fact in ("23:59 CET", "out of 117", "Tests: 8 points", "`divmod`", "more than 5 days late"):
        assert fact in page
    files = [write(f"{n}/halves.py", it["halves.py"]) for n, it in enumerate([RIGHT, BANNED])]
    assert [result.verdict for result in judge.run(kit / "halves", files)] == ["AC", "CE"]
    sources = FLAWED["a.py"], "from operator import add\ndef double(n): return add(n, n)"
    results = judge.run(kit / "double", [write(f"d{n}.py", it) for n, it in enumerate(sources)])
    assert [(it.verdict, it.score) for it in results] == [("AC", 80), ("CE", 0)]
