"""Gives a course its own copy of a listed problem, which no edit or upgrade can then change."""

import secrets
import shutil
from pathlib import Path

from django.conf import settings

from judge.web.courses.models import Course
from judge.web.problems.loading import loaded
from judge.web.problems.models import Problem


def new_folder(slug: str) -> Path:
    """Return a place in the data folder for one problem's files. The engine reads its name."""
    return Path(settings.SITE_DIR, "problems", secrets.token_hex(8), slug)


def copy_into(course: Course, original: Problem) -> Problem:
    problem = loaded(original)
    home, folder = problem.file.parent, new_folder(problem.id)
    if problem.file.stem == "problem":
        shutil.copytree(home, folder, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    else:  # its folder holds other problems too
        for file in filter(lambda it: it.is_relative_to(home), (problem.file, *problem.sources)):
            (target := folder / file.relative_to(home)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, target)
    return Problem.objects.create(
        course=course,
        slug=problem.id,
        title=original.title,
        listed_as=original.slug,
        path=str((folder / problem.file.name).relative_to(settings.SITE_DIR)),
        is_trusted=True,
        is_ready=True,
        time_limit=problem.limits.time,
        max_score=problem.max_score,
    )
