"""`judge harden`, from the command line."""

import json
import shutil
from itertools import permutations
from pathlib import Path

import jsonschema
import pytest
from click.testing import CliRunner

import judge
from judge.cli.main import commands

pytestmark = pytest.mark.slow

BUNNY = Path(__file__).parents[2] / "problems" / "bunny-escape"
SCHEMA = json.loads((Path(judge.__file__).parent / "schemas" / "harden.schema.json").read_text())
SEARCH = ("--seed", 1, "--inputs", 60)

ADULT = """\
# Who may vote.
function: is_adult
parameters: {age: int}
returns: bool
cases:
  - {input: [3], output: false}   # a child
  - {input: [25], output: true, hidden: true}
limits: {time: 500ms}
"""
AGES = """\
def validate(age):
    assert 1 <= age <= 25

def generate(rng, size):
    return (rng.randint(1, 25),)
"""


@pytest.fixture
def adult(write):
    """Writes a problem whose two cases are far from its boundary."""

    def adult(reference="def is_adult(age):\n    return age >= 18\n", spec=ADULT):
        write("adult/reference.py", reference)
        write("adult/inputs.py", AGES)
        return write("adult/problem.yaml", spec)

    return adult


@pytest.fixture
def command():
    return lambda *words: CliRunner().invoke(commands, ["harden", *map(str, (*SEARCH, *words))])


@pytest.fixture
def harden(command):
    """Runs the command, checks its JSON and its exit code, and returns the JSON."""

    def harden(problem, *options):
        done = command(problem, "--format", "json", *options)
        assert done.stdout, done.stderr
        report = json.loads(done.stdout)
        jsonschema.validate(report, SCHEMA)
        assert done.exit_code == bool(report["left"])
        survivors = len(report["proved_wrong"]) + len(report["possibly_equivalent"])
        assert report["mutants"] == report["killed"] + survivors
        return report

    return harden


def stoppers(report):
    """The age that stops each mutant that was proved wrong, by its new line or else its file."""
    return {
        (gap["diff"] or [gap["file"]])[-1]: gap["counterexample"]["input"]["age"]
        for gap in report["proved_wrong"]
    }


def test_five_examples_grow_into_cases_that_stop_two_unseen_solutions(tmp_path, write, harden):
    folder = tmp_path / "bunny"
    shutil.copytree(BUNNY, folder, ignore=shutil.ignore_patterns("submissions"))
    spec = folder / "problem.yaml"
    examples = spec.read_text().partition("  - name: two cells in a row")[0]
    spec.write_text(examples.replace("points: 20, ", ""))  # the other groups are now empty
    crashing = BUNNY / "submissions/run_time_error/assumes_a_wall.py"
    # Whether the examples expose this one hangs on the order in which it tries its moves.
    forgetful = (BUNNY / "submissions/wrong_answer/visited_ignores_budget.py").read_text()
    moves = ["(row + 1, col)", "(row, col + 1)", "(row - 1, col)", "(row, col - 1)"]
    unseen = [
        write(f"unseen/{number}.py", forgetful.replace(", ".join(moves), ", ".join(order)))
        for number, order in enumerate(permutations(moves))
    ]
    passing = [r.file for r in judge.run(folder, [crashing, *unseen]) if r.verdict == "AC"]
    report = harden(folder, "--write", "--inputs", 400)
    assert report["left"] == 0
    assert len(report["cases"]) <= 8
    first, *others = (result.verdict for result in judge.run(folder, passing))
    assert (passing[0], first, set(others)) == (str(crashing), "RE", {"WA"})


def test_a_boundary_is_found_and_written_only_on_request(adult, harden):
    file = adult()
    report = harden(file)
    found = stoppers(report)
    assert (found["+ return age > 18"], found["+ return age >= 17"]) == (18, 17)
    assert [case["input"]["age"] for case in report["cases"]] == [17, 18]
    assert (report["left"], report["written"], file.read_text()) == (3, False, ADULT)

    assert harden(file, "--write") == report | {"left": 0, "written": True}
    head, limits, _ = ADULT.partition("limits: {time: 500ms}\n")
    assert file.read_text().startswith(head)
    assert file.read_text().endswith(limits)
    after = harden(file)
    assert (after["proved_wrong"], after["killed"]) == ([], report["killed"] + 3)
    assert ["+ assert age >= 0"] in [mutant["diff"] for mutant in after["possibly_equivalent"]]


def test_the_report_shows_each_diff_with_its_case(adult, command):
    done = command(adult())
    assert done.exit_code == 1
    diff = "reference.py:2: a changed comparison\n    - return age >= 18\n    + return age > 18\n"
    for part in (diff, "input: {age: 18}", "Possibly equivalent", "adds 2 cases", "(seed 1)"):
        assert part in done.stdout


