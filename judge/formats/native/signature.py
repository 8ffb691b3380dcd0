"""What a solution must define: a function, or a class with `methods`."""

import unicodedata

from judge.formats.native.bounds import read_bounds
from judge.formats.native.values import ValueReader
from judge.model.annotations import parse_type
from judge.model.bounds import Bounds, MethodBounds
from judge.model.types import CALLS, CallsType, Method, RepliesType, Type
from judge.yamlio.schema import Section

Parameters = dict[str, Type | None]  # None where the type is faulty


def read_names(spec: Section) -> tuple[str, ...]:
    typed = spec.get("class") or spec.get("function")
    return tuple(map(_normalised, [typed] if isinstance(typed, str) else typed))


def read_signature(spec: Section) -> tuple[Parameters | None, Type | None]:
    """The parameters and the return type. Those of a class are its constructor's, then `calls`."""
    if not is_class(spec):
        return _parameters(spec), spec.converted("returns", parse_type)
    for key in ("function", "returns", "in_place"):
        if key in spec:
            spec.refuse(key, "does not go with `class` and `methods`")
    parameters = _parameters(spec) or {}
    if CALLS in parameters:
        spec.section("parameters").refuse(CALLS, "is the name of a case's operations; pick another")
    calls = _calls(spec.section("methods"))
    return parameters | {CALLS: calls}, calls and RepliesType(calls)


def is_class(spec: Section) -> bool:
    return "class" in spec or "methods" in spec


def read_all_bounds(
    spec: Section, parameters: Parameters, values: ValueReader
) -> dict[str, Bounds]:
    """Those that each method states for its arguments become part of the bounds of `calls`."""
    bounds = read_bounds(spec.section("bounds"), parameters, values)
    if isinstance(calls := parameters.get(CALLS), CallsType):
        section, methods, are_stated = spec.section("methods"), [], False
        for key, method in zip(section.entries, calls.methods, strict=True):
            types: Parameters = dict(method.parameters)
            own = read_bounds(section.section(key).section("bounds"), types, values)
            arguments = tuple((name, own.get(name, Bounds())) for name in types)
            methods.append(MethodBounds(method.name, arguments))
            are_stated |= bool(own)
        if are_stated:  # or a problem without rules would seem to have some
            bounds[CALLS] = bounds.get(CALLS, Bounds())._replace(methods=tuple(methods))
    return bounds


def _calls(section: Section) -> CallsType | None:
    methods = []
    for name in section.entries:
        if not name.isidentifier():
            section.refuse(name, "a method's name must be a Python identifier")
        entry = section.section(name)
        parameters, returns = _parameters(entry) or {}, entry.converted("returns", parse_type)
        typed = tuple((key, type_) for key, type_ in parameters.items() if type_)
        if returns and len(typed) == len(parameters):
            methods.append(Method(_normalised(name), typed, returns))
    return CallsType(tuple(methods)) if 0 < len(methods) == len(section.entries) else None


def _parameters(owner: Section) -> Parameters | None:
    if owner.get("parameters") is None:
        return None
    section = owner.section("parameters")
    for name in section.entries:
        if not name.isidentifier():
            section.refuse(name, "a parameter's name must be a Python identifier")
    return {name: section.converted(name, parse_type) for name in section.entries}


def _normalised(name: str) -> str:
    """As Python normalises the names in a solution."""
    return unicodedata.normalize("NFKC", name)
