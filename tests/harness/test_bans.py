"""Banned imports: every way of using one is caught, and nothing that only looks like one."""

import sys
import textwrap

import pytest

import judge
from tests.support.sandbox import spec

ASSIGNMENT = """\
problems: [double]
banned_imports: [heapq, collections.deque, queue, xml.dom, sorted, set]
"""
LAZY = "lazy " * (sys.version_info >= (3, 15))
IMPORTER = "__lazy_import__" if LAZY else "__import__"


def source(top, body="pass"):
    return f"{top}\ndef double(n):\n    {body}\n    return 2 * n\n"


def grade(folder, submissions):
    """Grade submissions, each a dict of sources by module. Return the results in that order."""
    files = {
        "assignment.yaml": ASSIGNMENT,
        "double/problem.yaml": textwrap.dedent(spec(time="5s")) + "implicit_imports: true",
    }
    for number, modules in enumerate(submissions):
        files |= {f"class/{number}/{name}.py": code for name, code in modules.items()}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    board = judge.grade(folder / "class", assignment=folder / "assignment.yaml", isolation="auto")
    return sorted(board.results, key=lambda result: int(result.author))


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    """Grade the sources of all three tables in one run. Return the results by source."""
    sources = [source(*row[:2]) for row in (*SHOWN_USES, *LOOKALIKES)]
    sources += [source("", body) for body in COMPUTED_IMPORTS]
    graded = grade(tmp_path_factory.mktemp("bans"), [{"double": code} for code in sources])
    return dict(zip(sources, graded, strict=True))


@pytest.fixture
def result_of(tmp_path):
    def result_of(top, body="pass", **modules):
        [result] = grade(tmp_path, [{"double": source(top, body), **modules}])
        return result

    return result_of


SHOWN_USES = [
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
    ("def other(sorted=sorted): pass", "pass", 1, "sorted"),
    ("from collections import *\ndef other(deque): pass", "deque()", 4, "collections.deque"),
]


@pytest.mark.parametrize(("top", "body", "line", "ban"), SHOWN_USES)
def test_a_use_that_the_source_shows_is_refused_with_its_line(results, top, body, line, ban):
    result = results[source(top, body)]
    assert (result.verdict, result.score) == ("CE", 0)
    assert result.message == f"line {line}: it uses {ban}, which is banned in this assignment"


COMPUTED_IMPORTS = [
    "__import__('hea' + 'pq'.lower())",
    "exec('import heapq', {})",
    f"exec('{LAZY}from heapq import heappush; heappush([], 1)', {{}})",
    f"exec('{LAZY}import heapq; heapq.heappush([], 1)', {{}})",
    "import importlib; importlib.import_module('HEAPQ'.lower())",
]


@pytest.mark.parametrize("body", COMPUTED_IMPORTS)
def test_a_computed_import_fails_as_it_runs(results, body):
    result = results[source("", body)]
    assert (result.verdict, "heapq is banned" in result.message) == ("RE", True)


@pytest.mark.parametrize("module", ["helper", "queue"])
def test_a_module_of_the_authors_is_held_to_the_ban_too(result_of, module):
    result = result_of(
        f"from {module} import Queue", **{module: "import queue\nQueue = queue.Queue"}
    )
    assert result.verdict == "CE"
    assert f"{module}.py, line 1: it uses queue" in result.message


LOOKALIKES = [
    ("# import heapq\n'import heapq'", "pass"),
    ("from collections import Counter", "Counter('aab').most_common(1)"),
    ("import collections, xml", "heapq = queue = []; queue.append(heapq)"),
    ("from collections import *\nclass deque: pass", "deque()"),
    ("def fill():\n global set\n set = list", "fill(); set()"),
    ("def heappush(): pass", "heappush()"),
    ("def sorted(items): return items", "sorted([n])"),
    ("", "sorted = [n]; (lambda: sorted)(); [set for set in sorted]"),
    ("def other(seen: set[int]) -> set: pass", "found: set = {n}"),
    ("class A:\n  def set(self): pass", "A().set(); dict(sorted=1)"),
    (f"{LAZY}import statistics", "statistics.median([1])"),
    ("if __name__ == '__main__':\n    import heapq\n    heappush([], 1)", "pass"),
]


@pytest.mark.parametrize(("top", "body"), LOOKALIKES)
def test_what_only_looks_like_a_banned_use_is_accepted(results, top, body):
    assert results[source(top, body)].verdict == "AC"


def test_an_authors_own_module_may_have_a_banned_name(result_of):
    assert result_of("from queue import Queue", queue="class Queue: pass").verdict == "AC"


def test_an_authors_own_function_may_have_a_builtins_name(result_of):
    own = "def sorted(items): return items"
    assert result_of("from helper import sorted", "sorted([n])", helper=own).verdict == "AC"
    assert result_of("from helper import *", "sorted([n])", helper=own).verdict == "AC"


def test_a_lazy_import_stays_lazy_under_a_ban(result_of):
    # An own module shows it, since the installed ones that a file needs are imported ahead.
    top = f"import sys\n{LAZY}import thirds\n{LAZY}from string import digits"
    body = f"assert ('thirds' in sys.modules) == {not LAZY}; thirds.ONE, digits.upper()"
    assert result_of(top, body, thirds="ONE = 1 / 3").verdict == "AC"
