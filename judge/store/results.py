"""Judging with a memory: what is stored is reused, and the rest is stored as it finishes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from sqlite3 import Connection

from judge.engine.collector import Job, JudgeOptions
from judge.engine.executor import Executor, OnCases, OnRecords, batches
from judge.engine.fingerprint import Fingerprint, Fingerprinter, source_digest
from judge.errors import JudgeError
from judge.model.record import Record
from judge.model.submission import Submission
from judge.sandbox.policy import Policy
from judge.store import records
from judge.store.database import transaction
from judge.store.records import Stored
from judge.verdicts import Verdict


@dataclass(slots=True)
class Work:
    """One judging, which all jobs with the same basis share: the same code gets the same mark."""

    job: Job
    basis: Fingerprint  # empty if the file cannot be read
    key: str = ""
    stored: Stored | None = None
    outdated: Stored | None = None  # the stored result that this judging replaces
    places: list[int] = field(default_factory=list)  # of the streamed jobs that wait for it


class Ledger:
    def __init__(
        self,
        db: Connection,
        file: str,
        rules: JudgeOptions,
        policy: Policy,
        *,
        dry_run: bool,
        rejudge: bool,
    ) -> None:
        self._db, self._rules, self._dry_run, self._rejudge = db, rules, dry_run, rejudge
        self._policy = policy._replace(private=(*policy.private, file, f"{file}-journal"))
        self._bases = Fingerprinter(rules)
        self._unjudged: dict[str, Work] = {}
        self._last_old_row = records.last_row(db)
        self.reused = 0

    def plan(self, jobs: Sequence[Job]) -> list[Work]:
        """One for each job."""
        shared = dict(self._unjudged)
        with transaction(self._db, writing=not self._dry_run):
            planned = [self._work_for(job, shared) for job in jobs]
        self._unjudged = {key: work for key, work in shared.items() if not work.stored}
        self.reused += sum(self._is_old(work.stored) for work in planned if work.stored)
        return planned

    def judge(
        self,
        due: Iterable[Work],
        executor: Executor,
        on_kept: Callable[[list[Work]], None],
        on_cases: OnCases,
    ) -> None:
        """`on_kept` runs within the transaction that stores them."""
        under_way: dict[int, Work] = {}

        def jobs() -> Iterator[Job]:
            for place, work in enumerate(due):
                under_way[place] = work
                yield work.job._replace(read=partial(_read_unchanged, work))

        def keep(found: dict[int, Record]) -> None:
            with transaction(self._db):
                on_kept([self._kept(under_way.pop(place), found[place]) for place in found])

        executor.judge(jobs(), self._rules, self._policy, keep, on_cases)

    def stream(
        self, jobs: Iterable[Job], executor: Executor, on_records: OnRecords, on_cases: OnCases
    ) -> None:
        """As `Executor.judge`, though `on_cases` counts only what is judged anew."""

        def answer(works: list[Work]) -> None:
            found = {}
            for work in works:
                while work.stored and work.places:
                    found[work.places.pop()] = work.stored.record
            on_records(found)

        def due() -> Iterator[Work]:
            for numbered in batches(enumerate(jobs)):
                batch = [job for _, job in numbered]
                planned = self.plan(batch)
                for (place, _), work in zip(numbered, planned, strict=True):
                    work.places.append(place)
                answer(planned)
                yield from to_judge(batch, planned)

        self.judge(due(), executor, answer, on_cases)

    def _work_for(self, job: Job, shared: dict[str, Work]) -> Work:
        try:
            submission = job.read()
        except (OSError, JudgeError):  # judging will meet it too, and report it
            return Work(job, {})
        basis = self._bases.of(job, submission)
        if not self._dry_run:
            records.add_submission(self._db, job, basis["source"], submission)
        if (key := records.key_of(basis)) not in shared:
            found = records.find(self._db, key, self._policy.isolation)
            # A busy machine can cause a timeout, so a later run must see it too.
            if found and self._is_old(found) and (self._rejudge or found.is_unconfirmed):
                shared[key] = Work(job, basis, key, outdated=found)
            else:
                shared[key] = Work(job, basis, key, found)
        return shared[key]

    def _is_old(self, stored: Stored) -> bool:
        """Whether a result was stored before this run began."""
        return stored.row is not None and stored.row <= self._last_old_row

    def _kept(self, work: Work, record: Record) -> Work:
        isolation = self._policy.isolation
        if record.verdict is Verdict.JE:
            work.stored = Stored(None, record, isolation)
        else:
            work.stored = records.add(self._db, work.basis, record, isolation, work.outdated)
        self._unjudged.pop(work.key, None)
        return work


def to_judge(jobs: Sequence[Job], planned: Sequence[Work]) -> list[Work]:
    """Each once, and none that an earlier plan gave."""
    pairs = zip(jobs, planned, strict=True)
    return [work for job, work in pairs if work.job is job and not work.stored]


def _read_unchanged(work: Work) -> Submission:
    """Or else a result would be stored for a source that did not give it."""
    submission = work.job.read()
    if source_digest(submission) != work.basis.get("source"):
        raise JudgeError("the file changed while the grading ran")
    return submission
