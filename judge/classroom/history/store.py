"""One grading's use of the database: reuse, judge, keep, and compare with the last time."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from judge.classroom.history import boards
from judge.classroom.history.changes import JUDGE_FAILED, Marks, StoredMark, changes
from judge.classroom.history.interim import sparingly, with_pending
from judge.engine.collector import Job, JudgeOptions, unjudged
from judge.engine.executor import Executor, toward
from judge.engine.fingerprint import REASONS, Fingerprint, differences
from judge.engine.scheduler import Progress
from judge.model.record import Record
from judge.sandbox.policy import Isolation, Policy
from judge.standings.points import Change, Scoreboard
from judge.store import records
from judge.store.database import connect, transaction
from judge.store.results import Ledger, Work, to_judge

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


@contextmanager
def open_store(
    file: str | os.PathLike[str], *, dry_run: bool = False, rejudge: bool = False
) -> Iterator["Store"]:
    """A dry run writes nothing, and creates no file. With `rejudge`, no result is reused."""
    with connect(Path(file), writing=not dry_run) as db:
        yield Store(db, os.path.realpath(file), dry_run, rejudge)


class Store:
    def __init__(self, db: Connection, file: str, dry_run: bool, rejudge: bool) -> None:
        self._db, self._file, self._dry_run, self._rejudge = db, file, dry_run, rejudge
        self._isolation = Isolation.FULL
        self._planned: list[tuple[Job, Work]] = []
        self.reused = 0

    def ledger(self, rules: JudgeOptions, policy: Policy) -> Ledger:
        """For a caller that saves no scoreboard, and leaves the stored one alone."""
        return Ledger(
            self._db, self._file, rules, policy, dry_run=self._dry_run, rejudge=self._rejudge
        )

    def records(
        self,
        jobs: Sequence[Job],
        rules: JudgeOptions,
        policy: Policy,
        executor: Executor,
        progress: Progress | None = None,
        board_of: _BoardOf | None = None,
    ) -> list[Record]:
        """With `board_of`, a first grading keeps a scoreboard of what it has judged so far."""
        if not self._dry_run:
            boards.begin(self._db)
        ledger = self.ledger(rules, policy)
        planned = ledger.plan(jobs)
        self._planned = list(zip(jobs, planned, strict=True))
        self._isolation, self.reused = policy.isolation, ledger.reused
        if not self._dry_run:
            due = to_judge(jobs, planned)
            keep_board = sparingly(partial(self._keep_board, board_of))
            on_cases = toward((work.job for work in due), progress)
            ledger.judge(due, executor, lambda _: keep_board(), on_cases)
        return self._so_far()

    def save(self, board: Scoreboard) -> Scoreboard:
        """Ends the grading. The board comes back with `reused` and `changes`."""
        behind = self._behind(board)
        with transaction(self._db):
            for work in filter(None, behind):
                if work.stored and work.stored.row is None:
                    work.stored = records.add(
                        self._db, work.basis, work.stored.record, work.stored.isolation
                    )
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

    def _so_far(self) -> list[Record]:
        return [
            work.stored.record if work.stored else unjudged(job, "it has not been judged yet")
            for job, work in self._planned
        ]

    def _keep_board(self, board_of: _BoardOf | None) -> None:
        if not board_of or boards.has_finished(self._db):
            return
        waiting = {(j.author, j.problem.id, j.file) for j, work in self._planned if not work.stored}
        board = with_pending(board_of(self._so_far()), waiting)
        behind = (work and work.stored for work in self._behind(board))
        boards.write(self._db, board, (each if each and each.row else None for each in behind))

    def _behind(self, board: Scoreboard) -> list[Work | None]:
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
            (result.author, result.problem): StoredMark(result, partial(self._basis, work))
            for result, work in zip(board.results, self._behind(board), strict=True)
        }
        return tuple(changes(before, after))

    def _stored_marks(self) -> Marks | None:
        if (marks := boards.read_marks(self._db)) is None:
            return None
        return {
            whose: StoredMark(result, partial(records.basis_of, self._db, row) if row else dict)
            for whose, (result, row) in marks.items()
        }

    def _basis(self, work: Work | None) -> Fingerprint:
        if not work:
            return {}
        if not work.stored:
            return work.basis | {"isolation": self._isolation}
        return work.basis | {"isolation": work.stored.isolation, "row": work.stored.row}

    def _why(self, job: Job, work: Work, marks: Marks) -> str:
        if not work.basis:
            return "the file cannot be read"
        if work.outdated:
            return "--rejudge was given" if self._rejudge else "its timeout is not confirmed yet"
        is_known = records.has_submission(self._db, job, work.basis["source"])
        mark = marks.get((job.author, job.problem.id))
        if not (mark and mark.result.file):
            return "it has not been judged yet" if is_known else "a new hand-in"
        reasons = differences(mark.basis(), self._basis(work))
        if is_known and len(reasons) > 1:  # an attempt that is not the one behind the mark
            reasons = [reason for reason in reasons if reason != REASONS["source"]]
        return "; ".join(reasons) or JUDGE_FAILED
