"""`run --cases`, `--case` and `--debug`."""

import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

SPEC = """\
    title: Halve
    function: halve
    parameters: {n: int}
    returns: int
    bounds: {n: [0, 100]}
    limits: {time: 300ms}
    groups: {big: {points: 60}}
    cases:
      - {name: two, input: [2]}
      - {name: three, input: [3]}
      - {name: ninety-nine, input: [99], group: big}
      - {name: secret, input: [77], group: big, hidden: true}
"""
RIGHT = "def halve(n):\n    half = n // 2\n    print('half is', half)\n    return half\n"
ROUNDS_UP = "def halve(n):\n    half = (n + 1) // 2\n    return half\n"


@pytest.fixture(autouse=True)
def problem(write):
    write("halve/problem.yaml", SPEC)
    write("halve/reference.py", "def halve(n): return n >> 1")
    write("right.py", RIGHT)
    write("wrong.py", ROUNDS_UP)


def verdicts(done):
    [result] = json.loads(done.stdout)["results"]
    return {case["name"]: case["verdict"] for case in result["cases"]}


@pytest.mark.parametrize(
    "cases",
    [
        "cases:\n- {name: a, input: {n: 8}}\n- {name: b, input: [9], output: 4}",
        "- {name: a, input: {n: 8}}\n- {name: b, input: [9], group: big}",
    ],
)
def test_own_cases_replace_the_problems_and_the_reference_answers_them(cli, write, cases):
    done = cli("run", "halve", "wrong.py", "--cases", write("my.yaml", cases), "--format", "json")
    assert (done.returncode, verdicts(done)) == (1, {"a": "AC", "b": "WA"})


@pytest.mark.parametrize(
    ("cases", "cause"),
    [
        ("cases:\n- input: [1]\n- input: [101]", "my.yaml:3: cases[1].input"),
        ("cases:\n- input: [101]", "100"),
        ("cases:\n- {input: [9], output: 5}", "is 5, but reference.py answers 4"),
        ("cases:\n- input: [x]", "expected int"),
        ("cases: []", "must not be empty"),
        ("case:\n- input: [1]", "did you mean 'cases'"),
        ("", "expected the key `cases`"),
        ("Input: n = 8\nOutput: 4\nInput: n = 2\nOutput: 1", "write `- ` before each input"),
        (None, "my.yaml"),
    ],
)
def test_a_bad_file_of_cases_is_refused_with_its_cause(cli, write, cases, cause):
    if cases is not None:
        write("my.yaml", cases)
    done = cli("run", "halve", "right.py", "--cases", "my.yaml")
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_the_text_of_leetcodes_box_can_be_run(cli, write):
    done = cli("run", "halve", "wrong.py", "--cases", write("box.txt", "8\n9"), "--format", "json")
    assert verdicts(done) == {"1": "AC", "2": "WA"}


def test_what_fuzz_saves_can_be_run(cli):
    cli("fuzz", "halve", "wrong.py", "--seed", 1, "--inputs", 50, "--save", "found.yaml")
    done = cli("run", "halve", "wrong.py", "--cases", "found.yaml", "--format", "json")
    assert list(verdicts(done).values()) == ["WA"]


def test_named_cases_keep_their_order_and_worth(cli):
    done = cli("run", "halve", "wrong.py", "--case=ninety-nine", "--case=two", "--format=json")
    [result] = json.loads(done.stdout)["results"]
    assert list(verdicts(done).items()) == [("two", "AC"), ("ninety-nine", "WA")]
    assert (result["score"], result["max_score"]) == (20, 50)


def test_a_named_case_shows_its_prints_even_if_it_passes(cli):
    done = cli("run", "halve", "right.py", "--case", "ninety-nine")
    assert (done.returncode, "half is 49" in done.stdout) == (0, True)


def test_naming_a_hidden_case_does_not_reveal_it(cli):
    assert "38" not in cli("run", "halve", "right.py", "--case", "secret").stdout.split("\n", 1)[1]
    assert "half is 38" in cli("run", "halve", "right.py", "--case", "secret", "--reveal").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["right.py", "--case", "tree"], "did you mean 'three'"),
        (["right.py", "--debug"], "every case passes"),
        (["right.py", "--debug", "--case", "secret"], "needs --reveal"),
        (["right.py", "wrong.py", "--debug"], "one file"),
        (["--html", "right.py", "wrong.py"], "right.py exists"),
        (["right.py", "--html", "nowhere/page.html"], "no folder nowhere"),
    ],
)
def test_a_mistake_is_named(cli, tmp_path, arguments, cause):
    done = cli("run", "halve", *arguments)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert (tmp_path / "right.py").read_text() == RIGHT


@pytest.fixture
def debug(tmp_path):
    def debug(file, *commands, options=("--case", "three")):
        return subprocess.run(
            [sys.executable, "-m", "judge", "run", "halve", file, "--debug", *options],
            input="".join(f"{command}\n" for command in commands),
            cwd=tmp_path,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )

    return debug


def test_the_debugger_takes_the_smallest_failure_and_marks_its_answer(debug):
    done = debug("wrong.py", "break 3", "continue", "p ('seen', n, half)", "continue", options=())
    assert "case 'three'" in done.stderr
    assert "unconfined" in done.stderr
    assert "-> return half" in done.stdout
    assert "('seen', 3, 2)" in done.stdout
    assert " ms" not in done.stdout
    assert (done.returncode, "expected 1, got 2" in done.stdout) == (1, True)


def test_the_debugger_has_no_time_limit_and_no_confinement(debug, write, tmp_path):
    source = f"""\
        import time
        def halve(n):
            open({str(tmp_path / "proof")!r}, "w").close()
            while time.process_time() < 0.8:
                pass
            return n // 2
    """
    assert debug(write("slow.py", source), "continue").returncode == 0
    assert (tmp_path / "proof").exists()


def test_an_exception_is_examined_where_it_was_raised(debug, write):
    source = "def share(a, b):\n    return a // b\ndef halve(n):\n    return share(n, 0)\n"
    done = debug(write("raises.py", source), "continue", "p ('seen', a, b)", "where", "quit")
    assert "('seen', 3, 0)" in done.stdout
    assert "call_host" not in done.stdout
    assert (done.returncode, "RE" in done.stdout) == (1, True)


def test_a_breakpoint_stops_in_a_file_of_any_encoding(debug, write):
    source = "def halve(n):\n    half = n // 2\n    breakpoint()\n    return half  # é\n"
    file = write("wide.py", source.encode("utf-16"))
    done = debug(file, "continue", "list", "p ('seen', half)", "continue")
    assert "return half  # é" in done.stdout
    assert (done.returncode, "('seen', 1)" in done.stdout) == (0, True)


def test_a_breakpoint_at_the_top_level_is_passed_over(debug, write):
    done = debug(write("early.py", f"breakpoint()\n{RIGHT}"), "p ('seen', n)", "continue")
    assert (done.returncode, "('seen', 3)" in done.stdout) == (0, True)


@pytest.mark.parametrize("commands", [("next", "next", "quit"), ()])
def test_quitting_gives_no_verdict_even_if_the_file_catches_everything(debug, write, commands):
    source = "def halve(n):\n    try:\n        x = 1\n    except:\n        pass\n    return 1\n"
    done = debug(write("catches.py", source), *commands)
    assert (done.returncode, "no verdict" in done.stderr) == (1, True)


def test_a_file_that_cannot_load_is_not_debugged(debug, write):
    done = debug(write("broken.py", "def halve(n:\n"))
    assert (done.returncode, done.stdout[:2]) == (1, "CE")
