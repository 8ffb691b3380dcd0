"""`judge.run`: verdicts, scores, giving up, hidden cases, and the judge's own failures."""

import os

import pytest

import judge
from judge import Reason, Verdict

HEAD = "title: Double\nfunction: double\nparameters: {n: int}\nreturns: int\n"
RIGHT = "def double(n):\n    return 2 * n\n"
SPIN = "for _ in range(10**9): pass"


def spec(*extras, settings=""):
    """Case n has the input n, and the extra keys given at its place."""
    cases = (f"  - {{input: [{n}], output: {2 * n}, {keys}}}\n" for n, keys in enumerate(extras, 1))
    return f"{HEAD}{settings}\ncases:\n{''.join(cases)}"


def failing(**actions):
    """A solution that is right, but for the inputs named as `on_N`."""
    branches = (f"    if n == {name[3:]}:\n        {code}\n" for name, code in actions.items())
    return f"def double(n):\n{''.join(branches)}    return 2 * n\n"


def verdicts(result):
    return " ".join(case.verdict for case in result.cases)


def test_a_right_solution_earns_everything(judged):
    result = judged(RIGHT, spec("", "", ""))
    assert (result.verdict, result.score, result.max_score) == (Verdict.AC, 100, 100)
    assert [case.name for case in result.cases] == ["1", "2", "3"]
    assert all(case.memory_kb > 1000 for case in result.cases)


def test_the_first_failing_case_decides_and_the_rest_still_score(judged):
    result = judged(failing(on_2="return 0", on_3="1 / 0"), spec("", "", "", "", ""))
    assert verdicts(result) == "AC WA RE AC AC"
    assert (result.verdict, result.score) == (Verdict.WA, 60)
    assert result.cases[1].reason is Reason.WRONG_VALUE
    assert "ZeroDivisionError" in result.cases[2].message


def test_every_case_gets_a_fresh_process(judged):
    source = "def double(n, calls=[]):\n    calls.append(n)\n    return 2 * n * len(calls)\n"
    assert judged(source, spec("", "", ""), jobs=1).verdict is Verdict.AC


@pytest.mark.parametrize("jobs", [1, 4])
@pytest.mark.parametrize(
    ("max_timeouts", "expected"),
    [(1, "AC TLE SKIP SKIP SKIP"), (2, "AC TLE AC TLE SKIP"), (None, "AC TLE AC TLE AC")],
)
def test_giving_up_does_not_depend_on_the_cores(judged, jobs, max_timeouts, expected):
    problem = spec("", "", "", "", "", settings="limits: {time: 100ms}")
    result = judged(failing(on_2=SPIN, on_4=SPIN), problem, jobs=jobs, max_timeouts=max_timeouts)
    assert verdicts(result) == expected
    assert result.score == 20 * expected.count("AC")


GROUPS = "groups: {easy: {points: 30}, hard: {points: 50, scoring: all}}"
GROUPED = spec("group: easy", "group: easy", "group: hard", "group: hard", "", settings=GROUPS)


@pytest.mark.parametrize(("wrong_on", "score"), [(1, 85), (3, 50), (4, 50), (5, 80), (9, 100)])
def test_groups_share_their_points(judged, wrong_on, score):
    assert judged(failing(**{f"on_{wrong_on}": "return 0"}), GROUPED).score == score


def test_grade_skips_only_cases_that_can_earn_nothing(write):
    file = write("class/ada.py", failing(on_1="return 0", on_3="return 0"))
    [result] = judge.grade(file.parent, write("double.yaml", GROUPED), isolation="auto").results
    assert (verdicts(result), result.score) == ("WA AC WA SKIP AC", 35)


def test_a_file_that_cannot_load_runs_no_case(judged):
    result = judged("def double(n:\n", spec("", ""))
    assert (result.verdict, result.score, verdicts(result)) == (Verdict.CE, 0, "SKIP SKIP")


def test_hidden_cases_show_name_and_verdict_only(judged):
    source, problem = failing(on_2="raise ValueError(n)"), spec("", "hidden: true")
    assert judged(source, problem).cases[1] == judge.CaseResult("2", Verdict.RE, hidden=True)
    assert "ValueError: 2" in judged(source, problem, reveal=True).cases[1].message


def test_a_crashing_checker_is_no_mark(judged, write):
    write("double/checker.py", "def check(input, got, expected):\n    return 1 / got > 0\n")
    result = judged(failing(on_1="return -1", on_2="return 0"), spec("", "", ""))
    assert (result.verdict, result.score, verdicts(result)) == (Verdict.JE, None, "WA JE AC")
    assert "checker.py:2" in result.message


def test_a_bug_of_ours_is_no_mark(judged, monkeypatch):
    monkeypatch.setattr("judge.engine.case.CaseJudge.judge", lambda *_: [][0])
    result = judged(RIGHT)
    assert (result.verdict, result.score) == (Verdict.JE, None)


SORT = """\
title: Sort
function: arrange
parameters: {items: "list[int]"}
%s
cases: [{input: [[2, 1]], output: [1, 2]}]
"""
IN_PLACE, RETURNING = SORT % "in_place: items", SORT % "returns: list[int]"


