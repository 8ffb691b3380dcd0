"""The fork server. Its standard input is a socket to the judge; it cleans up when that closes."""

import _signal  # type: ignore[import-not-found]
import _socket
import errno
import gc
import os
import resource
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NoReturn

from judge.sandbox import adapters, guest, scratch
from judge.sandbox.messages import FORK, PIPES, REPLY, REQUEST, ServerSettings

try:
    from judge.sandbox import confinement, landlock
except ImportError:  # not Linux, or no ctypes
    _CAN_CONFINE = False
else:
    _CAN_CONFINE = True

_MAX_OPEN_FILES = 64
_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024

_Steps = list[Callable[[], object]]


class ForkServer:
    def __init__(self, settings: ServerSettings) -> None:
        self._control = _socket.socket(fileno=0)
        self._settings = settings
        self._may_fork = settings.may_fork  # a named tuple's field costs each case page faults
        self._folder = f"{settings.scratch_root}/{scratch.NAME}"
        self._boxes: set[int] = set()
        if settings.preloaded:  # now, since the judge's modules are soon hidden
            from judge.sandbox.preload import preload
        guest.set_up_interpreter(settings.site_packages)
        self._confinement = held = _confine(settings)
        if held and not settings.programs:
            guest.scratch_folder = self._folder
            guest.refusal_codes += [errno.EACCES] if held.has_landlock or held.has_user else []
            guest.refusal_codes += [errno.EPERM] if held.has_seccomp else []
            adapters.install(has_seccomp=held.has_seccomp)
        os.chdir(self._folder)  # a host may note its working folder as it is imported
        self._first_host = guest.import_host(settings.hosts[0], trusted=settings.trusted)
        if settings.preloaded:
            preload(settings.preloaded)

    def serve(self) -> None:
        held = self._confinement
        protections = (held.has_landlock, held.has_seccomp, held.has_user) if held else (0, 0, 0)
        os.write(0, REPLY.pack(*protections))
        gc.enable()
        gc.freeze()  # or each box's first collection would copy every page of the server
        receive = partial(self._control.recvmsg, REQUEST.size, _socket.CMSG_SPACE(20))
        fork, close, write, pack = os.fork, os.close, os.write, REPLY.pack
        planned, steps, pipes = None, _Steps(), tuple[int, ...]()
        while (message := receive())[0]:
            if message != planned:
                kind, *arguments = REQUEST.unpack(message[0])
                if kind != FORK:
                    write(0, pack(*self._reap(arguments[0])))
                    continue
                pipes = PIPES.unpack(message[1][0][2])
                planned, steps = message, self._steps(pipes, *arguments)
            if not (pid := fork()):
                try:
                    for step in steps:
                        step()
                except BaseException as error:
                    write(2, repr(error).encode())
                finally:
                    os._exit(1)
            self._boxes.add(pid)
            for pipe in pipes:
                close(pipe)
            write(0, pack(pid, 0, 0))

    def shut_down(self) -> None:
        for pid in list(self._boxes):
            self._reap(pid)
        scratch.remove(self._settings.scratch_root)

    def _steps(
        self, pipes: tuple[int, ...], host: int, folder: int, cpu: int, space: int
    ) -> _Steps:
        """Return the calls that make a fork into a box and run it. Equal requests share them.

        A fork must copy each page on which it uses an object, so all is looked up beforehand.
        """
        steps: _Steps = []
        for stream in range(3):  # replacing 0 also closes the control socket
            steps += [partial(os.dup2, pipes[stream], stream), partial(os.close, pipes[stream])]
        steps += [partial(os.setpgid, 0, 0), partial(os.chdir, self._folder)]
        hosts = [self._first_host]
        if host:
            name, trusted = self._settings.hosts[host], self._settings.trusted
            steps.append(lambda: hosts.append(guest.import_host(name, trusted=trusted)))
        limits = _limits(RLIMIT_CPU=cpu, RLIMIT_AS=space, RLIMIT_NOFILE=_MAX_OPEN_FILES)
        steps.append(partial(_apply, limits))
        if self._confinement:
            steps += self._confinement.steps(self._folder, folder)
        if self._settings.packages:
            steps.append(partial(guest.add_user_packages, self._settings.packages))
        channel, run = guest.Channel(pipes[3], pipes[4]), guest.run
        return [*steps, lambda: run(hosts[-1], channel)]

    def _reap(self, pid: int) -> tuple[int, int, int]:
        """Kill and reap a box. It was a zombie until now, so its pid could not be reused."""
        for target in (pid, -pid):  # its group holds what it forked, where that is possible
            try:  # noqa: SIM105
                os.kill(target, _signal.SIGKILL)
            except OSError:
                pass
        _, status, usage = os.wait4(pid, 0)
        self._boxes.remove(pid)
        if self._may_fork:  # the server has adopted the rest of the killed group
            with suppress(ChildProcessError):
                while True:
                    os.waitpid(-pid, 0)
        if self._confinement:
            self._confinement.clean_up(self._boxes)
        cpu = round((usage.ru_utime + usage.ru_stime) * 1e6)
        return os.waitstatus_to_exitcode(status), cpu, usage.ru_maxrss * _BYTES_PER_RSS_UNIT


def _confine(settings: ServerSettings) -> "confinement.Confinement | None":
    if not (_CAN_CONFINE and settings.is_confined):
        return None
    try:
        if settings.unprivileged and not (landlock.version() and confinement.system_has_seccomp()):
            from judge.sandbox.unprivileged import UserConfinement, UserUnavailable

            try:
                return UserConfinement(settings)
            except UserUnavailable as cause:
                print(f"judge: no unprivileged user: {cause}", file=sys.stderr, flush=True)
        return confinement.Confinement(settings)
    except OSError:  # a container that forbids these calls
        return None


def _limits(**amounts: int) -> _Steps:
    return [partial(resource.setrlimit, getattr(resource, k), (n, n)) for k, n in amounts.items()]


def _apply(limits: _Steps) -> None:
    for limit in limits:
        try:  # noqa: SIM105
            limit()
        except (ValueError, OSError):  # already tighter, or not a limit that this system has
            pass


def main() -> NoReturn:
    os.closerange(3, 1 << 16)
    _signal.signal(_signal.SIGCHLD, _signal.SIG_DFL)  # if ignored, boxes would leave no usage
    _apply(_limits(RLIMIT_CORE=0, RLIMIT_FSIZE=scratch.MAX_BYTES + 1))
    # A box that wakes then lets the judge's thread finish first, which may hold another's lock.
    with suppress(AttributeError, OSError):
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    gc.disable()  # imports make no garbage
    server = None
    try:
        server = ForkServer(ServerSettings(*guest.Channel(0, 0).receive()))
        server.serve()
    except (EOFError, ConnectionError):
        pass  # the judge has gone
    finally:
        if server:
            server.shut_down()
    os._exit(0)