def test_a_lookup_of_the_visible_cases_gets_a_hidden_case(adult, harden):
    file = adult(spec=ADULT.replace(", hidden: true", "").replace("is_adult", "Solution.is_adult"))
    report = harden(file, "--write")
    assert "a lookup of the visible cases" in [gap["what"] for gap in report["proved_wrong"]]
    assert sum(case["hidden"] for case in report["cases"]) == 1
    assert harden(file)["proved_wrong"] == []


def test_a_constant_and_a_wrong_submission_that_pass_are_survivors(adult, write, harden):
    file = adult(spec=ADULT.replace("  - {input: [3], output: false}", ""))
    write("adult/submissions/wrong_answer/odd.py", "def is_adult(age): return 18 <= age != 21")
    found = stoppers(harden(file))
    assert found["submissions/wrong_answer/odd.py"] == 21
    assert found["+ return True"] < 18


def test_a_reference_that_imports_the_toolkit_is_mutated_like_any_other(adult, harden):
    reference = """\
        import judge.toolkit
        from judge.toolkit import shapes

        def is_adult(age):
            assert judge.toolkit.Board and shapes.SHAPES
            return age >= 18
    """
    report = harden(adult(reference), "--isolation", "auto")
    assert (stoppers(report)["+ return age > 18"], report["notes"]) == (18, [])


def test_a_mutant_that_does_not_load_is_not_counted(adult, harden):
    strict = ADULT + "lenient: false\n"
    reference = "ONE = 1\nassert ONE is int(True)\ndef is_adult(age):\n    return age >= 18\n"
    assert harden(adult(reference, strict))["mutants"] == harden(adult(spec=strict))["mutants"]


def test_a_mutant_that_is_only_slower_is_not_proved_wrong(adult, harden):
    reference = """\
        from time import process_time

        def is_adult(age):
            end = process_time() + PAUSES.get(str(age), NONE)
            while False:
                if process_time() > end:
                    return age >= 18
            return age >= 18

        PAUSES, NONE = json.loads('[{"7": 0.2}, 0]')
    """
    spec = ADULT.replace("500ms", "2s")
    report = harden(adult("        import json\n" + reference, spec))
    assert "+ while True:" in [mutant["diff"][-1] for mutant in report["possibly_equivalent"]]


def test_an_accepted_submission_that_is_wrong_is_named(adult, write, harden):
    file = adult()
    write("adult/submissions/accepted/late.py", "def is_adult(age): return age > 18")
    write("adult/submissions/accepted/never.py", "def is_adult(age): return False")
    never, late = harden(file)["notes"]
    assert never.startswith("submissions/accepted/never.py is not mutated, since it gets WA")
    assert late.startswith("submissions/accepted/late.py is itself wrong")


def test_a_problem_with_no_reference_is_refused(write, command):
    done = command(write("adult/problem.yaml", ADULT))
    assert (done.exit_code, "add a reference.py" in done.stderr) == (2, True)


ADULT_SCRIPT = 'if __name__ == "__main__":\n    print(int(input({})) >= 18)\n'
ADULT_TEXTS = "interface: {}\ncases: [{{input: 3, output: False}}, {{input: 25, output: True}}]\n"


@pytest.mark.parametrize(("interface", "prompt"), [("streams", ""), ("console", "'Age: '")])
def test_a_whole_program_is_hardened(adult, write, harden, interface, prompt):
    file = adult(ADULT_SCRIPT.format(prompt), ADULT_TEXTS.format(interface))
    write("adult/inputs.py", "def generate(rng, size): return f'{rng.randint(15, 20)}\\n'")
    strict = write("strict.py", ADULT_SCRIPT.format(prompt).replace(">=", ">"))
    assert judge.run(file, strict)[0].verdict == "AC"
    report = harden(file, "--write")
    assert (report["written"], report["left"]) == (True, 0)
    assert {"input": "18\n"} in [case["input"] for case in report["cases"]]
    assert judge.run(file, strict)[0].verdict == "WA"
    assert judge.run(file, file.with_name("reference.py"))[0].verdict == "AC"


def test_with_no_generator_the_survivors_of_a_program_are_listed(write, harden, command):
    write("adult/reference.py", ADULT_SCRIPT.format(""))
    file = write("adult/problem.yaml", ADULT_TEXTS.format("streams"))
    report = harden(file)
    assert "+ print(int(input()) > 18)" in [it["diff"][-1] for it in report["possibly_equivalent"]]
    assert "`generate(rng, size)`" in report["notes"][0]
    done = command(file, "--write")
    assert (done.exit_code, "`generate(rng, size)`" in done.stderr) == (2, True)
