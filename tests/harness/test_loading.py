"""Solutions in the forms that people save, from their bytes to the answer of a call."""

import errno
import json
import marshal
import sys
import textwrap
from contextlib import contextmanager
from importlib.util import find_spec
from typing import NamedTuple

import pytest

from judge.errors import SandboxError
from judge.harness.protocol import PLAIN_PYTHON, Dialect, Python2
from judge.languages.python import client
from judge.languages.python.client import AnswerTooLarge, EntryPoint, OutOfMemory, Raised
from judge.model.runs import LoadError
from judge.model.submission import Submission
from judge.sandbox.box import Stop, Stopped
from judge.sandbox.policy import Limits, Policy
from judge.sandbox.sandbox import Sandbox

DOUBLE = "def double(n):\n    return n * 2\n"
USES_N2 = "def double(n):\n    return n2.times(n)\n"
METHOD = "class Solution:\n    def double(self, n):\n        return n * 2\n"


class Outcome(NamedTuple):
    value: object
    notes: str
    changed: dict
    prints: str


@pytest.fixture(scope="module")
def sandbox():
    with Sandbox(Policy(client.HOSTS)) as sandbox:
        yield sandbox


@pytest.fixture(scope="module")
def compiler():
    """Return a sandbox whose server has imported the compiler, so that no box has to."""
    with Sandbox(Policy((client.PREPARE_HOST,))) as sandbox:
        yield sandbox


def as_bytes(source):
    return textwrap.dedent(source).lstrip("\n").encode() if isinstance(source, str) else source


@pytest.fixture
def loaded(sandbox, compiler):
    @contextmanager
    def loaded(source, name="mine.py", modules=(), data=(), wanted="double", in_place=None, **how):
        dialect = Dialect(implicit_imports=True, python2=Python2.DETECT)._replace(**how)
        files = {path: as_bytes(code) for path, code in dict(modules).items()}
        submission = Submission(name, as_bytes(source), files, dict(data))
        prepared = client.prepare(
            compiler, submission, EntryPoint((wanted,), ("n",), in_place, dialect)
        )
        with sandbox.box(client.CALL_HOST, Limits(output=1 << 20), seconds=20) as box:
            client.set_up(box, prepared, 10)
            yield box, "\n".join(prepared.notes + client.load(box, prepared, 10))

    return loaded


@pytest.fixture
def run(loaded):
    def run(source, n=21, seconds=10, **options):
        with loaded(source, **options) as (box, notes):
            value, changed = client.call(box, marshal.dumps((n,)), seconds)
            return Outcome(value, notes, changed, box.prints)

    return run


@pytest.fixture
def failure(run):
    def failure(kind, source, **options):
        with pytest.raises(kind) as caught:
            run(source, **options)
        return caught.value

    return failure


def notebook(*cells):
    listed = [{"cell_type": kind, "source": text.splitlines(True)} for kind, text in cells]
    return json.dumps({"cells": listed, "nbformat": 4}).encode()


