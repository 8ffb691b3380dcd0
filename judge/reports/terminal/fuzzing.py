"""The report of `judge fuzz`: each counterexample, ready to paste, and which files agree."""

from dataclasses import asdict

from judge.errors import UsageError
from judge.formats.native.writer import case_yaml
from judge.fuzzing.results import Counterexample, FuzzResult, Hunt
from judge.model.problem import Problem
from judge.reports.documents import document, strict
from judge.reports.style import bold, coloured, dim, labelled, noted, one_line, safe
from judge.reports.tables import Badge, Cell, Format, Table
from judge.reports.terminal.comparing import explain_comparison, headed
from judge.reports.terminal.coverage import INCONCLUSIVE, evidence_of, never_varied, percent
from judge.reports.terminal.explanation import show_evidence
from judge.reports.terminal.layout import folded, indented
from judge.text import brief, count
from judge.verdicts import Verdict

_LONGEST_PASTED_CASE = 3000


def explain_fuzzing(outcome: Hunt, width: int) -> str:
    files = {result.file: result for result in outcome.results if result.inputs}
    if problem := outcome._problem:
        parts, is_tabled = _explain_files(outcome, problem, width), len(files) > 1
    else:
        parts = explain_comparison(outcome, width)
        is_tabled = (
            len(outcome.results) == len(files) > 2 and len(outcome.agreement[min(files)]) > 1
        )
    parts += [_agreement(outcome).render(Format.TABLE)] if is_tabled else []
    return "\n\n".join([*parts, dim(f"seed {outcome.seed}")])


def _explain_files(outcome: Hunt, problem: Problem, width: int) -> list[str]:
    parts, explained = [], []
    for result in outcome.results:
        body, example, shown = noted(result.notes), result.counterexample, []
        if example and example.sides and (example.input, example.sides) in explained:
            body.append("on the same input")
        elif example and not example._evidence:
            body.append(safe(example.message))
        elif example:
            explained.append((example.input, example.sides))
            shown = _counterexample(problem, example, width - 2)
        else:
            cause = one_line(result.inconclusive or "")
            body[:0] = filter(None, (cause, evidence_of(result), *never_varied(result)))
        parts.append("\n".join([*headed(_headline(result), body, width), *indented(shown)]))
    return parts


def _headline(result: FuzzResult) -> str:
    file, tried = bold(one_line(result.file)), count(result.inputs, "distinct input")
    if example := result.counterexample:
        return f"{coloured(example.verdict)}  {file}" + f"  {tried} tried" * bool(result.inputs)
    if result.inconclusive:
        return f"{INCONCLUSIVE}  {file}  {tried} tried"
    return f"{coloured(Verdict.AC, 'OK')}  {file}  no failure on {tried}"


def _counterexample(problem: Problem, example: Counterexample, width: int) -> list[str]:
    evidence = example._evidence
    assert evidence
    lines = ["", *show_evidence(evidence, width, with_answer=not example.sides)]
    if example.sides:
        lines += ["", *labelled({one_line(", ".join(side)): did for side, did in example.sides})]
    lines = folded("\n".join(lines), width).split("\n")
    if example.verdict is Verdict.JE:
        return lines
    try:
        pasted = case_yaml(problem, evidence.case).rstrip()
    except UsageError as error:
        return [*lines, "", *folded(dim(one_line(str(error))), width).split("\n")]
    if len(pasted) > _LONGEST_PASTED_CASE:
        return [*lines, "", dim("The case is long; --save FILE writes it.")]
    return [*lines, "", bold("As a case"), *safe(pasted).split("\n")]


def _agreement(outcome: Hunt) -> Table:
    files = [result.file for result in outcome.results]
    others = sorted({name for row in outcome.agreement.values() for name in row} - set(files))
    fastest = min(filter(None, (result.cpu_ms for result in outcome.results)), default=1.0)
    rows: list[list[Cell]] = [
        [
            f"{number}. {result.file}",
            *(
                _share(outcome.agreement.get(result.file, {}).get(name))
                for name in (*others, *files)
            ),
            f"{result.cpu_ms / fastest:.1f}x" if result.cpu_ms else "",
        ]
        for number, result in enumerate(outcome.results, 1)
    ]
    columns = [*others, *(f"{number}." for number in range(1, len(files) + 1)), "Time"]
    return Table(["Agrees with", *columns], rows, right_aligned=columns)


def _share(share: float | None) -> Cell:
    if share is None:
        return None
    return Badge(Verdict.AC, "100%") if share == 1 else percent(share)


def fuzzing_table(outcome: Hunt) -> Table:
    rows: list[list[Cell]] = []
    for result in outcome.results:
        found: list[Cell] = [None] * 5
        if example := result.counterexample:
            values = (example.input, example.expected, example.got)
            found = [example.verdict, *(brief(value, 1000) for value in values), example.message]
        checked = result.function, result.inconclusive, evidence_of(result)
        rows.append([result.file, str(outcome.seed), result.inputs, *found, *checked])
    columns = "file seed inputs verdict input expected got message function inconclusive evidence"
    return Table(columns.split(), rows)


def fuzzing_document(outcome: Hunt) -> str:
    results = [
        {
            "file": result.file,
            "inputs": result.inputs,
            "counterexample": result.counterexample and _as_json(result.counterexample),
            "notes": result.notes,
            "function": result.function,
            "inconclusive": result.inconclusive,
            "calls": result.inputs if result.calls is None else result.calls,
            "returned": result.returned,
            "coverage": result.coverage and asdict(result.coverage),
            "never_varied": result.never_varied,
        }
        for result in outcome.results
    ]
    seed, left_out = outcome.seed, outcome.not_compared
    return document(seed=seed, results=results, agreement=outcome.agreement, not_compared=left_out)


def _as_json(example: Counterexample) -> dict[str, object]:
    return {
        "input": strict(example.input),
        "expected": strict(example.expected),
        "got": strict(example.got),
        "verdict": example.verdict,
        "reason": example.reason,
        "message": example.message,
        "sides": [{"files": files, "outcome": outcome} for files, outcome in example.sides],
        "calls": example.calls,
        "test": example.test,
    }
