"""The host that loads a prepared solution and answers calls to it.

It lives in the fork server, where every import makes every case slower. Boxes cannot read the
judge's files, so all that it needs of them is imported here.
"""

import marshal
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import FrameType, ModuleType

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.runtime import by_value, entry, environment, nodes, operations
from judge.harness.python.runtime.entry import Function
from judge.harness.python.runtime.loader import SubmissionLoader
from judge.sandbox import wire
from judge.sandbox.guest import Channel, frame

_REPORT_BYTES = 1 << 20  # never reached: reports are cut where they are written
_LOADED_PLAINLY = wire.encode([protocol.LOADED, []], _REPORT_BYTES)
_REHEARSALS = 10  # the interpreter specialises a function after eight calls
_STREAMS = (sys.stdout, sys.stderr)

serving: list[tuple[Channel, SubmissionLoader]] = []


def serve(
    channel: Channel,
    around: Callable[[Function], Function] | None = None,
    find: Callable[..., tuple[Function, list[str]]] = entry.find,
) -> None:
    """`around` wraps the entry point, for a host that watches the call."""
    request = channel.receive()
    if type(request) is list:
        _import_ahead(request)
        _report(channel, [protocol.IMPORTED])
        request = channel.receive()
    limit, prepared, omitted, is_trial = request
    compiled, wanted, keywords, place, (takes, gives, methods) = marshal.loads(prepared)
    functions, parameters, in_place, lenient = wanted
    program = SubmissionLoader(
        compiled, lenient, omitted, partial(_announce, channel) if is_trial else None
    )
    serving.append((channel, program))
    try:
        module = program.run(*place)
        del request, prepared, compiled
        if entry.HAS_LAZY_IMPORTS:
            entry.resolve_lazy_imports(module, functions)
        classes = nodes.classes_in(vars(module)) if takes or methods else {}
        if methods:
            function, notes = _driver(module, wanted, methods, classes, limit)
        elif keywords is None:
            function, notes = find(module, functions, parameters, lenient)
        else:
            function, notes = by_value.adapted(module, functions[0], keywords), []
    except BaseException as error:
        _report(channel, _load_failure(error, program))
        channel.linger()
        return
    if around:
        function = around(function)
    if notes := program.notes() + notes:
        _report(channel, [protocol.LOADED, notes])
    else:
        _send(channel, _LOADED_PLAINLY)
    while True:
        packed = channel.receive_bytes()
        try:
            _answer(channel, *_call(function, packed, in_place, (takes, gives), classes), limit)
        except BaseException as error:
            _report(channel, _call_failure(error, program))


def _import_ahead(modules: list[str]) -> None:
    """Import installed modules off the solution's clock, before any of its code has arrived."""
    for name in modules:
        with suppress(Exception):  # the solution's own import will report it, if it is a module
            __import__(name)


def _announce(channel: Channel, report: list[object]) -> None:
    _report(channel, report)
    channel.receive_bytes()


def _driver(
    module: ModuleType,
    wanted: tuple[tuple[str, ...], tuple[str, ...], None, bool],
    methods: tuple[operations.Method, ...],
    classes: nodes.Classes,
    limit: int,
) -> tuple[Function, list[str]]:
    (name,), parameters, _, lenient = wanted
    signatures = {method[0]: method[1] for method in methods}
    owner, spellings, notes = entry.find_class(module, name, parameters[:-1], signatures, lenient)
    return operations.driver(owner, spellings, methods, classes, limit), notes


def _call(
    function: Function,
    packed: bytes,
    in_place: int | None,
    shapes: tuple[nodes.Shape, nodes.Shape],
    classes: nodes.Classes,
) -> tuple[object, dict[int, object]]:
    takes, gives = shapes
    arguments = nodes.built(marshal.loads(packed), takes, classes)
    value = function(*arguments)
    if in_place is not None:
        changed = {} if value is None else {protocol.RETURN_VALUE: value}
        return nodes.plain(arguments[in_place], gives), changed
    return nodes.plain(value, gives), _altered(arguments, packed, takes) if value is None else {}


def _altered(arguments: tuple[object, ...], packed: bytes, takes: nodes.Shape) -> dict[int, object]:
    try:
        pairs = enumerate(zip(nodes.plain(arguments, takes), marshal.loads(packed), strict=True))
        return {position: now for position, (now, before) in pairs if now != before}
    except Exception:
        return {}


def _answer(channel: Channel, value: object, changed: dict[int, object], limit: int) -> None:
    is_bare = type(value) is int and not changed  # the commonest answer needs no envelope
    try:
        reply = wire.encode(value if is_bare else [protocol.RETURNED, value, changed], limit)
    except Exception:
        if not changed:
            raise
        reply = wire.encode([protocol.RETURNED, value, {}], limit)  # `changed` is only a hint
    _send(channel, reply)


def _load_failure(error: BaseException, program: SubmissionLoader) -> list[object]:
    if tracebacks.is_out_of_memory(error):
        return [protocol.OUT_OF_MEMORY]
    if isinstance(error, entry.Missing):
        message = "; ".join([str(error), *program.notes()[-2:]])
    else:
        message = program.explain(error)
    return [protocol.REFUSED, message[: protocol.MAX_MESSAGE]]


def _call_failure(error: BaseException, program: SubmissionLoader) -> list[object]:
    if isinstance(error, wire.TooLarge):
        return [protocol.TOO_LARGE]
    if tracebacks.is_out_of_memory(error):
        return [protocol.OUT_OF_MEMORY]
    traceback = tracebacks.render(tracebacks.calls_of_error(error), program.sources)
    return [protocol.RAISED, program.describe(error), traceback]


def _report(channel: Channel, report: list[object]) -> None:
    _send(channel, wire.encode(report, _REPORT_BYTES))


def _send(channel: Channel, reply: bytes) -> None:
    for stream in (getattr(sys, "stdout", None), getattr(sys, "stderr", None), *_STREAMS):
        try:  # noqa: SIM105
            stream.flush()  # type: ignore[union-attr]
        except BaseException:  # closed, or replaced by something that cannot flush
            pass
    channel.write(frame(reply))


def _say_where_stuck(_: int, stack: FrameType | None) -> None:
    try:
        channel, program = serving[0]
        traceback = tracebacks.render(tracebacks.calls_of_stack(stack), program.sources)
        _report(channel, [protocol.STUCK, traceback])
    finally:
        os._exit(1)


def _rehearse() -> None:
    """Serve a stand-in, so that boxes inherit the interpreter's caches instead of filling them.

    In a box, each page that such a cache dirties has to be copied.
    """
    code = compile("def first(rows): return rows[0]", "stand_in.py", "exec")
    files = {"stand_in.py": ((("",), (), False), [(code, protocol.Role.NEEDED, 1, 1)])}
    compiled = marshal.dumps(("stand_in.py", files, ()))
    wanted = (("first",), ("rows",), None, True)
    load = marshal.dumps((compiled, wanted, None, ("", "", ""), (None, None, ())))
    requests = list(map(marshal.dumps, [(_REPORT_BYTES, load, (), False), ([1],), ([[(1, "a")]],)]))
    for _ in range(_REHEARSALS):
        (incoming, feed), (drain, outgoing) = os.pipe(), os.pipe()
        os.write(feed, b"".join(map(frame, requests)))
        os.close(feed)
        with suppress(EOFError):
            serve(Channel(incoming, outgoing))
        for pipe in (incoming, drain, outgoing):
            os.close(pipe)
        del serving[0], sys.modules["solution"]


environment.set_up(_say_where_stuck)
sys.modules[protocol.NODES] = nodes
_rehearse()
