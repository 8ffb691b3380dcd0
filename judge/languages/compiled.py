"""Builds a source in a declared language, in a box, and tells its faults from the toolchain's."""

import errno
import os
import re
import shutil
import threading
from functools import partial

from judge import cache
from judge.errors import JudgeError, SandboxError
from judge.languages import memory
from judge.languages.commands import Built, Compiler
from judge.languages.declaration import Declaration
from judge.languages.executable import Files, Finished, execute
from judge.languages.folder import MAX_SOURCE_BYTES
from judge.languages.layout import Layout, lay_out
from judge.languages.running import retrying
from judge.languages.toolchain import BrokenToolchain, Toolchain, toolchain_of
from judge.model.runs import LoadError
from judge.model.submission import Submission
from judge.sandbox import scratch
from judge.sandbox.box import Stop
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.text import cut, size

LIMITS = Limits(time=30.0, memory=1 << 30)
MAX_PROGRAM_BYTES = 32 << 20  # it is copied into each case's scratch folder
_SELF_TEST_LIMITS = Limits(time=10.0)
_SELF_TEST_LINE = b"judge\n"
_MESSAGE_LINES, _MESSAGE_WIDTH = 30, 240
_SHORTAGE = re.compile(r"memory|alloc|heap|map segment|temporarily unavailable|thread|Killed", re.I)
_CRASH = re.compile(r"^\S+ internal compiler error: ", re.M)
# All that GCC's driver prints when a helper is killed or cannot start. No source can forge it: a
# diagnostic adds its own "error:" and cause, and the pattern has no room for another colon.
_LOST_HELPER = re.compile(
    r"[^:\s]+: fatal error: (Killed signal terminated program \w+"
    r"|ld terminated with signal 9 \[Killed\]"
    r"|(?:cannot execute [^:\s]+: )?(?:v?fork|execvp?|posix_spawnp?)"
    r": (?:Resource temporarily unavailable|Cannot allocate memory))\ncompilation terminated\.\n"
)

_proven: dict[bytes, Toolchain] = {}
_locks = [threading.Lock() for _ in range(256)]  # so that equal sources are built once


def build(sandbox: Sandbox, language: Declaration, submission: Submission) -> Built:
    """Build a program. Raise `LoadError` if the source is at fault, or else `JudgeError`."""
    declared = toolchain_of(language)
    if (key := _key(sandbox, declared)) not in _proven:
        _proven[key] = self_test(sandbox, declared, afresh=False)
    toolchain = _proven[key]
    if len(submission.source) > MAX_SOURCE_BYTES:
        raise LoadError(f"the file is larger than {size(MAX_SOURCE_BYTES)}")
    layout = lay_out(language, submission)

    def attempt() -> Files | str:
        try:
            return _compile(sandbox, toolchain, layout)
        except _Refusal as refusal:
            self_test(sandbox, toolchain)  # only a compiler that works may blame a source
            if refusal.is_lasting:
                return refusal.message
            raise LoadError(refusal.message) from None

    key = _key(sandbox, toolchain, layout)
    with _locks[key[0]]:
        files = cache.get_or_build(key, attempt)
    if isinstance(files, str):
        raise LoadError(files)
    built = Built(toolchain, layout, (*_beside(files, submission.data), *files))
    built.notes = submission.notes
    return built


def self_test(sandbox: Sandbox, toolchain: Toolchain, *, afresh: bool = True) -> Toolchain:
    """Build and run the language's own small program. Raise `JudgeError` if that fails.

    The toolchain that is returned has only the compile command that worked.
    """
    language, fallbacks = toolchain.language, toolchain.language.compile[1:]
    toolchain = toolchain._replace(language=language._replace(compile=language.compile[:1]))
    if not hasattr(os, "fork"):
        raise JudgeError(f"{language.name} cannot be judged on a system without fork")
    source = Submission(f"echo{language.suffixes[0]}", language.self_test.encode())
    layout = lay_out(language, source)
    broken = f"{language.name} does not work on this machine: its self-test"
    attempt = partial(_compile, sandbox, toolchain, layout)
    key = _key(sandbox, toolchain, layout, 0)
    try:
        files = attempt() if afresh else cache.get_or_build(key, attempt)
    except _Refusal as refusal:
        if fallbacks and refusal.is_lasting:
            older = toolchain_of(language._replace(compile=fallbacks))
            return self_test(sandbox, older, afresh=afresh)
        raise BrokenToolchain(f"{broken} does not compile: {refusal.message}") from None
    built = Built(toolchain, layout, files)
    run = retrying(lambda: execute(sandbox, built, _SELF_TEST_LIMITS, stdin=_SELF_TEST_LINE))
    if run.failure or run.stdout.split() != _SELF_TEST_LINE.split():
        cause = run.failure.message if run.failure else "did not print its input"
        raise BrokenToolchain(f"{broken} failed: {cause}\n{_trimmed(_said(run))}".strip())
    return toolchain


class _Refusal(Exception):
    """The compiler did not accept a source."""

    def __init__(self, message: str, *, is_lasting: bool = True) -> None:
        self.message = message
        self.is_lasting = is_lasting  # false if a busy machine may be the cause


