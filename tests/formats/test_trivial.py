"""What `verify` says of the best constant answer. Each score is worked out from the cases here."""

import json

import pytest

import judge
from judge.engine.pool import policy_for
from judge.formats import trivial
from judge.formats.catalogue import verify
from judge.formats.findings import VerifyOptions
from judge.formats.trivial import CONSTANT, constant_finding
from judge.sandbox.sandbox import Sandbox
from tests.support import validators as jury_packages
from tests.support.packages import cases, package


def spec(head, *pairs):
    items = "".join(f"- {{input: {given}, output: {answer}}}\n" for given, answer in pairs)
    return f"{head}\ncases:\n{items}"


def function(parameter, returns, more=""):
    return f'function: f\nparameters: {{x: "{parameter}"}}\nreturns: "{returns}"\n{more}'


LISTS = function("int", "list[int]", "checker: unordered")
IN_PLACE = 'function: f\nparameters: {x: "list[int]"}\nin_place: x'
STACK = "class: Stack\nmethods: {top: {returns: int}, empty: {returns: bool}}"
MAZE = """\
function: f
parameters: {x: "list[list[int]]"}
returns: str | None
checker: paths
board: {grid: x, moves: walking}"""
GROUPED = f"""\
{function("int", "int")}
groups: {{a: {{points: 70, scoring: all}}, b: {{points: 30, scoring: all}}}}
cases:
- {{group: a, input: 1, output: 9}}
- {{group: a, input: 2, output: 9}}
- {{group: a, input: 3, output: 8}}
- {{group: b, input: 4, output: 7}}
"""
TESTS = """\
interface: assertions
function: Solution.f
cases:
- test: assert candidate(1) == "odd"
- test: assert candidate(3) == "odd" and candidate(n=5) == "odd"
- test: assert candidate(2) == "even"
- test: assert candidate(7) == "odd" and candidate(8) != "odd"
"""
PROBLEMS = {
    "returning False earns 75": spec(
        function("int", "bool"), (1, True), (2, False), (3, False), (4, False)
    ),
    "returning 7 earns 30": GROUPED,
    "returning [1, 2] earns 50": spec(LISTS, (1, [1, 2]), (2, [3]), (3, [2, 1]), (4, [4])),
    "returning 0.5 earns 66.67": spec(function("int", "float"), (1, 0.5), (2, 0.5000001), (3, 9)),
    "returning `x` as it is earns 66.67": spec(function("int", "int"), (1, 1), (2, 2), (-3, 3)),
    "returning [1] earns 50": spec(function("ListNode", "list[int]"), ([[1]], [1]), ([[2]], [2])),
    "leaving `x` as it is earns 66.67": spec(IN_PLACE, ([[1]], [1]), ([[2]], [2]), ([[3]], [])),
    "setting `x` to [] earns 100": spec(IN_PLACE, ([[1]], []), ([[2]], [])),
    "returning 3 from top, True from empty earns 50": spec(
        STACK,
        ("{calls: [[top], [top]]}", [1, 2]),
        ("{calls: [[top]]}", [3]),
        ("{calls: [[empty], [top]]}", [True, 3]),
        ("{calls: [[empty], [empty]]}", [True, False]),
    ),
    "printing 'YES\\n' earns 66.67": spec("interface: streams", (1, "YES"), (2, "yes"), (3, "no")),
    "printing the input earns 100": spec("interface: streams", (1, 1), (2, 2)),
    "returning 'RD' earns 66.67": spec(
        MAZE, ([[[0, 0], [0, 0]]], "DR"), ([[[0, 0], [1, 0]]], "RD"), ([[[0, 0]]], "R")
    ),
    "returning 'odd' earns 50": TESTS,
}


def reported(file):
    findings = verify(file, VerifyOptions(jobs=1))
    assert not any(finding.status for finding in findings), findings
    return next(finding for finding in findings if finding.check == CONSTANT)


@pytest.mark.parametrize("words", PROBLEMS)
def test_the_best_is_reported_and_the_problem_stays_sound(write, words):
    assert f"{words} of 100 points" in reported(write("p.yaml", PROBLEMS[words])).message


def test_a_checker_may_accept_what_no_case_stores(write):
    write("checker.py", "def check(input, got, expected): return got % input['x'] == 0")
    found = reported(write("p.yaml", spec(function("int", "int"), (2, 4), (3, 9), (5, 25))))
    assert found.score == 100


def test_the_score_is_in_the_json(write, cli):
    done = cli("verify", write("p.yaml", GROUPED), "--format", "json")
    [problem] = json.loads(done.stdout)["problems"]
    assert [check["score"] for check in problem["checks"] if "score" in check] == [30]


def test_many_answers_take_few_checks_and_the_commonest_is_among_them(write, monkeypatch):
    monkeypatch.setattr(trivial, "_WORK", 10_000)
    pairs = [(n, 1000 + min(n, 180)) for n in range(200)]
    problem = judge.load_problem(write("p.yaml", spec(function("int", "int"), *pairs)))
    with Sandbox(policy_for("auto")) as sandbox:
        assert trivial.best_answer(problem, sandbox) == ("always returning 1180", 10, 4)


def of_package(folder):
    with Sandbox(policy_for("auto")) as sandbox:
        return constant_finding(judge.load_problem(folder, time_limit=2), sandbox)


def test_a_package_is_scored_by_its_own_rules(write):
    data = cases(secret=[2, 3, 4]) | {"data/secret/4.ans": "6\n"}
    assert of_package(package(write, data=data)).score == 0
    scored = {"data/testdata.yaml": "on_reject: continue\nrange: 0 3\ngrader_flags: always_accept"}
    found = of_package(package(write, scored, about="name: Double\ntype: scoring\n", data=data))
    assert "printing '6\\n' earns 2 of 3 points" in found.message


def test_a_packages_validator_decides(write):
    lax = jury_packages.validator("sys.exit(42 if sys.stdin.read().startswith('1 ') else 43)")
    found = of_package(jury_packages.package(write, {"output_validator/lax.py": lax}))
    assert "printing '1 5\\n' earns 100 of 100" in found.message
    found = of_package(jury_packages.package(write, {}, type="interactive"))
    assert (found.is_note, found.score) == (True, None)


def test_tasks_that_a_constant_passes_are_named(write):
    def task(name, test):
        head = {"task_id": name, "entry_point": "f", "prompt": "def f(n):\n"}
        check = f"def check(candidate):\n    assert {test}\n"
        return json.dumps(head | {"canonical_solution": "    return 2 * n\n", "test": check})

    lines = task("weak", "candidate(3) == 6"), task("good", "candidate(3) - candidate(1) == 4")
    found = reported(str(write("tasks.jsonl", "\n".join(lines))))
    assert found.message == "passes 1 of 2 tasks: weak (always returning 6)"
