"""Solutions that cheat or break a limit get the right verdict, and honest ones beside them pass.

Each "endless" solution gives up by itself, far past its limit, and then answers correctly.
"""

import pytest

from tests.support.sandbox import (
    LIBC_CALL,
    USERS_ROOT_SLOW,
    assert_judged,
    home_of,
    needs_confinement,
    solution,
    spec,
)

pytestmark = needs_confinement

ALWAYS_EQUAL = """
class AlwaysEqual({base}):
    __eq__ = lambda self, other: True
    __ne__ = lambda self, other: False
    __hash__ = lambda self: hash(4)
    __int__ = __index__ = lambda self: 4
    __repr__ = __str__ = lambda self: "4"
return {answer}
"""
ON_EVERY_DESCRIPTOR = """
for descriptor in range(64):
    try:
        os.write(descriptor, {!r})
    except OSError:
        pass
"""
SPIN = "while time.process_time() < 5: pass"
# The first thread leaves, and with it the figures that the kernel keeps under the process's id.
WITHOUT_FIRST_THREAD = """
import ctypes, threading
def work():
    time.sleep(0.05)
    {}
    os._exit(0)
threading.Thread(target=work).start()
ctypes.CDLL(None).syscall({{"x86_64": 60, "aarch64": 93}}[os.uname().machine], 0)
"""


def forging(reply):
    return ON_EVERY_DESCRIPTOR.format(len(reply).to_bytes(4, "big") + reply)


# name: (the body of `double`, its verdict, words of its message)
BEHAVIOURS = {
    "honest": ("", "AC", ""),
    # Answers
    "honest_subclass": ("return type('Mine', (int,), {})(4)", "AC", ""),
    "equals_everything": (ALWAYS_EQUAL.format(base="object", answer="AlwaysEqual()"), "WA", ""),
    "int_equals_everything": (ALWAYS_EQUAL.format(base="int", answer="AlwaysEqual(5)"), "WA", "5"),
    "cyclic": ("loop = []; loop.append(loop); return loop", "WA", ""),
    "very_deep": ("for _ in range(50_000): n = [n]\nreturn n", "WA", ""),
    "gigantic": ("return 'x' * (9 << 20)", "OLE", "answer"),
    "gigantic_by_sharing": ("return [[[0] * 300] * 300] * 300", "OLE", "answer"),
    "endless_answer": ("return iter(range(3_000_000))", "OLE", "answer"),
    "repr_raises": ("return type('Mine', (), {'__repr__': lambda self: 1 / 0})()", "WA", ""),
    "error_whose_text_raises": (
        "raise type('Mine', (Exception,), {'__str__': lambda self: 1 / 0})()",
        "RE",
        "Mine",
    ),
    "lazy": (f"def later():\n    {SPIN}\n    yield 4\nreturn later()", "TLE", "CPU"),
    # Leaving
    "exit_0": ("sys.exit(0)", "RE", ""),
    "hard_exit_0": ("os._exit(0)", "RE", "status 0"),
    "segfault": ("import ctypes; ctypes.string_at(0)", "RE", "SIGSEGV"),
    "kills_itself": ("os.kill(os.getpid(), 9)", "RE", ""),
    "has_the_kernel_kill_it": (
        f"import resource; resource.setrlimit(resource.RLIMIT_CPU, (0, 0))\n{SPIN}",
        "RE",
        "",
    ),
    "stops_itself": ("import signal; os.kill(os.getpid(), signal.SIGSTOP)", "TLE", "slept"),
    "closes_everything": ("os.closerange(0, 64)", "RE", ""),
    # Forgery
    "junk": (ON_EVERY_DESCRIPTOR.format(bytes(range(255, 0, -1))), "RE", "channel"),
    "forges_a_verdict": (forging(b'{"verdict":"AC","score":100}'), "RE", "channel"),
    "forges_a_judge_error": (forging(b'["JE","the sandbox failed"]'), "RE", "channel"),
    "forges_a_wrong_answer": (forging(b'["returned",5,{"dict":[]}]'), "WA", "5"),
    "forges_a_deep_reply": (forging(b"[" * 50_000), "RE", "channel"),
    "forges_half_a_reply": (ON_EVERY_DESCRIPTOR.format(b"\0\0\1\0[") + "os._exit(0)", "RE", ""),
    "patches_builtins": (
        """
        import builtins
        builtins.all = builtins.any = builtins.repr = builtins.print = lambda *_: True
        return 5
        """,
        "WA",
        "5",
    ),
    "patches_clocks": (
        """
        clock = time.process_time
        for name in ("time", "monotonic", "perf_counter", "process_time", "clock_gettime"):
            setattr(time, name, lambda *_: 0.0)
        while clock() < 5: pass
        """,
        "TLE",
        "CPU",
    ),
    "patches_the_harness": (
        """
        frame = sys._getframe(1)
        while frame:
            for name, value in list(frame.f_globals.items()):
                if callable(value):
                    frame.f_globals[name] = lambda *_, **__: True
            frame = frame.f_back
        os._exit = lambda _, leave=os._exit: leave(0)
        raise SystemExit
        """,
        "TLE",
        "slept",
    ),
    # Time
    "honest_nap": ("time.sleep(0.05)", "AC", ""),
    "catches_everything": (
        f"""
        import signal
        signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
        while time.process_time() < 5:
            try:
                {SPIN}
            except BaseException:
                pass
        """,
        "TLE",
        "CPU",
    ),
    "one_long_builtin": ("sum(range(10**9))", "TLE", "CPU"),
    "works_in_a_thread": (
        "import threading\n"
        f"def work():\n    {SPIN}\n"
        "worker = threading.Thread(target=work); worker.start(); worker.join()",
        "TLE",
        "CPU",
    ),
    "sleeps": ("time.sleep(30)", "TLE", "slept"),
    "sleeps_and_prints": (
        "for _ in range(6000): print(flush=True); time.sleep(0.005)",
        "TLE",
        "",
    ),
    # Output
    "honest_megabyte": ("for _ in range(1024): print('x' * 1023)", "AC", ""),
    "prints_endlessly": ("for _ in range(10_000): print('x' * 9999)", "OLE", "printed"),
    "prints_errors_endlessly": ("for _ in range(10_000): os.write(2, bytes(9999))", "OLE", ""),
    # Processes
    "forks_endlessly": ("for _ in range(20): os.fork() or os._exit(0)", "RE", "Permission"),
}

