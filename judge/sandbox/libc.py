"""The Linux calls that Python has no wrapper for."""

import ctypes
import os

from judge.sandbox.syscalls import NUMBERS

_PR_SET_PDEATHSIG = 1
_PR_SET_SECCOMP = 22
_PR_SET_CHILD_SUBREAPER = 36
_PR_SET_NO_NEW_PRIVS = 38
_SECCOMP_MODE_FILTER = 2
_CAPABILITY_VERSION_3 = 0x20080522
_SIGKILL = 9

_syscall = ctypes.CDLL(None, use_errno=True).syscall
_syscall.restype = ctypes.c_long
# Pointer-wide slots take integers, bytes and None alike, with no stray upper bits.
_syscall.argtypes = [ctypes.c_void_p] * 6


def call(name: str, *arguments: int | bytes | None) -> int:
    result: int = _syscall(NUMBERS[name], *arguments, *[None] * (5 - len(arguments)))
    if result < 0:
        code = ctypes.get_errno()
        raise OSError(code, f"{name}: {os.strerror(code)}")
    return result


def forbid_new_privileges() -> None:
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1)


def drop_privileges() -> None:
    """Give up every capability for good: not even executing a program as root returns one."""
    forbid_new_privileges()
    call("capset", bytes((ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0)), bytes(24))


def die_with_parent() -> None:
    call("prctl", _PR_SET_PDEATHSIG, _SIGKILL)


def adopt_orphans() -> None:
    call("prctl", _PR_SET_CHILD_SUBREAPER, 1)


class SeccompFilter:
    """A buffer for a seccomp program. The server makes it, since ctypes is slow after a fork."""

    def __init__(self, size: int) -> None:
        buffer = ctypes.create_string_buffer(size)
        self._buffer = memoryview(buffer).cast("B")
        self._header = bytes((ctypes.c_uint64 * 2)(size // 8, ctypes.addressof(buffer)))

    def install(self, program: bytes) -> None:
        self._buffer[:] = program
        call("prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, self._header)