class TestSavedForms:
    @pytest.mark.parametrize("name", ["mine.py", "505. The Maze II.py", "迷宫.py", "a-b.c.py"])
    def test_a_clean_file_has_no_notes_whatever_its_name(self, run, name):
        assert run(DOUBLE, name=name)[:2] == (42, "")

    @pytest.mark.parametrize(
        "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "windows-1252"]
    )
    @pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
    def test_encodings_and_line_ends(self, run, encoding, newline):
        source = "def double(n):\n    return 'é€'\n".replace("\n", newline)
        assert run(source.encode(encoding)).value == "é€"

    @pytest.mark.parametrize("saved_as", ["gbk", "utf-8"])
    def test_a_coding_line_counts_unless_it_is_stale(self, run, saved_as):
        source = "#!python\n# coding: gbk\ndef double(n): return '迷宫'\n"
        assert run(source.encode(saved_as)).value == "迷宫"

    def test_odd_spaces_are_mended_outside_strings_only(self, run):
        outcome = run("def\xa0double(n):\u200b\n\xa0\xa0\u3000return 'a\xa0b'\n".encode())
        assert outcome.value == "a\xa0b"
        assert "no-break" in outcome.notes

    @pytest.mark.parametrize(
        ("body", "note"),
        [
            ("\tx = n\n\treturn x * 2", ""),
            ("\tx = n\n        return x * 2", "8 columns"),
            ("    x = n\n\treturn x * 2", "4 columns"),
            ("\tprint n\n        return n * 2", "8 columns"),
        ],
    )
    def test_tabs(self, run, body, note):
        outcome = run(f"def double(n):\n{body}\n".encode())
        assert outcome.value == 42
        assert note in outcome.notes

    def test_tabs_in_strings_stay(self, run):
        assert run(b"def double(n):\n    x = '''\n\t'''\n\treturn x\n").value == "\n\t"

    @pytest.mark.parametrize(
        "page",
        [
            "```python\n{}```\n",
            "Here's my answer:\n```\n{}```\nIt's fast.",
            "~~~py\n{}~~~\nOutput:\n```\n1 2 3\n```",
            "```python3\n{}",
            "{}```\n",
        ],
    )
    def test_markdown_fences(self, run, page):
        outcome = run(page.format(DOUBLE))
        assert outcome.value == 42
        assert "fence" in outcome.notes

    def test_a_fence_in_a_docstring_is_no_fence(self, run):
        assert run(f'"""\n```\nexample\n```\n"""\n{DOUBLE}print 1\n').value == 42

    def test_a_method_copied_with_its_indentation(self, run):
        assert run(b"    def double(self, n):\n        return n * 2\n").value == 42

    def test_notebook(self, run):
        cells = notebook(
            ("markdown", "# My answer"),
            ("code", "!pip install nothing\n%matplotlib inline\nlen?\ntwo = 2"),
            ("code", "%%bash\nls -l | wc"),
            ("code", "%%time\ndef double(n):\n    return (n * two\n    %1000)"),
        )
        assert run(cells, name="mine.ipynb").value == 42

    def test_notebook_errors_name_cell_and_line(self, failure):
        broken = notebook(("code", "x = 1\ny = 2"), ("markdown", "hi"), ("code", "\ndef ("))
        assert "cell 3, line 2" in str(failure(LoadError, broken, name="a.ipynb"))
        raising = notebook(("code", "x = 1"), ("code", "def double(n):\n    1 / 0"))
        assert "cell 2, line 2" in failure(Raised, raising, name="a.ipynb").traceback

    @pytest.mark.parametrize("saved", [b"", b"[1]", b'{"cells": [3]}'])
    def test_a_damaged_notebook(self, failure, saved):
        assert "notebook" in str(failure(LoadError, saved, name="a.ipynb"))

    @pytest.mark.parametrize(
        ("source", "message"),
        [
            (DOUBLE + "This runs in linear time.\n", "line 3: SyntaxError"),
            ("def double(n):\nreturn n\n", "line 2: IndentationError"),
            ("x = (1,\n" + DOUBLE, "line 1: SyntaxError"),
            ("Intro\n```python\nx = 1\ndef double(:\n```", "line 4: SyntaxError"),
            (DOUBLE + "return 1\n", "line 3: SyntaxError"),
            (b"\x7fELF\x02\x01\x01\x00 and so on", "not text"),
            ("x = 1\nglobal x\n" + DOUBLE, "line 2: SyntaxError"),
            ("def double(n):\n    nonlocal x\n", "line 2: SyntaxError"),
            ("", "found no functions"),
        ],
    )
    def test_what_compiles_in_no_version(self, failure, source, message):
        refusal = str(failure(LoadError, source))
        assert message in refusal
        assert "Python 2" not in refusal

    def test_an_oversize_source(self, failure):
        assert "1 MB" in str(failure(LoadError, DOUBLE + "#" * (1 << 20)))

    @pytest.mark.parametrize("source", ["(" * 5000, "x = " + "-" * 50_000 + "1"], ids=["(", "-"])
    def test_source_that_overwhelms_the_parser(self, failure, run, source):
        assert str(failure(LoadError, source))
        assert run(DOUBLE).value == 42

    @pytest.mark.parametrize(
        ("limits", "cause"),
        [(Limits(time=0.05, memory=1 << 30), "too long"), (Limits(20, 40 << 20), "much memory")],
    )
    def test_compiling_has_limits(self, failure, monkeypatch, limits, cause):
        monkeypatch.setattr(client, "PREPARE_LIMITS", limits)
        assert cause in str(failure(LoadError, "x = [" + "y," * 300_000 + "]"))


