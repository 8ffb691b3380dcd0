"""Finds what a user means by the name of a problem."""

from contextlib import suppress

from django.http import Http404

from judge.formats.catalogue import matching
from judge.text import cut, squashed, suggestion
from judge.web.accounts.models import User
from judge.web.pages.refusals import Refusal
from judge.web.problemsets.access import offered_to, tasks_set_to
from judge.web.submissions.access import Target, open_tasks, target_named, task_target


def target_meant(user: User, name: str) -> Target:
    """Return her open task with this problem, else practice on it, else her closed task.

    Several open tasks are a `Refusal`, since a guess could leave the right one without her work.
    """
    slug = _slug_meant(user, name)
    if len(tasks := [each.task for each in open_tasks(user, slug) if each.task]) > 1:
        places = (f"tasks/{it.pk} ({it.problem_set}, {it.problem_set.course})" for it in tasks)
        raise Refusal(f"{slug!r} is set to you more than once. Give {' or '.join(places)}.", 409)
    with suppress(Http404):
        return target_named(user, slug)
    if closed := last_task(user, slug):
        return closed
    raise Http404


def last_task(user: User, slug: str) -> Target | None:
    """Return the task with this problem that was last set to a student."""
    task = tasks_set_to(user).filter(problem__slug=slug).order_by("-problem_set__start").first()
    return task_target(user, task.pk) if task else None


def _slug_meant(user: User, name: str) -> str:
    """Look only among the problems that she may see, so that no hint names another."""
    offered = offered_to(user)
    titles = dict(tasks_set_to(user).values_list("problem__slug", "problem__title"))
    if name in titles or name in offered:
        return name
    wanted = squashed(name)
    found = [it for it in titles if wanted and wanted in (squashed(it), squashed(titles[it]))]
    found = found or [each.id for each in matching(name, offered.values())]
    if len(found) == 1:
        return found[0]
    shown = cut(name, 80)
    if found:
        raise Refusal(f"{shown!r} could mean {' or '.join(sorted(found))}. Give its id.")
    hint = suggestion(shown, {*titles, *offered}, otherwise="a task is named as in tasks/12.")
    raise Refusal(f"This site has no problem {shown!r} for you{hint}", 404)
