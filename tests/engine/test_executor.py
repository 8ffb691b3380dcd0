"""A long-lived executor, and `judge_all` over it."""

import gc
import pickle
import sys
import threading
import weakref
from contextlib import closing
from dataclasses import replace

import psutil
import pytest

import judge
from judge.engine import local
from judge.engine.executor import judge_all
from judge.engine.local import LocalExecutor, judge_locally
from judge.engine.notices import say_once
from judge.engine.pool import policy_for
from judge.model.cases import Case, pack
from judge.model.job import Job, JudgeOptions
from judge.model.submission import Submission
from judge.sandbox.box import Cancelled
from tests.conftest import DOUBLE

PATIENCE = 60
RIGHT = "def double(n): return 2 * n"
NAPS_ON_TWO = "import time\ndef double(n): return time.sleep(100 * (n == 2)) or 2 * n"


def job(problem, source=RIGHT, **options):
    return Job(problem, Submission("mine.py", source.encode()), JudgeOptions(**options))


def doubling(problem, *numbers):
    return problem.with_cases(Case(str(n), pack((n,)), pack(2 * n)) for n in numbers)


@pytest.fixture
def problem(write):
    return judge.load_problem(write("double/problem.yaml", DOUBLE))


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


def test_two_versions_of_a_problem_keep_their_own_checkers(executor, write):
    verdicts = []
    for rule in ("==", ">=", "=="):
        write("double/checker.py", f"def check(input, got, expected): return got {rule} expected")
        problem = judge.load_problem(write("double/problem.yaml", DOUBLE))
        verdicts.append(executor.submit(job(problem, "def double(n): return 5")).result().verdict)
    assert verdicts == ["WA", "AC", "WA"]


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
            problems.add(own := doubling(problem, number))
            assert executor.submit(job(own)).result(PATIENCE).verdict == "AC"
            say_once(f"problem {number}")
        gc.collect()
        return len(gc.get_objects())

    early, path = kept_after(range(100)), [*sys.path]
    assert kept_after(range(100, 400)) - early < 300  # not even one object for each
    assert len(problems) <= local.MAX_CHECKERS
    assert (say_once.cache_info().currsize < 400, sys.path) == (True, path)


def test_only_so_many_checkers_keep_a_process(write, monkeypatch):
    def processes():
        gc.collect()
        children = psutil.Process().children()
        return {it for it in children if "judge.checkers.process" in " ".join(it.cmdline())}

    monkeypatch.setattr(local, "MAX_CHECKERS", 2)
    write("p/checker.py", "def check(input, got, expected): return got == expected")
    problem, others = judge.load_problem(write("p/problem.yaml", DOUBLE)), processes()
    with closing(LocalExecutor(policy_for("auto"), 1)) as executor:
        for number in range(5):
            assert executor.submit(job(doubling(problem, number))).result().verdict == "AC"
        assert len(processes() - others) == 2
    assert not processes() - others