class TestImplicitNames:
    @pytest.mark.parametrize(
        ("expression", "expected"),
        [
            ("deque([1, 2]).pop()", 2),
            ("collections.Counter('aa')['a'] + Counter('b')['b'] + defaultdict(int)[0]", 3),
            ("heapq.nsmallest(1, [2, 1]) + [heappush([], 1)]", [1, None]),
            ("list(pairwise('abc'))", [("a", "b"), ("b", "c")]),
            ("inf > math.floor(sqrt(9)) < sys.maxsize", True),
            ("lru_cache(None)(abs)(-1) + cache(abs)(-2)", 3),
            ("string.digits[:2] + ascii_lowercase[0]", "01a"),
            ("bisect([1, 3], 2)", 1),
            ("bisect.bisect_left([1, 3], 3)", 1),
            ("deepcopy([[1]]) + copy.copy([2])", [[1], 2]),
            ("reduce(add, [1, 2]) / 2", 1.5),
            ("pow(2, 5, 7) + floor(0.5)", 4),
        ],
    )
    def test_they_are_supplied(self, run, expression, expected):
        outcome = run(f"def double(n): return {expression}")
        assert outcome.value == expected
        assert "without an import" in outcome.notes

    def test_annotations_need_not_be_defined(self, run):
        assert run("def double(n: List[TreeNode]) -> Optional[int]: return n * 2").value == 42

    def test_own_names_win_and_are_not_noted(self, run):
        source = """
            from heapq import *
            inf = 2
            def double(n):
                count = [n]
                return heappop(count) * inf
        """
        assert run(source)[:2] == (42, "")

    def test_an_import_under_the_main_guard_does_not_count(self, run):
        guard = "if __name__ == '__main__':\n    import math\n"
        assert run("def double(n): return math.isqrt(n)\n" + guard).value == 4

    def test_they_can_be_switched_off(self, failure):
        error = failure(Raised, "def double(n): return deque()", implicit_imports=False)
        assert "NameError" in error.message
        error = failure(LoadError, "def double(n, kind=List): pass", implicit_imports=False)
        assert "'List' is not defined" in error.message


