"""What an output validator or an interactor is given, and what its ending and feedback mean."""

import math
from collections.abc import Callable
from functools import partial

from judge.checkers.validators import (
    ACCEPTS,
    REJECTS,
    Validator,
    build_validator,
    validator_sandbox,
)
from judge.languages.executable import Executable, Files, Finished, execute
from judge.languages.python.client import Returned, one_line
from judge.model.spec import Case, PackageVersion, Validators
from judge.programs.program import CheckResult, Run, retrying
from judge.programs.stdio import StreamProgram
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.text import brief, cut, to_bytes, to_text
from judge.verdicts import Verdict

# In a folder of their own, so that none can collide with a file of the validator's.
_INPUT, _ANSWER, _FEEDBACK = ".case/input.in", ".case/answer.ans", ".case/feedback/"
_SCORE, _MULTIPLIER = "score.txt", "score_multiplier.txt"
_JUDGE_MESSAGE, _TEAM_MESSAGE = "judgemessage.txt", "teammessage.txt"
_JUDGE_ERROR = "judgeerror.txt"  # not in the specification, but problemtools' header writes it
_MESSAGE_WIDTH = 400
_ROUNDING = 1 + 1e-9  # a case's share of its group's points is a quotient

FEEDBACK = (f"*{_FEEDBACK}*.txt",)


class _BadScore(Exception):
    """It completes a sentence about the validator."""


def arguments_for(case: Case) -> tuple[str, ...]:
    return (_INPUT, _ANSWER, _FEEDBACK, *case.terms.validator_arguments)


def files_for(member: Validator, case: Case) -> Files:
    answer = "" if case.packed_output is None else case.expected
    papers = (_INPUT, to_bytes(case.arguments[0])), (_ANSWER, to_bytes(answer)), (_FEEDBACK, b"")
    return (*member.files, *papers)


def ruling_of(
    member: Validator, ran: Finished, jury: Validators, case: Case, *, is_secret: bool = False
) -> CheckResult:
    """`is_secret`: even of a visible case, the validator knows what the team must not."""
    feedback = {name.rpartition(_FEEDBACK)[2]: content for name, content in ran.files.items()}
    for_team = gist(feedback.get(_TEAM_MESSAGE, b""))
    for_judges = gist(feedback.get(_JUDGE_MESSAGE, b"") + feedback.get(_JUDGE_ERROR, b""))
    if ran.status not in (ACCEPTS, REJECTS):
        said = for_judges or gist(ran.stderr)
        return CheckResult(Verdict.JE, f"{member.title} {misconduct(ran)}", judge_message=said)
    try:
        score = _score(feedback, jury, case, is_accepted=ran.status == ACCEPTS)
    except _BadScore as fault:
        return CheckResult(Verdict.JE, f"{member.title} {fault}", judge_message=for_judges)
    if jury.whole_messages:
        for_judges, is_secret = to_text(feedback.get(_JUDGE_MESSAGE, b"")), True
    if ran.status == ACCEPTS:
        return CheckResult(Verdict.AC, for_team, score, for_judges)
    if for_judges and not (for_team or is_secret):  # it speaks of files that the reader may see
        return CheckResult(Verdict.WA, for_judges)
    return CheckResult(Verdict.WA, for_team or f"rejected by {member.title}", None, for_judges)


def misconduct(ran: Finished) -> str:
    """How a program ended that gave no judgement."""
    if ran.failure is None or ran.failure.message.startswith("exited"):
        return f"exited with status {ran.status}, not {ACCEPTS} or {REJECTS}"
    return f"failed: {ran.failure.message}"


def gist(written: bytes) -> str:
    """One line. Of a long log it keeps the end, where the reason is."""
    lines = written[-4 * _MESSAGE_WIDTH :].decode(errors="replace").splitlines()
    line = "; ".join(filter(None, map(str.strip, lines)))
    return one_line(cut(line[::-1], _MESSAGE_WIDTH)[::-1])


def _score(
    feedback: dict[str, bytes], jury: Validators, case: Case, is_accepted: bool
) -> float | None:
    names = [name for name in (_SCORE, _MULTIPLIER) if name in feedback]
    if jury.version is PackageVersion.LEGACY:
        if not (is_accepted and _SCORE in names):
            return None
        if not jury.scores:
            raise _BadScore(f"wrote {_SCORE}, which needs `validation: custom score`")
        return _number(feedback, _SCORE, least=-math.inf)
    worth = case.terms.worth
    if not names:
        return None
    if len(names) > 1:
        raise _BadScore(f"wrote both {_SCORE} and {_MULTIPLIER}")
    if not is_accepted:
        raise _BadScore(f"wrote {names[0]} for an answer that it rejected")
    if worth is None:
        if jury.scores and case.name.startswith("sample/"):  # the validator cannot tell those apart
            return None
        raise _BadScore(f"wrote {names[0]} for a case that only passes or fails")
    if names == [_SCORE]:
        return min(_number(feedback, _SCORE, most=worth), worth)
    return min(_number(feedback, _MULTIPLIER, most=1), 1) * worth


def _number(
    feedback: dict[str, bytes], name: str, least: float = 0, most: float = math.inf
) -> float:
    written = feedback[name].decode(errors="replace").strip()
    try:
        number = float(written)
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise _BadScore(f"wrote {brief(written)} in {name}, which is not a number")
    if not least <= number <= most * _ROUNDING:
        raise _BadScore(f"wrote {number:g} in {name}, which is not from {least:g} to {most:g}")
    return number


class OutputValidators:
    """All must accept. Making them raises `ProblemError` if one cannot be built."""

    def __init__(self, sandbox: Sandbox, jury: Validators) -> None:
        self._jury = jury
        self._members = [
            build_validator(sandbox, jury, path, "output validator")
            for path in jury.output_validators
        ]

    def rule(
        self, sandbox: Sandbox, case: Case, output: bytes, is_cancelled: Callable[[], bool] = bool
    ) -> CheckResult:
        """The first that is not an acceptance, or else the one with the lowest score."""

        def ask(member: Validator) -> CheckResult:
            ran = execute(
                validator_sandbox(sandbox),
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
        jury: Validators,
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
