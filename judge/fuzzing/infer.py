"""Makes a problem out of the annotations of the files that are to be compared."""

import marshal
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from judge.errors import UsageError
from judge.formats.catalogue import find
from judge.harness import protocol
from judge.languages.folder import size_limit
from judge.languages.python.client import PREPARE_LIMITS, SURVEY_HOST, read_source
from judge.languages.registry import language_of
from judge.languages.sources import is_source, read_alone, read_with_packages
from judge.model.bounds import Bounds
from judge.model.checking import Compare
from judge.model.interfaces import Function
from judge.model.job import Job
from judge.model.problem import Authoring, Problem
from judge.model.types import Scalar, Type, parse_type
from judge.sandbox.box import Stopped
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from judge.text import cut, printable, size, suggestion

_SUPPORTED = "int, float, bool, str, None, Literal, list, tuple, set, dict and their unions"
_TOLERANCE = 1e-9


class _Parameter(NamedTuple):
    name: str
    type: Type | None
    values: tuple[object, ...]  # those of a `Literal`
    unsupported: str  # the part of the annotation that left it without a type
    is_optional: bool
    is_keyword_only: bool
    is_annotated: bool


class _Signature(NamedTuple):
    path: Path
    name: str  # `name` or `Class.method`
    parameters: list[_Parameter]
    literals: list[object]
    is_async: bool
    needs_instance: bool

    def __str__(self) -> str:
        return f"{self.name}({', '.join(each.name for each in self.parameters)}) in {self.path}"


class _File(NamedTuple):
    path: Path
    wanted: str | None  # the function that the user named
    functions: dict[str, _Signature]

    @property
    def public(self) -> list[str]:
        """Return the public functions that take arguments, and so can be fuzzed."""
        names = [name for name, signature in self.functions.items() if signature.parameters]
        return [name for name in names if not name.startswith(("_", "test_")) and "._" not in name]

    def matches(self, name: str) -> list[str]:
        methods = [each for each in self.functions if each.endswith(f".{name}")]
        return [name] if name in self.functions else methods


def jobs_without_spec(
    labels: Sequence[str], function: str | None, policy: Policy
) -> tuple[Problem, list[tuple[str, Job]]]:
    """Return a problem, and a job for each `FILE` or `FILE::name`, or raise `UsageError`."""
    _check_labels(labels)
    with Sandbox(policy) as sandbox:
        files = [_survey(sandbox, label, function) for label in labels]
    chosen = [_signature(file, file.wanted or _default_name(file, files)) for file in files]
    first = chosen[0]
    if len({(each.path.resolve(), each.name) for each in chosen}) == 1:
        raise UsageError(f"{first} would be compared with itself; use FILE::name for each")
    # Parameters are matched by position, or by name if some file takes them only by name.
    named = [p.name for each in chosen for p in each.parameters if p.is_keyword_only]
    numbered = (enumerate(each.parameters) for each in chosen)
    slots = [{p.name if p.name in named else n: p for n, p in own} for own in numbered]
    order: list[int | str] = [*range(max(map(len, slots))), *named]
    matched = {slot: [own.get(slot) for own in slots] for slot in order}
    passed = {slot: p for slot, each in matched.items() if (p := _narrowest(chosen, each))}
    if not passed:
        raise UsageError(f"{first} has no parameter with a type, so there is nothing to vary")
    by_name = {slots[0][slot].name: parameter for slot, parameter in passed.items()}
    types = {name: p.type for name, p in by_name.items() if p.type}
    bounds = {name: Bounds(values=p.values) for name, p in by_name.items() if p.values}
    literals = dict.fromkeys(literal for each in chosen for literal in each.literals)
    interface = Function((first.name,), types, Scalar.ANY, is_inferred=True)
    problem = Problem(
        id=first.name,
        file=first.path.absolute() / "annotations",  # under a file, so it has no neighbours
        title=first.name,
        interface=interface,
        checker=Compare(_TOLERANCE),
        authoring=Authoring(bounds, literals=tuple(literals)),
    )
    jobs = []
    for label, each, own in zip(labels, chosen, slots, strict=True):
        # After a parameter that is left to its default, the rest must go by name.
        keywords = tuple(own[slot].name for position, slot in enumerate(passed) if slot != position)
        view = replace(problem, interface=replace(interface, names=(each.name,), keywords=keywords))
        jobs.append((label, Job(view, read_with_packages(each.path, policy.packages))))
    return problem, jobs


def _check_labels(labels: Sequence[str]) -> None:
    """Refuse common typing mistakes, with the arguments that were probably meant."""
    for label in labels:
        file, colon, name = label.rpartition(":")
        if "::" in label or (is_source(label) and Path(label).exists()):
            continue
        if colon and Path(file).is_file():
            raise UsageError(f"two colons name a function: {file}::{name}")
        if not is_source(label) and _is_problem(label):
            rest = " ".join(other for other in labels if other != label)
            raise UsageError(f"the problem comes first: {label} {rest}")
        if label.isidentifier() and not Path(label).exists() and Path(labels[0]).is_file():
            raise UsageError(f"{label} is no file; a function is named as in {labels[0]}::{label}")
    if len(labels) < 2:
        file = labels[0].partition("::")[0] if labels else "old.py"
        raise UsageError(
            f"give a problem (PROBLEM {file}), at least two files ({file} OTHER.py), "
            f"or two functions ({file}::NAME {file}::OTHER)"
        )


