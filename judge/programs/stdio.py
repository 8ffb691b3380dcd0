"""A solution that reads a case from standard input, and prints its answer."""

from collections.abc import Callable

from judge.languages.executable import Executable, Files, execute
from judge.languages.python.client import Returned
from judge.model.spec import Case, CaseOptions
from judge.programs.program import Program, Run
from judge.sandbox.box import excerpt
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.text import to_bytes, to_text


def files_of(terms: CaseOptions) -> Files:
    return tuple((name, path.read_bytes()) for name, path in terms.files)


class StreamProgram(Program):
    def __init__(self, executable: Executable, limits: Limits, time_scale: float = 1.0) -> None:
        super().__init__(limits, time_scale)
        self.executable = executable
        self.notes = executable.notes

    def run_case(
        self, sandbox: Sandbox, case: Case, is_cancelled: Callable[[], bool] = bool
    ) -> Run:
        return self._timed(lambda: self._run_on(sandbox, case, is_cancelled))

    def _run_once(
        self, sandbox: Sandbox, packed_input: bytes, is_cancelled: Callable[[], bool]
    ) -> Run:
        return self._run_on(sandbox, Case("", packed_input, None), is_cancelled)

    def _run_on(self, sandbox: Sandbox, case: Case, is_cancelled: Callable[[], bool]) -> Run:
        ran = execute(
            sandbox,
            self.executable,
            self.limits,
            stdin=to_bytes(case.arguments[0]),
            arguments=case.terms.arguments,
            files=files_of(case.terms),
            is_cancelled=is_cancelled,
        )
        if ran.failure:  # with no answer to show, how far it got is worth seeing
            return Run(ran.failure, ran.cpu, ran.memory, excerpt(ran.stdout) + excerpt(ran.stderr))
        answer = Returned(to_text(ran.stdout), {})
        return Run(answer, ran.cpu, ran.memory, excerpt(ran.stderr), volume=len(ran.stdout))
