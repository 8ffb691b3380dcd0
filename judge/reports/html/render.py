"""Renders the templates. Whatever they print is escaped, as most of it comes from solutions."""

import base64
import functools
import hashlib

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from judge.classroom.intake.listing import true_name
from judge.languages.registry import DEFAULT_LANGUAGE, language_of
from judge.reports.figures import captions
from judge.reports.figures.case_view import view_of
from judge.reports.html import geometry
from judge.reports.html.listing import excerpt, listing
from judge.reports.terminal import explanation, style
from judge.text import count


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


@functools.cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_printable,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        counted=count,
        crop_note=captions.crop_note,
        duration=style.duration,
        is_default_language=lambda file: language_of(true_name(file)) is DEFAULT_LANGUAGE,
        excerpt=excerpt,
        facts=explanation.facts,
        kind=lambda figure: type(figure).__name__,
        legend=captions.legend,
        listing=listing,
        megabytes=style.megabytes,
        passes_by_group=explanation.passes_by_group,
        points=style.points,
        sha256=_sha256,
        view=view_of,
    )
    environment.globals["geometry"] = geometry
    return environment


def _sha256(script: str) -> str:
    """As a Content-Security-Policy names the one script that may run."""
    return base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()


def _printable(value: object) -> object:
    """Escaping leaves control codes, lone surrogates and marks that reorder a line."""
    is_text = isinstance(value, str) and not isinstance(value, Markup)
    return style.safe(str(value)) if is_text else value
