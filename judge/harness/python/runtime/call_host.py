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
from judge.harness.python.runtime import entry, environment, nodes
from judge.harness.python.runtime.environment import (
    REPORT_BYTES,
    receive_load_request,
    report,
    send,
)
from judge.harness.python.runtime.loader import Compiled, SubmissionLoader, pack_program
from judge.sandbox import wire
from judge.sandbox.guest import Channel, frame

_LOADED_WITHOUT_NOTES = wire.encode([protocol.LOADED, []], REPORT_BYTES)
_WARM_UP_ROUNDS = 10  # the interpreter specialises a function after eight calls
_HAS_LAZY_IMPORTS = sys.version_info >= (3, 15)

Wrapper = Callable[..., object]  # it is given the entry point, and then the arguments


def serve(channel: Channel, wrap: Wrapper | None = None) -> None:
    """Load a solution and answer calls. Another host may `wrap` the entry point."""
    answer = load(channel, receive_load_request(channel), wrap)
    while answer:
        answer(channel.receive_bytes())
    channel.wait_for_end()


def load(channel: Channel, request: Any, wrap: Wrapper | None) -> Callable[[bytes], None] | None:
    """Load a solution and report on that. Return a function that answers one call, or None."""
    limit, program, omitted, is_trial = request
    loader = SubmissionLoader(program, omitted, partial(announce, channel) if is_trial else None)
    names, parameters, methods, in_place, takes, gives, tabled = loader.target
    environment.running.append((channel, loader))
    try:
        module = loader.run()
        if _HAS_LAZY_IMPORTS:
            entry.resolve_lazy_imports(module, names)
        classes = nodes.classes_in(vars(module)) if takes or methods else {}
        if methods:
            cls, own, notes = entry.find_class(module, names, parameters, methods, loader.lenient)
            function = entry.driver(cls, own, methods, classes, limit)
        else:
            function, notes = entry.find(module, names, parameters, loader.lenient)
    except BaseException as error:
        report(channel, failure(error, loader, is_loaded=False))
        return None
    function = partial(wrap, function) if wrap else function
    if notes := loader.notes() + notes:
        report(channel, [protocol.LOADED, notes])
    else:
        send(channel, _LOADED_WITHOUT_NOTES)

    def answer(packed: bytes) -> None:
        try:
            arguments = nodes.from_plain(marshal.loads(packed), takes, classes)
            if tabled:
                kind, positions, extent = tabled
                table = nodes.Table(kind, vars(module))
                arguments = [
                    table.built(it) if at in positions else it for at, it in enumerate(arguments)
                ]
            value = function(*arguments)
            if tabled:
                node, changed = value if in_place is None else arguments[in_place], {}
                result = table.described(node, extent) if extent else nodes.to_plain(node, gives)
                del table, node
            elif in_place is None:
                result = nodes.to_plain(value, gives)
                changed = _altered(arguments, packed, takes) if value is None else {}
            else:
                result = nodes.to_plain(arguments[in_place], gives)
                changed = {} if value is None else {protocol.RETURN_VALUE: value}
            del arguments, value  # so that they and the reply do not take memory at once
            send(channel, _encode(result, changed, limit))
        except BaseException as error:
            report(channel, failure(error, loader, is_loaded=True))

    return answer


def announce(channel: Channel, step: list[object]) -> None:
    report(channel, step)
    channel.receive_bytes()


def _altered(arguments: tuple[object, ...], packed: bytes, takes: nodes.Shape) -> dict[int, object]:
    """Return the arguments that a call changed, by position."""
    try:
        after = nodes.to_plain(arguments, takes)
        pairs = enumerate(zip(after, marshal.loads(packed), strict=True))
        return {position: now for position, (now, before) in pairs if now != before}
    except Exception:
        return {}


def _encode(value: object, changed: dict[int, object], limit: int) -> bytes:
    """Encode an answer, with the other changes that may explain a failure if they fit."""
    if changed:
        with suppress(Exception):
            return wire.encode([protocol.RETURNED, value, changed], limit)
    # The commonest answer is sent without a tag.
    return wire.encode(value if type(value) is int else [protocol.RETURNED, value, {}], limit)


def failure(error: BaseException, loader: SubmissionLoader, *, is_loaded: bool) -> list[object]:
    """Return the reply for an error in a call, or for one that ended the load."""
    if tracebacks.is_out_of_memory(error):
        return [protocol.OUT_OF_MEMORY]
    if not is_loaded:
        is_missing = isinstance(error, entry.MissingEntryPoint)
        causes = [str(error), *loader.notes()[-2:]] if is_missing else [loader.explain(error)]
        return [protocol.REFUSED, "; ".join(causes)[: protocol.MAX_MESSAGE]]
    if isinstance(error, wire.TooLarge):
        return [protocol.TOO_LARGE]
    return [protocol.RAISED, loader.describe(error), loader.traceback(error)]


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


sys.modules[protocol.NODES] = nodes
_warm_up()
