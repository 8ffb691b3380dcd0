"""The call host with a stopwatch around the entry point alone.

After loading it answers one call as usual, and the next request with that call's times. A solution
could forge them, so no verdict may rest on them.
"""

import gc
import os
import sys
from time import perf_counter, process_time, thread_time

from judge.harness import protocol
from judge.harness.python.runtime import call_host, environment
from judge.harness.python.runtime.entry import Function
from judge.sandbox.guest import Channel

_SLOW_SECONDS = 0.02  # a first call this long is hardly slowed by a cold process
_SLOW_LOAD_SECONDS = 0.1
_SEVERAL = 4
_REPEAT_SECONDS = 0.002
_REPLY_BYTES = 256


def _cpu() -> float:
    thread_time()  # under a CPU limit, Linux updates the process clock only on ticks or this call
    return process_time()


def _time_call(function: Function, arguments: tuple[object, ...]) -> tuple[object, float]:
    """Time a call by the finer wall clock, or by the CPU clock if the call waited for a core."""
    cpu, wall = _cpu(), perf_counter()
    value = function(*arguments)
    wall, cpu = perf_counter() - wall, _cpu() - cpu
    return value, min(wall, cpu or wall)


def serve(channel: Channel) -> None:
    times, start, folder, has_imported = list[float](), _cpu(), os.getcwd(), False

    def timed(function: Function, *arguments: object) -> object:
        nonlocal has_imported
        modules = len(sys.modules)
        gc.disable()  # collections come in steps, which would bend the curve
        try:
            _time_call(lambda *_: 0, arguments)  # refills the processor's caches after decoding
            value, seconds = _time_call(function, arguments)
        finally:
            gc.enable()
        times.append(seconds)
        has_imported |= len(sys.modules) > modules
        return value

    request = environment.receive_load_request(channel)
    answer = call_host.load(channel, request, timed)
    packed = channel.receive_bytes()
    if answer:
        answer(packed)
    channel.receive_bytes()
    if not times:  # the call failed, and that has been reported
        return
    first = times[0]
    overhead = _cpu() - start - first
    if has_imported:  # an import happens once, and is no part of the growth
        times.clear()
    if not times or (first < _SLOW_SECONDS and overhead < _SLOW_LOAD_SECONDS):
        muted = Channel(-1, os.open(os.devnull, os.O_WRONLY))
        end, done = _cpu(), 0
        # A slow call is repeated once, most several times, and a quick one many times.
        while not done or _cpu() - end < (_SLOW_SECONDS if done < _SEVERAL else _REPEAT_SECONDS):
            done += 1
            del answer  # it holds the last load, which is to be collected
            _unload(folder)
            if answer := call_host.load(muted, request, timed):
                answer(packed)
    channel.send([protocol.RETURNED, [times[0], min(times), _cpu() - start], {}], _REPLY_BYTES)
    channel.wait_for_end()


def _unload(folder: str) -> None:
    """Drop the solution's modules, and with them whatever it has cached."""
    _, loader = environment.running.pop()
    for name, module in list(sys.modules.items()):
        if getattr(module, "__dict__", {}).get("__loader__") is loader:
            del sys.modules[name]
    sys.meta_path[:] = [finder for finder in sys.meta_path if finder is not loader]
    os.chdir(folder)
    gc.collect()