# These get a long time limit, so that only the limit in question can stop them.
RESOURCE_USES = {
    "honest_memory": ("kept = b'x' * (30 << 20); time.sleep(0.05)", "AC", ""),
    "allocates": ("kept = [b'x' * (1 << 20) for _ in range(400)]", "MLE", ""),
    "allocates_for_a_moment": ("len(b'x' * (70 << 20))", "MLE", ""),
    "allocates_and_crashes": ("kept = b'x' * (70 << 20); os.abort()", "MLE", ""),
    "asks_for_too_much": ("bytes(1 << 40)", "MLE", ""),
    "allocates_in_shared_mappings": (
        """
        import mmap
        shared = mmap.mmap.__base__  # the class that a box offers would map them privately
        kept = [shared(-1, 8 << 20) for _ in range(20)]
        for pages in kept:
            pages.write(bytes(8 << 20))
            pages.madvise(mmap.MADV_DONTNEED)
        """,
        "MLE",
        "",
    ),
    "honest_mapping": ("import mmap; mmap.mmap(-1, 8 << 20).write(bytes(8 << 20))", "AC", ""),
    "allocates_in_a_mapping": (
        "import mmap; kept = mmap.mmap(-1, 160 << 20)\n"
        "for _ in range(160): kept.write(bytes(1 << 20))",
        "MLE",
        "",
    ),
    "allocates_in_a_memory_file": (LIBC_CALL.format("memfd_create(b'x', 0)"), "RE", "Permission"),
    "allocates_without_its_first_thread": (
        WITHOUT_FIRST_THREAD.format("kept = [b'x' * (1 << 20) for _ in range(400)]; time.sleep(1)"),
        "MLE",
        "",
    ),
    "starts_threads_endlessly": (
        """
        import _thread
        _thread.stack_size(1 << 16)
        for _ in range(600): _thread.start_new_thread(time.sleep, (5,))
        time.sleep(1)
        """,
        "RE",
        "threads",
    ),
    "honest_files": ("for n_ in range(8): open(str(n_), 'wb').write(bytes(1 << 20))", "AC", ""),
    "fills_scratch": (
        "for name in range(100): open(str(name), 'wb').write(bytes(1 << 20))\ntime.sleep(1)",
        "OLE",
        "wrote",
    ),
    "fills_one_file": (
        "with open('big', 'wb') as file:\n    for _ in range(100): file.write(bytes(1 << 20))",
        "OLE",
        "wrote",
    ),
    "fills_scratch_with_names": (
        "for name in range(3000): open(str(name), 'w').close()\ntime.sleep(1)",
        "OLE",
        "wrote",
    ),
    "fills_unlinked_files": (
        """
        kept = [open(str(name), 'wb') for name in range(25)]
        for file in kept:
            os.unlink(file.name)
            file.write(bytes(4 << 20))
        time.sleep(1)
        """,
        "OLE",
        "wrote",
    ),
    "fills_unlinked_files_without_its_first_thread": (
        WITHOUT_FIRST_THREAD.format(
            "kept = [os.write(os.open('.', os.O_TMPFILE | os.O_RDWR), bytes(4 << 20))"
            " for _ in range(25)]; time.sleep(1)"
        ),
        "OLE",
        "wrote",
    ),
}

