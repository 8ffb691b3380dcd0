"""One student's marks as Gradescope's results.json. All of it is plain text."""

import ast
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from math import fsum

from click import unstyle

from judge.classroom.assignment import Assignment
from judge.classroom.export.autograding import AutogradedProblem
from judge.classroom.export.gradescope import autograded_points
from judge.classroom.step_kinds import STEPS
from judge.harness.protocol import PYTEST, SuiteCode
from judge.harness.python.syntax import Function
from judge.model.cases import Case
from judge.model.interfaces import TestFiles
from judge.model.problem import Problem
from judge.model.results import group_results, redact, total
from judge.model.scoring import Group
from judge.reports.style import in_words, one_line, points, safe
from judge.reports.terminal.explanation import explain
from judge.reports.terminal.review import remarks
from judge.standings.points import Unmatched, collapse_unmatched
from judge.verdicts import Verdict

_WIDTH = 100
_MOST_UNUSED_FILES = 20
_VISIBILITIES = ("visible", "after_due_date", "after_published", "hidden")  # ever stricter

Test = dict[str, object]


def results(
    assignment: Assignment, marks: Sequence[AutogradedProblem], unused: Sequence[Unmatched]
) -> str:
    """Return the text of results.json. `unused` are the files that were not judged."""
    unused, summaries, tests = collapse_unmatched(unused), [], list[Test]()
    for each in marks:
        visibility = _visibilities(each.problem)
        strictest = max(visibility.values(), key=_VISIBILITIES.index)
        most = autograded_points(assignment, each.problem) if strictest == "visible" else None
        summaries.append(_summary(each, most))
        tests += _case_tests(each, assignment.weight(each.problem.id), visibility)
        # A step tells the score, and so what the tests that are withheld have given.
        tests += (test | {"visibility": strictest} for test in _step_tests(assignment, each))
    notes = [one_line(f"Not judged: {u.file} {u.reason}") for u in unused[:_MOST_UNUSED_FILES]]
    if len(unused) > _MOST_UNUSED_FILES:
        notes.append(f"and {len(unused) - _MOST_UNUSED_FILES} more files")
    document = {
        "score": round(fsum(each.mark.score or 0 for each in marks), 6),
        "output": "\n\n".join(filter(None, [*summaries, "\n".join(notes)])),
        "output_format": "text",
        "visibility": "visible",
        "stdout_visibility": "hidden",
        "tests": tests,
    }
    return json.dumps(document, indent=1, allow_nan=False)


def _visibilities(problem: Problem) -> dict[str, str]:
    """Return when Gradescope is to show each case. Only a hidden test's `@visibility` delays it."""
    stated, interface = dict[tuple[str, str], str](), problem.interface
    sources = SuiteCode(*interface.code).sources if isinstance(interface, TestFiles) else {}
    for file, source in sources.items():
        nodes = ast.walk(ast.parse(source)) if "visibility" in source else ()
        for function in (node for node in nodes if isinstance(node, Function)):
            for decorator in function.decorator_list:
                match decorator:
                    case ast.Call(ast.Name("visibility") | ast.Attribute(_, "visibility"), [given]):
                        word = getattr(given, "value", "")
                        if word != "visible":
                            stated[file, function.name] = (
                                word if word in _VISIBILITIES else "hidden"
                            )

    def visibility(case: Case) -> str:
        match case.options.test:
            case (kind, file, (*_, name), _) if kind == PYTEST and case.hidden:
                inherited = (word for (_, own), word in stated.items() if own == name)
                return stated.get((file, name)) or next(inherited, "visible")
        return "visible"

    return {case.name: visibility(case) for case in problem.cases}


