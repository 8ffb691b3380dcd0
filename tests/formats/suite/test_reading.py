"""How a test file becomes a problem: its modules, its cases and their points, and its faults."""
# ruff: noqa: E501 (the samples of code are easier to read on one line)

import codecs
import json

import pytest

import judge
from judge.errors import SpecError, UsageError
from tests.support.suites import judge_suite

ONE = "def test_one(): assert one() == 1\n"


@pytest.mark.parametrize(
    ("name", "head", "beside", "modules"),
    [
        ("test_bank.py", "from bank import one", ["bank.py"], ("bank",)),
        ("bank_test.py", "import helper\nfrom bank import one", ["helper.py"], ("bank",)),
        ("BankTest.py", "from bank import one", ["bank.py"], ("bank",)),
        ("test_bank (1).py", "from bank import one", [], ("bank",)),
        ("checks.py", "import random\nfrom hw1 import one", [], ("hw1",)),
        ("tests.py", "from hw1 import one", ["hw1.py"], ("hw1",)),
        ("test_bank.py", "import ledger\nfrom bank import one", [], ("bank", "ledger")),
        ("test_bank.py", "from src.bank import one", [], ("src.bank",)),
        ("test_bank.py", "from src import bank\none = bank.one", [], ("src.bank",)),
        ("test_bank.py", "from .bank import one", ["__init__.py"], ("bank",)),
        ("test_calendar.py", "from calendar import one", [], ("calendar",)),
        ("test_random.py", "import random\nfrom dice import one", [], ("dice",)),
    ],
)
def test_the_module_under_test_is_recognised(write, name, head, beside, modules):
    for file in beside:
        write(f"suite/{file}", "")
    problem = judge.load_problem(write(f"suite/{name}", f"{head}\n{ONE}"))
    assert problem.interface.modules == modules
    write("work/ledger.py", "")
    files = [write(f"work/{n}.py", f"def one(): return {n}") for n in (1, 2)]
    assert [result.verdict for result in judge.run(problem, files, jobs=1)] == ["AC", "WA"]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
    ],
)
def test_a_suite_reads_the_same_however_it_was_saved(write, saved):
    tests = saved(
        "from mine import word\ndef test_word():\n    assert word() == 'caf\xe9 cr\xe8me'\n"
    )
    assert judge_suite(write, tests, "def word(): return 'caf\\xe9 cr\\xe8me'").verdict == "AC"


def test_a_package_of_several_modules(write, cli):
    write(
        "course/test_shop.py",
        """
        from shop.cart import total
        from shop.item import Item
        from shop.tax import RATE
        def test_total(): assert total(Item(2)) == 2 and RATE == 5
        """,
    )
    write("ada/shop/__init__.py", "")
    write("ada/shop/item.py", "class Item(int): pass")
    write("ada/shop/tax.py", "RATE = 5")
    write(
        "ada/shop/cart.py",
        "from shop.item import Item\ndef total(it): return int(it) * (type(it) is Item)",
    )
    done = cli("run", "course/test_shop.py", "ada", "--format=json")
    results = json.loads(done.stdout)["results"]
    assert [(it["file"], it["verdict"]) for it in results] == [("ada/shop/cart.py", "AC")]


def test_a_class_that_the_teacher_supplies_is_the_same_on_both_sides(write):
    node = "import dataclasses\n@dataclasses.dataclass\nclass Node:\n    item: int\n    next: object = None"
    tests = """
        from node import Node
        from mine import push
        def test_push():
            head = push(Node(1), 2)
            assert isinstance(head, Node) and head == Node(2, Node(1))
    """
    right = "from node import Node\ndef push(head, item): return isinstance(head, Node) and Node(item, head)"
    assert judge_suite(write, tests, right, {"node.py": node}).verdict == "AC"
    assert judge_suite(write, tests, right.replace("item, head)", "item)")).verdict == "WA"