def _is_problem(label: str) -> bool:
    with suppress(UsageError):
        return bool(find(label))
    return False


def _survey(sandbox: Sandbox, label: str, function: str | None) -> _File:
    """Have a box list the functions of a file, without running it."""
    file, _, wanted = label.partition("::")
    try:
        submission = read_alone(path := Path(file))
    except OSError as error:
        raise UsageError(f"{file}: {error.strerror}") from None
    if not (language := language_of(submission.name)).can_be_called:
        raise UsageError(f"{file} is {language.name}; with no problem, only Python can be fuzzed")
    if len(submission.source) > (limit := size_limit(submission.name)):
        raise UsageError(f"{file} is larger than the limit of {size(limit)}")
    try:
        with sandbox.box(SURVEY_HOST, PREPARE_LIMITS, seconds=PREPARE_LIMITS.time) as box:
            request = marshal.dumps((submission.name, read_source(submission.source)[0]))
            kind, content = box.ask(request, PREPARE_LIMITS.time)
    except Stopped:
        raise UsageError(f"{file} is too large or too deeply nested to read") from None
    if kind == protocol.REFUSED:
        raise UsageError(f"{file}: {printable(cut(content, protocol.MAX_MESSAGE))}")
    functions = {
        name: _Signature(path, name, [_parameter(*each) for each in parameters], *rest)
        for name, (parameters, *rest) in content.items()
    }
    return _File(path, wanted.replace("::", ".") or function, functions)


def _parameter(name: str, text: str, values: Any, unsupported: str, *flags: bool) -> _Parameter:
    type_ = None
    try:
        type_ = parse_type(text) if text else None
    except ValueError as error:
        unsupported = "a union of nodes and other values" if "union" in str(error) else text
    return _Parameter(name, type_, tuple(values), printable(cut(unsupported, 80)), *flags)


def _default_name(file: _File, files: list[_File]) -> str:
    """Return the function that is named for another file, or else the one that all files have."""
    named = {each.wanted for each in files if each.wanted}
    if len(named) == 1 and (matches := file.matches(*named)):
        return matches[0]
    offers = [each.public for each in files if not each.wanted]
    common = [name for name in file.public if all(name in offer for offer in offers)]
    if len(common) == 1 or all(len(offer) == 1 for offer in offers):  # it may have been renamed
        return (common or file.public)[0]
    if common:
        raise UsageError(f"choose the function to compare with --function: {', '.join(common)}")
    listed = (f"{each.path} has {', '.join(each.public) or 'none'}" for each in files)
    raise UsageError(
        f"the files have no public function in common ({'; '.join(listed)}); "
        "name one in each, as in FILE::name"
    )


def _signature(file: _File, name: str) -> _Signature:
    if len(matches := file.matches(name)) != 1:
        several = f"has several methods '{name}'; choose one: {', '.join(matches)}"
        missing = f"defines no function '{name}'{suggestion(name, file.functions)}"
        raise UsageError(f"{file.path} {several if matches else missing}")
    signature, owner = file.functions[matches[0]], matches[0].rpartition(".")[0]
    if signature.is_async:
        raise UsageError(f"{signature} is async; only plain functions can be compared")
    init = file.functions.get(f"{owner}.__init__")
    if init and signature.needs_instance and not all(p.is_optional for p in init.parameters):
        raise UsageError(f"{owner} in {file.path} needs arguments; compare functions that make one")
    return signature


def _narrowest(chosen: list[_Signature], matched: list[_Parameter | None]) -> _Parameter | None:
    """Return the narrowest of the functions' matching parameters, or None to leave it out."""
    present = [(function, p) for function, p in zip(chosen, matched, strict=True) if p]
    if None not in matched and (typed := [p for _, p in present if p.type]):
        return min(typed, key=_vagueness)
    if not (required := [(function, p) for function, p in present if not p.is_optional]):
        return None
    if None in matched:
        (function, parameter), other = required[0], chosen[matched.index(None)]
        cause = f"{function} needs '{parameter.name}', which {other} does not take"
        raise UsageError(f"the parameters differ: {cause}")
    function, (name, _, _, unsupported, *_) = max(present, key=lambda it: bool(it[1].unsupported))
    where = f"parameter '{name}' of {function}"
    if unsupported:
        advice = f"compare two small functions that build it from {_SUPPORTED}"
        raise UsageError(f"{where}: cannot generate {unsupported}; {advice}")
    raise UsageError(f"{where} has no type; annotate it in one of the files, as in `{name}: int`")


def _vagueness(parameter: _Parameter) -> tuple[bool, int, bool]:
    text = str(parameter.type)
    return not parameter.is_annotated, text.count("Any") + text.count("|"), not parameter.values
