"""Gives a course its own copy of a listed problem, which no edit or upgrade can then change."""

import logging
from collections.abc import Iterator
from pathlib import Path

from judge.errors import JudgeError
from judge.formats.base import OWN_PYTHON
from judge.formats.catalogue import catalogue, is_bundled
from judge.languages.sources import read_problem_code
from judge.model import problem as engine
from judge.web.courses.models import Course
from judge.web.pages.refusals import Refusal
from judge.web.problems.folders import copy_files, made_durable, names_in, new_place
from judge.web.problems.loading import derived_limit, loaded
from judge.web.problems.models import Problem

_TEXTS = ("statement.md", "editorial.md", "starter.py")
_log = logging.getLogger(__name__)


def copy_into(course: Course, original: Problem) -> Problem:
    """Store and return a copy that judges as the original does, or else raise `Refusal`.

    This builds a copy from ./problems, which can take seconds: hold no lock meanwhile.
    """
    problem = loaded(original)
    home = problem.file.parent
    is_lone = home == Path("problems").absolute()  # so its folder holds other problems too
    with new_place() as place:
        folder = place / home.name  # the engine reads the name
        copy_files(home, _files_of(problem) if is_lone else names_in(home), folder)
        copy = Problem(
            course=course,
            slug=problem.id,
            title=original.title,
            listed_as=original.slug,
            path=made_durable(folder / problem.file.name),
            is_trusted=True,
            is_ready=True,
            time_limit=derived_limit(problem),
            max_score=problem.max_score,
        )
        if not is_bundled(problem.file) and not _judges_alike(copy, problem):
            raise Refusal(
                f"A copy of {original} would not judge as it does, so it cannot be set. "
                "The site's administrator should put all that it reads in a folder of its own.",
                409,
            )
        copy.save()
    return copy


def _files_of(problem: engine.Problem) -> list[str]:
    """Return the names of the files that a lone YAML file needs from beside it."""
    home = problem.file.parent
    starters = (f"{module.replace('.', '/')}.py" for module in problem.interface.modules)
    texts = (home / name for name in (*_TEXTS, *starters))
    files = {problem.file, *problem.sources, *texts, *_read_by_its_code(problem)}
    return [str(it.relative_to(home)) for it in files if it.is_relative_to(home) and it.is_file()]


def _read_by_its_code(problem: engine.Problem) -> Iterator[Path]:
    """Yield the data files that its own code could open, but none of another problem's."""
    home = problem.file.parent
    others = {file if file.parent == home else file.parent for file in catalogue().values()}
    for code in filter(Path.is_file, (home / name for name in OWN_PYTHON)):
        for name in read_problem_code(code, problem.file).data:
            if others.isdisjoint((home / name, *(home / name).parents)):
                yield home / name


def _judges_alike(copy: Problem, original: engine.Problem) -> bool:
    try:
        return loaded(copy).digest == original.digest
    except JudgeError as error:
        _log.warning("a copy of %s does not load: %s", original.id, error)
        return False
