"""The executor that judges on this machine's cores."""

import threading
import time
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from functools import partial

from judge.engine.case import CaseJudge, JudgedCase
from judge.engine.collector import ResultCollector
from judge.engine.executor import OnCase, Progress, judge_all
from judge.engine.future import Future
from judge.engine.pool import SandboxPool, cores_for, usable_cores
from judge.errors import check_positive, message_of
from judge.languages.running import require_memory
from judge.model.job import Job
from judge.model.problem import Problem
from judge.model.results import CaseResult, Record
from judge.model.runs import CheckResult, Failure, LoadError
from judge.programs.program import Program
from judge.programs.python_call import hosts_for
from judge.programs.rules import prepare_by_rules
from judge.sandbox.box import Cancelled
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

MAX_CHECKERS = 32  # how many checkers are cached; each may hold a process
_JOBS_A_CORE = 8
_TURN_SECONDS = 1.0  # after which a slow job lets those that are queued behind it go first


class LocalExecutor:
    """An `Executor` on a number of cores (by default all), or on the list that `cores_for` gave."""

    def __init__(self, policy: Policy, cores: int | Sequence[int | None] | None = None) -> None:
        if not isinstance(cores, Sequence):
            check_positive(jobs=cores)
            cores = cores_for(cores or usable_cores())
        self.window = _JOBS_A_CORE * len(cores)
        self._pool = SandboxPool(policy, cores)
        self._judges: dict[object, CaseJudge] = {}  # the least recently used comes first
        self._lock = threading.Lock()

    def submit(self, job: Job, on_case: OnCase | None = None) -> Future[Record]:
        timeouts, failures, _, scale, *_ = job.options
        check_positive(max_timeouts=timeouts, max_failures=failures, time_scale=scale)
        if self._pool.is_new:  # a checker's process starts much faster before any thread
            with suppress(Exception):  # the job will meet the same error, and report it
                self._judge_for(job.problem)
        collector = ResultCollector(job, on_case)
        self._pool.enqueue(partial(self._start, collector), collector.future)
        return collector.future

    def close(self) -> None:
        self._pool.close()
        self._judges.clear()

    def _judge_for(self, problem: Problem) -> CaseJudge:
        key = problem.file, problem.judging_digest, problem.limits.time
        with self._lock:
            judge = self._judges.pop(key) if key in self._judges else CaseJudge(problem)
            self._judges[key] = judge
            if len(self._judges) > MAX_CHECKERS:
                del self._judges[next(iter(self._judges))]
        return judge

    def _start(self, collector: ResultCollector, sandbox: Sandbox) -> None:
        """Prepare a job and judge its cases. Other threads join in after the jobs now queued."""
        problem = collector.job.problem
        try:
            require_memory(problem.limits.memory)
            judge, place = self._judge_for(problem), _suited(sandbox, collector.job)
            program, breaches = prepare_by_rules(place, collector.job)
            judge.checker.prepare(place)
        except Cancelled:
            raise
        except LoadError as error:
            collector.fail_to_load(error.failure)
        except Exception as error:  # a bug of ours too must never become a mark
            collector.fail_to_load(Failure(Verdict.JE, message_of(error)))
        else:
            collector.start(program.notes, breaches)
            work = partial(self._judge_cases, collector, program, judge)
            for _ in range(min(len(self._pool.sandboxes), len(problem.cases)) - 1):
                self._pool.enqueue(work, collector.future)
            work(sandbox)

    def _judge_cases(
        self, collector: ResultCollector, program: Program, judge: CaseJudge, sandbox: Sandbox
    ) -> None:
        sandbox = _suited(sandbox, collector.job)
        assert sandbox.is_abandoned
        program.warm_up(sandbox)
        turn_ends = time.monotonic() + _TURN_SECONDS
        while not sandbox.is_abandoned() and (index := collector.claim()) is not None:
            case, cancel = collector.job.problem.cases[index], partial(collector.skips, index)
            try:
                [run] = program.run(sandbox, [case], cancel=cancel)
                if collector.job.options.only_runs:
                    run = run._replace(check_result=CheckResult(Verdict.PENDING))
                judged = judge.judge(sandbox, case, run, cancel)
            except Cancelled:
                continue
            except Exception as error:
                judged = JudgedCase(CaseResult(case.name, Verdict.JE, message=message_of(error)))
            collector.add(index, judged)
            if time.monotonic() > turn_ends:
                rest = partial(self._judge_cases, collector, program, judge)
                self._pool.enqueue(rest, collector.future)
                return


def _suited(sandbox: Sandbox, job: Job) -> Sandbox:
    """Return the sandbox, or a sibling if it was opened for another kind of problem."""
    hosts = hosts_for([job.problem.interface])
    if sandbox.policy.hosts in (hosts, hosts_for()):
        return sandbox
    return sandbox.sibling(sandbox.policy._replace(hosts=hosts))


def judge_locally(
    jobs: Iterable[Job],
    policy: Policy,
    cores: int | None = None,
    progress: Progress | None = None,
    cases: int = 0,
) -> list[Record]:
    """Return the jobs' records in order. If `cases` is their total, the jobs are drawn lazily."""
    if not cases:
        jobs = list(jobs)
        cases = sum(len(job.problem.cases) for job in jobs)
    check_positive(jobs=cores)
    with closing(LocalExecutor(policy, min(cores or usable_cores(), cases or 1))) as executor:
        found = judge_all(executor, jobs, None, lambda done: progress and progress(done, cases))
        return [record for _, record in sorted(found)]