class TestTopLevel:
    @pytest.mark.parametrize(
        "scratch",
        ["assert False", "n = int(input())", "exit()", "raise KeyboardInterrupt", "undefined()"],
    )
    def test_a_failing_statement_is_skipped(self, run, scratch):
        outcome = run(f"print('hello')\n{scratch}\n{DOUBLE}")
        assert outcome.value == 42
        assert "skipped a top-level statement: line 2" in outcome.notes

    def test_many_skips_make_few_notes(self, run):
        assert run(DOUBLE + "assert 0\n" * 50).notes.count("\n") == 3

    def test_prints_are_captured(self, loaded):
        with loaded(DOUBLE + "print(double(4), end='')") as (box, _):
            assert box.prints == "8"

    def test_the_main_guard_does_not_run(self, run):
        assert run(DOUBLE + "if __name__ == '__main__':\n    double = None")[:2] == (42, "")

    def test_a_missing_import_is_named(self, failure):
        refusal = str(failure(LoadError, "\n#\nimport no_such_package as n2\n" + USES_N2))
        assert "line 2: ModuleNotFoundError: No module named 'no_such_package'" in refusal

    def test_a_future_import_reaches_later_statements(self, run):
        source = "from __future__ import annotations\ndef double(n: Nothing): return n * 2"
        assert run(source, implicit_imports=False).value == 42

    def test_a_file_named_random_gets_the_real_one(self, run):
        source = "import random\ndef double(n): return random.randint(7, 7)"
        assert run(source, name="random.py").value == 7

    def test_dataclasses(self, run):
        source = """
            from dataclasses import dataclass, field
            from typing import ClassVar
            @dataclass(order=True)
            class Step:
                factor: ClassVar[int] = 2
                cost: int
                path: list = field(default_factory=list, compare=False)
            def double(n): return min(Step(n), Step(99)).cost * Step.factor
        """
        assert run(source).value == 42

    @pytest.mark.parametrize("limit", [1500, 10**6])
    def test_deep_recursion_whatever_limit_is_set(self, run, limit):
        source = f"""
            import sys
            sys.setrecursionlimit({limit})
            def double(n): return n and 2 + double(n - 1)
        """
        assert run(source, n=100_000).value == 200_000

    def test_deep_recursion_through_a_cache(self, run):
        assert (
            run("@cache\ndef double(n): return n and 2 + double(n - 1)", n=10**5).value == 200_000
        )

    def test_work_in_a_thread_with_a_large_stack(self, run):
        source = """
            import threading
            threading.stack_size(256 << 20)
            def double(n):
                found = []
                thread = threading.Thread(target=lambda: found.append(n * 2))
                thread.start()
                thread.join()
                return found[0]
        """
        assert run(source).value == 42


