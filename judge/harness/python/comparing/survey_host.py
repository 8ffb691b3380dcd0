"""The host that imports one side's module, and reports all that a comparison needs to know."""

import ast
import builtins
import copy
import inspect
import marshal
import os
import tokenize
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import product
from types import CodeType
from typing import Any

from judge.harness import protocol
from judge.harness.python import syntax, tracebacks
from judge.harness.python.comparing import contents, loading
from judge.harness.python.comparing.annotations import UNKNOWN, Annotations
from judge.harness.python.comparing.describing import Describer
from judge.harness.python.comparing.effects import Effects
from judge.harness.python.comparing.examples import Examples
from judge.harness.python.comparing.messages import Origin, SurveyRequest
from judge.harness.python.comparing.reach import Reach, constants_of, span_of
from judge.harness.python.comparing.set_order import mark_walks
from judge.harness.python.source.parsing import SourceFile
from judge.harness.python.tracing.instrument import Instrumenter
from judge.sandbox.guest import Channel

_REPLY_BYTES = 60 << 20
_MOST_TRACED_BYTES = 600_000  # of files other than the main one
_MOST_EXAMPLES = 2000
_DOCUMENTED = ast.Module | ast.ClassDef | syntax.Function


class _Mistake(Exception):
    """The user's mistake, as against a file that fails when it is imported."""


def serve(channel: Channel) -> None:
    request = SurveyRequest(*channel.receive())
    reply: list[object]
    try:
        reply = [protocol.SURVEYED, _Survey(request).report()]
    except _Mistake as error:
        reply = [protocol.REFUSED, str(error), True]
    except BaseException as error:
        reply = [protocol.REFUSED, loading.where(Origin(*request.origin), error), False]
    channel.send(reply, _REPLY_BYTES)
    channel.wait_for_end()


