"""A box that executes a program, with the three standard streams."""

import errno
import marshal
import os

import pytest

from judge.sandbox.box import Stop, Stopped
from judge.sandbox.guest import EXECUTE
from judge.sandbox.policy import Isolation, Limits, Policy
from judge.sandbox.process import Stream
from judge.sandbox.sandbox import Sandbox
from tests.support.sandbox import needs_confinement

pytestmark = needs_confinement

SHELL, CAT = os.path.realpath("/bin/sh"), "/bin/cat"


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

    with Sandbox(Policy((EXECUTE,), Isolation.FULL, programs=(SHELL, CAT))) as sandbox:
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
    script = "n=0; while [ $n -lt 20000000 ]; do n=$((n + 1)); done"
    assert execute(SHELL, "-c", script)[0] is Stop.TIME


def test_only_the_named_programs_run(write):
    script = write("script", "#!/bin/sh\necho ran\n")
    script.chmod(0o755)
    with (
        Sandbox(Policy((EXECUTE,), Isolation.FULL, programs=(SHELL,))) as sandbox,
        sandbox.box(EXECUTE, Limits(), seconds=1) as box,
    ):
        assert box.ask(marshal.dumps(([str(script)], {})), 1) == errno.EACCES
