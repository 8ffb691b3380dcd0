"""A solution that a test calls. Each has a box of its own, and the judge relays their messages.

Only the test's box can say that a case passed. Only the judge says that the solution crashed or
broke a limit, so no `except` in a test can forgive that. Once the solution has answered, whatever
stops the test counts against the solution: it could otherwise turn a failure into a judge error.
"""

import marshal
from collections.abc import Sequence
from dataclasses import replace

from judge.harness import protocol
from judge.harness.protocol import EntryPoint
from judge.languages.python import client
from judge.languages.running import OVERRUN, retrying
from judge.model.cases import Case
from judge.model.interfaces import TestSuite
from judge.model.problem import Problem
from judge.model.runs import CheckResult, Failure, Returned, Run
from judge.model.submission import Submission
from judge.programs.program import Program
from judge.programs.python_call import FAILURES, CallProgram, failure_of
from judge.sandbox.box import MIN_SLEEP_ALLOWANCE, Box, Cancel, Stop, Stopped
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

_SOLUTION_HOSTS = ("judge.harness.python.tests.solution_host:serve", client.PREPARE_HOST)
_TEST_HOSTS = ("judge.harness.python.tests.runner_host:serve",)
_TEST_LIMITS = Limits(time=10.0, memory=1 << 30, output=64 << 20)  # at the least
_TEST_SLACK = 2  # times the solution's limits

_Outcome = CheckResult | Failure


class AssertionProgram(CallProgram):
    """A solution whose time limit is for all of a test's calls together."""

    def __init__(
        self,
        sandbox: Sandbox,
        problem: Problem,
        suite: TestSuite,
        submission: Submission,
        time_scale: float,
        banned: tuple[str, ...],
    ) -> None:
        _with_hosts(sandbox, _TEST_HOSTS).warm_up()
        self._suite, limits = suite, problem.limits
        entry = EntryPoint(
            suite.names,
            (),
            dialect=client.dialect_of(problem.rules),
            banned=banned,
            is_whole=suite.runs_whole_file,
            knows_arguments=False,
        )
        super().__init__(
            _with_hosts(sandbox, _SOLUTION_HOSTS), submission, entry, limits, time_scale
        )
        self._test_limits = replace(
            _TEST_LIMITS,
            time=max(_TEST_LIMITS.time, _TEST_SLACK * limits.time) * time_scale,
            memory=max(_TEST_LIMITS.memory, _TEST_SLACK * limits.memory),
        )

    def _compile(
        self, sandbox: Sandbox, submission: Submission, entry: EntryPoint
    ) -> client.Prepared:
        # With a warm compiler, the cache would cost more than it saves.
        return retrying(lambda: client.prepare(sandbox, submission, entry))

    def _try_loading(self, sandbox: Sandbox) -> tuple[str, ...]:
        return () if self._suite.runs_whole_file else super()._try_loading(sandbox)

    def _run_several(self, sandbox: Sandbox, cases: Sequence[Case], cancel: Cancel) -> list[Run]:
        return Program._run_several(self, sandbox, cases, cancel)

    def _run_once(self, sandbox: Sandbox, case: Case, cancel: Cancel) -> Run:
        suite, limits = self._suite, self._test_limits
        with (
            _with_hosts(sandbox, _SOLUTION_HOSTS).box(
                _SOLUTION_HOSTS[0], self.limits, seconds=self._lifetime, is_cancelled=cancel
            ) as box,
            _with_hosts(sandbox, _TEST_HOSTS).box(
                _TEST_HOSTS[0], limits, seconds=limits.time, is_cancelled=cancel
            ) as test,
        ):
            failure = self._load(box)
            relay, name = _Relay(box, test, suite.is_proven), suite.names[0].rpartition(".")[2]
            outcome = failure or relay.run((name, suite.helpers, case.arguments[0]))
        if isinstance(outcome, Failure):
            return self._completed(Run(outcome, prints=box.prints), box, relay.cpu)
        run = Run(Returned(None, {}), prints=box.prints, check_result=outcome)
        return self._completed(run, box, relay.cpu)


def _with_hosts(sandbox: Sandbox, hosts: tuple[str, ...]) -> Sandbox:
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
            report = self._ask_test(test)
            while report[0] == protocol.CALL:
                try:
                    reply = self._call(report[1])
                except FAILURES as error:
                    return self._failure_in_call(error)
                self._has_answered = True
                report = self._ask_test(reply)
            return self._decision(report)
        except Stopped as stopped:
            verdict, what, *_ = failure_of(stopped, self._test, self._test.limits.time)
            if self._has_answered:
                return Failure(verdict, f"after the solution's answer, the test {what}")
            return CheckResult(Verdict.JE, f"the test is broken: before any call, it {what}")

    def _ask_test(self, message: tuple[str, ...] | str | None) -> tuple[str, str]:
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

    def _failure_in_call(self, error: Exception) -> Failure:
        """Return the solution's failure, and ask the test which call it happened in."""
        failure = failure_of(error, self._solution, self._solution.limits.time)
        try:
            return _in_call(self._ask_test(None)[1], failure)
        except Stopped:
            return failure

    def _decision(self, report: tuple[str, str]) -> _Outcome:
        kind, text = report[0], client.one_line(report[1])
        match kind:
            case protocol.PASSED:
                return CheckResult(Verdict.AC)
            case protocol.NEEDS_OBJECT if not self._is_proven:
                cause = "it uses an object, but only plain data can reach a test"
                return CheckResult(Verdict.JE, f"the test is broken: {cause}: {text}")
            case protocol.FAILED | protocol.NEEDS_OBJECT:
                return CheckResult(Verdict.WA, text)
            case protocol.BROKEN:
                return CheckResult(Verdict.JE, f"the test is broken: {text}")
            case protocol.RAISED if self._raised:
                return _in_call(text, self._raised)
            case protocol.RAISED | protocol.FORGED:
                return failure_of(Stopped(Stop.GARBLED), self._solution, 0)
        raise Stopped(Stop.GARBLED)


def _in_call(call: str, failure: Failure) -> Failure:
    return failure._replace(message=f"{failure.message}, in {client.one_line(call)}")
