"""Custom output validators. The task: print two positive numbers that add up to the input."""

import json

import pytest

import judge
from judge.engine import fingerprint
from judge.languages import toolchain
from judge.model.job import JudgeOptions
from judge.model.results import redact
from tests.support.sandbox import needs_confinement
from tests.support.validators import needs_cpp, package, result_of, validator, verdicts

SUMS = validator("""
    parts = [int(word) for word in sys.stdin.read().split()]
    if len(parts) == 2 and min(parts) > 0 and sum(parts) == int(given):
        sys.exit(42)
    note("judgemessage.txt", f"they add up to {sum(parts)}\\n")
    sys.exit(43)
""")
RIGHT = "n = int(input())\nprint(2, n - 2)\n"  # not the answer file's
WRONG = "n = int(input())\nprint(2, n)\n"
LEGACY = "name: Made up\nvalidation: custom\nlimits: {time_multiplier: 1}\n"


@pytest.fixture
def with_validator(write):
    def with_validator(source, files=(), **options):
        return package(write, {"output_validator/check.py": source, **dict(files)}, **options)

    return with_validator


def legacy(write, files, settings=LEGACY):
    own = {
        "problem.yaml": settings,
        "statement/problem.en.md": None,
        "problem_statement/problem.en.tex": "\\problemname{Made up}\n",
        "submissions/accepted/right.py": "#!/usr/bin/env python3\n" + RIGHT,
    }
    return package(write, own | files)


def test_the_validator_decides_and_not_the_answer_file(write, with_validator):
    problem = with_validator(SUMS)
    assert verdicts(result_of(write, problem, RIGHT)) == ["AC", "AC"]
    assert verdicts(result_of(write, problem, WRONG)) == ["WA", "WA"]


def test_it_gets_the_files_the_arguments_and_every_byte(write, with_validator):
    source = validator("""
        import os
        output = sys.stdin.buffer.read()
        got = given, answer, os.listdir(feedback), feedback[-1], sys.argv[4:], output
        sys.exit(42 if got == ("6\\n", "1 5\\n", [], "/", ["a b", "c"], b"\\xff\\r\\n") else 43)
    """)
    flags = {"data/sample/test_group.yaml": "output_validator_args: [a b, c]\n"}
    solution = r"import os; os.write(1, b'\xff\r\n')"
    assert verdicts(result_of(write, with_validator(source, flags), solution)) == ["AC", "WA"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("pass", "exited with status 0, not 42 or 43"),
        ("sys.exit(1)", "exited with status 1, not 42 or 43"),
        ("1 / 0", "ZeroDivisionError"),
        ("import os; os.abort()", "SIGABRT"),
        ("for _ in range(10**9): pass", "more than 1 s of CPU"),
        ("def (", "does not compile"),
    ],
)
def test_a_validator_that_fails_gives_no_mark(write, with_validator, body, cause):
    sample_only = 'assert input() == "6"\nprint(2, 4)'
    result = result_of(write, with_validator(validator(body)), sample_only)
    assert (result.verdict, result.score) == ("JE", None)
    assert "the output validator" in result.message
    assert cause in result.message


def test_a_failed_solution_is_not_put_to_the_validator(write, with_validator):
    assert result_of(write, with_validator(validator("1 / 0")), "print(1); exit(3)").verdict == "RE"


def test_a_solution_cannot_accept_itself_with_the_validators_status(write, with_validator):
    assert result_of(write, with_validator(SUMS), "exit(42)").verdict == "RE"


def test_a_judges_message_alone_explains_a_visible_case(write, with_validator):
    problem = with_validator(SUMS)
    sample, secret = result_of(write, problem, WRONG).cases
    assert (sample.message, secret.message) == ("they add up to 8", "")
    assert result_of(write, problem, WRONG, reveal=True).cases[1].message == "they add up to 12"


def test_with_a_message_for_each_the_team_reads_only_its_own(write, with_validator):
    problem = with_validator(
        validator("""
        note("teammessage.txt", "try again\\x1b[2J")
        note("judgemessage.txt", "the trick is parity")
        sys.exit(43)
    """)
    )
    result = result_of(write, problem, WRONG)
    assert result.cases[0].message.startswith("try again")
    assert "\x1b" not in result.cases[0].message
    assert "parity" not in repr(result)
    assert result.cases[1].message == ""  # a solution could spell out the input through it
    revealed = result_of(write, problem, WRONG, reveal=True).cases[0]
    assert revealed.message.endswith(": the trick is parity")
    assert "parity" not in repr(redact(revealed, "student"))


