"""The analysis that tells the top-level statements an entry point needs from scratch code.

No mark can be gained by fooling this: a statement either runs and is timed, or does not run. Where
the source leaves doubt, each set of names is too large rather than too small. An attribute is
written `.name`, whatever object it belongs to, and what a function returns is written `name()`.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from judge.harness.protocol import USUAL_CLASS, Role, fold
from judge.harness.python import syntax
from judge.harness.python.runtime.nodes import LINKS
from judge.harness.python.syntax import Function, Import, imported, is_standard, reachable

_OUTSIDE = "<outside>"  # one name for all state in files and in the author's other modules
_RESULT = "<result>"  # what the function that is being read returns
_READS_INPUT = {"input", "raw_input", "stdin", ".stdin"}
_READING_METHODS = {"choice", "copy", "count", "get", "index", "items", "join", "keys", "values"}
_READING_FUNCTIONS = vars(builtins).keys() - {"filter", "map", "next", "setattr"}
_IMMUTABLE = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.Tuple)
_PLAIN = {ast.Constant, ast.Name, ast.Attribute}
_MAKES_A_NUMBER = ("abs", "float", "int", "len", "pow", "round")


class _Effects:
    """The global names and attributes that some code uses, and the modules that it imports."""

    def __init__(self) -> None:
        self.reads: set[str] = set()
        self.binds: set[str] = set()
        self.changes: set[str] = set()  # their objects may be changed in place
        self.imports: set[str] = set()
        # For each bound name, the names whose objects its value may share.
        self.sources: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, other: "_Effects") -> None:
        self.reads |= other.reads
        self.binds |= other.binds
        self.changes |= other.changes
        self.imports |= other.imports


class Dependencies:
    """The statements of one module, with what each of them and each of its functions uses."""

    def __init__(self, statements: list[ast.stmt], entry_names: Collection[str]) -> None:
        """Take the folded names that the entry point may have."""
        self._entry_names = entry_names
        self._functions: defaultdict[str, _Effects] = defaultdict(_Effects)  # of a call, by name
        self._sources = defaultdict(set, {"open": {_OUTSIDE}})
        self._stored: set[tuple[str, str]] = set()  # assigned attributes, each after its owner
        self._entry_classes: set[str] = set()
        self._statements = {node: self._read([node], is_top_level=True) for node in statements}
        self._bound = {name for effects in self._statements.values() for name in effects.binds}
        self._callees = {name: effects.reads for name, effects in self._functions.items()}
        self.entries = set(filter(self._is_entry, self._bound | self._callees.keys()))

    def roles(self, exported: set[str], own_modules: set[str]) -> tuple[list[int], set[str]]:
        """Return each statement's role, and the modules that the code which is kept imports.

        The author's `own_modules` may use the `exported` names.
        """
        variables = self._find_variables(own_modules)
        usual = self._bound & {USUAL_CLASS, *LINKS}
        live = self._used_by(self.entries | self._entry_classes | exported | usual)
        needed, roles, imports = set(live), [], set[str]()
        # A call of the finished entry point is only a test, so its effects do not count.
        callees = {name: used for name, used in self._callees.items() if name not in self.entries}
        for node, effects in reversed(self._statements.items()):
            (whole := _Effects()).add(effects)
            for name in reachable(effects.reads, callees) & callees.keys():
                whole.add(self._functions[name])
            if not self._matters(whole, live, variables):
                roles.append(Role.NEEDED if _is_quick(node) else Role.SCRATCH)
                if isinstance(node, Import):
                    imports.update(filter(is_standard, effects.imports))
                continue
            if effects.binds & self.entries:
                callees = self._callees
            role = Role.INTERACTIVE if whole.reads & _READS_INPUT else Role.NEEDED
            roles.append(Role.IMPORT if isinstance(node, Import) else role)
            imports |= effects.imports
            targets = (loop.target for loop in ast.walk(node) if isinstance(loop, ast.For))
            counters = {syntax.bound_name(part) for it in targets for part in ast.walk(it)}
            used = self._used_by(effects.reads - counters)
            live = live - syntax.definite_bindings(node) | used
            needed |= used
        called = (self._functions[name].imports for name in needed & self._functions.keys())
        return roles[::-1], imports.union(*called)

    def _is_entry(self, name: str) -> bool:
        return fold(name.lstrip(".")) in self._entry_names

    def _used_by(self, names: Iterable[str]) -> set[str]:
        """Return these names, and those that the functions among them use however indirectly."""
        found = reachable(names, self._callees)
        return found | reachable(self._callees, self._callees) if "getattr" in found else found

    def _matters(self, effects: _Effects, live: set[str], variables: set[str]) -> bool:
        """Return whether code with these effects may touch any of the `live` names."""
        if effects.binds & live or "exec" in effects.reads or "globals" in effects.changes | live:
            return True
        if "*" in effects.binds:
            unbound = live - self._bound - vars(builtins).keys()
            return not self.entries or any(name[0] != "." for name in unbound)
        changed = effects.changes - self.entries | effects.reads & {"open"}
        shared = reachable(changed, self._sources) & variables
        return bool(shared and shared & reachable(live, self._sources))

    def _find_variables(self, own_modules: set[str]) -> set[str]:
        """Return the names that may hold an object which can change, and note their sources."""
        variables = {name for effects in self._functions.values() for name in effects.binds}
        for node, effects in self._statements.items():
            for name, shared in effects.sources.items():
                self._sources[name] |= shared
            for name, module in imported(node) if isinstance(node, Import) else ():
                if module.partition(".")[0] in ("", *own_modules):
                    self._sources[name].add(_OUTSIDE)
            if not isinstance(node, Function | ast.ClassDef | Import) and not _is_constant(node):
                variables |= effects.binds
        owners = {"cls", *self._bound - variables}  # an instance's attributes go with the instance
        return {_OUTSIDE, *variables, *(name for owner, name in self._stored if owner in owners)}

    def _read(self, nodes: Iterable[ast.AST], *, is_top_level: bool = False) -> _Effects:
        """Return what running some code does, apart from the functions that it calls."""
        effects, pending = _Effects(), list(nodes)
        for node in pending:  # it grows meanwhile
            if bound := syntax.bound_name(node):
                effects.binds.add(bound)
            if isinstance(node, ast.ClassDef) and is_top_level:
                effects.add(self._read_class(node))
            elif isinstance(node, Function) and is_top_level:
                effects.add(self._read_function(node, node.name))
                if syntax.takes_self(node):  # a method that was copied without its class
                    self._functions[f".{node.name}"].reads.add(node.name)
            elif isinstance(node, syntax.FUNCTION_SCOPES):
                effects.add(self._read_scope(node))
            else:
                self._note(node, effects)
                for name, value in _assignments(node):
                    effects.sources[name].update(_objects(value))
                pending += syntax.parts_of(node)
        return effects

    def _read_function(self, node: Function, name: str) -> _Effects:
        """Record what a call of a function does, and return what its definition does."""
        self._functions[name].add(call := self._read_scope(node))
        if not self._is_entry(name):
            self._sources[f"{name}()"] |= call.sources[_RESULT]
        heading = self._read(filter(None, (*node.decorator_list, node.args, node.returns)))
        heading.binds.clear()  # the parameters
        return heading

    def _read_class(self, node: ast.ClassDef) -> _Effects:
        body = self._read(it for it in syntax.parts_of(node) if not isinstance(it, Function))
        has_base = any(ast.unparse(base) != "object" for base in node.bases)
        for method in (part for part in node.body if isinstance(part, Function)):
            body.add(self._read_function(method, f".{method.name}"))
            if has_base or method.name.startswith("__"):  # so it may be called without being named
                self._functions[node.name].reads.add(f".{method.name}")
            if self._is_entry(method.name):
                self._entry_classes.add(node.name)
        self._stored |= {(node.name, f".{name}") for name in body.binds}
        body.binds.clear()
        return body

    def _read_scope(self, node: ast.AST) -> _Effects:
        """Return the effects of a function or comprehension on the scope around it."""
        inner, (reads, binds) = self._read(syntax.parts_of(node)), syntax.global_names(node)
        local = inner.binds - binds - {name.id for name in reads}
        inner.changes = reachable(inner.changes, inner.sources) - local
        inner.sources[_RESULT] = reachable(inner.sources[_RESULT], inner.sources) - local
        inner.reads -= local
        inner.binds &= binds
        return inner

    def _note(self, node: ast.AST, effects: _Effects) -> None:
        """Add what one node does, apart from its children."""
        match node:
            case ast.Name(name, ast.Load()):
                effects.reads.add(name)
            case ast.Attribute(_, name, ast.Load()):
                effects.reads.add(f".{name}")
            case ast.Attribute(owner, name):
                self._stored.add((getattr(owner, "id", ""), f".{name}"))
                effects.changes.update(_objects(node))
            case ast.Subscript(ctx=ast.Store() | ast.Del()):
                effects.changes.update(_objects(node))
            case ast.AugAssign(target):
                effects.reads.update(_objects(target))
                effects.changes.update(_objects(target))
            case ast.Return(ast.expr() as value):
                effects.sources[_RESULT].update(_objects(value))
            case ast.Call():
                effects.changes.update(*map(_objects, self._changed_by(node)))
            case ast.Import() | ast.ImportFrom():
                effects.imports.update(module for _, module in imported(node))

    def _changed_by(self, call: ast.Call) -> list[ast.AST]:
        """Return the parts of a call whose objects it may change. A test changes no argument."""
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
        if name in (_READING_METHODS if type(call.func) is ast.Attribute else _READING_FUNCTIONS):
            return []
        given = [*call.args, *(word for word in call.keywords if word.arg != "globals")]
        return [call.func] if self._is_entry(name) else [call.func, *given]


def _assignments(node: ast.AST) -> list[tuple[str, ast.expr]]:
    """Return each name that a node assigns, with the expression that its value comes from."""
    value = getattr(node, "iter", None) or getattr(node, "value", None)
    targets = getattr(node, "targets", None) or [getattr(node, "target", None)]
    return [(name, value) for it in targets if it and value for name in _objects(it)]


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


def _is_constant(node: ast.stmt) -> bool:
    """Return whether a statement assigns a value that cannot change, such as `int(1e6)`."""
    return isinstance(node, ast.Assign | ast.AnnAssign) and all(
        isinstance(part, _IMMUTABLE)
        or (isinstance(part, ast.Call) and getattr(part.func, "id", "") in _MAKES_A_NUMBER)
        for part in ast.walk(node.value or node)
        if isinstance(part, ast.expr)
    )


def _is_quick(node: ast.stmt) -> bool:
    """Return whether a statement plainly takes no time, so that it is never left out.

    That keeps settings, such as `getcontext().prec = 50`, whose effect no source shows.
    """
    match node:
        case ast.FunctionDef():
            has_call = any(isinstance(part, ast.Call) for part in ast.walk(node.args))
            return not (has_call or node.decorator_list)
        case ast.Import() | ast.ImportFrom():
            return all(is_standard(module) for _, module in imported(node))
        case ast.Expr(ast.Call(ast.Attribute(_, name), arguments)):
            return name.startswith(("set", "seed")) and set(map(type, arguments)) <= _PLAIN
        case ast.Assign(_, value):
            return type(value) in _PLAIN
    return isinstance(node, ast.If) and not (node.body or node.orelse)
