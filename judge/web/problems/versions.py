"""Adds and deletes a course's problems, and their versions. Each function may raise `Refusal`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from django.core.files.uploadedfile import UploadedFile
from django.db import IntegrityError, transaction

from judge.files import write_whole
from judge.web.background.models import BackgroundTask
from judge.web.courses.locking import locked_course
from judge.web.courses.models import Course, Member
from judge.web.pages.refusals import Refusal
from judge.web.problems import folders
from judge.web.problems.models import Problem, ProblemQuerySet
from judge.web.problems.unpacking import unpack
from judge.web.problems.verifying import title_from, verify_problem


def add_uploaded(
    teacher: Member,
    uploads: "Sequence[UploadedFile[Any]]",
    reference: "UploadedFile[Any] | None" = None,
    time_limit: float | None = None,
    old: Problem | None = None,
    title: str = "",
) -> Problem:
    """Add a problem, or a new version of `old`. The time limit stands in for a derived one."""
    with folders.new_place() as place:
        file, slug = unpack(uploads, place, old.slug if old else "")
        if reference:
            if (target := file.with_name("reference.py")).exists():
                raise Refusal("These files hold a reference.py already.")
            write_whole(target, reference.read())
        return _add(teacher, file, slug, title, time_limit, old)


def add_edited(teacher: Member, old: Problem, name: str, content: bytes) -> Problem:
    """Add a version that differs from `old` in one file. It keeps a derived time limit."""
    source = old.file.parent
    with folders.new_place() as place:
        folders.copy_files(source, folders.names_in(source), folder := place / source.name)
        write_whole(folder / name, content)
        return _add(teacher, folder / old.file.name, old.slug, old.given_title, old.time_limit, old)


def _add(
    teacher: Member,
    file: Path,
    slug: str,
    title: str,
    time_limit: float | None,
    old: Problem | None,
) -> Problem:
    path, course = folders.made_durable(file), teacher.course
    with locked_course(course):
        if old and not (old := course.problems.filter(pk=old.pk).first()):
            raise Refusal("This problem has been deleted meanwhile.", 409)
        if old and rivals_of(old).exists():
            raise Refusal("This problem has a newer version, or one is being verified.", 409)
        if not old and _named(course.pk, slug).exists():
            raise Refusal(
                f"This course already has a problem with the id '{slug}'. "
                "Upload a new version on its page, or give this one another name.",
                409,
            )
        problem = course.problems.create(
            slug=slug,
            title=title or (old.title if old else title_from(slug)),
            given_title=title,
            listed_as=old.listed_as if old else "",
            replaces_id=_base_id(old) if old else None,
            path=path,
            time_limit=time_limit,
            added_by=teacher.user,
        )
        problem.verification = BackgroundTask.queue(verify_problem, problem.pk)
        problem.save()
    return problem


def rivals_of(problem: Problem) -> ProblemQuerySet:
    """Return the versions that another made from this one would take the place of."""
    if base := _base_id(problem):
        return Problem.objects.filter(replaces=base).unfailed()
    return _named(problem.course_id, problem.slug)


def _base_id(problem: Problem) -> int | None:
    """Return what a new version replaces: this one, or else what this one failed to replace."""
    return problem.pk if problem.is_ready else problem.replaces_id


def _named(course_id: int | None, slug: str) -> ProblemQuerySet:
    return Problem.objects.filter(course=course_id, slug=slug, is_trusted=False).unfailed()


def newest_of(problem: Problem, versions: Sequence[Problem]) -> Problem:
    """Return the last of some versions that loads and descends from a problem, or else itself."""
    after = {each.replaces_id: each for each in versions if each.is_ready}
    while problem.pk in after:
        problem = after[problem.pk]
    return problem


def delete(course: Course, problem: Problem) -> None:
    try:
        with locked_course(course):
            for each in Problem.objects.filter(pk=problem.pk):
                each.successors.update(replaces=each.replaces_id)
                each.delete()
            transaction.on_commit(partial(folders.remove_folder_of, problem.file))
    except IntegrityError:
        raise Refusal(
            f"{problem} is set, or work was judged on it, so it must stay.", 409
        ) from None
