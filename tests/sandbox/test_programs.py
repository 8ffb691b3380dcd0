"""Boxes that execute a program: their streams, limits, cancellation and sibling sandboxes."""

import errno
import marshal
import os
import subprocess
import sys
from contextlib import ExitStack

import psutil
import pytest

from judge.sandbox.box import Cancelled, Stop, Stopped
from judge.sandbox.guest import EXECUTE
from judge.sandbox.policy import Isolation, Limits, Policy
from judge.sandbox.process import Stream
from judge.sandbox.sandbox import MAX_SIBLINGS, Sandbox
from tests.support.sandbox import needs_confinement

pytestmark = needs_confinement

SHELL, CAT = os.path.realpath("/bin/sh"), "/bin/cat"
POLICY = Policy((EXECUTE,), Isolation.FULL, programs=(SHELL, CAT))
LONG_LOOP = "n=0; while [ $n -lt 20000000 ]; do n=$((n + 1)); done"


@pytest.fixture(scope="module")
def execute():
    def execute(*command, stdin=b""):
        with (
            sandbox.box(EXECUTE, Limits(), seconds=0.3, stdin=stdin) as box,
            pytest.raises(Stopped) as stopped,
        ):
            box.ask(marshal.dumps((command, {})), 0.3)
        streams = bytes(box.output[Stream.STDOUT]), bytes(box.output[Stream.STDERR])
        return stopped.value.why, box.exit.code, *streams

    with Sandbox(POLICY) as sandbox:
        yield execute


def test_streams_and_exit_status(execute):
    script = 'read name; echo "hello $name"; echo oops >&2; exit 7'
    assert execute(SHELL, "-c", script, stdin=b"ada\n") == (
        Stop.EXITED,
        7,
        b"hello ada\n",
        b"oops\n",
    )


def test_more_input_than_a_pipe_holds(execute):
    data = bytes(range(256)) * 4096
    assert execute(CAT, stdin=data) == (Stop.EXITED, 0, data, b"")


def test_a_program_is_confined(execute, write):
    _, code, stdout, stderr = execute(CAT, str(write("secret", "the answer")))
    assert (code, stdout) == (1, b"")
    assert b"Permission denied" in stderr


def test_a_program_is_timed(execute):
    assert execute(SHELL, "-c", LONG_LOOP)[0] is Stop.TIME


def test_waiting_for_a_core_does_not_count_as_sleeping():
    core = {max(os.sched_getaffinity(0))}
    burner = [sys.executable, "-Sc", "import time\nwhile time.process_time() < 5: pass"]
    with ExitStack() as stack:
        for _ in range(3):
            process = stack.enter_context(subprocess.Popen(burner))
            stack.callback(process.kill)
            os.sched_setaffinity(process.pid, core)
        sandbox = stack.enter_context(Sandbox(POLICY))
        stack.callback(os.sched_setaffinity, 0, os.sched_getaffinity(0))
        sandbox.pin_to(*core)
        with sandbox.box(EXECUTE, Limits(), seconds=1) as box, pytest.raises(Stopped) as stopped:
            box.ask(marshal.dumps(([SHELL, "-c", LONG_LOOP], {})), 0.1)
    assert stopped.value.why is Stop.TIME
    assert box.slept < box.cpu  # it waited for about three times as long as it ran


def test_only_the_named_programs_run(write):
    script = write("script", "#!/bin/sh\necho ran\n")
    script.chmod(0o755)
    with (
        Sandbox(Policy((EXECUTE,), Isolation.FULL, programs=(SHELL,))) as sandbox,
        sandbox.box(EXECUTE, Limits(), seconds=1) as box,
    ):
        assert box.ask(marshal.dumps(([str(script)], {})), 1) == errno.EACCES


def test_only_the_latest_siblings_keep_their_servers(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    others = set(psutil.Process().children())

    def servers():
        return set(psutil.Process().children()) - others

    with Sandbox(POLICY) as sandbox:
        sandbox.sibling(POLICY).warm_up()
        [often_used] = servers()
        sandbox.sibling(POLICY._replace(is_runtime=True)).warm_up()
        assert len(servers()) == 2
        for size in range(1, 3 * MAX_SIBLINGS):
            sandbox.sibling(POLICY._replace(spare_memory=size))
            sandbox.sibling(POLICY)
        assert (servers(), len(list(tmp_path.iterdir()))) == ({often_used}, 1)
    assert (servers(), list(tmp_path.iterdir())) == (set(), [])


@pytest.mark.parametrize("is_abandoned", [False, True])
def test_a_box_of_a_sibling_can_be_cancelled(is_abandoned):
    with Sandbox(POLICY) as sandbox:
        sandbox.is_abandoned = lambda: is_abandoned
        sibling, cancel = sandbox.sibling(POLICY), None if is_abandoned else lambda: True
        with (
            pytest.raises(Cancelled),
            sibling.box(EXECUTE, Limits(), seconds=1, is_cancelled=cancel) as box,
        ):
            box.ask(marshal.dumps(([SHELL, "-c", LONG_LOOP], {})), 1)
