"""A model's samples and their pass@k, as tables and as JSON."""

import json
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import islice

from judge.evaluation import Evaluation, SampleResult
from judge.reports.documents import document
from judge.reports.style import one_line
from judge.reports.tables import Badge, Cell, Format, Table
from judge.text import count, cut
from judge.verdicts import Verdict

BATCH = 2000  # results that are held in memory at a time
_MOST_NAMED = 5
_COLUMNS = ("task_id", "line", "verdict", "message")


def evaluation_document(evaluation: Evaluation) -> Iterator[str]:
    """Yield the JSON in pieces, so that all results are never in memory at once."""
    yield document(
        pass_at_k={str(k): evaluation.pass_at(k) for k in evaluation.ks},
        judge_errors=evaluation.judge_errors,
        tasks=[task._asdict() for task in evaluation.tasks],
        tasks_without_samples=evaluation.unsampled,
        unknown_tasks=evaluation.unknown,
        reused=evaluation.reused,
        results=[],
    ).removesuffix("]}")
    for number, batch in enumerate(_batches(evaluation)):
        rows = (json.dumps(outcome._asdict(), allow_nan=False) for outcome in batch)
        yield ", " * bool(number) + ", ".join(rows)
    yield "]}"


def sample_table(evaluation: Evaluation, form: Format, width: int) -> Iterator[str]:
    """Yield the table in pieces. CSV has room for no summary, so each row ends with pass@k."""
    estimates = _estimates(evaluation) if form is Format.CSV else {}
    room = max(40, width - max(len(task.task_id) for task in evaluation.tasks) - 22)

    def row(outcome: SampleResult) -> list[Cell]:
        message = cut(outcome.message, room) if form is Format.TABLE else outcome.message
        verdict = Badge(outcome.verdict, outcome.verdict)
        return [outcome.task_id, str(outcome.line), verdict, message, *estimates.values()]

    heading_lines = 1 if form is Format.CSV else 2
    for number, batch in enumerate(_batches(evaluation)):
        piece = Table([*_COLUMNS, *estimates], list(map(row, batch)), ["line"]).render(form)
        yield piece.split("\n", heading_lines)[-1] if number else piece


def summary(evaluation: Evaluation, form: Format) -> str:
    verdicts = Counter(verdict for _, verdict in evaluation.outcomes.verdicts.elements())
    totals = {"tasks": len(evaluation.scored), "samples": len(evaluation.outcomes)}
    totals |= {str(verdict): verdicts[verdict] for verdict in Verdict if verdicts[verdict]}
    cells = {name: str(number) for name, number in totals.items()} | _estimates(evaluation)
    return Table(list(cells), [list(cells.values())], list(cells)).render(form)


def remarks(evaluation: Evaluation) -> Iterator[str]:
    if errors := evaluation.judge_errors:
        tasks = _named([task.task_id for task in evaluation.tasks if task.judge_errors])
        yield f"{count(errors, 'judge error')}, counted neither as passed nor as failed: {tasks}"
    for k in evaluation.ks:
        if evaluation.pass_at(k) is None:
            yield f"judge errors leave too few samples for pass@{k}"
    if unsampled := evaluation.unsampled:
        tasks = count(len(unsampled), "task")
        yield f"pass@k leaves out {tasks} with no sample: {_named(unsampled)}"
    if unknown := evaluation.unknown:
        samples = count(sum(unknown.values()), "sample")
        yield f"left out {samples} whose task_id is not among the tasks: {_named(unknown)}"
    if evaluation.reused:
        yield f"reused {count(evaluation.reused, 'stored result')}"


def _batches(evaluation: Evaluation) -> Iterator[list[SampleResult]]:
    rest = iter(evaluation.outcomes)
    while batch := list(islice(rest, BATCH)):
        yield batch


def _estimates(evaluation: Evaluation) -> dict[str, str]:
    estimates = {f"pass@{k}": evaluation.pass_at(k) for k in evaluation.ks}
    return {name: "" if value is None else f"{value:.4f}" for name, value in estimates.items()}


def _named(names: Collection[str]) -> str:
    more = f" and {len(names) - _MOST_NAMED} more" * (len(names) > _MOST_NAMED)
    return ", ".join(one_line(cut(name, 60)) for name in list(names)[:_MOST_NAMED]) + more