class TestPython2:
    # The expected values are those of CPython 2.7.
    MEANINGS = (
        ("return n / 2, -n / 2, n / 2.0", (10, -11, 10.5)),
        ("n /= 2; return n", 10),
        ("a, i = [9, 9], iter([0, 1]); a[i.next()] /= 2; return a", [4, 9]),
        ("double.x = 7; double.x /= 2; return double.x", 3),
        ("return range(2) + map(abs, [-3]) + filter(None, [0, 4])", [0, 1, 3, 4]),
        ("return zip('a', 'b')[0], filter(str.isdigit, 'a1')", (("a", "b"), "1")),
        ("d = {1: 2}; return d.keys() + d.values(), d.has_key(1)", ([1, 2], True)),
        ("return list({1: 2}.iteritems())", [(1, 2)]),
        ("return (lambda (a, b): a + b)((1, 2)), 010, 5L, `1`, 1 <> 2", (3, 8, 5, "1", True)),
        ("import Queue; queue = Queue.Queue(); queue.put(n); return queue.get()", 21),
        ("from Queue import PriorityQueue; return PriorityQueue().empty()", True),
        ("return round(2.5), round(-0.5), round(2.675, 2), round(25, -1)", (3, -1, 2.67, 30)),
        ("return cmp(1, 2), reduce(max, [1, 2]), long('3')", (-1, 2, 3)),
        ("a = [1, 2]; a.sort(cmp=lambda x, y: y - x); return a", [2, 1]),
        ("return sorted([1, -2], lambda x, y: y - x, abs)", [-2, 1]),
        ("import sys, string; return sys.maxint > n, string.lowercase[0]", (True, "a")),
        ("from itertools import izip, count; return izip(count(), 'a').next()", (0, "a")),
        ("long = 1; double.next = long; return double.next", 1),
    )

    def test_meaning_is_kept(self, run):
        """The bodies share one file, since each conversion spends a while importing fissix."""
        source = "".join(f"def f{i}(n):\n    {body}\n" for i, (body, _) in enumerate(self.MEANINGS))
        calls = ", ".join(f"f{i}(n)" for i in range(len(self.MEANINGS)))
        outcome = run(f"{source}def double(n): return [{calls}]\nprint 'done'\n")
        assert outcome.value == [expected for _, expected in self.MEANINGS]
        assert "Python 2" in outcome.notes

    def test_classes(self, run):
        source = """
            class Node:
                def __init__(self, cost): self.cost = cost
                def __cmp__(self, other): return other.cost - self.cost
                def __nonzero__(self): return False
                def keys(self): return 'own'
            class Same:
                def __eq__(self, other): return True
            def double(n):
                return min(Node(1), Node(2)).cost, bool(Node(1)), Node(1).keys(), len({Same()})
        """
        assert run(source).value == (2, False, "own", 1)

    @pytest.mark.parametrize(
        "sign",
        [
            "xrange(1)",
            "import Queue",
            "{}.iteritems()",
            "import sys; sys.maxint",
            "from fractions import gcd",
            "sorted([], cmp=None)",
            "import sys; print >>sys.stderr, 1",
            "if __name__ == '__main__': raw_input()",
            "try: pass\nexcept ValueError, error: pass",
        ],
    )
    def test_what_makes_a_file_python_2(self, run, sign):
        outcome = run(f"{sign}\ndef double(n): return n / 2")
        assert outcome.value == 10
        assert "skipped" not in outcome.notes

    @pytest.mark.parametrize(
        "lookalike",
        [
            "print('xrange')",
            "xrange = range\nxrange(1)",
            "def f(cmp, long): return cmp(long)",
            "try: import Queue\nexcept ImportError: import queue",
            "try: input = raw_input\nexcept NameError: pass",
            "import sys\nif sys.version_info[0] == 2: range = xrange",
            "from __future__ import division\nprint 1",
        ],
    )
    def test_any_other_keeps_true_division(self, run, lookalike):
        assert run(f"{lookalike}\ndef double(n): return n / 2").value == 10.5

    def test_errors_keep_their_line_and_say_python_2(self, failure):
        source = """
            def add((a, b)):
                return a + b
            def double(n):
                print "text", \\
                    add((1, 2))
                return None < n
        """
        error = failure(Raised, source)
        assert "Python 2" in error.message
        assert error.traceback == 'File "mine.py", line 6, in double\n  return None < n'

    def test_a_file_beyond_conversion(self, failure):
        refusal = str(failure(LoadError, "print 'a'\nx = 1\ndef double(:\n"))
        assert refusal.startswith("line 3")
        assert "Python 2" in refusal


class TestEntryPoint:
    @pytest.mark.parametrize(
        "source",
        [
            "def doubleIt(n): return n * 2",
            "def double_it(n, unused=0): return n * 2",
            "def doubleIt(self, n): return self.add(n, n)\ndef add(self, a, b): return a + b",
            "doubleIt = lambda *numbers: numbers[0] * 2",
            "class Solution:\n def doubleIt(self, n): return n * 2",
            "class Solution:\n def double_it(this, n): return n * 2",
            "class Solution:\n def doubleIt(n): return n * 2",
            "class Solution:\n @staticmethod\n def doubleIt(n): return n * 2",
            "class Solution:\n @classmethod\n def doubleIt(cls, n): return n * 2",
            "class Solution:\n @cache\n def doubleIt(self, n): return n * 2",
            "class Base:\n def doubleIt(self, n): return n * 2\nclass Solution(Base): pass",
            "class Solution2:\n def doubleIt(self, n): return n * 2",
        ],
    )
    @pytest.mark.parametrize("wanted", ["doubleIt", "Solution.doubleIt"])
    def test_every_form_serves_for_either(self, run, source, wanted):
        assert run(source, wanted=wanted).value == 42

    def test_only_another_form_is_noted(self, run):
        assert run(METHOD, wanted="Solution.double").notes == ""
        assert run(METHOD).notes == "called Solution.double in place of double"

    def test_the_stated_form_is_preferred(self, run):
        both = METHOD + "def double(n): return 0"
        assert (run(both).value, run(both, wanted="Solution.double").value) == (0, 42)

    def test_the_last_class_counts(self, run):
        outcome = run(METHOD.replace("2", "3") + METHOD)
        assert outcome.value == 42
        assert "class Solution is defined 2 times: the last one counts (line 4)" in outcome.notes

    @pytest.mark.parametrize(
        ("source", "found"),
        [
            ("from os.path import join\ndef twice(x): pass", "twice(x)"),
            ("def double(a, b): pass", "double(a, b)"),
            ("class Solution:\n def solve(self): pass", "Solution.solve(self)"),
        ],
    )
    def test_a_miss_lists_what_was_found(self, failure, source, found):
        refusal = str(failure(LoadError, source, wanted="Solution.double"))
        assert refusal == f"no entry point: wanted Solution.double(self, n); found {found}"

    @pytest.mark.parametrize(
        "source",
        [
            METHOD,
            "def Double(n): return n * 2",
            "def double(self, n): return n * 2",
            DOUBLE + "print 1",
            DOUBLE + "assert False",
            f"```\n{DOUBLE}```",
        ],
    )
    def test_without_leniency_nothing_is_adapted(self, run, failure, source):
        assert run(DOUBLE, lenient=False).value == run(source).value == 42
        assert str(failure(LoadError, source, **PLAIN_PYTHON._asdict()))


