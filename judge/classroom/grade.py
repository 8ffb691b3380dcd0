"""`judge.grade`: from what a class handed in to its scoreboard."""

import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from judge.classroom.course import Course, read_course
from judge.classroom.executors import open_executor
from judge.classroom.intake import open_intake
from judge.classroom.marks import scoreboard
from judge.classroom.model import Intake, Judged
from judge.engine.collector import Job, JudgeOptions
from judge.engine.executor import Executor
from judge.engine.local import check_rules, policy_for
from judge.engine.scheduler import Progress
from judge.engine.solutions import PathLike
from judge.errors import UsageError
from judge.formats.catalogue import ProblemRef, catalogue, describe
from judge.model.problem import Problem
from judge.model.record import Record
from judge.standings.points import Scoreboard, summed_up

if TYPE_CHECKING:
    from judge.classroom.history.store import Store

_MOST_REASONS = 10
_DOCKS_TWICE = (
    "late penalties are already in these marks: if the Canvas course has a late policy of its own, "
    "it will dock them a second time, so switch that off or remove `late`"
)


def grade(
    path: PathLike,
    problems: ProblemRef | Iterable[ProblemRef] = (),
    *,
    assignment: PathLike | None = None,
    roster: PathLike | None = None,
    times: PathLike | None = None,
    db: PathLike | None = None,
    rejudge: bool = False,
    max_timeouts: int | None = None,
    reveal: bool = False,
    jobs: int | None = None,
    cluster: str | None = None,
    time_scale: float = 1.0,
    isolation: str = "full",
    progress: Progress | None = None,
) -> Scoreboard:
    """Grade a folder or an archive of many authors.

    With neither `problems` nor an `assignment`, on the problems that somebody has answered.
    With `rejudge`, no result is taken from `db`.
    `cluster` is the address of a Dask scheduler, whose workers then do the judging.
    """
    wanted = [problems] if isinstance(problems, (str, os.PathLike, Problem)) else list(problems)
    course = read_course(
        path, wanted, assignment=assignment, roster=roster, times=times, isolation=isolation
    )
    with (
        open_executor(cluster, jobs, isolation) as executor,
        open_grading(course, db, rejudge=rejudge) as grading,
    ):
        grading.judge(
            JudgeOptions(max_timeouts, time_scale=time_scale), isolation, executor, progress
        )
        return grading.saved(grading.board(reveal=reveal))


@contextmanager
def open_grading(
    course: Course,
    db: PathLike | None,
    reports: Iterable[Path] = (),
    *,
    dry_run: bool = False,
    rejudge: bool = False,
) -> Iterator["Grading"]:
    stored = [Path(db), Path(f"{db}-journal")] if db else []
    with ExitStack() as stack:
        intake = stack.enter_context(
            open_intake(
                course.path,
                course.problems or list(map(describe, catalogue().values())),
                named=bool(course.problems),
                students=course.students,
                times=course.times,
                zone=course.assignment.zone,
                kept=[*course.files, *stored, *reports],
            )
        )
        grading = Grading(course, intake)
        if db:
            from judge.classroom.history.store import open_store

            grading.store = stack.enter_context(open_store(db, dry_run=dry_run, rejudge=rejudge))
        yield grading


class Grading:
    """A class's files are judged once, and can then be shown revealed or redacted."""

    def __init__(self, course: Course, intake: Intake) -> None:
        answered = sorted({hand_in.attempt.problem for hand_in in intake.hand_ins})
        self.problems = course.problems or [course.load(catalogue()[name]) for name in answered]
        # With a class list, the wrong folder would otherwise be a zero for everybody.
        if not (self.problems and (intake.hand_ins if course.students else intake.names)):
            spare = summed_up(intake.unmatched)[:_MOST_REASONS]
            reasons = "".join(f"\n  {item.file} {item.reason}" for item in spare)
            hint = "" if course.problems else " of `judge list`; name your own with --problem"
            raise UsageError(f"{course.path} holds no submission to any problem{hint}{reasons}")
        self.store: Store | None = None
        self._intake = intake
        self._assignment = course.assignment.check(intake.names)
        self.hand_ins = self._assignment.counting(intake.hand_ins)
        by_id, banned = {problem.id: problem for problem in self.problems}, self._assignment.banned
        self._jobs = [
            Job(by_id[attempt.problem], attempt.author, attempt.file, read, banned(attempt.problem))
            for attempt, read in self.hand_ins
        ]
        self._records: list[Record] = []

    def judge(
        self, rules: JudgeOptions, isolation: str, executor: Executor, progress: Progress | None
    ) -> None:
        check_rules(rules)
        jobs, rules = self._jobs, rules._replace(skip_lost_groups=True)
        policy = policy_for(jobs, isolation, *self._intake.folders)
        if self.store:
            self._records = self.store.records(jobs, rules, policy, executor, progress, self._board)
        else:
            # A group's file is judged once, so that its members cannot get different marks.
            once = {(job.problem.id, job.file): job for job in jobs}
            records = executor.records(list(once.values()), rules, policy, progress)
            found = dict(zip(once, records, strict=True))
            self._records = [found[job.problem.id, job.file] for job in jobs]

    def board(self, *, reveal: bool, for_page: bool = False) -> Scoreboard:
        return self._board(self._records, reveal, for_page)

    def _board(
        self, records: list[Record], reveal: bool = False, for_page: bool = False
    ) -> Scoreboard:
        intake, rules = self._intake, JudgeOptions(reveal=reveal, for_page=for_page)
        judged = [
            Judged(hand_in.attempt, job.result(record, rules))
            for hand_in, job, record in zip(self.hand_ins, self._jobs, records, strict=True)
        ]
        board = scoreboard(self._assignment, self.problems, intake.names, judged, intake.absences)
        superseded = self._assignment.superseded([each.attempt for each in intake.hand_ins])
        kinds = {step.kind for result in board.results for step in result.adjustments}
        docks_twice = [_DOCKS_TWICE] if intake.is_from_canvas and "late" in kinds else []
        return replace(
            board,
            unmatched=(*intake.unmatched, *superseded, *board.unmatched),
            notices=(*intake.notices, *board.notices, *docks_twice),
        )

    def saved(self, board: Scoreboard) -> Scoreboard:
        return self.store.save(board) if self.store else board
