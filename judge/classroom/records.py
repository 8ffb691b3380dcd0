"""Keeps a teacher's records from solutions, which may open the data files beside a test file."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from judge.classroom.gradebook.canvas import find_canvas
from judge.classroom.gradebook.moodle import find_moodle
from judge.classroom.sheets import parse_sheet
from judge.errors import UsageError
from judge.model.interfaces import TestFiles
from judge.model.problem import Problem

# How the judge's own CSV, JSON and JUnit reports begin.
_REPORT = re.compile(
    rb'\W*(?:rank\W+author\W.*\b(?:cpu_ms|verdict)\b|"format": 1, "|xml[^>]*>\s*<testsuites\b)'
)
_SHEETS = (".csv", ".tsv")


def without_records(problem: Problem, given: Collection[Path]) -> Problem:
    """Return a problem that offers no gradebook, no report and none of the `given` sheets.

    A filled copy would otherwise also change the problem, so that no stored result is reused.
    """
    suite = problem.interface
    if not (isinstance(suite, TestFiles) and suite.shared):
        return problem
    sheets = {file.read_bytes() for file in given if file.is_file()}
    shared = tuple(it for it in suite.shared if not (it[1] in sheets or _is_record(*it)))
    return replace(problem, interface=replace(suite, shared=shared))


def _is_record(name: str, content: bytes) -> bool:
    if _REPORT.match(content):
        return True
    if name.lower().endswith(_SHEETS):
        with suppress(UsageError):  # an exercise's data need not be a sound sheet
            sheet = parse_sheet(content, name)
            return bool(find_canvas(sheet) or find_moodle(sheet))
    return False
