"""Spreads jobs over the cores: a thread and a sandbox for each.

A worker keeps to one submission while unstarted ones remain, and then helps with the others.
"""

import os
import threading
from _queue import Empty, SimpleQueue  # `queue` would add to every command's start
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

from judge.engine.case import CaseJudge, JudgedCase
from judge.engine.collector import Job, JudgeOptions, ResultCollector
from judge.errors import message_of
from judge.languages.memory import require_memory
from judge.model.record import Record
from judge.model.results import CaseResult
from judge.model.runs import Failure, LoadError
from judge.programs.prepare import prepare
from judge.programs.program import Program
from judge.sandbox.box import Cancelled
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

Progress = Callable[[int, int], None]  # cases settled, cases in all
OnRecord = Callable[[int, Record], None]  # a job's place in the batch, and its record

_PROGRESS_SECONDS = 0.1


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def cores_for(workers: int) -> Sequence[int | None]:
    """With no core to spare, moving between them only costs: a fifth of the time of small cases."""
    if hasattr(os, "sched_getaffinity") and len(cores := os.sched_getaffinity(0)) == workers:
        return sorted(cores)
    return [None] * workers


class _Task:
    """A job under way."""

    def __init__(self, number: int, job: Job, rules: JudgeOptions) -> None:
        self.number = number
        self.tally = ResultCollector(job, rules)
        self.program: Program | None = None
        self._unclaimed = iter(range(len(job.problem.cases)))

    def claim(self) -> int | None:
        return next(filter(self.tally.wants, self._unclaimed), None) if self.program else None


class Scheduler:
    def __init__(
        self,
        jobs: Sequence[Job],
        rules: JudgeOptions,
        judges: Mapping[str, CaseJudge] | None = None,
    ) -> None:
        """`judges`, by each problem's digest, spares loading their checkers again."""
        self._rules = rules
        self._total = sum(len(job.problem.cases) for job in jobs)
        problems = {job.problem.digest: job.problem for job in jobs}
        self._judges = judges or {key: CaseJudge(problem) for key, problem in problems.items()}
        self._unstarted = iter(enumerate(jobs))
        self._active: list[_Task] = []
        self._finished: SimpleQueue[tuple[int, Record] | None] = SimpleQueue()
        self._finished_cases = 0
        self._changed = threading.Condition()
        self._abort: BaseException | None = None

    def run(
        self,
        sandboxes: Sequence[Sandbox],
        progress: Progress | None = None,
        on_record: OnRecord | None = None,
        cores: Sequence[int | None] = (),
    ) -> list[Record]:
        """A record for each job, in the jobs' order. The callbacks run in the calling thread."""
        posts = zip(sandboxes, cores or cores_for(len(sandboxes)), strict=True)
        workers = [threading.Thread(target=self._work, args=post) for post in posts]
        records: dict[int, Record] = {}
        try:
            for worker in workers:
                worker.start()
            for number, record in self._as_finished(len(workers), progress):
                records[number] = record
                if on_record:
                    on_record(number, record)
        except BaseException as error:
            self._stop_all(error)
            for worker in filter(threading.Thread.is_alive, workers):
                worker.join()
        if self._abort:
            raise self._abort
        return [records[number] for number in sorted(records)]

    def _as_finished(self, workers: int, progress: Progress | None) -> Iterator[tuple[int, Record]]:
        """Each worker signs off with None: Ctrl-C during a `join` would make it pass for ended."""
        while workers:
            with suppress(Empty):
                if finished := self._finished.get(timeout=_PROGRESS_SECONDS):
                    yield finished
                else:
                    workers -= 1
            if progress:
                progress(self._settled_cases(), self._total)

    def _settled_cases(self) -> int:
        with self._changed:
            return self._finished_cases + sum(task.tally.settled for task in self._active)

    def _stop_all(self, error: BaseException) -> None:
        with self._changed:
            self._abort = self._abort or error
            self._changed.notify_all()

    def _work(self, sandbox: Sandbox, core: int | None) -> None:
        sandbox.is_abandoned = lambda: bool(self._abort)
        try:
            if core is not None:
                sandbox.pin_to(core)
            task = None
            while step := self._next_step(task):
                task, index = step
                if index is None:
                    self._prepare(sandbox, task)
                else:
                    self._judge(sandbox, task, index)
        except BaseException as error:
            self._stop_all(error)
        finally:
            sandbox.is_abandoned = None
            self._finished.put(None)

    def _next_step(self, current: _Task | None) -> tuple[_Task, int | None] | None:
        """A case to judge, or (with no index) a task to prepare."""
        with self._changed:
            while not self._abort:
                if current and (index := current.claim()) is not None:
                    return current, index
                if numbered := next(self._unstarted, None):
                    self._active.append(_Task(*numbered, self._rules))
                    return self._active[-1], None
                for task in self._active:
                    if (index := task.claim()) is not None:
                        return task, index
                if all(task.program for task in self._active):
                    break
                self._changed.wait()
        return None

    def _prepare(self, sandbox: Sandbox, task: _Task) -> None:
        job = task.tally.job
        problem, scale = job.problem, self._rules.time_scale
        try:
            require_memory(problem.limits.memory)
            program = prepare(sandbox, problem, job.read(), time_scale=scale, banned=job.banned)
            self._judges[problem.digest].checker.prepare(sandbox)
        except Cancelled:
            return
        except LoadError as error:
            self._update(task, partial(task.tally.fail_to_load, error.failure))
        except Exception as error:
            failure = Failure(Verdict.JE, message_of(error))
            self._update(task, partial(task.tally.fail_to_load, failure))
        else:
            self._update(task, partial(self._start, task, program))

    def _start(self, task: _Task, program: Program) -> None:
        task.tally.notes.update(dict.fromkeys(program.notes))
        task.program = program
        self._changed.notify_all()

    def _judge(self, sandbox: Sandbox, task: _Task, index: int) -> None:
        assert task.program
        problem = task.tally.job.problem
        case = problem.cases[index]

        def is_cancelled() -> bool:
            return not task.tally.wants(index)

        try:
            [run] = task.program.run(sandbox, [case], cancel=is_cancelled)
            marked = self._judges[problem.digest].judge(sandbox, case, run, is_cancelled)
        except Cancelled:
            return
        except Exception as error:
            failed = CaseResult(case.name, Verdict.JE, None, message_of(error), hidden=case.hidden)
            marked = JudgedCase(failed)
        self._update(task, partial(task.tally.record, index, marked))

    def _update(self, task: _Task, change: Callable[[], None]) -> None:
        with self._changed:
            change()
            if not (task.tally.is_complete and task in self._active):
                return
            self._active.remove(task)
            self._finished_cases += task.tally.settled
            self._changed.notify_all()
        self._finished.put((task.number, task.tally.finish()))
