"""The judge's own failure is never a mark, and its end leaves nothing behind."""

import signal
from contextlib import suppress

import psutil
import pytest

from tests.support.sandbox import (
    USERS_ROOT_SLOW,
    assert_judged,
    eventually,
    finish,
    home_of,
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
BLOCKS_SIGNALS = """
import signal, threading
signal.pthread_sigmask(signal.SIG_BLOCK, signal.valid_signals())
threading.Thread(target=time.sleep, args=[60]).start()
"""
GRADE = ("grade", "class", "--problem=double", "--format=json", "-j1")


@pytest.fixture(params=USERS_ROOT_SLOW)
def home(request):
    with home_of(request.param) as home:
        yield home


def submit(home, body=WAITING):
    waiting = solution(body, GO_ON=str(home.folder / "go-on"))
    home.submit(spec(time="100s"), {"ada": solution(), "bob": waiting, "cy": solution()})


def waiting_box(home, judge, other_than=()):
    """Return the box that waits. It is looked for only among the descendants of `judge`."""
    with suppress(OSError, psutil.Error):
        for process in psutil.Process(judge.pid).children(recursive=True):
            if process not in other_than and any(home.temporary.rglob(f"waiting-{process.pid}")):
                return process
    return None


def next_box(home, judge, other_than=()):
    eventually(lambda: waiting_box(home, judge, other_than) or judge.poll() is not None)
    assert judge.poll() is None, finish(judge)
    return waiting_box(home, judge, other_than)


def is_over(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("victim", [psutil.Process.parent, lambda box: box], ids=["server", "box"])
def test_a_case_is_retried_when_its_process_is_killed(home, victim):
    submit(home)
    judge = home.start_judge(*GRADE)
    first = next_box(home, judge)
    victim(first).kill()
    next_box(home, judge, other_than=[first])
    home.write("go-on", "")
    outcome = finish(judge)
    assert outcome.code == 0
    assert [result["score"] for result in outcome.results.values()] == [100, 100, 100]
    assert is_over(first)
    assert not list(home.temporary.iterdir())


def test_a_failure_that_persists_is_a_judge_error(home):
    submit(home)
    judge = home.start_judge(*GRADE)
    boxes = []

    def kill_each_server():
        if box := waiting_box(home, judge, other_than=boxes):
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
    assert not list(home.temporary.iterdir())


def test_a_server_that_cannot_start_gives_no_zeros(home):
    home.submit(spec(), {"ada": solution(), "bob": solution("return 0")})
    outcome = home.judge(*GRADE, prelude="import sys; sys.executable = '/bin/false'")
    assert outcome.code == 3
    assert {(row["verdict"], row["score"]) for row in outcome.results.values()} == {("JE", None)}
    assert not list(home.temporary.iterdir())


@pytest.mark.parametrize("isolation", ["full", "portable"])
@pytest.mark.parametrize(("ending", "code"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_the_end_of_the_judge_leaves_nothing_behind(home, isolation, ending, code):
    submit(home, BLOCKS_SIGNALS + WAITING)
    # A suite that runs in the background ignores SIGINT, and the judge would inherit that.
    handles_sigint = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    judge = home.start_judge(*GRADE, "-j2", f"--isolation={isolation}", prelude=handles_sigint)
    box = next_box(home, judge)
    processes = [box, *psutil.Process(judge.pid).children(recursive=True)]
    judge.send_signal(signal.Signals[ending])
    outcome = finish(judge)
    assert (outcome.code, outcome.stdout) == (code, "")
    assert "Traceback" not in outcome.stderr
    eventually(lambda: all(map(is_over, processes)))
    assert not list(home.temporary.iterdir())
