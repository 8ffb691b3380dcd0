"""The call host for a solution that a test calls. It gets the calls, and never the test."""

from functools import partial

# Each sample of a model's is compiled for a single case, so the compiler is kept warm too.
from judge.loading import call_host, entry, names, prepare_host, tracebacks  # noqa: F401
from judge.loading.crossing import Crossing
from judge.loading.entry import Function
from judge.sandbox.guest import Channel


def serve(channel: Channel) -> None:
    call_host.serve(channel, lambda found: partial(_outcome, found), entry.find_by_name)


def _outcome(function: Function, call: str, limit: int) -> list[str]:
    """The reply for the test; after an exception, also its description and traceback."""
    crossing = Crossing(limit)
    arguments, keywords = crossing.read(call)
    try:
        value = function(*arguments, **keywords)
    except Exception as error:
        if isinstance(error, names.ENDS_LOOPS) or tracebacks.is_out_of_memory(error):
            raise
        program = call_host.serving[0][1]
        lineage = tuple((kind.__module__, kind.__name__) for kind in type(error).__mro__)
        return [
            crossing.write((None, (lineage, error.args, str(error)))),
            program.describe(error),
            tracebacks.render(tracebacks.calls_of_error(error), program.sources),
        ]
    return [crossing.write((value, None))]
