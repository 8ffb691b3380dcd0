"""What the top level of a file costs: work for the answer counts, and scratch code does not."""

import textwrap

import pytest

import judge
from judge import Verdict

SPEC = """\
function: double
parameters: {n: int}
returns: int
limits: {time: 150ms, memory: 128MB}
cases:
  - {input: [2], output: 4}
"""
# Burning CPU time by the clock makes each verdict independent of the machine's speed.
BURN = """\
import time
def burn(seconds=0.5):
    end = time.process_time() + seconds
    while time.process_time() < end: pass
    return 2
"""
DOUBLE = "def double(n): return n * 2\n"


@pytest.fixture
def result(judged):
    return lambda source, spec=SPEC: judged(BURN + textwrap.dedent(source), spec)


NEEDED = [
    "TWO = burn()\ndef double(n): return n * TWO",
    "T = {}\nfor i in [2]: T[i] = i * burn()\ndef double(n): return T[n]",
    "def double(n): return T[0] * n\nT = []\ndef fill(): T.append(burn())\nfill()",
    "def double(n): return T[0] * n\nT = []\ndef fill(to): to.append(burn())\nfill(T)",
    "T = [[0]]\nfor row in T: row[0] = burn()\ndef double(n): return T[0][0] * n",
    "rows = []\nT = {'a': rows}\nrows.append(burn())\ndef double(n): return T['a'][0] * n",
    "def fill():\n global K\n K = burn()\nfill()\ndef double(n): return K * n",
    "T = []\nadd = T.append\nadd(burn())\ndef double(n): return T[0] * n",
    "T = []\nadd = lambda k: T.append(k)\nadd(burn())\ndef double(n): return T[0] * n",
    "T = []\nlist(map(T.append, [burn()]))\ndef double(n): return T[0] * n",
    "T = []\ndef get(): return T\nget().append(burn())\ndef double(n): return T[0] * n",
    "T = type('T', (list,), {'double': list.append})()\nT.double(burn())\n"
    "def double(n): return T[0] * n",
    "def double(n, two=burn()): return n * two",
    "class Solution:\n two = burn()\n def double(self, n): return n * self.two",
    "class A:\n @classmethod\n def go(cls): cls.k = burn()\nA.go()\ndouble = lambda n: n * A.k",
    "def double(n): return n * double.two\ndouble.two = burn()",
    "globals()['K'] = burn()\ndef double(n): return K * n",
    "[K := burn() for _ in [1]]\ndef double(n): return K * n",
    "match burn():\n case K: pass\ndef double(n): return K * n",
    "K = [burn()]\ndef double(n): return [K for K in K][0] * n",
    "K = burn()\ndef double(n): return (lambda K=K: K)() * n",
    "exec('K = burn()')\ndef double(n): return K * n",
    "print(burn(), file=open('k', 'w'))\ndef double(n): return int(open('k').read()) * n",
    "def double(n): return burn()\nT = []\nT.append(double(1))\ndouble = lambda n: T[0] * n",
]


@pytest.fixture(scope="module")
def with_needed_work(judge_each):
    sources = [BURN + source for source in NEEDED]
    quick = [source.replace("burn()", "burn(0)") for source in sources]
    return judge_each(SPEC.replace("150ms", "40ms"), sources) | judge_each(SPEC, quick)


@pytest.mark.parametrize("source", NEEDED)
def test_work_that_the_answer_needs_is_timed(with_needed_work, source):
    assert with_needed_work[BURN + source].verdict is Verdict.TLE
    assert with_needed_work[BURN + source.replace("burn()", "burn(0)")].verdict is Verdict.AC


def test_the_top_level_and_the_call_share_one_limit(result):
    source = "TWO = burn(0.11)\ndef double(n): return n * TWO * burn({}) // 2"
    assert result(source.format(0)).cases[0].cpu_ms >= 110
    slow = result(source.format(0.11))
    assert slow.verdict is Verdict.TLE
    assert "of it at top level" in slow.message


def test_work_in_an_own_module_is_timed(write, result):
    write("work/table.py", BURN + "TWO = burn()\nUNUSED = 0")
    assert result("from table import TWO\ndef double(n): return n * TWO").verdict is Verdict.TLE
    assert result(f"from table import UNUSED\n{DOUBLE[:-1]} + UNUSED").verdict is Verdict.AC


SCRATCH = [
    "burn(5)",
    "burn(0.06)\n" * 4,
    "burn(5)\n" * 12,
    "result = burn(5)\nprint(result)",
    "for i in range(1): print(double(burn(5)), PAIRS[i], len(SEEN))",
    "for _ in range(10**7):\n try: n = int(input())\n except EOFError: pass",
    "def menu():\n for _ in range(10**7):\n  try: SEEN.add(input())\n  except: pass\nmenu()",
    "import timeit\ntimeit.timeit('double(burn(5))', globals=globals(), number=1)",
    "import random\nprint(double(random.choice(PAIRS[:1]) * burn(5)))",
    "import math, no_such_package",
    "time.sleep(3)",
    "big = b'x' * (200 << 20)",
    "for _ in range(200): print('x' * 100_000)",
    "import os; os._exit(0)",
    "from google.colab import drive\ndrive.mount('/content')",
    "from no_such_package import *",
]