@pytest.mark.parametrize(
    ("tests", "fault"),
    [
        ("from mine import one\ndef test_a(:", "test_mine.py:2: "),
        ("from mine import one\ndef test_a(): assert one() == tow", ":2: the name tow is not defined"),
        ("from mine import one\ndef test_a(absent): one()", ":2: test_a fails before it uses the solution: there is no fixture 'absent'"),
        ("from mine import one\ndef test_a():\n    open('absent')\n    one()", ":3: test_a fails before"),
        (f"from mine import one\n1 / 0\n{ONE}", ":2: it cannot be loaded: ZeroDivisionError"),
        (f"from mine import one\nimport parameterized\n{ONE}", ":2: parameterized is not installed"),
        ("import mine, subprocess\ndef test_a(): subprocess.run(['true'])", ":2: a test cannot start a process"),
        ("import mine, dis\ndef test_a(): dis.dis(mine.f)", "state `rules:` instead"),
        ("import mine, tracemalloc\ndef test_a(): tracemalloc.start()", "state `limits:` instead"),
        ("import mine\ndef test_a(): exec(open('mine.py').read())", "must import the solution"),
        ("import mine, doctest\ndef test_a(): doctest.testmod(mine)", "a student could delete"),
        (f"from mine import one\nALL = list(one())\n{ONE}", "must not depend on the solution"),
        ("from mine import *\ndef test_a(): assert sum([1]) == 1", "import it by name"),
        ("import mine, cart\ndef test_a(): assert cart.N == 1", "`module: [mine, cart]`"),
        ("import mine, pytest\n@pytest.mark.skip\ndef test_a(): pass", "has no test that would run"),
        ("import os\ndef test_a(): pass", "it is not clear which module is under test"),
    ],
)  # fmt: skip
def test_a_suite_that_cannot_work_is_refused_before_anybody_is_marked(write, tests, fault):
    write("cart.py", "N = 1")
    with pytest.raises(SpecError) as raised:
        judge.load_problem(write("test_mine.py", tests))
    assert fault in str(raised.value)


@pytest.mark.parametrize(("body", "verdict"), [("sum(xs)", "AC"), ("sum(x for x in xs)", "WA")])
def test_a_test_can_read_the_solutions_source(write, body, verdict):
    tests = """
        import inspect, pathlib, mine
        def test_file(): assert " for " not in open("mine.py").read()
        def test_path(): assert " for " not in pathlib.Path(mine.__file__).read_text()
        def test_function(): assert " for " not in inspect.getsource(mine.total)
    """
    result = judge_suite(write, tests, f"def total(xs): return {body}")
    assert [case.verdict for case in result.cases] == [verdict] * 3


def test_what_a_suite_does_with_classes_as_it_loads(write):
    tests = """
        import abc, inspect, typing, unittest
        from mine import Shape, __version__, _private
        class Square(Shape):
            def area(self) -> typing.Optional[Shape]: return 1
        def test_abstract(): assert issubclass(Shape, abc.ABC) and inspect.isabstract(Shape)
        def test_inherited(): assert Square().twice() == 2
        def test_names(): assert (__version__, _private) == (1, 2)
        def test_own_method(): assert Shape.__str__ is not object.__str__
        unittest.main()
    """
    solution = """
        import abc
        __version__, _private = 1, 2
        class Shape(abc.ABC):
            @abc.abstractmethod
            def area(self): ...
            def twice(self): return 2 * self.area()
    """
    assert [it.verdict for it in judge_suite(write, tests, solution).cases] == ["AC"] * 3 + ["WA"]


def test_a_helper_that_the_starter_imports_is_for_everybody(write):
    tests = (
        "from menu_data import DISHES\nfrom mine import f\ndef test_f(): assert f() == DISHES[0]"
    )
    solution = "from menu_data import DISHES\nf = lambda: DISHES[0]"
    beside = {"menu_data.py": "DISHES = ['tea']", "mine.py": "from menu_data import DISHES"}
    assert judge_suite(write, tests, solution, beside).verdict == "AC"


def test_tests_that_pytest_would_not_count_are_no_cases(write):
    tests = """
        import pytest, unittest
        from mine import one
        @pytest.mark.skip
        def test_skipped(): assert one() == 2
        @pytest.mark.xfail
        def test_known_to_fail(): assert one() == 2
        @pytest.mark.xfail("1 == 2")
        @pytest.mark.skipif(False, reason="")
        def test_kept(): assert one() == 1
        class Cases(unittest.TestCase):
            def test_later(self): self.skipTest("not yet")
            @unittest.expectedFailure
            def test_known(self): self.assertEqual(one(), 2)
    """
    assert [it.name for it in judge.load_problem(write("test_mine.py", tests)).cases] == [
        "test_kept"
    ]


