"""A problem as a solver reads it."""

from typing import Any

from judge.languages.registry import Language
from judge.model.problem import Problem
from judge.reports.figures.case_view import case_panels
from judge.reports.terminal.statement import statement


def reading_of(
    problem: Problem, language: Language | None = None, *, is_practice: bool = False
) -> dict[str, Any]:
    """Return what problems/reading.html shows. Only practice names the problem's origin."""
    text = statement(problem, language, with_facts=False, with_origin=is_practice)
    return {
        "statement": text.partition("\n")[2],  # without its title
        "examples": [(it.name, case_panels(problem, it)) for it in problem.examples],
    }
