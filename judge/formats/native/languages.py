"""What a spec or an assignment file says about languages other than Python."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from typing import Any

from judge.languages.choosing import language_named, languages_of
from judge.languages.registry import PYTHON, Language
from judge.model.cases import Case
from judge.model.interfaces import Class, Function, TestFiles, TestSuite
from judge.model.problem import Problem
from judge.yamlio.schema import Section


def read_languages(section: Section) -> list[Language]:
    """Read one name or a list of them, and add any faults to the section's."""
    typed, found = section.get("languages", []), []
    for name in [typed] if isinstance(typed, str) else filter(None, typed):
        try:
            found.append(language_named(name))
        except ValueError as error:
            section.refuse("languages", str(error))
    return list(dict.fromkeys(found))


def allowed_languages(spec: Section, keyword: str) -> tuple[str, ...]:
    """Return the ids of the allowed languages. Rules can be checked only in Python."""
    named = read_languages(spec)
    for language in (it for it in named if it is not PYTHON):
        if keyword in (TestSuite.keyword, TestFiles.keyword):
            spec.refuse("languages", f"{language.name} cannot answer a problem made of tests")
        elif keyword == Function.keyword and not language.can_be_called:
            spec.refuse("languages", f"{language.name} can answer only with a whole program")
    if not named and keyword == Function.keyword and spec.get("rules"):
        named = [PYTHON]
    return tuple(language.id for language in named)


def missing_from_int64(problem: Problem) -> list[str]:
    """Return the names that `int64` lacks, though a case gives them an integer beyond 32 bits."""
    interface = problem.interface
    if not isinstance(interface, Function | Class) or languages_of(problem) == [PYTHON]:
        return []
    named = (pair for case in problem.cases for pair in _named_values(interface, case))
    wide = (name for name, value in named if name not in interface.int64 and _is_wide(value))
    return list(dict.fromkeys(wide))


def _named_values(interface: Function | Class, case: Case) -> Iterator[tuple[str, Any]]:
    answer = None if case.packed_output is None else case.expected
    if isinstance(interface, Function):
        yield from zip(interface.parameters, case.arguments, strict=True)
        yield interface.in_place or "returns", answer
        return
    yield from zip(interface.constructor, case.arguments, strict=False)
    for (method, *arguments), reply in zip_longest(case.arguments[-1], answer or ()):
        yield from zip(dict(interface.calls.named[method].parameters), arguments, strict=True)
        yield method, reply


def _is_wide(value: Any) -> bool:
    if isinstance(value, list | tuple | set | frozenset | dict):
        items = value.items() if isinstance(value, dict) else value
        if (kinds := set(map(type, items))) in ({list}, {tuple}):
            return _is_wide(list(chain.from_iterable(items)))
        return any(map(_is_wide, (min(items), max(items)) if kinds == {int} else items))
    return type(value) is int and not -(2**31) <= value < 2**31
