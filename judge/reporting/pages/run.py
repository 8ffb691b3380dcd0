"""The page of `judge run --html`."""

from collections.abc import Sequence

import click
from markupsafe import escape

from judge.grading.results import Result
from judge.reporting.explanation import explain


def run_page(results: Sequence[Result]) -> str:
    """Judge with `Rules(for_page=True)`: without it there is no source, heat map or stepper."""
    text = "\n\n".join(click.unstyle(explain(result, 100)) for result in results)
    return f'<!doctype html><meta charset="utf-8"><title>judge</title><pre>{escape(text)}</pre>'