@needs_confinement
@pytest.mark.parametrize("file", ["output_validator/check.py", "data/secret/1.ans"])
def test_a_solution_cannot_read_the_package(write, with_validator, file):
    problem = with_validator(SUMS)
    solution = f"open('{problem / file}').read()\n{RIGHT}"
    assert "PermissionError" in result_of(write, problem, solution).message
    assert result_of(write, problem, solution, isolation="portable").verdict == "AC"


@needs_confinement
def test_a_validator_is_confined_too(write, with_validator):
    problem = with_validator(f"open('{write('private.txt', 'mine')}').read()\n{SUMS}")
    assert "PermissionError" in result_of(write, problem, RIGHT).message
    assert result_of(write, problem, RIGHT, isolation="portable").verdict == "AC"


def test_nothing_of_one_side_is_left_in_the_folder_of_the_other(write, with_validator):
    source = validator("""
        import os
        note("left.txt", "for the next case")
        sys.exit(42 if sys.stdin.read() == "own\\n" and "own" not in os.listdir() else 43)
    """)
    solution = "import os\nopen('own', 'w').close()\nprint(*os.listdir())"
    assert verdicts(result_of(write, with_validator(source), solution)) == ["AC", "AC"]


def test_a_python_folder_with_modules_data_and_constants(write):
    files = {
        "output_validator/sums/__main__.py": "import sys, rule\nsys.exit(rule.code(sys.argv[1]))",
        "output_validator/sums/__init__.py": "",
        "output_validator/sums/accept.txt": "42",
        "output_validator/sums/rule.py": """
            def code(given):
                is_right = sum(map(int, input().split())) == int(open(given).read())
                return int(open("accept.txt").read()) if is_right else {{no}}
        """,
    }
    problem = package(write, files)
    with (problem / "problem.yaml").open("a") as settings:
        settings.write("constants: {'no': 43}\n")
    assert [result_of(write, problem, code).verdict for code in (RIGHT, WRONG)] == ["AC", "WA"]


@needs_cpp
def test_a_cpp_folder_with_a_header_and_two_sources(write):
    files = {
        "output_validator/sum.h": "int sum(int, int);",
        "output_validator/sum.cc": "int sum(int a, int b) { return a + b; }",
        "output_validator/validate.cc": """
            #include <cstdio>
            #include "sum.h"
            int main(int, char **argv) {
                int n, a, b;
                fscanf(fopen(argv[1], "r"), "%d", &n);
                return scanf("%d %d", &a, &b) == 2 && sum(a, b) == n ? 42 : 43;
            }
        """,
    }
    problem = package(write, files)
    assert [result_of(write, problem, code).verdict for code in (RIGHT, WRONG)] == ["AC", "WA"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"run": "#!/bin/sh\nexit 42\n", "check.py": SUMS}, "has a script, run,"),
        ({"license.hs": "main = return ()"}, "no language that the judge runs (license.hs)"),
        ({"check": "#!/bin/sh\n", "README": ""}, "no language that the judge runs (README, check)"),
        ({"one.py": SUMS, "two.py": SUMS}, "no clear main file among one.py, two.py"),
    ],
)
def test_a_validator_that_cannot_be_run_is_named(write, files, cause):
    problem = package(write, {f"output_validator/{name}": files[name] for name in files})
    result = result_of(write, problem, RIGHT)
    assert result.verdict == "JE"
    assert cause in result.message


def test_every_validator_of_a_legacy_package_must_accept(write):
    in_python_2 = "import sys\nprint 'checking'\nsys.exit(43 if raw_input()[0] == '3' else 42)\n"
    problem = legacy(write, {"output_validators/a.py": SUMS, "output_validators/b.py": in_python_2})
    codes = RIGHT, WRONG, "n = int(input())\nprint(3, n - 3)"
    assert [result_of(write, problem, code).verdict for code in codes] == ["AC", "WA", "WA"]


def test_a_legacy_score_is_the_lowest_that_a_validator_gives(write):
    files = {
        f"output_validators/{name}.py": validator(f"note('score.txt', {score})\nsys.exit(42)")
        for name, score in (("a", "given"), ("b", "'7.5'"))
    }
    files["data/testdata.yaml"] = "range: 0 100\n"
    settings = "name: Made up\ntype: scoring\nvalidation: custom score\n"
    assert result_of(write, legacy(write, files, settings), RIGHT).score == 6 + 7.5


