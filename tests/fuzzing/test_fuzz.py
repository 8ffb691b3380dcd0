"""`judge fuzz` with a problem: finding, confirming, shrinking, comparing and reporting."""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner

import judge
from judge import Verdict
from judge.cli.main import commands
from judge.model.cases import Case, pack

PROBLEMS = Path(__file__).parents[2] / "problems"
SPEC = """\
title: Largest
function: largest
parameters: {items: "list[int]"}
returns: int
limits: {time: 100ms}
cases:
  - {input: [[3, 1]], output: 3}
  - {input: [[777777, 1]], output: 777777, hidden: true}
"""
INPUTS = """\
def validate(items):
    assert items and all(item >= 0 for item in items)

def generate(rng, size):
    return ([rng.randint(0, 99) for _ in range(rng.randint(1, size))],)
"""
RIGHT = "def largest(items):\n    return max(items)\n"
FIRST_TWO = "def largest(items):\n    return max(items[:2])\n"


def unless(condition, action):
    return f"def largest(items):\n    if {condition}:\n        {action}\n    return max(items)\n"


@pytest.fixture
def fuzz(write):
    def fuzz(*sources, reference=RIGHT, generator=INPUTS, **options):
        write("p/inputs.py", generator)
        if reference:
            write("p/reference.py", reference)
        files = [write(f"work/{number}.py", source) for number, source in enumerate(sources)]
        options = {"seed": 1, "inputs": 200, "jobs": 1} | options
        return judge.fuzz(write("p/problem.yaml", SPEC), files, **options)

    return fuzz


def example(hunt):
    return hunt.results[0].counterexample


def test_a_right_file_survives_the_number_of_inputs_asked_for(fuzz):
    [result] = fuzz(RIGHT).results
    assert (result.inputs, result.counterexample, result.notes) == (200, None, ())


def test_a_wrong_answer_is_shrunk_to_the_least_that_shows_it(fuzz):
    found = example(fuzz(FIRST_TWO))
    assert (found.input, found.expected, found.got) == ({"items": [0, 0, 1]}, 1, 0)
    assert (found.verdict, found.reason) == (Verdict.WA, "wrong-value")


@pytest.mark.parametrize(
    ("action", "verdict"),
    [
        ("1 / 0", Verdict.RE),
        ("__import__('os')._exit(0)", Verdict.RE),
        ("for _ in range(10**9): pass", Verdict.TLE),
    ],
)
def test_crashes_and_timeouts_are_findings(fuzz, action, verdict):
    found = example(fuzz(unless("len(items) > 1", action)))
    assert (found.verdict, found.input, found.got) == (verdict, {"items": [0, 0]}, None)


def test_a_file_that_cannot_load_is_a_finding_without_an_input(fuzz):
    broken, right = fuzz("def largest(", RIGHT).results
    assert (broken.counterexample.verdict, broken.counterexample.input) == (Verdict.CE, None)
    assert (right.counterexample, right.inputs) == (None, 200)


def test_the_result_does_not_depend_on_the_cores(fuzz):
    sources = (unless("sum(items) % 50 == 7", "return -1"), RIGHT, FIRST_TWO)
    assert fuzz(*sources, jobs=1) == fuzz(*sources, jobs=3)


STATEFUL = "def largest(items, seen=[]):\n    seen += items\n    return max(seen)\n"


def test_state_kept_between_calls_is_noted_and_not_blamed(fuzz):
    hunt = fuzz(STATEFUL, RIGHT, inputs=60)
    assert example(hunt) is None
    assert "keeps state" in hunt.results[0].notes[0]
    assert hunt.agreement[hunt.results[0].file]["reference"] == 1


def test_a_real_bug_is_still_found_in_a_file_that_keeps_state(fuzz):
    assert example(fuzz(STATEFUL.replace("+= items", "+= items[:2]"))).input == {"items": [0, 0, 1]}


def test_shrinking_is_not_misled_by_a_verdict_that_only_a_shared_process_gives(fuzz):
    source = """\
        def largest(items, calls=[]):
            calls.append(items)
            return max(items[:2]) if len(items) > 2 else -1 // (len(calls) - 1)
        """
    generator = INPUTS.partition("    return")[0] + "    return ([1, 2, 3, 4, 5],)"
    found = example(fuzz(source, generator=generator, inputs=1))
    assert (found.verdict, found.input) == (Verdict.WA, {"items": [0, 0, 1]})


def test_a_reference_that_keeps_state_blames_nobody(fuzz):
    [result] = fuzz(RIGHT, reference=STATEFUL, inputs=60).results
    assert (result.counterexample, result.notes) == (None, ())


def test_an_illegal_generated_input_is_the_problems_fault(fuzz):
    with pytest.raises(judge.ProblemError, match="illegal input"):
        fuzz(RIGHT, generator=INPUTS.replace("randint(0, 99)", "randint(-1, 99)"))


