"""The call host with a stopwatch around the entry point alone.

After loading it answers one call as usual, and the next request with that call's time. The box is
believed here, so no verdict may rest on what it says.
"""

import gc
import marshal
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from time import perf_counter, process_time, thread_time

from judge.harness import protocol
from judge.harness.python.runtime import call_host
from judge.sandbox.guest import Channel

_SLOW_SECONDS = 0.02  # a first call this long is hardly slowed by a cold process
_SLOW_LOAD_SECONDS = 0.1
_SEVERAL = 4
_REPEAT_SECONDS = 0.002
_REPLY_BYTES = 256


def _cpu() -> float:
    thread_time()  # under a CPU limit, Linux updates the process's clock only on ticks, or on this
    return process_time()


def _lap(function: Callable[..., object], arguments: tuple[object, ...]) -> tuple[object, float]:
    """The wall clock is the finer one; the CPU clock leaves out waiting for a core."""
    cpu, wall = _cpu(), perf_counter()
    value = function(*arguments)
    wall, cpu = perf_counter() - wall, _cpu() - cpu
    return value, min(wall, cpu or wall)


def _rehearsal(*arguments: object) -> int:
    return len(arguments)


class _Stopwatch:
    def __init__(self) -> None:
        self.laps: list[float] = []
        self.has_imported = False

    def around(self, function: Callable[..., object]) -> Callable[..., object]:
        def timed(*arguments: object) -> object:
            modules = len(sys.modules)
            gc.disable()  # collections come in steps, which would bend the curve
            try:
                _lap(_rehearsal, arguments)  # decoding has pushed the interpreter out of the caches
                value, seconds = _lap(function, arguments)
            finally:
                gc.enable()
            self.laps.append(seconds)
            self.has_imported |= len(sys.modules) > modules
            return value

        return timed


class _Scripted(Channel):
    def __init__(self, requests: Iterator[bytes], write: Callable[[bytes], object]) -> None:
        self._requests = requests
        self._write = write

    def receive_bytes(self) -> bytes:
        if (request := next(self._requests, None)) is None:
            raise EOFError
        return request

    def write(self, data: bytes) -> None:
        self._write(data)


def serve(channel: Channel) -> None:
    stopwatch, requests = _Stopwatch(), list[bytes]()

    def relayed() -> Iterator[bytes]:
        while len(requests) < len(("load", "call")):
            request = channel.receive_bytes()
            if requests or not isinstance(marshal.loads(request), list):  # a list names imports
                requests.append(request)
            yield request

    start, folder = _cpu(), os.getcwd()
    with suppress(EOFError):
        call_host.serve(_Scripted(relayed(), channel.write), stopwatch.around)
    channel.receive_bytes()
    if not stopwatch.laps:  # the call failed, and has said how
        return
    first = stopwatch.laps[0]
    overhead = _cpu() - start - first
    if stopwatch.has_imported:  # that happens once, and is no part of the growth
        stopwatch.laps.clear()
    if not stopwatch.laps or (first < _SLOW_SECONDS and overhead < _SLOW_LOAD_SECONDS):
        for _ in _repeats():
            _forget(folder)
            with suppress(EOFError):
                call_host.serve(_Scripted(iter(requests), len), stopwatch.around)
    times = [stopwatch.laps[0], min(stopwatch.laps), _cpu() - start]
    channel.send([protocol.RETURNED, times, {}], _REPLY_BYTES)
    channel.linger()


def _repeats() -> Iterator[None]:
    """At least one; several, unless they are slow; and many, if they are quick."""
    start, done = _cpu(), 0
    while not done or _cpu() - start < (_SLOW_SECONDS if done < _SEVERAL else _REPEAT_SECONDS):
        yield
        done += 1


def _forget(folder: str) -> None:
    """Drops the solution's modules, and with them whatever it has cached."""
    _, program = call_host.serving.pop()
    for name, module in list(sys.modules.items()):
        if getattr(module, "__dict__", {}).get("__loader__") is program:
            del sys.modules[name]
    sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not program]
    os.chdir(folder)
    gc.collect()
