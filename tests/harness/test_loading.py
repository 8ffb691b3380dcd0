"""Loading a solution: implicit names, its top level, its entry point and its own files."""

import sys
from importlib.util import find_spec

import pytest

from judge.errors import SandboxError
from judge.harness.protocol import PLAIN_PYTHON, Dialect, EntryPoint
from judge.languages.python import client
from judge.languages.python.client import Raised
from judge.model.runs import LoadError
from judge.model.submission import Submission
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox

DOUBLE = "def double(n):\n    return n * 2\n"
USES_N2 = "def double(n):\n    return n2.times(n)\n"
METHOD = "class Solution:\n    def double(self, n):\n        return n * 2\n"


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


def test_a_compiler_that_cannot_work_is_not_the_solutions_fault():
    policy = Policy(client.HOSTS, private=tuple(find_spec("fissix").submodule_search_locations))
    submission = Submission("old.py", f"print 'old'\n{DOUBLE}".encode())
    entry = EntryPoint(("double",), ("n",), dialect=Dialect(python2="detect"))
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
