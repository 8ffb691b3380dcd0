"""The analysis that tells the top-level statements an entry point needs from scratch code.

No mark can be gained by fooling this: a statement either runs and is timed, or does not run.
"""

import ast
import builtins
from collections import defaultdict
from collections.abc import Collection, Iterable

from judge.harness.protocol import Role, fold
from judge.harness.python.runtime.entry import USUAL_CLASS
from judge.harness.python.runtime.nodes import LINKS
from judge.harness.python.source.effects import EffectReader, Effects, reachable
from judge.harness.python.source.scopes import definite_bindings
from judge.harness.python.syntax import Function, Import, imported

_OUTSIDE = "<outside>"  # one name for all state in files and in the author's other modules
_READS_INPUT = {"input", "raw_input", "stdin", ".stdin"}
_IMMUTABLE = (ast.Constant, ast.Name, ast.BinOp, ast.UnaryOp, ast.Tuple)
_MAKES_A_NUMBER = ("abs", "float", "int", "len", "pow", "round")


class Dependencies:
    """The statements of one module, with what each uses and what the entry point uses."""

    def __init__(
        self,
        statements: list[ast.stmt],
        entry_names: Collection[str],
        exported: Collection[str] = (),
        own_modules: Collection[str] = (),
    ) -> None:
        """Take the folded `entry_names`, and the `exported` names that other modules may use."""
        reader = EffectReader(entry_names)
        self._statements = statements
        self._effects = [reader.statement(node) for node in statements]
        self._functions = reader.functions
        self._bound = {name for effects in self._effects for name in effects.binds}
        self._callees = {name: effects.reads for name, effects in reader.functions.items()}
        known = self._bound | self._callees.keys()
        self.entries = {name for name in known if fold(name.lstrip(".")) in entry_names}
        self._sources = self._find_sources(own_modules)
        self._variables = self._find_variables(reader.stored_attributes)
        usual = self._bound & {USUAL_CLASS, *LINKS}
        self._roots = {*self.entries, *exported, *self._entry_classes(), *usual}

    def _used_by(self, names: Iterable[str]) -> set[str]:
        """Return these names, and those that the functions among them use however indirectly."""
        found = reachable(names, self._callees)
        return found | reachable(self._callees, self._callees) if "getattr" in found else found

    def roles(self) -> tuple[list[int], set[str]]:
        """Return each statement's role, and the modules that the needed code imports."""
        live = self._used_by(self._roots)
        needed, roles, imports = set(live), [], set()
        # A call of the finished entry point is only a test, so its effects do not count.
        callees = {name: used for name, used in self._callees.items() if name not in self.entries}
        for node, effects in zip(self._statements[::-1], self._effects[::-1], strict=True):
            whole = self._with_calls(effects, callees)
            if not self._matters(whole, live):
                roles.append(Role.SCRATCH)
                continue
            if effects.binds & self.entries:
                callees = self._callees
            roles.append(_role(node, whole))
            imports |= effects.imports
            used = self._used_by(effects.reads - _loop_variables(node))
            live -= definite_bindings(node)
            live |= used
            needed |= used
        for name in needed & self._functions.keys():
            imports |= self._functions[name].imports
        return roles[::-1], imports

    def _matters(self, effects: Effects, live: set[str]) -> bool:
        """Return whether code with these effects may touch any of the `live` names."""
        if not effects.binds.isdisjoint(live):
            return True
        if "exec" in effects.calls or "globals" in effects.changes or "globals" in live:
            return True
        if "*" in effects.binds:
            unbound = live - self._bound - vars(builtins).keys()
            return not self.entries or any(name[0] != "." for name in unbound)
        changed = effects.changes - self.entries | effects.calls & {"open"}
        shared = reachable(changed, self._sources) & self._variables
        return bool(shared and shared & reachable(live, self._sources))

    def _with_calls(self, effects: Effects, callees: dict[str, set[str]]) -> Effects:
        """Return the effects of a statement together with those of the functions that it uses."""
        whole = Effects()
        whole.add(effects)
        for name in reachable(effects.reads, callees):
            if name in callees:
                whole.add(self._functions[name])
        return whole

    def _entry_classes(self) -> set[str]:
        return {
            node.name
            for statement in self._statements
            for node in (statement, *getattr(statement, "body", ()))
            if isinstance(node, ast.ClassDef)
            and any(f".{getattr(part, 'name', '')}" in self.entries for part in node.body)
        }

    def _find_sources(self, own_modules: Collection[str]) -> dict[str, set[str]]:
        sources = defaultdict(set, {"open": {_OUTSIDE}})
        for name in self._functions.keys() - self.entries:
            sources[f"{name}()"] = self._functions[name].returns
        for node, effects in zip(self._statements, self._effects, strict=True):
            for name, shared in effects.sources.items():
                sources[name] |= shared
            for name, module in imported(node) if isinstance(node, Import) else ():
                if module.startswith(".") or module.partition(".")[0] in own_modules:
                    sources[name].add(_OUTSIDE)
        return sources

    def _find_variables(self, stored_attributes: set[tuple[str, str]]) -> set[str]:
        """Return the names and attributes that may hold an object which can change."""
        variables = {name for effects in self._functions.values() for name in effects.binds}
        for node, effects in zip(self._statements, self._effects, strict=True):
            if not isinstance(node, Function | ast.ClassDef | Import) and not _is_constant(node):
                variables |= effects.binds
        owners = {"cls", *self._bound - variables}  # an instance's attributes go with the instance
        return {_OUTSIDE, *variables, *(name for who, name in stored_attributes if who in owners)}


def _role(node: ast.stmt, effects: Effects) -> int:
    if isinstance(node, Import):
        return Role.IMPORT
    return Role.NEEDED if effects.reads.isdisjoint(_READS_INPUT) else Role.INTERACTIVE


def _loop_variables(node: ast.stmt) -> set[str]:
    targets = (loop.target for loop in ast.walk(node) if isinstance(loop, ast.For))
    return {
        part.id for target in targets for part in ast.walk(target) if isinstance(part, ast.Name)
    }


def _is_constant(node: ast.stmt) -> bool:
    """Return whether a statement assigns a value that cannot change, such as `int(1e6)`."""
    if not isinstance(node, ast.Assign | ast.AnnAssign):
        return False
    parts = (part for part in ast.walk(node.value or node) if isinstance(part, ast.expr))
    return all(isinstance(part, _IMMUTABLE) or _callee(part) in _MAKES_A_NUMBER for part in parts)


def _callee(node: ast.expr) -> str:
    return getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""
