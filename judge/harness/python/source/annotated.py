"""The types of parameters, as untrusted source states them.

A type is sent as the text of a plain annotation, with every alias resolved.
"""

import ast

from judge.harness.python.runtime.nodes import LINKS

_MOST_STEPS = 200
_BARE = {
    **{name: name for name in ("int", "float", "bool", "str", "Any")},
    **{name: f"{name}[Any]" for name in ("list", "set")},
    "tuple": "tuple[Any, ...]",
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


class UnsupportedAnnotation(Exception):
    """No values can be generated for an annotation. The message is the part at fault."""


class Annotations:
    """The reader of one module's annotations, which resolves its aliases and type variables."""

    def __init__(self, module: ast.Module) -> None:
        self.choices: list[object] = []  # the values of the latest type's `Literal`
        self._aliases: dict[str, ast.expr] = {}
        self._generics: set[str] = set()
        self._steps = 0
        self._nodes = set(LINKS)
        for node in ast.walk(module):
            if isinstance(node, ast.ClassDef) and node.name in LINKS and not _is_usual_node(node):
                self._nodes.discard(node.name)
            if isinstance(node, ast.ImportFrom):
                renamed = (alias for alias in node.names if alias.asname not in (None, alias.name))
                self._aliases |= {str(alias.asname): ast.Name(alias.name) for alias in renamed}
        for statement in module.body:
            self._record_alias(statement)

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

    def _record_alias(self, statement: ast.stmt) -> None:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if value:
                    self._aliases[name] = value
            case _ if type(statement).__name__ == "TypeAlias":  # since Python 3.12
                self._aliases[vars(statement)["name"].id] = vars(statement)["value"]

    def _type(self, node: ast.expr) -> str:
        self._steps += 1
        if self._steps > _MOST_STEPS:
            raise UnsupportedAnnotation("a type that contains itself")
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
            case ast.Call():
                return self._of_type_variable(node)
            case ast.Subscript(head, ast.Tuple(arguments)):
                return self._generic(head, arguments)
            case ast.Subscript(head, argument):
                return self._generic(head, [argument])
        return self._generic(node, [])

    def _of_type_variable(self, call: ast.Call) -> str:
        if self._name(call.func) not in ("NewType", "TypeVar"):
            raise UnsupportedAnnotation(ast.unparse(call))
        limits = [*call.args[1:], *(word.value for word in call.keywords if word.arg == "bound")]
        return self._type(limits[0]) if limits else "int"

    def _generic(self, head: ast.expr, arguments: list[ast.expr]) -> str:
        match self._name(head), arguments:
            case name, [] if name in _BARE:
                return _BARE[name]
            case name, [] if name in self._nodes:
                return name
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
        raise UnsupportedAnnotation(ast.unparse(head))

    def _of_literal(self, values: list[object]) -> str:
        if self.choices not in ([], values):
            raise UnsupportedAnnotation("more than one Literal")
        self.choices = values
        return " | ".join(dict.fromkeys("None" if v is None else type(v).__name__ for v in values))

    def _name(self, node: ast.expr) -> str:
        if isinstance(node, ast.Name):
            node = self._aliases.get(node.id, node)
        name = ast.unparse(node).rpartition(".")[2]
        return _SYNONYMS.get(name, name)


def _is_usual_node(definition: ast.ClassDef) -> bool:
    """Return whether a file's own node class has the usual fields."""
    words = {getattr(node, "attr", getattr(node, "id", "")) for node in ast.walk(definition)}
    return words >= {"val", *LINKS[definition.name]}


def _parsed(quoted: str) -> ast.expr:
    try:
        return ast.parse(quoted.strip(), mode="eval").body
    except (SyntaxError, ValueError):
        raise UnsupportedAnnotation(repr(quoted)) from None


def _literal(node: ast.expr) -> object:
    try:
        if isinstance(value := ast.literal_eval(node), int | str | None):
            return value
    except (ValueError, TypeError):
        pass
    raise UnsupportedAnnotation(f"Literal[{ast.unparse(node)}]")


def _type_of_value(value: object) -> str:
    if type(value) in (int, float, bool, str):
        return type(value).__name__
    if isinstance(value, list | tuple | set) and len(set(map(type, value))) == 1:
        item = _type_of_value(next(iter(value)))
        items = [item] * (len(value) if isinstance(value, tuple) else 1)
        return item and f"{type(value).__name__}[{', '.join(items)}]"
    return ""
