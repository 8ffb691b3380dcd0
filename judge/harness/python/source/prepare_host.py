"""The host that compiles a submission, without running any of it."""

import warnings

from judge.harness import protocol
from judge.harness.protocol import EntryPoint, Placement
from judge.harness.python import tracebacks
from judge.harness.python.runtime import loader
from judge.harness.python.source.compiler import SubmissionCompiler
from judge.harness.python.source.parsing import Uncompilable
from judge.sandbox.guest import Channel

_MAX_PROGRAM_BYTES = 24 << 20


def serve(channel: Channel) -> None:
    warnings.simplefilter("ignore")
    sources, place, entry = channel.receive()
    try:
        reply = _prepare(sources, Placement(*place), EntryPoint.unpack(entry))
    except Uncompilable as error:
        reply = [protocol.REFUSED, str(error)]
    except (ImportError, OSError) as error:  # a damaged installation, or a full disk
        if tracebacks.is_out_of_memory(error):
            raise
        reply = [protocol.BROKEN, tracebacks.describe(error)]
    channel.send(reply, 2 * _MAX_PROGRAM_BYTES + (1 << 20))
    channel.wait_for_end()


def _prepare(sources: dict[str, bytes], place: Placement, entry: EntryPoint) -> list[object]:
    compiled = SubmissionCompiler(sources, place, entry)
    program = loader.pack_program(compiled.files, place, entry)
    if len(program) > _MAX_PROGRAM_BYTES:
        raise Uncompilable("the file cannot be loaded: it is too large once compiled")
    notes = compiled.notes[: protocol.MAX_NOTES]
    return [protocol.PREPARED, program, notes, sorted(compiled.imports)]
