"""Judges what a class handed in, and makes its scoreboard."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from judge.classroom.assignment import Scoring
from judge.classroom.course import Course, read_course
from judge.classroom.intake.opening import open_intake
from judge.classroom.marks import scoreboard
from judge.classroom.model import Attempt, Intake, Judged
from judge.classroom.steps import needs_review
from judge.cluster.opening import open_executor
from judge.engine.executor import Executor, Progress, judge_all
from judge.engine.pool import policy_for
from judge.engine.review import review_all
from judge.engine.solutions import PathLike, read_or_fault, source_text
from judge.errors import UsageError, check_positive
from judge.formats.catalogue import ProblemRef, catalogue, listed_problems
from judge.formats.index import Summary
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.results import Record
from judge.model.review import Review
from judge.model.submission import Submission
from judge.sandbox.policy import Policy
from judge.standings.points import Absence, Scoreboard, collapse_unmatched, missing
from judge.store.database import connect, database_files
from judge.verdicts import Verdict

if TYPE_CHECKING:
    from judge.classroom.history import History

_MOST_REASONS = 10
_NOT_JUDGED = Absence(Verdict.PENDING, "it has not been judged yet")
_DOCKS_TWICE = (
    "these marks have late penalties, and Canvas's files do not show whether it takes its own: "
    "if the course has no late policy, add `canvas_policy: none` to `late`, and if it has one, "
    "set `penalty: 0%`"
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

    With neither `problems` nor an `assignment`, the problems that somebody answered are graded.
    With `rejudge`, no result is taken from `db`.
    `cluster` is the address of a Dask scheduler, whose workers then do the judging.
    """
    wanted = [problems] if isinstance(problems, (str, os.PathLike, Problem)) else list(problems)
    course = read_course(
        path, wanted, assignment=assignment, roster=roster, times=times, isolation=isolation
    )
    options = JudgeOptions(max_timeouts, time_scale=time_scale)
    with open_grading(
        course,
        options,
        isolation,
        db=db,
        rejudge=rejudge,
        jobs=jobs,
        cluster=cluster,
        progress=progress,
    ) as grading:
        return grading.saved(grading.board(reveal=reveal))


