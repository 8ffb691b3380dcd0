"""The call host for a solution that a test calls. It gets the calls, and never the test."""

from functools import partial

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.runtime import call_host, entry
from judge.harness.python.runtime.entry import Function

# Each sample of a model's is compiled for a single case, so the compiler is kept warm too.
from judge.harness.python.source import prepare_host  # noqa: F401
from judge.harness.python.tests.codec import ValueCodec
from judge.sandbox.guest import Channel


def serve(channel: Channel) -> None:
    call_host.serve(channel, lambda found: partial(_outcome, found), entry.find_by_name)


def _outcome(function: Function, call: str, limit: int) -> list[str]:
    """The reply for the test. If that holds an exception, also its description and traceback."""
    crossing = ValueCodec(limit)
    arguments, keywords = crossing.read(call)
    value, raised = None, []
    try:
        value = function(*arguments, **keywords)
    except Exception as error:
        if isinstance(error, protocol.ENDS_LOOPS) or tracebacks.is_out_of_memory(error):
            raise
        raised = [error]
    reply, program = crossing.write((value, *raised)), call_host.serving[0][1]
    if not (errors := raised or crossing.errors):
        return [reply]
    traceback = tracebacks.render(tracebacks.calls_of_error(errors[0]), program.sources)
    return [reply, program.describe(errors[0]), traceback]
