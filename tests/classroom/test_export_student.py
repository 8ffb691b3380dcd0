import re
import zipfile

import pytest

import judge
from judge.classroom.export.kit import student_kit

SPEC = """\
# SECRET comment
x-shared: &shared {generate: numbers, args: {size: 3}}
x-note: SECRET
title: "Sum: of numbers"
function: total   # SECRET
parameters:
  items: list[int]
  label: str
returns: int
bounds: {label: {values: ["no", "0110"]}}
hints: [SECRET hint]
groups: {open: {points: 40, scoring: all}, SECRET group: {points: 60, hidden: true}}
cases:
  - {name: typed, group: open, example: true, input: [[1, 2], no], output: 3}
  - {name: drawn, group: open, <<: *shared, seed: 987654321}
  - {name: long, group: open, generate: numbers, args: {size: 3000}}
  - {name: SECRET name, group: SECRET group, input: !file data/SECRET.yaml}
  - {name: SECRET drawn, group: SECRET group, <<: *shared, seed: 123456789}
"""
FILES = {
    "problem.yaml": SPEC,
    "data/SECRET.yaml": "[[424242424242], no]",
    "statement.md": "Add them up. ![sum](pictures/sum.svg) <!--SECRET ![](pictures/answer.svg)-->",
    "pictures/sum.svg": "<svg/>",
    "pictures/answer.svg": "SECRET",
    "editorial.md": "SECRET",
    "reference.py": "def total(items, label):  # SECRET\n    return sum(items)",
    "inputs.py": "def numbers(rng, size):  # SECRET\n"
    "    return [rng.randrange(10**9) for _ in range(size)], '0110'",
    "submissions/accepted/mine.py": "# SECRET",
}
CHECKER = "def check(input, got, expected):\n    return got == expected\n"


@pytest.fixture
def problem(write, tmp_path):
    for name, text in FILES.items():
        write(f"my-sum/{name}", text)
    return tmp_path / "my-sum"


def test_the_kit_holds_nothing_secret(problem, command, tmp_path):
    assert command("export", "student", problem).returncode == 0
    with zipfile.ZipFile(tmp_path / "my-sum-kit.zip") as zipped:
        files = {name.removeprefix("my-sum/"): zipped.read(name) for name in zipped.namelist()}
    large = {"cases/3-input.yaml", "cases/3-output.yaml"}
    assert files.keys() == {"problem.yaml", "statement.md", "pictures/sum.svg", "my_sum.py", *large}
    cases = judge.load_problem(problem).cases
    hidden = [n for case in cases if case.hidden for n in (*case.arguments[0], case.expected)]
    everything = b"".join(files.values())
    for secret in ("SECRET", "seed", "generate", "numbers(", 987654321, 123456789, *hidden):
        assert str(secret).encode() not in everything
    assert str(cases[1].expected).encode() in everything


def test_the_kit_is_a_problem_with_the_visible_cases(problem, command, write, tmp_path):
    assert command("export", "student", problem, "-o", "kit").returncode == 0
    visible = [case for case in judge.load_problem(problem).cases if not case.hidden]
    kit = judge.load_problem(tmp_path / "kit")
    assert [(c.arguments, c.expected) for c in kit.cases] == [
        (c.arguments, sum(c.arguments[0])) for c in visible
    ]
    shown = command("show", "kit").stdout
    assert "Sum: of numbers" in shown
    assert "Add them up" in shown
    assert "NotImplementedError" in command("run", "kit", "kit/my_sum.py").stdout
    write("kit/my_sum.py", FILES["reference.py"])
    assert command("practice", "kit", "kit/my_sum.py", "--once").returncode == 0


def test_editing_the_starter_does_not_read_the_cases_again(problem, command, write, monkeypatch):
    assert command("export", "student", problem, "-o", "kit").returncode == 0
    kit = write("kit/my_sum.py", "# a first try").parent
    first = judge.load_problem(kit)
    monkeypatch.delattr("judge.formats.native.build.build")
    write("kit/my_sum.py", "# a second try")
    assert judge.load_problem(kit).cases == first.cases
    write("kit/cases/3-output.yaml", "0")
    with pytest.raises(ImportError, match="build"):
        judge.load_problem(kit)


@pytest.mark.parametrize("target", ["kit.zip", "kit", "kit/mine.py"])
def test_nothing_is_overwritten(problem, command, write, target):
    kept = [write("kit.zip", "mine"), write("kit/mine.py", "mine")]
    done = command("export", "student", problem, "-o", target)
    assert (done.returncode, "already exists" in done.stderr) == (2, True)
    assert [file.read_text() for file in kept] == ["mine", "mine"]
    assert list(kept[1].parent.iterdir()) == [kept[1]]


def test_a_checker_goes_in_with_its_modules_only_if_named(problem, command, write, tmp_path):
    write("my-sum/checker.py", f"import rules\n{CHECKER}")
    write("my-sum/rules.py", "")
    done = command("export", "student", problem, "-o", "kit")
    assert (done.returncode, (tmp_path / "kit").exists()) == (2, False)
    assert "checker.py and rules.py" in done.stderr
    command("export", "student", problem, "-o", "kit", "--include", "checker.py")
    assert (tmp_path / "kit/rules.py").exists()
    assert (tmp_path / "kit/checker.py").read_text().endswith(CHECKER)


@pytest.mark.parametrize("module", ["reference", "inputs", "solver"])
def test_a_checker_cannot_take_the_reference_along(problem, write, module):
    write("my-sum/solver.py", FILES["reference.py"])
    write("my-sum/reference.py", "from solver import total")
    write("my-sum/checker.py", f"import {module}\n{CHECKER}")
    with pytest.raises(judge.UsageError, match=f"imports .*{module}.py"):
        student_kit(judge.load_problem(problem))


def test_a_move_rule_that_only_draws_stays_out(write):
    spec = """\
        function: f
        parameters: {grid: "list[list[int]]"}
        returns: int
        board: {grid: grid, moves: Own}
        cases: [{input: {grid: [[0]]}, output: 0}]
    """
    write("maze/checker.py", "from judge.toolkit import Walking\nclass Own(Walking): pass")
    kit = student_kit(judge.load_problem(write("maze/problem.yaml", spec)))
    assert kit.files.keys() == {"problem.yaml", "maze.py"}


ASSERTIONS = """\
interface: assertions
function: half
cases:
  - {name: even, test: "# it's \\"even\\"\\nassert half(4) == 2"}
  - {name: SECRET, test: assert half(880088) == 440044, hidden: true}
"""


def test_a_kit_of_assertions_has_the_visible_tests(write):
    kit = student_kit(judge.load_problem(write("half/problem.yaml", ASSERTIONS)))
    assert not re.search(b"SECRET|880088", b"".join(kit.files.values()))
    spec, *_ = (write(f"kit/{name}", content) for name, content in kit.files.items())
    files = [write(f"{n}.py", f"def half(n): return n // {n}") for n in (2, 3)]
    assert [result.verdict for result in judge.run(spec, files)] == ["AC", "WA"]


def test_helpers_that_no_visible_test_needs_stay_with_the_teacher(write):
    problem = judge.load_problem(write("half.yaml", f"{ASSERTIONS}helpers: ANSWER = 2"))
    assert not re.search(b"ANSWER|helpers", b"".join(student_kit(problem).files.values()))


def test_a_kit_needs_a_visible_case(write):
    spec = "{function: f, parameters: {}, returns: int, cases: [{output: 0, hidden: true}]}"
    with pytest.raises(judge.UsageError, match="every case of f is hidden"):
        student_kit(judge.load_problem(write("f.yaml", spec)))