def _beside(built: Files, data: dict[str, bytes]) -> Files:
    """Return the data files whose paths do not collide with the built ones."""
    taken = [f"{name}/" for name, _ in built]
    return tuple(
        (name, content)
        for name, content in data.items()
        if not any(own.startswith(f"{name}/") or name.startswith(own) for own in taken)
    )


def _key(sandbox: Sandbox, *parts: object) -> bytes:
    # What was built unconfined may hold the answers, so it must never serve a confined run.
    confinement = retrying(sandbox.missing_protections), sandbox.policy.unprivileged, LIMITS
    return cache.digest([repr((confinement, parts)).encode()])


def _compile(sandbox: Sandbox, toolchain: Toolchain, layout: Layout) -> Files:
    files = layout.files
    if toolchain.language.compile:
        attempt = partial(_run_compiler, sandbox, toolchain, layout)
        if _looks_starved(run := retrying(attempt), layout):  # by a shortage that is over by now
            run = retrying(attempt)
        if run.failure:
            _check_disk()
            raise _refusal(run, toolchain, layout)
        files = run.files
    if layout.main_class is None:
        raise _Refusal("no class has a method `public static void main(String[] args)`")
    if sum(map(len, files.values())) > MAX_PROGRAM_BYTES:
        raise _Refusal(f"the compiled program is larger than {size(MAX_PROGRAM_BYTES)}")
    return tuple(files.items())


def _run_compiler(sandbox: Sandbox, toolchain: Toolchain, layout: Layout) -> Finished:
    """Run the compiler. Raise `SandboxError` if it failed for a shortage on this machine.

    A source can put any words into a compiler's message, and can make an allocation fail by
    asking for terabytes. So such words count only when the system confirms a shortage.
    """
    kills, keep = memory.out_of_memory_kills(), toolchain.language.keep or ("*",)
    run = execute(sandbox, Compiler(toolchain, layout), LIMITS, collect=keep)
    if not run.failure or isinstance(run.status, Stop):
        return run
    if memory.out_of_memory_kills() != kills:
        raise SandboxError("compiling failed while the machine was out of memory")
    if lost := _LOST_HELPER.fullmatch(run.stderr.decode(errors="replace")):
        raise SandboxError(f"the machine killed the compiler, or could not start it: {lost[1]}")
    if _looks_starved(run, layout) and (cause := _shortage(toolchain.language)):
        raise SandboxError(f"compiling failed while the machine was out of memory: {cause}")
    return run


def _looks_starved(run: Finished, layout: Layout) -> bool:
    """Return whether the compiler crashed, or reports a shortage and no error in a source."""
    if not run.failure or isinstance(run.status, Stop):
        return False
    said = _said(run)
    if run.status < 0 or not said.strip() or _CRASH.search(said):
        return True
    names = (f"{os.path.basename(name)}:" for name in layout.files)
    blames_source = "error" in said.lower() and any(name in said for name in names)
    return bool(_SHORTAGE.search(said)) and not blames_source


def _shortage(language: Declaration) -> str:
    """Say why a compiler cannot have the memory of `LIMITS`, or return "" if it can."""
    reserve = memory.RUNTIME_RESERVE if language.runtime_memory else LIMITS.memory
    needed = LIMITS.memory + reserve
    return memory.inherited_shortage(needed) or memory.system_shortage(LIMITS.memory)


def _check_disk() -> None:
    folder = scratch.temporary_folder()
    if shutil.disk_usage(folder).free < scratch.MAX_BYTES:
        raise SandboxError(f"compiling failed, and the disk that holds {folder} is nearly full")


def _refusal(run: Finished, toolchain: Toolchain, layout: Layout) -> _Refusal:
    assert run.failure
    said = _trimmed(_with_plain_paths(_said(run), toolchain, layout))
    is_stopped = isinstance(run.status, Stop)
    if os.strerror(errno.EFBIG) in said:
        said = f"the compiled program is larger than {size(MAX_PROGRAM_BYTES)}\n{said}"
    elif is_stopped or not said:
        said = f"the compiler {run.failure.message}\n{said}".strip()
    may_be_chance = run.status in (Stop.TIME, Stop.SLEEP) or _looks_starved(run, layout)
    return _Refusal(said, is_lasting=not may_be_chance)


def _said(run: Finished) -> str:
    return (run.stderr + run.stdout)[: 1 << 16].decode(errors="replace")


def _with_plain_paths(said: str, toolchain: Toolchain, layout: Layout) -> str:
    """Drop the folders of the toolchain's files, and give the author's their own names back."""
    for place in layout.files:
        said = said.replace(f"./{place}", layout.renamed.get(place, place))
    roots = (*toolchain.needed_to_compile(), os.path.dirname(toolchain.compiler))
    said = re.sub(rf"(?<![\w/])(?:{'|'.join(map(re.escape, roots))})/(?:[\w.+-]+/)*", "", said)
    said = re.sub(r"\./cc\w{6}\.[os]\b", "(object)", said)  # gcc's temporary files
    return re.sub(r"(?m)^(?:    at .*\(?node:.*|Node\.js v.*)\n?", "", said)  # Node's own stack


def _trimmed(said: str) -> str:
    lines = [cut(line.rstrip(), _MESSAGE_WIDTH) for line in said.splitlines() if line.strip()]
    return "\n".join(lines[:_MESSAGE_LINES] + ["..."] * (len(lines) > _MESSAGE_LINES))
