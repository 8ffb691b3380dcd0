"""Solutions that talk to a problem's interactor.

Which of the two failed first is told from what they said, and not from a race between two exits.
The interactor reads all that the solution printed, but never the end of a solution that failed.
So if it rejects, it has rejected something that came before the failure.
"""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby

from judge.checkers.external import (
    ACCEPTS,
    FEEDBACK,
    arguments_for,
    build_validator,
    result_of,
    validator_sandbox,
)
from judge.languages.executable import Executable
from judge.languages.running import OVERRUN
from judge.model.cases import Case
from judge.model.checking import External
from judge.model.runs import Failure, Returned, Run
from judge.programs.stdio import StdioProgram
from judge.sandbox.box import Cancel, Stop, excerpt
from judge.sandbox.dialogue import Chunk, Dialogue, Side
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.text import cut
from judge.verdicts import Verdict

_NO_ANSWER = Returned(None, {})
_LEAST_IDLE_SECONDS = 1.0
_QUIET_SECONDS = 0.25  # an interactor that has done nothing for so long is waiting for more
_INTERACTOR_OUTPUT = 64 << 20  # at least: it often sends more than a validator's usual limit
_DEADLOCK = "slept, or waited for the interactor while it waited too; is every line flushed?"
_KEPT_LINES = 12  # at each end of a transcript
_WIDTH = 120


class InteractiveProgram(StdioProgram):
    def __init__(
        self,
        sandbox: Sandbox,
        executable: Executable,
        spec: External,
        limits: Limits,
        time_scale: float,
    ) -> None:
        super().__init__(executable, limits, time_scale)
        self._spec = spec
        self._interactor = build_validator(sandbox, spec.validators[0])
        self._its_limits = replace(spec.limits, output=max(spec.limits.output, _INTERACTOR_OUTPUT))

    def _run_once(self, sandbox: Sandbox, case: Case, cancel: Cancel) -> Run:
        with (
            self.executable.start(
                sandbox,
                self.limits,
                stdin=None,
                arguments=case.options.arguments,
                files=case.options.read_files(),
                cancel=cancel,
            ) as ours,
            self._interactor.executable.start(
                validator_sandbox(sandbox),
                self._its_limits,
                stdin=None,
                arguments=arguments_for(case),
                files=self._interactor.files_for(case),
                cancel=cancel,
            ) as theirs,
            Dialogue(ours.box, theirs.box) as dialogue,
        ):
            for box, request in (theirs, ours):
                box.send(request, box.limits.time * OVERRUN)
            return self._converse(_Waiter(dialogue), case)

    def _converse(self, wait: "_Waiter", case: Case) -> Run:
        solution, interactor = wait.dialogue.sides
        wait.until_one_ends()
        if not interactor.is_over:
            ran = self.executable.finish(solution.box, solution.last)
            if ran.failure or ran.cpu > self.limits.time:
                wait.until_interactor_waits()
            else:
                wait.until_end_of(interactor)
        result, is_rejected = None, False
        if interactor.is_over:
            title, executable, _ = self._interactor
            judged = executable.finish(interactor.box, interactor.last, FEEDBACK)
            result = result_of(title, judged, self._spec, case, is_secret=True)
            is_rejected = judged.status != ACCEPTS
        if not is_rejected:
            wait.until_end_of(solution)
        ran = self.executable.finish(solution.box, solution.last)
        prints, failure = transcript(wait.dialogue) + excerpt(ran.stderr), ran.failure
        if is_rejected:  # whatever the solution went on to do
            cpu = min(ran.cpu, self.limits.time)
            return Run(_NO_ANSWER, cpu, ran.memory, prints, check_result=result)
        if failure and ran.status is Stop.SLEEP:
            failure = Failure(Verdict.TLE, _DEADLOCK, failure.traceback)
        return Run(failure or _NO_ANSWER, ran.cpu, ran.memory, prints, check_result=result)


class _Waiter:
    """A wait on a dialogue, which limits the time in which neither side works."""

    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        self._solution, self._interactor = dialogue.sides
        self._idle = dict.fromkeys(dialogue.sides, 0.0)

    def until_one_ends(self) -> None:
        while not (self._solution.is_over or self._interactor.is_over):
            idle = self.dialogue.advance()
            is_sleeping = idle and self._interactor.is_sleeping
            self._charge(self._interactor if is_sleeping else self._solution, idle)

    def until_end_of(self, side: Side) -> None:
        self.dialogue.end_input(side)
        while not side.is_over:
            self._charge(side, self.dialogue.advance())

    def until_interactor_waits(self) -> None:
        interactor, waited = self._interactor, 0.0
        while not interactor.is_over and waited < _QUIET_SECONDS:
            idle = self.dialogue.advance()
            if idle and interactor.is_reading:
                return
            if idle and interactor.is_sleeping:
                self._charge(interactor, idle)
            else:
                waited += idle

    def _charge(self, side: Side, seconds: float) -> None:
        self._idle[side] += seconds
        allowed = max(side.box.limits.time * OVERRUN, _LEAST_IDLE_SECONDS)
        if self._idle[side] > allowed and not side.is_over:
            self.dialogue.stop(side, Stop.SLEEP)


def transcript(dialogue: Dialogue) -> str:
    """Write both ends of a dialogue, with `>` for the solution and `<` for the interactor."""
    solution, head, tail = dialogue.sides[0], dialogue.head, dialogue.tail
    if dialogue.chunk_count > len(head) + len(tail):
        start, end = _lines(head, solution), _lines(tail, solution)
    else:
        start = end = _lines([*head, *tail], solution)
    is_whole = start is end and len(start) <= 2 * _KEPT_LINES
    lines = start if is_whole else [*start[:_KEPT_LINES], "...", *end[-_KEPT_LINES:]]
    return "".join(f"{line}\n" for line in lines)


def _lines(chunks: Iterable[Chunk], solution: Side) -> list[str]:
    lines = []
    for speaker, turn in groupby(chunks, key=lambda entry: entry[0]):
        said = b"".join(chunk for _, chunk in turn).splitlines()
        del said[_KEPT_LINES + 1 : -_KEPT_LINES]
        mark = ">" if speaker is solution else "<"
        lines += [f"{mark} {cut(line.decode(errors='replace'), _WIDTH)}" for line in said]
    return lines
