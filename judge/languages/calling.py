"""Builds a solution in a declared language together with the code that calls it."""

import posixpath
import threading
from contextlib import suppress
from itertools import groupby

from judge.errors import JudgeError
from judge.harness.python import tracebacks
from judge.languages import compiled
from judge.languages.declared import DeclaredLanguage
from judge.languages.drivers.base import Build, Called, Misfit, Task
from judge.languages.executable import Executable
from judge.languages.python.client import lines
from judge.languages.registry import language_of
from judge.model.runs import LoadError
from judge.model.submission import Submission
from judge.sandbox.sandbox import Sandbox
from judge.text import decode


class CalledProgram:
    """A solution that is built to be called. Making one may raise `LoadError`."""

    def __init__(
        self, sandbox: Sandbox, submission: Submission, interface: Called, whole: Called
    ) -> None:
        language = language_of(submission.name)
        assert isinstance(language, DeclaredLanguage)
        assert language.driver
        self.driver, self.task = language.driver, Task.of(interface)
        self._whole = Task.of(whole)
        self._submission, self._lock = submission, threading.Lock()
        self._checked: list[Executable | None] = []  # one item, once it has been tried
        self._tools = compiled.tools_for(sandbox, language, submission, is_called=True)
        assert self._tools.support
        try:
            self._build = self.driver.build(
                self._tools.adapted, self._tools.support, self.task, submission
            )
            self.executable = self._compile_or_fall_back(sandbox)
        except Misfit as misfit:
            # A slip such as a missing brace can pass for a misfit, and is the better thing to tell.
            if alone := self.driver.alone(self._tools.adapted, self.task, submission):
                with suppress(Misfit):
                    self._compile(sandbox, alone)
            raise self.refusal(misfit) from None

    def refusal(self, misfit: Misfit) -> LoadError:
        wanted = self.driver.definitions(self._whole, with_bodies=False)
        return LoadError(f"{misfit}; the signature should be\n{wanted}")

    def with_checks(self, sandbox: Sandbox) -> Executable | None:
        """Return the build that explains crashes, if the language and this machine have one."""
        with self._lock:
            if not self._checked:
                build, executable = self.driver.with_checks(self._build), None
                with suppress(LoadError, Misfit, JudgeError):
                    executable = build and self._compile(sandbox, build)
                self._checked.append(executable)
            return self._checked[0]

    def traceback(self, stack: str) -> str:
        """Return the solution's own frames in a stack, outermost first, with repeats collapsed."""
        code, renamed = self._submission.code, self._build.layout.renamed
        own = {posixpath.basename(place): name for place, name in renamed.items() if name in code}
        found = (
            (own.get(posixpath.basename(it["file"])), it)
            for it in self.driver.frame.finditer(stack)
        )
        frames = [(name, int(it["line"]), it["function"] or "") for name, it in found if name]
        shown: list[tracebacks.Place | str] = []
        for place, alike in groupby(reversed(frames)):
            shown += [place, *["[the call above is repeated]"] * (len(list(alike)) > 1)]
        files = {name for name, _, _ in frames}
        return lines(tracebacks.shortened(shown, {f: (decode(code[f]), (), False) for f in files}))

    def _compile_or_fall_back(self, sandbox: Sandbox) -> Executable:
        try:
            return self._compile(sandbox, self._build)
        except LoadError as error:
            if other := self.driver.fallback(self._build, error.message):
                with suppress(LoadError, Misfit):
                    executable, self._build = self._compile(sandbox, other), other
                    return executable
            raise

    def _compile(self, sandbox: Sandbox, build: Build) -> Executable:
        try:
            return compiled.compile_with(
                sandbox, self._tools, *build, self._submission, keeps_channel=True
            )
        except LoadError as error:
            raise LoadError(self.driver.explained(error.message)) from None
