"""A solution that reads a case from standard input, and prints its answer."""

from collections.abc import Callable

from judge.grading.executables import Executable, execute
from judge.grading.program import Program, Run
from judge.loading.protocol import Returned
from judge.sandbox.box import excerpt
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.spec.model import unpack
from judge.text import to_bytes, to_text


class StreamProgram(Program):
    def __init__(self, executable: Executable, limits: Limits, time_scale: float = 1.0) -> None:
        super().__init__(limits, time_scale)
        self.executable = executable
        self.notes = executable.notes

    def _run_once(
        self, sandbox: Sandbox, packed_input: bytes, is_cancelled: Callable[[], bool]
    ) -> Run:
        stdin = to_bytes(unpack(packed_input)[0])
        ran = execute(sandbox, self.executable, self.limits, stdin=stdin, is_cancelled=is_cancelled)
        if ran.failure:  # with no answer to show, how far it got is worth seeing
            return Run(ran.failure, ran.cpu, ran.memory, excerpt(ran.stdout) + excerpt(ran.stderr))
        answer = Returned(to_text(ran.stdout), {})
        return Run(answer, ran.cpu, ran.memory, excerpt(ran.stderr), volume=len(ran.stdout))
