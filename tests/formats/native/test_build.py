"""From a spec to a problem, the cache of that work, and `verify`."""

import sys

import platformdirs
import pytest

import judge
from judge import cache
from judge.formats.catalogue import verify
from judge.formats.findings import Status, VerifyOptions
from judge.formats.native import build as building
from judge.languages.python.client import HOSTS
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox

SPEC = """\
title: Double
function: double
parameters: {n: int}
returns: int
cases:
  - {input: [1], output: 2}
  - {input: [2]}
  - {name: big, generate: large, args: {least: 1000}, count: 2}
"""
INPUTS = """\
def validate(n):
    assert n > 0

def large(rng, least):
    return (least + rng.randrange(1000),)

def generate(rng, size):
    return (rng.randint(1, size),)
"""
RIGHT = "def double(n):\n    return 2 * n\n"


@pytest.fixture
def problem(write):
    """Writes a sound problem, with some files replaced, and returns its spec's path."""

    def problem(spec=SPEC, **python):
        for name, source in ({"reference": RIGHT, "inputs": INPUTS} | python).items():
            write(f"double/{name}.py", source)
        return write("double/problem.yaml", spec)

    return problem


def test_cases_are_generated_and_answered(problem):
    cases = judge.load_problem(problem()).cases
    assert [case.name for case in cases] == ["1", "2", "big 1", "big 2"]
    assert all(case.expected == 2 * case.arguments[0] for case in cases)
    assert 1000 <= cases[2].arguments[0] != cases[3].arguments[0]


def test_illegal_inputs_and_wrong_answers_come_in_one_pass(problem):
    spec = SPEC.replace("output: 2", "output: 3").replace("[2]", "[0]").replace("large", "lorge")
    with pytest.raises(judge.SpecError) as caught:
        judge.load_problem(problem(spec))
    faults = [(fault.line, fault.cause) for fault in caught.value.faults]
    assert faults == [
        (6, "is 3, but reference.py answers 2"),
        (7, "breaks a rule of the problem: assert n > 0"),
        (8, "inputs.py has no 'lorge'; did you mean 'large'?"),
    ]


@pytest.mark.parametrize(
    ("python", "words"),
    [
        ({"reference": "def double(n): return 1 / 0"}, "ZeroDivisionError"),
        ({"reference": "def double(n): return 'two'"}, "reference.py: on case '1'"),
        ({"reference": "def other(n): pass"}, "double"),
        ({"inputs": INPUTS.replace("least + ", "-")}, "illegal input"),
        ({"inputs": INPUTS.replace("(1000),)", "(1000))")}, "tuple of 1 argument"),
        ({"inputs": INPUTS.replace("n > 0", "m > 0")}, "inputs.py:2: NameError"),
        ({"checker": "def check(input, got, expected): return False"}, "rejects its answer"),
    ],
)
def test_a_problems_broken_code_is_its_own_fault(problem, python, words):
    with pytest.raises(judge.ProblemError, match=words):
        judge.load_problem(problem(**python))


def test_a_problems_python_may_import_its_neighbours_and_the_toolkit(problem):
    reference = "import judge.toolkit\nfrom shared import double\n"
    path = problem(shared=RIGHT, reference=reference, inputs=f"import shared\n{INPUTS}")
    assert judge.load_problem(path).cases[1].expected == 4
    assert not list(path.parent.rglob("__pycache__"))


@pytest.fixture
def builds(monkeypatch, tmp_path):
    monkeypatch.setenv("JUDGE_CACHE_DIR", str(tmp_path / "cache"))
    built, build = [], building.build
    monkeypatch.setattr(building, "build", lambda *given: built.append(given) or build(*given))
    return built


SOURCES = {
    "problem.yaml": SPEC.split("  - ")[0] + "  - {generate: one}\n  - {input: !file in.yaml }\n",
    "in.yaml": "[7]",
    "reference.py": "from shared import K\ndef double(n): return n * K * int(open('k.txt').read())",
    "shared.py": "K = 1",
    "k.txt": "1",
    "inputs.py": "def one(rng): return (1,)",
}


