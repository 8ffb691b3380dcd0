"""Accepts a submission, or refuses it with the reason. The pages and the API both come here."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from functools import cache
from pathlib import PurePosixPath

from django.db import transaction
from django.db.models import Count, Q, Sum
from django.shortcuts import get_object_or_404
from django.utils import timezone

from judge.classroom.times import format_time
from judge.errors import JudgeError, UsageError
from judge.formats.native.own_input import read_own_input
from judge.languages.choosing import (
    language_named,
    languages_of,
    missing_toolchain,
    require_taken,
    takes,
)
from judge.languages.folder import MAX_FILES, size_limit
from judge.languages.registry import PYTHON, Language, language_of, starters
from judge.languages.sources import is_source, main_files
from judge.model.problem import Problem
from judge.text import count, size
from judge.verdicts import Verdict
from judge.web.accounts.models import User
from judge.web.courses.models import Member
from judge.web.pages.refusals import Refusal
from judge.web.problems.loading import loaded
from judge.web.problemsets.models import ProblemSet, Task
from judge.web.submissions import queue
from judge.web.submissions.access import Target, task_target
from judge.web.submissions.models import Judging, Kind, SourceFile, Submission

MAX_BYTES = 16 << 20  # of one submission's files together
MAX_BYTES_A_DAY = 200 << 20
MAX_A_MINUTE = 30
MAX_WAITING = 5
_FREE_VERDICTS = (Verdict.CE, Verdict.JE)  # these use up no attempt


@cache  # looking for a compiler is too slow for every page
def _is_installed(language_id: str) -> bool:
    return not missing_toolchain(language_named(language_id))


def problem_of(target: Target) -> Problem:
    """Return the problem with the languages that it is set in, or raise `Refusal`."""
    try:
        problem = loaded(target.problem)
    except JudgeError as error:
        cause = f" {error}" if target.user.is_superuser else ""
        raise Refusal(
            f"This problem cannot be opened, through no fault of yours.{cause}", 503
        ) from error
    # Only Python is reviewed, so another language could not earn the points for style.
    has_style = target.task and target.task.style and takes(problem, PYTHON)
    return problem.with_languages([PYTHON.id]) if has_style else problem


def offered_languages(problem: Problem) -> list[Language]:
    return [language for language in languages_of(problem) if _is_installed(language.id)]


def starter_for(problem: Problem, language: Language) -> str:
    """Return the author's own starter, else the generated one, else no text."""
    return next(reversed(starters(problem, language)), "")


def submit(
    target: Target,
    files: Mapping[str, bytes],
    main: str = "",
    kind: Kind = Kind.FULL,
    own_input: str = "",
    arrived: datetime | None = None,
) -> Judging:
    """Store and queue a submission, or raise `Refusal`. Once this returns, it is on the disk."""
    arrived, problem = arrived or timezone.now(), problem_of(target)
    _check_files(files)
    main = main or _main_file(problem, files)
    if main not in files:
        raise Refusal(f"{main[:80]!r} is not among the files.")
    _check_language(problem, main)
    if kind is Kind.EXAMPLES and not problem.examples:
        raise Refusal("This problem has no examples to run.")
    if kind is Kind.INPUT:
        _check_input(problem, own_input)
    total = sum(map(len, files.values()))
    with transaction.atomic():
        # With the lock, two requests at once cannot both take the last attempt.
        User.objects.select_for_update().get(pk=target.user.pk)
        _check_rate(target.user, kind, total, arrived)
        if kind is not Kind.FULL:
            target.user.submissions.exclude(kind=Kind.FULL).delete()
        elif cause := why_closed(target, arrived):
            raise Refusal(cause, 403)
        if target.task:  # its problem and its teams change only under this lock
            get_object_or_404(Task.objects.select_for_update(), pk=target.task.pk)
            target = task_target(target.user, target.task.pk)
        submission = Submission.objects.create(
            user=target.user,
            task=target.task,
            team=target.team,
            kind=kind,
            name=main,
            size=total,
            arrived=arrived,
            own_input=own_input if kind is Kind.INPUT else "",
        )
        SourceFile.objects.bulk_create(
            SourceFile(submission=submission, name=name, content=files[name]) for name in files
        )
        return queue.enqueue(submission, target.problem)


