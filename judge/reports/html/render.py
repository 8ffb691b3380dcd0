"""Renders the pages' templates. All that they print is escaped, as most comes from solutions."""

import base64
import functools
import hashlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from judge.classroom.intake.listing import true_name
from judge.classroom.step_kinds import STEPS
from judge.languages.registry import language_of
from judge.model.results import Result
from judge.reports.figures.case_view import evidence_panels
from judge.reports.figures.values import crop_note, legend
from judge.reports.html import geometry
from judge.reports.html.answers import written_answers
from judge.reports.html.listing import excerpt, listing
from judge.reports.style import duration, megabytes, points, safe
from judge.reports.terminal.explanation import facts, passes_by_group
from judge.text import count

TEMPLATES, STATIC = (Path(__file__).with_name(name) for name in ("templates", "static"))


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def titles(results: Sequence[Result]) -> dict[str, str]:
    """Return each problem's title by its id. A problem on which nothing was judged has the id."""
    known = {result.problem: result._details.title for result in results if result._details}
    return {result.problem: known.get(result.problem, result.problem) for result in results}


@functools.cache
def _environment() -> Environment:
    return new_environment(loader=FileSystemLoader([TEMPLATES, STATIC]))


def new_environment(**options: Any) -> Environment:
    """Return a Jinja environment that has all that the reports' macros need."""
    options |= {"autoescape": True, "undefined": StrictUndefined, "finalize": _printable}
    environment = Environment(trim_blocks=True, lstrip_blocks=True, **options)
    of_results = evidence_panels, excerpt, facts, listing, passes_by_group, written_answers
    for function in (*of_results, crop_note, legend, duration, megabytes, points):
        environment.filters[function.__name__] = function
    environment.filters.update(
        counted=count,
        kind=lambda figure: type(figure).__name__,
        language=lambda file: language_of(true_name(file)).id,
        sha256=lambda script: base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    environment.globals.update(geometry=geometry, STEPS=STEPS)
    return environment


def _printable(value: object) -> object:
    """Escape what HTML escaping leaves: control codes, surrogates and marks that reorder a line."""
    return safe(str(value)) if isinstance(value, str) and not hasattr(value, "__html__") else value


def run_page(results: Sequence[Result]) -> str:
    """Render the page of `judge run`. Only results made with `for_page` have a source to list."""
    return render("run.html", title=", ".join(titles(results).values()), results=results)
