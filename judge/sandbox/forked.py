"""The judge's end of a fork server, and of the processes that it forks."""

import _socket
import marshal
import math
import os
import select
import signal
import sys
from collections import deque
from contextlib import suppress
from typing import NamedTuple

from judge.errors import SandboxError
from judge.sandbox import guest, messages
from judge.sandbox.boot import PACKAGE, take_server
from judge.sandbox.messages import FORK, PIPES, REAP, REPLY, REQUEST, ServerSettings
from judge.sandbox.meter import GroupMeter, Meter, meter_for
from judge.sandbox.policy import Isolation, Limits, Policy, Protection, package_folders
from judge.sandbox.process import CHUNK_BYTES, Exit, Pipes, Stream
from judge.sandbox.scratch import Scratch

_SPARE_ADDRESS_SPACE = 4 << 30  # thread stacks and libraries reserve far more than they use
_SPARE_FOR_PROGRAMS = 32 << 30  # each of their threads reserves as much as the deep stack
_SPARE_FOR_SANITIZERS = 1 << 47
_SERVER_TIMEOUT = 60.0
_STREAMS = tuple(Stream)
_TO_THE_BOX = (Stream.STDIN, Stream.REQUESTS)
# Conda builds Python against headers so old that it lacks these constants and `os.memfd_create`.
_MFD_CLOEXEC_AND_ALLOW_SEALING = 1 | 2
_F_ADD_SEALS = 1033
_F_SEAL_SHRINK_GROW_AND_WRITE = 2 | 4 | 8


class _ForkRequest(NamedTuple):
    numbers: tuple[int, int, int, int]
    has_input: bool  # standard input is then a file, since fast readers measure or map it


class ForkLauncher:
    """The owner of one server. The next box is forked and confined while the current one runs."""

    def __init__(self, policy: Policy, scratch: Scratch) -> None:
        self._hosts = policy.hosts
        self._meter_for = GroupMeter if policy.may_fork else meter_for
        self._spare_space = _SPARE_FOR_PROGRAMS if policy.programs else _SPARE_ADDRESS_SPACE
        self._spare_space += _SPARE_FOR_SANITIZERS * policy.has_sanitizers
        self._scratch = scratch
        self._next_box: ForkedProcess | None = None
        self._awaiting_pid: deque[ForkedProcess] = deque()
        self._protections: frozenset[Protection] | None = None
        self.pid, self._control = take_server()
        self._control.settimeout(_SERVER_TIMEOUT)
        if policy.may_fork and hasattr(os, "sched_setaffinity"):
            # This thread may be pinned, while the other cores wait for what a compiler builds.
            with suppress(OSError):
                os.sched_setaffinity(self.pid, os.sched_getaffinity(os.getpid()))
        settings = ServerSettings(
            hosts=policy.hosts,
            preloaded=policy.preloaded,
            private=(PACKAGE, *policy.private),
            programs=tuple(policy.programs),
            packages=list(policy.packages),
            readable=policy.readable,
            trusted=policy.trusted,
            unprivileged=policy.unprivileged,
            may_fork=policy.may_fork,
            is_runtime=policy.is_runtime,
            has_sanitizers=policy.has_sanitizers,
            is_confined=policy.isolation is not Isolation.PORTABLE,
            site_packages=package_folders(),
            scratch_root=scratch.root,
        )
        with suppress(OSError):  # a server that died at once is noticed by `_receive`
            self._control.sendall(guest.frame(marshal.dumps(tuple(settings))))

    def is_ready(self, seconds: float) -> bool:
        waiting = select.poll()
        waiting.register(self._control, select.POLLIN)
        return self._protections is not None or bool(waiting.poll(seconds * 1000))

    def protections(self) -> frozenset[Protection]:
        if self._protections is None:
            present = zip(Protection, self._receive(), strict=False)
            self._protections = frozenset(protection for protection, has in present if has)
            if Protection.USER in self._protections:
                self._scratch.share_with(messages.FIRST_UNPRIVILEGED_ID + self.pid)
        return self._protections

    def launch(
        self, host: str, limits: Limits, seconds: float, *, has_input: bool
    ) -> "ForkedProcess":
        self.protections()
        # The judge enforces the limits. These looser ones hold even while it is suspended.
        backstops = (math.ceil(2 * seconds) + 5, 2 * limits.memory + self._spare_space)
        request = _ForkRequest(
            (self._hosts.index(host), self._scratch.number, *backstops), has_input
        )
        is_warm = host == self._hosts[0]
        process = (self._take_next_box(request) if is_warm else None) or self._fork(request)
        try:
            self._collect_pids()
            if is_warm:
                self._next_box = self._fork(request)
        except BaseException:
            process.release()
            raise
        return process

    def pin_to(self, core: int) -> None:
        os.sched_setaffinity(self.pid, [core])

    def reap(self, process: "ForkedProcess") -> Exit:
        self._collect_pids()
        self._control.sendall(REQUEST.pack(REAP, process.pid, 0, 0, 0))
        code, microseconds, peak_memory = self._receive()
        return Exit(code, microseconds / 1e6, peak_memory)

    def close(self) -> None:
        if self._next_box:
            self._next_box.release()
        if self._protections is None:  # it has no boxes to clean up, and may be long in booting
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        self._control.close()
        with suppress(ChildProcessError):
            os.waitpid(self.pid, 0)

    def _take_next_box(self, request: _ForkRequest) -> "ForkedProcess | None":
        process, self._next_box = self._next_box, None
        if process and process.request != request:
            process.end()
            return None
        return process

    def _fork(self, request: _ForkRequest) -> "ForkedProcess":
        ours, theirs = [], []
        try:
            for stream in _STREAMS:
                is_file = stream is Stream.STDIN and request.has_input
                reader, writer = _input_file() if is_file else os.pipe()
                is_to_box = stream in _TO_THE_BOX
                ours.append(writer if is_to_box else reader)
                theirs.append(reader if is_to_box else writer)
            attached = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, PIPES.pack(*theirs))]
            self._control.sendmsg([REQUEST.pack(FORK, *request.numbers)], attached)
        except OSError:
            theirs += ours
            raise
        finally:
            for pipe in theirs:
                os.close(pipe)
        process = ForkedProcess(self, request, ours)
        self._awaiting_pid.append(process)
        return process

    def _collect_pids(self) -> None:
        while self._awaiting_pid:
            process = self._awaiting_pid.popleft()
            process.pid = self._receive()[0]
            process.meter = self._meter_for(process.pid)

    def _receive(self) -> tuple[int, int, int]:
        try:
            reply = self._control.recv(REPLY.size)
        except TimeoutError:
            os.kill(self.pid, signal.SIGKILL)
            raise SandboxError("the fork server stopped answering") from None
        if len(reply) != REPLY.size:
            raise SandboxError("the fork server died")
        return REPLY.unpack(reply)


