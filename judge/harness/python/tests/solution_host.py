"""The call host for a solution that a test calls. It gets the calls, and never the test."""

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.runtime import call_host, environment
from judge.harness.python.runtime.entry import Function

# A HumanEval sample is compiled for a single case, so the server preloads the compiler too.
from judge.harness.python.source import prepare_host  # noqa: F401
from judge.harness.python.tests.codec import ValueCodec
from judge.sandbox.guest import Channel


def serve(channel: Channel) -> None:
    call_host.serve(channel, _outcome)


def _outcome(function: Function, call: str, limit: int) -> list[str]:
    """Return the encoded result of a call, with the message and traceback of any error in it."""
    codec = ValueCodec(limit)
    arguments, keywords = codec.read(call)
    value, raised = None, []
    try:
        value = function(*arguments, **keywords)
    except Exception as error:
        if isinstance(error, protocol.ENDS_LOOPS) or tracebacks.is_out_of_memory(error):
            raise
        raised = [error]
    reply, loader = codec.write((value, *raised)), environment.loader()
    if not (errors := raised or codec.errors):
        return [reply]
    return [reply, loader.describe(errors[0]), loader.traceback(errors[0])]
