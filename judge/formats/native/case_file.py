"""A file of somebody's own cases for a problem: a `cases` list, as in a spec."""

from dataclasses import replace
from pathlib import Path

from judge.errors import SpecIssue
from judge.formats.native.cases import CaseReader
from judge.formats.native.includes import Includes
from judge.formats.native.points import read_groups
from judge.formats.native.signature import Parameters
from judge.formats.native.values import ValueReader
from judge.model.spec import Case, GeneratedCase, Group, Spec
from judge.yamlio.nodes import IssueCollector, MappingNode, Node, ScalarNode, SequenceNode
from judge.yamlio.parse import parse, read_text
from judge.yamlio.schema import Section, read_settings


def with_cases_of(file: Path, spec: Spec) -> Spec:
    """The spec with the file's cases in place of its own. Raises `SpecError` with every fault."""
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
    settings.data["groups"] = {group.name: {} for group in spec.groups} | settings.get("groups", {})
    includes = Includes(file)
    cases, groups = read_cases(settings, spec, includes)
    faults.raise_any()
    sources = (*spec.sources, *(source.absolute() for source in (file, *includes.files)))
    return replace(spec, cases=cases, groups=groups, sources=sources)


def read_cases(
    settings: Section, spec: Spec, includes: Includes
) -> tuple[tuple[Case | GeneratedCase, ...], tuple[Group, ...]]:
    """A file's cases and groups, by the types and the generators of `spec`."""
    values = ValueReader(includes)
    parameters: Parameters = dict(spec.parameters)
    reader = CaseReader(
        settings,
        spec.file,
        parameters,
        spec.answer_type,
        values,
        spec.interface,
        spec.reference_name,
    )
    cases = reader.read_all()
    return cases, read_groups(settings, cases)


def _concerns_cases(fault: SpecIssue) -> bool:
    """The signature comes from the problem, so this file does not have to state it."""
    return fault.path not in ("function", "parameters")
