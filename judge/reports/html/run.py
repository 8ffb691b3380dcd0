"""The page of `judge run --html`."""

from collections.abc import Sequence

from judge.model.results import Result
from judge.reports.html.render import render, titles


def run_page(results: Sequence[Result]) -> str:
    """Render the page of `judge run`. Only results made with `for_page` have a source to list."""
    return render("run.html", title=", ".join(titles(results).values()), results=results)
