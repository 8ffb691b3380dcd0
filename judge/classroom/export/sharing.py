"""Finds code and data that visible and hidden tests share, and that the visible may use in part.

Such a part cannot be cut out: which branch a test takes may depend on the solution.
"""

import ast
import builtins
import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from pathlib import PurePosixPath

from judge.classroom.export.parts import Part, Parts
from judge.harness.python.syntax import Function, Import

_PICKS = re.compile(r"len|next|get\w*|pop\w*|islice|filter|choices?|sample|zip|readline|min|max")
_USES_ALL = re.compile(r"assert\w*|parametrize|fixture|patch|\w*Mock")
_ROWS = re.compile(r"\S\s*\n\s*\S|^\s*[\[{]")  # text of several lines, or JSON
_PLAIN = (None, Ellipsis, 0, 1, "")  # constants that tell nothing, with True and False


class _Use(Enum):
    WHOLE = auto()  # compared, run through or given to the solution
    PART = auto()
    SEARCH = auto()  # by `in`


def doubts(
    parts: Parts, kept: list[Part], hidden: Collection[Part], data: Collection[str]
) -> Iterator[tuple[str, str]]:
    """Yield the name of each `kept` part or `data` file, and what it may hold for `hidden`."""
    uses = _Uses(parts, kept)
    theirs = [node for part in hidden for node in ast.walk(part.own)]
    only_theirs = _attributes(theirs) - _attributes(uses.nodes)
    for part in (it for it in kept if it in hidden and not isinstance(it.node, Import)):
        nodes = [node for node in uses.nodes if uses.part_of[node] is part]
        if node := next((it for it in nodes if uses.is_branch(it)), None):
            what = "a branch"
        elif node := next((it for each in nodes for it in uses.spare_defaults(each)), None):
            what = "a default value"
        elif node := next((it for it in nodes if uses.member(it) in only_theirs), None):
            what = "a member"
        elif node := next((it for it in nodes if uses.is_picked_from(it)), None):
            what = "items"
        else:
            continue
        line = getattr(node, "lineno", part.node.lineno)
        yield part.name or part.file, f"{what} on line {line} of {part.file}"
    for file in data:
        ours, name = _naming(uses.nodes, file), PurePosixPath(file).name
        if (
            ours
            and _naming(theirs, file)
            and not any(_Use.WHOLE in uses.of(it, set()) for it in ours)
        ):
            yield name, "a part of that file"


