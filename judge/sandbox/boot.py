"""The start of the interpreters that become fork servers or boxes.

This module imports almost nothing, so that a server can boot while the command line still imports.
"""

import _socket
import _thread
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    T = TypeVar("T")

PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
_BOOT = "import sys; sys.path.append({!r}); from judge.{} import main; sys.path.pop(); main()"
_NEEDED_TO_START = ("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "SYSTEMROOT")
_STACK_BYTES = 512 << 20  # for deep recursion through C, as with functools.cache

_stack_limit_lock = _thread.allocate_lock()
_started_early: list[tuple[int, _socket.socket]] = []


def interpreter_command(module: str) -> list[str]:
    """Return the command that runs `main` of `judge.<module>` in a bare interpreter."""
    boot = _BOOT.format(os.path.dirname(PACKAGE), module)
    # `-I` would be shorter, but it ignores PYTHONHASHSEED.
    return [sys.executable, "-S", "-s", "-P", "-X", "utf8", "-c", boot]


def interpreter_environment() -> dict[str, str]:
    """Return the variables for a new interpreter, which clears them before any solution runs."""
    inherited = {name: os.environ[name] for name in _NEEDED_TO_START if name in os.environ}
    # Binding symbols at the start spares every box from doing it again.
    return inherited | {"PYTHONHASHSEED": "0", "MALLOC_ARENA_MAX": "2", "LD_BIND_NOW": "1"}


def start_server_early(waiting: int = 1) -> None:
    """Start a server for `take_server`, unless so many wait. Unused ones end with this process."""
    try:
        if hasattr(os, "fork") and len(_started_early) < waiting:
            _started_early.append(_start_server())
    except OSError:
        pass  # whoever needs a server will meet the same error, and report it


def take_server() -> tuple[int, _socket.socket]:
    """Return the pid and control socket of a server that is waiting for its settings."""
    try:
        return _started_early.pop(0)
    except IndexError:
        return _start_server()


def _start_server() -> tuple[int, _socket.socket]:
    ours, theirs = _socket.socketpair()
    try:
        return with_deep_stack(lambda: _spawn_server(theirs.fileno())), ours
    except BaseException:
        ours.close()
        raise
    finally:
        theirs.close()


def _spawn_server(control: int) -> int:
    command = interpreter_command("sandbox.server")
    streams = [
        (os.POSIX_SPAWN_DUP2, control, 0),
        (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0),
    ]
    environment = interpreter_environment()
    # A process group of its own keeps Ctrl-C away from it. Conda's Pythons lack `setsid` here.
    return os.posix_spawn(command[0], command, environment, file_actions=streams, setpgroup=0)


def with_deep_stack(start: "Callable[[], T]") -> "T":
    """Call `start` under a raised stack limit, which a program must have from its start."""
    import resource

    with _stack_limit_lock:
        usual, ceiling = resource.getrlimit(resource.RLIMIT_STACK)
        wanted = _STACK_BYTES if ceiling == resource.RLIM_INFINITY else min(_STACK_BYTES, ceiling)
        try:
            resource.setrlimit(resource.RLIMIT_STACK, (wanted, ceiling))
        except (ValueError, OSError):
            wanted = usual
        try:
            return start()
        finally:
            if wanted != usual:
                resource.setrlimit(resource.RLIMIT_STACK, (usual, ceiling))
