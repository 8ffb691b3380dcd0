"""All that `judge run` prints. A site makes the same for `judge submit`."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from judge.model.results import Result
from judge.reports.tables import Format
from judge.reports.terminal.explanation import explain

if TYPE_CHECKING:
    from judge.practice.complexity.measuring import Complexity


def run_report(
    results: Sequence[Result],
    form: Format,
    width: int,
    timed: "Callable[[Result], Complexity | None] | None" = None,
) -> Iterator[str]:
    """Yield the parts to print. A verdict comes before its timing, which is slow and may fail."""
    gap, complexities = "", {}
    for result in results:
        if form is Format.TABLE:
            yield gap + explain(result, width)
            gap = "\n"
        if timed and (found := timed(result)):
            from judge.reports.terminal.complexity import growth_fields, growth_report

            complexities[result.file or ""] = {"complexity": growth_fields(found)}
            if form is Format.TABLE:
                yield gap + growth_report(found, width)
    if form is Format.JSON:
        from judge.reports.documents import run_document

        yield run_document(results, complexities)
    elif len(results) > 1 or form is not Format.TABLE:
        from judge.reports.terminal.ranking import ranking

        yield gap + ranking(results, form).render(form)
