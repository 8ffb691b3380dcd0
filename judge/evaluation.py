"""Judges a model's samples for HumanEval's tasks, and estimates pass@k."""

import marshal
import sqlite3
import weakref
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from math import comb, fsum
from pathlib import Path
from typing import NamedTuple

from judge.cluster.opening import open_executor
from judge.engine.executor import Progress, judge_all
from judge.engine.pool import policy_for
from judge.errors import UsageError, check_positive
from judge.formats.catalogue import locate
from judge.formats.humaneval.tasks import read_samples, read_tasks
from judge.model.job import Job, JudgeOptions
from judge.model.results import Record
from judge.store.database import connect, database_files
from judge.store.results import SqliteStore
from judge.text import count, cut
from judge.verdicts import Verdict

USUAL_KS = (1, 10, 100)
_LONGEST_MESSAGE = 400


class SampleResult(NamedTuple):
    task_id: str
    line: int
    verdict: Verdict
    message: str
    cpu_ms: float
    memory_kb: int


class SampleResults:
    """Results in the order of their samples, kept on disk since there may be millions."""

    def __init__(self) -> None:
        self.verdicts: Counter[tuple[str, Verdict]] = Counter()  # by task
        self._db = sqlite3.connect("", check_same_thread=False)  # a file that no one else can open
        weakref.finalize(self, self._db.close)
        self._db.execute("CREATE TABLE results (line INTEGER PRIMARY KEY, fields)")

    def add(self, task_id: str, line: int, record: Record) -> None:
        [case] = record.cases
        message = cut((record.load_failure or case).message, _LONGEST_MESSAGE)
        fields = task_id, record.verdict.value, message, case.cpu_ms or 0.0, case.memory_kb or 0
        # SQLite's text cannot hold surrogates.
        self._db.execute("INSERT INTO results VALUES (?, ?)", (line, marshal.dumps(fields)))
        self.verdicts[task_id, record.verdict] += 1

    def __len__(self) -> int:
        return self.verdicts.total()

    def __iter__(self) -> Iterator[SampleResult]:
        for line, fields in self._db.execute("SELECT * FROM results ORDER BY line"):
            task_id, verdict, *rest = marshal.loads(fields)
            yield SampleResult(task_id, line, Verdict(verdict), *rest)


class TaskScore(NamedTuple):
    task_id: str
    judged: int  # samples, not counting judge errors
    passed: int
    judge_errors: int


@dataclass(frozen=True)
class Evaluation:
    outcomes: SampleResults
    tasks: Sequence[TaskScore]  # those that have samples
    ks: Sequence[int]
    unsampled: Sequence[str]
    unknown: dict[str, int]  # how many samples were left out, by their task_id
    reused: int = 0

    @property
    def judge_errors(self) -> int:
        return sum(task.judge_errors for task in self.tasks)

    @property
    def scored(self) -> list[TaskScore]:
        return [task for task in self.tasks if task.judged]

    def pass_at(self, k: int) -> float | None:
        """Return the mean over the tasks, or None if one has fewer than k judged samples."""
        tasks = self.scored
        if not tasks or any(task.judged < k for task in tasks):
            return None
        return fsum(pass_at_k(task.judged, task.passed, k) for task in tasks) / len(tasks)


def pass_at_k(samples: int, passed: int, k: int) -> float:
    """Return the chance that k of the samples, drawn without replacement, hold one that passed."""
    return 1 - comb(samples - passed, k) / comb(samples, k)


def evaluate(
    file: Path,
    tasks: str,
    *,
    ks: Sequence[int] = (),
    db: Path | None = None,
    rejudge: bool = False,
    jobs: int | None = None,
    cluster: str | None = None,
    time_scale: float = 1.0,
    isolation: str = "full",
    progress: Progress = lambda done, total: None,
) -> Evaluation:
    """Judge a file of samples. It is read twice, so that its faults show before any judging."""
    problems = {name: task.problem for name, task in read_tasks(locate(tasks)).items()}
    found = Counter(sample.task_id for sample in read_samples(file))
    counts = Counter({name: found[name] for name in problems if name in found})
    if not counts:
        hint = f": its first task_id is '{next(iter(found))}'" if found else ""
        raise UsageError(f"{file} holds no sample for a task of {tasks}{hint}")
    ks, total = _usable_ks(ks, counts), counts.total()
    check_positive(time_scale=time_scale)
    options, outcomes, store = JudgeOptions(time_scale=time_scale), SampleResults(), None
    policy = policy_for(isolation, problems.values(), [file], private=database_files(db))
    running: dict[int, tuple[str, int]] = {}  # each job's task and line

    def work() -> Iterator[Job]:
        known = (sample for sample in read_samples(file) if sample.task_id in problems)
        for place, sample in enumerate(known):
            running[place], problem = (sample.task_id, sample.line), problems[sample.task_id]
            job = Job(problem, sample.submission(problem), options)
            if store:
                store.add_submission(str(file), f"{file}:{sample.line}", job)
            yield job

    with closing(open_executor(policy, jobs, cluster)) as executor, ExitStack() as stack:
        if db:
            connection = stack.enter_context(connect(db, writing=True))
            store = SqliteStore(connection, policy.isolation, rejudge=rejudge)
        records = judge_all(executor, work(), store, lambda _: progress(len(outcomes), total))
        for place, record in records:
            outcomes.add(*running.pop(place), record)
    if Counter(name for name, _ in outcomes.verdicts.elements()) != counts:
        raise UsageError(f"{file} changed while it was being graded")
    unsampled = [name for name in problems if name not in found]
    unknown = {name: number for name, number in found.items() if name not in problems}
    scores = [
        TaskScore(name, number - errors, outcomes.verdicts[name, Verdict.AC], errors)
        for name, number in counts.items()
        for errors in [outcomes.verdicts[name, Verdict.JE]]
    ]
    return Evaluation(outcomes, scores, ks, unsampled, unknown, store.reused if store else 0)


def _usable_ks(wanted: Sequence[int], counts: Counter[str]) -> list[int]:
    task, fewest = min(counts.items(), key=lambda pair: pair[1])
    if (most := max(wanted, default=0)) > fewest:
        raise UsageError(
            f"--k {most} needs that many samples of every task, "
            f"but {task} has {count(fewest, 'sample')}"
        )
    return sorted(set(wanted)) or [k for k in USUAL_KS if k <= fewest]
