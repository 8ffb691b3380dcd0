"""Kits of problems whose tests are code. What must stay behind holds SECRET or 880088."""

import json
import re
import textwrap

import pytest

import judge
from judge.classroom.export.kit import student_kit
from tests.support.nbgrader import notebook

pytestmark = pytest.mark.slow

RIGHT = "def half(n): return n // 2\n"
SPEC = "tests: .\nmodule: halves\nhidden: ['*secret*']\n"
HEAD = "import json, pytest, unittest\nfrom halves import half\n"


@pytest.fixture
def kit_of(write, tmp_path):
    """Return a kit's texts. It must pass a right answer and fail a wrong one on `visible` tests."""

    def kit_of(files, visible=None, problem="", allowed=()):
        for name, text in (files if problem else {"problem.yaml": SPEC} | files).items():
            write(f"hw/{name}", HEAD * (name == "test_a.py") + textwrap.dedent(text))
        kit = student_kit(judge.load_problem(tmp_path / "hw" / problem), allowed=allowed)
        texts = {name: content.decode() for name, content in kit.files.items()}
        assert not re.findall("(?i).*(?:secret|880088).*", "\n".join([*texts, *texts.values()]))
        spec, *_ = (write(f"kit/{name}", content) for name, content in kit.files.items())
        answers = [write("right/mine.py", RIGHT), write("wrong/mine.py", "def half(n): return 7")]
        right, wrong = judge.run(spec, answers)
        assert (right.verdict, len(right.cases), wrong.verdict) == ("AC", visible, "WA")
        return texts

    return kit_of


def test_helpers_constants_fixtures_and_comments_stay_behind(kit_of):
    files = {
        "test_a.py": '''
            """The secret is below."""
            from helpers import check, secret_check
            import more
            SMALL = [4,  # 880088 was here
                     6]
            BIG = [880088]; OLD = "secret"
            BIG.append(2)
            SMALL.append(8)
            # def test_old(): assert half(880088)
            def test_small(two):
                BIG = SMALL
                for n in BIG:
                    check(half(n), n // two * more.ONE)
            def test_secret(big):
                secret_check(half(BIG[0]), big, more.SECRET)
        ''',
        "test_secret.py": "from halves import half\nSMALL = 880088\ndef test_b(): half(SMALL)",
        "helpers.py": """
            def check(got, wanted): assert got == wanted
            def secret_check(*_): pass
        """,
        "more.py": "ONE = 1\nSECRET = 2",
        "conftest.py": """
            import pytest
            @pytest.fixture(name="two")
            def make_two(one): return one + one
            @pytest.fixture
            def one(): return 1
            @pytest.fixture
            def big(): return 880088
        """,
        "halves.py": f"# SECRET\n{RIGHT}",
    }
    texts = kit_of(files, visible=1)
    assert texts.keys() == {"problem.yaml", *files} - {"test_secret.py"}
    assert "SMALL.append(8)" in texts["test_a.py"]


def test_a_class_keeps_what_its_visible_tests_need(kit_of):
    source = """
        from gradescope_utils.autograder_utils.decorators import visibility, weight
        class Base(unittest.TestCase):
            def same(self, n): self.assertEqual(half(n), self.answers[n // 4])
            def odd(self): return 880088
        class TestHalf(Base):
            answers = [0, 2]
            LIMIT = 880088
            def setUp(self):
                self.four = 4
                number = 880088
                self.big = [number]
                self.big.append(self.LIMIT)
            @weight(2)
            def test_four(self): self.same(self.four); assert self.answers
            @visibility("after_published")
            def test_big(self): half(self.big[0] + self.odd())
        class TestSecret(Base):
            four = 880088
            def test_it(self): half(self.four)
        if __name__ == "__main__":
            unittest.main()
    """
    text = kit_of({"test_a.py": source, "problem.yaml": SPEC.replace("secret", "Secret")}, 1)
    assert "unittest.main()" in text["test_a.py"]


def test_hidden_parameter_sets_are_cut(kit_of):
    source = """
        BIG = 880088
        PAIRS = [(BIG, 440044), (2, 1), pytest.param(4, 2, id="four")]
        @pytest.mark.parametrize("n, wanted", PAIRS)
        def test_a(n, wanted): assert half(n) == wanted
        @pytest.mark.parametrize("ns", [[880088], [2]], ids=["secret", "two"])
        def test_b(ns): assert half(*ns) == 1
    """
    kit_of({"test_a.py": source, "problem.yaml": SPEC.replace("]", ", '*880088*']")}, 3)


