"""The judge's end of a fork server, and of the processes that it forks."""

import _socket
import marshal
import math
import os
import select
import signal
from collections import deque
from contextlib import suppress
from typing import NamedTuple

from judge.errors import SandboxError
from judge.sandbox import guest, input_file
from judge.sandbox.boot import take_server
from judge.sandbox.messages import FIRST_UNPRIVILEGED_ID, FORK, PIPES, REAP, REPLY, REQUEST
from judge.sandbox.meter import GroupMeter, Meter, meter_for
from judge.sandbox.policy import (
    Isolation,
    Limits,
    Policy,
    Protection,
    package_folders,
    private_paths,
)
from judge.sandbox.process import Exit, Loan, Stream
from judge.sandbox.scratch import Scratch

_SPARE_ADDRESS_SPACE = 4 << 30  # thread stacks and libraries reserve far more than they use
_SPARE_FOR_PROGRAMS = 32 << 30  # each of their threads reserves as much as the deep stack
_SERVER_PATIENCE = 60.0
_CHUNK = 1 << 16
_STREAMS = tuple(Stream)
_INWARD = (Stream.STDIN, Stream.REQUESTS)


class _Order(NamedTuple):
    request: tuple[int, int, int, int]
    has_input: bool  # so its standard input is a file, which fast readers measure or map


class ForkLauncher:
    """Owns one server. The next box is forked and confined while the current one runs."""

    def __init__(self, policy: Policy, scratch: Scratch) -> None:
        self._hosts = policy.hosts
        self._meter_for = GroupMeter if policy.may_fork else meter_for
        self._spare_space = _SPARE_FOR_PROGRAMS if policy.programs else _SPARE_ADDRESS_SPACE
        self._scratch = scratch
        self._spare: ForkedProcess | None = None
        self._unanswered: deque[ForkedProcess] = deque()
        self._protections: frozenset[Protection] | None = None
        self.pid, self._control = take_server()
        self._control.settimeout(_SERVER_PATIENCE)
        settings = {
            "hosts": policy.hosts,
            "trusted": policy.trusted,
            "confined": policy.isolation is not Isolation.PORTABLE,
            "unprivileged": policy.unprivileged,
            "private": private_paths(policy),
            "programs": list(policy.programs),
            "may fork": policy.may_fork,
            "is runtime": policy.is_runtime,
            "packages": package_folders(),
            "own packages": list(policy.packages),
            "scratch": scratch.root,
        }
        with suppress(OSError):  # a server that died at once is noticed by its silence
            self._control.sendall(guest.frame(marshal.dumps(settings)))

    def protections(self) -> frozenset[Protection]:
        if self._protections is None:
            present = zip(Protection, self._receive(), strict=False)
            self._protections = frozenset(protection for protection, has in present if has)
            if Protection.USER in self._protections:
                self._scratch.share_with(FIRST_UNPRIVILEGED_ID + self.pid)
        return self._protections

    def launch(
        self, host: str, limits: Limits, seconds: float, *, has_input: bool
    ) -> "ForkedProcess":
        self.protections()
        # The judge enforces the limits. These looser ones hold even while it is suspended.
        backstops = (math.ceil(2 * seconds) + 5, 2 * limits.memory + self._spare_space)
        order = _Order((self._hosts.index(host), self._scratch.number, *backstops), has_input)
        is_warm = host == self._hosts[0]
        process = (self._take_spare(order) if is_warm else None) or self._order(order)
        try:
            self._collect_pids()
            if is_warm:
                self._spare = self._order(order)
        except BaseException:
            process.release()
            raise
        return process

    def keep_to(self, core: int) -> None:
        os.sched_setaffinity(self.pid, [core])

    def reap(self, process: "ForkedProcess") -> Exit:
        self._collect_pids()
        self._control.sendall(REQUEST.pack(REAP, process.pid, 0, 0, 0))
        code, microseconds, peak_memory = self._receive()
        return Exit(code, microseconds / 1e6, peak_memory)

    def close(self) -> None:
        if self._spare:
            self._spare.release()
        self._control.close()
        with suppress(ChildProcessError):
            os.waitpid(self.pid, 0)

    def _take_spare(self, order: _Order) -> "ForkedProcess | None":
        spare, self._spare = self._spare, None
        if spare and spare.order != order:
            spare.end()
            return None
        return spare

    def _order(self, order: _Order) -> "ForkedProcess":
        ours, theirs = [], []
        try:
            for stream in _STREAMS:
                is_file = stream is Stream.STDIN and order.has_input
                reader, writer = input_file.ends() if is_file else os.pipe()
                inward = stream in _INWARD
                ours.append(writer if inward else reader)
                theirs.append(reader if inward else writer)
            attached = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, PIPES.pack(*theirs))]
            self._control.sendmsg([REQUEST.pack(FORK, *order.request)], attached)
        except OSError:
            theirs += ours
            raise
        finally:
            for pipe in theirs:
                os.close(pipe)
        process = ForkedProcess(self, order, ours)
        self._unanswered.append(process)
        return process

    def _collect_pids(self) -> None:
        while self._unanswered:
            process = self._unanswered.popleft()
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
    # Both are set when the server answers the order.
    pid: int
    meter: Meter

    def __init__(self, launcher: ForkLauncher, order: _Order, pipes: list[int]) -> None:
        self.order = order
        self._launcher = launcher
        self._pipes = dict(zip(_STREAMS, pipes, strict=True))
        self._streams = dict(zip(pipes, _STREAMS, strict=True))
        self._unsent: dict[Stream, memoryview] = {}
        self._poller = select.poll()
        # Replies first: the poll that finds one then also finds all that was printed before it.
        for stream in (Stream.REPLIES, Stream.STDOUT, Stream.STDERR):
            self._poller.register(self._pipes[stream], select.POLLIN)

    def write(self, stream: Stream, data: bytes) -> None:
        if stream is Stream.STDIN and self.order.has_input:
            input_file.fill(self._pipes.pop(stream), data)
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
            arrived.append((stream, chunk := os.read(pipe, _CHUNK)))
            if not chunk:
                self._poller.unregister(pipe)
        return arrived

    def lend(self) -> Loan:
        stdin, stdout = self._pipes.pop(Stream.STDIN), self._pipes.pop(Stream.STDOUT)
        self._poller.unregister(stdout)
        others = self._pipes[Stream.STDERR], self._pipes[Stream.REPLIES]
        return Loan(stdin, stdout, others, self.pid)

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
        """As much as the pipe takes now. `read` sends the rest when there is room."""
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
