"""What a piece of code reads, binds and may change, as far as its source shows.

An attribute is written `.name`, whatever object it belongs to, and what a function returns is
written `name()`. Where the source leaves doubt, the sets are too large rather than too small.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field

from judge.harness.protocol import fold
from judge.harness.python.source.scopes import FUNCTION_SCOPES, bound_name, global_names
from judge.harness.python.syntax import Function, imported, takes_self

_READING_METHODS = {"choice", "copy", "count", "get", "index", "items", "join", "keys", "values"}
_READING_FUNCTIONS = vars(builtins).keys() - {"filter", "map", "next", "setattr"}


@dataclass
class Effects:
    """The global names and attributes that some code uses, and the modules that it imports."""

    reads: set[str] = field(default_factory=set)
    binds: set[str] = field(default_factory=set)
    changes: set[str] = field(default_factory=set)  # their objects may be changed in place
    calls: set[str] = field(default_factory=set)
    imports: set[str] = field(default_factory=set)
    returns: set[str] = field(default_factory=set)  # the objects that a result may share
    # For each bound name, the names whose objects its value may share.
    sources: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def add(self, other: "Effects") -> None:
        self.reads |= other.reads
        self.binds |= other.binds
        self.changes |= other.changes
        self.calls |= other.calls
        self.imports |= other.imports


class EffectReader:
    """The reader of a module's top-level statements, which also collects its functions' effects."""

    def __init__(self, entry_names: Collection[str]) -> None:
        """Treat a call of one of the folded `entry_names` as leaving its arguments alone."""
        self.functions: defaultdict[str, Effects] = defaultdict(Effects)  # of a call, by name
        self.stored_attributes: set[tuple[str, str]] = set()  # with the name of their owner
        self._entry_names = entry_names

    def statement(self, node: ast.stmt) -> Effects:
        """Return what running a top-level statement does, apart from the functions it calls."""
        effects = Effects()
        self._visit(node, effects, is_top_level=True)
        return effects

    def _visit(self, node: ast.AST, effects: Effects, *, is_top_level: bool) -> None:
        if isinstance(node, ast.Constant | ast.expr_context):
            return
        if bound := bound_name(node):
            effects.binds.add(bound)
        if isinstance(node, ast.ClassDef) and is_top_level:
            self._class(node, effects)
        elif isinstance(node, Function) and is_top_level:
            self._function(node, node.name, effects)
            if takes_self(node):  # a method that was copied without its class
                self.functions[f".{node.name}"].reads.add(node.name)
        elif isinstance(node, FUNCTION_SCOPES):
            effects.add(self._scope(node))
        else:
            self._note(node, effects)
            for name, value in _assignments(node):
                effects.sources[name].update(_objects(value))
            for child in ast.iter_child_nodes(node):
                self._visit(child, effects, is_top_level=is_top_level)

    def _function(self, node: Function, name: str, effects: Effects) -> None:
        call = self._scope(node)
        self.functions[name].add(call)
        self.functions[name].returns |= call.returns
        heading = Effects()
        for part in filter(None, (*node.decorator_list, node.args, node.returns)):
            self._visit(part, heading, is_top_level=False)
        heading.binds.clear()  # the parameters
        effects.add(heading)

    def _class(self, node: ast.ClassDef, effects: Effects) -> None:
        body = Effects()
        for part in (*node.decorator_list, *node.bases, *node.keywords, *node.body):
            if not isinstance(part, Function):
                self._visit(part, body, is_top_level=False)
                continue
            self._function(part, f".{part.name}", body)
            has_base = any(ast.unparse(base) != "object" for base in node.bases)
            if has_base or part.name.startswith("__"):  # so it may be called without being named
                self.functions[node.name].reads.add(f".{part.name}")
        self.stored_attributes |= {(node.name, f".{name}") for name in body.binds}
        body.binds.clear()
        effects.add(body)

    def _scope(self, node: ast.AST) -> Effects:
        """Return the effects of a function or comprehension on the scope around it."""
        inner = Effects()
        for child in ast.iter_child_nodes(node):
            self._visit(child, inner, is_top_level=False)
        reads, binds = global_names(node)
        local = inner.binds - binds - {name.id for name in reads}
        inner.changes = reachable(inner.changes, inner.sources) - local
        inner.returns = reachable(inner.returns, inner.sources) - local
        inner.reads -= local
        inner.binds &= binds
        return inner

    def _note(self, node: ast.AST, effects: Effects) -> None:
        match node:
            case ast.Name(name, ast.Load()):
                effects.reads.add(name)
            case ast.Attribute(_, name, ast.Load()):
                effects.reads.add(f".{name}")
            case ast.Attribute(owner, name):
                self.stored_attributes.add((getattr(owner, "id", ""), f".{name}"))
                effects.changes.update(_objects(node))
            case ast.Subscript(ctx=ast.Store() | ast.Del()):
                effects.changes.update(_objects(node))
            case ast.AugAssign(target):
                effects.reads.update(_objects(target))
                effects.changes.update(_objects(target))
            case ast.Return(ast.expr() as value):
                effects.returns.update(_objects(value))
            case ast.Call():
                self._note_call(node, effects)
            case ast.Import() | ast.ImportFrom():
                effects.imports.update(module for _, module in imported(node))

    def _note_call(self, node: ast.Call, effects: Effects) -> None:
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", "")
        is_method = isinstance(node.func, ast.Attribute)
        is_test = fold(name) in self._entry_names
        if not is_test:
            effects.calls.update(_objects(node.func))
        if name not in (_READING_METHODS if is_method else _READING_FUNCTIONS):
            given = [*node.args, *(word for word in node.keywords if word.arg != "globals")]
            for part in [node.func] if is_test else [node.func, *given]:
                effects.changes.update(_objects(part))


def reachable(start: Iterable[str], edges: dict[str, set[str]]) -> set[str]:
    """Return the names in `start` and all that `edges` lead to from them."""
    found = set(start)
    pending = list(found)
    while pending:
        new = edges.get(pending.pop(), set()) - found
        found |= new
        pending += new
    return found


def _assignments(node: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    """Yield each name that a node assigns, with the expression that its value comes from."""
    value = getattr(node, "iter", None) or getattr(node, "value", None)
    targets = getattr(node, "targets", None) or [getattr(node, "target", None)]
    if isinstance(value, ast.expr):
        for target in filter(None, targets):
            yield from ((name, value) for name in _objects(target))


def _objects(node: ast.AST) -> Iterator[str]:
    """Yield the names and attributes whose objects an expression may give, or give a part of."""
    match node:
        case ast.Name(name):
            yield name
        case ast.Attribute(owner, name):
            yield f".{name}"
            yield from _objects(owner)
        case ast.Subscript(owner):
            yield from _objects(owner)
        case ast.Call(ast.Name("globals")):
            yield "globals"
        case ast.Call(function, arguments, keywords):
            receiver = [function.value] if isinstance(function, ast.Attribute) else []
            yield f"{getattr(function, 'id', None) or '.' + getattr(function, 'attr', '')}()"
            for part in (*receiver, *arguments, *keywords):
                yield from _objects(part)
        case _:
            for child in ast.iter_child_nodes(node):
                yield from _objects(child)
