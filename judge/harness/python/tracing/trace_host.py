"""The host that calls an instrumented solution, and replies with what it ran and not its answers.

A solution could forge these replies, so they only choose inputs, and no verdict rests on them.
"""

import os
import struct

from judge.harness import protocol
from judge.harness.python.runtime import call_host
from judge.harness.python.runtime.environment import receive_load_request
from judge.harness.python.tracing.recorder import Recorder, is_plain_operand
from judge.sandbox.guest import Channel


def serve(channel: Channel) -> None:
    probes, steps, logs_operands, inputs = channel.receive()
    recorder, nowhere = Recorder(probes), os.open(os.devnull, os.O_WRONLY)
    for stream in (1, 2):  # the prints of all the calls would count as those of one
        os.dup2(nowhere, stream)
    channel.send([protocol.IMPORTED], protocol.MAX_TRACE_BYTES)
    answer = call_host.load(Channel(-1, nowhere), receive_load_request(channel), None)
    counts, traces = struct.Struct(f"{probes}Q"), list[object]()
    for packed in inputs if answer else ():
        assert answer
        recorder.start(steps, logs_operands=logs_operands)
        answer(packed)
        traces.append(_operands(recorder) if logs_operands else counts.pack(*recorder.hits))
    channel.send([protocol.TRACED, traces], protocol.MAX_TRACE_BYTES)
    channel.wait_for_end()


def _operands(recorder: Recorder) -> list[list[object]]:
    """Return each logged comparison's number, its turn, and its two operands."""
    return [
        [number, turn, *pair]
        for number, pairs in recorder.operands.items()
        for turn, pair in enumerate(pairs)
        if all(map(is_plain_operand, pair))
    ][: protocol.MAX_COMPARISONS]
