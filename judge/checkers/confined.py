"""Runs an untrusted problem's checker.py or inputs.py, in a fresh box for each call.

A box that was kept would go unwatched between calls, and could carry one author's answer to the
next. Its server serves no solution, and has the judge's own modules loaded for the code to import.
"""

import marshal
import os
import pickle
from dataclasses import replace
from pathlib import Path
from typing import Any

from judge import cache
from judge.checkers.process import LOAD_SECONDS, seconds_to_check
from judge.errors import ProblemError
from judge.languages.folder import MAX_SOURCE_BYTES
from judge.languages.running import explain_stop, retrying
from judge.languages.sources import read_problem_code
from judge.model.cases import Case
from judge.model.problem import Display, PathPickler, Problem
from judge.model.runs import CheckResult
from judge.model.scoring import Group
from judge.sandbox.box import Box, Cancel, Stop, Stopped, never
from judge.sandbox.policy import Isolation, Limits, Policy
from judge.sandbox.sandbox import Sandbox
from judge.text import cut, size
from judge.verdicts import Reason, Verdict

MEMORY = 2 << 30
_CHECKER_HOST = "judge.checkers.confined_host:serve"
_LONGEST_MESSAGE = 2000
_MOST_NOTES = 10


class ConfinedCode:
    """A problem with one of its Python files, if any, and the modules and data which that uses."""

    def __init__(self, problem: Problem, file: Path | None, host: str, limits: Limits) -> None:
        self._name, self._host, self._limits = (file or problem.file).name, host, limits
        self._files = tuple(_files_for(problem, file).items()) if file else ()
        # Inside the box its code may run in place, and its folder is the working one.
        bare = replace(problem, cases=(), sources=(), scoring=Group(""), display=Display())
        pickler = PathPickler(lambda path: os.path.relpath(path, problem.file.parent))
        pickler.dump(replace(bare, checker_code={}, is_trusted=True))
        self._problem = pickler.output.getvalue()

    def call(self, sandbox: Sandbox, *request: object, cancel: Cancel = never) -> Any:
        """Load the code, and return the host's reply to `request`, or raise `ProblemError`."""
        private = (*sandbox.policy.private, str(cache.folder()), str(cache.data_folder()))
        policy = Policy((self._host,), Isolation.FULL, private, trusted=True)
        lifetime = LOAD_SECONDS + self._limits.time

        def attempt() -> Any:
            own = sandbox.sibling(policy)
            with own.box(self._host, self._limits, seconds=lifetime, is_cancelled=cancel) as box:
                box.write_files(self._files)
                self._ask(box, self._problem, LOAD_SECONDS)
                return self._ask(box, pickle.dumps(request), self._limits.time) if request else None

        return retrying(attempt)

    def garbled(self) -> ProblemError:
        return ProblemError(f"{self._name}: {explain_stop(Stop.GARBLED, self._limits)[1]}")

    def _ask(self, box: Box, pickled: bytes, seconds: float) -> Any:
        try:
            reply = box.ask(marshal.dumps((pickled, self._limits.output)), seconds)
        except Stopped as stopped:
            limits = replace(self._limits, time=seconds)
            _, cause = explain_stop(stopped.why, limits, box.close().code)
            raise ProblemError(f"{self._name}: {cause}") from None
        match reply:
            case [True, value]:
                return value
            case [False, str(message)]:
                raise ProblemError(cut(message, _LONGEST_MESSAGE))
        raise self.garbled()


def _files_for(problem: Problem, file: Path) -> dict[str, bytes]:
    own = read_problem_code(file, problem.file)
    if len(own.source) > MAX_SOURCE_BYTES:
        raise ProblemError(f"{file.name} is larger than the limit of {size(MAX_SOURCE_BYTES)}")
    as_loaded = problem.checker_code if file == problem.checker_file else {}
    return own.data | own.modules | {file.name: own.source} | as_loaded


class ConfinedChecker:
    """The checker of an untrusted problem that has a checker.py."""

    def __init__(self, problem: Problem, file: Path) -> None:
        limits = Limits(seconds_to_check(problem.limits.time), MEMORY)
        self._code, self._has_loaded = ConfinedCode(problem, file, _CHECKER_HOST, limits), False

    def prepare(self, sandbox: Sandbox) -> None:
        if not self._has_loaded:
            self._code.call(sandbox)
            self._has_loaded = True

    def check(
        self, sandbox: Sandbox, case: Case, answer: object, cancel: Cancel = never
    ) -> CheckResult:
        match self._code.call(sandbox, case, answer, cancel=cancel):
            case ["AC" | "WA" | "JE" as verdict, str(message), str(reason), tuple(notes)] if (
                reason in list(Reason) and all(isinstance(note, str) for note in notes)
            ):
                kept = tuple(cut(note, _LONGEST_MESSAGE) for note in notes[:_MOST_NOTES])
                message = cut(message, _LONGEST_MESSAGE)
                return CheckResult(Verdict(verdict), message, reason=Reason(reason), notes=kept)
        raise self._code.garbled()
