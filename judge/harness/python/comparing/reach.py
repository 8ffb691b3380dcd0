"""All that a function or class can reach in its own code, found from the loaded objects."""

import dis
import hashlib
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from itertools import islice
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from judge.harness.python.comparing.loading import is_own, is_own_file
from judge.harness.python.comparing.messages import SCALARS, Origin

Span = tuple[str, int, int]  # a function's file, first line and last line

_IMPORT_NAME = dis.opmap["IMPORT_NAME"]
_MOST_OBJECTS = 200_000
_MOST_LITERALS, _LONGEST_LITERAL = 400, 40
_MOST_PATTERNS, _LONGEST_PATTERN = 8, 2000
_LOOKS_LIKE_PATTERN = re.compile(r"\\[dwsDWS.]|\[[^]]+\][+*{]|\[\^|\[\w-\w|\(\?[:P=]|^\^.*\$$")
_ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
_NOT_BEHAVIOUR = {"__doc__", "__module__", "__dict__", "__weakref__", "__firstlineno__"}
_NOT_BEHAVIOUR |= {"__annotations__", "__annotate_func__", "__static_attributes__", "_abc_impl"}
_WRAPPED = ("__wrapped__", "__func__", "fget", "fset", "func", "args", "keywords", "registry")


class Reach:
    """What some objects use, nearest first. Two sides with one `digest` do the same."""

    def __init__(self, origin: Origin, *starts: object) -> None:
        self.spans: list[Span] = []
        self._origin, self._hash = origin, hashlib.sha256()
        self._literals: dict[tuple[type, object], None] = {}
        self._patterns: dict[tuple[str, int], None] = {}
        pending, seen = list(starts), set[int]()
        for thing in islice(pending, _MOST_OBJECTS):  # it grows meanwhile, and keeps ids unique
            if type(thing) in SCALARS:
                self._note_constant(thing)
            elif id(thing) not in seen:
                seen.add(id(thing))
                pending += self._parts(thing)
        # What was not seen in full may have changed.
        self.digest = self._hash.hexdigest() if len(pending) <= _MOST_OBJECTS else ""

    @property
    def literals(self) -> list[object]:
        return [value for _, value in islice(self._literals, _MOST_LITERALS)]

    @property
    def patterns(self) -> list[tuple[str, int]]:
        return list(islice(self._patterns, _MOST_PATTERNS))

    def _note_constant(self, value: Any) -> None:
        self._note(hex(value) if type(value) is int else value)
        if type(value) in (int, float) or (value and len(str(value)) <= _LONGEST_LITERAL):
            self._literals[type(value), value] = None
        if type(value) is str and len(value) < _LONGEST_PATTERN and "\n" not in value:
            self._patterns |= {(value, 0): None} if _LOOKS_LIKE_PATTERN.search(value) else {}

    def _note(self, *facts: object) -> None:
        self._hash.update(ascii(facts).encode())

    def _parts(self, thing: Any) -> list[object]:
        kind = type(thing)
        self._note(kind.__name__)
        if isinstance(thing, FunctionType):
            return self._of_function(thing)
        if isinstance(thing, type | ModuleType):
            return self._of_class(thing) if isinstance(thing, type) else []
        if isinstance(thing, re.Pattern) and isinstance(thing.pattern, str):
            self._patterns[thing.pattern, thing.flags] = None
            self._note(thing.pattern, thing.flags)
            return []
        if (
            isinstance(thing, list | tuple | set | frozenset | dict)
            or kind.__name__ == "mappingproxy"
        ):
            self._note(len(thing))
            return [*thing, *(thing.values() if hasattr(thing, "values") else ())]
        wrappers = (staticmethod, classmethod, property, cached_property, partial, MethodType)
        if isinstance(thing, wrappers) or hasattr(kind, "cache_info"):
            return [getattr(thing, name, None) for name in _WRAPPED]
        if is_own(self._origin, kind):
            return [kind, getattr(thing, "__dict__", None)]
        self._note(thing.tobytes() if kind.__name__ == "ndarray" else _ADDRESS.sub("", repr(thing)))
        return []

    def _of_class(self, kind: type) -> list[object]:
        self._note(kind.__qualname__)
        if not is_own(self._origin, kind):
            self._note(kind.__module__)
            return []
        members = {name: it for name, it in vars(kind).items() if name not in _NOT_BEHAVIOUR}
        self._note(*members)
        return [*members.values(), *kind.__bases__]

    def _of_function(self, function: FunctionType) -> list[object]:
        code, cells = function.__code__, function.__closure__ or ()
        inner = [getattr(function, name, None) for name in _WRAPPED]
        if not is_own_file(self._origin, code.co_filename):
            self._note(code.co_name, code.co_code, code.co_names)
            return [*inner, function.__defaults__]
        self.spans.append(span_of(code))
        parts = [function.__defaults__, function.__kwdefaults__, *inner]
        parts += [cell.cell_contents for cell in cells if "empty" not in repr(cell)[-8:]]
        names: list[str] = []
        for each in _nested(code):
            self._note(each.co_code, each.co_names, each.co_varnames, each.co_exceptiontable)
            names += each.co_names
        parts += [it for it in constants_of(code) if it is not function.__doc__ or it is None]
        scopes = [function.__globals__, *map(vars, self._imported_by(function))]
        for scope in scopes:  # it grows meanwhile
            used = [scope[name] for name in names if name in scope]
            modules = [it for it in used if isinstance(it, ModuleType)]
            self._note(*(it.__name__ for it in modules))
            own = (vars(it) for it in modules if is_own(self._origin, it))
            scopes += [it for it in own if all(it is not known for known in scopes)]
            parts += used
        return parts

    def _imported_by(self, function: FunctionType) -> Iterator[ModuleType]:
        """Yield the side's own modules that a function imports as it runs."""
        for code in filter(lambda it: _IMPORT_NAME in it.co_code, _nested(function.__code__)):
            steps = [it for it in dis.get_instructions(code) if it.opname != "EXTENDED_ARG"]
            for level, taken, step in zip(steps, steps[1:], steps[2:], strict=False):
                is_import = step.opname == "IMPORT_NAME"
                if is_import and (level.argval or step.argval.split(".")[0] in self._origin.first):
                    with suppress(Exception):
                        yield __import__(
                            step.argval, function.__globals__, {}, taken.argval, level.argval
                        )


def span_of(code: CodeType) -> Span:
    lines = (line for each in _nested(code) for _, _, line in each.co_lines() if line)
    return code.co_filename, code.co_firstlineno, max(lines, default=code.co_firstlineno)


def constants_of(code: CodeType) -> list[object]:
    listed = [it for each in _nested(code) for it in each.co_consts if not isinstance(it, CodeType)]
    if sys.version_info >= (3, 14):  # the numbers up to 255 stand in the instructions themselves
        steps = (step for each in _nested(code) for step in dis.get_instructions(each))
        listed += dict.fromkeys(step.arg for step in steps if step.opname == "LOAD_SMALL_INT")
    return listed


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)
