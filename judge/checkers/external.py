"""Runs a problem's own validators in boxes, and reads their exit codes and feedback files."""

import math
from functools import partial
from typing import NamedTuple

from judge.errors import ProblemError
from judge.languages.executable import Executable, Files, Finished, execute
from judge.languages.registry import executable_for
from judge.languages.running import retrying
from judge.model.cases import Case
from judge.model.checking import External, Validator
from judge.model.runs import CheckResult, LoadError
from judge.sandbox.box import Cancel, never
from judge.sandbox.sandbox import Sandbox
from judge.text import brief, cut, printable, to_bytes, to_text
from judge.verdicts import Verdict

ACCEPTS, REJECTS = 42, 43

# In a folder of their own, so that none can collide with a file of the validator's.
_INPUT, _ANSWER, _FEEDBACK = ".case/input.in", ".case/answer.ans", ".case/feedback/"
FEEDBACK = (f"*{_FEEDBACK}*.txt",)
_SCORE, _MULTIPLIER = "score.txt", "score_multiplier.txt"
_JUDGE_MESSAGE, _TEAM_MESSAGE = "judgemessage.txt", "teammessage.txt"
_JUDGE_ERROR = "judgeerror.txt"  # a widely used header writes it in place of a message
_MESSAGE_WIDTH = 400
_ROUNDING = 1 + 1e-9  # a case's share of its group's points is a quotient


class BuiltValidator(NamedTuple):
    title: str
    executable: Executable
    files: Files  # the validator's other files, for its working folder

    def files_for(self, case: Case) -> Files:
        answer = "" if case.packed_output is None else case.expected
        texts = (_INPUT, case.arguments[0]), (_ANSWER, answer), (_FEEDBACK, "")
        return (*self.files, *((name, to_bytes(text)) for name, text in texts))


def arguments_for(case: Case) -> tuple[str, ...]:
    return (_INPUT, _ANSWER, _FEEDBACK, *case.options.checker_arguments)


def validator_sandbox(sandbox: Sandbox) -> Sandbox:
    """Return a sandbox that shares no server and no folder with a solution's boxes."""
    return sandbox.sibling(sandbox.policy._replace(trusted=False, packages=()))


def build_validator(sandbox: Sandbox, validator: Validator) -> BuiltValidator:
    """Build a validator through the cache, as a solution is built, or raise `ProblemError`."""
    title, program, rules, fault = validator
    if fault:
        raise ProblemError(fault)
    try:
        built = executable_for(validator_sandbox(sandbox), program, (), rules)
    except LoadError as error:
        raise ProblemError(f"{title} does not compile: {error}") from None
    taken, own = dict(built.files), program.code | program.data
    return BuiltValidator(title, built, tuple(file for file in own.items() if file[0] not in taken))


class ExternalChecker:
    def __init__(self, spec: External) -> None:
        self._spec = spec
        self._built: list[BuiltValidator] = []

    def prepare(self, sandbox: Sandbox) -> None:
        if not self._built:
            self._built = [build_validator(sandbox, each) for each in self._spec.validators]

    def check(
        self, sandbox: Sandbox, case: Case, answer: object, cancel: Cancel = never
    ) -> CheckResult:
        """Return the first result that is no acceptance, or else the one with the lowest score."""
        self.prepare(sandbox)
        results = []
        for validator in self._built:
            run = partial(
                execute,
                validator_sandbox(sandbox),
                validator.executable,
                self._spec.limits,
                stdin=to_bytes(str(answer)),
                arguments=arguments_for(case),
                files=validator.files_for(case),
                collect=FEEDBACK,
                cancel=cancel,
            )
            results.append(result_of(validator.title, retrying(run), self._spec, case))
            if results[-1].verdict is not Verdict.AC:
                return results[-1]
        return min(results, key=lambda result: (result.score is None, result.score or 0))


def result_of(
    title: str, ran: Finished, spec: External, case: Case, *, is_secret: bool = False
) -> CheckResult:
    """Read a validator's decision. With `is_secret`, it knows more than a visible case shows."""
    feedback = {name.rpartition(_FEEDBACK)[2]: content for name, content in ran.files.items()}
    for_team = last_reply(feedback.get(_TEAM_MESSAGE, b""))
    for_judges = last_reply(feedback.get(_JUDGE_MESSAGE, b"") + feedback.get(_JUDGE_ERROR, b""))
    if ran.status not in (ACCEPTS, REJECTS):
        cause = f"exited with status {ran.status}, not {ACCEPTS} or {REJECTS}"
        if ran.failure and not ran.failure.message.startswith("exited"):
            cause = f"failed: {ran.failure.message}"
        return CheckResult(
            Verdict.JE, f"{title} {cause}", None, for_judges or last_reply(ran.stderr)
        )
    try:
        score = _score(feedback, spec, case, is_accepted=ran.status == ACCEPTS)
    except ValueError as fault:
        return CheckResult(Verdict.JE, f"{title} {fault}", None, for_judges)
    if spec.keeps_log:
        for_judges, is_secret = to_text(feedback.get(_JUDGE_MESSAGE, b"")), True
    if ran.status == ACCEPTS:
        return CheckResult(Verdict.AC, for_team, score, for_judges)
    if for_judges and not (for_team or is_secret):  # a visible case has no secret to leak
        return CheckResult(Verdict.WA, for_judges)
    return CheckResult(Verdict.WA, for_team or f"rejected by {title}", None, for_judges)


def last_reply(log: bytes) -> str:
    """Return the end of a log, where the reason is, as one line."""
    lines = log[-4 * _MESSAGE_WIDTH :].decode(errors="replace").splitlines()
    line = "; ".join(filter(None, map(str.strip, lines)))
    return printable(cut(line[::-1], _MESSAGE_WIDTH)[::-1])


def _score(
    feedback: dict[str, bytes], spec: External, case: Case, is_accepted: bool
) -> float | None:
    """Return the score that a validator wrote, or raise `ValueError` with what it did wrong."""
    names = [name for name in (_SCORE, _MULTIPLIER) if name in feedback]
    if not spec.bounds_scores:
        if not (is_accepted and _SCORE in names):
            return None
        if not spec.reads_scores:
            raise ValueError(f"wrote {_SCORE}, which needs `validation: custom score`")
        return _number(feedback, _SCORE, least=-math.inf)
    if not names:
        return None
    if len(names) > 1:
        raise ValueError(f"wrote both {_SCORE} and {_MULTIPLIER}")
    if not is_accepted:
        raise ValueError(f"wrote {names[0]} for an answer that it rejected")
    if case.options.ignores_score:
        return None
    if (worth := case.options.worth) is None:
        raise ValueError(f"wrote {names[0]} for a case that only passes or fails")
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
        raise ValueError(f"wrote {brief(written)} in {name}, which is not a number")
    if not least <= number <= most * _ROUNDING:
        raise ValueError(f"wrote {number:g} in {name}, which is not from {least:g} to {most:g}")
    return number
