"""Writes cases as YAML, and adds them to a file that a person maintains."""

import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

import yaml

from judge import text
from judge.errors import UsageError
from judge.files import write_whole
from judge.formats.native.case_file import read_cases
from judge.formats.native.cases import GeneratedCase
from judge.formats.native.includes import Includes
from judge.formats.native.spelling import flow, spell, word
from judge.formats.native.streams import spell_stream
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.model.types import RepliesType, TupleType
from judge.yamlio.edit import with_items
from judge.yamlio.nodes import IssueCollector, MappingNode, flow_text, is_empty
from judge.yamlio.parse import parse
from judge.yamlio.schema import read_settings

_TRIES = 5


def case_yaml(problem: Problem, case: Case) -> str:
    """One item for a `cases` list, unindented and with no line end after it."""
    lines = []
    for key, value in _fields(problem, case, blocks=True).items():
        lines.append(f"{key}:{'' if value.startswith(chr(10)) else ' '}{value}")
    return "- " + textwrap.indent("\n".join(lines), "  ").lstrip()


def append_cases(file: Path, problem: Problem, cases: Iterable[Case]) -> list[Case]:
    """Adds those whose input is new to a spec, or to a file of `cases` alone, and returns them.

    Raises `UsageError`, and leaves the file as it was, if the result would not read back.
    """
    offered = list(cases)
    try:
        for _ in range(_TRIES):
            saved = _bytes_of(file)
            before = _read(file, saved, problem)
            added = list(_fitted(offered, before))
            if not added or _swap(file, saved, _extended(file, saved, problem, before, added)):
                return added
    except OSError as error:
        raise UsageError(f"cannot write {text.shown(file)}: {error.strerror}") from None
    raise UsageError(f"cannot write {text.shown(file)}: another program keeps changing it")


def _fields(problem: Problem, case: Case, *, blocks: bool) -> dict[str, str]:
    fields = {"name": word(case.name)} if case.name else {}
    if case.group:
        fields["group"] = word(case.group)
    fields |= {flag: "true" for flag in ("hidden", "example") if getattr(case, flag)}
    if problem.interface.is_typed:
        return fields | _values(problem, case, blocks=blocks)
    texts = {"input": case.arguments[0]} | ({"output": case.expected} if case.packed_output else {})
    return fields | {key: spell_stream(value, blocks=blocks) for key, value in texts.items()}


def _values(problem: Problem, case: Case, *, blocks: bool) -> dict[str, str]:
    typed = zip(problem.interface.parameters.items(), case.arguments, strict=True)
    pairs = [
        f"{word(name)}: {spell(value, type_, blocks=blocks)}" for (name, type_), value in typed
    ]
    fields = {}
    if any("\n" in pair for pair in pairs):
        fields["input"] = "\n" + textwrap.indent("\n".join(pairs), "  ")
    else:
        fields["input"] = "{" + ", ".join(pairs) + "}"
    if case.packed_output is not None and isinstance(problem.interface.answer_type, RepliesType):
        types = TupleType(tuple(problem.interface.answer_type.to(case.arguments[-1])))
        fields["output"] = spell(tuple(case.expected), types, blocks=False)
    elif case.packed_output is not None:
        # A list of cells is no drawing, so a path stays on one line.
        is_grid = blocks and problem.interface.board is None
        fields["output"] = spell(case.expected, problem.interface.answer_type, blocks=is_grid)
    return fields


def _flow_item(problem: Problem, case: Case) -> str:
    fields = _fields(problem, case, blocks=False)
    return "{" + ", ".join(f"{key}: {value}" for key, value in fields.items()) + "}"


class _Content(NamedTuple):
    """What a file says, as far as it can be read."""

    keys: dict[str, str]  # but `cases`
    items: list[str]
    cases: tuple[Case | GeneratedCase, ...]
    groups: list[str]
    faults: dict[str, str]  # by path; only a whole spec has any


def _read(file: Path, saved: bytes, problem: Problem) -> _Content:
    faults = IssueCollector()
    root = parse(text.decode(saved)[0], text.shown(file), faults)
    faults.raise_any()
    if is_empty(root):
        return _Content({}, [], (), [], {})
    if not isinstance(root, MappingNode):
        raise root.error("", "expected a spec, or a file with the key `cases`")
    settings = read_settings(root, faults)
    cases, _ = read_cases(settings, problem, Includes(Path(text.shown(file))))
    is_whole = any(key in settings for key in ("function", "class", "interface"))
    return _Content(
        keys={key: flow_text(node) for key, (_, node) in root.named().items() if key != "cases"},
        items=[flow_text(entry.node) for _, entry in settings.sections("cases")],
        cases=cases,
        groups=list(settings.section("groups").entries),
        faults={fault.path: fault.cause for fault in faults.found if is_whole},
    )


def _fitted(cases: list[Case], content: _Content) -> Iterator[Case]:
    """Those that are new, with a name and a group that suit the file."""
    names = {case.name for case in content.cases}
    inputs = {_identity(case) for case in content.cases if isinstance(case, Case)}
    # Where every case has a group, one without might change what the problem is worth.
    groups = [case.group for case in content.cases]
    usual_group = groups[-1] if groups and all(groups) else ""
    for case in cases:
        if _identity(case) not in inputs:
            stem = " ".join(case.name.split()) or "case"
            choices = chain([stem], (f"{stem} {number}" for number in count(2)))
            name = next(choice for choice in choices if choice not in names)
            names.add(name)
            inputs.add(_identity(case))
            group = case.group if case.group in content.groups else usual_group
            yield replace(case, name=name, group=group)


def _identity(case: Case) -> str:
    return flow(case.arguments, tagged=True)


def _extended(
    file: Path, saved: bytes, problem: Problem, before: _Content, added: list[Case]
) -> bytes:
    def items(in_flow_style: bool) -> list[str]:
        return [(_flow_item if in_flow_style else case_yaml)(problem, case) for case in added]

    def refusal(cause: str) -> UsageError:
        return UsageError(f"cannot add cases to {text.shown(file)}: {cause}")

    unusual = refusal("they would not read back; write `cases` as a plain list, or paste them in")
    try:
        extended = with_items(saved, items)
    except (yaml.YAMLError, UnicodeError):
        raise unusual from None
    try:
        after = _read(file, extended, problem)
    except UsageError:
        raise unusual from None
    kept = (after.keys, after.items[: len(before.items)]) == (before.keys, before.items)
    new_names = [case.name for case in after.cases[len(before.cases) :]]
    if not kept or new_names != [case.name for case in added]:
        raise unusual
    for path in after.faults.keys() - before.faults.keys():
        raise refusal(f"{path} {after.faults[path]}")
    return extended


def _bytes_of(file: Path) -> bytes:
    return file.read_bytes() if file.exists() else b""


def _swap(file: Path, old: bytes, new: bytes) -> bool:
    """Replaces the file in one step, unless it has changed since it held `old`."""
    if is_unchanged := _bytes_of(file) == old:
        write_whole(file, new)
    return is_unchanged