@pytest.mark.parametrize(
    ("problem", "body", "verdict", "words"),
    [
        (IN_PLACE, "items.sort()", Verdict.AC, ""),
        (IN_PLACE, "items.sort(); return items", Verdict.AC, ""),
        (IN_PLACE, "return sorted(items)", Verdict.WA, "change `items` in place"),
        (IN_PLACE, "items = sorted(items)", Verdict.WA, "left `items` as it was"),
        (RETURNING, "items.sort()", Verdict.WA, "changed `items` in place and returned None"),
        (RETURNING, "pass", Verdict.WA, "None"),
    ],
)
def test_changing_and_returning_are_told_apart(judged, problem, body, verdict, words):
    result = judged(f"def arrange(items):\n    {body}\n", problem)
    assert result.verdict is verdict
    assert words in result.message


def test_folders_are_searched_and_like_names_kept_apart(write, tmp_path):
    files = [write(name, RIGHT) for name in ("all/a/one.py", "all/b/one.py", "all/two.py")]
    write("all/__pycache__/old.py", "")
    write("all/notes.txt", "")
    results = judge.run(write("double.yaml", spec("")), [tmp_path / "all", files[2]])
    assert [result.file for result in results] == list(map(str, files))
    assert len({result.author for result in results}) == 3


def test_a_lone_file_gets_its_helper_but_not_the_reference_or_a_rival(write):
    problem = write("p/problem.yaml", spec(""))
    write("p/reference.py", "from secret import double\n")
    write("p/secret.py", RIGHT)
    write("p/helper.py", RIGHT)
    sources = {"honest": "helper", "copier": "honest", "thief": "reference", "burglar": "secret"}
    files = [write(f"p/{name}.py", f"from {to} import double\n") for name, to in sources.items()]
    assert [result.verdict for result in judge.run(problem, files)] == ["AC", "CE", "CE", "CE"]


@pytest.mark.parametrize(
    "options", [{"jobs": 0}, {"time_scale": float("nan")}, {"isolation": "none"}]
)
def test_bad_options_are_usage_errors(judged, options):
    with pytest.raises(judge.UsageError):
        judged(RIGHT, **options)


def test_every_public_name_exists():
    assert all(getattr(judge, name).__name__ == name for name in judge.__all__)


def test_an_edit_to_a_file_or_its_helper_is_always_noticed(judged, write):
    source = "from helper import double\n"
    for factor, verdict in ((2, Verdict.AC), (3, Verdict.WA), (2, Verdict.AC)):
        write("work/helper.py", RIGHT.replace("2", str(factor)))
        assert judged(source).verdict is verdict
        assert judged(RIGHT.replace("2", str(factor))).verdict is verdict


@pytest.mark.parametrize("error", [KeyboardInterrupt, MemoryError])
def test_a_sandbox_that_cannot_start_leaves_no_folder(judged, monkeypatch, tmp_path, error):
    def fail(*_):
        raise error

    (temporary := tmp_path / "temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    monkeypatch.setattr("judge.sandbox.sandbox._launcher", fail)
    with pytest.raises(error):
        judged(RIGHT)
    assert not list(temporary.iterdir())


def test_a_case_that_cannot_be_drawn_is_still_marked(judged):
    problem = """
        function: far
        parameters: {grid: "list[list[int]]", start: "list[int]"}
        returns: int
        board: {grid: grid, start: start}
        cases: [{input: [[[0, 0]], [0]], output: 1}]
    """
    assert judged("def far(grid, start): return 0", problem).verdict is Verdict.WA


def test_a_judge_error_on_a_hidden_case_says_how_to_see_it(judged, write):
    write("double/checker.py", "def check(input, got, expected): return {4: True}[got]")
    problem = f"{HEAD}cases: [{{input: [2], output: 4, hidden: true}}]"
    result = judged("def double(n): return 7654321", problem)
    assert (result.verdict, result.message) == ("JE", "case '1': hidden; --reveal shows the cause")


def test_a_file_cannot_import_the_problems_accepted_submissions(write):
    write("p/submissions/accepted/right.py", RIGHT)
    thief = write("thief.py", "from p.submissions.accepted.right import double\n")
    assert judge.run(write("p/problem.yaml", spec("")), thief)[0].verdict is Verdict.CE


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity"), reason="Linux only")
def test_judging_leaves_the_callers_cores_alone(judged):
    cores = os.sched_getaffinity(0)
    assert judged(RIGHT, spec(*[""] * len(cores))).verdict is Verdict.AC
    assert os.sched_getaffinity(0) == cores


@pytest.mark.parametrize(
    ("body", "ending"),
    [("2 * n", "is a `return` missing?"), ("print(2 * n)", "What is printed does not count")],
)
def test_a_missing_return_is_named(judged, body, ending):
    [case] = judged(f"def double(n): {body}").cases
    assert (case.verdict, case.reason) == ("WA", "bad-shape")
    assert case.message.endswith(ending)
