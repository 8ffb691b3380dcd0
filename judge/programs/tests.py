"""A solution that tests use. It has a fresh box for each case, and the test has another box.

A suite's box goes on to the same submission's next test if it has passed one and is unchanged.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from judge.harness import protocol
from judge.harness.protocol import EntryPoint, SuiteCode, folder_of
from judge.languages.python import client
from judge.languages.running import retrying
from judge.model.cases import Case
from judge.model.interfaces import TestFiles, TestSuite
from judge.model.problem import Problem
from judge.model.runs import CheckResult, Failure, Returned, Run
from judge.model.submission import Submission
from judge.programs import suite_server
from judge.programs.data_files import files_for_loading
from judge.programs.program import Program
from judge.programs.python_call import CallProgram
from judge.programs.relay import Relay
from judge.sandbox.box import Box, Cancel
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox

_TEST_LIMITS = Limits(time=10.0, memory=1 << 30, output=64 << 20)  # at the least
_ASSERTIONS_HOST = "judge.harness.python.tests.assertions_host:serve"
_TEST_SLACK = 2  # times the solution's limits


def tested_program(sandbox: Sandbox, problem: Problem, *more: Any) -> Program:
    kind = SuiteProgram if isinstance(problem.interface, TestFiles) else AssertionProgram
    return kind(sandbox, problem, *more)


class AssertionProgram(CallProgram):
    """A solution whose time limit is for all of a test's calls together."""

    def __init__(
        self,
        sandbox: Sandbox,
        problem: Problem,
        submission: Submission,
        time_scale: float,
        banned: tuple[str, ...],
    ) -> None:
        assert isinstance(problem.interface, TestSuite)
        self._suite, limits = problem.interface, problem.limits
        self._is_trusted = problem.is_trusted
        self._tests_sandbox(sandbox).warm_up()
        entry = EntryPoint(
            self._suite.names,
            (),
            dialect=client.dialect_of(problem.rules),
            banned=banned,
            is_whole=self._suite.runs_whole_file,
            knows_arguments=False,
        )
        own = _with_hosts(sandbox, *client.TESTED_HOSTS)
        super().__init__(own, submission, entry, limits, time_scale, files_for_loading(problem))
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
        limits = self._test_limits
        (tests := self._tests_sandbox(sandbox)).warm_up()
        with (
            self._place(sandbox, _with_hosts(sandbox, *client.TESTED_HOSTS)).box(
                client.TESTED_HOSTS[0], self.limits, seconds=self._lifetime, is_cancelled=cancel
            ) as box,
            tests.box(
                tests.policy.hosts[0], limits, seconds=limits.time, is_cancelled=cancel, owner=self
            ) as test,
        ):
            self.give(box, given := case.options.read_files())
            test.write_files(given)
            request = self._request(case, test)
            failure, relay = self._load(box), Relay(box, test)
            outcome = failure or relay.run(request)
        if isinstance(outcome, Failure):
            run = Run(outcome, prints=box.prints if failure else relay.prints)
        else:
            run = Run(Returned(None, {}), prints=relay.prints, check_result=_scored(outcome, case))
        return self._completed(run, box, relay.cpu)

    def _tests_sandbox(self, sandbox: Sandbox) -> Sandbox:
        """Return the sandbox for the tests."""
        return _with_hosts(sandbox, _ASSERTIONS_HOST)

    def _request(self, case: Case, test: Box) -> object:
        """Make the test's box ready, and return what it is to run."""
        return self._suite.names[0].rpartition(".")[2], self._suite.helpers, case.arguments[0]


class SuiteProgram(AssertionProgram):
    """A solution that test files import."""

    _suite: TestFiles

    def _compile(
        self, sandbox: Sandbox, submission: Submission, entry: EntryPoint
    ) -> client.Prepared:
        suite, home = self._suite, folder_of(submission.name)
        code = b"\n".join(submission.code.values())
        modules, data = dict(submission.modules), dict(submission.data)
        for name, content in suite.shared:  # the teacher's copy takes the place of the student's
            stem, _, suffix = name.rpartition("/")[2].rpartition(".")
            if stem.encode() in code:
                (modules if suffix == "py" else data)[home + name] = content
        self._submission = replace(submission, modules=modules, data=data)
        entry = entry._replace(module=suite.modules[0], waits=suite.waits)
        entry = entry._replace(is_script=not entry.functions)
        return super()._compile(sandbox, self._submission, entry)

    def _try_loading(self, sandbox: Sandbox) -> tuple[str, ...]:
        return () if self._suite.waits else super()._try_loading(sandbox)

    def warm_up(self, sandbox: Sandbox) -> None:
        self._tests_sandbox(sandbox).wait_until_warm()

    def _tests_sandbox(self, sandbox: Sandbox) -> Sandbox:
        code = SuiteCode(*self._suite.code)
        return suite_server.sandbox_beside(sandbox, code, is_trusted=self._is_trusted)

    def _request(self, case: Case, test: Box) -> object:
        suite, submission = self._suite, self._submission
        home, given = self.prepared.home, dict(case.options.files)
        withheld = {name: content for name, content in suite.own_data if name not in given}
        main = f"{suite.modules[0].replace('.', '/')}.py"
        sources = {name.removeprefix(home): code for name, code in submission.code.items()}
        sources[main] = submission.source
        withheld |= sources if suite.reads_source else {}
        test.write_files(tuple(withheld.items()))
        submitted = [*sources, *(name.removeprefix(home) for name in submission.data)]
        if (wanted := case.options.test)[0] == protocol.CELL:
            wanted = (*wanted[:-1], _cells_before(wanted[-1], submission.source))
        return suite.code, wanted, tuple(withheld), submitted


def _with_hosts(sandbox: Sandbox, *hosts: str) -> Sandbox:
    is_suited = sandbox.policy.hosts == hosts
    return sandbox if is_suited else sandbox.sibling(sandbox.policy._replace(hosts=hosts))


def _scored(result: CheckResult, case: Case) -> CheckResult:
    """Turn a failed test's share of its case's points into points."""
    share, worth = result.score, case.options.worth
    return result._replace(score=share * worth if share and worth else None)


def _cells_before(grade_id: str, notebook: bytes) -> tuple[int, ...]:
    """Return the numbers of the cells above a test cell, without the copies of other tests."""
    numbers = []
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        for number, cell in enumerate(json.loads(notebook)["cells"], 1):
            about = (cell.get("metadata") or {}).get("nbgrader") or {}
            if about.get("grade_id") == grade_id:
                break
            if about.get("solution") or not about.get("grade"):
                numbers.append(number)
    return tuple(numbers)
