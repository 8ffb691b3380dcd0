"""The inside of a box: its interpreter's set-up, and its end of the channel."""

import _sitebuiltins
import _thread
import builtins
import marshal
import os
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from judge.sandbox import wire

HEADER_BYTES = 4
READY = b"!"  # sent before any untrusted code runs, so its absence is never the solution's fault
EXECUTE = "judge.sandbox.guest:execute"
# For a depth of 100,000: a call through `functools.cache` counts twice. With a far higher limit,
# endless recursion would be a timeout instead of an error.
_RECURSION_LIMIT = 201_000
_THREAD_STACK_BYTES = 16 << 20
STANDARD_FOLDERS = len(sys.path) - 1  # the last is the judge's own, only while it boots

_concealed: dict[str, ModuleType] = {}


def frame(payload: bytes) -> bytes:
    return len(payload).to_bytes(HEADER_BYTES, "big") + payload


class Channel:
    """Messages from the judge are trusted and marshalled; those to it are in the wire format."""

    def __init__(self, incoming: int, outgoing: int) -> None:
        self._incoming = incoming
        self._outgoing = outgoing

    def receive(self) -> Any:
        return marshal.loads(self.receive_bytes())

    def receive_bytes(self) -> bytes:
        return self._read(int.from_bytes(self._read(HEADER_BYTES), "big"))

    def send(self, value: object, limit: int) -> None:
        self.write(frame(wire.encode(value, limit)))

    def write(self, data: bytes) -> None:
        while data:
            data = data[os.write(self._outgoing, data) :]

    def linger(self) -> None:
        """After the last reply, so that the judge measures a living process."""
        self.receive_bytes()

    def close_on_exec(self) -> None:
        for pipe in (self._incoming, self._outgoing):
            os.set_inheritable(pipe, False)

    def _read(self, size: int) -> bytes:
        chunks = []
        while size:
            if not (chunk := os.read(self._incoming, min(size, 1 << 16))):
                raise EOFError
            chunks.append(chunk)
            size -= len(chunk)
        return b"".join(chunks)


Host = Callable[[Channel], None]


def set_up_interpreter(packages: list[str]) -> None:
    """Make a bare interpreter (`-S`) look like the one that a solution expects."""
    sys.path += packages
    sys.argv = ["solution"]
    sys.dont_write_bytecode = True
    sys.setrecursionlimit(_RECURSION_LIMIT)
    _thread.stack_size(_THREAD_STACK_BYTES)
    if sys.platform == "linux" and (3, 12) <= sys.version_info < (3, 14):
        try:
            from judge.sandbox import recursion
        except ImportError:  # a Python without ctypes
            pass
        else:
            recursion.lift_cap()
    for name in ("exit", "quit"):
        setattr(builtins, name, _sitebuiltins.Quitter(name, "EOF"))
    vars(builtins)["help"] = _sitebuiltins._Helper()
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    os.environ.clear()
    os.putenv("OPENBLAS_NUM_THREADS", "1")  # each further thread costs numpy 40 MB


def offer_packages(folders: list[str]) -> None:
    """They are as untrusted as a solution, so no host may be imported after this."""
    sys.path[STANDARD_FOLDERS:STANDARD_FOLDERS] = folders


def import_host(name: str, *, trusted: bool) -> Host:
    """The callable `module:function`. Unless the box is trusted, `judge` is then unimportable."""
    module, function = name.split(":")
    sys.modules.update(_concealed)
    host: Host = getattr(__import__(module, fromlist=[function]), function)
    if not trusted:
        for loaded in [key for key in sys.modules if key.partition(".")[0] == "judge"]:
            _concealed[loaded] = sys.modules.pop(loaded)
        sys.modules["judge"] = None  # type: ignore[assignment]
    return host


def run(host: Host, channel: Channel) -> NoReturn:
    try:
        channel.write(READY)
        host(channel)
    finally:
        os._exit(0 if sys.exception() is None else 1)


def execute(channel: Channel) -> None:
    """The host that becomes a program, or else replies with the error's number."""
    command, environment = channel.receive()
    channel.close_on_exec()  # so that no reply can come from the program
    try:
        os.execve(command[0], command, environment)
    except OSError as error:
        channel.send(error.errno, HEADER_BYTES)


def main() -> NoReturn:
    """A box without a server. The channel arrives as stdin and stdout; all prints go to stderr."""
    channel = Channel(os.dup(0), os.dup(1))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    name, installed, own, trusted = channel.receive()
    set_up_interpreter(installed)
    host = import_host(name, trusted=trusted)
    offer_packages(own)
    run(host, channel)
