"""A search that found nothing says what it checked, or that it checked next to nothing."""

import json
import os
from pathlib import Path

import jsonschema
import pytest

import judge
from judge.errors import UsageError

F = "def f(n: int): return "
GUARDED = """\
import subprocess, sys
def f(n: int):
    if n % 2: return n
    try: subprocess.run([sys.executable, "-c", "pass"])
    except OSError: return 0
"""
CLASS = "class A:\n    def f(self, n: int): return n\n    def g(self): return {} / 0"
HARD = (
    "import hashlib\ndef f(s: str):\n    if hashlib.md5(s.encode()).hexdigest()[:12] == 'a' * 12:"
)


@pytest.mark.parametrize(
    ("old", "new", "options", "cause"),
    [
        (F + "n.missing", None, {}, "none of 200 calls returned: most raised, as with Attr"),
        (GUARDED, None, {}, "the sandbox did not let it start a process"),
        (f"import socket\n{F}socket.socket().close()", None, {}, "use the network"),
        (F + "open(__file__, 'a').close()", None, {}, "a file outside its working folder"),
        (f"import threading\n{F}threading.Lock()", None, {}, "nothing of them can be seen"),
        (f"import time\n{F}time.perf_counter_ns()", None, {}, "vary from run to run"),
        (
            *(f"from datetime import date\n{F}n + (date.today().year < {it})" for it in (1, 2)),
            {},
            "it reads the clock (today() in new.py, line 2)",
        ),
        (CLASS.format(1), CLASS.format(2), {}, "g has changed, and no call of it returned"),
        (F + "None", None, {}, "no visible effect"),
        (F + "n", None, {"assume": "n != n"}, "no input met --assume"),
        ("def f(key=None): return 1", None, {}, "no parameter could be varied"),
        (
            f"{HARD}\n        return 1\n    return 0",
            f"{HARD}\n        return 2\n    return 0",
            {},
            "the lines that differ",
        ),
        (HARD + "\n        s += 'a'" * 9 + "\n    return s", None, {}, "under a third of its code"),
        (
            HARD.replace(": str", "") + "\n        s += 'a'\n        return 1\n    return 0",
            None,
            {},
            "guessed types",
        ),
        (
            "class A:\n    def __init__(self): 1 / 0\ndef f(a: A): return 1",
            None,
            {},
            "no argument could be built (ZeroDivisionError",
        ),
    ],
)
def test_checking_next_to_nothing_is_inconclusive(compare, old, new, options, cause):
    for result in compare(old, new, inputs=200, **options).results:
        assert result.counterexample is None
        assert cause in result.inconclusive


def test_the_evidence_is_what_was_reached_returned_and_varied(agrees):
    source = """\
        def helper(n):
            if n != n:
                return None
            return 10 // n
        def f(n: bool, m: bool, log=None):
            return helper(n) if m else 0
        def unrelated(): return 1
        """
    result = agrees(source, function="f")
    assert (result.inputs, result.returned, result.never_varied) == (4, 3, ("log",))
    assert result.coverage == judge.Coverage(4, 3, 4, {"new.py": (3,)})


# It ends by itself, should the sandbox fail to end it.
SPIN = """\
import time
def f(n: int):
    end = time.time() + 20
    while {} and time.time() < end: pass
    return 0
"""


def test_a_hang_of_one_side_is_a_timeout_on_its_smallest_input(compare):
    old, new = compare(SPIN.format("False"), SPIN.format("n > 70"), time_limit=0.2).results
    assert old.counterexample is None
    assert (new.counterexample.verdict, new.counterexample.input) == ("TLE", {"n": 71})


def test_a_hang_of_both_sides_is_reported_and_is_no_difference(agrees):
    assert "both sides hang on f(-1)" in agrees(SPIN.format("n < 0"), inputs=30).notes


def test_hanging_on_everything_is_inconclusive(compare):
    assert "did not end" in compare(SPIN.format("True"), inputs=20).results[0].inconclusive


def test_mere_slowness_on_large_inputs_is_a_note(agrees):
    slow = F + "n if n < 2 else f(n - 1) + f(n - 2)"
    quick = """\
        def f(n):
            a, b = 0, 1
            for _ in range(n): a, b = b, a + b
            return min(n, 0) + a
        """
    for files in ((slow, quick), (quick, slow)):
        assert any("far more time" in note for note in agrees(*files, assume="n < 90").notes)


def test_code_that_is_slow_on_every_input_gets_more_time(differs):
    head = "def f(n: int):\n    for _ in range(100_000): pass\n    return "
    assert differs(head + "n", head + "n % 7").verdict == "DIFF"


def test_a_crash_is_a_finding(differs):
    found = differs(F + "n", f"import os\n{F}os._exit(3) if n > 4 else n")
    assert (found.verdict, found.input) == ("RE", {"n": 5})


