"""Turns signatures and annotations into shapes, from which the judge draws descriptions.

A shape is a list that begins with its tag. `judge.fuzzing.comparing.declared` reads them.
"""

import ast
import collections.abc as abc
import dataclasses
import enum
import inspect
import re
import sys
import types
import typing
from collections import ChainMap
from contextlib import suppress
from functools import cache
from typing import Any, ForwardRef, TypeVar, get_args, get_origin

from judge.harness.python.comparing.describing import Describer, Indescribable, library_name
from judge.harness.python.comparing.loading import is_own
from judge.harness.python.comparing.messages import CODE
from judge.harness.python.comparing.pattern_host import draw
from judge.harness.python.runtime import nodes

Shape = list[Any]

UNKNOWN = "unknown"  # followed by the text of the annotation, which is empty if there is none
_DEEPEST_ALIAS = 3
_KNOWN_CLASSES = {
    *(f"builtins.{it}" for it in ("bool", "int", "float", "str", "bytes", "bytearray", "complex")),
    *(f"datetime.{it}" for it in ("date", "datetime", "time", "timedelta", "timezone", "tzinfo")),
    *("decimal.Decimal", "fractions.Fraction", "uuid.UUID", "pathlib.Path", "pathlib.PurePath"),
    *("pathlib.PurePosixPath", "io.StringIO", "io.BytesIO", "builtins.range"),
}
_STAND_INS = {
    **dict.fromkeys(("SupportsInt", "SupportsIndex", "Integral", "Rational", "Hashable"), "int"),
    **dict.fromkeys(("SupportsFloat", "SupportsAbs", "SupportsRound", "Real", "Number"), "float"),
    **dict.fromkeys(("IO", "TextIO", "TextIOBase", "TextIOWrapper"), "io.StringIO"),
    **dict.fromkeys(("BinaryIO", "BufferedIOBase", "BufferedReader"), "io.BytesIO"),
    "PathLike": "pathlib.Path",
    "LiteralString": "str",
    "ByteString": "bytes",
}
_COLLECTIONS = {
    **dict.fromkeys(("list", "Sequence", "MutableSequence", "Collection", "Reversible"), "list"),
    **dict.fromkeys(("Sized", "Container"), "list"),
    **dict.fromkeys(("set", "Set", "MutableSet"), "set"),
    **dict.fromkeys(("Iterator", "Generator"), "iter"),
    "frozenset": "frozenset",
    "deque": "collections.deque",
    "Iterable": "iterable",
}
_MAPPINGS = {
    **dict.fromkeys(("dict", "Mapping", "MutableMapping"), "dict"),
    **{name: f"collections.{name}" for name in ("OrderedDict", "Counter")},
}
_WRAPPERS = ("Required", "NotRequired", "ReadOnly", "Final", "ClassVar")
_LIMITS = ("gt", "ge", "lt", "le", "min_length", "max_length", "pattern")
_MARKS = {0: "{}/", 1: "{}", 2: "*{}", 3: "{}=", 4: "**{}"}  # by `inspect.Parameter.kind`
_TO_RESOLVE_LATER = {"annotation_format": 3} if sys.version_info >= (3, 14) else {}


