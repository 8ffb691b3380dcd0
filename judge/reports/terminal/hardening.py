"""What hardening found: the holes in a problem's cases, and the cases that close them."""

from collections import Counter
from collections.abc import Iterator

from click import style

from judge.formats.native.writer import case_yaml
from judge.hardening.harden import Hardening
from judge.hardening.mutants import Mutant
from judge.hardening.search import Gap
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.reports.documents import document, strict
from judge.reports.figures.case_view import depict
from judge.reports.tables import Cell, Table
from judge.reports.terminal.figures import sketch
from judge.reports.terminal.layout import indented
from judge.reports.terminal.style import bold, coloured, noted, one_line, safe
from judge.text import count, cut, shown
from judge.verdicts import Verdict

_COUNTS = ("mutants", "killed", "proved wrong", "possibly equivalent")


def explain(report: Hardening, width: int) -> str:
    """The summary comes last, where it stays in sight."""
    parts = []
    if report.unproved:
        lines = [line for mutant in report.unproved for line in _listed(mutant, width)]
        parts.append("\n".join([bold("Possibly equivalent: no failing input was found"), *lines]))
    by_case: dict[Case, list[Gap]] = {}
    for hole in report.holes:
        by_case.setdefault(hole.case, []).append(hole)
    parts += ["\n".join(_holes(report.problem, holes, width)) for holes in by_case.values()]
    if report.cases and not report.is_written:
        items = "\n".join(case_yaml(report.problem, case) for case in report.cases)
        lines = [bold("Cases that stop them all"), *indented(safe(items).split("\n"))]
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def summary(report: Hardening) -> Table:
    wrong = [hole.mutant for hole in report.holes]
    columns = [
        Counter(mutant.file or "(cheats)" for mutant in mutants)
        for mutants in (
            (*report.killed, *wrong, *report.unproved),
            report.killed,
            wrong,
            report.unproved,
        )
    ]
    sources = sorted(columns[0])
    rows: list[list[Cell]] = [
        [name.removeprefix("submissions/"), *(column[name] for column in columns)]
        for name in sources
    ]
    rows.append(["all", *(column.total() for column in columns)])
    return Table(["source", *_COUNTS], rows, right_aligned=_COUNTS)


def conclusion(report: Hardening) -> str:
    cases, holes = count(len(report.cases), "case"), count(len(report.holes), "wrong program")
    if not report.holes:
        outcome = "no program that passes the cases was proved wrong"
    elif report.is_written:
        left = f"{report.left} of {holes} still pass" if report.left else f"they stop {holes}"
        outcome = f"added {cases} to {shown(report.problem.file)}; {left}"
    else:
        outcome = f"the cases accept {holes}; --write adds {cases} against that"
    headline = coloured(Verdict.WA if report.left else Verdict.AC, one_line(report.problem.id))
    return "\n".join(
        [*noted(report.notes), f"{headline}: {one_line(outcome)} (seed {report.seed})"]
    )


def _listed(mutant: Mutant, width: int) -> Iterator[str]:
    yield f"  {one_line(f'{mutant.place}: ' if mutant.place else '')}{mutant.what}"
    for line in mutant.diff:
        yield "    " + style(cut(safe(line), max(2 * width, 80)), fg=_colour(line))


def _colour(diff_line: str) -> str:
    return "green" if diff_line.startswith("+") else "red"


def _holes(problem: Problem, holes: list[Gap], width: int) -> Iterator[str]:
    """Those that one case stops, and then that case."""
    yield bold("Proved wrong, yet accepted")
    for mutant, _, failure in holes:
        yield from _listed(mutant, width)
        yield f"    {coloured(failure.verdict)}: {one_line(failure.message)}"
    yield f"  {bold('on this case')}"
    yield from indented(sketch(depict(problem, holes[0].case), width - 4), 2)


def harden_document(report: Hardening) -> str:
    problem = report.problem
    return document(
        problem=report.problem.id,
        seed=report.seed,
        mutants=len(report.killed) + len(report.holes) + len(report.unproved),
        killed=len(report.killed),
        proved_wrong=[_hole(problem, hole) for hole in report.holes],
        possibly_equivalent=list(map(_mutant, report.unproved)),
        cases=[
            {"name": case.name, "hidden": case.hidden, **_values(problem, case)}
            for case in report.cases
        ],
        written=report.is_written,
        left=report.left,
        notes=report.notes,
    )


def _mutant(mutant: Mutant) -> dict[str, object]:
    place = {"file": mutant.file or None, "line": mutant.line or None}
    return {"what": mutant.what, **place, "diff": mutant.diff}


def _hole(problem: Problem, hole: Gap) -> dict[str, object]:
    failure = {key: getattr(hole.failure, key) for key in ("verdict", "reason", "message")}
    return _mutant(hole.mutant) | {"counterexample": _values(problem, hole.case) | failure}


def _values(problem: Problem, case: Case) -> dict[str, object]:
    arguments = dict(zip(problem.interface.parameters, case.arguments, strict=True))
    return {"input": strict(arguments), "expected": strict(case.expected)}
