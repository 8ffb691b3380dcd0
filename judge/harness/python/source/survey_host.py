"""The host that lists a file's functions and their parameters, without running the file.

A type is sent as the text of a plain annotation, with every alias resolved.
"""

import ast
import re
import warnings
from collections.abc import Iterator
from itertools import islice

from judge.harness import protocol
from judge.harness.python.runtime.nodes import LINKS
from judge.harness.python.source.parsing import SourceFile
from judge.harness.python.syntax import Function, Import, definite_bindings
from judge.sandbox.guest import Channel

_REPLY_BYTES = 32 << 20
_MOST_LITERALS = 100
_LONGEST_LITERAL = 16
_LARGEST_LITERAL = 100_000
_NOT_CALLED = ("property", "cached_property", "setter", "overload")
_MOST_STEPS = 200
_BARE = {
    **{name: name for name in ("int", "float", "bool", "str", "Any", "list", "set", "tuple")},
    "dict": "dict[str, Any]",
}
_SYNONYMS = {
    **dict.fromkeys(("list", "List", "Sequence", "MutableSequence"), "list"),
    **dict.fromkeys(("Iterable", "Collection", "Reversible"), "list"),
    **dict.fromkeys(("set", "Set", "AbstractSet", "MutableSet", "frozenset", "FrozenSet"), "set"),
    **dict.fromkeys(("dict", "Dict", "Mapping", "MutableMapping"), "dict"),
    **dict.fromkeys(("tuple", "Tuple"), "tuple"),
    **dict.fromkeys(("object", "Any"), "Any"),
    **dict.fromkeys(("AnyStr", "Text", "LiteralString"), "str"),
    "Hashable": "int",
}


class _Unsupported(Exception):
    """No values can be generated for an annotation. The message is the part at fault."""


class _Annotations:
    """The reader of one module's annotations, which resolves its aliases and type variables."""

    def __init__(self, module: ast.Module) -> None:
        self.choices: list[object] = []  # the values of the latest type's `Literal`
        self._aliases: dict[str, ast.expr] = {}
        self._generics: set[str] = set()
        self._steps = 0
        self._bare = _BARE | {name: name for name in LINKS}
        for node in ast.walk(module):
            if isinstance(node, ast.ClassDef) and node.name in LINKS and not _is_usual_node(node):
                self._bare.pop(node.name, None)
            if isinstance(node, ast.ImportFrom):
                renamed = (alias for alias in node.names if alias.asname not in (None, alias.name))
                self._aliases |= {str(alias.asname): ast.Name(alias.name) for alias in renamed}
        for statement in module.body:
            # An assignment to one name, or since Python 3.12 a `type` statement.
            target = getattr(statement, "name", None)
            names = {target.id} if isinstance(target, ast.Name) else definite_bindings(statement)
            if value := getattr(statement, "value", None):
                self._aliases |= dict.fromkeys(names, value)

    def type_of(self, annotation: ast.expr | None, default: ast.expr | None, scope: ast.AST) -> str:
        """Return the type of an annotation, or else of a default. It is empty if neither tells."""
        self._steps, self.choices = 0, []
        self._generics = {each.name for each in getattr(scope, "type_params", ())}
        if annotation is not None:
            return self._type(annotation)
        if isinstance(default, ast.Name):
            default = self._aliases.get(default.id)
        try:
            return _type_of_value(ast.literal_eval(default)) if default else ""
        except (ValueError, TypeError):
            return ""

    def _type(self, node: ast.expr) -> str:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise _Unsupported("a type that contains itself")
        match node:
            case ast.Constant(None):
                return "None"
            case ast.Constant(str(quoted)):
                return self._type(_parsed(quoted))
            case ast.BinOp(left, ast.BitOr(), right):
                return f"{self._type(left)} | {self._type(right)}"
            case ast.Name(name) if name in self._generics:
                return "int"
            case ast.Name(name) if name in self._aliases:
                return self._type(self._aliases[name])
            case ast.Call(kind, [_, *limits], words) if self._name(kind) in ("NewType", "TypeVar"):
                limits += [word.value for word in words if word.arg == "bound"]
                return self._type(limits[0]) if limits else "int"
            case ast.Subscript(head, inner):
                return self._generic(head, inner.elts if isinstance(inner, ast.Tuple) else [inner])
        return self._generic(node, [])

    def _generic(self, head: ast.expr, arguments: list[ast.expr]) -> str:
        match self._name(head), arguments:
            case name, [] if name in self._bare:
                return self._bare[name]
            case "Annotated", [first, *_]:
                return self._type(first)
            case "Optional", [item]:
                return f"{self._type(item)} | None"
            case "Literal", [_, *_]:
                return self._of_literal(list(map(_literal, arguments)))
            case "tuple", [item, ast.Constant(dots)] if dots is ...:
                return f"tuple[{self._type(item)}, ...]"
            case ("list" | "set", [_]) | ("dict", [_, _]) | ("tuple", [_, *_]):
                return f"{self._name(head)}[{', '.join(map(self._type, arguments))}]"
            case "Union", [_, *_]:
                return " | ".join(map(self._type, arguments))
        raise _Unsupported(ast.unparse(head))

    def _of_literal(self, values: list[object]) -> str:
        if self.choices not in ([], values):
            raise _Unsupported("more than one Literal")
        self.choices = values
        return " | ".join(dict.fromkeys("None" if v is None else type(v).__name__ for v in values))

    def _name(self, node: ast.expr) -> str:
        if isinstance(node, ast.Name):
            node = self._aliases.get(node.id, node)
        name = ast.unparse(node).rpartition(".")[2]
        return _SYNONYMS.get(name, name)