class ForkedProcess:
    """A box that a server forked. `pid` and `meter` are set once the server has answered."""

    pid: int
    meter: Meter

    def __init__(self, launcher: ForkLauncher, request: _ForkRequest, pipes: list[int]) -> None:
        self.request = request
        self._launcher = launcher
        self._pipes = dict(zip(_STREAMS, pipes, strict=True))
        self._streams = dict(zip(pipes, _STREAMS, strict=True))
        self._unsent: dict[Stream, memoryview] = {}
        self._poller = select.poll()
        # Replies first: the poll that finds one then also finds all that was printed before it.
        for stream in (Stream.REPLIES, Stream.STDOUT, Stream.STDERR):
            self._poller.register(self._pipes[stream], select.POLLIN)

    def write(self, stream: Stream, data: bytes) -> None:
        if stream is Stream.STDIN and self.request.has_input:
            _fill_and_seal(self._pipes.pop(stream), data)
        elif stream in self._unsent:  # a box that replied before it had read its last request
            self._unsent[stream] = memoryview(bytes(self._unsent[stream]) + data)
        else:
            self._send(stream, memoryview(data))

    def read(self, timeout: float) -> list[tuple[Stream, bytes]]:
        arrived = []
        for pipe, _ in self._poller.poll(timeout * 1000):
            stream = self._streams[pipe]
            if stream in self._unsent:
                self._poller.unregister(pipe)
                self._send(stream, self._unsent.pop(stream))
                continue
            arrived.append((stream, chunk := os.read(pipe, CHUNK_BYTES)))
            if not chunk:
                self._poller.unregister(pipe)
        return arrived

    def detach_streams(self) -> Pipes:
        stdin, stdout = self._pipes.pop(Stream.STDIN), self._pipes.pop(Stream.STDOUT)
        self._poller.unregister(stdout)
        others = self._pipes[Stream.STDERR], self._pipes[Stream.REPLIES]
        return Pipes(stdin, stdout, others, self.pid)

    def interrupt(self) -> None:
        with suppress(OSError):
            os.kill(self.pid, signal.SIGUSR1)

    def end(self) -> Exit:
        try:
            return self._launcher.reap(self)
        finally:
            self.release()

    def release(self) -> None:
        while self._pipes:
            os.close(self._pipes.popitem()[1])

    def _send(self, stream: Stream, data: memoryview) -> None:
        """Write as much as the pipe takes now. `read` sends the rest when there is room."""
        pipe = self._pipes[stream]
        try:
            if data:
                os.set_blocking(pipe, False)
                data = data[os.write(pipe, data) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            data = data[:0]
        if data:
            self._unsent[stream] = data
            self._poller.register(pipe, select.POLLOUT)
        elif stream is Stream.STDIN:
            os.close(self._pipes.pop(stream))


def _input_file() -> tuple[int, int]:
    """Return two descriptors of a new file with no name, in place of the two ends of a pipe."""
    if sys.platform != "linux":
        import tempfile

        with tempfile.TemporaryFile() as unnamed:
            return os.dup(unnamed.fileno()), os.dup(unnamed.fileno())
    if hasattr(os, "memfd_create"):
        file = os.memfd_create("input", _MFD_CLOEXEC_AND_ALLOW_SEALING)
    else:
        from judge.sandbox import libc

        file = libc.call("memfd_create", b"input", _MFD_CLOEXEC_AND_ALLOW_SEALING)
    return os.dup(file), file


def _fill_and_seal(file: int, content: bytes) -> None:
    """Write an input file and close it. Unsealed, it would let a box hold uncounted memory."""
    import fcntl

    try:
        done = 0
        while done < len(content):  # both ends share one position, which must stay at the start
            done += os.pwrite(file, memoryview(content)[done:], done)
        if sys.platform == "linux":
            fcntl.fcntl(file, _F_ADD_SEALS, _F_SEAL_SHRINK_GROW_AND_WRITE)
    finally:
        os.close(file)
