"""What is kept of each of a model's samples. It lies on disk, since there may be millions."""

import marshal
import sqlite3
import weakref
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import comb, fsum
from pathlib import Path
from typing import NamedTuple

from judge.classroom.executors import open_executor
from judge.engine.collector import Job, JudgeOptions
from judge.engine.local import check_rules, policy_for
from judge.engine.scheduler import Progress
from judge.errors import UsageError
from judge.formats.catalogue import locate
from judge.formats.humaneval.tasks import CodeSample, job_of, read_samples, read_tasks
from judge.model.record import Record
from judge.text import count, cut
from judge.verdicts import Verdict

_LONGEST_MESSAGE = 400


class SampleResult(NamedTuple):
    task_id: str
    line: int
    verdict: Verdict
    message: str
    cpu_ms: float
    memory_kb: int


class SampleResults:
    """Records come in any order, and are read back in that of the samples."""

    def __init__(self) -> None:
        self.verdicts: Counter[tuple[str, Verdict]] = Counter()  # by task
        self._size = 0
        self._db = sqlite3.connect("", check_same_thread=False)  # a file that no one else can open
        weakref.finalize(self, self._db.close)
        self._db.execute("CREATE TABLE outcomes (place INTEGER PRIMARY KEY, sample, found)")

    def expect(self, place: int, sample: CodeSample) -> None:
        row = place, marshal.dumps((sample.task_id, sample.line))  # SQLite's text has no surrogates
        self._db.execute("INSERT INTO outcomes VALUES (?, ?, NULL)", row)

    def add(self, place: int, record: Record) -> None:
        [case] = record.cases
        message = cut((record.load_failure or case).message, _LONGEST_MESSAGE)
        found = record.verdict.value, message, case.cpu_ms or 0.0, case.memory_kb or 0
        update = "UPDATE outcomes SET found = ? WHERE place = ?"
        self._db.execute(update, (marshal.dumps(found), place))
        [[sample]] = self._db.execute("SELECT sample FROM outcomes WHERE place = ?", (place,))
        self.verdicts[marshal.loads(sample)[0], record.verdict] += 1
        self._size += 1

    def __len__(self) -> int:
        return self._size

    def __iter__(self) -> Iterator[SampleResult]:
        for row in self._db.execute("SELECT sample, found FROM outcomes ORDER BY place"):
            (task_id, line), (verdict, *rest) = map(marshal.loads, row)
            yield SampleResult(task_id, line, Verdict(verdict), *rest)


USUAL_KS = (1, 10, 100)


class TaskScore(NamedTuple):
    task_id: str
    judged: int  # samples, but for judge errors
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
        """The mean over the tasks. None if judge errors have left one with fewer than k samples."""
        tasks = self.scored
        if not tasks or any(task.judged < k for task in tasks):
            return None
        return fsum(pass_at_k(task.judged, task.passed, k) for task in tasks) / len(tasks)


def pass_at_k(samples: int, passed: int, k: int) -> float:
    """The chance that k of the samples, drawn without replacement, hold one that passed."""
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
    """The file is read twice, so that every fault in it is found before anything is judged."""
    problems = {name: task.problem for name, task in read_tasks(locate(tasks)).items()}
    found = Counter(sample.task_id for sample in read_samples(file))
    counts = Counter({name: found[name] for name in problems if name in found})
    if not counts:
        hint = f": its first task_id is '{next(iter(found))}'" if found else ""
        raise UsageError(f"{file} holds no sample for a task of {tasks}{hint}")
    ks, total = _allowed(ks, counts), counts.total()
    check_rules(rules := JudgeOptions(time_scale=time_scale))
    blanks = [job_of(problems[name], CodeSample(0, name, "", True), str(file)) for name in counts]
    policy, outcomes, reused = policy_for(blanks, isolation), SampleResults(), 0

    def work() -> Iterator[Job]:
        known = (sample for sample in read_samples(file) if sample.task_id in problems)
        for place, sample in enumerate(known):
            outcomes.expect(place, sample)
            yield job_of(problems[sample.task_id], sample, str(file))

    def keep(found: dict[int, Record]) -> None:
        for place, record in found.items():
            outcomes.add(place, record)
        report()

    def report(*_: int) -> None:
        progress(len(outcomes), total)

    with open_executor(cluster, jobs, isolation) as executor:
        if db:
            from judge.classroom.history.store import open_store

            with open_store(db, rejudge=rejudge) as store:
                ledger = store.ledger(rules, policy)
                ledger.stream(work(), executor, keep, report)
            reused = ledger.reused
        else:
            executor.judge(work(), rules, policy, keep, report)
    if Counter(name for name, _ in outcomes.verdicts.elements()) != counts:
        raise UsageError(f"{file} changed while it was being graded")
    unsampled = [name for name in problems if name not in found]
    unknown = {name: number for name, number in found.items() if name not in problems}
    return Evaluation(outcomes, _scores(counts, outcomes), ks, unsampled, unknown, reused)


def _allowed(wanted: Sequence[int], counts: Counter[str]) -> list[int]:
    task, fewest = min(counts.items(), key=lambda pair: pair[1])
    if (most := max(wanted, default=0)) > fewest:
        raise UsageError(
            f"--k {most} needs that many samples of every task, "
            f"but {task} has {count(fewest, 'sample')}"
        )
    return sorted(set(wanted)) or [k for k in USUAL_KS if k <= fewest]


def _scores(counts: Counter[str], outcomes: SampleResults) -> list[TaskScore]:
    verdicts = outcomes.verdicts
    return [
        TaskScore(name, number - errors, verdicts[name, Verdict.AC], errors)
        for name, number in counts.items()
        for errors in [verdicts[name, Verdict.JE]]
    ]