def attempts_left(target: Target) -> int | None:
    """Return how many more times a student may submit, or None if there is no limit."""
    if not (target.task and target.member):
        return None
    verdicts = target.attempts().values_list("verdict", flat=True)
    return attempts_after(verdicts, target.task.problem_set, target.member)


def attempts_after(verdicts: Iterable[str], problem_set: ProblemSet, member: Member) -> int | None:
    """Return the attempts that a member has left at a task on which she got these verdicts."""
    if not problem_set.max_attempts or member.is_staff:
        return None
    return max(0, problem_set.max_attempts - sum(each not in _FREE_VERDICTS for each in verdicts))


def why_closed(target: Target, now: datetime) -> str:
    """Return why a student may not submit, or "" if she may. Trial runs are always open."""
    if not (target.task and target.member) or target.member.is_staff:
        return ""
    problem_set, closing = target.task.problem_set, target.closing()
    if closing and now > closing:
        return f"{problem_set} closed at {format_time(closing, problem_set.course.zone)}."
    if attempts_left(target) == 0:
        return (
            f"You have used your {count(problem_set.max_attempts or 0, 'attempt')} at this problem."
        )
    return ""


def _check_files(files: Mapping[str, bytes]) -> None:
    if not any(content.strip() for content in files.values()):
        raise Refusal("There is no code to judge.")
    if len(files) > MAX_FILES or sum(map(len, files.values())) > MAX_BYTES:
        raise Refusal(
            f"A submission may have {MAX_FILES} files, and {size(MAX_BYTES)} in all.", 413
        )
    for name, content in files.items():
        parts = name.split("/")
        is_odd = not name.isprintable() or "\\" in name or len(name.encode()) > 200
        is_clash = any("/".join(parts[:at]) in files for at in range(1, len(parts)))
        if is_odd or is_clash or any(part in ("", ".", "..") for part in parts):
            raise Refusal(f"{name[:80]!r} cannot be the name of a file.")
        if is_source(name) and len(content) > (most := size_limit(name)):
            raise Refusal(f"{name} is larger than {size(most)}, the limit for one source.", 413)


def _main_file(problem: Problem, files: Mapping[str, bytes]) -> str:
    tested = [module.rpartition(".")[2] for module in problem.interface.modules[:1]]
    found = [name for name in files if PurePosixPath(name).stem in tested and is_source(name)]
    if len(found := found or main_files(files)) > 1:
        raise Refusal(f"Which of {', '.join(found[:5])} is the solution? Send only what it needs.")
    return found[0] if found else next(iter(files))


def _check_language(problem: Problem, main: str) -> None:
    if not is_source(main):
        suffixes = ", ".join(each.suffixes[0] for each in offered_languages(problem))
        raise Refusal(f"{main} is not source code that this problem takes: {suffixes}.")
    try:
        require_taken(problem, language := language_of(main), main)
    except UsageError as error:
        raise Refusal(f"{error}.") from None
    if not _is_installed(language.id):
        raise Refusal(f"{main} is {language.name}, which is not installed on this site.")


def _check_input(problem: Problem, typed: str) -> None:
    try:
        read_own_input(problem, typed)
    except UsageError as error:
        raise Refusal(f"Your input cannot be read: {error}.") from None


def _check_rate(user: User, kind: Kind, added: int, now: datetime) -> None:
    waiting = Judging.objects.waiting().filter(is_current=True, submission__user=user)
    kinds = list(waiting.values_list("submission__kind", flat=True))
    if len(kinds) >= MAX_WAITING:
        raise Refusal(f"You have {MAX_WAITING} submissions waiting. Let one finish first.", 429, 5)
    if kind is not Kind.FULL and set(kinds) - {Kind.FULL}:
        raise Refusal("Your last run has not finished yet.", 429, 2)
    recent = user.submissions.filter(arrived__gt=now - timedelta(days=1)).aggregate(
        bytes=Sum("size", default=0),
        minute=Count("pk", filter=Q(arrived__gt=now - timedelta(minutes=1))),
    )
    if recent["minute"] >= MAX_A_MINUTE:
        raise Refusal(f"You may submit {MAX_A_MINUTE} times a minute. Wait a little.", 429, 60)
    if recent["bytes"] + added > MAX_BYTES_A_DAY:
        raise Refusal(f"You may send {size(MAX_BYTES_A_DAY)} a day.", 429, 3600)
