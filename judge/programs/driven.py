"""A solution in a declared language that is called: a function, a method, or a class."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from judge.harness import protocol
from judge.languages.calling import CalledProgram
from judge.languages.drivers import messages, signatures
from judge.languages.drivers.base import UNWRITTEN, Called, Misfit
from judge.languages.executable import Executable, Files
from judge.languages.python import client
from judge.languages.running import OVERRUN, explain_stop, retrying, too_large
from judge.model.cases import Case, unpack
from judge.model.runs import Failure, LoadError, Returned, Run
from judge.model.submission import Submission
from judge.programs import tables
from judge.programs.program import MAX_BATCH, MAX_BATCH_BYTES, Program, leading_with_same_files
from judge.sandbox.box import Box, Cancel, Stop, Stopped, excerpt, never
from judge.sandbox.policy import Limits
from judge.sandbox.process import Stream
from judge.sandbox.sandbox import Sandbox
from judge.text import brief, cut
from judge.verdicts import Verdict

_SETUP_SECONDS = 10.0  # to start and to decode, where no solution code can run meanwhile
# Where it can, this much of those steps is free. It is several times what they take.
_FREE_SECONDS, _FREE_SECONDS_A_BYTE = 0.01, 50e-9
_CHECKED_TIME, _CHECKED_MEMORY = 5, 4  # times the limits, for a build with checks
_LONGEST_SESSION = 100_000.0
_REPORT_BYTES = 1 << 16


class _Exchange(NamedTuple):
    """One call's last reply, or else how its process ended, with what the call used."""

    reply: Any
    cpu: float
    memory: int
    stdout: bytes
    stderr: bytes
    volume: int = 0


