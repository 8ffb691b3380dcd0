"""A file of somebody's own cases for a problem: a `cases` list, as in a spec."""

from dataclasses import replace
from pathlib import Path

from judge.errors import SpecIssue
from judge.formats.native.cases import CaseReader, GeneratedCase, Spec
from judge.formats.native.includes import Includes
from judge.formats.native.points import read_scoring
from judge.formats.native.signature import Parameters
from judge.formats.native.streams import REFERENCE
from judge.formats.native.values import ValueReader
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.scoring import Group
from judge.yamlio.nodes import IssueCollector, MappingNode, Node, ScalarNode, SequenceNode
from judge.yamlio.parse import parse, read_text
from judge.yamlio.schema import Section, read_settings


def with_cases_of(file: Path, problem: Problem) -> Spec:
    """Give a problem the file's cases in place of its own, or raise `SpecError`."""
    faults = IssueCollector()
    root = parse(read_text(file, Node(str(file), 1)), str(file), faults)
    if isinstance(root, SequenceNode):  # the list alone, without its key
        root = MappingNode(
            root.file, root.line, [(ScalarNode(root.file, root.line, "cases"), root)]
        )
    if not isinstance(root, MappingNode):
        raise root.error("", "expected the key `cases`, with a list of cases as in a spec")
    settings = read_settings(root, faults)
    faults.found[:] = filter(_concerns_cases, faults.found)
    settings.require("cases")
    if settings.get("cases") == []:
        settings.refuse("cases", "must not be empty")
    # A case copied from the problem still names its group.
    known = [group.name for group in problem.scoring.children]
    settings.data["groups"] = {name: {} for name in known} | settings.get("groups", {})
    includes = Includes(file)
    cases, scoring = read_cases(settings, problem, includes)
    faults.raise_any()
    sources = (*problem.sources, *(source.absolute() for source in (file, *includes.files)))
    return Spec(replace(problem, scoring=scoring, sources=sources), cases)


def read_cases(
    settings: Section, problem: Problem, includes: Includes
) -> tuple[tuple[Case | GeneratedCase, ...], Group]:
    """A file's cases and groups, by the types and the generators of `problem`."""
    values = ValueReader(includes)
    parameters: Parameters = dict(problem.interface.parameters)
    reader = CaseReader(
        settings,
        problem.file,
        parameters,
        problem.interface.answer_type,
        values,
        problem.interface.keyword,
        problem.reference.name if problem.reference else REFERENCE,
    )
    cases = reader.read_all()
    return cases, read_scoring(settings, cases)


def _concerns_cases(fault: SpecIssue) -> bool:
    """The signature comes from the problem, so this file does not have to state it."""
    return fault.path not in ("function", "parameters")
