"""Background tasks."""

import errno
import signal

import pytest
from django.db import OperationalError

from judge.errors import UsageError
from judge.web import disk
from judge.web.background.models import BackgroundTask
from judge.web.background.running import MAX_TRIES, end_task, run_tasks

pytestmark = pytest.mark.django_db
calls, errors = [], {}


@pytest.fixture(autouse=True)
def fresh():
    calls.clear()
    errors.clear()


def note(number):
    calls.append(number)
    if number in errors:
        raise errors[number]


def delete_all(_):
    BackgroundTask.objects.all().delete()


def outcomes():
    return list(BackgroundTask.objects.order_by("pk").values_list("is_finished", "error"))


def test_tasks_are_done_once_and_in_order_whatever_fails():
    errors.update({3: UsageError("no\0good"), 1: KeyError("a bug")})
    for number in (3, 1, 2):
        BackgroundTask.queue(note, number)
    run_tasks()
    run_tasks()
    assert calls == [3, 1, 2]
    assert outcomes() == [(True, "no good"), (True, "KeyError: 'a bug'"), (True, "")]


@pytest.mark.parametrize("error", [OperationalError("gone"), OSError(errno.ENOSPC, "full")])
def test_a_task_is_done_again_after_an_outage(error):
    errors[1] = error
    BackgroundTask.queue(note, 1)
    with pytest.raises(type(error)):
        run_tasks()
    assert outcomes() == [(False, "")]
    errors.clear()
    run_tasks()
    assert (calls, outcomes()) == ([1, 1], [(True, "")])


def test_a_task_that_keeps_ending_its_process_is_given_up():
    errors[1] = SystemExit()
    for number in (1, 2):
        BackgroundTask.queue(note, number)
    for _ in range(MAX_TRIES):
        with pytest.raises(SystemExit):
            run_tasks()
    run_tasks()
    assert calls == [1, 1, 1, 2]
    assert outcomes() == [(True, "it was cut short too often"), (True, "")]


def test_tasks_wait_for_room_on_the_disk(monkeypatch):
    BackgroundTask.queue(note, 1)
    monkeypatch.setattr(disk, "_free_bytes", lambda: 0)
    run_tasks()
    assert (calls, outcomes()) == ([], [(False, "")])


def test_a_task_that_is_deleted_as_it_runs_stays_deleted():
    BackgroundTask.queue(delete_all, 1)
    run_tasks()
    assert outcomes() == []


def hang(_):
    try:
        signal.raise_signal(signal.SIGALRM)
    except Exception:  # as a task's own handler might
        return


def test_a_task_that_takes_too_long_is_ended_and_the_next_is_done(request):
    usual = signal.signal(signal.SIGALRM, end_task)
    request.addfinalizer(lambda: signal.signal(signal.SIGALRM, usual))
    BackgroundTask.queue(hang, 1)
    BackgroundTask.queue(note, 2)
    run_tasks()
    errors = BackgroundTask.objects.order_by("pk").values_list("error", flat=True)
    assert list(errors) == ["it took more than 30 minutes", ""]