def scoring(with_validator, body, group="max_score: 40\n"):
    files = {"data/secret/test_group.yaml": group, "data/secret/2.in": "8", "data/secret/2.ans": ""}
    source = validator(f"{body}\nsys.exit(42)")
    return with_validator(source, files, type="scoring")


@pytest.mark.parametrize(
    ("body", "group", "score"),
    [
        ("pass", "max_score: 40", 40),
        ("note('score.txt', given)", "max_score: 40", 18),
        ("note('score_multiplier.txt', '0.25')", "max_score: 40", 10),
    ],
)
def test_scores(write, with_validator, body, group, score):
    result = result_of(write, scoring(with_validator, body, group), RIGHT)
    assert (result.verdict, result.score) == ("AC", score)


@pytest.mark.parametrize(
    ("body", "group", "cause"),
    [
        ("note('score.txt', '21')", "max_score: 40", "not from 0 to 20"),
        ("note('score.txt', '-1')", "max_score: 40", "not from 0 to 20"),
        ("note('score.txt', 'nan')", "max_score: 40", "not a number"),
        ("note('score.txt', '')", "max_score: 40", "not a number"),
        ("note('score_multiplier.txt', '1.5')", "max_score: 40", "not from 0 to 1"),
        ("note('score.txt', '1'); note('score_multiplier.txt', '1')", "max_score: 40", "both"),
        ("note('score.txt', '1'); sys.exit(43)", "max_score: 40", "that it rejected"),
        ("note('score.txt', '1')", "score_aggregation: pass-fail", "only passes or fails"),
    ],
)
def test_scores_that_the_specification_forbids(write, with_validator, body, group, cause):
    result = result_of(write, scoring(with_validator, body, group), RIGHT, reveal=True)
    assert (result.verdict, result.score) == ("JE", None)
    assert cause in result.cases[1].message


def test_the_database_keeps_scores_and_notices_an_edited_validator(write, with_validator, cli):
    def score():
        done = cli("grade", "class", "--problem", "madeup", "--db", "marks.db", "--format", "json")
        return json.loads(done.stdout)["results"][0]["score"]

    write("class/ada/madeup.py", RIGHT)
    scoring(with_validator, "note('score.txt', '3')")
    assert [score(), score()] == [6, 6]
    scoring(with_validator, "note('score.txt', '4')")
    assert score() == 8


@needs_cpp
def test_a_stored_result_depends_on_the_validators_compiler(write, monkeypatch):
    problem = judge.load_problem(package(write, {"output_validator/check.cc": "int main() {}"}))
    before = fingerprint.shared_parts(problem, JudgeOptions())
    assert fingerprint.shared_parts(problem, JudgeOptions()) == before
    found = toolchain.toolchain_of
    monkeypatch.setattr(
        "judge.languages.declared.toolchain_of", lambda it: found(it)._replace(version="newer")
    )
    after = fingerprint.shared_parts(problem, JudgeOptions())
    assert fingerprint.differences(before, after) == ["the problem changed"]


@pytest.mark.parametrize("command", [("fuzz",), ("run", "--cases", "own.yaml")])
def test_no_command_falls_back_on_comparing_with_the_answer(write, with_validator, cli, command):
    write("own.yaml", "cases: [{input: '8', output: '1 7'}]")
    done = cli(*command, with_validator(SUMS), write("mine.py", RIGHT))
    assert done.returncode == 2
    assert "Kattis package" in done.stderr


def test_a_score_that_a_legacy_package_did_not_announce_is_no_full_mark(write):
    files = {"output_validators/half.py": validator('note("score.txt", "0.5"); sys.exit(42)')}
    folder = legacy(write, files, LEGACY + "type: scoring\n")
    result = result_of(write, judge.load_problem(folder, time_limit=2), RIGHT)
    assert (result.verdict, result.score) == ("JE", None)
    assert "needs `validation: custom score`" in result.message


def test_an_accepted_file_with_part_of_the_points_is_told_so(write, with_validator, cli):
    half = validator('note("score_multiplier.txt", "0.5"); sys.exit(42)')
    shown = cli("run", with_validator(half, type="scoring"), write("mine.py", RIGHT)).stdout
    assert "2/2 cases passed, 50/100 points" in shown