@pytest.mark.parametrize(
    ("name", "old", "new", "answers"),
    [
        ("problem.yaml", "!file in.yaml ", "[8]", [1, 8]),
        ("in.yaml", "7", "8", [1, 8]),
        ("reference.py", "n * K", "-n * K", [-1, -7]),
        ("shared.py", "1", "2", [2, 14]),
        ("k.txt", "1", "3", [3, 21]),
        ("inputs.py", "1", "5", [5, 7]),
    ],
)
def test_the_cache_serves_until_a_file_changes(write, builds, name, old, new, answers):
    path, *_ = [write(f"p/{each}", text) for each, text in SOURCES.items()]
    assert judge.load_problem(path) == judge.load_problem(path)
    assert len(builds) == 1
    write(f"p/{name}", SOURCES[name].replace(old, new))
    assert [case.expected for case in judge.load_problem(path).cases] == answers


def test_a_new_statement_is_shown_and_rebuilds_nothing(write, builds):
    path = write("p/problem.yaml", SPEC.split("  - ")[0] + "  - {input: [1], output: 2}")
    assert judge.load_problem(path).display.statement == ""
    for text in ("Double it.", "Twice."):
        write("p/statement.md", text)
        assert judge.load_problem(path).display.statement == text
    assert len(builds) == 1


@pytest.mark.parametrize("name", ["out.txt", ".data/out.txt", "submissions/out.txt"])
def test_the_cache_notices_an_included_file_in_any_folder(write, builds, name):
    path = write("lone.yaml", SPEC.split("  - ")[0] + f"  - {{input: [1], output: !file {name} }}")
    for answer in (2, 3):
        write(name, str(answer))
        assert judge.load_problem(path).cases[0].expected == answer


# Each sets K from the folder COMMON, which lies outside the problem.
OUTSIDE = {
    "import": "import sys; sys.path.append(COMMON)\nfrom factors import K",
    "open": "with open(COMMON + '/factors.py') as file: K = int(file.read()[4:])",
    "list": "import os; K = 1 + sum(name.endswith('.txt') for name in os.listdir(COMMON))",
}


@pytest.mark.parametrize("how", OUTSIDE)
@pytest.mark.parametrize("reader", ["reference", "inputs"])
def test_the_cache_notices_what_was_read_outside_the_folder(
    write, builds, tmp_path, monkeypatch, reader, how
):
    monkeypatch.setattr("sys.path", [*sys.path])
    code = {"reference": "K = 1", "inputs": "K = 1"}
    code[reader] = f"COMMON = {str(tmp_path / 'common')!r}\n{OUTSIDE[how]}"
    write("p/reference.py", f"{code['reference']}\ndef double(n): return n * K")
    write("p/inputs.py", f"{code['inputs']}\ndef ten(rng): return (10 * K,)")
    path = write("p/problem.yaml", SPEC.split("  - ")[0] + "  - {generate: ten}")
    for factor in (2, 3):
        write("common/factors.py", f"K = {factor}")
        write(f"common/{factor}.txt", "")
        assert judge.load_problem(path).cases[0].expected == 10 * factor
        assert judge.load_problem(path).cases[0].expected == 10 * factor
    assert len(builds) == 2


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9] + b"x" + data[-8:]])
def test_a_damaged_cache_is_harmless(problem, builds, tmp_path, damage):
    first = judge.load_problem(problem())
    for entry in (tmp_path / "cache").iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert judge.load_problem(problem()) == first
    assert len(builds) == 2


def test_a_cache_that_cannot_be_written_is_harmless(problem, builds, write):
    write("cache", "a file where the folder should be")
    assert judge.load_problem(problem()).max_score == 100


def failures(path):
    return {found.check: found.status for found in verify(path, VerifyOptions()) if found.status}


def test_verify_passes_a_sound_problem(problem, write):
    write("double/submissions/accepted/sum.py", "def double(n): return n + n")
    write("double/submissions/wrong_answer/square.py", "def double(n): return n * n")
    findings = verify(problem(), VerifyOptions())
    assert {finding.status for finding in findings} == {Status.SOUND}
    assert {"accepted/sum.py", "wrong_answer/square.py"} < {finding.check for finding in findings}


