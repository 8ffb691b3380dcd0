"""JUnit XML, for CI: a suite for each author and problem, and a test for each case."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from judge.model.results import CaseResult, Result
from judge.reports.style import in_words, points, safe
from judge.standings.points import Scoreboard
from judge.verdicts import Verdict


def junit(board: Scoreboard) -> str:
    names = {row.author: row.name for row in board.standings}
    root = Element("testsuites", name=_xml_text(board.title or "judge"))
    root.extend([_suite(result, names[result.author]) for result in board.results])
    _add_totals(root, sum(result.cpu_ms for result in board.results))
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _suite(result: Result, name: str) -> Element:
    title = _xml_text(f"{result.author}.{result.problem}")
    suite = Element("testsuite", name=title)
    facts = {"name": name, "verdict": result.verdict, "file": result.file}
    facts |= {"score": points(result.score), "max_score": points(result.max_score)}
    properties = SubElement(suite, "properties")
    for key, value in (*facts.items(), *((s.kind, s.reason) for s in result.adjustments)):
        if value:
            SubElement(properties, "property", name=key, value=_xml_text(value))
    cases = result.cases
    if all(case.verdict is not result.verdict for case in cases):  # or an unrun file would pass
        cases = (CaseResult("(submission)", result.verdict, message=result.message), *cases)
    suite.extend([_test(case, title) for case in cases])
    _add_totals(suite, result.cpu_ms)
    suite.set("skipped", str(len(suite.findall("testcase/skipped"))))
    return suite


def _test(case: CaseResult, suite: str) -> Element:
    test = Element("testcase", classname=suite, name=_xml_text(case.name))
    if case.cpu_ms is not None:
        test.set("time", f"{case.cpu_ms / 1000:.3f}")
    if case.verdict is Verdict.AC:
        return test
    message = _xml_text(case.message or "hidden" * (case.hidden and case.verdict.is_failure))
    title = ": ".join(filter(None, (in_words(case.verdict, case.reason), message.split("\n")[0])))
    if case.verdict.is_failure:
        tag = "error" if case.verdict is Verdict.JE else "failure"
        SubElement(test, tag, message=title, type=case.verdict.value).text = message
    else:
        SubElement(test, "skipped", message=title)
    return test


def _add_totals(element: Element, cpu_ms: float) -> None:
    for key, path in (("tests", ""), ("failures", "/failure"), ("errors", "/error")):
        element.set(key, str(len(element.findall(f".//testcase{path}"))))
    element.set("time", f"{cpu_ms / 1000:.3f}")


def _xml_text(text: str) -> str:
    """Replace the characters that XML cannot hold: control codes, surrogates and two others."""
    return re.sub("[\ufffe\uffff]", "\ufffd", safe(text))