class _Uses:
    """Where the values of some parts go. Names are followed by their spelling."""

    def __init__(self, parts: Parts, kept: list[Part]) -> None:
        self._parts = parts
        self.part_of = {node: part for part in kept for node in ast.walk(part.own)}
        self.nodes = list(self.part_of)
        self._defined = {it.name for it in kept if not isinstance(it.node, Import)} - {""}
        self._parent = {child: it for it in self.nodes for child in ast.iter_child_nodes(it)}
        self._reads: dict[str, list[ast.AST]] = {}
        for node in self.nodes:
            if isinstance(getattr(node, "ctx", None), ast.Load):
                self._reads.setdefault(_last_name(node), []).append(node)

    def is_branch(self, node: ast.AST) -> bool:
        """Return whether a passing test may skip some of a node, other than a report of failure."""
        parent = self._parent.get(node)
        match node:
            case ast.If(body=body, orelse=others):
                return not (_fails(body) or _fails(others))
            case ast.ExceptHandler(body=body):
                return any(map(_holds_data, body))
            case ast.While(head) | ast.For(_, head) if self._is_given(head):
                return any(map(_holds_data, node.body))  # it may go round no times
            case ast.BoolOp(ast.And()):
                return not isinstance(parent, ast.Assert)
            case ast.BoolOp(ast.Or()):
                return not (isinstance(parent, ast.If) and _fails(parent.body))
        return isinstance(node, ast.IfExp | ast.Match)

    def _is_given(self, node: ast.AST) -> bool:
        """Return whether an expression has a parameter of the function that it is in."""
        holder = self.part_of[node].node
        names = _parameters(holder) if isinstance(holder, Function) else []
        return any(_last_name(it) in names for it in ast.walk(node))

    def spare_defaults(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yield the default values of a function that every call replaces."""
        if not isinstance(node, Function):
            return
        calls = [self._parent[it] for it in self._reads.get(node.name, ())]
        names, given = _parameters(node), node.args
        defaults = dict(zip(reversed(names), reversed(given.defaults), strict=False))
        keyed = zip(given.kwonlyargs, given.kw_defaults, strict=True)
        for name, default in (defaults | {it.arg: value for it, value in keyed if value}).items():
            is_passed = (
                isinstance(it, ast.Call)
                and name in (*names[: len(it.args)], *(word.arg for word in it.keywords))
                for it in calls
            )
            if calls and all(is_passed) and any(map(_tells, ast.walk(default))):
                yield default

    def member(self, node: ast.AST) -> str:
        """Return the name of the method or attribute that a node may define."""
        if isinstance(node, Function):
            return node.name
        if isinstance(node, ast.keyword):
            called = _last_name(getattr(self._parent[node], "func", None))
            return (node.arg or "") if called.endswith(("Namespace", "Mock")) else ""
        return _last_name(node) if isinstance(getattr(node, "ctx", None), ast.Store) else ""

    def is_picked_from(self, node: ast.AST) -> bool:
        """Return whether a node makes several values, of which only some may be used."""
        match node:
            case ast.Assign([ast.Subscript(holder)], item) | ast.Call(
                ast.Attribute(holder, "append" | "add" | "extend" | "update"), [item]
            ) if _holds_data(item):
                return _are_picks(self._of_name(holder, set()))
            case ast.Assign([target, *_]) | ast.AnnAssign(target, _, ast.expr()):
                # Whatever it is, it is a table if only its items are ever read.
                reads = self._reads.get(_last_name(target), ())
                is_shared = not isinstance(self.part_of[node].node, Function)
                return is_shared and bool(reads) and all(map(self._is_indexed, reads))
            case ast.Constant(str(text)):
                return bool(_ROWS.search(text)) and _are_picks(self.of(node, set()))
            case ast.Yield(ast.expr() as item):
                return _holds_data(item) and _are_picks(self.of(item, set()))
            case ast.List(items) | ast.Tuple(items) | ast.Set(items) | ast.Dict(values=items):
                is_table = len(items) > 1
            case ast.Call(ast.Name("dict"), keywords=words):
                is_table = len(words) > 1
            case ast.Call(ast.Attribute(ast.Constant(), "split" | "splitlines")):
                is_table = True
            case _:
                is_table = False
        telling = (_tells(it) or _last_name(it) in self._defined for it in ast.walk(node))
        if not (is_table and any(telling)):
            return False
        return _Use.WHOLE not in (uses := self.of(node, set())) and uses != {_Use.SEARCH}

    def _is_indexed(self, node: ast.AST) -> bool:
        match self._parent[node]:
            case ast.Subscript(value) | ast.Attribute(value, "get"):
                return value is node
        return False

    def of(self, node: ast.AST, seen: set[ast.AST]) -> set[_Use]:
        """Return the uses of a value, as far as it can be followed past what is not yet `seen`."""
        if node in seen:
            return set()
        seen.add(node)
        part = self.part_of[node]
        match parent := self._parent.get(node):
            case ast.Compare() | ast.FormattedValue() | ast.Assert() | ast.Raise():
                return {_Use.SEARCH if _searched(parent) is node else _Use.WHOLE}
            case ast.For() | ast.comprehension():
                skips = (self.is_branch(it) or type(it) is ast.Break for it in ast.walk(parent))
                return {_Use.PART if getattr(parent, "ifs", None) or any(skips) else _Use.WHOLE}
            case ast.Assign([ast.Tuple(targets)]):
                names = (it.value if isinstance(it, ast.Starred) else it for it in targets)
                is_read = all(_last_name(it) in self._reads for it in names)
                return {_Use.WHOLE if is_read else _Use.PART}
            case (
                ast.Assign([target, *_])
                | ast.AnnAssign(target)
                | ast.AugAssign(target)
                | ast.withitem(_, ast.expr() as target)
            ):
                return self._of_name(target, seen)
            case ast.Return() | ast.Yield():
                called = {name.lstrip("@") for _, name in part.changes}
                return {use for name in called for use in self._of_reads(name, None, seen)}
            case ast.Call(function) if function is not node:
                return self._of_argument(parent, node, seen)
            case ast.Subscript(value):
                return {_Use.PART if value is node else _Use.WHOLE}
            case ast.Attribute(_, name) if _PICKS.fullmatch(name):
                return {_Use.PART}
        return self.of(parent, seen) if isinstance(parent, ast.expr | ast.keyword) else set()

    def _of_name(self, node: ast.AST, seen: set[ast.AST]) -> set[_Use]:
        """Return the uses of a variable or an attribute."""
        part, name = self.part_of[node], _last_name(node)
        own = (it for it in ast.walk(part.node) if isinstance(it, ast.Name) and it.id == name)
        is_local = isinstance(part.node, Function) and any(type(it.ctx) is ast.Store for it in own)
        return self._of_reads(name, part if is_local and type(node) is ast.Name else None, seen)

    def _of_reads(self, name: str, within: Part | None, seen: set[ast.AST]) -> set[_Use]:
        reads = (it for it in self._reads.get(name, ()) if within in (None, self.part_of[it]))
        return {use for it in reads if name for use in self.of(it, seen)}

    def _of_argument(self, call: ast.Call, given: ast.AST, seen: set[ast.AST]) -> set[_Use]:
        part, name, dotted = self.part_of[call], _last_name(call.func), ast.unparse(call.func)
        keys = self._parts.keys_of(part, dotted)
        found = (it for key in keys for it in self._parts.changing.get(key, ()))
        for own in found:
            if isinstance(own.node, Function):
                names: dict[ast.AST, str] = dict(
                    zip(call.args, _parameters(own.node), strict=False)
                )
                parameter = names.get(given) or getattr(given, "arg", None) or ""
                return self._of_reads(parameter, own, seen)
        head = dotted.partition(".")[0]
        if _USES_ALL.fullmatch(name) or head == "re":
            return {_Use.WHOLE}
        if hasattr(builtins, head) or self._parts.is_library(part.file, head):
            return {_Use.PART} if _PICKS.fullmatch(name) else self.of(call, seen)
        return {_Use.WHOLE}  # the solution gets it


def _searched(node: ast.AST) -> ast.AST | None:
    match node:
        case ast.Compare(_, [ast.In() | ast.NotIn()], [holder]):
            return holder
    return None


def _are_picks(uses: set[_Use]) -> bool:
    return _Use.PART in uses and _Use.WHOLE not in uses


def _last_name(node: ast.AST | None) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def _parameters(function: Function) -> list[str]:
    names = (it.arg for it in (*function.args.posonlyargs, *function.args.args))
    return [name for name in names if name not in ("self", "cls")]


def _tells(node: ast.AST) -> bool:
    """Return whether a node is a constant, or the name of one, that could give anything away."""
    return (
        node.value not in _PLAIN if isinstance(node, ast.Constant) else _last_name(node).isupper()
    )


def _holds_data(node: ast.AST) -> bool:
    """Return whether code has a telling constant, other than in the report of a failure."""
    if isinstance(node, ast.stmt) and _fails([node]):
        return False
    inner = [node.test] if isinstance(node, ast.Assert) else ast.iter_child_nodes(node)
    return _tells(node) or any(map(_holds_data, inner))


def _fails(block: list[ast.stmt]) -> bool:
    match block:
        case [ast.Raise() | ast.Assert(ast.Constant(False))]:
            return True
        case [ast.Expr(ast.Call(called))]:
            return _last_name(called) == "fail"
    return False


def _attributes(nodes: list[ast.AST]) -> set[str]:
    found = (it for it in nodes if isinstance(it, ast.Attribute))
    return {it.attr for it in found if isinstance(it.ctx, ast.Load)}


def _naming(nodes: list[ast.AST], file: str) -> list[ast.AST]:
    """Return the strings that name a file, with or without its folder and its suffix."""
    path, texts = PurePosixPath(file), (it for it in nodes if isinstance(it, ast.Constant))
    return [it for it in texts if str(it.value).rpartition("/")[2] in (path.name, path.stem)]
