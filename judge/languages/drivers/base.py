"""What a language must supply for its functions to be called, and what its programs must say.

A built program reads requests from descriptor 3 and writes replies to descriptor 4, each after its
length in four bytes, the highest first. A reply is ASCII JSON in the form of `sandbox/wire.py`.

    at its start                   ["started"]
    the arguments, as UTF-8 JSON   ["decoded"]
    nothing                        ["returned", answer, seconds in the solution]
                                   ["raised", message, stack, index of the class's call or null]
                                   ["out of memory"]

The last two steps repeat. In a trial the arguments are `null`, and the last reply is
["loaded", signatures] or ["refused", cause]; `signatures.py` has the form of those.

A linked list is the array of its values, and a tree is in level order. Among the arguments, a set
is an array, and a dict an array of pairs. For a class, the last argument lists the calls, each a
method's name and its arguments, and the answer lists the replies.

Nodes may also come as a table or as a number in it, and a task's `extent` may ask for an answer in
that form. `harness/python/runtime/nodes.py` describes both. Where a string is made of bytes, a byte
that is no part of valid UTF-8 travels as the code 0xDC00 plus its value, in both directions.

No solution code may run before the last step, unless the driver says that it `runs_code_at_start`.
"""

import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from importlib import import_module
from pathlib import Path
from typing import ClassVar, NamedTuple

from judge.harness.protocol import Extent
from judge.languages.extents import extent_of
from judge.languages.layout import Layout
from judge.languages.toolchain import Declaration, Toolchain
from judge.model.interfaces import RETURNS, Class, Function
from judge.model.submission import Submission
from judge.model.types import (
    CollectionKind,
    CollectionType,
    DictType,
    Method,
    NodeType,
    Scalar,
    TupleType,
    Type,
    UnionType,
    parts_of,
)

Called = Function | Class
UNWRITTEN = "not written yet"  # the error that each method of a starter raises, in one line


class Build(NamedTuple):
    """Files, and the commands that compile and run them."""

    language: Declaration
    layout: Layout


class Task(NamedTuple):
    """What a solution must define, in one form for functions and classes."""

    owner: str  # the class; empty for a free function
    constructor: Method | None  # None for a function
    methods: tuple[Method, ...]  # a function's inverse is among them only to be shown
    names: tuple[str, ...]  # that the function or the class may have, the preferred one first
    in_place: int | None  # the position of the argument that is the answer
    int64: tuple[str, ...]
    chars: tuple[str, ...] = ()
    extent: Extent = Extent.VALUES

    @classmethod
    def of(cls, interface: Called) -> "Task":
        names = tuple(dict.fromkeys(name.rpartition(".")[2] for name in interface.names))
        if isinstance(interface, Class):
            constructor = Method(names[0], tuple(interface.constructor.items()))
            return cls(names[0], constructor, interface.calls.methods, names, None, interface.int64)
        method, target = interface.signature, interface.in_place
        methods = (method, *filter(None, [interface.inverse]))
        place = list(dict(method.parameters)).index(target) if target else None
        owner, hints = interface.names[0].rpartition(".")[0], (interface.int64, interface.chars)
        return cls(owner, None, methods, names, place, *hints, extent_of(interface))

    @property
    def members(self) -> tuple[Method, ...]:
        """Return the constructor, if there is one, and then the methods."""
        return (*filter(None, [self.constructor]), *self.methods)

    @property
    def nodes(self) -> list[NodeType]:
        """Return the types of node that it uses, one for each class."""
        parts = (
            part
            for it in self.members
            for type_ in (it.call, it.returns)
            for part in parts_of(type_)
        )
        return list({it.class_name: it for it in parts if isinstance(it, NodeType)}.values())