class Annotations:
    """The reader of one side's annotations. `classes` has the parameters of each class it met."""

    def __init__(self, describer: Describer, main_tree: ast.Module) -> None:
        self.classes: dict[str, list[Any]] = {}
        self._describer, self._main_tree = describer, main_tree
        self._resolving: list[object] = []
        self._scope = cache(self._scope_of)

    def parameters(self, function: Any, owner: type | None = None) -> list[Any]:
        """Return each parameter's marked name, its shape, and its default in a list if it has one.

        Raise `ValueError` if there is no signature. An `owner`'s method loses its first parameter.
        """
        signature = inspect.signature(function, **_TO_RESOLVE_LATER)  # type: ignore[arg-type]
        listed = list(signature.parameters.values())[bool(owner) :]
        owner = function if isinstance(function, type) else owner
        maker = owner.__init__ if owner is function else function
        homes = (getattr(it, "__module__", "") for it in (inspect.unwrap(maker), owner))
        generics = (it for each in (function, owner) for it in getattr(each, "__type_params__", ()))
        scope = ChainMap({it.__name__: it for it in generics}, *map(self._scope, homes))
        scope = scope.new_child({"<self>": owner} | ({owner.__name__: owner} if owner else {}))
        shapes = [self._of_parameter(it, scope) for it in listed]
        for parameter, shape in zip(listed, shapes, strict=True):
            shape += [_attributes_read(function, parameter.name)] * (shape[0] == "namespace")
        return [
            [_MARKS[it.kind].format(it.name), shape, self._default(it)]
            for it, shape in zip(listed, shapes, strict=True)
        ]

    def returns(self, function: Any) -> Shape:
        with suppress(TypeError, ValueError):
            signature = inspect.signature(function, **_TO_RESOLVE_LATER)  # type: ignore[arg-type]
            if signature.return_annotation is not signature.empty and inspect.isfunction(function):
                return self._shape(
                    signature.return_annotation,
                    ChainMap({"<self>": None}, self._scope(function.__module__)),
                )
        return [UNKNOWN, ""]

    def of_class(self, kind: Any) -> Shape:
        """Return the shape of what calling a class or a function gives."""
        try:
            name = self._describer.name_of(kind)
            if name not in self.classes:
                self.classes[name] = []  # it may contain itself
                self.classes[name] = self.parameters(kind)
        except (Indescribable, ValueError, TypeError):
            self.classes.pop(getattr(kind, "__qualname__", ""), None)
            return [UNKNOWN, getattr(kind, "__name__", "a callable")]
        return ["class", name]

    def _of_parameter(self, parameter: inspect.Parameter, scope: abc.Mapping[str, Any]) -> Shape:
        if parameter.annotation is not parameter.empty:
            return self._shape(parameter.annotation, scope)
        if isinstance(parameter.default, enum.Enum):
            return self._shape(type(parameter.default), scope)
        return [UNKNOWN, ""]

    def _default(self, parameter: inspect.Parameter) -> list[object]:
        if parameter.default is parameter.empty:
            return []
        with suppress(Indescribable):
            return [self._describer.describe(parameter.default)]
        return [None]

    def _scope_of(self, name: str | None) -> dict[str, Any]:
        """Return a module's names, with those that it defines only for type checkers."""
        module = sys.modules.get(name or "")
        scope = vars(typing) | dict(nodes.DEFAULT_CLASSES) | getattr(module, "__dict__", {})
        with suppress(OSError, SyntaxError, TypeError):
            is_main = module is self._describer.main
            tree = self._main_tree if is_main else ast.parse(inspect.getsource(module))  # type: ignore[arg-type]
            for node in ast.walk(tree):
                if isinstance(node, ast.If) and "TYPE_CHECKING" in ast.unparse(node.test):
                    for statement in node.body:
                        with suppress(Exception):
                            exec(compile(ast.Module([statement], []), "<types>", "exec"), scope)
        return scope

    def _shape(self, annotation: Any, scope: abc.Mapping[str, Any]) -> Shape:
        if isinstance(annotation, str | ForwardRef) or hasattr(annotation, "__value__"):
            return self._of_alias(annotation, scope)
        if annotation is None or annotation is type(None):
            return ["constant", [None]]
        if annotation is Any or annotation is object:
            return ["any"]
        if isinstance(annotation, TypeVar):
            options = annotation.__constraints__ or (annotation.__bound__ or int,)
            return self._shape(options[0], scope)
        if inner := getattr(annotation, "__supertype__", None):
            return self._shape(inner, scope)
        if isinstance(annotation, dataclasses.InitVar):
            return self._shape(annotation.type, scope)
        kind, arguments = get_origin(annotation) or annotation, get_args(annotation)
        if kind is typing.Union or kind is types.UnionType:
            return ["union", [self._shape(option, scope) for option in arguments]]
        if kind is typing.Annotated:
            return ["limited", self._shape(arguments[0], scope), _limits(arguments[1:])]
        return self._of_named(kind, arguments, scope)

    def _of_named(self, kind: Any, arguments: tuple[Any, ...], scope: Any) -> Shape:
        name = getattr(kind, "__name__", str(kind))
        if name == "Literal" or (isinstance(kind, type) and issubclass(kind, enum.Enum)):
            return self._constants(arguments or kind, name)
        if name == "Self" or (name in _WRAPPERS and arguments):
            return self._shape(arguments[0] if arguments else scope["<self>"], scope)
        return self._of_library(kind, arguments, scope) or self._of_own(kind)

    def _of_alias(self, alias: Any, scope: abc.Mapping[str, Any]) -> Shape:
        text = getattr(alias, "__forward_arg__", alias)
        label = text if isinstance(text, str) else alias.__name__
        if self._resolving.count(label) >= _DEEPEST_ALIAS:
            return [UNKNOWN, "a type that contains itself"]
        self._resolving.append(label)
        try:
            value = eval(text.strip(), {}, scope) if isinstance(text, str) else _value_of(alias)
            return self._shape(value, scope)
        except Exception:
            return [UNKNOWN, label]
        finally:
            self._resolving.pop()

    def _of_library(self, kind: Any, arguments: tuple[Any, ...], scope: Any) -> Shape | None:
        if not isinstance(kind, type) or is_own(self._describer.origin, kind):
            return None
        full, name = library_name(kind), kind.__name__
        if kind is abc.Callable:
            takes, gives = arguments or ([Any], Any)
            inputs = [self._shape(it, scope) for it in takes] if type(takes) is list else [["any"]]
            return ["callable", inputs, self._shape(gives, scope)]
        if full == "numpy.ndarray":
            scalar = (get_args(arguments[-1]) or [None])[0] if arguments else None
            return ["array", getattr(scalar, "__name__", "")]
        if full in _KNOWN_CLASSES or name in _STAND_INS:
            return ["library", _STAND_INS.get(name, full.removeprefix("builtins."))]
        if kind is type and arguments:
            return self._constants(_with_subclasses(arguments[0]), "a class")
        if full in ("argparse.Namespace", "types.SimpleNamespace"):
            return ["namespace", self._describer.name_of(kind)]
        return self._of_container(kind, arguments, scope)

    def _of_container(self, kind: type, arguments: tuple[Any, ...], scope: Any) -> Shape | None:
        name, package = kind.__name__, library_name(kind).partition(".")[0]
        items = [self._shape(it, scope) for it in arguments if it is not ...]
        if kind is tuple:
            is_record = arguments and ... not in arguments
            return ["record", items] if is_record else ["collection", "tuple", *items]
        if name in _COLLECTIONS:
            return ["collection", _COLLECTIONS[name], *items[:1]]
        if name in _MAPPINGS:
            counts = [["library", "int"]] * (name == "Counter" and bool(items))
            return ["mapping", _MAPPINGS[name], *items, *counts]
        return self._drawn(kind) if package in sys.stdlib_module_names else None

    def _of_own(self, kind: Any) -> Shape:
        if not isinstance(kind, type):
            return [UNKNOWN, str(kind)]
        if hasattr(kind, "__required_keys__"):
            return self._of_typed_dict(kind)
        usual = nodes.classes_in({kind.__name__: kind})
        if usual.get(kind.__name__) is kind:
            return ["nodes", kind.__name__]
        if getattr(kind, "_is_protocol", False):
            wanted = [name for name in vars(kind) if callable(vars(kind)[name]) and name[0] != "_"]
            known = (it for it in vars(self._describer.main).values() if isinstance(it, type))
            kinds = [it for it in known if wanted and all(hasattr(it, name) for name in wanted)]
        else:
            kinds = _with_subclasses(kind) if is_own(self._describer.origin, kind) else [kind]
        concrete = (it for it in kinds if not inspect.isabstract(it))
        options = [self.of_class(it) for it in concrete if not getattr(it, "_is_protocol", False)]
        return ["union", options] if options else [UNKNOWN, kind.__name__]

    def _of_typed_dict(self, kind: Any) -> Shape:
        if self._resolving.count(kind) >= _DEEPEST_ALIAS:
            return [UNKNOWN, "a type that contains itself"]
        self._resolving.append(kind)
        scope, fields = self._scope(kind.__module__), {}
        for key, annotation in kind.__annotations__.items():
            is_required = key in kind.__required_keys__ and "NotRequired" not in str(annotation)
            fields[key] = [self._shape(annotation, scope), is_required]
        self._resolving.pop()
        return ["fields", fields]

    def _constants(self, values: abc.Iterable[object], label: str) -> Shape:
        try:
            return ["constant", list(map(self._describer.describe, values))]
        except Indescribable:
            return [UNKNOWN, label]

    def _drawn(self, kind: type) -> Shape:
        """Return what Hypothesis draws for a standard class, if it can be written."""
        codes = []
        with suppress(Exception):
            from hypothesis import strategies

            for value in draw(strategies.from_type(kind)):
                home = self._describer.name_of(type(value)).removesuffix(type(value).__qualname__)
                code = home + repr(value).removeprefix(home)
                codes += [[CODE, code]] * (eval(code, dict(sys.modules)) == value)
        return ["constant", codes] if codes else [UNKNOWN, kind.__name__]


