"""The fork server. Its standard input is a socket to the judge; when that closes, all ends."""

import _signal  # type: ignore[import-not-found]
import _socket
import gc
import os
import resource
import sys
from typing import Any, NoReturn

from judge.sandbox import adapters, guest, refusals, scratch
from judge.sandbox.messages import FORK, PIPES, REPLY, REQUEST

try:
    from judge.sandbox.confinement import Confinement, confine
except ImportError:  # not Linux, or no ctypes
    CAN_CONFINE = False
else:
    CAN_CONFINE = True

_MAX_OPEN_FILES = 64
_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Server:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._control = _socket.socket(fileno=0)
        self._hosts: list[str] = settings["hosts"]
        self._trusted: bool = settings["trusted"]
        self._scratch_root: str = settings["scratch"]
        self._workplace = f"{self._scratch_root}/{scratch.NAME}"
        self._own_packages: list[str] = settings["own packages"]
        self._may_fork: bool = settings["may fork"]
        self._boxes: set[int] = set()
        guest.set_up_interpreter(settings["packages"])
        self._confinement = held = _confine(settings)
        if held and not settings["programs"]:
            closes_files = held.has_landlock or held.has_user
            refusals.expect(self._workplace, of_files=closes_files, of_calls=held.has_seccomp)
            adapters.install(has_seccomp=held.has_seccomp)
        self._warm_host = guest.import_host(self._hosts[0], trusted=self._trusted)

    def serve(self) -> None:
        held = self._confinement
        protections = (held.has_landlock, held.has_seccomp, held.has_user) if held else (0, 0, 0)
        os.write(0, REPLY.pack(*protections))
        gc.freeze()  # or each box's first collection would copy every page of the server
        while True:
            request, attached, _, _ = self._control.recvmsg(REQUEST.size, _socket.CMSG_SPACE(20))
            if not request:
                return
            kind, *arguments = REQUEST.unpack(request)
            if kind == FORK:
                os.write(0, REPLY.pack(self._fork(PIPES.unpack(attached[0][2]), *arguments), 0, 0))
            else:
                os.write(0, REPLY.pack(*self._reap(arguments[0])))

    def shut_down(self) -> None:
        for pid in list(self._boxes):
            self._reap(pid)
        scratch.remove(self._scratch_root)

    def _fork(self, pipes: tuple[int, ...], host: int, folder: int, cpu: int, space: int) -> int:
        if self._confinement:
            self._confinement.prepare(self._workplace, folder)
        if not (pid := os.fork()):
            self._become_box(pipes, host, cpu, space)
        self._boxes.add(pid)
        for pipe in pipes:
            os.close(pipe)
        return pid

    def _become_box(self, pipes: tuple[int, ...], host: int, cpu: int, space: int) -> NoReturn:
        try:
            for stream in range(3):  # replacing 0 also closes the control socket
                os.dup2(pipes[stream], stream)
                os.close(pipes[stream])
            os.setpgid(0, 0)
            os.chdir(self._workplace)
            hosted = self._warm_host
            if host:
                hosted = guest.import_host(self._hosts[host], trusted=self._trusted)
            _limit(resource.RLIMIT_CPU, cpu)
            _limit(resource.RLIMIT_AS, space)
            _limit(resource.RLIMIT_NOFILE, _MAX_OPEN_FILES)
            if self._confinement:
                self._confinement.enter()
            if self._own_packages:
                guest.offer_packages(self._own_packages)
            guest.run(hosted, guest.Channel(pipes[3], pipes[4]))
        except BaseException as error:
            os.write(2, repr(error).encode())
        finally:
            os._exit(1)

    def _reap(self, pid: int) -> tuple[int, int, int]:
        """A box stays a zombie until now, so that the judge never measures a reused pid."""
        for target in (pid, -pid):  # its group holds what it forked, where that is possible
            try:  # noqa: SIM105
                os.kill(target, _signal.SIGKILL)
            except OSError:
                pass
        _, status, usage = os.wait4(pid, 0)
        self._boxes.remove(pid)
        if self._may_fork:
            _reap_group(pid)
        if self._confinement:
            self._confinement.clear_up(self._boxes)
        cpu = round((usage.ru_utime + usage.ru_stime) * 1e6)
        return os.waitstatus_to_exitcode(status), cpu, usage.ru_maxrss * _BYTES_PER_RSS_UNIT


def _reap_group(leader: int) -> None:
    """Its members were killed, and are the server's own children once their parents have gone."""
    try:
        while True:
            os.waitpid(-leader, 0)
    except ChildProcessError:
        pass


def _confine(settings: dict[str, Any]) -> "Confinement | None":
    if not (CAN_CONFINE and settings["confined"]):
        return None
    try:
        return confine(settings)
    except OSError:  # a container that forbids these calls
        return None


def _limit(kind: int, amount: int) -> None:
    try:  # noqa: SIM105
        resource.setrlimit(kind, (amount, amount))
    except (ValueError, OSError):  # already tighter, or not a limit that this system has
        pass


def main() -> NoReturn:
    os.closerange(3, 1 << 16)
    _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)  # if ignored, boxes would leave no usage
    _limit(resource.RLIMIT_CORE, 0)
    _limit(resource.RLIMIT_FSIZE, scratch.MAX_BYTES + 1)
    server = None
    try:
        server = Server(guest.Channel(0, 0).receive())
        server.serve()
    except (EOFError, ConnectionError):
        pass  # the judge has gone
    finally:
        if server:
            server.shut_down()
    os._exit(0)