class Driver(ABC):
    """One language's part in building programs, in explaining their errors, and in starters."""

    # How each type is written, by `str` of a scalar or by "int64", "list", "set", "tuple", "dict",
    # "optional", "node" and, if it has one, "char". `{}` stands for those inside, or a class.
    types: ClassVar[Mapping[str, str]]
    frame: ClassVar[re.Pattern[str]]  # finds `file`, `line` and `function` in a stack, inner first
    runs_code_at_start: ClassVar[bool] = False  # as a static initialiser in C++ does
    needs_support: ClassVar[bool] = False  # the self-test is built with the support folder too
    takes_odd_spaces: ClassVar[bool] = False  # such as no-break ones, which then need no repair

    def file(self, name: str) -> Path:
        """Return a file of the language's own folder."""
        return Path(sys.modules[type(self).__module__].__file__ or "").with_name(name)

    def prepare(self, toolchain: Toolchain, support: Path, *, is_kept: bool) -> None:  # noqa: B027
        """Fill a folder that every build and run may read, as with a compiled run-time library.

        It runs unconfined, and sees no solution. Only if the folder `is_kept` is it worth holding
        what merely saves time.
        """

    def adapted(self, language: Declaration, support: Path) -> Declaration:
        """Return a declaration whose commands use the support folder, for any program."""
        return language

    @abstractmethod
    def build(self, language: Declaration, support: Path, task: Task, code: Submission) -> Build:
        """Join a solution and the run-time library. Raise `Misfit` if it lacks what is wanted."""

    def alone(self, language: Declaration, task: Task, code: Submission) -> Build | None:
        """Return a build that only checks a solution, if the calling code can spoil its errors."""
        return None

    def fallback(self, build: Build, message: str) -> Build | None:
        """Return another build to try, if a compiler's message may be the driver's own doing."""
        return None

    def explained(self, message: str) -> str:
        """Return a compiler's message in the solution's own terms, or raise `Misfit`."""
        return message

    def with_checks(self, build: Build) -> Build | None:
        """Return a slower build that says where and why the program crashes, if there is one."""
        return None

    def cause_of_crash(self, said: str) -> str:
        """Return the cause in what a build with checks wrote to standard error, if any."""
        return ""

    @abstractmethod
    def definitions(self, task: Task, *, with_bodies: bool) -> str:
        """Return the code to be written: its heads, or a whole file that compiles."""

    @abstractmethod
    def script(self) -> str:
        """Return the start of a program that reads standard input."""

    def written(self, type_: Type, *, is_wide: bool = False, is_inner: bool = False) -> str:
        """Return a type as the language writes it. One that `is_inner` is a type argument."""

        def inner(parts: Iterable[Type]) -> list[str]:
            return [self.written(part, is_wide=is_wide, is_inner=True) for part in parts]

        match type_:
            case Scalar():
                return self.types["int64" if is_wide and type_ is Scalar.INT else type_.value]
            case CollectionType(kind, item):
                return self.types["set" if kind is CollectionKind.SET else "list"].format(
                    *inner([item])
                )
            case TupleType(items) if len(set(items)) == 1:
                return self.types["list"].format(*inner(items[:1]))
            case TupleType(items):
                return self.types["tuple"].format(", ".join(inner(items)))
            case DictType(key, value):
                return self.types["dict"].format(*inner([key, value]))
            case UnionType(options):
                [first] = inner([next(it for it in options if it is not Scalar.NONE)])
                return self.types["optional"].format(first) if Scalar.NONE in options else first
        assert isinstance(type_, NodeType)
        return self.types["node"].format(type_.class_name)

    def typed(self, task: Task, method: Method) -> tuple[list[tuple[str, str]], str]:
        """Return a method's parameters, each with its written type, and its written return type."""
        parameters, text = [], self.types["str"]
        for name, type_ in method.parameters:
            written = self.written(type_, is_wide=name in task.int64)
            if name in task.chars:
                written = written.replace(text, self.types.get("char", text))
            parameters.append((name, written))
        is_wide = (method.name if task.constructor else RETURNS) in task.int64
        return parameters, self.written(method.returns, is_wide=is_wide)


def driver_of(language: Declaration) -> Driver | None:
    """Return the `DRIVER` in a language's folder, if it has one."""
    name = f"judge.languages.drivers.{language.id}.driver"
    return import_module(name).DRIVER if language.can_be_called else None


class Misfit(Exception):
    """A solution does not define what the problem calls. The message says what is wrong."""
