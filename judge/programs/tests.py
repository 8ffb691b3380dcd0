"""A solution that a test calls. Each has a box of its own, and the judge passes on their words.

Only the test's box can say that a case passed. Only the judge says that the solution crashed or
broke a limit, so no `except` in a test can forgive that. Once the solution has answered, whatever
stops the test counts against the solution: it could otherwise turn a failure into a judge error.
"""

import marshal
from collections.abc import Callable, Sequence
from dataclasses import replace

from judge.harness import protocol as names
from judge.languages.python import client
from judge.languages.sources import Submission
from judge.model.spec import Spec, unpack
from judge.programs.program import (
    OVERRUN,
    CheckResult,
    Failure,
    Program,
    Run,
    explain_stop,
    retrying,
)
from judge.programs.python_call import FAILURES, CallProgram, dialect_of, failure_of
from judge.sandbox.box import MIN_SLEEP_ALLOWANCE, Box, Stop, Stopped
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

_SOLUTION_HOSTS = ("judge.harness.python.tests.solution_host:serve", client.PREPARE_HOST)
_TEST_HOSTS = ("judge.harness.python.tests.runner_host:serve",)
_TEST_LIMITS = Limits(time=10.0, memory=1 << 30, output=64 << 20)  # at the least
_TEST_SLACK = 2  # times the solution's limits

_Outcome = CheckResult | Failure


class AssertionProgram(CallProgram):
    """The time limit is for all of a test's calls together."""

    def __init__(
        self,
        sandbox: Sandbox,
        spec: Spec,
        submission: Submission,
        time_scale: float = 1.0,
        banned: tuple[str, ...] = (),
    ) -> None:
        _beside(sandbox, _TEST_HOSTS).warm_up()
        self._needs_trial = spec.lenient or len(spec.cases) != 1
        entry = client.EntryPoint(
            spec.functions,
            (),
            dialect=dialect_of(spec),
            banned=banned,
            is_whole=not self._needs_trial,
            knows_arguments=False,
        )
        super().__init__(
            _beside(sandbox, _SOLUTION_HOSTS), submission, entry, spec.limits, time_scale
        )
        self._name = spec.functions[0].rpartition(".")[2]
        self._helpers = spec.helpers
        self._is_proven = bool(spec.reference or spec.prompt)  # plain data can pass its tests
        self._test_limits = replace(
            _TEST_LIMITS,
            time=max(_TEST_LIMITS.time, _TEST_SLACK * spec.limits.time) * time_scale,
            memory=max(_TEST_LIMITS.memory, _TEST_SLACK * spec.limits.memory),
        )

    def _run_several(
        self, sandbox: Sandbox, inputs: Sequence[bytes], is_over: Callable[[], bool]
    ) -> list[Run]:
        return Program._run_several(self, sandbox, inputs, is_over)

    def _prepare(
        self, sandbox: Sandbox, submission: Submission, entry: client.EntryPoint
    ) -> client.Prepared:
        """With a warm compiler, the cache would cost more than it saves."""
        return retrying(lambda: client.prepare(sandbox, submission, entry))

    def _try_loading(self, sandbox: Sandbox) -> tuple[str, ...]:
        """A trial gives notes, and spares the cases. A lone strict case can fail just as well."""
        return super()._try_loading(sandbox) if self._needs_trial else ()

    def _run_once(
        self, sandbox: Sandbox, packed_input: bytes, is_cancelled: Callable[[], bool]
    ) -> Run:
        [code] = unpack(packed_input)
        limits = self._test_limits
        with (
            _beside(sandbox, _SOLUTION_HOSTS).box(
                _SOLUTION_HOSTS[0], self.limits, seconds=self._lifetime, is_cancelled=is_cancelled
            ) as box,
            _beside(sandbox, _TEST_HOSTS).box(
                _TEST_HOSTS[0], limits, seconds=limits.time, is_cancelled=is_cancelled
            ) as test,
        ):
            failure = self._load(box)
            relay = _Relay(box, test, self._is_proven)
            outcome = failure or relay.run((self._name, self._helpers, code))
        if box.is_over_memory:
            outcome = failure_of(Stopped(Stop.MEMORY), box, self.limits.time)
        if isinstance(outcome, Failure):
            return Run(outcome, relay.cpu, box.peak_memory, box.prints)
        returned = client.Returned(None, {})
        return Run(returned, relay.cpu, box.peak_memory, box.prints, ruling=outcome)


