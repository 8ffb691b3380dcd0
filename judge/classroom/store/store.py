"""One grading's use of the database: reuse, judge, keep, and compare with the last time."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from judge.classroom.store import boards, records
from judge.classroom.store.basis import REASONS, Bases, Basis, differences, source_digest
from judge.classroom.store.changes import JUDGE_FAILED, Grounded, Marks, changes
from judge.classroom.store.database import connect, transaction
from judge.classroom.store.interim import sparingly, with_pending
from judge.classroom.store.records import Stored
from judge.errors import JudgeError
from judge.grading.batch import check_rules, judge_records
from judge.grading.programs.program import Failure
from judge.grading.ranking import Change, Scoreboard
from judge.grading.record import Record
from judge.grading.scheduler import Progress
from judge.grading.tally import Job, Rules, Tally
from judge.loading.submission import Submission
from judge.sandbox.policy import Isolation, Policy
from judge.verdicts import Verdict

_BoardOf = Callable[[list[Record]], Scoreboard]


class Pending(NamedTuple):
    """A file that would be judged, and why."""

    author: str
    problem: str
    file: str
    reason: str


class Preview(NamedTuple):
    pending: tuple[Pending, ...]
    reused: int
    changes: tuple[Change, ...]  # those that wait for no judging


@dataclass(slots=True)
class _Work:
    """One judging, which all jobs with the same basis share: the same code gets the same mark."""

    job: Job
    basis: Basis  # empty if the file cannot be read
    stored: Stored | None


@contextmanager
def open_store(file: str | os.PathLike[str], *, dry_run: bool = False) -> Iterator["Store"]:
    """A dry run writes nothing, and creates no file."""
    with connect(Path(file), writing=not dry_run) as db:
        yield Store(db, os.path.realpath(file), dry_run)


class Store:
    def __init__(self, db: Connection, file: str, dry_run: bool) -> None:
        self._db, self._file, self._dry_run = db, file, dry_run
        self._isolation = Isolation.FULL
        self._planned: list[tuple[Job, _Work]] = []
        self._after_each: Callable[[], None] = lambda: None
        self.reused = 0

    def records(
        self,
        jobs: Sequence[Job],
        rules: Rules,
        policy: Policy,
        cores: int | None = None,
        progress: Progress | None = None,
        board_of: _BoardOf | None = None,
    ) -> list[Record]:
        """With `board_of`, a first grading keeps a scoreboard of what it has judged so far."""
        check_rules(rules, cores)
        if board_of:
            self._after_each = sparingly(partial(self._keep_board, board_of, rules))
        if not self._dry_run:
            boards.begin(self._db)
        return self.unmarked_records(jobs, rules, policy, cores, progress)

    def unmarked_records(
        self,
        jobs: Sequence[Job],
        rules: Rules,
        policy: Policy,
        cores: int | None = None,
        progress: Progress | None = None,
    ) -> list[Record]:
        """As `records`, for a caller that saves no scoreboard, and leaves the stored one alone."""
        self._isolation = policy.isolation
        with transaction(self._db, writing=not self._dry_run):
            self._planned = list(self._plan(jobs, rules))
        self.reused = sum(work.stored is not None for _, work in self._planned)
        if not self._dry_run:
            due = [work for job, work in self._planned if work.job is job and not work.stored]
            private = (*policy.private, self._file, f"{self._file}-journal")
            judge_records(
                [work.job._replace(read=partial(_read_unchanged, work)) for work in due],
                rules,
                policy._replace(private=private),
                cores,
                progress,
                lambda number, record: self._keep(due[number], record),
            )
        return self._so_far(rules)

    def save(self, board: Scoreboard) -> Scoreboard:
        """Ends the grading. The board comes back with `reused` and `changes`."""
        behind = self._behind(board)
        with transaction(self._db):
            for work in filter(None, behind):
                if work.stored and work.stored.row is None:
                    work.stored = records.add(self._db, work.basis, *work.stored[1:])
            board = replace(board, reused=self.reused, changes=self._changes(board))
            boards.write(self._db, board, (work.stored if work else None for work in behind))
            boards.finish(self._db, board.changes)
        return board

    def preview(self, board: Scoreboard) -> Preview:
        with transaction(self._db, writing=False):
            marks = self._stored_marks() or {}
            pending = tuple(
                Pending(job.author, job.problem.id, job.file, self._why(job, work, marks))
                for job, work in self._planned
                if not work.stored
            )
            open_ = {(item.author, item.problem) for item in pending}
            known = (c for c in self._changes(board) if (c.author, c.problem) not in open_)
            return Preview(pending, self.reused, tuple(known))

    def _plan(self, jobs: Sequence[Job], rules: Rules) -> Iterator[tuple[Job, _Work]]:
        bases = Bases(rules)
        by_key: dict[str, _Work] = {}
        for job in jobs:
            try:
                submission = job.read()
            except (OSError, JudgeError):  # judging will meet it too, and report it
                yield job, _Work(job, {}, None)
                continue
            basis = bases.of(job, submission)
            if not self._dry_run:
                records.add_submission(self._db, job, basis["source"], submission)
            if (key := records.key_of(basis)) not in by_key:
                by_key[key] = _Work(job, basis, records.find(self._db, key, self._isolation))
            yield job, by_key[key]

    def _keep(self, work: _Work, record: Record) -> None:
        if record.verdict is Verdict.JE:
            work.stored = Stored(None, record, self._isolation)
        else:
            with transaction(self._db):
                work.stored = records.add(self._db, work.basis, record, self._isolation)
                self._after_each()

    def _so_far(self, rules: Rules) -> list[Record]:
        return [w.stored.record if w.stored else _unjudged(job, rules) for job, w in self._planned]

    def _keep_board(self, board_of: _BoardOf, rules: Rules) -> None:
        if boards.has_finished(self._db):
            return
        waiting = {(j.author, j.problem.id, j.file) for j, work in self._planned if not work.stored}
        board = with_pending(board_of(self._so_far(rules)), waiting)
        behind = (work and work.stored for work in self._behind(board))
        boards.write(self._db, board, (each if each and each.row else None for each in behind))

    def _behind(self, board: Scoreboard) -> list[_Work | None]:
        """A result without cases has no record: it is missing, or a freeze hides it."""
        by_file = {(job.author, job.problem.id, job.file): work for job, work in self._planned}
        return [
            by_file[result.author, result.problem, result.file or ""] if result.cases else None
            for result in board.results
        ]

    def _changes(self, board: Scoreboard) -> tuple[Change, ...]:
        if (before := self._stored_marks()) is None:
            return ()
        after = {
            (result.author, result.problem): Grounded(result, partial(self._basis, work))
            for result, work in zip(board.results, self._behind(board), strict=True)
        }
        return tuple(changes(before, after))

    def _stored_marks(self) -> Marks | None:
        if (marks := boards.read_marks(self._db)) is None:
            return None
        return {
            whose: Grounded(result, partial(records.basis_of, self._db, row) if row else dict)
            for whose, (result, row) in marks.items()
        }

    def _basis(self, work: _Work | None) -> Basis:
        if not work:
            return {}
        return work.basis | {"isolation": work.stored.isolation if work.stored else self._isolation}

    def _why(self, job: Job, work: _Work, marks: Marks) -> str:
        if not work.basis:
            return "the file cannot be read"
        is_known = records.has_submission(self._db, job, work.basis["source"])
        mark = marks.get((job.author, job.problem.id))
        if not (mark and mark.result.file):
            return "it has not been judged yet" if is_known else "a new hand-in"
        reasons = differences(mark.basis(), self._basis(work))
        if is_known and len(reasons) > 1:  # an attempt that is not the one behind the mark
            reasons = [reason for reason in reasons if reason != REASONS["source"]]
        return "; ".join(reasons) or JUDGE_FAILED


def _read_unchanged(work: _Work) -> Submission:
    """Or else a result would be stored for a source that did not give it."""
    submission = work.job.read()
    if source_digest(submission) != work.basis.get("source"):
        raise JudgeError("the file changed while the grading ran")
    return submission


def _unjudged(job: Job, rules: Rules) -> Record:
    tally = Tally(job, rules)
    tally.fail_to_load(Failure(Verdict.JE, "it has not been judged yet"))
    return tally.finish()
