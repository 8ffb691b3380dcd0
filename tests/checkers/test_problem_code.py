"""A problem's own Python: its imports, and the process in which its checker runs."""

import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

import judge
from judge.checkers import process
from judge.checkers.problem_code import load_module
from judge.reports.terminal.explanation import explain

SPEC = """\
function: double
parameters: {n: int}
returns: int
limits: {time: 100ms}
cases: [{input: [1], output: 2}, {input: [2], output: 4}, {input: [3], output: 6}]
"""
CHECKER = """\
import faulthandler, os, re, signal, sys, time
def check(input, got, expected):
    if got == 13:
        {}
    return got == expected
"""
UNLUCKY = "def double(n): return 13 if n == 2 else 2 * n"
LATE = "the checker did not finish within 1 s"
IMPORTS = {
    "at the top": "import shared\ndef value(): return shared.VALUE",
    "in a function": "def value():\n    from shared import VALUE\n    return VALUE",
    "through another": "from middle import value",
    "of a submodule": "def value():\n    import pack.inner\n    return pack.inner.VALUE",
    "from a package": "from pack import inner\ndef value(): return inner.VALUE",
    "relative": "from pack.near import *\ndef value(): return VALUE",
    "of a bare folder": "import bare.inner as it\ndef value(): return it.VALUE",
}


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(process, "MIN_SECONDS", 1)
    monkeypatch.setattr(process, "GRACE_SECONDS", 1)


@pytest.mark.parametrize("source", IMPORTS.values(), ids=IMPORTS)
def test_neighbours_of_one_name_do_not_mix(write, source):
    files = []
    for name in ("first", "second"):
        for module in ("shared", "pack/inner", "bare/inner"):
            write(f"{name}/{module}.py", f"VALUE = {name!r}")
        write(f"{name}/middle.py", IMPORTS["in a function"])
        write(f"{name}/pack/__init__.py", "")
        write(f"{name}/pack/near.py", "from . import inner\nfrom .inner import VALUE")
        files.append(write(f"{name}/inputs.py", f"import sys\nPATH = [*sys.path]\n{source}"))
    modules = list(map(load_module, files))
    assert [module.value() for module in modules] == ["first", "second"]
    assert sys.path == modules[0].PATH
    assert sys.modules.keys().isdisjoint({"shared", "middle", "pack", "problem_inputs"})


def test_a_neighbour_replaces_no_installed_module_and_may_hold_a_dataclass(write):
    for name in ("random", "yaml", "judge"):
        write(f"{name}.py", "raise SystemExit")
    point = "from dataclasses import dataclass\n@dataclass\nclass Point:\n    x: 'int' = 3"
    write("point.py", point)
    module = load_module(write("inputs.py", "import random, yaml, judge.toolkit, point"))
    assert (module.yaml, module.point.Point().x) == (sys.modules["yaml"], 3)


def test_a_missing_neighbour_is_named_with_its_line(write):
    write("pack/__init__.py", "")
    with pytest.raises(judge.ProblemError, match=r"inputs\.py:2: .* No module named 'pack\.gone'"):
        load_module(write("inputs.py", "\nimport pack.gone"))


@pytest.mark.parametrize(
    ("action", "ending"),
    [
        ("time.sleep(60)", f":4: {LATE}"),
        ("re.match('(a+)+b', 'a' * 31)", f":4: {LATE}"),  # C code that keeps the interpreter
        ("faulthandler.cancel_dump_traceback_later(); time.sleep(60)", f": {LATE}"),
        ("os.kill(os.getpid(), signal.SIGSEGV)", ":4: the checker crashed with SIGSEGV"),
        ("os._exit(0)", ": the checker exited with status 0"),
        ("sys.exit(5)", ":4: SystemExit: 5"),
    ],
)
def test_a_checker_that_hangs_or_ends_fails_one_case(judged, write, impatient, action, ending):
    file = write("double/checker.py", CHECKER.format(action))
    result = judged(UNLUCKY, SPEC, jobs=1, time_scale=10)
    assert [case.verdict for case in result.cases] == ["AC", "JE", "AC"]
    assert (result.score, result.cases[1].message) == (None, f"{file}{ending}")


def test_a_checker_that_hangs_as_it_loads_is_the_problems_error(write, monkeypatch):
    monkeypatch.setattr(process, "LOAD_SECONDS", 1)
    write("p/checker.py", "import time\ntime.sleep(60)")
    with pytest.raises(judge.ProblemError, match=rf"checker\.py:2: {LATE}"):
        judge.load_problem(write("p/problem.yaml", SPEC))