def _beside(sandbox: Sandbox, hosts: tuple[str, ...]) -> Sandbox:
    return sandbox.sibling(sandbox.policy._replace(hosts=hosts))


class _Relay:
    """One test's conversation with one solution. The values in it are never read here."""

    def __init__(self, solution: Box, test: Box, is_proven: bool) -> None:
        self._is_proven = is_proven
        self.cpu = solution.cpu  # the solution's, which has just loaded
        self._solution, self._test = solution, test
        self._slept = self._test_cpu = 0.0
        self._has_answered = False
        self._raised: Failure | None = None

    def run(self, test: tuple[str, str, str]) -> _Outcome:
        try:
            report = self._tell(test)
            while report[0] == names.CALL:
                try:
                    reply = self._call(report[1])
                except FAILURES as error:
                    return self._blamed(error)
                self._has_answered = True
                report = self._tell(reply)
            return self._ruling(report)
        except Stopped as stopped:
            verdict, what = explain_stop(stopped.why, self._test, self._test.limits.time)
            if self._has_answered:
                return Failure(verdict, f"after the solution's answer, the test {what}")
            return CheckResult(Verdict.JE, f"the test is broken: before any call, it {what}")

    def _tell(self, message: tuple[str, ...] | str | None) -> tuple[str, str]:
        report = self._test.ask(marshal.dumps(message), self._test.limits.time - self._test_cpu)
        self._test_cpu += self._test.cpu
        match report:
            case [str(kind), str(text)]:
                return kind, text
        raise Stopped(Stop.GARBLED)

    def _call(self, request: str) -> str:
        box = self._solution
        seconds = box.limits.time * OVERRUN
        try:
            packed = marshal.dumps((request, box.limits.output))
            outcome = client.call(box, packed, seconds - self.cpu).value
        finally:
            self.cpu += box.cpu
            self._slept += box.slept
        if self.cpu > seconds:
            raise Stopped(Stop.TIME)
        if self._slept > max(seconds, MIN_SLEEP_ALLOWANCE):
            raise Stopped(Stop.SLEEP)
        match outcome:
            case [str(reply)]:
                return reply
            case [str(reply), str(message), str(traceback)]:
                error = client.Raised(client.one_line(message), client.lines(traceback))
                self._raised = failure_of(error, box, seconds)
                return reply
        raise Stopped(Stop.GARBLED)

    def _blamed(self, error: Exception) -> Failure:
        """The test is given no reply, and says what the call was."""
        failure = failure_of(error, self._solution, self._solution.limits.time)
        try:
            return _in_call(self._tell(None)[1], failure)
        except Stopped:
            return failure

    def _ruling(self, report: tuple[str, str]) -> _Outcome:
        kind, text = report[0], client.one_line(report[1])
        match kind:
            case names.PASSED:
                return CheckResult(Verdict.AC)
            case names.NEEDS_OBJECT if not self._is_proven:
                cause = "it uses an object, but only plain data can reach a test"
                return CheckResult(Verdict.JE, f"the test is broken: {cause}: {text}")
            case names.FAILED | names.NEEDS_OBJECT:
                return CheckResult(Verdict.WA, text)
            case names.BROKEN:
                return CheckResult(Verdict.JE, f"the test is broken: {text}")
            case names.RAISED if self._raised:
                return _in_call(text, self._raised)
            case names.RAISED | names.FORGED:
                return Failure(*explain_stop(Stop.GARBLED, self._solution, 0))
        raise Stopped(Stop.GARBLED)


def _in_call(call: str, failure: Failure) -> Failure:
    return failure._replace(message=f"{failure.message}, in {client.one_line(call)}")
