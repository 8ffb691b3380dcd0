"""A model's samples for HumanEval's tasks: a verdict for each, and pass@k."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import islice
from math import comb, fsum
from pathlib import Path
from typing import NamedTuple

from judge.errors import UsageError
from judge.formats.humaneval import Sample, read_samples, read_tasks
from judge.grading.batch import judge_records, policy_for
from judge.grading.record import Record
from judge.grading.scheduler import Progress
from judge.grading.tally import Rules
from judge.grading.tasks import job_of, problem_of
from judge.text import count, cut
from judge.verdicts import Verdict

USUAL_KS = (1, 10, 100)
_BATCH = 2000  # samples whose code and records are in memory at once
_LONGEST_MESSAGE = 400


class Outcome(NamedTuple):
    """All that is kept of a sample."""

    task_id: str
    line: int
    verdict: Verdict
    message: str
    cpu_ms: float
    memory_kb: int


class TaskScore(NamedTuple):
    task_id: str
    judged: int  # samples, but for judge errors
    passed: int
    judge_errors: int


@dataclass(frozen=True)
class Evaluation:
    outcomes: Sequence[Outcome]  # in the order of the file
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
    jobs: int | None = None,
    time_scale: float = 1.0,
    isolation: str = "full",
    progress: Progress = lambda done, total: None,
) -> Evaluation:
    """The file is read twice, so that every fault in it is found before anything is judged."""
    problems = {name: problem_of(task) for name, task in read_tasks(tasks).items()}
    found = Counter(sample.task_id for sample in read_samples(file))
    counts = Counter({name: found[name] for name in problems if name in found})
    if not counts:
        hint = f": its first task_id is '{next(iter(found))}'" if found else ""
        raise UsageError(f"{file} holds no sample for a task of {tasks}{hint}")
    ks = _allowed(ks, counts)
    outcomes: list[Outcome] = []
    reused, total = 0, counts.total()

    def report(done: int, _: int) -> None:
        progress(len(outcomes) + done, total)

    with ExitStack() as stack:
        store = None
        if db:
            from judge.classroom.store import open_store

            store = stack.enter_context(open_store(db))
        source = store.unmarked_records if store else judge_records
        for batch in _batches(file, problems.__contains__):
            work = [job_of(problems[sample.task_id], sample, str(file)) for sample in batch]
            rules, policy = Rules(time_scale=time_scale), policy_for(work, isolation)
            records = source(work, rules, policy, jobs, report)
            outcomes += map(_outcome, batch, records)
            reused += store.reused if store else 0
    if Counter(outcome.task_id for outcome in outcomes) != counts:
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


def _batches(file: Path, is_known: Callable[[str], bool]) -> Iterator[list[Sample]]:
    samples = (sample for sample in read_samples(file) if is_known(sample.task_id))
    while batch := list(islice(samples, _BATCH)):
        yield batch


def _outcome(sample: Sample, record: Record) -> Outcome:
    [case] = record.cases
    message = cut((record.load_failure or case).message, _LONGEST_MESSAGE)
    usage = case.cpu_ms or 0.0, case.memory_kb or 0
    return Outcome(sample.task_id, sample.line, record.verdict, message, *usage)


def _scores(counts: Counter[str], outcomes: Sequence[Outcome]) -> list[TaskScore]:
    verdicts = Counter((outcome.task_id, outcome.verdict) for outcome in outcomes)
    return [
        TaskScore(name, number - errors, verdicts[name, Verdict.AC], errors)
        for name, number in counts.items()
        for errors in [verdicts[name, Verdict.JE]]
    ]
