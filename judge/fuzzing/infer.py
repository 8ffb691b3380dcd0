"""Makes a problem out of the annotations of the files that are to be compared."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from judge.errors import UsageError
from judge.formats.catalogue import find
from judge.fuzzing.signatures import Parameter, Signature, survey
from judge.languages.sources import is_source, read_alone, read_with_packages
from judge.model.bounds import Bounds
from judge.model.checking import Compare
from judge.model.interfaces import Function
from judge.model.job import Job
from judge.model.problem import Authoring, Problem
from judge.model.submission import Submission
from judge.model.types import Scalar
from judge.sandbox.policy import Policy
from judge.sandbox.sandbox import Sandbox
from judge.text import suggestion

_SUPPORTED = "int, float, bool, str, None, Literal, list, tuple, set, dict and their unions"
_TOLERANCE = 1e-9


class _File(NamedTuple):
    label: str  # as it was typed
    path: Path
    wanted: str | None
    functions: dict[str, Signature]


class _Target(NamedTuple):
    file: _File
    function: str
    signature: Signature

    def __str__(self) -> str:
        names = ", ".join(parameter.name for parameter in self.signature.parameters)
        return f"{self.function}({names}) in {self.file.path}"

    def parameter(self, slot: int | str) -> Parameter | None:
        """By position, or by name if it is one that some file takes only by name."""
        for position, parameter in enumerate(self.signature.parameters):
            if slot == parameter.name or (slot == position and not parameter.is_keyword_only):
                return parameter
        return None


def jobs_without_spec(
    files: Sequence[str], function: str | None, policy: Policy
) -> tuple[Problem, list[tuple[str, Job]]]:
    """Each of `files` is `FILE` or `FILE::name`. Raises `UsageError` with what to change."""
    _refuse_slips(files)
    with Sandbox(policy) as sandbox:
        surveyed = [_surveyed(sandbox, label, function) for label in files]
    entrants = [_entrant(file, file.wanted or _unnamed(file, surveyed)) for file in surveyed]
    if len({(each.file.path.resolve(), each.function) for each in entrants}) == 1:
        raise UsageError(f"{entrants[0]} would be compared with itself; use FILE::name for each")
    slots = dict(_typed_slots(entrants))
    problem = _problem(entrants, list(slots.values()))
    assert isinstance(problem.interface, Function)
    jobs = []
    for each in entrants:
        own = replace(
            problem.interface, names=(each.function,), keywords=_keywords(each, list(slots))
        )
        submission = read_with_packages(each.file.path, policy.packages)
        jobs.append((each.file.label, Job(replace(problem, interface=own), submission)))
    return problem, jobs


def _refuse_slips(labels: Sequence[str]) -> None:
    """Each message ends with the arguments that were probably meant."""
    for label in labels:
        file, colon, name = label.rpartition(":")
        if "::" in label or (is_source(label) and Path(label).exists()):
            continue
        if colon and Path(file).is_file():
            raise UsageError(f"two colons name a function: {file}::{name}")
        if not is_source(label) and _names_a_problem(label):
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


def _names_a_problem(label: str) -> bool:
    try:
        find(label)
    except UsageError:
        return False
    return True


def _surveyed(sandbox: Sandbox, label: str, function: str | None) -> _File:
    file, _, name = label.partition("::")
    functions = survey(sandbox, file, _read(Path(file)))
    return _File(label, Path(file), name.replace("::", ".") or function, functions)


def _read(file: Path) -> Submission:
    try:
        return read_alone(file)
    except OSError as error:
        raise UsageError(f"{file}: {error.strerror}") from None


def _unnamed(file: _File, files: list[_File]) -> str:
    """The function that another file names, or else the one that all have."""
    named = {each.wanted for each in files if each.wanted}
    if len(named) == 1 and (matches := _matches(file, *named)):
        return matches[0]
    offers = [_public(each) for each in files if not each.wanted]
    common = [name for name in _public(file) if all(name in offer for offer in offers)]
    if len(common) == 1:
        return common[0]
    if all(len(offer) == 1 for offer in offers):  # the rewrite has a new name
        return _public(file)[0]
    if common:
        raise UsageError(f"choose the function to compare with --function: {', '.join(common)}")
    listed = (f"{each.path} has {', '.join(_public(each)) or 'none'}" for each in files)
    raise UsageError(
        f"the files have no public function in common ({'; '.join(listed)}); "
        "name one in each, as in FILE::name"
    )


def _public(file: _File) -> list[str]:
    """What takes no argument, such as `main`, cannot be fuzzed."""
    return [
        name
        for name, signature in file.functions.items()
        if signature.parameters and not name.startswith(("_", "test_")) and "._" not in name
    ]


def _matches(file: _File, name: str) -> list[str]:
    methods = [each for each in file.functions if each.endswith(f".{name}")]
    return [name] if name in file.functions else methods


def _entrant(file: _File, name: str) -> _Target:
    matches = _matches(file, name)
    if len(matches) != 1:
        hint = suggestion(name, file.functions)
        several = f"has several methods '{name}'; choose one: {', '.join(matches)}"
        cause = several if matches else f"defines no function '{name}'{hint}"
        raise UsageError(f"{file.path} {cause}")
    entrant = _Target(file, matches[0], file.functions[matches[0]])
    if entrant.signature.is_async:
        raise UsageError(f"{entrant} is async; only plain functions can be compared")
    owner = entrant.function.rpartition(".")[0]
    maker = file.functions.get(f"{owner}.__init__")
    if (
        maker
        and entrant.signature.needs_instance
        and not all(p.is_optional for p in maker.parameters)
    ):
        raise UsageError(f"{owner} in {file.path} needs arguments; compare functions that make one")
    return entrant


def _slots(entrants: list[_Target]) -> list[int | str]:
    everyone = [entrant.signature.parameters for entrant in entrants]
    names = dict.fromkeys(each.name for own in everyone for each in own if each.is_keyword_only)
    positions = {index for own in everyone for index, p in enumerate(own) if p.name not in names}
    return [*sorted(positions), *names]


def _typed_slots(entrants: list[_Target]) -> Iterator[tuple[int | str, Parameter]]:
    """The parameters to make values for. The others are left to their defaults."""
    for slot in _slots(entrants):
        having = {each: p for each in range(len(entrants)) if (p := entrants[each].parameter(slot))}
        typed = [parameter for parameter in having.values() if parameter.type]
        needy = [index for index, parameter in having.items() if not parameter.is_optional]
        if len(having) == len(entrants) and typed:
            yield slot, min(typed, key=_vagueness)._replace(name=having[0].name)
        elif needy and len(having) < len(entrants):
            lacking = next(each for index, each in enumerate(entrants) if index not in having)
            raise UsageError(
                f"the parameters differ: {entrants[needy[0]]} needs "
                f"'{having[needy[0]].name}', which {lacking} does not take"
            )
        elif needy:
            index = max(having, key=lambda index: bool(having[index].unsupported))
            raise UsageError(_untyped(entrants[index], having[index]))


def _vagueness(parameter: Parameter) -> tuple[bool, int, bool]:
    """The narrowest type is the one that all files should take."""
    written = str(parameter.type)
    return (
        not parameter.is_annotated,
        written.count("Any") + written.count("|"),
        not parameter.values,
    )


def _untyped(entrant: _Target, parameter: Parameter) -> str:
    where = f"parameter '{parameter.name}' of {entrant}"
    if parameter.unsupported:
        return (
            f"{where}: cannot generate {parameter.unsupported}; compare two small functions "
            f"that build it from {_SUPPORTED}"
        )
    return f"{where} has no type; annotate it in one of the files, as in `{parameter.name}: int`"


def _keywords(entrant: _Target, slots: list[int | str]) -> tuple[str, ...]:
    """After a parameter that is left to its default, the rest must go by name."""
    by_name = (entrant.parameter(slot) for position, slot in enumerate(slots) if slot != position)
    return tuple(parameter.name for parameter in by_name if parameter)


def _problem(entrants: list[_Target], parameters: list[Parameter]) -> Problem:
    first = entrants[0]
    if not parameters:
        raise UsageError(f"{first} has no parameter with a type, so there is nothing to vary")
    literals = (literal for each in entrants for literal in each.signature.literals)
    types = {each.name: each.type for each in parameters if each.type}
    bounds = {each.name: Bounds(values=each.values) for each in parameters if each.values}
    return Problem(
        id=first.function,
        file=first.file.path.absolute() / "annotations",  # under a file, so it has no neighbours
        title=first.function,
        interface=Function((first.function,), types, Scalar.ANY, is_inferred=True),
        checker=Compare(_TOLERANCE),
        authoring=Authoring(bounds, literals=tuple(dict.fromkeys(literals))),
    )
