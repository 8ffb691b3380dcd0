"""Solutions whose output is judged by a package's own validators."""

from collections.abc import Callable
from functools import partial

from judge.grading.jury.members import Member, appoint, chamber
from judge.grading.jury.rulings import FEEDBACK, arguments_for, files_for, ruling_of
from judge.grading.programs.executables import Executable, execute
from judge.grading.programs.program import Ruling, Run, retrying
from judge.grading.programs.streams import StreamProgram
from judge.loading.protocol import Returned
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.spec.model import Case, Jury
from judge.text import to_bytes
from judge.verdicts import Verdict


class OutputValidators:
    """All must accept. Making them raises `ProblemError` if one cannot be built."""

    def __init__(self, sandbox: Sandbox, jury: Jury) -> None:
        self._jury = jury
        self._members = [
            appoint(sandbox, jury, path, "output validator") for path in jury.output_validators
        ]

    def rule(
        self, sandbox: Sandbox, case: Case, output: bytes, is_cancelled: Callable[[], bool] = bool
    ) -> Ruling:
        """The first that is not an acceptance, or else the one with the lowest score."""

        def ask(member: Member) -> Ruling:
            ran = execute(
                chamber(sandbox),
                member.executable,
                self._jury.limits,
                stdin=output,
                arguments=arguments_for(case),
                files=files_for(member, case),
                collect=FEEDBACK,
                is_cancelled=is_cancelled,
            )
            return ruling_of(member, ran, self._jury, case)

        rulings = []
        for member in self._members:
            rulings.append(retrying(partial(ask, member)))
            if rulings[-1].verdict is not Verdict.AC:
                return rulings[-1]
        return min(rulings, key=lambda ruling: (ruling.score is None, ruling.score or 0))


class ValidatedProgram(StreamProgram):
    def __init__(
        self,
        sandbox: Sandbox,
        executable: Executable,
        jury: Jury,
        limits: Limits,
        time_scale: float,
    ) -> None:
        super().__init__(executable, limits, time_scale)
        self._validators = OutputValidators(sandbox, jury)

    def run_case(
        self, sandbox: Sandbox, case: Case, is_cancelled: Callable[[], bool] = bool
    ) -> Run:
        run = super().run_case(sandbox, case, is_cancelled)
        if not isinstance(run.outcome, Returned):
            return run
        output = to_bytes(str(run.outcome.value))
        return run._replace(ruling=self._validators.rule(sandbox, case, output, is_cancelled))