def test_a_move_rule_that_ends_its_process_ends_neither_judging_nor_the_report(judged, write):
    rule = """\
        import os
        from judge.toolkit import Walking
        class Fragile(Walking):
            def step(self, state, target):
                return os._exit(7) if target == (1, 0) else super().step(state, target)
    """
    spec = """\
        function: walk
        parameters: {grid: "list[list[int]]"}
        returns: str
        checker: paths
        board: {grid: grid, moves: Fragile}
        cases: [{input: [[[0, 0], [0, 0]]], output: RD}]
    """
    write("double/checker.py", rule)
    result = judged("def walk(grid): return 'DR'", spec)
    assert result.verdict == "JE"
    assert "exited with status 7" in " ".join(explain(result, 500).split())


def test_one_process_serves_every_check_as_the_judge_would(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FLAVOUR", "plain")
    write("note.txt", "here")
    write("p/shared.py", "WORD = 'near'")
    told = "f\"{os.getpid()} {os.environ['FLAVOUR']} {open('note.txt').read()} {WORD}\""
    write("p/checker.py", CHECKER.format(f"from shared import WORD; return {told}"))
    files = [write(f"{name}.py", "def double(n): return 13") for name in "ab"]
    results = judge.run(write("p/problem.yaml", SPEC), files, time_scale=10)
    [message] = {case.message for result in results for case in result.cases}
    pid, *words = message.split()
    assert words == ["plain", "here", "near"]
    assert not psutil.pid_exists(int(pid))


HOST = """\
import atexit, logging, sys, threading, judge, stale
logging.basicConfig(filename="host.log")
atexit.register(print, "after")
print("before")
open("stale.py", "w").write("WORD = 'is fresh'")
if sys.argv[1] == "threads":
    threading.Thread(target=threading.Event().wait, daemon=True).start()
[result] = judge.run("p/problem.yaml", "mine.py", jobs=1, time_scale=10)
print(*(case.message.rpartition(": ")[2] for case in result.cases), sep="\\n")
"""
NOISY = """\
import logging, os, stale
def check(input, got, expected):
    print("from the checker", end="")
    logging.error("logged")
    return got == expected or (stale.WORD if got else os._exit(9))
"""


@pytest.mark.parametrize("kind", ["alone", "threads"])
def test_a_checker_shares_no_state_with_the_program_that_judges(write, tmp_path, kind):
    write("p/problem.yaml", SPEC)
    write("p/checker.py", NOISY)
    write("stale.py", "WORD = 'stale'")
    write("mine.py", "def double(n): return {1: 5, 2: 0, 3: 5}[n]")
    command = [sys.executable, "-B", write("host.py", HOST), kind]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=60)
    cases = ["is fresh", "the checker exited with status 9", "is fresh"]
    assert done.stdout.splitlines() == ["before", *cases, "after"], done.stderr
    assert "from the checker" in done.stderr
    assert not (tmp_path / "host.log").read_text()


def test_a_checker_that_stops_reading_cannot_hold_the_judge_with_a_long_answer(
    judged, write, impatient
):
    spec = """\
        function: f
        parameters: {n: int}
        returns: str
        limits: {time: 100ms}
        cases: [{input: [1], output: a}, {input: [500000], output: b}]
    """
    checker = """\
        import time
        def check(input, got, expected):
            if got == "x":  # from now on, it sleeps where it would read its next request
                import pickle
                pickle.load = lambda file: time.sleep(60)
            return True
    """
    write("double/checker.py", checker)
    result = judged("def f(n): return 'x' * n", spec, jobs=1, time_scale=10)
    assert [case.verdict for case in result.cases] == ["AC", "JE"]
    assert result.cases[1].message.endswith(LATE)


def test_ctrl_c_ends_a_run_whose_checker_hangs(write, tmp_path):
    note = tmp_path / "pid"
    stall = f"os.symlink(str(os.getpid()), {str(note)!r}); time.sleep(60)"
    write("p/checker.py", CHECKER.format(stall))
    paths = write("p/problem.yaml", SPEC.replace("100ms", "5s")), write("mine.py", UNLUCKY)
    words = [sys.executable, "-m", "judge", "run", *paths]
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # a background job ignores it
    with subprocess.Popen(words, preexec_fn=heed) as command:
        while not note.is_symlink() and command.poll() is None:
            time.sleep(0.02)
        command.send_signal(signal.SIGINT)
        assert command.wait(40) == 130
    assert not psutil.pid_exists(int(note.readlink().name))
