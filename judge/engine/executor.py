"""Where jobs are judged: the seam between this machine's cores and a cluster's."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from judge.engine.collector import Job, JudgeOptions
from judge.engine.scheduler import Progress
from judge.model.record import Record
from judge.sandbox.policy import Policy

T = TypeVar("T")

OnRecords = Callable[[dict[int, Record]], None]  # by each job's place among the jobs
OnCases = Callable[[int], None]  # how many are settled so far

BATCH = 2000


class Executor(ABC):
    @abstractmethod
    def judge(
        self,
        jobs: Iterable[Job],
        rules: JudgeOptions,
        policy: Policy,
        on_records: OnRecords,
        on_cases: OnCases,
    ) -> None:
        """Gives each job's record once, in any order, and holds only so many jobs at a time.

        The jobs are drawn, and the callbacks run, in the calling thread. To raise stops the work.
        """

    def records(
        self,
        jobs: Sequence[Job],
        rules: JudgeOptions,
        policy: Policy,
        progress: Progress | None = None,
    ) -> list[Record]:
        """In the jobs' order."""
        found: dict[int, Record] = {}
        self.judge(jobs, rules, policy, found.update, toward(jobs, progress))
        return [found[place] for place in range(len(jobs))]


def batches(items: Iterable[T]) -> Iterator[list[T]]:
    rest = iter(items)
    while batch := list(islice(rest, BATCH)):
        yield batch


def cases_in(jobs: Iterable[Job]) -> int:
    return sum(len(job.problem.cases) for job in jobs)


def toward(jobs: Iterable[Job], progress: Progress | None) -> OnCases:
    """Tells `progress` how many of these jobs' cases are settled."""
    total = cases_in(jobs)
    return lambda settled: progress(settled, total) if progress else None
