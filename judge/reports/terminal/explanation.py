"""Why one file got its verdict."""

from collections import Counter
from collections.abc import Iterator

from judge.model.results import CaseResult, Evidence, Result
from judge.reports.terminal.layout import INDENT, indented, wrapped
from judge.reports.terminal.style import (
    bold,
    coloured,
    dim,
    duration,
    megabytes,
    noted,
    one_line,
    points,
    safe,
)
from judge.text import cut
from judge.verdicts import Verdict

_MOST_LISTED_FAILURES = 5
_MOST_PRINTED_LINES = 16
_LONGEST_PRINTED_LINE = 200


def explain(result: Result, width: int) -> str:
    body = noted(result.notes)
    failures = [case for case in result.cases if case.verdict.is_failure]
    if result.verdict is not Verdict.AC and not failures:
        body += safe(result.message).split("\n")
    groups = [f"{dim(one_line(name))} {passed}" for name, passed in passes_by_group(result).items()]
    body += wrapped(groups, "   ", width - len(INDENT))
    for passed in result._passes:
        body += ["", bold(f"Case: {one_line(passed.case.name)}")]
        body += show_evidence(passed, width - len(INDENT))
    evidence = result._evidence
    if evidence:
        body += ["", bold(f"Smallest failing case: {one_line(evidence.case.name)}")]
        body += show_evidence(evidence, width - len(INDENT))
    if others := [case for case in failures if not evidence or case.name != evidence.case.name]:
        body += ["", bold("Also failed" if evidence else "Failed"), *_listing(others, width)]
    return "\n".join([_headline(result), *indented(body)])


def passes_by_group(result: Result) -> dict[str, str]:
    """Empty unless the cases are in several groups and some were run."""
    groups: dict[str, Counter[Verdict]] = {}
    for case in result.cases:
        groups.setdefault(case.group or "(no group)", Counter())[case.verdict] += 1
    if len(groups) < 2 or all(case.verdict is Verdict.SKIP for case in result.cases):
        return {}
    return {name: _passes(verdicts) for name, verdicts in groups.items()}


def _passes(verdicts: Counter[Verdict]) -> str:
    skipped, total = verdicts[Verdict.SKIP], verdicts.total()
    if skipped == total:
        return "not run"
    return f"{verdicts[Verdict.AC]}/{total}" + f" ({skipped} not run)" * bool(skipped)


def facts(result: Result) -> list[str]:
    verdicts = Counter(case.verdict for case in result.cases)
    told = []
    if verdicts[Verdict.SKIP] < len(result.cases):
        told.append(f"{verdicts[Verdict.AC]}/{len(result.cases)} cases passed")
        if verdicts[Verdict.SKIP]:
            told.append(f"{verdicts[Verdict.SKIP]} not run")
        is_full = result.verdict is Verdict.AC and result.score == result.max_score
        if not is_full and result.verdict is not Verdict.JE:
            told.append(f"{points(result.score)}/{points(result.max_score)} points")
        if result.cpu_ms or result.memory_kb:  # a debugger measures neither
            told += filter(None, (duration(result.cpu_ms), megabytes(result.memory_kb)))
    if result.verdict is Verdict.JE:
        told.append("the judge or the problem failed, so there is no mark")
    return told


def _headline(result: Result) -> str:
    file = bold(one_line(result.file or result.author))
    return f"{coloured(result.verdict)}  {file}  {', '.join(facts(result))}".rstrip()


def show_evidence(evidence: Evidence, width: int, *, with_answer: bool = True) -> Iterator[str]:
    from judge.reports.figures.case_view import view_of
    from judge.reports.terminal.figures import sketch

    case, sample, view = evidence.result, evidence.sample, view_of(evidence)
    kind = f"{case.verdict} ({case.reason})" if case.reason else case.verdict
    yield from f"{coloured(case.verdict, kind)}: {safe(case.message or 'passed')}".split("\n")
    if drawn := sketch(view if with_answer else view.without_got(), width):
        yield from ("", *drawn)
    if sample.prints:
        yield from ("", bold("Printed"), *_excerpt(sample.prints))
    if sample.traceback:
        heading = "Where time ran out" if case.verdict is Verdict.TLE else "Traceback"
        yield from ("", bold(heading), *safe(sample.traceback).rstrip().split("\n"))


def _excerpt(prints: str) -> list[str]:
    lines = [cut(line, _LONGEST_PRINTED_LINE) for line in safe(prints).rstrip("\n").split("\n")]
    half = _MOST_PRINTED_LINES // 2
    if len(lines) > _MOST_PRINTED_LINES + 1:
        lines = [*lines[:half], "...", *lines[-half:]]
    return [f"{dim('|')} {line}" for line in lines]


def _listing(cases: list[CaseResult], width: int) -> Iterator[str]:
    judge_errors_first = sorted(cases, key=lambda case: case.verdict is not Verdict.JE)
    for case in judge_errors_first[:_MOST_LISTED_FAILURES]:
        line = one_line(f"{case.name}: {case.message}" if case.message else f"{case.name} (hidden)")
        shown = line if case.verdict is Verdict.JE else cut(line, max(40, width - 7))
        yield f"{coloured(case.verdict, case.verdict.ljust(3))}  {shown}"
    if len(cases) > _MOST_LISTED_FAILURES:
        yield dim(f"and {len(cases) - _MOST_LISTED_FAILURES} more")
