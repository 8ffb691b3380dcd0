"""The host that loads a prepared solution and answers calls to it.

Boxes cannot read the judge's files, so all that they need of them is imported here, in the server.
"""

import marshal
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from judge.harness import protocol
from judge.harness.protocol import EntryPoint, Placement
from judge.harness.python import tracebacks
from judge.harness.python.runtime import by_value, entry, environment, nodes, operations
from judge.harness.python.runtime.entry import Function
from judge.harness.python.runtime.environment import REPORT_BYTES
from judge.harness.python.runtime.loader import Compiled, SubmissionLoader, pack_program
from judge.sandbox import wire
from judge.sandbox.guest import Channel, frame

_LOADED_WITHOUT_NOTES = wire.encode([protocol.LOADED, []], REPORT_BYTES)
_WARM_UP_ROUNDS = 10  # the interpreter specialises a function after eight calls
_STREAMS = (sys.stdout, sys.stderr)

Wrapper = Callable[[Function], Function]


def serve(channel: Channel, wrap: Wrapper | None = None) -> None:
    """Load a solution and answer calls. Another host may `wrap` the entry point."""
    answer = load(channel, receive_load_request(channel), wrap)
    while answer:
        answer(channel.receive_bytes())
    channel.wait_for_end()


def receive_load_request(channel: Channel) -> Any:
    """Return the load request. A list that comes before it names installed modules to import."""
    request = channel.receive()
    if type(request) is not list:
        return request
    for name in request:  # no code of the solution's has arrived, so this time need not be charged
        with suppress(Exception):  # the solution's own import will report it, if it is a module
            __import__(name)
    _report(channel, [protocol.IMPORTED])
    return channel.receive()


def load(channel: Channel, request: Any, wrap: Wrapper | None) -> Callable[[bytes], None] | None:
    """Load a solution and report on that. Return a function that answers one call, or None."""
    limit, program, omitted, is_trial = request
    loader = SubmissionLoader(program, omitted, partial(_announce, channel) if is_trial else None)
    functions, parameters, keywords, methods, in_place, (takes, gives) = loader.target
    function: Function
    environment.running.append((channel, loader))
    try:
        module = loader.run()
        if entry.HAS_LAZY_IMPORTS:
            entry.resolve_lazy_imports(module, functions)
        classes = nodes.classes_in(vars(module)) if takes or methods else {}
        if methods:
            owner, own, notes = entry.find_class(
                module, functions[0], parameters, methods, loader.lenient
            )
            function = operations.driver(owner, own, methods, classes, limit)
        elif keywords is None:
            function, notes = entry.find(module, functions, parameters, loader.lenient)
        else:
            function, notes = by_value.find_exactly(module, functions[0], keywords), []
    except BaseException as error:
        _report(channel, _load_failure(error, loader))
        return None
    if wrap:
        function = wrap(function)
    if notes := loader.notes() + notes:
        _report(channel, [protocol.LOADED, notes])
    else:
        _send(channel, _LOADED_WITHOUT_NOTES)

    def answer(packed: bytes) -> None:
        try:
            _answer(channel, *_call(function, packed, in_place, (takes, gives), classes), limit)
        except BaseException as error:
            _report(channel, _call_failure(error, loader))

    return answer


def _announce(channel: Channel, report: list[object]) -> None:
    _report(channel, report)
    channel.receive_bytes()


def _call(
    function: Function,
    packed: bytes,
    in_place: int | None,
    shapes: tuple[nodes.Shape, nodes.Shape],
    classes: nodes.Classes,
) -> tuple[object, dict[int, object]]:
    """Call the entry point. Return its answer, and the other changes that may explain a failure."""
    takes, gives = shapes
    arguments = nodes.from_plain(marshal.loads(packed), takes, classes)
    value = function(*arguments)
    if in_place is not None:
        changed = {} if value is None else {protocol.RETURN_VALUE: value}
        return nodes.to_plain(arguments[in_place], gives), changed
    answer = nodes.to_plain(value, gives)
    return answer, _altered(arguments, packed, takes) if value is None else {}


def _altered(arguments: tuple[object, ...], packed: bytes, takes: nodes.Shape) -> dict[int, object]:
    try:
        after = nodes.to_plain(arguments, takes)
        pairs = enumerate(zip(after, marshal.loads(packed), strict=True))
        return {position: now for position, (now, before) in pairs if now != before}
    except Exception:
        return {}


def _answer(channel: Channel, value: object, changed: dict[int, object], limit: int) -> None:
    is_bare = type(value) is int and not changed  # the commonest answer is sent without a tag
    try:
        reply = wire.encode(value if is_bare else [protocol.RETURNED, value, changed], limit)
    except Exception:
        if not changed:
            raise
        reply = wire.encode([protocol.RETURNED, value, {}], limit)  # `changed` is only a hint
    _send(channel, reply)


def _load_failure(error: BaseException, loader: SubmissionLoader) -> list[object]:
    if tracebacks.is_out_of_memory(error):
        return [protocol.OUT_OF_MEMORY]
    if isinstance(error, entry.MissingEntryPoint):
        message = "; ".join([str(error), *loader.notes()[-2:]])
    else:
        message = loader.explain(error)
    return [protocol.REFUSED, message[: protocol.MAX_MESSAGE]]


def _call_failure(error: BaseException, loader: SubmissionLoader) -> list[object]:
    if isinstance(error, wire.TooLarge):
        return [protocol.TOO_LARGE]
    if tracebacks.is_out_of_memory(error):
        return [protocol.OUT_OF_MEMORY]
    return [protocol.RAISED, loader.describe(error), loader.traceback(error)]


def _report(channel: Channel, report: list[object]) -> None:
    _send(channel, wire.encode(report, REPORT_BYTES))


def _send(channel: Channel, reply: bytes) -> None:
    for stream in (getattr(sys, "stdout", None), getattr(sys, "stderr", None), *_STREAMS):
        try:  # noqa: SIM105
            stream.flush()  # type: ignore[union-attr]
        except BaseException:  # closed, or replaced by something that cannot flush
            pass
    channel.write(frame(reply))


def _warm_up() -> None:
    """Serve a dummy solution, so that boxes inherit the interpreter's caches already filled.

    In a box, each page that such a cache dirties has to be copied.
    """
    code = compile("def first(rows): return rows[0]", "dummy.py", "exec")
    compiled: Compiled = ("", (), False), [(code, protocol.Role.NEEDED, 1, 1)]
    wanted = EntryPoint(("first",), ("rows",))
    program = pack_program({"dummy.py": compiled}, Placement("dummy.py"), wanted)
    calls = ([1],), ([[(1, "a")]],)
    requests = list(map(marshal.dumps, [(REPORT_BYTES, program, (), False), *calls]))
    for _ in range(_WARM_UP_ROUNDS):
        (incoming, feed), (drain, outgoing) = os.pipe(), os.pipe()
        os.write(feed, b"".join(map(frame, requests)))
        os.close(feed)
        with suppress(EOFError):
            serve(Channel(incoming, outgoing))
        for pipe in (incoming, drain, outgoing):
            os.close(pipe)
        del environment.running[0], sys.modules["solution"]


environment.set_up(_report)
sys.modules[protocol.NODES] = nodes
_warm_up()
