"""Banned imports: every way of using one is caught, and nothing that only looks like one."""

import sys
from functools import partial

import pytest

import judge
from judge.engine.collector import Job, JudgeOptions
from judge.engine.local import judge_all, policy_for
from judge.languages.sources import read_in_folder
from tests.conftest import DOUBLE

BANNED = ("heapq", "collections.deque", "queue", "xml.dom", "builtins.sorted", "builtins.set")
LAZY = "lazy " * (sys.version_info >= (3, 15))
IMPORTER = "__lazy_import__" if LAZY else "__import__"


@pytest.fixture
def result_of(write):
    def result_of(top, body="pass", **modules):
        problem = judge.load_problem(
            write("double/problem.yaml", DOUBLE + "implicit_imports: true")
        )
        file = write("ada/mine.py", f"{top}\ndef double(n):\n    {body}\n    return 2 * n\n")
        for name, source in modules.items():
            write(f"ada/{name}.py", source)
        jobs = [Job(problem, "ada", "mine.py", partial(read_in_folder, file, file.parent), BANNED)]
        return judge_all(jobs, JudgeOptions(), policy_for(jobs, "auto"))[0]

    return result_of


@pytest.mark.parametrize(
    ("top", "body", "line", "ban"),
    [
        ("import os, heapq as h", "pass", 1, "heapq"),
        (f"{LAZY}import heapq", "pass", 1, "heapq"),
        ("", f"{IMPORTER}('heapq')", 3, "heapq"),
        ("from _heapq import heappush", "pass", 1, "heapq"),
        ("from xml import dom", "pass", 1, "xml.dom"),
        ("import xml.dom.minidom", "pass", 1, "xml.dom"),
        ("try: import heapq\nexcept ImportError: pass", "pass", 1, "heapq"),
        ("", "from collections import deque as d", 3, "collections.deque"),
        ("import collections as c", "c.deque()", 3, "collections.deque"),
        ("from collections import *", "deque()", 3, "collections.deque"),
        ("", "heappush([], 1)", 3, "heapq"),
        ("", "collections.deque()", 3, "collections.deque"),
        ("", "__import__('heapq')", 3, "heapq"),
        ("import importlib", "importlib.import_module('queue')", 3, "queue"),
        ("import sys", "sys.modules['heapq']", 3, "heapq"),
        ("", "sorted([n])", 3, "sorted"),
        ("order = sorted", "pass", 1, "sorted"),
        ("from typing import *", "[sorted(row) for row in []]", 3, "sorted"),
        ("import builtins", "builtins.sorted([n])", 3, "sorted"),
        ("from builtins import sorted as order", "pass", 1, "sorted"),
        ("def other(sorted): return sorted", "sorted([n])", 3, "sorted"),
        ("class A:\n  def set(self): return set()", "pass", 2, "set"),
    ],
)
def test_a_use_that_the_source_shows_is_refused_with_its_line(result_of, top, body, line, ban):
    result = result_of(top, body)
    assert (result.verdict, result.score) == ("CE", 0)
    assert result.message == f"line {line}: it uses {ban}, which is banned in this assignment"


@pytest.mark.parametrize(
    "body",
    [
        "__import__('hea' + 'pq'.lower())",
        "exec('import heapq', {})",
        f"exec('{LAZY}from heapq import heappush; heappush([], 1)', {{}})",
        f"exec('{LAZY}import heapq; heapq.heappush([], 1)', {{}})",
        "import importlib; importlib.import_module('HEAPQ'.lower())",
    ],
)
def test_a_computed_import_fails_as_it_runs(result_of, body):
    result = result_of("", body)
    assert (result.verdict, "heapq is banned" in result.message) == ("RE", True)


@pytest.mark.parametrize("module", ["helper", "queue"])
def test_a_module_of_the_authors_is_held_to_the_ban_too(result_of, module):
    result = result_of(
        f"from {module} import Queue", **{module: "import queue\nQueue = queue.Queue"}
    )
    assert result.verdict == "CE"
    assert f"{module}.py, line 1: it uses queue" in result.message


@pytest.mark.parametrize(
    ("top", "body"),
    [
        ("# import heapq\n'import heapq'", "pass"),
        ("from collections import Counter", "Counter('aab').most_common(1)"),
        ("import collections, xml", "heapq = queue = []; queue.append(heapq)"),
        ("from collections import *\nclass deque: pass", "deque()"),
        ("def heappush(): pass", "heappush()"),
        ("def sorted(items): return items", "sorted([n])"),
        ("", "sorted = [n]; (lambda: sorted)(); [set for set in sorted]"),
        ("def other(seen: set[int]) -> set: pass", "found: set = {n}"),
        ("class A:\n  def set(self): pass", "A().set(); dict(sorted=1)"),
        (f"{LAZY}import statistics", "statistics.median([1])"),
        ("if __name__ == '__main__':\n    import heapq\n    heappush([], 1)", "pass"),
    ],
)
def test_what_only_looks_like_a_banned_use_is_accepted(result_of, top, body):
    assert result_of(top, body).verdict == "AC"


def test_an_authors_own_module_may_have_a_banned_name(result_of):
    assert result_of("from queue import Queue", queue="class Queue: pass").verdict == "AC"


def test_an_authors_own_function_may_have_a_builtins_name(result_of):
    own = "def sorted(items): return items"
    assert result_of("from helper import sorted", "sorted([n])", helper=own).verdict == "AC"
    assert result_of("from helper import *", "sorted([n])", helper=own).verdict == "AC"


def test_a_lazy_import_stays_lazy_under_a_ban(result_of):
    top = f"import sys\n{LAZY}import colorsys\n{LAZY}from string import digits"
    body = f"assert ('colorsys' in sys.modules) == {not LAZY}; colorsys.ONE_THIRD, digits.upper()"
    assert result_of(top, body).verdict == "AC"
