"""Python 2 keeps its meaning, and Python 3 is not taken for it."""

import pytest

from judge.languages.python.client import Raised
from judge.model.runs import LoadError

DOUBLE = "def double(n):\n    return n * 2\n"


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


def test_brackets_in_python2_strings_and_comments_are_not_nesting(run):
    assert run(f"print '{'(' * 300}'  # {'[' * 300}\n{DOUBLE}").value == 42
