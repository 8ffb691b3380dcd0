"""A solution that reads a case from standard input, and prints its answer."""

from judge.languages.executable import Executable, execute
from judge.model.cases import Case
from judge.model.runs import Returned, Run
from judge.programs.data_files import placed
from judge.programs.program import Program
from judge.sandbox.box import Cancel, excerpt
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.text import to_bytes, to_text


class StdioProgram(Program):
    def __init__(self, executable: Executable, limits: Limits, time_scale: float = 1.0) -> None:
        super().__init__(limits, time_scale)
        self.executable = executable
        self.notes, self.preloader = executable.notes, executable.preloader

    def _run_once(self, sandbox: Sandbox, case: Case, cancel: Cancel) -> Run:
        ran = execute(
            sandbox,
            self.executable,
            self.limits,
            stdin=to_bytes(case.arguments[0]),
            arguments=case.options.arguments,
            files=placed(case.options.read_files(), self.executable.home),
            cancel=cancel,
        )
        if ran.failure:  # with no answer to show, how far it got is worth seeing
            return Run(ran.failure, ran.cpu, ran.memory, excerpt(ran.stdout) + excerpt(ran.stderr))
        answer = Returned(to_text(ran.stdout), {})
        return Run(answer, ran.cpu, ran.memory, excerpt(ran.stderr), volume=len(ran.stdout))