def serve(channel: Channel) -> None:
    warnings.simplefilter("ignore")
    name, source = channel.receive()
    reply: list[object]
    try:
        tree = SourceFile(name, source, protocol.PLAIN_PYTHON).tree
        reply = [protocol.SURVEYED, dict(_functions(tree))]
    except ValueError as error:
        reply = [protocol.REFUSED, str(error)]
    channel.send(reply, _REPLY_BYTES)
    channel.wait_for_end()


def _functions(tree: ast.Module) -> Iterator[tuple[str, object]]:
    annotations = _Annotations(tree)
    defining = (it for it in tree.body if not isinstance(it, ast.ClassDef | Import))
    definitions = {name: node for node in defining for name in definite_bindings(node)}
    classes = {f"{node.name}.": node.body for node in tree.body if isinstance(node, ast.ClassDef)}
    for prefix, body in {"": tree.body, **classes}.items():
        for node in body:
            if isinstance(node, Function) and not _is_decorated(node, *_NOT_CALLED):
                is_bound = bool(prefix) and not _is_decorated(node, "staticmethod")
                parameters = list(_parameters(node, annotations))[is_bound:]
                literals = dict.fromkeys(_literals(node, definitions, {node.name}))
                is_async = isinstance(node, ast.AsyncFunctionDef)
                needs_instance = is_bound and not _is_decorated(node, "classmethod")
                some = list(islice(literals, _MOST_LITERALS))
                yield prefix + node.name, [parameters, some, is_async, needs_instance]


def _is_decorated(function: Function, *decorators: str) -> bool:
    return any(ast.unparse(each).endswith(decorators) for each in function.decorator_list)


def _parameters(function: Function, annotations: _Annotations) -> Iterator[list[object]]:
    """Yield each parameter as the fields of `fuzzing.infer._Parameter`."""
    signature = function.args
    positional = [*signature.posonlyargs, *signature.args]
    defaults = [*[None] * (len(positional) - len(signature.defaults)), *signature.defaults]
    pairs = zip(
        [*positional, *signature.kwonlyargs], [*defaults, *signature.kw_defaults], strict=True
    )
    for parameter, default in pairs:
        try:
            text, unsupported = annotations.type_of(parameter.annotation, default, function), ""
        except _Unsupported as error:
            text, unsupported = "", str(error)
        flags = (bool(default), parameter not in positional, bool(parameter.annotation))
        yield [parameter.arg, text, annotations.choices, unsupported, *flags]


def _literals(node: ast.AST, definitions: dict[str, ast.stmt], seen: set[str]) -> Iterator[object]:
    """Yield the short strings and small numbers in a node, and in the definitions that it uses."""
    match node:
        case ast.Raise() | ast.Expr(ast.Constant()):
            pass  # messages and docstrings
        case ast.Constant(str(text)):
            if 0 < len(text) <= _LONGEST_LITERAL:
                yield text
            if re.search(r"[\\\[(|]", text):  # a pattern: its words and marks
                yield from re.findall(r"[^\W\d_]{1,16}|[-.,:;/@#=_ ]", re.sub(r"\\\w", "", text))
        case ast.Constant(int(number) | float(number)) if not isinstance(number, bool):
            if 2 < number <= _LARGEST_LITERAL:
                yield number
        case ast.Name(name) if name in definitions and name not in seen:
            seen.add(name)
            yield from _literals(definitions[name], definitions, seen)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _literals(child, definitions, seen)


def _is_usual_node(definition: ast.ClassDef) -> bool:
    """Return whether a file's own node class has the usual fields."""
    words = {getattr(node, "attr", getattr(node, "id", "")) for node in ast.walk(definition)}
    return words >= {"val", *LINKS[definition.name]}


def _parsed(quoted: str) -> ast.expr:
    try:
        return ast.parse(quoted.strip(), mode="eval").body
    except (SyntaxError, ValueError):
        raise _Unsupported(repr(quoted)) from None


def _literal(node: ast.expr) -> object:
    try:
        if isinstance(value := ast.literal_eval(node), int | str | None):
            return value
    except (ValueError, TypeError):
        pass
    raise _Unsupported(f"Literal[{ast.unparse(node)}]")


def _type_of_value(value: object) -> str:
    if type(value) in (int, float, bool, str):
        return type(value).__name__
    if isinstance(value, list | tuple | set) and len(set(map(type, value))) == 1:
        item = _type_of_value(next(iter(value)))
        items = [item] * (len(value) if isinstance(value, tuple) else 1)
        return item and f"{type(value).__name__}[{', '.join(items)}]"
    return ""