def test_without_rules_only_the_generators_inputs_are_tried(fuzz):
    generator = "def generate(rng, size): return ([rng.randrange(2, 99, 2) for _ in range(size)],)"
    assert example(fuzz(unless("any(n % 2 for n in items)", "1 / 0"), generator=generator)) is None
    assert example(fuzz(FIRST_TWO, generator=generator)).input == {"items": [2, 2, 4]}


@pytest.mark.parametrize("rules", ["", INPUTS.partition("def generate")[0]])
def test_a_shrink_that_runs_out_of_time_says_so(fuzz, monkeypatch, rules):
    monkeypatch.setattr("judge.fuzzing.shrink.MAX_SECONDS", -1)
    generator = rules + "def generate(rng, size): return ([1, 2, 3],)"
    [result] = fuzz(FIRST_TWO, generator=generator, inputs=1).results
    assert result.counterexample.input == {"items": [1, 2, 3]}
    assert result.notes == ("shrinking reached its bound, so a smaller input may fail too",)


def test_hypothesis_leaves_nothing_in_the_working_folder(fuzz, write, tmp_path):
    fuzz(RIGHT, generator=INPUTS[INPUTS.index("def generate") :], inputs=1)
    write("work/0.py", FIRST_TWO)
    script = (
        "import judge.__main__, judge.fuzzing.shrink as shrinking\n"
        "shrinking.MAX_SECONDS = float('inf')\n"
        "judge.__main__.main()"
    )
    command = [sys.executable, "-c", script, "fuzz", "p", "work", "--seed=1", "--inputs=99"]
    assert b"[0, 0, 1]" in subprocess.run(command, cwd=tmp_path, capture_output=True).stdout
    assert {path.name for path in tmp_path.iterdir()} == {"p", "work"}


def test_the_search_ends_when_the_inputs_run_out(fuzz):
    generator = "def generate(rng, size): return ([rng.randrange(5)],)"
    assert fuzz(RIGHT, generator=generator).results[0].inputs == 5


def test_huge_answers_are_not_piled_up(fuzz):
    huge, right = fuzz(unless("1", "return 'x' * (3 << 20)"), RIGHT, inputs=48).results
    assert (huge.counterexample.reason, huge.inputs, right.inputs) == ("bad-shape", 4, 48)


def test_hidden_cases_are_not_used(fuzz):
    assert example(fuzz(unless("777777 in items", "1 / 0"), inputs=600)) is None


def test_a_huge_stored_case_is_not_used(fuzz, tmp_path, monkeypatch):
    monkeypatch.setattr("judge.fuzzing.shrink.MAX_SECONDS", -1)
    fuzz(unless("len(items) > 999", "1 / 0"), inputs=1)
    problem = judge.load_problem(tmp_path / "p")
    for length, is_used in ((1000, True), (300_000, False)):
        long = problem.with_cases([Case("long", pack(([1] * length,)), pack(1))])
        found = example(judge.fuzz(long, tmp_path / "work", seed=1, inputs=16, jobs=1))
        assert bool(found) == is_used


def test_varying_large_answers_reaches_answers_that_no_generator_makes(fuzz):
    assert example(fuzz(unless("max(items) > 999", "return 999"), inputs=5000)).expected == 1000


def test_earlier_counterexamples_come_first_unless_there_is_a_seed(fuzz):
    rare = unless("sum(items) == 321", "return -1")
    assert example(fuzz(rare, inputs=20_000))
    assert example(fuzz(rare, inputs=1, seed=None))
    assert example(fuzz(rare, inputs=1)) is None


def test_without_a_reference_files_take_sides(fuzz):
    hunt = fuzz(RIGHT, FIRST_TWO, RIGHT, reference=None)
    one, odd, other = (result.file for result in hunt.results)
    assert {result.counterexample.verdict for result in hunt.results} == {Verdict.DIFF}
    found = hunt.results[1].counterexample
    assert (found.input, found.expected, found.got) == ({"items": [0, 0, 1]}, 1, 0)
    assert found.sides == (((one, other), "returned 1"), ((odd,), "returned 0"))
    assert hunt.agreement[one][other] == 1 > hunt.agreement[one][odd]


def test_without_a_reference_a_crash_or_a_wrong_type_is_ones_own(fuzz):
    hunt = fuzz(unless("1", "1 / 0"), unless("1", "return 'x'"), RIGHT, reference=None)
    found = [result.counterexample and result.counterexample.verdict for result in hunt.results]
    assert found == [Verdict.RE, Verdict.WA, None]


@pytest.mark.parametrize("has_reference", [True, False])
def test_different_shortest_paths_agree(has_reference):
    folder = PROBLEMS / "puzzle-path"
    problem = judge.load_problem(folder)
    if not has_reference:
        problem = replace(problem, authoring=problem.authoring._replace(reference=None))
    hunt = judge.fuzz(problem, folder / "submissions/accepted", seed=1, inputs=60)
    assert [result.counterexample for result in hunt.results] == [None] * len(hunt.results)