GROUPED = """
    import pytest
    from mine import double
    def test_zero(): assert double(0) == 0
    @pytest.mark.parametrize("n", [1, 4711])
    def test_positive(n): assert double(n) == n + n
    class TestEdges:
        def test_negative(self): assert double(-815) == -1630
        def test_text(self): assert double("a") == "aa"
"""
SPEC = """
    tests: test_mine.py
    reference: answers/right.py
    hidden: test_positive[4711]
    points: 10
    groups:
      edges: {tests: TestEdges, points: 4, hidden: true, scoring: all}
"""


def test_groups_points_and_hidden_tests(write, cli):
    others = {"problem.yaml": SPEC, "answers/right.py": "def double(n): return n * 2"}
    result = judge_suite(
        write, GROUPED, "def double(n): return n * 2 if n in (0, 1, 'a') else 7", others
    )
    assert [(it.name, it.group, it.hidden, it.verdict) for it in result.cases] == [
        ("test_zero", "", False, "AC"),
        ("test_positive[1]", "", False, "AC"),
        ("test_positive[set 2]", "", True, "WA"),
        ("test_negative", "edges", True, "WA"),
        ("test_text", "edges", True, "AC"),
    ]
    assert (result.score, result.max_score) == (4, 10)  # two of three tests that share 6 points
    write("work/mine.py", "def double(n): print(n)")
    shown = (
        cli("show", "suite").stdout + cli("run", "suite", "work/mine.py", "--html=a.html").stdout
    )
    assert "assert double(n) == n + n" in shown
    assert "815" not in shown
    assert "4711" not in shown


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (("TestEdges", "TestEgdes"), "'TestEgdes' matches no test"),
        (("test_mine.py", "test_mien.py"), "there is no test file 'test_mien.py'"),
        (("test_mine.py", "../test_mine.py"), "is not in the spec's folder"),
        (("points: 10", "points: 3"), "the groups' points add up to 4"),
        (("points: 10", "function: f"), "function: does not go with `tests`"),
        (("points: 10", "module: other"), "mine is not installed, nor beside the tests, nor under test"),
        (("right.py", "wrong.py"), "test_mine.py:9: test_text: with wrong.py, TypeError"),
    ],
)  # fmt: skip
def test_faults_of_a_spec(write, change, fault):
    write("test_mine.py", GROUPED)
    write("answers/right.py", "def double(n): return n * 2")
    write("answers/wrong.py", "def double(n): return n + n + 0")
    with pytest.raises(SpecError) as raised:
        judge.load_problem(write("problem.yaml", SPEC.replace(*change)))
    assert fault in str(raised.value)


def test_a_folder_of_tests_with_its_helpers(write):
    write("tests/helpers.py", "ONE = 1")
    write("tests/conftest.py", "import pytest\n@pytest.fixture\ndef one(): return 1")
    write(
        "tests/test_a.py", "import hw\nfrom helpers import ONE\ndef test_it(): assert hw.f() == ONE"
    )
    write("tests/test_b.py", "import hw\ndef test_it(one): assert hw.f() == one + 1")
    with pytest.raises(UsageError, match=r"write one that says `tests: \.`"):
        judge.load_problem(write("tests/x", "").parent)
    [result] = judge.run(write("problem.yaml", "tests: tests"), write("a/hw.py", "f = lambda: 1"))
    assert [(case.name, case.verdict) for case in result.cases] == [
        ("tests/test_a.py::test_it", "AC"),
        ("tests/test_b.py::test_it", "WA"),
    ]


def test_a_conftest_serves_only_its_own_folder(write):
    for n in (1, 2):
        write(f"part{n}/conftest.py", f"import pytest\n@pytest.fixture\ndef n(): return {n}")
        write(f"part{n}/test_{n}.py", f"import hw\ndef test_{n}(n): assert hw.f(n) == {n}")
    problem = write("problem.yaml", "tests: part*/test_*.py")
    assert judge.run(problem, write("a/hw.py", "f = abs"), jobs=1)[0].score == 100


def test_random_parameters_are_those_that_were_listed(write):
    tests = """
        import random, pytest, mine
        @pytest.mark.parametrize("n", random.sample(range(10**9), 2))
        def test_n(n): assert mine.f(n)
    """
    for case in judge_suite(write, tests, "f = lambda n: 0").cases:
        assert case.message.startswith(f"f({case.name[7:-1]}) returned 0")


