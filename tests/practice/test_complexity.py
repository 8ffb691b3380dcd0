"""Growth through real boxes. The tests look at answers, sizes and errors, and never at a time."""

import json
from importlib.resources import files

import jsonschema
import pytest

import judge
from judge.errors import ProblemError, UsageError
from judge.formats.catalogue import verify
from judge.formats.findings import Status, VerifyOptions
from judge.model.cases import unpack
from judge.practice.complexity.inputs import Origin, growing_inputs
from judge.practice.complexity.measuring import measure_growth

SPEC = """\
title: Total
function: total
parameters: {a: "list[int]"}
returns: int
cases: [{input: {a: [1, 2]}, output: 3}]
"""
GROWTH = "growth: {generate: ones, from: 3, to: 5}\n"
ONES = "def ones(rng, n): return ([1] * n,)\n"
RIGHT = "def total(a): return sum(a)\n"


@pytest.fixture
def problem(write):
    def problem(spec=SPEC + GROWTH, inputs=ONES, reference=RIGHT):
        for name, text in (("inputs.py", inputs), ("reference.py", reference)):
            if text:
                write(f"total/{name}", text)
        return write("total/problem.yaml", spec)

    return problem


@pytest.fixture
def measured(write):
    def measured(spec, source):
        return measure_growth(judge.load_problem(spec), write("work/mine.py", source), "auto")

    return measured


def test_the_command_prints_both_curves_by_the_schema(problem, write, cli):
    done = cli("run", problem(), write("work/mine.py", RIGHT), "--complexity", "--format", "json")
    document = json.loads(done.stdout)
    schema = json.loads((files("judge") / "schemas/results.schema.json").read_text())
    jsonschema.validate(document, schema)
    complexity = document["results"][0]["complexity"]
    for curve in (complexity, complexity["reference"]):
        assert (curve["timings"][0]["n"], curve["classes"]) == (3, [])
    assert (done.returncode, complexity["failure"], complexity["inputs"]) == (0, None, "growth")


def test_no_call_sees_what_an_earlier_one_kept(problem, write, measured):
    """A call that saw it would end the process, and with it the timing."""
    write("work/store.py", "seen = []")
    source = """
        import os, store
        mine = []
        def total(a):
            if mine or store.seen or not a:
                os._exit(1)
            import colorsys  # a call that imports is always repeated
            mine.append(1), store.seen.append(1)
            return sum(a.pop() for _ in range(len(a)))
    """
    complexity = measured(problem(), source)
    assert complexity.failure is None
    assert [timing.size for timing in complexity.solution.timings] == [3, 4, 5]


@pytest.mark.parametrize(
    ("fault", "verdict"), [("return 0", "WA"), ("1 / 0", "RE"), ("bytearray(1 << 40)", "MLE")]
)
def test_a_failure_names_its_size(problem, measured, fault, verdict):
    source = f"def total(a):\n if len(a) == 5: {fault}\n return sum(a)"
    assert measured(problem(), source).failure[:2] == (5, verdict)


def test_a_failing_reference_is_the_problems_fault(problem, measured):
    spec = problem(reference="def total(a): return sum(a) // (len(a) < 5)")
    with pytest.raises(ProblemError, match=r"reference\.py.*ZeroDivisionError"):
        measured(spec, RIGHT)


def test_an_illegal_input_is_the_problems_fault(problem, measured):
    spec = problem(inputs=ONES + "def validate(a): assert len(a) < 3, 'too long'")
    with pytest.raises(ProblemError, match=r"n = 3: .*too long"):
        measured(spec, RIGHT)


@pytest.mark.parametrize(
    ("inputs", "status", "words"),
    [
        (ONES, Status.SOUND, "n = 3 and n = 5 are legal"),
        (ONES.replace("ones", "once"), Status.BROKEN, "did you mean 'once'"),
        (ONES + "def validate(a): return len(a) != 3", Status.BROKEN, "n = 3"),
        (ONES + "def validate(a): return len(a) != 5", Status.BROKEN, "n = 5"),
        ("def ones(rng): return ([1],)", Status.BROKEN, "TypeError"),
        ("def ones(rng, n): return ([1],)", Status.UNSOUND, "one input"),
    ],
)
def test_verify_tries_both_ends(problem, inputs, status, words):
    findings = verify(problem(inputs=inputs, reference=""), VerifyOptions(jobs=1))
    [finding] = [finding for finding in findings if finding.check == "growth"]
    assert finding.status is status
    assert words in finding.message


def test_without_the_key_generated_inputs_are_counted(problem):
    inputs = "def generate(rng, size): return ([7] * rng.randint(1, 3 * size),)"
    sized = growing_inputs(judge.load_problem(problem(SPEC, inputs, "")))
    sizes = sized.sizes(16, sized.most)
    assert sized.origin is Origin.GENERATE
    assert sizes[-1] > 200
    assert [len(unpack(sized.make(size))[0]) for size in sizes] == sizes


def test_without_a_generator_types_and_bounds_make_the_inputs(problem):
    spec = SPEC + "bounds: {a: {length: [1, 500], min: -9, max: 9, sorted: true}}"
    sized = growing_inputs(judge.load_problem(problem(spec, "", "")))
    [items] = unpack(sized.make(sized.most))
    assert sized.origin is Origin.TYPES
    assert (len(items), items[0], items[-1], items) == (500, -9, 9, sorted(items))


@pytest.mark.parametrize(
    ("spec", "inputs", "reference"),
    [
        (SPEC.replace("list[int]", "list[list[int]]").replace("[1, 2]", "[[3]]"), "", ""),
        (SPEC + "bounds: {a: {length: [1, 20]}}", "", ""),
        (SPEC, "def generate(rng, size): return ([size],)", ""),
        (SPEC, "def validate(a): return a == [1, 2]", ""),
        (SPEC, "", "def total(a): return {(1, 2): 3}[tuple(a)]"),
    ],
)
def test_where_nothing_can_grow_the_error_names_the_key(problem, write, spec, inputs, reference):
    loaded = judge.load_problem(problem(spec, inputs, reference))
    with pytest.raises(UsageError, match="Add the key `growth: "):
        measure_growth(loaded, write("work/mine.py", RIGHT))


def test_a_hidden_case_gives_no_value_to_the_growing_inputs(problem):
    spec = SPEC.partition("cases")[0].replace('"}', '", k: int}') + "cases:\n"
    spec += "- {input: [[1], 31337], output: 1, hidden: true}\n"
    with pytest.raises(UsageError, match="only hidden cases"):
        growing_inputs(judge.load_problem(problem(spec, "", "")))
    sized = growing_inputs(
        judge.load_problem(problem(spec + "- {input: [[2], 7], output: 2}", "", ""))
    )
    assert unpack(sized.make(8))[1] == 7


def test_a_refusal_to_time_loses_neither_the_verdict_nor_the_page(problem, write, cli, tmp_path):
    spec = problem(SPEC + "bounds: {a: {length: [1, 20]}}", "", "")
    done = cli("run", spec, write("work/mine.py", RIGHT), "--complexity", "--html", "page.html")
    assert (done.returncode, done.stdout[:2]) == (2, "AC")
    assert "mine.py" in (tmp_path / "page.html").read_text(encoding="utf-8")
