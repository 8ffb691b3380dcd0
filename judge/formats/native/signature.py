"""The keys of a spec that say what a solution takes and returns."""

import re
import unicodedata
from functools import partial

from judge.formats.native import identities
from judge.formats.native.judging import parameter_named
from judge.formats.native.values import Parameters
from judge.model.interfaces import Function, Stdio
from judge.model.types import CALLS, CallsType, Method, RepliesType, Scalar, Type, parse_type
from judge.text import suggestion
from judge.yamlio.schema import Section

normalised = partial(unicodedata.normalize, "NFKC")  # as Python treats the names in a solution


def read_signature(
    spec: Section, keyword: str
) -> tuple[Parameters | None, Type | None, Type | None]:
    """Return the parameters, the return type and the answer's type, each None if it is faulty."""
    if keyword != Function.keyword:
        return dict(Stdio.parameters), Stdio.answer_type, Stdio.answer_type
    parameters = None if spec.get("parameters") is None else _parameters(spec)
    if "class" in spec or "methods" in spec:
        others = ["function", "returns", "in_place", *identities.KEYS]
        spec.forbid(others, "does not go with `class` and `methods`")
        cause = "is the name of a case's operations; pick another"
        spec.section("parameters").forbid([CALLS], cause)
        calls = _calls(spec.section("methods"))
        replies = calls and RepliesType(calls)
        return (parameters or {}) | {CALLS: calls}, replies, replies
    returns = spec.converted("returns", parse_type)
    if spec.get("prints"):
        if returns not in (None, Scalar.NONE):
            spec.refuse("returns", "would not be checked: with `prints`, the answer is the text")
        return parameters, Scalar.NONE, Scalar.STR
    if "in_place" not in spec:
        spec.require("returns")
        if "inverse" in spec and parameters:
            return parameters, returns, next(iter(parameters.values()))
        return parameters, returns, returns
    name = parameters is not None and parameter_named(spec, "in_place", parameters)
    changed = parameters[name] if parameters and name else None
    if isinstance(changed, Scalar) and changed is not Scalar.ANY:
        spec.refuse("in_place", f"{name} is {changed}, which cannot change in place")
    return parameters, returns, changed


def _calls(section: Section) -> CallsType | None:
    methods = []
    for name in _identifiers(section, "method"):
        entry = section.section(name)
        parameters, returns = _parameters(entry), entry.converted("returns", parse_type)
        typed = tuple((key, type_) for key, type_ in parameters.items() if type_)
        if returns and len(typed) == len(parameters):
            methods.append(Method(normalised(name), typed, returns))
    return CallsType(tuple(methods)) if 0 < len(methods) == len(section.entries) else None


def _parameters(owner: Section) -> Parameters:
    types = owner.section("parameters")
    return {name: types.converted(name, parse_type) for name in _identifiers(types, "parameter")}


def _identifiers(section: Section, noun: str) -> list[str]:
    """Return a section's keys, and refuse those that are no identifiers."""
    odd = (name for name in section.entries if not name.isidentifier())
    section.forbid(odd, f"a {noun}'s name must be a Python identifier")
    return list(section.entries)


def read_int64(spec: Section, parameters: Parameters, returns: Type | None) -> tuple[str, ...]:
    methods = returns.calls.methods if isinstance(returns, RepliesType) else ()
    inner = (name for it in methods for name in (it.name, *dict(it.parameters)))
    known = [*parameters, *inner] if methods else [*parameters, "returns"]
    for name in (names := tuple(spec.get("int64", ()))):
        if name not in known:
            spec.refuse("int64", f"nothing is named '{name}'{suggestion(name, known)}")
    return names


def read_chars(spec: Section, parameters: Parameters) -> tuple[str, ...]:
    names = tuple(filter(None, spec.get("chars", ())))
    for name in names:
        is_text = re.fullmatch(r"(list\[)*str\]*", str(parameters.get(name)))
        if "class" in spec or not is_text:
            spec.refuse("chars", f"'{name}' is no function's parameter of str, or of lists of str")
    return names