class TestOwnFiles:
    @pytest.mark.parametrize(
        "statement",
        [
            "from helper import two",
            "from .helper import two",
            "from package import two",
            "from package.inner import two",
            "from bare.inner import two",
            "from solution import two",
        ],
    )
    def test_modules_and_packages(self, run, statement):
        modules = {
            "helper.py": "two = 5 / 2\nprint 'old'",
            "package/__init__.py": "from .inner import two",
            "package/inner.py": "two = len(deque('ab'))",
            "bare/inner.py": "two = 2",
            "solution.py": "two = 2",
            "unused.py": "not Python at all",
        }
        outcome = run(f"{statement}\ndef double(n): return n * two", modules=modules)
        assert outcome.value == 42
        assert "helper.py: converted from Python 2" in outcome.notes

    @pytest.mark.parametrize(
        "statement", ["from queue import two", "import queue; two = queue.two"]
    )
    def test_an_own_queue_leaves_the_standard_one_to_the_library(self, run, statement):
        source = f"""
            {statement}
            from concurrent.futures import ThreadPoolExecutor
            def double(n): return ThreadPoolExecutor().submit(lambda: n * two).result()
        """
        outcome = run(source, modules={"queue.py": "two = 2"})
        assert outcome[:2] == (42, "imported its own queue.py, not the standard one")

    def test_errors_name_the_module(self, failure):
        error = failure(
            LoadError, "from helper import double", modules={"helper.py": "x = 1\ndef ("}
        )
        assert str(error).startswith("helper.py, line 2: SyntaxError")
        modules = {"helper.py": "def double(n): 1 / 0"}
        error = failure(Raised, "from helper import double", modules=modules)
        assert 'File "helper.py", line 1' in error.traceback

    @pytest.mark.parametrize("folder", ["", "src/"])
    def test_data_lies_in_the_working_folder_beside_the_file(self, run, folder):
        source = """
            from pathlib import Path
            def double(n):
                return open('a.txt').read() + (Path(__file__).parent / 'in/b.txt').read_text()
        """
        data = {f"{folder}a.txt": b"4", f"{folder}in/b.txt": b"2"}
        assert run(source, name=f"{folder}mine.py", data=data).value == "42"


