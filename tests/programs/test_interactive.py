"""Interactive problems. The interactor sends numbers, and wants each one doubled."""

import shutil
import textwrap

import pytest

from tests.support.validators import package, result_of, validator, verdicts

DOUBLING = """
    for n in range(int(given), 0, -1):
        print(n, flush=True)
        if sys.stdin.readline() != f"{2 * n}\\n":
            note("judgemessage.txt", f"wanted {2 * n}")
            sys.exit(43)
    print(0, flush=True)
    sys.exit(43 if sys.stdin.read() else 42)
"""
RIGHT = "while n := int(input()):\n    print(2 * n, flush=True)\n"
SPIN = "for _ in range(10**9): pass\n"
BLUNDER = "input()\nprint(-1, flush=True)\n"
BUSY = "import time\nwhile time.process_time() < {}: pass\n"


@pytest.fixture
def talk(write):
    """The result on a package of one case."""

    def talk(solution, interactor=DOUBLING, *, before="", rounds=3, name="mine.py", **limits):
        files = {
            "output_validator/talk.py": validator(before + textwrap.dedent(interactor)),
            "data/sample/1.in": None,
            "data/sample/1.ans": None,
            "data/secret/1.in": f"{rounds}\n",
        }
        problem = package(write, files, type="interactive", **{"seconds": 0.3} | limits)
        return result_of(write, problem, solution, name, reveal=True)

    return talk


@pytest.mark.parametrize(
    ("solution", "verdict"),
    [
        (RIGHT, "AC"),
        (BLUNDER, "WA"),
        ("pass", "WA"),
        (RIGHT + "print('more')", "WA"),
        (BLUNDER + "exit(1)", "WA"),
        (BLUNDER + "input()", "WA"),
        (BLUNDER + SPIN, "WA"),
        ("for _ in range(10**6): print('no' * 10)", "WA"),
        ("exit(1)", "RE"),
        ("exit(42)", "RE"),
        (RIGHT + "exit(1)", "RE"),
        ("import os\nos.close(1)\n" + BUSY.format(0.1) + "exit(1)", "RE"),
        (SPIN, "TLE"),
        (RIGHT + SPIN, "TLE"),
        ("for _ in range(10**6): print('no' * 10, end='')", "OLE"),
    ],
)
def test_whichever_went_wrong_first_decides(talk, solution, verdict):
    assert talk(solution).verdict == verdict


def test_a_solution_that_holds_too_much_is_stopped(talk):
    # Touching so many pages can take longer than the usual 0.3 s, and then time is up first.
    assert talk("held = bytes(range(256)) * (1 << 20)\n" + RIGHT, seconds=10).verdict == "MLE"


def test_a_slow_interactor_still_hears_the_blunder_before_the_crash(talk):
    """The solution is long gone when the interactor starts to read."""
    slow = BUSY.format(0.15)
    assert talk("print(-1, flush=True)\nexit(1)", before=slow).verdict == "WA"
    assert talk("print(6, flush=True)\nexit(1)", before=slow).verdict == "RE"


def test_a_crash_is_not_blamed_on_an_interactor_that_cannot_bear_the_end_of_input(talk):
    fragile = "input()\nsys.exit(42)"
    assert talk("exit(1)", fragile).verdict == "RE"
    assert talk("pass", fragile).verdict == "JE"
    assert talk("print()", fragile).verdict == "AC"


def test_neither_meets_a_broken_pipe(talk):
    chatter = BUSY.format(0.1) + "for _ in range(9999): print('x' * 20, flush=True)\n"
    assert talk(chatter, "sys.exit(42)", seconds=2).verdict == "AC"
    assert talk("pass", chatter + "sys.exit(42)").verdict == "AC"


def test_the_end_of_the_interactor_ends_the_solutions_input(talk):
    solution = "import sys\nassert len(sys.stdin.read()) == 3_000_001"
    assert talk(solution, "print('x' * 3_000_000)\nsys.exit(42)").verdict == "AC"


def test_a_deadlock_is_a_timeout_that_says_where(talk):
    result = talk("import os\nn = os.read(0, 9)\nprint(6)\nos.read(0, 9)")
    assert result.verdict == "TLE"
    assert "flushed" in result.message
    assert "line 4" in result._evidence.sample.traceback


def test_waiting_for_the_interactor_is_not_sleep(talk):
    """It takes longer than a solution may sleep."""
    assert talk(RIGHT, before=BUSY.format(1.3), validation=9).verdict == "AC"


def test_naps_between_exchanges_add_up(talk):
    napping = "import time\n" + RIGHT + "    time.sleep(0.02)\n"
    assert talk(napping, rounds=500).verdict == "TLE"
    assert talk(napping, rounds=5).verdict == "AC"


@pytest.mark.parametrize(
    ("interactor", "cause"),
    [
        ("1 / 0", "ZeroDivisionError"),
        ("pass", "status 0"),
        (SPIN, "CPU time"),
        ("import time\ntime.sleep(9)", "slept"),
    ],
)
def test_an_interactor_that_fails_gives_no_mark(talk, interactor, cause):
    result = talk(RIGHT, interactor)
    assert (result.verdict, result.score) == ("JE", None)
    assert "the interactor" in result.message
    assert cause in result.message


def test_many_exchanges_leave_a_short_transcript(talk):
    solution = "while n := int(input()):\n    print(2 * n + (n == 1), flush=True)\n"
    lines = talk(solution, rounds=5000, seconds=2)._evidence.sample.prints.splitlines()
    assert lines[:2] + lines[-2:] == ["< 5000", "> 10000", "< 1", "> 3"]
    assert len(lines) < 30


def test_a_sample_shows_the_transcript_and_keeps_the_interactors_secrets(write, cli):
    files = {"output_validator/talk.py": validator(DOUBLING), "data/sample/1.in": "0006\n"}
    problem, solution = package(write, files, type="interactive"), write("mine.py", BLUNDER)
    shown = cli("run", problem, solution).stdout
    assert "| < 6\n  | > -1\n" in shown
    assert not any(secret in shown for secret in ("0006", "wanted", "< 10"))
    assert "wanted 12" in cli("run", problem, solution, "--reveal").stdout


# Each doubles only numbers below 9, so it passes the sample alone.
OTHER_LANGUAGES = {
    ("gcc", "mine.c"): """
        #include <stdio.h>
        int main(void) {
            for (int n; scanf("%d", &n) == 1 && n; fflush(stdout))
                printf("%d\\n", n < 9 ? 2 * n : 0);
        }
    """,
    ("javac", "Mine.java"): """
        class Mine {
            public static void main(String[] arguments) {
                var in = new java.util.Scanner(System.in);
                for (int n; (n = in.nextInt()) > 0; ) System.out.println(n < 9 ? 2 * n : 0);
            }
        }
    """,
    ("node", "mine.js"): """
        require("readline").createInterface({input: process.stdin}).on("line", n => {
            if (n == 0) process.exit();
            console.log(n < 9 ? 2 * n : 0);
        });
    """,
}


@pytest.mark.parametrize(("tool", "name"), OTHER_LANGUAGES)
def test_other_languages_can_talk_through_pipes(write, tool, name):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    files = {"output_validator/talk.py": validator(DOUBLING)}
    problem = package(write, files, type="interactive", seconds=3)
    assert verdicts(result_of(write, problem, OTHER_LANGUAGES[tool, name], name)) == ["AC", "WA"]
