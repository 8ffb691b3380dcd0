"""The table that ends a run of several files: by verdict, then score, time and memory."""

from collections.abc import Iterable

from judge.model.results import Result
from judge.reports.tables import Badge, Cell, Format, Table
from judge.reports.terminal.style import duration, megabytes
from judge.verdicts import Verdict


def ranking(results: Iterable[Result], form: Format) -> Table:
    ordered = sorted(results, key=_merit)
    if form is Format.CSV:
        headers = ("file", "verdict", "score", "max_score", "cpu_ms", "memory_kb", "message")
        return Table(headers, [[getattr(result, key) for key in headers] for result in ordered])
    rows: list[list[Cell]] = [
        [
            None if result.verdict is Verdict.JE else place,
            result.file,
            Badge(result.verdict, result.verdict),
            result.score,
            duration(result.cpu_ms),
            megabytes(result.memory_kb),
            *([result.message] if form is Format.MARKDOWN else []),
        ]
        for place, result in enumerate(ordered, 1)
    ]
    columns = ["Rank", "File", "Verdict", "Score", "Time", "Memory"]
    columns += ["Message"] if form is Format.MARKDOWN else []
    return Table(columns, rows, right_aligned=("Rank", "Score", "Time", "Memory"))


def _merit(result: Result) -> tuple[object, ...]:
    return (
        list(Verdict).index(result.verdict),
        -(result.score or 0),
        result.cpu_ms,
        result.memory_kb,
    )