@contextmanager
def open_grading(
    course: Course,
    options: JudgeOptions,
    isolation: str,
    *,
    db: PathLike | None = None,
    rejudge: bool = False,
    dry_run: bool = False,
    review: bool = False,
    reports: Iterable[Path] = (),
    jobs: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Iterator["Grading"]:
    """Judge a class, or in a dry run only look it up. Its files stay readable within the block.

    With `review`, accepted code is reviewed even where style has no points.
    """
    check_positive(max_timeouts=options.max_timeouts, time_scale=options.time_scale)
    stored = database_files(db)
    with ExitStack() as stack:
        opening = open_intake(
            course.path,
            course.problems or _all_problems(),
            named=bool(course.problems),
            students=course.students,
            times=course.times,
            zone=course.assignment.zone,
            kept=[*course.files, *stored, *reports],
            assignment=course.assignment,
        )
        grading = Grading(course, intake := stack.enter_context(opening), options)
        files = (Path(attempt.file) for attempt, _ in grading.hand_ins)  # a link may lead elsewhere
        private = [*intake.folders, *stored]
        if folder := course.assignment.marking_folder:
            grading.take_hand_marks(folder, writing=not dry_run)
            private.append(folder)
        policy = policy_for(isolation, grading.problems, files, private=private)
        with closing(open_executor(policy, jobs, None if dry_run else cluster)) as executor:
            if db:
                from judge.classroom.history import History
                from judge.store.results import SqliteStore

                connection = stack.enter_context(connect(Path(db), writing=not dry_run))
                store = SqliteStore(connection, policy.isolation, rejudge=rejudge)
                grading.look_up(History(store, dry_run=dry_run))
            if not dry_run:
                grading.judge(executor, progress)
        grading.review(policy, jobs, all_accepted=review)
        yield grading


def _all_problems() -> list[Summary]:
    problems, errors = listed_problems()
    if errors:  # the class may have answered that very problem
        raise errors[0]
    return problems


class Grading:
    """A class's files and their records, which can be shown revealed or redacted."""

    def __init__(self, course: Course, intake: Intake, options: JudgeOptions) -> None:
        answered = sorted({hand_in.attempt.problem for hand_in in intake.hand_ins})
        self.problems = course.problems or [course.load(catalogue()[name]) for name in answered]
        # With a class list, the wrong folder would otherwise be a zero for everybody.
        if not (self.problems and (intake.hand_ins if course.students else intake.names)):
            spare = collapse_unmatched(intake.unmatched)[:_MOST_REASONS]
            reasons = "".join(f"\n  {item.file} {item.reason}" for item in spare)
            hint = "" if course.problems else " of `judge list`; name your own with --problem"
            raise UsageError(f"{course.path} holds no submission to any problem{hint}{reasons}")
        self.history: History | None = None
        self.addresses = intake.addresses
        self._intake, self._options = intake, options._replace(skip_lost_groups=True)
        self._assignment = course.assignment.check(intake.names)
        self.hand_ins = self._assignment.counting(intake.hand_ins)
        self._by_id = {problem.id: problem for problem in self.problems}
        # By problem and file, so that the members of a group cannot get different marks.
        self._records: dict[tuple[str, str], Record] = {}
        self._reviews: dict[tuple[str, str], Review | None] = {}

    def take_hand_marks(self, folder: Path, *, writing: bool) -> None:
        """Read the marking folder, and with `writing` add the rows that its sheets lack."""
        from judge.classroom.marking.sheets import MarkingSheets
        from judge.classroom.marking.versions import check_mended

        check_mended(folder / "mended.json", self.hand_ins, writing=writing)
        sheets = MarkingSheets(folder, self._assignment, self._intake)
        if writing:
            sheets.write()
        self._assignment = replace(self._assignment, hand_marks=sheets.marks)
        self._intake = self._intake._replace(notices=(*self._intake.notices, *sheets.notices()))

    def look_up(self, history: "History") -> None:
        """Take the records that may be reused, and keep the history for what follows."""
        self.history = history
        for attempt, read in self.hand_ins:
            if record := history.look_up(attempt, self._job(attempt, read)):
                self._records[attempt.problem, attempt.file] = record
        history.store.commit()

    def judge(self, executor: Executor, progress: Progress | None) -> None:
        """Judge each file that has no record yet."""
        files = {(each.attempt.problem, each.attempt.file): each for each in self.hand_ins}
        due, history = [files[file] for file in files if file not in self._records], self.history
        total = sum(len(self._by_id[attempt.problem].cases) for attempt, _ in due)
        jobs = (self._job_as_looked_up(*hand_in) for hand_in in due)
        store = history.store if history else None
        found = judge_all(executor, jobs, store, lambda done: progress and progress(done, total))
        for place, record in found:
            attempt = due[place].attempt
            self._records[attempt.problem, attempt.file] = record
            if history:
                history.add(attempt, record, self.board)

    def review(self, policy: Policy, cores: int | None, *, all_accepted: bool) -> None:
        """Review the files whose marks depend on that, and with `all_accepted` those too."""
        rules, due = self._assignment, {}
        for attempt, read in self.hand_ins:
            if record := self._records.get(file := (attempt.problem, attempt.file)):
                is_due = all_accepted and record.verdict is Verdict.AC
                if rules.scoring is Scoring.POINTS and rules.task(attempt.problem).style:
                    result = record.result(self._by_id[attempt.problem], "", attempt.file)
                    is_due = needs_review(rules, result)
                if is_due:
                    due[file] = partial(self._job_as_looked_up, attempt, read)
        if due:
            found = review_all(list(due.values()), policy, cores)
            self._reviews = dict(zip(due, found, strict=True))

    def board(self, *, reveal: bool = False, for_page: bool = False) -> Scoreboard:
        """Mark the records so far. With `for_page`, results have their source and evidence."""
        intake, judged = self._intake, []
        for attempt, read in intake.hand_ins:
            problem, author, file = self._by_id[attempt.problem], attempt.author, attempt.file
            if record := self._records.get((problem.id, file)):
                source = source_text(read) if for_page else None
                result = record.result(problem, author, file, reveal=reveal, source=source)
                result = replace(result, review=self._reviews.get((problem.id, file)))
            else:
                result = replace(missing(problem, author, _NOT_JUDGED), file=file)
            judged.append(Judged(attempt, result))
        board = scoreboard(
            self._assignment, self.problems, intake.names, judged, intake.absences, intake.arrivals
        )
        if for_page:
            texts = tuple((who, name, source_text(read)) for who, name, read in intake.notebooks)
            board = replace(board, _notebooks=texts)
        notices, late = (*intake.notices, *board.notices), self._assignment.late
        if intake.is_from_canvas and late and late.may_be_repeated:
            kinds = {step.kind for result in board.results for step in result.adjustments}
            notices += (_DOCKS_TWICE,) if "late" in kinds else ()
        return replace(board, unmatched=(*intake.unmatched, *board.unmatched), notices=notices)

    def saved(self, board: Scoreboard) -> Scoreboard:
        """Store a scoreboard if there is a database, and return it with what has changed."""
        return self.history.save(board) if self.history else board

    def _job_as_looked_up(self, attempt: Attempt, read: Callable[[], Submission]) -> Job:
        job = self._job(attempt, read)
        return self.history.unchanged(attempt, job) if self.history else job

    def _job(self, attempt: Attempt, read: Callable[[], Submission]) -> Job:
        submission = read_or_fault(read)
        banned = self._assignment.banned_in(attempt.problem, submission.name)
        return Job(self._by_id[attempt.problem], submission, self._options._replace(banned=banned))
