"""The report of `judge harden`: the wrong programs that pass, and the cases that stop them."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from click import style

from judge.formats.native.writer import case_yaml
from judge.hardening.harden import Hardening
from judge.hardening.mutants import Mutant
from judge.hardening.runner import Gap
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.reports.documents import document, strict
from judge.reports.figures.case_view import case_panels
from judge.reports.style import bold, coloured, noted, one_line, safe
from judge.reports.tables import Cell, Table
from judge.reports.terminal.figures import draw_panels
from judge.reports.terminal.layout import indented
from judge.text import count, cut, shown
from judge.verdicts import Verdict

_COUNTS = ("mutants", "killed", "proved wrong", "possibly equivalent")


def explain(report: Hardening, width: int) -> str:
    """Return the details, which go above the summary so that the summary stays in sight."""
    parts = []
    if report.unproved:
        lines = [line for mutant in report.unproved for line in _listed(mutant, width)]
        heading = "Possibly equivalent: no failing input was found"
        if not report.is_fuzzed:
            heading = "These pass every case: each shows a gap in the cases, or changes nothing"
        parts.append("\n".join([bold(heading), *lines]))
    for _, gaps in groupby(report.gaps, lambda gap: gap.case):  # they are sorted by case
        parts.append("\n".join(_gaps(report.problem, list(gaps), width)))
    if report.cases and not report.is_written:
        items = "\n".join(case_yaml(report.problem, case) for case in report.cases)
        lines = [bold("Cases that stop them all"), *indented(safe(items).split("\n"))]
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def summary(report: Hardening) -> Table:
    wrong = [gap.mutant for gap in report.gaps]
    kinds = ([*report.killed, *wrong, *report.unproved], report.killed, wrong, report.unproved)
    columns = [Counter(mutant.file or "(cheats)" for mutant in mutants) for mutants in kinds]
    rows: list[list[Cell]] = [
        [name.removeprefix("submissions/"), *(column[name] for column in columns)]
        for name in sorted(columns[0])
    ]
    rows.append(["all", *(column.total() for column in columns)])
    if not report.is_fuzzed:
        counts = ("mutants", "killed", "survived")
        return Table(["source", *counts], [[*it[:3], it[4]] for it in rows], right_aligned=counts)
    return Table(["source", *_COUNTS], rows, right_aligned=_COUNTS)


def conclusion(report: Hardening) -> str:
    cases, wrong = count(len(report.cases), "case"), count(len(report.gaps), "wrong program")
    seed = f" (seed {report.seed})"
    if not report.is_fuzzed:
        outcome, seed = f"the cases accept {count(len(report.unproved), 'changed program')}", ""
    elif not report.gaps:
        outcome = "no program that passes the cases was proved wrong"
    elif report.is_written:
        left = f"{report.left} of {wrong} still pass" if report.left else f"they stop {wrong}"
        outcome = f"added {cases} to {shown(report.problem.file)}; {left}"
    else:
        outcome = f"the cases accept {wrong}; --write adds {cases} against that"
    headline = coloured(Verdict.WA if report.left else Verdict.AC, one_line(report.problem.id))
    last = f"{headline}: {one_line(outcome)}{seed}"
    return "\n".join([*noted(report.notes), last])


def _listed(mutant: Mutant, width: int) -> Iterator[str]:
    yield f"  {one_line(f'{mutant.place}: ' if mutant.place else '')}{mutant.what}"
    for line in mutant.diff:
        colour = "green" if line.startswith("+") else "red"
        yield "    " + style(cut(safe(line), max(2 * width, 80)), fg=colour)


def _gaps(problem: Problem, gaps: list[Gap], width: int) -> Iterator[str]:
    """Yield the programs that one case stops, and then that case."""
    yield bold("Proved wrong, yet accepted")
    for mutant, _, failure in gaps:
        yield from _listed(mutant, width)
        yield f"    {coloured(failure.verdict)}: {one_line(failure.message)}"
    yield f"  {bold('on this case')}"
    yield from indented(draw_panels(case_panels(problem, gaps[0].case), width - 4), 2)


def harden_document(report: Hardening) -> str:
    return document(
        problem=report.problem.id,
        seed=report.seed,
        mutants=len(report.killed) + len(report.gaps) + len(report.unproved),
        killed=len(report.killed),
        proved_wrong=[_gap(report.problem, gap) for gap in report.gaps],
        possibly_equivalent=list(map(_mutant, report.unproved)),
        cases=[
            {"name": case.name, "hidden": case.hidden, **_values(report.problem, case)}
            for case in report.cases
        ],
        written=report.is_written,
        left=report.left,
        notes=report.notes,
    )


def _mutant(mutant: Mutant) -> dict[str, object]:
    place = {"file": mutant.file or None, "line": mutant.line or None}
    return {"what": mutant.what, **place, "diff": mutant.diff}


def _gap(problem: Problem, gap: Gap) -> dict[str, object]:
    failure = {key: getattr(gap.failure, key) for key in ("verdict", "reason", "message")}
    return _mutant(gap.mutant) | {"counterexample": _values(problem, gap.case) | failure}


def _values(problem: Problem, case: Case) -> dict[str, object]:
    arguments = dict(zip(problem.interface.parameters, case.arguments, strict=True))
    return {"input": strict(arguments), "expected": strict(case.expected)}
