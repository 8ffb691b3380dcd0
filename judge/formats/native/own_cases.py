"""The file of `--cases`: YAML as in a spec, or the text of LeetCode's box of test cases."""

import re
from dataclasses import replace
from pathlib import Path

from judge.errors import UsageError
from judge.formats.native.cases import CaseReader, Spec
from judge.formats.native.reader import bounded
from judge.formats.native.values import ValueReader
from judge.model.interfaces import Interface, TestFiles
from judge.model.problem import Problem
from judge.text import brief, count
from judge.yamlio.nodes import IssueCollector, MappingNode, Node, ScalarNode, SequenceNode, Style
from judge.yamlio.parse import parse, parse_flow, read_text
from judge.yamlio.schema import read_settings

# The box starts with a value in JSON. YAML's cases start with a key, or with a list of mappings.
_BOX = re.compile(r'\s*(?:\[(?!\s*[{#])|"(?!\w+"\s*:)|-?\d|(?:true|false|null)\b)')


def with_cases_of(file: Path, problem: Problem) -> Spec:
    """Give a problem a file's cases in place of its own, or raise `SpecError`."""
    if isinstance(problem.interface, TestFiles):
        raise UsageError(f"--cases does not take {problem.id}: give another test file instead")
    faults, values = IssueCollector(), ValueReader(file)
    source = read_text(file, str(file))
    if problem.interface.is_typed and _BOX.match(source):
        root = _cases_in_box(source, str(file), problem.interface)
    else:
        root = parse(source, str(file), faults)
    if isinstance(root, SequenceNode):  # the list alone, without its key
        root = _mapping({"cases": root}, root)
    if not isinstance(root, MappingNode):
        raise root.error("", "expected the key `cases`, with a list of cases as in a spec")
    if root.named().keys() & {"input", "Input"}:
        cause = (
            "the cases form a list: write `- ` before each input, and indent its output to match"
        )
        raise root.error("", cause)
    settings = read_settings(root, faults)
    # The problem supplies the signature, and the groups that a case copied from it names.
    faults.found[:] = (f for f in faults.found if f.path not in ("function", "parameters"))
    known = [group.name for group in problem.scoring.children]
    settings.data["groups"] = {name: {} for name in known} | settings.get("groups", {})
    cases, scoring = CaseReader.of(problem, settings, values).read(is_required=True)
    faults.raise_any()
    sources = (*problem.sources, file.absolute(), *values.includes.files)
    return bounded(Spec(replace(problem, scoring=scoring, sources=sources), cases))


def _cases_in_box(source: str, file: str, interface: Interface) -> Node:
    """Return the cases of a text that has one argument on each line, or two lines for a class."""
    names = ["the methods", "their arguments"] if interface.calls else list(interface.parameters)
    texts = enumerate(map(str.strip, source.replace("\xa0", " ").split("\n")), 1)
    lines = [ScalarNode(file, number, text, Style.LITERAL) for number, text in texts if text]
    if not names or len(lines) % len(names):
        wanted = f"each case takes {count(len(names), 'line')} ({', '.join(names)})"
        raise lines[-1].error("", f"{wanted}, but the file has {count(len(lines), 'line')}")
    cases: list[Node] = []
    for start in range(0, len(lines), len(names)):
        first, *_ = own = lines[start : start + len(names)]
        given: Node
        if interface.calls:
            given = replace(first, text="\n".join(line.text for line in own))
        else:
            given = _mapping(dict(zip(names, map(_value, own), strict=True)), first)
        cases.append(_mapping({"input": given}, first))
    return SequenceNode(file, 1, cases)


def _value(line: ScalarNode) -> Node:
    if (value := parse_flow(line)) is None:
        raise line.error("", f"cannot read {brief(line.text)}; each argument takes one whole line")
    return value


def _mapping(values: dict[str, Node], place: Node) -> Node:
    pairs: list[tuple[Node, Node]] = [
        (ScalarNode(value.file, value.line, name), value) for name, value in values.items()
    ]
    return MappingNode(place.file, place.line, pairs)