WITH_STATE = f"""{BURN}
SEEN, PAIRS = set(), []
for i in range(3): PAIRS.append(2 * i)
def double(n):
    SEEN.add(n)
    return PAIRS[n]
"""


@pytest.fixture(scope="module")
def with_scratch(judge_each):
    return judge_each(SPEC, [WITH_STATE + scratch for scratch in SCRATCH])


@pytest.mark.parametrize("scratch", SCRATCH, ids=lambda scratch: scratch[:30])
def test_scratch_code_costs_nothing(with_scratch, scratch):
    judged = with_scratch[WITH_STATE + scratch]
    assert judged.verdict is Verdict.AC
    assert judged.cpu_ms < 60
    assert any("top-level" in note for note in judged.notes)


def test_scratch_code_in_an_own_module_costs_nothing(write, result):
    write("work/helper.py", BURN + DOUBLE + "print(double(burn(5)))")
    judged = result("from helper import double")
    assert judged.verdict is Verdict.AC
    assert judged.notes[-1].endswith("helper.py, line 7")


def test_a_setting_stays_when_the_tests_around_it_are_left_out(result):
    source = """\
        import decimal
        decimal.getcontext().prec = 1
        def double(n): return int(decimal.Decimal(n) * decimal.Decimal('1.9'))
    """
    assert result(textwrap.dedent(source) + "burn(5)\n" * 12).verdict is Verdict.AC


def test_quick_scratch_code_runs_as_in_python(result):
    source = "calls = []\ndef double(n):\n calls.append(n)\n return n * len(calls)\ndouble(0)"
    assert result(source).verdict is Verdict.AC


@pytest.mark.parametrize(
    "source",
    [
        "import numpy\ndef double(n): return int(numpy.int8(n)) * 2",
        "def double(n):\n import numpy\n return int(numpy.int8(n)) * 2",
    ],
)
def test_importing_an_installed_package_is_free(result, source):
    judged = result(source, SPEC.replace("150ms", "30ms"))
    assert judged.verdict is Verdict.AC


def test_a_missing_import_that_the_answer_needs_is_named(result):
    judged = result("import no_such_package\ndef double(n): return no_such_package.twice(n)")
    assert judged.verdict is Verdict.CE
    assert "no_such_package" in judged.message


def test_a_test_of_assertions_times_the_top_level_too(result):
    spec = "interface: assertions\nfunction: double\nlimits: {time: 150ms}\n"
    spec += "cases: [{test: assert double(2) == 4}]"
    source = "TWO = burn(0.11)\ndef double(n): return n * TWO * burn({}) // 2"
    assert result(source.format(0), spec).verdict is Verdict.AC
    assert result(source.format(0.11), spec).verdict is Verdict.TLE


def test_growth_is_measured_for_a_file_with_scratch_code(write, cli):
    spec = """\
        function: total
        parameters: {items: "list[int]"}
        returns: int
        bounds: {items: {length: [1, 200]}}
        cases: [{input: [[1]], output: 1}]
    """
    write("p/problem.yaml", spec)
    write("mine.py", "def total(items): return sum(items)\nprint(total([1]))")
    ran = cli("run", "p", "mine.py", "--complexity")
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "At n = " in ran.stdout


def test_fuzzing_has_the_time_limit_of_a_run(write):
    problem = write("p/problem.yaml", SPEC.replace("150ms", "100ms") + "bounds: {n: [2, 2]}")
    write("p/reference.py", DOUBLE)
    file = write("mine.py", BURN + "def double(n): return n * burn(0.112)")
    [found] = judge.fuzz(problem, file, seed=0, inputs=2).results
    assert found.counterexample.verdict is Verdict.TLE


def test_a_class_that_lacks_a_method_keeps_the_other_cases(judged):
    spec = """\
        class: Stack
        methods:
          push: {parameters: {x: int}, returns: None}
          size: {returns: int}
          top: {returns: int}
        cases:
          - {input: {calls: [[push, 1], [size]]}, output: [null, 1]}
          - {input: {calls: [[push, 1], [top]]}, output: [null, 1]}
    """
    source = "class Stack(list):\n def push(self, x): self.append(x)\n size = list.__len__"
    result = judged(source, spec)
    assert [case.verdict for case in result.cases] == ["AC", "RE"]
    assert "there is no Stack.top(self)" in result.notes[0]
    assert judged("class Stack: pass", spec).verdict is Verdict.CE
