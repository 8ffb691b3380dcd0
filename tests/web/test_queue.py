"""The queue, and the worker that takes from it."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from judge.engine.local import LocalExecutor
from judge.engine.pool import policy_for
from judge.errors import JudgeError, SandboxError
from judge.web import disk
from judge.web.submissions import judging as judging_module
from judge.web.submissions import queue
from judge.web.submissions.models import Judging
from judge.web.submissions.worker import MAX_TRIES, Worker
from tests.web.world import RIGHT, SQUARE, write_problems


def let_leases_run_out():
    Judging.objects.exclude(leased_until=None).update(leased_until=timezone.now() - queue.LEASE)


def serve_one():
    [judging] = queue.claim("w", 1)
    assert queue.finish("w", judging.pk, {"verdict": "AC"})
    return judging


def state(judging):
    return Judging.objects.values_list("verdict", "tries").get(pk=judging.pk)


def test_users_take_turns(world):
    a1, a2, a3 = (world.send(world.student, RIGHT) for _ in range(3))
    b1, b2 = (world.send(world.classmate, RIGHT) for _ in range(2))
    c1 = world.send(world.teacher, RIGHT)
    order = [a1, a2, b1, c1, a3, b2]  # the first turn had begun when the others came
    assert list(map(queue.ahead_of, order)) == [0, 1, 2, 3, 4, 5]
    assert [serve_one() for _ in order] == order


def test_a_stream_of_newcomers_does_not_starve_a_second_submission(world):
    _, second = world.send(world.student, RIGHT), world.send(world.student, RIGHT)
    served = []
    for number in range(2):
        world.send(world.enrol(f"newcomer{number}"), RIGHT)
        served.append(serve_one())
    assert second in served


def test_a_worker_runs_one_judging_of_each_user(world):
    first, second = (world.send(world.student, RIGHT) for _ in range(2))
    running = queue.claim("w", 16)
    assert running == [first]
    other = world.send(world.classmate, RIGHT)
    assert queue.claim("w", 16, running) == [other]
    queue.finish("w", first.pk, {"verdict": "AC"})
    assert queue.claim("w", 16, [other]) == [second]


def test_rejudgings_come_last_and_leave_room(world):
    world.send(world.student, RIGHT)
    again = queue.enqueue_again([serve_one().submission_id] * 6, world.task.problem)
    new = world.send(world.classmate, RIGHT)
    running = queue.claim("w", 6)
    assert running == [new, *again[:2]]
    assert queue.claim("w", 6, running) == []
    own = world.send(world.student, RIGHT)  # it does not wait for the rejudgings of her work
    assert queue.claim("w", 6, running) == [own]


def test_a_lease_holds_until_it_runs_out_and_can_be_renewed(world):
    judging = world.send(world.student, RIGHT)
    assert (queue.claim("one", 4), queue.claim("two", 4)) == ([judging], [])
    let_leases_run_out()
    queue.renew("one", [judging.pk])
    assert queue.claim("two", 4) == []
    let_leases_run_out()
    assert queue.claim("two", 4) == [judging]


def test_an_outcome_is_written_once_and_only_under_the_lease(world):
    judging = world.send(world.student, RIGHT)
    queue.claim("stale", 1)
    let_leases_run_out()
    queue.claim("fresh", 1)
    outcomes = ("stale", "RE"), ("fresh", "AC"), ("fresh", "WA"), ("stale", "RE")
    written = [queue.finish(name, judging.pk, {"verdict": it}) for name, it in outcomes]
    assert (written, state(judging)) == ([False, True, False, False], ("AC", 2))
    let_leases_run_out()
    assert queue.claim("third", 1) == []


def test_workers_that_claim_at_once_share_nothing(transactional_db, world):
    world.send(world.student, RIGHT)
    waiting = queue.enqueue_again([serve_one().submission_id] * 60, world.task.problem)
    start = threading.Barrier(4)

    def claim_all(name):
        taken = []
        with closing(connection):
            start.wait()
            while claimed := queue.claim(name, 4):
                taken += [each.pk for each in claimed]
        return taken

    with ThreadPoolExecutor(4) as threads:
        taken = [pk for each in threads.map(claim_all, "abcd") for pk in each]
    assert sorted(taken) == [each.pk for each in waiting]


def test_a_submission_that_kills_the_worker_is_the_only_one_to_get_a_judge_error(world):
    users = world.student, world.classmate, world.teacher
    before, killer, after = (world.send(user, RIGHT) for user in users)
    deaths = 0
    while deaths < MAX_TRIES:
        if killer in (claimed := queue.claim("w", 16)):
            deaths += 1
            let_leases_run_out()
        else:
            [spared] = claimed
            assert queue.finish("w", spared.pk, {"verdict": "AC"})
    world.worker.drain()
    assert list(map(state, (before, killer, after))) == [("AC", 3), ("JE", 6), ("AC", 3)]
    assert Judging.objects.get(pk=killer.pk).score is None


@pytest.mark.parametrize(("failures", "verdict"), [(1, "AC"), (2, "JE")])
def test_a_judge_error_gets_a_second_try(failures, verdict, world, monkeypatch):
    errors, loaded = [SandboxError("it broke")] * failures, judging_module.loaded

    def flaky(problem):
        if errors:
            raise errors.pop()
        return loaded(problem)

    monkeypatch.setattr(judging_module, "loaded", flaky)
    assert state(world.judged(world.student, RIGHT)) == (verdict, 2)


@pytest.mark.parametrize(("error", "tries"), [(JudgeError("lost"), 0), (KeyError("a bug"), 1)])
def test_only_a_crash_counts_as_a_try(error, tries, world, engine):
    def submit(job, on_case):
        raise error

    judging = world.send(world.student, RIGHT)
    with pytest.raises(type(error)):
        Worker(SimpleNamespace(window=4, submit=submit), engine[1]).run(threading.Event())
    assert state(judging) == ("PENDING", tries)
    assert queue.claim("next", 1) == [judging]


def test_an_outcome_waits_for_the_database(world, monkeypatch):
    def fail(*_):
        raise OperationalError("database or disk is full")

    judging = world.send(world.student, SQUARE)
    with monkeypatch.context() as patch:
        patch.setattr(queue, "finish", fail)
        with pytest.raises(OperationalError):
            world.worker.drain()
    world.worker.drain()
    assert state(judging) == ("WA", 1)


def test_a_verdict_that_met_a_full_disk_is_dropped(world, monkeypatch):
    judging = world.send(world.student, RIGHT)
    assert world.worker.step()
    with monkeypatch.context() as patch:
        patch.setattr(disk, "_free_bytes", lambda: 0)
        world.worker.drain()
    assert state(judging) == ("PENDING", 0)
    world.worker.drain()
    assert state(judging) == ("AC", 1)


def test_one_students_endless_loops_do_not_hold_up_another(world, engine, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_problems(tmp_path / "problems")
    (tmp_path / "problems/double").rename(long := tmp_path / "problems/long")
    spec = (long / "problem.yaml").read_text().replace("500ms", "100ms")
    more = (f"  - {{name: n{n}, input: {{n: {n}}}, output: {2 * n}}}\n" for n in range(3, 200))
    (long / "problem.yaml").write_text(spec + "".join(more))
    task = world.problem_set("long").tasks.get()
    for _ in range(5):
        world.send(world.student, "def double(n):\n    while True:\n        pass\n", task)
    with closing(LocalExecutor(policy_for("full"), 1)) as executor:
        executor.window = 4  # which her five could fill
        (worker := Worker(executor, engine[1])).step()
        quick = world.send(world.classmate, SQUARE, slug="practice")
        while worker.step() and not Judging.objects.exclude(finished=None).exists():
            worker.wake.wait(0.1)
    assert list(Judging.objects.exclude(finished=None)) == [quick]