def test_data_goes_only_with_a_visible_test_or_the_statement(kit_of):
    files = {
        "test_a.py": """
            def number(name): return int(open(f"data/{name}.txt").read())
            def test_a(): assert half(number("small")) == json.load(open("data/two.json"))
            def test_secret(): half(number("large")); open("other/two.json")
        """,
        "data/small.txt": "4",
        "data/large.txt": "880088",
        "data/two.json": "2",
        "other/two.json": "880088",
        "words.dat": "apple",
        "notes.dat": "SECRET",
        "statement.md": "Use words.dat.",
    }
    assert {"data/small.txt", "data/two.json", "words.dat"} < kit_of(files, 1).keys()


def test_a_lone_file_may_import_from_its_folder_by_name(kit_of):
    source = "from hw.helpers import FOUR\ndef test_a(): assert half(FOUR) == 2"
    files = {"test_a.py": source, "helpers.py": "FOUR = 4\nSECRET = 1", "grades.csv": "SECRET"}
    kit_of(files, 1, "test_a.py")


REFUSED = {
    "not the items of one written list": """
        @pytest.mark.parametrize("n", "plain secret".split())
        def test_a(n): half(len(n))
    """,
    "TABLE: items on line 4": """
        TABLE = {"small": 4, "big": 880088}
        def check(name): half(TABLE[name])
        def test_a(): check("small")
        def test_secret(): check("big")
    """,
    "only hidden tests use BIG": """
        BIG = 880088
        print(BIG)
        def test_a(): half(2)
        def test_secret(): half(BIG)
    """,
    "only hidden tests use Data.BIG": """
        class Data: SMALL, BIG = 2, 880088
        def test_a(): half(Data.SMALL)
        def test_secret(): half(Data.BIG)
    """,
    "only hidden tests use self.big, which is in fill": """
        class TestIt(unittest.TestCase):
            def fill(self): self.small, self.big = 2, 880088
            def setUp(self): self.fill()
            def test_a(self): half(self.small)
            def test_secret(self): half(self.big)
    """,
    "compares the solution with slow": """
        def slow(n): return len(range(1, n, 2))
        def test_a():
            wanted = slow(4)
            assert half(4) == wanted
        def test_secret(): half(2)
    """,
    "visible tests use reference.py": """
        from reference import half as own
        def test_a(): assert half(4) in [own(n) for n in (4, 5)]
        def test_secret(): half(2)
    """,
    "holds test_secret": """
        def test_a(): half(2); test_secret()
        def test_secret(): half(880088)
    """,
    "holds pytest_generate_tests": """
        def pytest_generate_tests(metafunc):
            if "n" in metafunc.fixturenames: metafunc.parametrize("n", [880088])
        def test_a(): half(2)
        def test_secret(n): half(n)
    """,
    "would list 2 tests, and not just the 1 visible": """
        class Base:
            def test_a(self): half(self.n)
        class TestPlain(Base): n = 2
        class Test_secret(Base): n = 880088
        SUITES = [TestPlain, Test_secret]
        def pytest_configure(): SUITES
    """,
    "would not work on its own": """
        def test_a(): assert half(2) == int(open(f"case{half(2)}.txt").read())
        def test_secret(): half(2)
    """,
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_separated_is_refused(kit_of, cause):
    with pytest.raises(judge.UsageError, match=cause):
        kit_of({"test_a.py": REFUSED[cause], "reference.py": RIGHT, "case1.txt": "1"})


SHARED = {
    "check: a branch": """
        def check(n, strict=False):
            assert half(n) == n // 2
            if strict: assert half(880088)
    """,
    "check: a default value": "def check(n, most=880088): assert half(n) < most",
    "check: items": "def check(n, _=0): assert half(n) == {2: 1, 4: 2, 880088: 440044}[n]",
    "ROWS: items": """
        ROWS = [(2, False), (880088, True)]
        def check(_, wanted=0): assert all(half(n) for n, kind in ROWS if kind is wanted)
    """,
    "cases.json: a part of that file": """
        def check(n, _=0):
            with open("cases.json") as file: assert half(n) == json.load(file)[str(n)]
    """,
}


@pytest.mark.parametrize("doubt", SHARED)
def test_what_a_shared_helper_may_hold_for_hidden_tests_stays_behind(kit_of, doubt):
    tests = "from helpers import check\ndef test_a(): check(2, 9)\ndef test_secret(): check(4)"
    helpers = HEAD + textwrap.dedent(SHARED[doubt])
    files = {"test_a.py": tests, "helpers.py": helpers, "cases.json": '{"2": 1, "4": 880088}'}
    with pytest.raises(judge.UsageError, match=f"(?s){doubt}.*--include {doubt.split(':')[0]}$"):
        kit_of(files)


def test_a_method_that_only_hidden_tests_call_stays_behind(kit_of):
    source = """
        class Numbers:
            def small(self): return 2
            def large(self): return 880088
        def test_a(): half(Numbers().small())
        def test_secret(): half(Numbers().large())
    """
    with pytest.raises(judge.UsageError, match="Numbers: a member on line 6"):
        kit_of({"test_a.py": source})


def test_a_shared_helper_goes_out_if_it_is_used_whole_or_named(kit_of):
    source = """
        PAIRS = [(2, 1), (4, 2)]
        def check(pairs, tolerance=1e-9):
            for n, wanted in pairs:
                if abs(half(n) - wanted) > tolerance or n < 0: pytest.fail("wrong")
        def size(n): return n if n > 0 else -n
        def test_a(): check(PAIRS); size(2); half(len(open("two.txt").read().split()))
        def test_secret(): check([*PAIRS, (size(880088), 440044)])
    """
    files = {"test_a.py": source, "two.txt": "a b"}
    with pytest.raises(judge.UsageError, match=r"pass --include size$"):
        kit_of(files)
    kit_of(files, 1, allowed=["size"])


def test_a_module_that_solutions_import_loses_what_only_hidden_tests_use(kit_of):
    files = {
        "test_a.py": """
            import bits
            def test_a(): assert half(4) == 2
            def test_secret(): half(bits.secret_number())
        """,
        "bits.py": """
            def right(n, by): return n >> by if by else n
            def left(n, by): return n << by
            def secret_number(): return right(880088, 0)
        """,
        "reference.py": "from bits import right\ndef half(n): return right(n, 1)",
    }
    assert re.findall(r"def (\w+)", kit_of(files, 1)["bits.py"]) == ["right", "left"]


def test_a_module_that_only_the_starter_imports_goes_to_solutions(kit_of, write, tmp_path):
    source = "from bits import right\ndef half(n): return right(n)"
    files = {
        "test_a.py": "def test_a(): assert half(4) == 2\ndef test_secret(): half(880088)",
        "bits.py": "def right(n): return n >> 1",
        "starter.py": "from bits import right\ndef half(n): pass",
        "mine.py": "def half(n): return n // 2  # SECRET",
        "reference.py": "from mine import half",
    }
    assert kit_of(files, 1).keys() == {"problem.yaml", "test_a.py", "halves.py", "bits.py"}
    for problem, answer in (("hw", "ada/halves.py"), ("kit", "kit/halves.py")):
        assert judge.run(tmp_path / problem, [write(answer, source)])[0].verdict == "AC"


def test_data_of_unclear_use_must_be_listed(kit_of):
    files = {"test_a.py": REFUSED["would not work on its own"], "case1.txt": "1"}
    with pytest.raises(judge.UsageError, match=r"whether the visible tests read case1\.txt"):
        kit_of(files)
    kit_of(files | {"problem.yaml": f"{SPEC}files: [case1.txt]"}, 1)


TEMPLATE = '''
    """Halves.

    >>> half(TEN)
    5
    """
    import functools as secret_tools
    TEN = 10
    SHIFT = 880088 // 880088
    def secret_helper(n): return n >> SHIFT
    @secret_tools.cache
    def half(n: int) -> int:
        """Halve a number.

        >>> half(4)
        2
        """
        return secret_helper(n)  # SECRET
    def third(n):
        """Divide by three.

        >>> third(880088)
        293362
        """
        return n // 3
'''


def test_a_doctest_template_loses_its_implementation(kit_of):
    source = TEMPLATE.replace("half(TEN)", "half(10)")
    texts = kit_of({"halves.py": source, "problem.yaml": "tests: halves.py\nhidden: third"}, 2)
    assert "def half(n: int) -> int:" in texts["halves.py"]
    assert '"""Divide by three."""\n    raise NotImplementedError' in texts["halves.py"]
    assert "return" not in "".join(texts.values())


def test_a_constant_that_doctests_use_is_left_to_the_student(write):
    kit = student_kit(judge.load_problem(write("halves.py", TEMPLATE)))
    assert b"TEN = ...\n" in kit.files[kit.starters[0]]


def test_a_text_of_doctests_goes_whole_or_not_at_all(kit_of):
    text = ">>> from halves import half\n>>> half({})\n{}\n"
    files = {"a.txt": text.format(4, 2), "secret.txt": text.format(880088, 440044)}
    kit_of(files | {"problem.yaml": SPEC.replace(".", "['*.txt']", 1)}, 1)


HIDDEN = "### BEGIN HIDDEN TESTS\nassert half(880088) == 440044\n### END HIDDEN TESTS"
CELLS = [
    ("text", "Halve.\n=== BEGIN MARK SCHEME ===\nSECRET\n=== END MARK SCHEME ==="),
    ("code", "FOUR = 4"),
    ("solution", "def half(n):\n    ### BEGIN SOLUTION\n    return n // 2\n    ### END SOLUTION"),
    ("solution", "two = 2  # SECRET"),
    ("open", "assert half(FOUR) == two"),
    ("mixed", f"assert half(2) == 1\n{HIDDEN}"),
    ("closed", f'"""Large numbers."""\n{HIDDEN}'),
    ("listed", "assert half(880088)"),
]  # fmt: skip


def test_a_notebook_is_released(write):
    source = json.loads(notebook(CELLS))
    source["cells"][2] |= {"outputs": [{"text": "SECRET"}]}
    source["metadata"]["author"] = "SECRET"
    write("hw/part1.ipynb", json.dumps(source))
    problem = write("hw/problem.yaml", "tests: part1.ipynb\nhidden: listed")
    kit = student_kit(judge.load_problem(problem))
    assert not re.search(b"SECRET|880088|// 2|two = 2", b"".join(kit.files.values()))
    spec, *_ = (write(f"kit/{name}", content) for name, content in kit.files.items())
    work = json.loads(kit.files[kit.starters[0]])
    assert "".join(work["cells"][2]["source"]).endswith("HERE\n    raise NotImplementedError()")
    work["cells"][2]["source"], work["cells"][3]["source"] = RIGHT, "two = 2"
    files = [write("mine.ipynb", json.dumps(work)), spec.with_name(kit.starters[0])]
    done, untouched = judge.run(spec, files)
    assert [(it.name, it.verdict) for it in done.cases] == [("open", "AC"), ("mixed", "AC")]
    assert untouched.score == 0


@pytest.mark.parametrize(
    ("kind", "start", "cause"),
    [("solution", "", "do not pair up"), ("code", "### BEGIN SOLUTION", "not marked as an answer")],
)
def test_a_doubtful_region_is_refused(write, kind, start, cause):
    cell = kind, f"{start}\nTWO = 2\n### END SOLUTION"
    cells = [cell, ("solution", RIGHT), ("t", "assert half(TWO)")]
    with pytest.raises(judge.UsageError, match=f"cell 1.*{cause}"):
        student_kit(judge.load_problem(write("a.ipynb", notebook(cells))))


ASSERTIONS = """
    interface: assertions
    function: half
    helpers: |
      FOUR, BIG = 4, 8
      SECRET = 880088
      def half(n): return n // 2  # SECRET
      def slow(n): return n // 2
      def test_four(candidate): assert candidate(FOUR) == 2
      def test_secret(candidate): assert candidate(SECRET) == slow(SECRET)
    cases:
      - {test: test_four}
      - {test: test_secret, hidden: true}
"""


def test_assertions_get_the_helpers_that_visible_tests_need(kit_of):
    assert "//" not in "".join(kit_of({"problem.yaml": ASSERTIONS}, 1).values())


def test_a_helper_that_solves_the_problem_is_refused(kit_of):
    with pytest.raises(judge.UsageError, match="compares the solution with slow"):
        kit_of({"problem.yaml": ASSERTIONS + '      - {test: "assert half(6) == slow(6)"}'})


def test_a_lone_file_is_copied_with_what_it_needs(write, command, tmp_path):
    tests = write(
        "hw/test_a.py", f"{HEAD}from helpers import TWO\ndef test_a(): assert half(TWO) == 1"
    )
    write("hw/helpers.py", "TWO = 2"), write("hw/halves.py", RIGHT), write("hw/notes.md", "")
    assert command("new", tmp_path / "copy", "--from", tests).returncode == 0
    names = {file.name for file in (tmp_path / "copy").iterdir()}
    assert names == {"problem.yaml", "test_a.py", "helpers.py", "halves.py"}
    [result] = judge.run(tmp_path / "copy", write("mine.py", RIGHT))
    assert (result.problem, result.verdict) == ("copy", "AC")
