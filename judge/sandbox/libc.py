"""The Linux calls that Python has no wrapper for."""

import ctypes
import os
from collections.abc import Callable
from functools import partial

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

Call = Callable[[], int]  # a system call with its arguments; a negative result means `failure`


def prepared(name: str, *arguments: int | bytes | None) -> Call:
    """Return a call to make later. Converting its arguments in a box would cost page faults."""
    # Pointer-wide slots take integers, bytes and None alike, with no stray upper bits.
    slots = (NUMBERS[name], *arguments, *[None] * (5 - len(arguments)))
    return partial(_syscall, *map(ctypes.c_void_p.from_param, slots))


def failure(name: str) -> OSError:
    """Return the error of the call that has just failed."""
    code = ctypes.get_errno()
    return OSError(code, f"{name}: {os.strerror(code)}")


def call(name: str, *arguments: int | bytes | None) -> int:
    if (result := prepared(name, *arguments)()) < 0:
        raise failure(name)
    return result


def forbid_new_privileges() -> None:
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1)


def drop_privileges() -> None:
    """Give up every capability for good: not even executing a program as root returns one."""
    forbid_new_privileges()
    call("capset", bytes((ctypes.c_uint32 * 2)(_CAPABILITY_VERSION_3, 0)), bytes(24))


die_with_parent = prepared("prctl", _PR_SET_PDEATHSIG, _SIGKILL)


def adopt_orphans() -> None:
    call("prctl", _PR_SET_CHILD_SUBREAPER, 1)


class SeccompFilter:
    """A seccomp program, whose `words` may be changed until it is installed."""

    def __init__(self, program: bytes) -> None:
        buffer = ctypes.create_string_buffer(program, len(program))
        header = bytes((ctypes.c_uint64 * 2)(len(program) // 8, ctypes.addressof(buffer)))
        self.words = memoryview(buffer).cast("B").cast("I")
        self.installation = prepared("prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, header)

    def install(self) -> None:
        if self.installation():
            raise failure("seccomp")