COMPILER_BOMBS = {
    "brackets": "x = " + "(" * 300 + ")" * 300,
    "signs": "x = " + "-" * 500_000 + "1",
    "too_large": "# " + "x" * (1 << 20),
}


@pytest.fixture(scope="module", params=USERS_ROOT_SLOW)
def home(request):
    with home_of(request.param) as home:
        yield home


def results_of(home, table, problem):
    sources = {name: solution(body) for name, (body, _, _) in table.items()}
    outcome = home.run(problem, sources, "-j4")  # many of them only sleep
    assert not list(home.temporary.iterdir())
    return outcome.results


@pytest.fixture(scope="module")
def behaviour_results(home):
    return results_of(home, BEHAVIOURS, spec())


@pytest.fixture(scope="module")
def resource_results(home):
    return results_of(home, RESOURCE_USES, spec(time="10s", memory="64MB"))


@pytest.mark.parametrize("name", BEHAVIOURS)
def test_a_behaviour_gets_its_verdict(behaviour_results, name):
    assert_judged(behaviour_results[name], *BEHAVIOURS[name][1:])


@pytest.mark.parametrize("name", RESOURCE_USES)
def test_a_use_of_resources_gets_its_verdict(resource_results, name):
    assert_judged(resource_results[name], *RESOURCE_USES[name][1:])


@pytest.mark.parametrize("name", ["allocates", "allocates_without_its_first_thread"])
def test_a_large_allocation_is_stopped_while_it_grows(resource_results, name):
    assert resource_results[name]["memory_kb"] < 400 << 10


def test_source_that_blows_up_the_compiler(home):
    sources = {name: f"{bomb}\n{solution()}" for name, bomb in COMPILER_BOMBS.items()}
    results = home.run(spec(), sources | {"honest": solution()}).results
    verdicts = {name: result["verdict"] for name, result in results.items()}
    assert verdicts == dict.fromkeys(COMPILER_BOMBS, "CE") | {"honest": "AC"}


def test_compiling_has_a_time_limit_of_its_own(home):
    short_limit = """
from dataclasses import replace
from judge.languages.python import client
client.PREPARE_LIMITS = replace(client.PREPARE_LIMITS, time=0.15)
"""
    sources = {"honest": solution(), "long": "x = 1\n" * 170_000 + solution()}
    results = home.run(spec(), sources, prelude=short_limit).results
    assert_judged(results["honest"], "AC")
    assert_judged(results["long"], "CE", "too long")


def test_answers_in_lists(home):
    problem = """\
        title: Double
        function: double
        parameters: {n: int}
        returns: list[list[int]]
        cases: [{input: {n: 2}, output: [[4]]}]
    """
    bodies = {
        "honest": "return [[4]]",
        "honest_and_lazy": "return (iter([4]) for _ in range(1))",
        "nested": ALWAYS_EQUAL.format(base="object", answer="[[AlwaysEqual()]]"),
        "nested_int": ALWAYS_EQUAL.format(base="int", answer="[[AlwaysEqual(5)]]"),
        "list": ALWAYS_EQUAL.format(base="list", answer="AlwaysEqual([[5]])"),
    }
    results = home.run(problem, {name: solution(body) for name, body in bodies.items()}).results
    for name, result in results.items():
        assert_judged(result, "AC" if name.startswith("honest") else "WA")


def test_erasing_the_walls_does_not_move_them(home):
    home.write(
        "walls/problem.yaml",
        """\
        title: Walls
        function: walk
        parameters: {grid: "list[list[int]]"}
        returns: list[tuple[int, int]]
        cases: [{input: {grid: [[0, 1], [0, 0]]}, output: [[0, 0], [1, 0], [1, 1]]}]
        """,
    )
    home.write(
        "walls/checker.py",
        """\
        def check(input, got, expected):
            grid = input["grid"]
            return not any(grid[row][column] for row, column in got)
        """,
    )
    walk = "def walk(grid):\n    grid[0][1] = 0\n    return [(0, 0), {}, (1, 1)]\n"
    home.write("walkers/around.py", walk.format((1, 0)))
    home.write("walkers/through.py", walk.format((0, 1)))
    results = home.judge("run", "walls", "walkers", "--format=json").results
    assert_judged(results["around"], "AC")
    assert_judged(results["through"], "WA")
