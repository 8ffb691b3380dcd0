"""Tells the sandbox's refusals from a solution's own errors, and puts them in plain words."""

import errno
import os

FILES = "the sandbox refused this: a solution may use only the files in its working folder"
PROCESSES = "the sandbox refused this: a solution may start threads, but not processes"
NETWORK = "the sandbox refused this: a solution may not use the network or open a socket"
MAPPING = "the sandbox refused this: a solution may map a file into memory only to read it"
OTHER = "the sandbox refused this operation"

_PROCESS_PACKAGES = ("subprocess", "multiprocessing")
_PROCESS_CALLS = ("fork", "forkpty", "posix_spawn", "posix_spawnp", "execv", "execve")
_LONGEST_CHAIN = 10

scratch_folder = ""
_codes: list[int] = []  # the errors with which this sandbox refuses; in portable mode, none


def expect(scratch: str, *, of_files: bool, of_calls: bool) -> None:
    """Record which refusals the boxes of this server can meet."""
    global scratch_folder
    scratch_folder = scratch
    _codes[:] = [errno.EACCES] * of_files + [errno.EPERM] * of_calls


def is_in_scratch(file: str | bytes | int, dir_fd: int | None = None) -> bool:
    """Whether a path or descriptor leads into the scratch folder. No protection depends on it."""
    path = f"/proc/self/fd/{file}" if isinstance(file, int) else os.fsdecode(file)
    if dir_fd is not None:
        path = os.path.join(f"/proc/self/fd/{dir_fd}", path)
    return f"{os.path.realpath(path)}/".startswith(f"{scratch_folder}/")


def explain(error: BaseException) -> str:
    """The refusal behind an error, if any. A library may have wrapped it, as `urlopen` does."""
    for _ in range(_LONGEST_CHAIN):
        if isinstance(error, OSError) and (rule := _rule_behind(error)):
            return rule
        cause = error.__cause__ or (error.__context__ if isinstance(error, OSError) else None)
        if cause is None:
            break
        error = cause
    return ""


def _rule_behind(error: OSError) -> str:
    is_lookup = type(error).__module__ == "socket"  # a host's name fails with codes of its own
    code = errno.EPERM if is_lookup else error.errno
    if code not in _codes or not (step := error.__traceback__):
        return ""
    while step.tb_next:
        step = step.tb_next
    frame = step.tb_frame
    if frame.f_code.co_code[step.tb_lasti] == _raise_opcode():
        return ""  # Python code made this error, and not the kernel
    files = [file for file in (error.filename, error.filename2) if file is not None]
    is_outside = not all(map(is_in_scratch, files))
    if code == errno.EACCES:  # on its own file, the cause is the mode that it gave the file
        return FILES if is_outside else ""
    package = str(frame.f_globals.get("__name__")).partition(".")[0]
    if package in _PROCESS_PACKAGES or any(
        name in _PROCESS_CALLS for name in frame.f_code.co_names
    ):
        return PROCESSES
    if package == "socket" or is_lookup:
        return NETWORK
    return FILES if is_outside else OTHER


def _raise_opcode() -> int:
    """The instruction that `raise` compiles to, whose number differs between versions."""
    return compile("raise", "", "exec").co_code[-2]