def test_an_edit_to_a_helper_or_to_data_is_noticed(write):
    tests = "from mine import f\nfrom helper import N\ndef test_f(): assert f() == N + int(open('n.txt').read())"

    def verdict(others):
        return judge_suite(write, tests, "def f(): return 2", others).verdict

    edits = [{"helper.py": "N = 1", "n.txt": "1"}, {"helper.py": "N = 2"}, {"n.txt": "0"}]
    assert list(map(verdict, edits)) == ["AC", "WA", "AC"]


@pytest.mark.parametrize(("name", "verdict"), [("words", "AC"), ("notes", "RE")])
def test_with_a_reference_solutions_get_only_the_data_that_it_uses(write, name, verdict):
    tests = "from mine import f\ndef test_f(): assert f() == 'tea'"
    others = {
        "problem.yaml": "tests: test_mine.py\nreference: reference.py",
        "reference.py": "from loading import f",
        "loading.py": "def f(): return open('words.txt').read()",
        "words.txt": "tea",
        "notes.txt": "tea",
    }
    solution = f"def f(): return open('{name}.txt').read()"
    assert judge_suite(write, tests, solution, others).verdict == verdict


WEIGHTED = """
    import unittest
    from gradescope_utils.autograder_utils.decorators import (
        leaderboard, number, partial_credit, visibility, weight,
    )
    from gradescope_utils.autograder_utils.files import check_submitted_files
    from mine import double

    class Cases(unittest.TestCase):
        @weight(3)
        @number("1.10")
        @visibility("after_due_date")
        def test_a_hidden(self): self.assertEqual(double(5), 10)
        @weight(2)
        @number("1.2")
        def test_b_first(self): self.assertEqual(double(1), 2)
        @partial_credit(4)
        def test_partly(self, set_score=None): set_score(sum(double(n) == 2 * n for n in range(4)))
        @weight(1)
        def test_files(self): self.assertEqual(check_submitted_files(["mine.py", "a.md"]), ["a.md"])
        @leaderboard("speed")
        def test_unweighted(self, set_leaderboard_value=None): set_leaderboard_value(double(0))
"""


@pytest.mark.parametrize(
    ("spec", "scale"), [({}, 1), ({"problem.yaml": "tests: .\npoints: 50"}, 5)]
)
def test_the_decorators_of_gradescope_utils(write, spec, scale):
    result = judge_suite(write, WEIGHTED, "def double(n): return 2 * n * (n < 3)", spec)
    assert [(case.name, case.hidden, case.verdict) for case in result.cases] == [
        ("1.2 test_b_first", False, "AC"),
        ("1.10 test_a_hidden", True, "WA"),
        ("test_files", False, "AC"),
        ("test_partly", False, "WA"),
        ("test_unweighted", False, "AC"),
    ]
    assert (result.score, result.max_score) == ((2 + 1 + 3) * scale, 10 * scale)


def test_a_score_that_is_no_number_earns_nothing(write):
    tests = WEIGHTED.replace("sum(double(n) == 2 * n for n in range(4))", "4 - double(0)")
    result = judge_suite(write, tests, "def double(n): return float('nan')")
    assert result.score == 1  # for the files


def test_fuzzing_takes_a_test_file_for_a_problem_and_says_why_it_cannot(write, cli):
    write("test_sign.py", "from sign import sign\ndef test_a(): assert sign(5) == 1")
    write("mine.py", "def sign(n): return 1")
    done = cli("fuzz", "test_sign.py", "mine.py")
    assert (done.returncode, "its cases are tests, not inputs" in done.stderr) == (2, True)


def test_an_empty_test_file_is_said_to_have_no_tests(write, cli):
    assert "sign.py: this file has no tests" in cli("show", write("test_sign.py", "")).stderr


def test_verify_and_harden(write, cli):
    write(
        "test_sign.py",
        "from sign import sign\ndef test_a(): assert sign(5) == 1\ndef test_b(): assert sign(-5) == -1",
    )
    write("sign.py", "def sign(n):\n    return 1 if n >= 0 else -1\n")
    assert "always returning 1 earns 50 of 100 points" in cli("verify", "test_sign.py").stdout
    report = json.loads(cli("harden", "test_sign.py", "--format=json").stdout)
    survivors = [mutant["diff"][-1] for mutant in report["possibly_equivalent"]]
    assert "+ return 1 if n > 0 else -1" in survivors  # no test tries 0
    assert "+ return 1 if n < 0 else -1" not in survivors
    assert report["killed"] > 0
