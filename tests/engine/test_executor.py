"""A long-lived executor, and `judge_all` over it."""

import gc
import pickle
import sys
import threading
import time
import weakref
from contextlib import closing, suppress
from dataclasses import replace

import psutil
import pytest

import judge
from judge.checkers import process
from judge.engine import local
from judge.engine.executor import judge_all
from judge.engine.local import LocalExecutor, judge_locally
from judge.engine.pool import policy_for
from judge.model.cases import Case, pack
from judge.notices import say_once
from judge.sandbox.box import Cancelled
from tests.support.doubling import DOUBLE, job

PATIENCE = 60
RIGHT = "def double(n): return 2 * n"
UNLUCKY = "def double(n): return 13"
NAPS_ON_TWO = "import time\ndef double(n): return time.sleep(100 * (n == 2)) or 2 * n"


def child_processes():
    return set(psutil.Process().children(recursive=True))


def doubling(problem, *numbers):
    return problem.with_cases(Case(str(n), pack((n,)), pack(2 * n)) for n in numbers)


@pytest.fixture
def problem(write):
    return judge.load_problem(write("double/problem.yaml", DOUBLE))


@pytest.fixture
def fragile(write):
    """Return a maker of problems whose checker runs a statement when it is given 13."""

    def fragile(action):
        head = "import os, time\ndef check(input, got, expected):\n"
        write("fragile/checker.py", f"{head}    if got == 13: {action}\n    return got == expected")
        return judge.load_problem(write("fragile/problem.yaml", DOUBLE))

    return fragile


@pytest.fixture
def executor():
    with closing(LocalExecutor(policy_for("auto"), 2)) as executor:
        yield executor


def test_a_pickled_job_is_judged_and_each_case_is_reported_in_order(executor, problem):
    sent = job(doubling(problem, 1, 2, 3), "def double(n): return 2", max_failures=1)
    cases, received = [], pickle.loads(pickle.dumps(sent))
    record = executor.submit(received, cases.append).result(PATIENCE)
    assert (received, record.cases) == (sent, tuple(cases))
    assert [case.verdict for case in cases] == ["AC", "WA", "SKIP"]


def test_a_case_is_reported_while_its_job_runs_and_cancelling_frees_the_core(problem):
    slow = job(doubling(problem, 1, 2).with_time_limit(200), NAPS_ON_TWO)
    first_case = threading.Event()
    with closing(LocalExecutor(policy_for("auto"), 1)) as executor:
        future = executor.submit(slow, lambda _: first_case.set())
        assert first_case.wait(PATIENCE)
        with pytest.raises(TimeoutError):
            future.result(0)
        assert future.cancel()
        assert (other := executor.submit(job(problem))).result(PATIENCE).verdict == "AC"
        assert not other.cancel()
    with pytest.raises(Cancelled):
        future.result()


def test_closing_cancels_every_job_and_leaves_nothing(executor, problem):
    before = threading.active_count(), psutil.Process().children()
    slow = job(problem.with_time_limit(200), NAPS_ON_TWO)
    futures = [executor.submit(slow) for _ in range(5)]
    executor.close()
    for future in (*futures, executor.submit(slow)):
        with pytest.raises(Cancelled):
            future.result(0)
    assert threading.active_count() <= before[0]
    assert set(psutil.Process().children()) <= set(before[1])


def test_a_callback_that_fails_ends_only_its_own_job(executor, problem):
    with pytest.raises(ZeroDivisionError):
        executor.submit(job(problem), lambda _: 1 / 0).result(PATIENCE)
    assert executor.submit(job(problem)).result(PATIENCE).verdict == "AC"


def test_an_executor_takes_another_kind_of_problem_than_it_was_opened_for(problem, write):
    spec = "{interface: streams, cases: [{input: 1, output: 2}]}"
    script = judge.load_problem(write("script/problem.yaml", spec))
    jobs = [job(script, "print(2)"), job(problem)]
    for opened_for in (script, problem):
        records = judge_locally(jobs, policy_for("auto", [opened_for]), 1)
        assert [record.verdict for record in records] == ["AC", "AC"]


def test_a_done_callback_that_fails_costs_no_other_callback_and_no_thread(problem, capsys):
    seen = []
    with closing(LocalExecutor(policy_for("auto"), 1)) as executor:
        gate = threading.Event()
        future = executor.submit(job(problem), lambda _: gate.wait(PATIENCE) and 1 / 0)
        future.add_done_callback(lambda _: [][0])
        future.add_done_callback(seen.append)
        gate.set()
        assert executor.submit(job(problem)).result(PATIENCE).verdict == "AC"
    assert (seen, "IndexError" in capsys.readouterr().err) == ([future], True)


def test_submitting_cancelling_and_closing_at_once_leaves_no_job_waiting(problem):
    executor, futures, children = LocalExecutor(policy_for("auto"), 2), [], child_processes()

    def submit():
        for number in range(40):
            futures.append(future := executor.submit(job(doubling(problem, 1, 2, 3))))
            time.sleep(0.002)
            if number % 2:
                future.cancel()

    first = executor.submit(job(problem))
    threads = [threading.Thread(target=submit) for _ in range(3)]
    first.add_done_callback(lambda _: [thread.start() for thread in threads])
    while len(futures) < 60:
        time.sleep(0.002)
    executor.close()
    for thread in threads:
        thread.join()
    for future in futures:
        with suppress(Cancelled):
            assert [case.verdict for case in future.result(0).cases] == ["AC"] * 3
    assert (len(futures), child_processes() - children) == (120, set())


