"""One student's marks as Gradescope's results.json. All of it is plain text."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from math import fsum

from click import unstyle

from judge.classroom.export.autograding import AutogradedProblem
from judge.model.record import group_results, total
from judge.model.results import CaseResult
from judge.reports.terminal.explanation import explain
from judge.reports.terminal.style import one_line, points, safe
from judge.standings.points import NOT_HANDED_IN, NOTHING_FITS, Absence, Unmatched, summed_up
from judge.verdicts import Verdict

_WIDTH = 100
_MOST_UNUSED_FILES = 20

Test = dict[str, object]


def results(marks: Sequence[AutogradedProblem], unused: Sequence[Unmatched]) -> str:
    unused = summed_up(unused)
    has_files = bool(unused) or any(mark.file for mark in marks)
    summaries = [_summary(mark, NOTHING_FITS if has_files else NOT_HANDED_IN) for mark in marks]
    notes = [one_line(f"Not judged: {u.file} {u.reason}") for u in unused[:_MOST_UNUSED_FILES]]
    if len(unused) > _MOST_UNUSED_FILES:
        notes.append(f"and {len(unused) - _MOST_UNUSED_FILES} more files")
    document = {
        "score": round(fsum(total(group_results(mark.problem, mark.cases)) for mark in marks), 6),
        "output": "\n\n".join(filter(None, [*summaries, "\n".join(notes)])),
        "output_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": [test for mark in marks for test in _tests(mark)],
    }
    return json.dumps(document, indent=1, allow_nan=False)


def _summary(mark: AutogradedProblem, absence: Absence) -> str:
    problem = mark.problem
    earned = (
        f"{points(total(group_results(problem, mark.cases)))}/{points(problem.max_score)} points"
    )
    if mark.file is None:
        return f"{problem.title}: {earned}. {absence.message.capitalize()}."
    passed = sum(case.verdict is Verdict.AC for case in mark.cases)
    head = f"{problem.title} ({mark.file}): {earned}, {passed}/{len(mark.cases)} cases passed"
    if mark.shown is None:
        return one_line(head)
    # Its own headline would give the points of the visible cases alone.
    _, *body = unstyle(explain(mark.shown, _WIDTH)).split("\n")
    return "\n".join([one_line(head), *(["  On the visible cases:"] if body else []), *body])


def _tests(mark: AutogradedProblem) -> Iterator[Test]:
    """The points of an all-or-nothing group are in a test of its own, and not in its cases."""
    problem = mark.problem
    groups = {group.name: group for group in problem.scoring.children}
    sizes = Counter(case.group for case in problem.cases)
    passes: Counter[str] = Counter()
    for case, result in zip(problem.cases, mark.cases, strict=True):
        group, has_passed = groups[case.group], result.verdict is Verdict.AC
        passes[group.name] += has_passed
        worth = None if group.all_or_nothing else group.points / sizes[group.name]
        yield _test(f"{problem.id}: {case.name}", _outcome(result), has_passed, worth)
    for name, group in groups.items():
        if group.all_or_nothing:
            told = f"{passes[name]}/{sizes[name]} cases passed, and the points need them all"
            title = f"{problem.id}: group {name}"
            yield _test(title, told, passes[name] == sizes[name], group.points)


def _test(name: str, output: str, has_passed: bool, worth: float | None) -> Test:
    test: Test = {
        "name": one_line(name),
        "name_format": "text",
        "status": "passed" if has_passed else "failed",
        "output": safe(output),
        "output_format": "text",
        "visibility": "visible",
    }
    if worth is not None:
        test |= {"score": round(worth * has_passed, 9), "max_score": round(worth, 9)}
    return test


def _outcome(case: CaseResult) -> str:
    if case.hidden:
        return f"{case.verdict} (hidden case)"
    return f"{case.verdict}: {case.message}" if case.message else str(case.verdict)
