"""The host that compiles a submission, without running any of it."""

import marshal
import warnings

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.source.compiler import Options, SubmissionCompiler
from judge.harness.python.source.parsing import Uncompilable
from judge.sandbox.guest import Channel

_MAX_PROGRAM_BYTES = 24 << 20


def serve(channel: Channel) -> None:
    warnings.simplefilter("ignore")
    sources, main, dialect, *options = channel.receive()
    try:
        reply = _prepare(sources, Options(main, protocol.Dialect(*dialect), *options))
    except Uncompilable as error:
        reply = [protocol.REFUSED, str(error)]
    except (ImportError, OSError) as error:  # a damaged installation, or a full disk
        if tracebacks.is_out_of_memory(error):
            raise
        reply = [protocol.BROKEN, tracebacks.describe(error)]
    channel.send(reply, 2 * _MAX_PROGRAM_BYTES + (1 << 20))
    channel.wait_for_end()


def _prepare(sources: dict[str, bytes], options: Options) -> list[object]:
    compiled = SubmissionCompiler(sources, options)
    program = marshal.dumps((options.main, compiled.files, options.banned))
    if len(program) > _MAX_PROGRAM_BYTES:
        raise Uncompilable("the file cannot be loaded: it is too large once compiled")
    return [
        protocol.PREPARED,
        program,
        compiled.notes[: protocol.MAX_NOTES],
        sorted(compiled.imports),
    ]
