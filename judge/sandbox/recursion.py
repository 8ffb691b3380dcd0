"""A way around the cap of Python 3.12 and 3.13 on recursion through C, as with `functools.cache`.

The cap is a counter in each thread's state, sized for a small stack, and no setting changes it.
Here it follows the recursion limit, as on Python 3.11, as far as the thread's stack allows.
"""

import _thread
import ctypes
import resource
import sys
from collections.abc import Callable
from typing import Any

_UNITS_PER_CALL = 1.5  # a call through `functools.cache` takes three, and on 3.11 counts twice
_STACK_BYTES_PER_UNIT = 400  # over twice what such a call uses
_STATE_WORDS = 24

_thread_state = ctypes.PYFUNCTYPE(ctypes.POINTER(ctypes.c_int))(
    ("PyThreadState_Get", ctypes.pythonapi)
)
_new_stack_bytes = ctypes.PYFUNCTYPE(ctypes.c_size_t)(("PyThread_get_stacksize", ctypes.pythonapi))
# In `cpython/pystate.h`, `c_recursion_remaining` follows `py_recursion_limit`.
_COUNTER = _thread_state()[:_STATE_WORDS].index(sys.getrecursionlimit()) + 1
_set_recursion_limit = sys.setrecursionlimit
_main_stack_bytes = resource.getrlimit(resource.RLIMIT_STACK)[0]
_this_thread = _thread._local()


def lift_cap() -> None:
    """Lift the cap now, in each new thread, and whenever the recursion limit is raised."""
    _this_thread.stack_bytes = _main_stack_bytes
    _lift()
    sys.setrecursionlimit = _set_both_limits
    for module, prefix in ((_thread, ""), (sys.modules.get("threading"), "_")):
        for name in ("start_new_thread", "start_joinable_thread"):
            if start := getattr(module, prefix + name, None):
                setattr(module, prefix + name, _lifting(start))


def _lift() -> None:
    state, limit, own = _thread_state(), sys.getrecursionlimit(), vars(_this_thread)
    wanted = min(int(_UNITS_PER_CALL * limit), own.get("stack_bytes", 0) // _STACK_BYTES_PER_UNIT)
    if (more := wanted - own.setdefault("units", state[_COUNTER])) > 0:
        state[_COUNTER] += more
        own["units"] = wanted


def _set_both_limits(limit: int) -> None:
    _set_recursion_limit(limit)
    _lift()


def _lifting(start: Callable[..., Any]) -> Callable[..., Any]:
    def start_lifted(function: Callable[..., Any], *more: Any, **named: Any) -> Any:
        stack_bytes = _new_stack_bytes() or _main_stack_bytes

        def run(*arguments: Any, **options: Any) -> Any:
            _this_thread.stack_bytes = stack_bytes
            _lift()
            return function(*arguments, **options)

        return start(run, *more, **named)

    return start_lifted
