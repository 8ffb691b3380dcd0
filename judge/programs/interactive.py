"""Solutions that talk to a package's interactor.

Which of the two failed first is told from what they said, and not from a race between two exits.
The interactor hears all that the solution printed, but never the end of a solution that failed.
So if it rejects, it has rejected something that came before the failure.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby

from judge.checkers.external import FEEDBACK, arguments_for, files_for, ruling_of
from judge.checkers.validators import ACCEPTS, build_validator, validator_sandbox
from judge.languages.executable import Executable, Finished
from judge.languages.python.client import Returned
from judge.model.spec import Case, Validators
from judge.programs.program import OVERRUN, Failure, Run
from judge.programs.stdio import StreamProgram, files_of
from judge.sandbox.box import Stop, excerpt
from judge.sandbox.dialogue import Dialogue, Party, Remark
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.text import cut
from judge.verdicts import Verdict

_NO_ANSWER = Returned(None, {})
_LEAST_PATIENCE = 1.0
_SETTLING = 0.25  # an interactor that has done nothing for so long is waiting for more
_INTERACTOR_OUTPUT = 64 << 20  # at least: it often sends more than a validator's usual limit
_STANDSTILL = "slept, or waited for the interactor while it waited too; is every line flushed?"


class InteractiveProgram(StreamProgram):
    def __init__(
        self,
        sandbox: Sandbox,
        executable: Executable,
        jury: Validators,
        limits: Limits,
        time_scale: float,
    ) -> None:
        super().__init__(executable, limits, time_scale)
        self._jury = jury
        self._interactor = build_validator(sandbox, jury, jury.output_validators[0], "interactor")
        self._its_limits = replace(jury.limits, output=max(jury.limits.output, _INTERACTOR_OUTPUT))

    def _run_on(self, sandbox: Sandbox, case: Case, is_cancelled: Callable[[], bool]) -> Run:
        with (
            self.executable.start(
                sandbox,
                self.limits,
                stdin=None,
                arguments=case.terms.arguments,
                files=files_of(case.terms),
                is_cancelled=is_cancelled,
            ) as ours,
            self._interactor.executable.start(
                validator_sandbox(sandbox),
                self._its_limits,
                stdin=None,
                arguments=arguments_for(case),
                files=files_for(self._interactor, case),
                is_cancelled=is_cancelled,
            ) as theirs,
            Dialogue(ours.box, theirs.box) as dialogue,
        ):
            for box, request in (theirs, ours):
                box.send(request, box.limits.time * OVERRUN)
            return self._hear(_Hearing(dialogue), case)

    def _hear(self, hearing: "_Hearing", case: Case) -> Run:
        solution, interactor = hearing.dialogue.parties

        def ending() -> Finished:
            return self.executable.finish(solution.box, solution.last)

        def judgement() -> Finished:
            return self._interactor.executable.finish(interactor.box, interactor.last, FEEDBACK)

        hearing.until_one_ends()
        if not interactor.is_over:
            ran = ending()
            if ran.failure or ran.cpu > self.limits.time:
                hearing.until_interactor_waits()
            else:
                hearing.until_end_of(interactor)
        judged = judgement() if interactor.is_over else None
        is_turned_down = judged is not None and judged.status != ACCEPTS
        if not is_turned_down:
            hearing.until_end_of(solution)
        ran = ending()
        ruling = judged and ruling_of(self._interactor, judged, self._jury, case, is_secret=True)
        prints = transcript(hearing.dialogue) + excerpt(ran.stderr)
        if is_turned_down:  # whatever the solution went on to do
            cpu = min(ran.cpu, self.limits.time)
            return Run(_NO_ANSWER, cpu, ran.memory, prints, ruling=ruling)
        return Run(_failure(ran) or _NO_ANSWER, ran.cpu, ran.memory, prints, ruling=ruling)


class _Hearing:
    """Waiting for one who is at work is free. Time in which neither works is limited."""

    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self._solution, self._interactor = dialogue.parties
        self._idle = dict.fromkeys(dialogue.parties, 0.0)

    def until_one_ends(self) -> None:
        while not (self._solution.is_over or self._interactor.is_over):
            idle = self.dialogue.advance()
            is_napping = idle and self._interactor.is_napping
            self._charge(self._interactor if is_napping else self._solution, idle)

    def until_end_of(self, party: Party) -> None:
        self.dialogue.hang_up_on(party)
        while not party.is_over:
            self._charge(party, self.dialogue.advance())

    def until_interactor_waits(self) -> None:
        interactor, waited = self._interactor, 0.0
        while not interactor.is_over and waited < _SETTLING:
            idle = self.dialogue.advance()
            if idle and interactor.is_listening:
                return
            if idle and interactor.is_napping:
                self._charge(interactor, idle)
            else:
                waited += idle

    def _charge(self, party: Party, seconds: float) -> None:
        self._idle[party] += seconds
        patience = max(party.box.limits.time * OVERRUN, _LEAST_PATIENCE)
        if self._idle[party] > patience and not party.is_over:
            self.dialogue.silence(party, Stop.SLEEP)


def _failure(ran: Finished) -> Failure | None:
    if ran.failure and ran.status is Stop.SLEEP:
        return Failure(Verdict.TLE, _STANDSTILL, ran.failure.traceback)
    return ran.failure


_KEPT_LINES = 12  # at each end
_WIDTH = 120


def transcript(dialogue: Dialogue) -> str:
    """`>` marks the solution's lines and `<` the interactor's. A long one loses its middle."""
    solution, opening, closing = dialogue.parties[0], dialogue.opening, dialogue.closing
    if dialogue.remarks > len(opening) + len(closing):
        start, end = _lines(opening, solution), _lines(closing, solution)
    else:
        start = end = _lines([*opening, *closing], solution)
    is_whole = start is end and len(start) <= 2 * _KEPT_LINES
    lines = start if is_whole else [*start[:_KEPT_LINES], "...", *end[-_KEPT_LINES:]]
    return "".join(f"{line}\n" for line in lines)


def _lines(remarks: Iterable[Remark], solution: Party) -> list[str]:
    lines = []
    for speaker, turn in groupby(remarks, key=lambda remark: remark[0]):
        said = b"".join(chunk for _, chunk in turn).splitlines()
        del said[_KEPT_LINES + 1 : -_KEPT_LINES]
        mark = ">" if speaker is solution else "<"
        lines += [f"{mark} {cut(line.decode(errors='replace'), _WIDTH)}" for line in said]
    return lines