class DrivenProgram(Program):
    """A built program that has loaded once, and whose signatures fit."""

    def __init__(
        self,
        sandbox: Sandbox,
        submission: Submission,
        interface: Called,
        limits: Limits,
        time_scale: float = 1.0,
        trial_files: Files = (),
        whole: Called | None = None,
    ) -> None:
        """`whole` is all that the solution must define, if that is more than is called here."""
        super().__init__(limits, time_scale)
        self._interface = interface
        self._built = CalledProgram(sandbox, submission, interface, whole or interface)
        self.notes = submission.notes
        retrying(lambda: self._try_loading(sandbox, trial_files))

    def _try_loading(self, sandbox: Sandbox, files: Files) -> None:
        built = self._built
        [trial] = self._converse(sandbox, built.executable, [messages.TRIAL], files, self.limits)
        try:
            match trial.reply:
                case [protocol.LOADED, list(found)]:
                    return signatures.check(built.task, found)
                case [protocol.REFUSED, str(cause)]:
                    raise Misfit(client.one_line(cause))
        except Misfit as misfit:
            raise built.refusal(misfit) from None
        verdict, message, traceback, _ = self._failure(trial, ())
        raise LoadError(f"while the file was loading: {message}", verdict, traceback)

    def _run_once(self, sandbox: Sandbox, case: Case, cancel: Cancel) -> Run:
        sent, files = [self._request(case)], case.options.read_files()
        [done] = self._converse(sandbox, self._built.executable, sent, files, self.limits, cancel)
        run = self._run_on(done, case)
        if isinstance(run.outcome, Failure) and run.outcome.verdict in (Verdict.RE, Verdict.MLE):
            return run._replace(outcome=self._explain(sandbox, run.outcome, sent, files, cancel))
        return run

    def _run_several(self, sandbox: Sandbox, cases: Sequence[Case], cancel: Cancel) -> list[Run]:
        alike = leading_with_same_files(cases)
        sent, files = list(map(self._request, alike)), cases[0].options.read_files()
        program = self._built.executable
        done = self._converse(sandbox, program, sent, files, self.limits, never, cancel)
        return [self._run_on(it, case) for it, case in zip(done, alike, strict=False)]

    def session(self, sandbox: Sandbox, seconds: float) -> Generator[Run, tuple[Any, ...], None]:
        """Answer each tuple of arguments that is sent, in one process for as long as it lasts."""
        limits, program = replace(self.limits, time=seconds), self._built.executable
        arguments = yield Run(Returned(None, {}))
        while True:
            with program.start(sandbox, limits, seconds=_LONGEST_SESSION) as (box, launch):
                steps = [(launch, messages.STARTED)]
                while not box.exit:
                    request = messages.encoded(arguments, list(self._interface.parameters.values()))
                    done, steps = (
                        self._call(box, program, [*steps, (request, messages.DECODED)]),
                        [],
                    )
                    arguments = yield self._run_of(done, arguments)

    def _request(self, case: Case) -> bytes:
        arguments = unpack(tables.posed(self._interface, case))
        return messages.encoded(arguments, list(self._interface.parameters.values()))

    def _run_on(self, done: _Exchange, case: Case) -> Run:
        run = self._run_of(done, case.arguments)
        if isinstance(run.outcome, Failure):
            return run
        return run._replace(outcome=tables.answered(self._interface, case, run.outcome))

    def _run_of(self, done: _Exchange, arguments: tuple[Any, ...]) -> Run:
        prints = excerpt(done.stdout) + excerpt(done.stderr)
        match done.reply:
            case [protocol.RETURNED, value, int() | float() as seconds] if 0 <= seconds < 1e6:
                answer = Returned(messages.as_answer(value, self._interface.answer_type), {})
                if self._interface.is_printed:
                    answer, prints = client.printed(answer, done.stdout), excerpt(done.stderr)
                times = (float(seconds),) * 3
                return Run(answer, done.cpu, done.memory, prints, volume=done.volume, timings=times)
        calls = arguments[-1] if self._interface.calls else ()
        return Run(self._failure(done, calls), done.cpu, done.memory, prints, volume=done.volume)

    def _failure(self, done: _Exchange, calls: Sequence[Any]) -> Failure:
        match done.reply:
            case Failure() as failure:
                return failure._replace(traceback=self._built.traceback(excerpt(done.stderr)))
            case [protocol.RAISED, str(said), str(stack), int() | None as index]:
                message = client.one_line(said)
                for name, *arguments in calls[index : index + 1] if index is not None else ():
                    listed = cut(", ".join(map(brief, arguments)), 60)
                    message += f" (in call {(index or 0) + 1}, {name}({listed}))"
                return Failure(
                    Verdict.RE, message, self._built.traceback(stack), said.split(":")[0]
                )
        why = Stop.MEMORY if done.reply == [protocol.OUT_OF_MEMORY] else Stop.GARBLED
        return Failure(*explain_stop(why, self.limits))

    def _explain(
        self, sandbox: Sandbox, failure: Failure, sent: list[bytes], files: Files, cancel: Cancel
    ) -> Failure:
        """Run a crash again with checks, for its line and cause. The verdict stays as it is."""
        is_plain = UNWRITTEN in failure.message or messages.CANNOT_HOLD in failure.message
        if failure.traceback or is_plain or not (checked := self._built.with_checks(sandbox)):
            return failure
        time, memory = _CHECKED_TIME * self.limits.time, _CHECKED_MEMORY * self.limits.memory
        limits = replace(self.limits, time=time, memory=memory)
        [done] = self._converse(sandbox, checked, sent, files, limits, cancel)
        said = done.stderr[-_REPORT_BYTES:].decode(errors="replace")
        if cause := self._built.driver.cause_of_crash(said):
            failure = failure._replace(message=f"{failure.message}: {client.one_line(cause)}")
        return failure._replace(traceback=self._built.traceback(said))

    def _converse(
        self,
        sandbox: Sandbox,
        program: Executable,
        requests: Sequence[bytes],
        files: Files,
        limits: Limits,
        interrupt: Cancel = never,
        stop_between: Cancel = never,
    ) -> list[_Exchange]:
        """Make as many of some calls as one process takes, and at least one."""
        done: list[_Exchange] = []
        lifetime = (2 * _SETUP_SECONDS + 3 * limits.time) * (MAX_BATCH if requests[1:] else 1)
        opened = program.start(sandbox, limits, files=files, cancel=interrupt, seconds=lifetime)
        with opened as (box, launch):
            steps = [(launch, messages.STARTED)]
            for request in requests:
                done.append(self._call(box, program, [*steps, (request, messages.DECODED)]))
                steps = []
                if box.exit or box.received > MAX_BATCH_BYTES or stop_between():
                    break
        last = done[-1]._replace(memory=box.peak_memory, volume=box.received)
        if box.is_over_memory:
            last = last._replace(reply=Failure(*explain_stop(Stop.MEMORY, limits)))
        return [*done[:-1], last]

    def _call(self, box: Box, program: Executable, steps: list[tuple[bytes, str]]) -> _Exchange:
        """Take the steps before a call, each with the reply that it must get, and the call."""
        is_eager = self._built.driver.runs_code_at_start
        limit = box.limits.time * OVERRUN
        credit = _FREE_SECONDS + _FREE_SECONDS_A_BYTE * len(steps[-1][0]) if is_eager else 0.0
        try:
            for request, wanted in steps:
                reply = box.ask(request, limit + credit if is_eager else _SETUP_SECONDS)
                credit -= box.cpu * is_eager
                if reply != [wanted]:
                    raise _Unready(reply)
            reply = box.ask(b"", limit + min(credit, 0.0))
        except (Stopped, _Unready) as error:
            last = error if isinstance(error, Stopped) else error.args[0]
            ended = Failure(*explain_stop(Stop.EXITED, box.limits))
            reply = program.finish(box, last).failure or ended
            if box.is_reply_too_large:
                reply = too_large(box.limits)
        stdout, stderr = (bytes(box.output[it]) for it in (Stream.STDOUT, Stream.STDERR))
        return _Exchange(reply, box.cpu - min(credit, 0.0), box.peak_memory, stdout, stderr)


class _Unready(Exception):
    """A program gave this reply, where it had only to say that it was ready."""