def _attributes_read(function: Any, parameter: str) -> list[str]:
    with suppress(OSError, TypeError):
        return sorted(set(re.findall(rf"\b{parameter}\.(\w+)", inspect.getsource(function))))
    return []


def _with_subclasses(kind: Any) -> list[Any]:
    if not isinstance(kind, type) or kind.__module__ == "builtins":
        return [kind]
    below: list[Any] = kind.__subclasses__()
    return [kind, *(it for inner in below for it in _with_subclasses(inner))]


def _limits(metadata: abc.Sequence[Any]) -> dict[str, object]:
    """Return the limits that annotated-types or pydantic state."""
    marks = [*metadata, *(it for mark in metadata for it in getattr(mark, "metadata", ()))]
    found = ((name, getattr(mark, name, None)) for mark in marks for name in _LIMITS)
    return {name: limit for name, limit in found if type(limit) in (int, float, str)}


def _value_of(alias: Any) -> Any:
    """Return what a `type` statement stands for, with any arguments in their parameters' places."""
    value, given = alias.__value__, dict(zip(alias.__type_params__, get_args(alias), strict=False))
    if isinstance(value, TypeVar):
        return given.get(value, value)
    wanted = getattr(value, "__parameters__", ())
    return value[tuple(given.get(it, it) for it in wanted)] if given and wanted else value
