"""The problems that the site offers to all: the bundled ones, and those in ./problems."""

import logging
import os
from contextlib import suppress
from functools import lru_cache

from django.http import Http404

from judge.formats.catalogue import listed_problems
from judge.formats.index import Summary
from judge.web.problems.models import Problem

_log = logging.getLogger(__name__)


def listed() -> dict[str, Summary]:
    """Return the catalogue by id. It is read again once a problem is added to ./problems."""
    with suppress(OSError):
        return _listed(os.getcwd(), os.stat("problems").st_mtime_ns)
    return _listed("", 0)


@lru_cache(1)
def _listed(folder: str, changed: int) -> dict[str, Summary]:
    problems, errors = listed_problems()
    for error in errors:
        _log.warning("a problem is not offered: %s", error)
    return {each.id: each for each in problems}


def listed_problem(slug: str) -> Problem:
    """Return the row for a problem of the catalogue, or raise `Http404`."""
    if not (summary := listed().get(slug)):
        raise Http404
    facts = {"title": summary.title[:255], "listed_as": slug}
    return Problem.objects.get_or_create(course=None, slug=slug, defaults=facts)[0]