def test_a_path_that_beats_the_reference_is_a_judge_error(write):
    folder = PROBLEMS / "maze-ii-path"
    problem = replace(judge.load_problem(folder), cases=())
    wrong = write("p/reference.py", "def shortest_rolls(maze, start, destination): return None")
    problem = replace(problem, authoring=problem.authoring._replace(reference=wrong))
    hunt = judge.fuzz(problem, folder / "reference.py", seed=1, inputs=50)
    assert example(hunt).verdict is Verdict.JE


NO_WALL_REMOVED = """\
def solution(map):
    length = {(0, 0): 1}
    queue = [(0, 0)]
    for r, c in queue:
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            is_open = 0 <= y < len(map) and 0 <= x < len(map[0]) and not map[y][x]
            if is_open and (y, x) not in length:
                length[y, x] = length[r, c] + 1
                queue.append((y, x))
    return length.get((len(map) - 1, len(map[0]) - 1), -1)
"""


@pytest.mark.parametrize("seed", range(3))
def test_a_maze_shrinks_to_the_smallest_that_needs_a_wall_removed(write, seed):
    hunt = judge.fuzz("bunny-escape", write("walk.py", NO_WALL_REMOVED), seed=seed, inputs=500)
    assert example(hunt).input["map"] in ([[0, 1, 0]], [[0], [1], [0]])


@pytest.mark.parametrize("seed", range(3))
def test_positions_move_with_their_rows_and_columns(write, seed):
    """Walking first differs from rolling on three open cells, with the goal in the middle."""
    source = """\
        def shortestDistance(maze, start, destination):
            steps, queue = {tuple(start): 0}, [tuple(start)]
            for r, c in queue:
                for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= y < len(maze) and 0 <= x < len(maze[0]) and not maze[y][x]:
                        if (y, x) not in steps:
                            steps[y, x] = steps[r, c] + 1
                            queue.append((y, x))
            return steps.get(tuple(destination), -1)
        """
    found = example(judge.fuzz("maze-ii", write("walk.py", source), seed=seed, inputs=500))
    assert found.input["maze"] in ([[0, 0, 0]], [[0], [0], [0]])
    assert (sum(found.input["destination"]), found.expected, found.got) == (1, -1, 1)


def test_the_command_prints_saves_and_exits(fuzz, tmp_path, monkeypatch):
    def cli(*words):
        return CliRunner().invoke(commands, [*words, "-j", "1"])

    monkeypatch.chdir(tmp_path)
    fuzz(FIRST_TWO, RIGHT, inputs=1)
    before = set(tmp_path.rglob("*"))
    options = ["--seed", "7", "--inputs", "100"]
    assert cli("fuzz", "p", "work/1.py", *options).exit_code == 0
    shown = cli("fuzz", "p", "work", *options)
    assert shown.exit_code == 1
    for words in ("[0, 0, 1]", "As a case", "Agrees with", "100 distinct inputs", "seed 7"):
        assert words in shown.stdout
    assert set(tmp_path.rglob("*")) == before

    assert cli("run", "p", "work/0.py").exit_code == 0
    saved = cli("fuzz", "p", "work", *options, "--format", "json", "--save", "p/problem.yaml")
    document = json.loads(saved.stdout)
    schema = Path(judge.__file__).with_name("schemas") / "fuzz.schema.json"
    jsonschema.validate(document, json.loads(schema.read_text()))
    assert document["results"][0]["counterexample"]["input"] == {"items": [0, 0, 1]}
    assert cli("run", "p", "work/0.py").exit_code == 1


def test_a_difference_is_shrunk_once_down_to_the_keys_of_a_dict(write):
    head = "def f(counts: dict[str, int]) -> int: return "
    files = [write("old.py", head + "len(counts)"), write("new.py", head + "min(len(counts), 1)")]
    old, new = (
        result.counterexample for result in judge.fuzz(None, files, seed=1, inputs=500).results
    )
    assert old.input == new.input
    assert old.input["counts"] == {"": 0, "a": 0}
    assert old.message == f"returned 2, where {files[1]} returned 1"
    assert new.message == f"returned 1, where {files[0]} returned 2"


@pytest.mark.parametrize("seed", range(3))
def test_equal_items_shrink_together_and_leave_other_arguments_alone(write, seed):
    source = "def f(items: list[int], k: int): return k == 2 and sum({})"
    files = [write(f"{name}.py", source.format(f"{name}(items)")) for name in ("list", "set")]
    assert example(judge.fuzz(None, files, seed=seed, inputs=2000)).input == {
        "items": [1, 1],
        "k": 2,
    }


def test_long_wrong_answers_agree_only_if_all_of_them_does(fuzz):
    sources = [unless("1", f"return [0] * 99 + [{last}]") for last in (1, 1, 2)]
    hunt = fuzz(*sources, inputs=10)
    one, same, other = (result.file for result in hunt.results)
    assert (hunt.agreement[one][same], hunt.agreement[one][other]) == (1, 0)
