"""The judge's own failure is never a mark, and its end leaves nothing behind."""

import signal
from contextlib import suppress

import psutil
import pytest

from tests.support.sandbox import (
    USERS,
    assert_judged,
    bench_for,
    eventually,
    finish,
    needs_confinement,
    solution,
    spec,
)

pytestmark = needs_confinement

# Tells the test its process id, and waits for the test to let it go on.
WAITING = """
open(f"waiting-{os.getpid()}", "w").close()
for _ in range(6000):
    if os.path.exists(GO_ON):
        break
    time.sleep(0.01)
"""
STUBBORN = """
import signal, threading
signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
threading.Thread(target=time.sleep, args=[60]).start()
"""
GRADE = ("grade", "class", "--problem=double", "--format=json", "-j1")


@pytest.fixture(params=USERS)
def bench(request):
    with bench_for(request.param) as bench:
        yield bench


def hand_in(bench, body=WAITING):
    waiting = solution(body, GO_ON=str(bench.folder / "go-on"))
    bench.hand_in(spec(time="100s"), {"ada": solution(), "bob": waiting, "cy": solution()})


def waiting_box(bench, judge, other_than=()):
    """Only ever a process that descends from `judge`."""
    with suppress(OSError, psutil.Error):
        for process in psutil.Process(judge.pid).children(recursive=True):
            if process not in other_than and any(bench.temporary.rglob(f"waiting-{process.pid}")):
                return process
    return None


def next_box(bench, judge, other_than=()):
    eventually(lambda: waiting_box(bench, judge, other_than) or judge.poll() is not None)
    assert judge.poll() is None, finish(judge)
    return waiting_box(bench, judge, other_than)


def is_over(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("victim", [psutil.Process.parent, lambda box: box], ids=["server", "box"])
def test_a_case_is_retried_when_its_process_is_killed(bench, victim):
    hand_in(bench)
    judge = bench.start_judge(*GRADE)
    first = next_box(bench, judge)
    victim(first).kill()
    next_box(bench, judge, other_than=[first])
    bench.write("go-on", "")
    outcome = finish(judge)
    assert outcome.code == 0
    assert [result["score"] for result in outcome.results.values()] == [100, 100, 100]
    assert is_over(first)
    assert not list(bench.temporary.iterdir())


def test_a_failure_that_persists_is_a_judge_error(bench):
    hand_in(bench)
    judge = bench.start_judge(*GRADE)
    boxes = []

    def kill_each_server():
        if box := waiting_box(bench, judge, other_than=boxes):
            boxes.append(box)
            box.parent().kill()
        return judge.poll() is not None

    eventually(kill_each_server)
    outcome = finish(judge)
    assert outcome.code == 3
    assert_judged(outcome.results["bob"], "JE")
    assert outcome.results["bob"]["score"] is None
    places = {row["author"]: (row["rank"], row["score"]) for row in outcome.document["standings"]}
    assert places == {"ada": (1, 100), "cy": (1, 100), "bob": (None, None)}
    assert all(map(is_over, boxes))
    assert not list(bench.temporary.iterdir())


def test_a_server_that_cannot_start_gives_no_zeros(bench):
    bench.hand_in(spec(), {"ada": solution(), "bob": solution("return 0")})
    outcome = bench.judge(*GRADE, prelude="import sys; sys.executable = '/bin/false'")
    assert outcome.code == 3
    assert {(row["verdict"], row["score"]) for row in outcome.results.values()} == {("JE", None)}
    assert not list(bench.temporary.iterdir())


@pytest.mark.parametrize("isolation", ["full", "portable"])
@pytest.mark.parametrize(("ending", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_the_end_of_the_judge_leaves_nothing_behind(bench, isolation, ending, code):
    hand_in(bench, STUBBORN + WAITING)
    # A suite that runs in the background would pass on its deafness to Ctrl-C.
    hearing = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    judge = bench.start_judge(*GRADE, "-j2", f"--isolation={isolation}", prelude=hearing)
    box = next_box(bench, judge)
    family = [box, *psutil.Process(judge.pid).children(recursive=True)]
    judge.send_signal(signal.Signals[ending])
    outcome = finish(judge)
    assert (outcome.code, outcome.stdout) == (code, "")
    assert "Traceback" not in outcome.stderr
    eventually(lambda: all(map(is_over, family)))
    assert not list(bench.temporary.iterdir())
