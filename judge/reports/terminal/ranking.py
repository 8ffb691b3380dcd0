"""The table that ends a run of several files: by verdict, then score, time and memory."""

from collections.abc import Iterable

from judge.model.results import Result
from judge.reports.style import duration, megabytes
from judge.reports.tables import Badge, Cell, Format, Table
from judge.verdicts import Verdict

_IN_CSV = ("file", "verdict", "score", "max_score", "cpu_ms", "memory_kb", "message")
_HEADERS = ("Rank", "File", "Verdict", "Score", "Time", "Memory", "Message")


def ranking(results: Iterable[Result], form: Format) -> Table:
    order = list(Verdict).index
    best = sorted(results, key=lambda r: (order(r.verdict), -(r.score or 0), r.cpu_ms, r.memory_kb))
    if form is Format.CSV:
        return Table(_IN_CSV, [[getattr(result, key) for key in _IN_CSV] for result in best])
    rows: list[list[Cell]] = []
    for place, r in enumerate(best, 1):
        rank, verdict = None if r.verdict is Verdict.JE else place, r.verdict
        used = duration(r.cpu_ms), megabytes(r.memory_kb)
        rows.append([rank, r.file, Badge(verdict, verdict), r.score, *used, r.message])
    kept = slice(None if form is Format.MARKDOWN else -1)  # a terminal has shown the messages
    return Table(_HEADERS[kept], [row[kept] for row in rows], ("Rank", "Score", "Time", "Memory"))