class _Survey:
    def __init__(self, request: SurveyRequest) -> None:
        self._request, self._origin = request, Origin(*request.origin)
        path = self._origin.path
        try:
            source = SourceFile(os.path.basename(path), request.text, protocol.PLAIN_PYTHON)
            self._tree, self._texts = source.tree, {path: source.code}
            self._enclosing = _hoist(self._tree, request.names)
            self._code = {path: _compiled(self._tree, path)} if path else {}
        except (ValueError, SyntaxError) as error:
            raise _Mistake(str(error)) from None
        Effects()
        self._module = loading.load(self._origin, self._code)
        self._describer = Describer(self._origin, self._module)
        self._annotations = Annotations(self._describer, self._tree)

    def report(self) -> dict[str, object]:
        origin, module, request = self._origin, self._module, self._request
        listed = contents.offered(origin, module, with_private=request.lists_private)
        listed = listed if request.lists_public else []
        named = {name: found for name in self._request.names for found in [self._matches(name)]}
        names = dict.fromkeys([*listed, *(name for found in named.values() for name in found)])
        units = {name: unit for name in names if (unit := self._unit(name))}
        files = dict.fromkeys(span[0] for unit in units.values() for span in unit["spans"])
        with_code = [
            it
            for it in listed
            if it in units and (units[it]["members"] or not units[it]["is_class"])
        ]
        return {
            "units": units,
            "listed": [name for name in listed if name in units],
            "named": {name: [it for it in found if it in units] for name, found in named.items()},
            "defined": [name for name, value in vars(self._module).items() if callable(value)],
            "bindings": contents.bindings(origin, module, with_code)
            if request.lists_private
            else {},
            "effects": contents.effects(self._tree),
            "given": list(map(self._given, self._request.examples)),
            "examples": self._examples(units)[:_MOST_EXAMPLES],
            "assumed": list(map(self._free_names, self._request.assumptions)),
            **self._programs(list(files)),
            "classes": self._annotations.classes,
            "modules": self._describer.modules,
        }

    def _matches(self, name: str) -> list[str]:
        """Return what a name stands for: itself, or else the methods that are called so."""
        name = name.replace("@", "_")
        with suppress(AttributeError):
            return [name] * callable(loading.look_up(self._module, name))
        classes = {key: it for key, it in vars(self._module).items() if isinstance(it, type)}
        own = (key for key, it in classes.items() if loading.is_own(self._origin, it))
        return [
            f"{key}.{name}"
            for key in own
            if name in dict(contents.members(self._origin, classes[key]))
        ]

    def _unit(self, name: str) -> dict[str, Any] | None:
        """Describe a function or a class. An instance's method is its class, with a `focus`."""
        thing: Any = loading.look_up(self._module, name)
        path, _, focus = name.rpartition(".")
        owner = loading.look_up(self._module, path) if path else None
        stored = inspect.getattr_static(owner, focus, None)
        if not isinstance(owner, type) or isinstance(stored, staticmethod | classmethod | type):
            owner, focus = thing if isinstance(thing, type) else None, ""
        members = dict(contents.members(self._origin, owner)) if owner else {}
        members |= {focus: stored} if focus else {}
        try:
            parameters = self._annotations.parameters(owner or thing)
        except (TypeError, ValueError):
            parameters = [["*arguments", [UNKNOWN, ""], []]]
        own = {focus: thing} if focus or not owner else members | {"": vars(owner).get("__init__")}
        functions = {key: contents.written(self._origin, it) for key, it in own.items()}
        reach = Reach(self._origin, *own.values(), owner)
        return {
            "parameters": parameters,
            "is_class": bool(owner),
            "focus": focus,
            "members": {key: self._of_member(owner, key, it) for key, it in members.items()},
            "returns": self._annotations.returns(thing),
            "literals": reach.literals,
            "patterns": reach.patterns,
            "digest": reach.digest,
            "digests": {key: Reach(self._origin, it).digest for key, it in members.items()},
            "spans": reach.spans,
            "own": {key: span_of(it.__code__) for key, it in functions.items() if it},
        }

    def _of_member(self, owner: Any, name: str, member: object) -> list[Any] | None:
        """Return a method's parameters, or None for a property."""
        if contents.is_property(member):
            return None
        is_bound = isinstance(member, staticmethod | classmethod)
        function = getattr(owner, name, member)  # a setter has no name of its own
        parameters = self._annotations.parameters(function, None if is_bound else owner)
        for parameter in parameters:
            is_operand = parameter[0].rstrip("/") == "other" or name in ("__eq__", "__lt__")
            if name == "__exit__":
                parameter[1] = ["constant", [None]]
            elif is_operand and parameter[1] in ([UNKNOWN, ""], ["any"]):
                parameter[1] = self._annotations.of_class(owner)
        return parameters

    def _given(self, example: str) -> list[Any]:
        reader = Examples(self._describer, self._annotations, None)
        try:
            reader.read(ast.parse(example.strip()).body)
        except Exception as error:
            return [tracebacks.describe(error)]
        return reader.scripts or ["it has no call"]

    def _examples(self, units: dict[str, Any]) -> list[Any]:
        wanted = {part for name in units for part in name.split(".")} | {*self._annotations.classes}
        wanted |= {name for unit in units.values() for name in unit["members"]}
        trees = [
            self._tree,
            *(self._tree_of(it[0]) for u in units.values() for it in u["own"].values()),
        ]
        scripts = []
        for tree in dict.fromkeys(trees):
            for node in reversed(list(ast.walk(tree))):
                if isinstance(node, _DOCUMENTED) and (text := ast.get_docstring(node)):
                    reader = Examples(self._describer, self._annotations, wanted)
                    reader.read_text(text)
                    scripts += reader.scripts
            reader = Examples(self._describer, self._annotations, wanted)
            reader.read(tree.body)
            scripts += reader.scripts
        return scripts

    def _free_names(self, assumption: str) -> tuple[list[str], list[str]]:
        """Return the names that an assumption uses, and those of them that must be parameters."""
        try:
            tree = ast.parse(assumption.strip(), mode="eval")
        except SyntaxError as error:
            raise _Mistake(f"--assume {assumption!r} is no expression: {error.msg}") from None
        names = {it.id for it in syntax.global_names(ast.Module([ast.Expr(tree.body)], [])).reads}
        return sorted(names), sorted(names - {*vars(self._module), *vars(builtins)})

    @cached_property
    def _trees(self) -> dict[str, ast.Module]:
        return {self._origin.path: self._tree}

    def _tree_of(self, file: str) -> ast.Module:
        if file not in self._trees:
            with tokenize.open(file) as opened:
                self._texts[file] = opened.read()
            self._trees[file] = ast.parse(self._texts[file])
        return self._trees[file]

    def _programs(self, files: list[str]) -> dict[str, object]:
        """Compile the files that the units reach, and the assumptions, plain and instrumented."""
        instrumenter, traced, room = Instrumenter(), {}, _MOST_TRACED_BYTES
        getters: list[str] = []
        last_lines = {}
        for file in dict.fromkeys(filter(None, [self._origin.path, *files])):
            if file == self._origin.path or (room := room - os.path.getsize(file)) > 0:
                self._code[file] = _compiled(tree := self._tree_of(file), file)
                getters += contents.getters(tree)
                # A function that was copied to the top level must be counted only there.
                counted = [it for it in tree.body if it not in self._enclosing]
                last_lines[file] = dict(_last_lines(tree))
                mark_walks(module := ast.Module(counted, []))
                instrumenter.instrument(module, file)
                traced[file] = _compiled(tree, file)
        trees = [ast.parse(f"lambda: ({it}\n)", mode="eval") for it in self._request.assumptions]
        assumed = [compile(tree, "<assumption>", "eval") for tree in trees]
        steered = [compile(instrumenter.instrument(it, ""), "<assumption>", "eval") for it in trees]
        return {
            "assumed_literals": [it for code in assumed for it in constants_of(code)],
            "plain": marshal.dumps((self._code, assumed)),
            "traced": marshal.dumps((traced, steered)),
            "main": marshal.dumps(self._code.get(self._origin.path)),
            "getters": getters,
            "probes": instrumenter.probes,
            "texts": {file: self._texts[file] for file in traced},
            "last_lines": last_lines,
        }