@pytest.mark.parametrize(
    ("name", "source", "check"),
    [
        ("wrong_answer/right.py", RIGHT, "wrong_answer/right.py"),
        ("wrong_answer/crash.py", "def double(n): 1 / 0", "wrong_answer/crash.py"),
        ("accepted/wrong.py", "def double(n): return 2", "accepted/wrong.py"),
        ("acepted/right.py", RIGHT, "submissions/acepted"),
    ],
)
def test_verify_wants_each_folders_verdict(problem, write, name, source, check):
    write(f"double/submissions/{name}", source)
    assert failures(problem()) == {check: Status.UNSOUND}


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"spec": SPEC.replace("output: 2", "output: 3")}, {"spec": Status.BAD_SPEC}),
        (
            {"checker": "def check(input, got, expected): return expected / got == 1"},
            {"checker": Status.BROKEN},
        ),
        ({"inputs": INPUTS.replace("randint(1,", "randint(0,")}, {"generator": Status.BROKEN}),
        (
            {"inputs": "import random\n" + INPUTS.replace("rng.randint", "random.randint")},
            {"generator": Status.UNSOUND},
        ),
        (
            {"reference": "def double(n, kept=b'x' * (150 << 20)): return n * 2"},
            {"reference.py": Status.UNSOUND},
        ),
    ],
)
def test_verify_finds_what_is_unsound(problem, changes, expected):
    assert failures(problem(**changes)) == expected


def proof_of_reference(path):
    return next(
        found for found in verify(path, VerifyOptions(jobs=1)) if found.check == "reference.py"
    )


@pytest.mark.parametrize(
    "reference",
    [
        "def double(n): return n * int(open('factor.txt').read())",
        "FACTOR = int(open('factor.txt').read())\ndef double(n): return n * FACTOR",
        "from shared import double",
    ],
)
def test_a_reference_that_needs_a_data_file_is_unsound(problem, write, reference):
    write("double/factor.txt", "2")
    shared = "def double(n): return n * int(open('factor.txt').read())"
    found = proof_of_reference(problem(reference=reference, shared=shared))
    assert found.status is Status.UNSOUND
    assert "needs a file that solutions are not given (factor.txt)" in found.message


def test_a_reference_that_needs_what_the_sandbox_refuses_is_unsound(problem, write):
    with Sandbox(Policy(HOSTS)) as sandbox:
        if sandbox.missing_protections():
            pytest.skip("this system does not confine")
    outside = str(write("outside/factor", "2"))
    found = proof_of_reference(
        problem(reference=f"def double(n): return n * int(open({outside!r}).read())")
    )
    assert found.status is Status.UNSOUND
    assert "passes only outside the sandbox" in found.message
    assert "PermissionError" in found.message


@pytest.mark.parametrize(
    "start",
    [
        "import judge.toolkit.shapes\nBoard = judge.toolkit.Board",
        "from judge import toolkit\nBoard = toolkit.shapes and toolkit.Board",
        "from shared import Board",
    ],
)
@pytest.mark.parametrize("is_called", [True, False])
def test_a_reference_with_the_toolkit_and_its_neighbours_is_sound(problem, start, is_called):
    reference = f"{start}\ndef double(n): return n * len(Board([[0], [0]]).grid)\n"
    spec = SPEC if is_called else "interface: streams\ncases: [{input: 1, output: 2}]"
    reference += "" if is_called else "print(double(int(input())))"
    path = problem(
        spec,
        reference=reference,
        shared="from judge.toolkit import Board",
        inputs=INPUTS * is_called,
    )
    assert proof_of_reference(path).status is Status.SOUND


def test_a_memory_limit_that_nobody_could_meet_marks_nobody(problem):
    with pytest.raises(judge.SpecError, match=r"limits\.memory: 4MB is too little"):
        judge.load_problem(problem(SPEC + "limits: {memory: 4MB}\n"))


def test_two_answers_to_one_input_mark_nobody(write):
    head = SPEC.partition("cases:")[0]
    cases = "cases: [{input: [1], output: 2}, {input: [1], output: %d}]"
    assert len(judge.load_problem(write("same.yaml", head + cases % 2)).cases) == 2
    with pytest.raises(judge.SpecError, match="case '1' has the same input, but wants 2"):
        judge.load_problem(write("at-odds.yaml", head + cases % 3))


@pytest.mark.parametrize("chosen", ["", "/somewhere/else"])
def test_the_cache_is_where_the_platform_keeps_caches(monkeypatch, chosen):
    monkeypatch.delenv("JUDGE_CACHE_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", chosen)
    assert cache.folder() == platformdirs.user_cache_path("judge", appauthor=False)