def test_a_file_that_cannot_be_imported(compare):
    broken = "import json\nRATES = json.loads('')\n" + F + "n"
    failure = compare(F + "n", broken).results[1].counterexample
    assert (failure.verdict, failure.message[:24]) == ("CE", "line 2: JSONDecodeError:")
    with pytest.raises(UsageError, match=r"old\.py cannot be imported: line 2"):
        compare(broken, F + "n")


@pytest.mark.parametrize("isolation", ["auto", "portable"])
def test_a_random_call_deletes_nothing_even_without_a_sandbox(compare, write, isolation):
    kept = write("data/kept.txt", "precious")
    source = f"import os\n{F}os.remove({str(kept)!r})"
    assert "outside" in compare(source, isolation=isolation, inputs=5).results[0].inconclusive
    assert kept.read_text() == "precious"


def test_it_works_where_processes_cannot_fork(differs, monkeypatch):
    monkeypatch.delattr(os, "fork")
    assert differs(F + "n", F + "n or 1").input == {"n": 0}


@pytest.mark.parametrize(
    ("new", "code", "words"),
    [
        (F + "1 // n", 0, "no difference on 50 distinct inputs"),
        (F + "2 // n", 1, "returned 1    returned 2"),
        (F + "1 // n\ndef g(n: int): return n.x", 0, "old.py does not have it"),
    ],
)
def test_the_command_says_it_and_exits_so(cli, write, new, code, words):
    files = write("old.py", F + "1 // n").name, write("new.py", new).name
    done = cli("fuzz", *files, "--seed", 1, "--inputs", 50)
    assert (done.returncode, words in done.stdout) == (code, True), done.stdout
    document = json.loads(cli("fuzz", *files, "--inputs", 50, "--format", "json").stdout)
    schema = Path(judge.__file__).with_name("schemas") / "fuzz.schema.json"
    jsonschema.validate(document, json.loads(schema.read_text()))


@pytest.mark.parametrize(
    ("top", "moment"),
    [
        ("from time import time", "time()"),
        ("from time import monotonic as tick", "tick()"),
        ("import time", "int(time.strftime('%Y'))"),
        ("import time", "time.localtime(None).tm_year"),
        ("from datetime import datetime as dt", "dt.now().year"),
        ("import datetime\ndef _year(): return datetime.datetime.utcnow().year", "_year()"),
        ("import datetime\nYEAR = datetime.date.today().year", "YEAR"),
        ("import time\nclass _Timer: read = time.time", "_Timer().read()"),
        ("from email.utils import formatdate", "len(formatdate())"),
        pytest.param("import pandas", "pandas.Timestamp.now().year", marks=pytest.mark.slow),
    ],
)
def test_a_change_to_code_that_reads_the_clock_is_inconclusive(compare, top, moment):
    source = f"{top}\ndef f(n: int):\n    now = {moment}\n    return n + (now < -{{}})"
    result = compare(source.format(1), source.format(2), inputs=20).results[1]
    assert result.inconclusive.startswith("it reads the clock (")


def test_the_clock_may_be_ignored(agrees):
    files = (f"import time\n{F}n + (time.time() < {it})" for it in (1, 2))
    [note] = agrees(*files, ignore="clock", inputs=20).notes
    assert note.startswith("it reads the clock (time() in new.py, line 2)")


@pytest.mark.parametrize(
    "source",
    [
        f"import time\n{F}time.strftime('%Y', time.gmtime(n % 99)), {{}}",
        f"import datetime\n{F}datetime.date(2000, 1, 1 + n % 9).strftime('%d'), {{}}",
        f"import logging\n{F}logging.warning('hello'), {{}}",
        f"import asyncio\nasync {F}await asyncio.sleep(0), {{}}",
        f"class _Fake:\n    def now(self): return 1\n{F}_Fake().now(), {{}}",
    ],
)
def test_what_only_resembles_a_read_of_the_clock_is_none(agrees, source):
    assert not agrees(source.format("n + n"), source.format("2 * n"), inputs=20).notes


def test_a_change_in_a_later_line_of_a_statement_must_be_reached(compare):
    source = HARD + "\n        return max(\n            0, {}\n        )\n    return 0"
    result = compare(source.format(1), source.format(2), inputs=50).results[1]
    assert "the lines that differ" in result.inconclusive


def test_an_inconclusive_command_exits_2(cli, write):
    files = [write(name, F + "n.missing").name for name in ("old.py", "new.py")]
    done = cli("fuzz", *files, "--inputs", 50)
    assert done.returncode == 2
    assert done.stdout.startswith("INCONCLUSIVE  f")


def test_save_appends_each_test_once(cli, write):
    write("old.py", F + "n")
    tests = write("test_found.py", "def test_f(): pass\n")
    for new in ("n or 1", "n or 1", "abs(n)"):
        write("new.py", F + new)
        cli("fuzz", "old.py", "new.py", "--seed", 1, "--save", tests)
    names = [line for line in tests.read_text().splitlines() if line.startswith("def")]
    assert names == ["def test_f(): pass", "def test_f_2():", "def test_f_3():"]
    assert tests.read_text().startswith("from new import f\n\n\ndef test_f(): pass\n")
    assert tests.read_text().count("import") == 1
