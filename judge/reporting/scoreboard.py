"""The scoreboard of `grade`, and the remarks under it."""

from collections import defaultdict

from judge.grading.ranking import Scoreboard
from judge.grading.results import Result
from judge.reporting.tables import Badge, Cell, Format, Table
from judge.reporting.terminal import duration, points
from judge.verdicts import Verdict


def standings(scoreboard: Scoreboard, form: Format) -> Table:
    by_author = defaultdict(list)
    for result in scoreboard.results:
        by_author[result.author].append(result)
    problems = list(dict.fromkeys(result.problem for result in scoreboard.results))
    rows = []
    for standing in scoreboard.standings:
        results = by_author[standing.author]
        time = sum(result.cpu_ms for result in results)
        cells: list[Cell] = [standing.rank, standing.name]
        if form is Format.CSV:  # numbers that a spreadsheet can add, and the verdicts apart
            cells += [*(result.score for result in results), standing.score, time]
            cells += [result.verdict for result in results]
        else:
            cells += [*map(_badge, results), standing.score, duration(time)]
        rows.append(cells)
    if form is Format.CSV:
        verdicts = (f"{problem} verdict" for problem in problems)
        return Table(["rank", "author", *problems, "total", "cpu_ms", *verdicts], rows)
    headers = ["Rank", "Author", *problems, "Total", "Time"]
    return Table(headers, rows, right_aligned=("Rank", "Total", "Time"))


def _badge(result: Result) -> Badge:
    if result.score is None or result.verdict is Verdict.MISSING:
        return Badge(result.verdict, result.verdict)
    return Badge(result.verdict, f"{result.verdict:<3} {points(result.score)}")


def remarks(scoreboard: Scoreboard, *, most: int | None) -> list[str]:
    """The reason for each lost point (up to `most`), and always each judge error and spare file."""
    errors = [result for result in scoreboard.results if result.verdict is Verdict.JE]
    unremarkable = (Verdict.AC, Verdict.JE)
    failures = [result for result in scoreboard.results if result.verdict not in unremarkable]
    lines = [
        f"{result.author}, {result.problem}: {result.verdict}, {_first_line(result.message)}"
        for result in (*errors, *failures[:most])
    ]
    if most is not None and len(failures) > most:
        lines.append(f"and {len(failures) - most} more; --format json has them all")
    return lines + [f"not judged: {item.file} {item.reason}" for item in scoreboard.unmatched]


def _first_line(message: str) -> str:
    return message.partition("\n")[0] or "it gives no reason"  # a solution can word its own CE