class TestCalls:
    @pytest.mark.parametrize(
        "answer", ["deque([1, 2])", "(x for x in (1, 2))", "numpy.array([1, 2])", "range(1, 3)"]
    )
    def test_answers_become_plain(self, run, answer):
        prelude = "import numpy\n" if "numpy" in answer else ""
        assert run(f"{prelude}def double(n): return {answer}").value == [1, 2]

    def test_a_numpy_number(self, run):
        value = run("import numpy\ndef double(n): return numpy.int64(n) * 2").value
        assert (type(value), value) == (int, 42)

    def test_state_lasts_for_one_box(self, loaded):
        source = """
            class Solution:
                seen = []
                def double(self, n, calls=[]):
                    self.seen.append(n)
                    calls.append(n)
                    return len(self.seen) + len(calls)
        """
        for _ in range(2):
            with loaded(source) as (box, _):
                assert [client.call(box, marshal.dumps((0,)), 5).value for _ in "ab"] == [2, 4]

    @pytest.mark.parametrize(
        ("body", "in_place", "value", "changed"),
        [
            ("n.append(2)", 0, [1, 2], {}),
            ("return n + [2]", 0, [1], {-1: [1, 2]}),
            ("return repeat(0)", 0, [1], {}),
            ("n.append(2)", None, None, {0: [1, 2]}),
            ("n.append(2); return 7", None, 7, {}),
            ("pass", None, None, {}),
        ],
    )
    def test_changed_arguments(self, run, body, in_place, value, changed):
        outcome = run(f"def double(n): {body}", n=[1], in_place=in_place)
        assert (outcome.value, outcome.changed) == (value, changed)

    def test_prints_survive_a_replaced_stream(self, run):
        source = """
            import sys
            def double(n):
                print('a', end='')
                sys.stdout = open(1, 'w', closefd=False)
                print('b', end='')
                sys.stderr = None
        """
        assert sorted(run(source).prints) == ["a", "b"]

    def test_a_traceback_holds_only_own_frames(self, failure):
        error = failure(Raised, "import json\ndef double(n):\n    yield json.loads('')")
        assert error.message.startswith("JSONDecodeError: Expecting value")
        assert error.traceback == "File \"mine.py\", line 3, in double\n  yield json.loads('')"

    def test_endless_recursion_is_told_briefly(self, failure):
        error = failure(Raised, "def double(n): return other(n)\ndef other(n): return double(n)")
        assert error.message.startswith("RecursionError")
        assert "2 calls above repeated" in error.traceback
        assert error.traceback.count("\n") < 8

    @pytest.mark.parametrize(
        ("body", "message"),
        [
            ("exit(0)", "SystemExit: 0"),
            ("raise type('Odd', (Exception,), {'__str__': None})", "Odd: (its text cannot be"),
            ("raise ValueError('\\x1b[2J\\ud800' + 'x' * 10**6)", "ValueError:  [2J xxx"),
        ],
    )
    def test_any_exception_gives_a_short_printable_message(self, failure, body, message):
        error = failure(Raised, f"def double(n): {body}")
        assert error.message.startswith(message)
        assert len(error.message) < 400

    @pytest.mark.parametrize("error", ["MemoryError", f"OSError({errno.ENOMEM}, '')"])
    @pytest.mark.parametrize("place", ["def double(n): raise {}", "raise {}"])
    def test_out_of_memory(self, run, error, place):
        with pytest.raises(OutOfMemory):
            run(place.format(error))

    def test_the_answer_limit_is_the_output_limit(self, run):
        assert len(run("def double(n): return 'x' * n", n=1_000_000).value) == 1_000_000
        with pytest.raises(AnswerTooLarge):
            run("def double(n): return 'x' * n", n=1_100_000)

    @pytest.mark.skipif(sys.platform == "win32", reason="no signals")
    def test_a_slow_call_says_where_it_was(self, failure):
        source = "def double(n):\n    for _ in range(10**9): pass"
        stopped = failure(Stopped, source, seconds=0.05)
        assert stopped.why is Stop.TIME
        assert 'File "mine.py", line 2, in double' in client.where_stuck(stopped)

    @pytest.mark.skipif(sys.platform == "win32", reason="no signals")
    def test_a_slow_call_that_waits_for_its_thread_says_where_that_was(self, failure):
        source = """
            import threading
            def work():
                for _ in range(10**9): pass
            def double(n):
                (worker := threading.Thread(target=work)).start()
                worker.join()
        """
        assert "line 3, in work" in client.where_stuck(failure(Stopped, source, seconds=0.05))