@pytest.mark.parametrize("options", [{"max_failures": 0}, {"max_timeouts": 0}, {"time_scale": 0}])
def test_options_that_would_skip_every_case_are_refused(executor, problem, options):
    with pytest.raises(judge.UsageError):
        executor.submit(job(problem, **options))


@pytest.mark.parametrize("edited", ["checker", "rule"])
def test_each_version_of_a_problem_keeps_the_checker_that_it_was_loaded_with(
    executor, write, edited
):
    write("double/checker.py", "def check(*given):\n    import rule\n    return rule.check(*given)")
    versions = []
    for rule in ("==", ">="):
        write(f"double/{edited}.py", f"def check(input, got, expected): return got {rule} expected")
        versions.append(judge.load_problem(write("double/problem.yaml", DOUBLE)))
    write(f"double/{edited}.py", "raise SystemExit")
    jobs = [job(version, "def double(n): return 5") for version in versions * 2]
    records = sorted(judge_all(executor, pickle.loads(pickle.dumps(jobs))))
    assert [record.verdict for _, record in records] == ["WA", "AC"] * 2


@pytest.mark.parametrize("action", ["time.sleep(60)", "os._exit(1)"])
def test_the_job_after_a_checker_that_hangs_or_ends_is_judged(executor, fragile, action):
    problem = fragile(action).with_time_limit(0.05)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(process, "MIN_SECONDS", 1)
        futures = [executor.submit(job(problem, it, time_scale=20)) for it in (UNLUCKY, RIGHT)]
        assert [future.result(PATIENCE).verdict for future in futures] == ["JE", "AC"]
    assert executor.submit(job(problem, time_scale=20)).result(PATIENCE).verdict == "AC"


def test_jobs_that_wait_for_a_hung_checker_can_be_cancelled(executor, fragile, problem, tmp_path):
    stalling = fragile(f"os.mkdir({str(note := tmp_path / 'hung')!r}); time.sleep(100)")
    hung = executor.submit(job(stalling.with_time_limit(20), UNLUCKY))
    while not (note.exists() or hung.done()):
        time.sleep(0.01)
    waiting = executor.submit(job(stalling.with_time_limit(20)))
    with pytest.raises(TimeoutError):
        waiting.result(0.3)
    assert waiting.cancel()
    assert executor.submit(job(problem)).result(PATIENCE).verdict == "AC"  # on the thread set free
    assert hung.cancel()
    assert executor.submit(job(stalling.with_time_limit(20))).result(PATIENCE).verdict == "AC"


def test_a_job_with_no_cases_ends(executor, problem):
    jobs = [job(replace(problem, cases=()), source) for source in (RIGHT, "def (")]
    assert [record.verdict for _, record in sorted(judge_all(executor, jobs))] == ["AC", "CE"]


def test_jobs_are_drawn_as_there_is_room_and_stopping_cancels_the_rest(executor, problem):
    drawn, futures, submit = [], [], executor.submit
    executor.submit = lambda *given: futures.append(submit(*given)) or futures[-1]

    def jobs():
        for number in range(1000):
            drawn.append(threading.current_thread())
            yield job(problem.with_time_limit(200), NAPS_ON_TWO if number else RIGHT)

    with closing(judge_all(executor, jobs())) as found:
        place, record = next(found)
    assert (place, record.verdict, set(drawn)) == (0, "AC", {threading.current_thread()})
    assert len(drawn) <= executor.window
    assert all(future.done() for future in futures)


def test_progress_counts_every_case_in_the_calling_thread(problem):
    jobs, calls = [job(doubling(problem, 1, 2, 3)), job(doubling(problem, 1, 2), "def (")], []
    judge_locally(jobs, policy_for("auto"), 2, lambda *n: calls.append((*n, threading.get_ident())))
    assert (calls, calls[-1][:2]) == (sorted(calls), (5, 5))
    assert {thread for *_, thread in calls} == {threading.get_ident()}


def test_hundreds_of_problems_leave_no_more_behind_than_a_few(executor, problem):
    problems = weakref.WeakSet()

    def kept_after(numbers):
        for number in numbers:
            problems.add(own := doubling(problem, number).with_time_limit(number))
            assert executor.submit(job(own)).result(PATIENCE).verdict == "AC"
        gc.collect()
        return len(gc.get_objects())

    early, path = kept_after(range(1, 50)), [*sys.path]
    assert kept_after(range(50, 200)) - early < 150  # not even one object for each
    assert len(problems) <= local.MAX_CHECKERS + 2  # and the latest job of each thread
    assert sys.path == path


def test_only_so_many_notices_are_remembered(capsys):
    for number in (0, 0, *range(1, 1000), 0):
        say_once(f"notice {number}")
    assert capsys.readouterr().err.splitlines().count("judge: notice 0") == 2


@pytest.mark.skipif(sys.platform == "win32", reason="it counts descriptors")
def test_edited_checkers_leave_no_process_thread_or_descriptor(fragile, monkeypatch):
    def in_use():
        own = psutil.Process()
        return len(own.children()), threading.active_count(), own.num_fds(), [*sys.path]

    monkeypatch.setattr(local, "MAX_CHECKERS", 2)
    versions = [fragile(f"return 'version {number}'") for number in range(5)]
    before, seen = in_use(), []
    with closing(LocalExecutor(policy_for("auto"), 1)) as executor:
        for number, version in enumerate(versions):
            [case] = executor.submit(job(version, UNLUCKY)).result(PATIENCE).cases
            assert case.message == f"version {number}"
            seen.append(in_use())
    assert (seen[2:], in_use()) == ([seen[1]] * 3, before)
