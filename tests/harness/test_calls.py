"""A call's answer, errors and limits, and replies that are forged."""

import errno
import marshal
import sys
from typing import NamedTuple

import pytest

from judge.languages.python import client
from judge.languages.python.client import AnswerTooLarge, OutOfMemory, Raised
from judge.sandbox.box import Stop, Stopped
from judge.sandbox.policy import Limits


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