class Replying(NamedTuple):
    reply: object
    limits: Limits = Limits()

    def ask(self, request, seconds):
        return self.reply


@pytest.mark.parametrize(
    "reply",
    [None, [], "returned", ["returned", 1], ["returned", 1, {"a": 1}], ["raised", 1, 2], [[], []]],
)
def test_a_reply_of_the_wrong_shape_is_garbled(reply):
    with pytest.raises(Stopped) as calling:
        client.call(Replying(reply), b"", 1)
    with pytest.raises(Stopped) as loading:
        client.load(Replying(reply), client.Prepared(b"", ()), 1)
    assert calling.value.why is loading.value.why is Stop.GARBLED
    assert client.where_stuck(Stopped(Stop.TIME, reply)) == ""


def test_forged_notes_are_cut_to_size():
    box = Replying(["loaded", [7, *["x" * 5000] * 500]])
    assert 0 < len("".join(client.load(box, client.Prepared(b"", ()), 1))) <= 20_000


@pytest.mark.parametrize("before", ["", "print 'old'\n"], ids=["python3", "python2"])
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("x = " + "[" * 100_000 + "]" * 100_000, "too many nested"),
        ("x = " + "(" * 100_000, "too many nested"),
        ('x = "' + '\\"' * 100_000, "SyntaxError"),
        ("x = " + "\\'''\n" * 50_000, "SyntaxError"),
    ],
    ids=["brackets", "open brackets", "quotes", "triple quotes"],
)
def test_hopeless_source_is_refused_for_its_fault_and_not_for_time(failure, before, code, cause):
    assert cause in failure(LoadError, before + code).message


def test_brackets_in_python2_strings_and_comments_are_not_nesting(run):
    assert run(f"print '{'(' * 300}'  # {'[' * 300}\n{DOUBLE}").value == 42


def test_a_compiler_that_cannot_work_is_not_the_solutions_fault():
    policy = Policy(client.HOSTS, private=tuple(find_spec("fissix").submodule_search_locations))
    submission = Submission("old.py", f"print 'old'\n{DOUBLE}".encode())
    entry = EntryPoint(("double",), ("n",), dialect=Dialect(python2=Python2.DETECT))
    with Sandbox(policy) as sandbox:
        if sandbox.missing_protections():
            pytest.skip("fissix cannot be hidden")
        with pytest.raises(SandboxError, match="the compiler failed"):
            client.prepare(sandbox, submission, entry)


class TestLazyImports:
    """Before Python 3.15, these are plain imports."""

    LAZY = "lazy " * (sys.version_info >= (3, 15))

    @pytest.mark.parametrize(
        ("name", "helper"),
        [("double", DOUBLE), ("Solution", METHOD), ("Double", DOUBLE.replace("double", "Double"))],
    )
    @pytest.mark.parametrize("opening", [LAZY, "__lazy_modules__ = ['helper']\n"])
    def test_the_entry_point_may_come_through_one(self, run, opening, name, helper):
        source = f"{opening}from helper import {name}"
        assert run(source, modules={"helper.py": helper}).value == 42

    def test_a_broken_module_behind_the_entry_point_cannot_be_loaded(self, failure):
        source, modules = f"{self.LAZY}from helper import double", {"helper.py": "def ("}
        assert "helper.py, line 1" in failure(LoadError, source, modules=modules).message

    @pytest.mark.parametrize("statement", ["from . import helper", "from .helper import x"])
    def test_one_that_is_not_used_does_not_run(self, run, statement):
        source = f"{self.LAZY}{statement}\ndef double(n): return 'helper' in sys.modules"
        assert run(source, modules={"helper.py": "x = 1"}).value == (not self.LAZY)
