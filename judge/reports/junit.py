"""JUnit XML, for CI: a suite for each author and problem, and a test for each case."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from judge.model.results import CaseResult, Result
from judge.reports.terminal.style import points, safe
from judge.standings.points import Scoreboard
from judge.verdicts import Verdict

_OUTCOMES = {
    Verdict.AC: None,
    Verdict.JE: "error",
    Verdict.SKIP: "skipped",
    Verdict.PENDING: "skipped",
    Verdict.EXCUSED: "skipped",
}
_TALLIES = {"tests": "", "failures": "/failure", "errors": "/error"}


def junit(board: Scoreboard) -> str:
    names = {row.author: row.name for row in board.standings}
    root = Element("testsuites", name=_legal(board.title or "judge"))
    root.extend([_suite(result, names[result.author]) for result in board.results])
    _tally(root, sum(result.cpu_ms for result in board.results))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _suite(result: Result, name: str) -> Element:
    title = _legal(f"{result.author}.{result.problem}")
    suite = Element("testsuite", name=title)
    properties = SubElement(suite, "properties")
    for key, value in _properties(result, name):
        SubElement(properties, "property", name=key, value=_legal(value))
    suite.extend([_test(case, title) for case in _cases(result)])
    _tally(suite, result.cpu_ms)
    suite.set("skipped", str(len(suite.findall("testcase/skipped"))))
    return suite


def _properties(result: Result, name: str) -> Iterator[tuple[str, str]]:
    yield from (("name", name), ("verdict", result.verdict))
    if result.file:
        yield "file", result.file
    if result.score is not None:
        yield "score", points(result.score)
    yield "max_score", points(result.max_score)
    yield from ((step.kind, step.reason) for step in result.adjustments)


def _cases(result: Result) -> tuple[CaseResult, ...]:
    """What befell the file as a whole is a test too, or a file that never ran would pass."""
    if any(case.verdict is result.verdict for case in result.cases):
        return result.cases
    return (CaseResult("(submission)", result.verdict, message=result.message), *result.cases)


def _test(case: CaseResult, suite: str) -> Element:
    test = Element("testcase", classname=suite, name=_legal(case.name))
    if case.cpu_ms is not None:
        test.set("time", _seconds(case.cpu_ms))
    if tag := _OUTCOMES.get(case.verdict, "failure"):
        message = _legal(
            case.message or ("not run" if tag == "skipped" else "hidden" * case.hidden)
        )
        headline = ": ".join(filter(None, (case.verdict, message.partition("\n")[0])))
        outcome = SubElement(test, tag, message=headline)
        if tag != "skipped":
            outcome.set("type", case.verdict.value)
            outcome.text = message
    return test


def _tally(element: Element, cpu_ms: float) -> None:
    for key, path in _TALLIES.items():
        element.set(key, str(len(element.findall(f".//testcase{path}"))))
    element.set("time", _seconds(cpu_ms))


def _seconds(milliseconds: float) -> str:
    return f"{milliseconds / 1000:.3f}"


def _legal(text: str) -> str:
    """XML has no way at all to write control codes, surrogates and these two."""
    return re.sub("[\ufffe\uffff]", "\ufffd", safe(text))
