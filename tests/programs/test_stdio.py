"""Problems that read standard input, through the commands that take them."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import judge
from judge.engine.inputs import Inputs
from judge.errors import SpecError, UsageError
from judge.formats.native.reader import read_spec
from judge.formats.native.writer import append_cases
from judge.model.cases import Case, pack
from judge.model.checking import Tokens
from judge.reports.figures.values import text_lines
from tests.support.packages import package

needs_gpp = pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")

SPEC = """\
title: Total
interface: streams
cases:
  - name: three
    example: true
    input: |
      3
      1 2 -4
    output: -1
  - {name: many, generate: generate, args: {size: 400}}
"""
GENERATOR = """
def generate(rng, size):
    return f"{size + 2}\\n{' '.join(str(rng.randint(-99, 99)) for _ in range(size + 2))}\\n"
"""
RULES = """
def validate(input):
    count, numbers = input.splitlines()
    assert 0 < int(count) == len([int(word) for word in numbers.split()]), "a wrong count"
"""
RIGHT = "input()\nprint(sum(map(int, input().split())))\n"
WRONG = "input()\nprint(abs(sum(map(int, input().split()))))\n"
RIGHT_CPP = """#include <cstdio>
int main() {
    int n, x, s = 0;
    for (scanf("%d", &n); n--; s += x) scanf("%d", &x);
    printf("%d", s);
}
"""


@pytest.fixture
def total(write):
    write("total/reference.py", RIGHT)
    write("total/inputs.py", GENERATOR + RULES)
    return write("total/problem.yaml", SPEC).parent


def spec_with(write, rest):
    return read_spec(write("p/problem.yaml", f"interface: streams\n{rest}\n"))


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("010", "010\n"),
        ("yes  no  # a remark", "yes  no\n"),
        ("1.50", "1.50\n"),
        ("null", "null\n"),
        ("", ""),
        ('" a\\tb"', " a\tb"),
        ("|\n      #.  \n\n       [1]", "#.  \n\n [1]\n"),
        ("!file data.json", "\ufeff[1,\r\n\udcff"),
    ],
)
def test_text_is_read_as_written(write, written, text):
    write("p/data.json", b"\xef\xbb\xbf[1,\r\n\xff")
    [case] = spec_with(write, f"cases:\n  - input: {written}\n    output: {written}").cases
    assert (case.arguments, case.expected) == ((text,), text)


ONE = "\ncases: [{input: a, output: b}]"


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        ("function: f" + ONE, "function: does not go with `interface: streams`"),
        ("tolerance: 0.1" + ONE, "flags: float_tolerance"),
        ("checker: unordered" + ONE, "compared by `flags`"),
        ("flags: float_tolerance" + ONE, "needs a number"),
        ("reference: gone.c" + ONE, "no file 'gone.c'"),
        ("cases: [{input: [1, 2], output: b}]", "expected text"),
        ("cases: [{input: a}]", "no reference.py"),
        ("cases:\n- input: a\n    b\n  output: c", "joins these lines"),
        ("cases:\n- input: .. #.\n  output: c", "as a comment"),
    ],
)
def test_faults_of_a_spec(write, rest, cause):
    with pytest.raises(SpecError) as refusal:
        spec_with(write, rest)
    [fault] = refusal.value.faults
    assert cause in str(fault)


def test_saved_cases_read_back(write):
    spec = spec_with(write, ONE).problem
    file = spec.file.with_name("saved.yaml")

    @given(st.text('ab #:-"\\\n\t\r\xa0é\x85', max_size=8), st.sampled_from(["", "\n"]))
    def check(body, end):
        file.write_text("interface: streams\ncases:\n  - {input: z, output: z}\n")
        append_cases(file, spec, [Case("new", pack((body + end,)), pack(body + end))])
        saved = read_spec(file).cases[-1]
        assert (saved.arguments, saved.expected) == ((body + end,), body + end)

    check()


@pytest.mark.parametrize(
    ("flags", "printed", "verdict"),
    [
        ("", "YES   1.0", "AC"),
        ("", "yes 1.00", "WA"),
        ("flags: case_sensitive", "YES 1.0", "WA"),
        ("flags: float_tolerance 1e-3", "yes 1.0005", "AC"),
    ],
)
def test_flags_decide(judged, flags, printed, verdict):
    spec = f"interface: streams\n{flags}\ncases: [{{input: '', output: yes 1.0}}]"
    assert judged(f"print({printed!r})", spec).verdict == verdict


def test_a_checker_gets_text(judged, write):
    write(
        "double/checker.py",
        """
        def check(input, got, expected):
            return got.strip() in input.split() or f"not one of {input!r}, as {expected!r} is"
        """,
    )
    spec = "interface: streams\ncases: [{input: a b, output: a}]"
    assert judged("print('b')", spec).verdict == "AC"
    assert judged("print('c')", spec).cases[0].message == r"not one of 'a b\n', as 'a\n' is"


def test_stored_cases_are_held_to_the_rules_and_the_reference(total, write):
    cases = 'cases: [{input: "2\\n1", output: 1}, {input: "1\\n1", output: 2}]'
    write("total/problem.yaml", f"interface: streams\n{cases}")
    with pytest.raises(SpecError) as refusal:
        judge.load_problem(total)
    assert "a wrong count" in str(refusal.value)
    assert "line 1, word 1: expected '1', got '2'" in str(refusal.value)


@needs_gpp
def test_a_reference_in_another_language_follows_its_edits(write):
    write("p/solve.cpp", RIGHT_CPP)
    spec = 'interface: streams\nreference: solve.cpp\ncases: [{input: "2\\n3 4"}]'
    file = write("p/problem.yaml", spec)
    assert judge.load_problem(file).cases[0].expected == "7"
    write("p/solve.cpp", RIGHT_CPP.replace("s = 0", "s = 1"))
    assert judge.load_problem(file).cases[0].expected == "8"


def test_show_and_run_print_text_as_text(total, write, cli):
    assert "\n  3         -1\n  1 2 -4\n" in cli("show", total).stdout
    noisy = write("noisy.py", "import sys; print('\\x1b[2Jhm', file=sys.stderr)\n" + WRONG)
    done = cli("run", total, noisy, "--case", "three", "--html", "page.html")
    assert done.returncode == 1
    for part in ("line 1, word 1: expected '-1', got '1'", "1│ -1 ✗", r"| \x1b[2Jhm"):
        assert part in done.stdout
    assert ">1 2 -4</li>" in (total.parent / "page.html").read_text(encoding="utf-8")


def test_own_cases_get_their_answers_from_the_reference(total, write, cli):
    cases = write("mine.yaml", '- input: "2\\n-5 -6\\n"')
    assert "expected '-11'" in cli("run", total, write("a.py", WRONG), "--cases", cases).stdout


def test_a_long_text_is_cut_around_the_difference():
    text = "a\n" * 500 + "é" * 300 + "X" + "b" * 300 + "\n" + "c\n" * 500
    shown = text_lines(text, text.encode().index(b"X"))
    [odd] = [(at, text) for at, (text, differs) in enumerate(shown.labels, shown.first) if differs]
    assert odd == (500, "…" + "é" * 30 + "X" + "b" * 29 + "…")
    assert (len(shown.labels), shown.total) == (11, 1001)


def test_verify(total, write, cli):
    write("total/submissions/wrong_answer/magnitude.py", WRONG)
    assert cli("verify", total).returncode == 0
    write("total/checker.py", "def check(input, got, expected): return int(got) == int(expected)")
    assert "is a judge error" in cli("verify", total).stdout


def test_the_kit_is_the_same_task_and_its_starter_runs(total, write, cli):
    write("total/raw.ans", b"\xff\r\n")
    write("total/reference.py", "import os; os.write(1, b'\\xff')")
    spec = SPEC.replace("output: -1", "output: !file raw.ans") + "flags: case_sensitive\n"
    write("total/problem.yaml", spec)
    assert cli("export", "student", total, "-o", "kit").returncode == 0
    kit, original = (judge.load_problem(folder) for folder in (total.parent / "kit", total))
    assert [(c.arguments, c.expected) for c in kit.cases] == [
        (c.arguments, c.expected) for c in original.cases
    ]
    assert (kit.checker.flags, kit.reference) == (("case_sensitive",), None)
    assert "NotImplementedError" in cli("practice", "kit", "--once").stdout


def test_grade_finds_scripts_by_name_or_as_the_only_file(total, write, cli):
    meant = {"ann": "Total.py", "bob": "x.py", "cy": "total (1).py", "di": "main.py"}
    for author, name in meant.items():
        write(f"class/{author}/{name}", RIGHT)
        if author != "bob":
            write(f"class/{author}/subtotals.py", WRONG)
    done = cli("grade", "class", "--problem", total, "--format", "json")
    verdicts = {
        result["author"]: result["verdict"] for result in json.loads(done.stdout)["results"]
    }
    assert verdicts == dict.fromkeys(meant, "AC")


@pytest.mark.parametrize("option", ["--debug", "--complexity"])
def test_what_needs_a_function_says_so(total, write, cli, option):
    done = cli("run", total, write("a.py", RIGHT), option)
    assert done.returncode == 2
    assert "works only where a solution is a function" in done.stderr


def test_fuzzing_shrinks_to_the_smallest_legal_input(total, write):
    files = [write("wrong.py", WRONG), write("right.py", RIGHT)]
    wrong, right = judge.fuzz(total, files, seed=1, inputs=16, jobs=1).results
    assert wrong.counterexample.input == {"input": "1\n-1\n"}
    assert right.counterexample is None


def test_without_rules_only_generated_inputs_are_used(total, write):
    write("total/inputs.py", GENERATOR)
    [result] = judge.fuzz(total, write("wrong.py", WRONG), seed=1, inputs=16, jobs=1).results
    count, *numbers = map(int, result.counterexample.input["input"].split())
    assert (count, len(numbers)) == (3, 3)


@needs_gpp
def test_fuzzing_compares_cpp_with_python_and_no_reference(write):
    write("p/inputs.py", GENERATOR + RULES)
    files = [write("right.cpp", RIGHT_CPP), write("wrong.py", WRONG)]
    problem = write("p/problem.yaml", "interface: streams")
    found = judge.fuzz(problem, files, seed=1, inputs=16, jobs=1).results[0].counterexample
    assert (found.verdict, found.input) == ("DIFF", {"input": "1\n-1\n"})
    assert [did for _, did in found.sides] == ["printed '-1'", r"printed '1\n'"]


def test_fuzzing_says_that_it_needs_a_generator(write):
    with pytest.raises(UsageError, match=r"generate\(rng, size\)"):
        judge.fuzz(write("p.yaml", "interface: streams" + ONE), write("a.py", RIGHT))


def test_a_packages_python_is_never_trusted(write):
    own = dict.fromkeys(("reference.py", "inputs.py", "checker.py"), "raise SystemExit")
    problem = judge.load_problem(package(write, own), time_limit=1)
    assert (problem.reference, Inputs(problem).functions, problem.checker) == (None, {}, Tokens())