def _summary(marked: AutogradedProblem, most: float | None) -> str:
    """Describe a mark that is out of `most`. With None, say only what the visible cases tell."""
    problem, mark, cases, shown = marked
    earned = points(mark.score) + f"/{points(most)}" * (most is not None) + " points"
    if mark.file is None:
        return f"{problem.title}: {earned}. {mark.message.capitalize()}."
    cases = tuple(case for case in cases if most is not None or not case.hidden)
    passed = f"{sum(case.verdict is Verdict.AC for case in cases)}/{len(cases)}"
    facts = f"{passed} visible cases passed" if most is None else f"{earned}, {passed} cases passed"
    # The explanation's headline is dropped, as it gives the points of the visible cases alone.
    body = unstyle(explain(shown, _WIDTH)).split("\n")[1:] if shown else []
    head = one_line(f"{problem.title} ({mark.file}): {facts}")
    return "\n".join([head, *(["  On the visible cases:"] if body else []), *body])


def _case_tests(
    marked: AutogradedProblem, weight: float, visibility: dict[str, str]
) -> Iterator[Test]:
    """Yield a test for each case, and one with the points of each all-or-nothing group.

    Where the groups' points do not simply add up, one test has the points of them all.
    """
    problem, root = marked.problem, marked.problem.scoring
    is_flat = root == Group.flat(root.children)
    groups = {group.name: group for group in root.children} if is_flat else {}
    sizes = Counter(case.group for case in problem.cases)
    passes: Counter[str] = Counter()
    for case, result in zip(problem.cases, marked.cases, strict=True):
        group, has_passed = groups.get(case.group), result.verdict is Verdict.AC
        passes[case.group] += has_passed
        told = redact(result, "student")
        detail = "hidden case" if told.hidden else told.message
        output = in_words(told.verdict, told.reason) + (detail and f": {detail}")
        test = _test(f"{problem.id}: {case.name}", output, has_passed)
        if group and not group.all_or_nothing:
            worth = group.points / sizes[group.name]
            worth = worth if case.options.worth is None else case.options.worth
            test |= _scores(weight * (worth if has_passed else result.score or 0), weight * worth)
        yield test | {"visibility": visibility[case.name]}
    for name, group in groups.items():
        if group.all_or_nothing:
            output = f"{passes[name]}/{sizes[name]} cases passed, and the points need them all"
            has_passed, worth = passes[name] == sizes[name], weight * group.points
            test = _test(f"{problem.id}: group {name}", output, has_passed)
            strictest = max(map(visibility.__getitem__, group.cases()), key=_VISIBILITIES.index)
            yield test | _scores(worth * has_passed, worth) | {"visibility": strictest}
    if not is_flat:
        score = total(group_results(problem, marked.cases))
        lines = (f"{name or 'all'}: {passes[name]}/{sizes[name]} cases passed" for name in sizes)
        test = _test(f"{problem.id}: score", "\n".join(lines), score >= problem.max_score)
        yield test | _scores(weight * score, weight * problem.max_score) | {"visibility": "visible"}


def _step_tests(assignment: Assignment, marked: AutogradedProblem) -> Iterator[Test]:
    """Yield a test for each broken rule, the style points and the late penalty."""
    mark = marked.mark
    for step in mark.adjustments:
        name, before, after = f"{mark.problem}: {STEPS[step.kind].label}", step.before, step.after
        if step.kind == "style":
            review = map(unstyle, remarks(mark.review, _WIDTH))
            given, most = (after or 0) - (before or 0), assignment.task(mark.problem).style
            test = _test(name, "\n".join([step.reason, *review]), round(given, 2) == most)
            yield test | _scores(given, most)
        elif step.kind in ("rule", "late"):
            yield _test(name, f"{points(before)} to {points(after)}: {step.reason}", False)


def _test(name: str, output: str, has_passed: bool) -> Test:
    return {
        "name": one_line(name),
        "name_format": "text",
        "status": "passed" if has_passed else "failed",
        "output": safe(output),
        "output_format": "text",
    }


def _scores(score: float, most: float) -> Test:
    return {"score": round(score, 9), "max_score": round(most, 9)}