def _compiled(tree: ast.Module, file: str) -> CodeType:
    return compile(tree, file, "exec", dont_inherit=True)


def _last_lines(tree: ast.Module) -> Iterator[tuple[int, int]]:
    """Yield the first and last line of each long statement, without the block that it opens."""
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt):
            heads = (it for it in ast.iter_child_nodes(node) if isinstance(it, ast.expr))
            items = (it.context_expr for it in getattr(node, "items", ()))
            last = max((it.end_lineno or 0 for it in (*heads, *items)), default=0)
            if last > node.lineno:
                yield node.lineno, last


def _hoist(tree: ast.Module, names: Iterable[str]) -> list[ast.stmt]:
    """Copy inner functions to the top level. Return the statements that they were in."""
    enclosing = []
    for name, statement in product(names, tree.body.copy()):
        if copies := _hoisted(statement, name):
            at = tree.body.index(statement)
            tree.body[at:at] = copies
            enclosing.append(statement)
    return enclosing


def _hoisted(statement: ast.stmt, name: str) -> list[ast.stmt]:
    """Return a top-level copy of the inner function or the lambda that `name@line` stands for."""
    own_name, _, line = name.partition("@")
    for node in ast.walk(copy.deepcopy(statement)) if line else ():
        first = getattr(node, "decorator_list", [])[:1] or [node]
        if getattr(first[0], "lineno", 0) != int(line):
            continue
        if isinstance(node, syntax.Function) and node.name == own_name:
            renaming = ast.parse(f"{own_name}_{line} = {own_name}").body
            return [node, *renaming]
        if isinstance(node, ast.Lambda) and own_name == "lambda":
            target = ast.Name(f"lambda_{line}", ast.Store())
            return [ast.fix_missing_locations(ast.copy_location(ast.Assign([target], node), node))]
    return []
