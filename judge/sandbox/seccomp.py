"""The system calls that a box may make, as two seccomp filters.

The long allowlist is installed once, in the server, because installing it costs as much as a
fork. Each box adds a short filter that takes away what only the server needs.
"""

import errno
import os
import struct

from judge.sandbox.syscalls import ARCHITECTURE, HARMLESS, NUMBERS, SERVER_ONLY

_LOAD, _AND, _JUMP_IF_EQUAL, _RETURN = 0x20, 0x54, 0x15, 0x06
_ALLOW, _FAIL, _KILL = 0x7FFF0000, 0x00050000, 0x80000000
_NUMBER_OFFSET, _ARCHITECTURE_OFFSET, _ARGUMENTS_OFFSET = 0, 4, 16

_CLONE_THREAD, _CLONE_NAMESPACES = 0x10000, 0x7E020000
_MAP_SHARED, _MAP_ANONYMOUS, _PROT_READ = 1, 0x20, 1
_AF_UNIX = _SOCK_STREAM = 1
_SIGKILL = 9
_LIMITS_THAT_KILL = (0, 15)  # RLIMIT_CPU, RLIMIT_RTTIME
_SKIPPED = 0  # with this error code, the call is not made, and seems to have succeeded
_DESCRIPTOR_COMMANDS = (0, 1, 2, 3, 4, 5, 1030)  # duplicate; get and set flags; test a lock
_RECORD_LOCKS = (6, 7)  # F_SETLK, F_SETLKW
# FIONREAD, without which Java cannot read a pipe; FIONBIO, FIONCLEX, FIOCLEX
_DESCRIPTOR_IOCTLS = (0x541B, 0x5421, 0x5450, 0x5451)
_PLAIN_ADVICE = (0, 1, 2, 3, 4, 8, 14, 15)  # access patterns, freeing, huge pages

OWN_PID = 0x7FEDCBA9  # a box puts its process id in place of this word


def _op(code: int, operand: int, if_true: int = 0, if_false: int = 0) -> bytes:
    return struct.pack("=HBBI", code, if_true, if_false, operand)


def _fail(code: int = errno.EPERM) -> bytes:
    return _op(_RETURN, _FAIL | code)


def _load(argument: int, mask: int) -> bytes:
    # The low half is enough: the kernel reads each tested argument as 32 bits.
    return _op(_LOAD, _ARGUMENTS_OFFSET + 8 * argument) + _op(_AND, mask)


def _require(argument: int, *values: int, mask: int = 0xFFFFFFFF, code: int = errno.EPERM) -> bytes:
    tests = (_op(_JUMP_IF_EQUAL, value, len(values) - index) for index, value in enumerate(values))
    return _load(argument, mask) + b"".join(tests) + _fail(code)


def _forbid(argument: int, *values: int, mask: int = 0xFFFFFFFF, code: int = errno.EPERM) -> bytes:
    tests = (_op(_JUMP_IF_EQUAL, value, 0, 1) + _fail(code) for value in values)
    return _load(argument, mask) + b"".join(tests)


def _unless(argument: int, value: int, *, mask: int, then: bytes) -> bytes:
    return _load(argument, mask) + _op(_JUMP_IF_EQUAL, value, len(then) // 8) + then


def _program(conditions: dict[str, bytes], otherwise: bytes) -> bytes:
    """Return a filter that allows each named call if it passes that call's conditions."""
    parts = [
        _op(_LOAD, _ARCHITECTURE_OFFSET),
        _op(_JUMP_IF_EQUAL, ARCHITECTURE, 1),
        _op(_RETURN, _KILL),
        _op(_LOAD, _NUMBER_OFFSET),
    ]
    for name, condition in conditions.items():
        if name in NUMBERS:
            block = condition + _op(_RETURN, _ALLOW)
            parts += [_op(_JUMP_IF_EQUAL, NUMBERS[name], 0, len(block) // 8), block]
    return b"".join([*parts, otherwise])


def server_filter(*, may_execute: bool, may_fork: bool, is_runtime: bool) -> bytes:
    """Return the allowlist, which a server installs once and its boxes inherit."""
    # Before version 3, Landlock lets O_TRUNC empty a file that is not opened for writing.
    truncation = (os.O_TRUNC, os.O_TRUNC | os.O_ACCMODE)
    conditions = {
        "openat": _forbid(2, *truncation, mask=os.O_TRUNC | os.O_ACCMODE),
        "open": _forbid(1, *truncation, mask=os.O_TRUNC | os.O_ACCMODE),
        # Shared pages can be unmapped and kept, out of sight of the memory limit.
        "mmap": _require(3, 0, mask=_MAP_SHARED, code=errno.ENOMEM),
        "madvise": _require(2, *_PLAIN_ADVICE, code=errno.EINVAL),
        # SQLite needs record locks. They hold only against other processes, so a box loses nothing
        # if they are skipped, and a real one on a shared file could signal to another box.
        "fcntl": _forbid(1, *_RECORD_LOCKS, code=_SKIPPED) + _require(1, *_DESCRIPTOR_COMMANDS),
        "ioctl": _require(1, *_DESCRIPTOR_IOCTLS, code=errno.ENOTTY),
        "clone3": _fail(errno.ENOSYS),  # its flags are out of a filter's reach; libc falls back
        # No scratch file outlives its case, and waiting for the disk would count as sleeping.
        **dict.fromkeys(("fsync", "fdatasync"), _fail(_SKIPPED)),
        # As on a file system without extended attributes, which `shutil.copy2` puts up with.
        **dict.fromkeys(("listxattr", "llistxattr", "flistxattr"), _fail(errno.ENOTSUP)),
    }
    if is_runtime:  # the JVM needs both. A connected pair of streams can reach nothing else
        conditions["socketpair"] = _require(0, _AF_UNIX) + _require(1, _SOCK_STREAM, mask=0xF)
        of_a_file = _require(3, 0, mask=_MAP_ANONYMOUS, code=errno.ENOMEM)
        read_only = _require(2, _PROT_READ, code=errno.ENOMEM)
        conditions["mmap"] = _unless(3, 0, mask=_MAP_SHARED, then=of_a_file + read_only)
    unconditional = [*HARMLESS, *SERVER_ONLY, "clone", "kill", "tgkill", "prlimit64"]
    if may_execute:
        unconditional.append("execve")
    if may_fork:
        unconditional += ["fork", "vfork"]
    return _program(conditions | dict.fromkeys(unconditional, b""), otherwise=_fail())


def idle_filter() -> bytes:
    """Return a filter that allows everything, to test whether the system has seccomp."""
    return _op(_RETURN, _ALLOW)


def box_filter(*, may_fork: bool) -> bytes:
    """Return the filter that each box adds, with `OWN_PID` in place of its process id."""
    # A box cannot bring SIGKILL on itself, so that signal always has an outside cause.
    itself = _require(0, OWN_PID)
    conditions = {
        "clone": _require(0, _CLONE_THREAD, mask=_CLONE_THREAD),
        "kill": itself + _forbid(1, _SIGKILL),
        "tgkill": itself + _forbid(2, _SIGKILL),
        "prlimit64": _require(0, 0) + _forbid(1, *_LIMITS_THAT_KILL),
    }
    removed = dict.fromkeys(SERVER_ONLY, _fail())
    if may_fork:  # but not `setpgid`, so that every child stays in the box's group
        conditions["clone"] = _require(0, 0, mask=_CLONE_NAMESPACES)
        del removed["wait4"]
    return _program(conditions | removed, otherwise=_op(_RETURN, _ALLOW))
