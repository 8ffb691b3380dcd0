"""Executables that are a command line: a compiler, a built program, or a runtime with its files."""

import errno
import marshal
import os
import re
from collections.abc import Sequence

from judge.errors import SandboxError
from judge.languages.executable import Ending, Executable, Files, Finished
from judge.languages.layout import Layout
from judge.languages.memory import RUNTIME_RESERVE, require_memory
from judge.languages.toolchain import Toolchain
from judge.sandbox.box import Box, Stop, excerpt
from judge.sandbox.guest import EXECUTE
from judge.sandbox.policy import Limits, Policy
from judge.sandbox.process import Stream
from judge.text import cut

_LOCALE = {"LC_ALL": "C.UTF-8"}  # or a JVM cannot open a class whose name is not ASCII
_PASSING_ERRORS = (errno.ETXTBSY, errno.EAGAIN, errno.EIO, errno.ENFILE)
_LONGEST_ERROR = 200
_SCRATCH = re.compile(rb"(?:file://)?/[^\s:'\"(]{0,200}?judge-[0-9a-f]{16}/work/")
_MOST_TIDIED = 1 << 16


class _Command(Executable):
    def __init__(self, toolchain: Toolchain, layout: Layout, files: Files) -> None:
        self.files = files
        self._toolchain = toolchain
        self._language = toolchain.language
        self._layout = layout

    def finish(self, box: Box, last: object, collect: Sequence[str] = ()) -> Finished:
        """End the box, and take the scratch folder's path out of the messages."""
        if b"judge-" in (said := box.output[Stream.STDERR]):
            said[:_MOST_TIDIED] = _SCRATCH.sub(b"", said[:_MOST_TIDIED])
        return super().finish(box, last, collect)

    def _ending(self, box: Box, last: object, tool: str) -> Ending:
        if not isinstance(last, int):  # the host replies only with the error number of its `exec`
            return super().ending(box, last)
        cause = f"{tool or 'the program'} could not be started: {os.strerror(last)}"
        if tool or last in _PASSING_ERRORS:
            raise SandboxError(cause)
        return Ending(1, cause)  # a source can spoil the program that is built from it


class Compiler(_Command):
    def __init__(self, toolchain: Toolchain, layout: Layout) -> None:
        super().__init__(toolchain, layout, tuple(layout.files.items()))

    def policy(self, base: Policy) -> Policy:
        programs = self._toolchain.needed_to_compile()
        return _executing(base, programs)._replace(may_fork=True, is_runtime=True)

    def request(self, arguments: Sequence[str], limits: Limits) -> bytes:
        tool = self._toolchain.compiler
        folders = (os.path.dirname(tool), os.path.dirname(os.path.realpath(tool)), os.defpath)
        environment = _LOCALE | {"PATH": os.pathsep.join(folders), "TMPDIR": os.curdir}
        return marshal.dumps((self._layout.command(tool, self._language.compile[0]), environment))

    def ending(self, box: Box, last: object) -> Ending:
        return self._ending(box, last, self._toolchain.compiler)


class Built(_Command):
    """A built program, confined as a Python solution is, with its runtime for the interpreter."""

    def __init__(self, toolchain: Toolchain, layout: Layout, files: Files) -> None:
        own = {name: content.encode() for name, content in toolchain.language.files}
        super().__init__(toolchain, layout, tuple((own | dict(files)).items()))
        self._programs = toolchain.needed_to_run()
        self._environment = _LOCALE
        if not toolchain.runtime:
            self._programs += (os.curdir,)
            libraries = os.pathsep.join(toolchain.own_libraries())
            self._environment = {"LD_LIBRARY_PATH": libraries} if libraries else {}

    def policy(self, base: Policy) -> Policy:
        return _executing(base, self._programs)._replace(
            is_runtime=bool(self._toolchain.runtime),
            spare_memory=self._language.runtime_memory << 20,
        )

    def request(self, arguments: Sequence[str], limits: Limits) -> bytes:
        if self._language.runtime_memory:
            require_memory(limits.memory, RUNTIME_RESERVE)
        runtime = self._toolchain.runtime
        command = self._layout.command(runtime, self._language.run, limits.memory)
        return marshal.dumps(([*command, *arguments], self._environment))

    def ending(self, box: Box, last: object) -> Ending:
        ending = self._ending(box, last, self._toolchain.runtime)
        if isinstance(ending.status, Stop) or not ending.status or ending.error:
            return ending
        said = excerpt(box.output[Stream.STDERR])
        if _search(self._language.out_of_memory, said):
            return Ending(Stop.MEMORY)
        error = _search(self._language.error, said)
        return ending._replace(error=cut(error[1] or "", _LONGEST_ERROR) if error else "")


def _search(pattern: str, text: str) -> re.Match[str] | None:
    return re.search(pattern, text, re.M) if pattern else None


def _executing(base: Policy, programs: tuple[str, ...]) -> Policy:
    return Policy(
        (EXECUTE,), base.isolation, base.private, programs, unprivileged=base.unprivileged
    )
