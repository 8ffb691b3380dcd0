"""The page of `judge run --html`."""

from collections.abc import Sequence

from judge.model.results import Result


def run_page(results: Sequence[Result]) -> str:
    """Judge with `for_page`: without it there is no source, heat map or stepper."""
    from judge.reports.html.render import render

    titles = (result._details.title if result._details else result.problem for result in results)
    return render("run.html", title=", ".join(dict.fromkeys(titles)), results=results)
