"""The text that tells why one file got its verdict."""

from collections import Counter
from collections.abc import Iterator

from judge.model.results import CaseResult, Evidence, Result
from judge.reports import style
from judge.reports.style import bold, coloured, dim, one_line, points, safe
from judge.reports.tables import grouped
from judge.reports.terminal.layout import INDENT, indented, wrapped
from judge.reports.terminal.review import broken_rules, remarks
from judge.text import cut
from judge.verdicts import Verdict

_MOST_LISTED_FAILURES = 5
_MOST_PRINTED_LINES = 16
_LONGEST_PRINTED_LINE = 200


def explain(result: Result, width: int) -> str:
    """Return a headline, the smallest failure drawn, and a list of the other failures."""
    body = style.noted(result.notes)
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
    body += [*broken_rules(result.adjustments), *remarks(result.review, width - len(INDENT))]
    file = bold(one_line(result.file or result.author))
    headline = f"{coloured(result.verdict)}  {file}  {', '.join(facts(result))}"
    return "\n".join([headline.rstrip(), *indented(body)])


def passes_by_group(result: Result) -> dict[str, str]:
    """Count the passes in each group, if there are several groups and any case was run."""
    groups = grouped((case.group or "(no group)", case.verdict) for case in result.cases)
    if len(groups) < 2 or all(case.verdict is Verdict.SKIP for case in result.cases):
        return {}
    return {name: _passes(verdicts) for name, verdicts in groups.items()}


def _passes(verdicts: list[Verdict]) -> str:
    if (skipped := verdicts.count(Verdict.SKIP)) == len(verdicts):
        return "not run"
    return f"{verdicts.count(Verdict.AC)}/{len(verdicts)}" + f" ({skipped} not run)" * bool(skipped)


def facts(result: Result) -> list[str]:
    """List a result's passes, points, time and memory, as far as it has any."""
    verdicts = Counter(case.verdict for case in result.cases)
    found = []
    if verdicts[Verdict.SKIP] < len(result.cases):
        found.append(f"{verdicts[Verdict.AC]}/{len(result.cases)} cases passed")
        if verdicts[Verdict.SKIP]:
            found.append(f"{verdicts[Verdict.SKIP]} not run")
        is_full = result.verdict is Verdict.AC and result.score == result.max_score
        if not is_full and result.score is not None:
            found.append(f"{points(result.score)}/{points(result.max_score)} points")
        if result.cpu_ms or result.memory_kb:  # a debugger measures neither
            used = style.duration(result.cpu_ms), style.megabytes(result.memory_kb)
            found += filter(None, used)
    if result.verdict is Verdict.JE:
        found.append("the judge or the problem failed, so there is no mark")
    return found


def show_evidence(evidence: Evidence, width: int, *, with_answer: bool = True) -> Iterator[str]:
    """Yield the lines for one case: its message, picture, printed text and traceback."""
    from judge.reports.figures.case_view import evidence_panels
    from judge.reports.terminal.figures import draw_panels

    case, sample = evidence.result, evidence.sample
    verdict = coloured(case.verdict, style.in_words(case.verdict, case.reason))
    yield from ": ".join(filter(None, (verdict, safe(case.message)))).split("\n")
    panels = [panel for panel in evidence_panels(evidence) if with_answer or panel.role != "got"]
    if drawn := draw_panels(panels, width):
        yield from ("", *drawn)
    if sample.prints:
        yield from ("", bold("Printed"), *_excerpt(sample.prints))
    if sample.traceback:
        yield from ("", bold(case.verdict.heading), *safe(sample.traceback).rstrip().split("\n"))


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
