"""The mistakes that programmers make, each as a small edit to a correct source."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

_OPERATORS: dict[type[ast.AST], tuple[str, ...]] = {  # as typed, and then as mistyped
    ast.Lt: ("<", "<=", "!="),
    ast.LtE: ("<=", "<", "=="),
    ast.Gt: (">", ">=", "!="),
    ast.GtE: (">=", ">", "=="),
    ast.Eq: ("==", "!=", ">=", "<="),
    ast.NotEq: ("!=", "==", "<", ">"),
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
    ast.Mult: ("*", "+"),
    ast.Div: ("/", "//"),
    ast.FloorDiv: ("//", "/"),
    ast.Mod: ("%", "//"),
    ast.LShift: ("<<", ">>"),
    ast.RShift: (">>", "<<"),
    ast.BitAnd: ("&", "|"),
    ast.BitOr: ("|", "&"),
    ast.And: ("and", "or"),
    ast.Or: ("or", "and"),
}
_LOOKALIKES = {
    "min": "max",
    "max": "min",
    "any": "all",
    "all": "any",
    "sorted": "list",
    "reversed": "list",
    "popleft": "pop",
    "appendleft": "append",
    "bisect_left": "bisect_right",
    "bisect_right": "bisect_left",
}
_MIRRORED_LINKS = {"left": "right", "right": "left", "next": None}
_SMALL_INFINITIES = ("99", "999")


class Edit(NamedTuple):
    """Offsets count UTF-8 bytes, as those of `ast` do."""

    start: int
    end: int
    text: str


class MutationOperator(NamedTuple):
    what: str
    edits: tuple[Edit, ...]


class Source:
    def __init__(self, text: str) -> None:
        self.tree = ast.parse(text)
        self._bytes = text.encode()
        self._starts = [0, *(match.end() for match in re.finditer(b"\n", self._bytes))]

    def start(self, node: ast.expr | ast.stmt) -> int:
        return self._starts[node.lineno - 1] + node.col_offset

    def end(self, node: ast.expr | ast.stmt) -> int:
        return self._starts[(node.end_lineno or 1) - 1] + (node.end_col_offset or 0)

    def text(self, node: ast.expr | ast.stmt) -> str:
        return self.between(self.start(node), self.end(node))

    def between(self, start: int, end: int) -> str:
        return self._bytes[start:end].decode()

    def edit(self, node: ast.expr | ast.stmt, text: str) -> Edit:
        return Edit(self.start(node), self.end(node), text)

    def slip(self, what: str, node: ast.expr | ast.stmt, text: str) -> MutationOperator:
        return MutationOperator(what, (self.edit(node, text),))

    def after(self, slip: MutationOperator) -> str:
        edited = self._bytes
        for start, end, text in sorted(slip.edits, reverse=True):
            edited = edited[:start] + text.encode() + edited[end:]
        return edited.decode()

    def nodes(self) -> Iterator[ast.AST]:
        """Those that bear on the answer, from the top down."""
        pending: list[ast.AST] = [self.tree]
        while pending:
            node = pending.pop()
            is_main_guard = isinstance(node, ast.If) and "__name__" in self.text(node.test)
            if is_main_guard or isinstance(node, ast.Raise | ast.Assert | ast.JoinedStr | ast.arg):
                continue
            yield node
            hints = (getattr(node, "annotation", None), getattr(node, "returns", None))
            pending += reversed([part for part in ast.iter_child_nodes(node) if part not in hints])


def slips(source: Source) -> Iterator[MutationOperator]:
    """Those that need no more than a look at one node."""
    for node in source.nodes():
        for rule in (_operators, _guards, _constants, _calls, _items, _links, _statements):
            yield from rule(source, node)


def _operators(source: Source, node: ast.AST) -> Iterator[MutationOperator]:
    match node:
        case ast.Compare(left, operators, others):
            for before, operator, after in zip([left, *others], operators, others, strict=False):
                yield from _mistyped(source, "a changed comparison", before, operator, after)
        case ast.BinOp(left, operator, right):
            yield from _mistyped(source, "a changed operator", left, operator, right)
            if isinstance(operator, ast.Add | ast.Sub | ast.Mod):
                yield source.slip("a dropped term", node, _operand(source, left))
        case ast.AugAssign(target, operator, value):
            yield from _mistyped(source, "a changed operator", target, operator, value)
        case ast.BoolOp(operator, [first, second, *_]):
            yield from _mistyped(source, "a changed operator", first, operator, second)


def _mistyped(
    source: Source, what: str, left: ast.expr, operator: ast.AST, right: ast.expr
) -> Iterator[MutationOperator]:
    start, end = source.end(left), source.start(right)
    symbols = _OPERATORS.get(type(operator), ())
    for wrong in symbols[1:]:
        gap = source.between(start, end).replace(symbols[0], wrong, 1)
        yield MutationOperator(what, (Edit(start, end, gap),))


def _operand(source: Source, node: ast.expr) -> str:
    """Its text, which no neighbouring operator can tear apart."""
    is_loose = isinstance(node, ast.BoolOp | ast.Compare | ast.IfExp | ast.NamedExpr)
    return f"({source.text(node)})" if is_loose else source.text(node)


def _guards(source: Source, node: ast.AST) -> Iterator[MutationOperator]:
    what = "a dropped guard"
    match node:
        case ast.BoolOp(operator, values):
            for value in values:
                yield source.slip(what, value, str(isinstance(operator, ast.And)))
        case ast.Compare(left, [_, *_] as operators, [middle, *_] as others) if len(others) > 1:
            yield source.slip(
                what, node, ast.unparse(ast.Compare(middle, operators[1:], others[1:]))
            )
            yield source.slip(
                what, node, ast.unparse(ast.Compare(left, operators[:-1], others[:-1]))
            )
        case ast.If(test) | ast.IfExp(test):
            yield from (source.slip(what, test, truth) for truth in ("True", "False"))
        case ast.comprehension(ifs=tests):
            yield from (source.slip(what, test, "True") for test in tests)
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield source.slip("a dropped negation", node, _operand(source, operand))


def _constants(source: Source, node: ast.AST) -> Iterator[MutationOperator]:
    match node:
        case ast.Constant(bool(truth)):
            yield source.slip("a changed constant", node, str(not truth))
        case ast.Constant(int(number) | float(number)) if number < 1e18:
            for other in (number - 1, number + 1):
                yield source.slip("a changed constant", node, str(other))
    match node:
        case (
            ast.Call(ast.Name("float"), [ast.Constant("inf")])
            | ast.Name("inf", ast.Load())
            | ast.Attribute(attr="inf" | "maxsize")
            | ast.BinOp(ast.Constant(2 | 10), ast.Pow(), ast.Constant())
        ):
            yield from (source.slip("a small infinity", node, n) for n in _SMALL_INFINITIES)
        case ast.Constant(int(number) | float(number)) if number >= 1e6:
            yield from (source.slip("a small infinity", node, n) for n in _SMALL_INFINITIES)


def _calls(source: Source, node: ast.AST) -> Iterator[MutationOperator]:
    if not isinstance(node, ast.Call):
        return
    name, typed = called(node), [source.text(argument) for argument in node.args]
    if name in _LOOKALIKES:
        other = source.text(node.func).removesuffix(name) + _LOOKALIKES[name]
        yield source.slip(f"{_LOOKALIKES[name]} for {name}", node.func, other)
    match name, node.args:
        case "len", [argument]:
            yield source.slip("a bound off by one", node, f"({source.text(node)} - 1)")
            if isinstance(argument, ast.Subscript):
                yield source.slip("rows for columns", argument, source.text(argument.value))
        case "range", [_]:
            for bounds in (f"1, {typed[0]}", f"{typed[0]} - 1", f"{typed[0]} + 1"):
                yield source.slip("a bound off by one", node, f"range({bounds})")
        case "range", [start, stop, *_]:
            yield source.slip("a bound off by one", start, f"{typed[0]} + 1")
            yield source.slip("a bound off by one", stop, f"{typed[1]} - 1")
        case "abs", [_]:
            yield source.slip("a dropped abs", node, f"({typed[0]})")
        case "min" | "max", [_]:
            yield source.slip(f"the first for {name}", node, f"next(iter({_closed(typed[0])}))")


def _closed(argument: str) -> str:
    return argument[1:-1] if argument.startswith("(") and " for " in argument else argument


def called(call: ast.Call) -> str:
    """The last part of the name of what is called."""
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def _items(source: Source, node: ast.AST) -> Iterator[MutationOperator]:
    match node:
        case ast.Tuple([first, second], ast.Load()):
            swap = source.edit(first, source.text(second)), source.edit(second, source.text(first))
            yield MutationOperator("a swapped pair", swap)
    spans = choices(source, node)
    what = "a dropped direction" if len(spans) in (4, 8) else "a dropped choice"
    for index, (start, end) in enumerate(spans):
        is_last = index == len(spans) - 1
        cut = (spans[index - 1][1], end) if is_last else (start, spans[index + 1][0])
        yield MutationOperator(what, (Edit(*cut, ""),))


def choices(source: Source, node: ast.AST) -> list[tuple[int, int]]:
    """Where the items are, if the node lists what to try in turn, such as directions."""
    items: list[ast.expr] = []
    match node:
        case ast.Dict(keys, values) if len(keys) > 1:
            pairs = zip(keys, values, strict=True)
            return [(source.start(key), source.end(value)) for key, value in pairs if key]
        case ast.For(iter=ast.List(listed) | ast.Tuple(listed)):
            items = listed
        case ast.comprehension(iter=ast.List(listed) | ast.Tuple(listed)):
            items = listed
        case ast.Assign(value=ast.List(listed) | ast.Tuple(listed)) if len(listed) > 2:
            items = listed
    return [(source.start(item), source.end(item)) for item in items] if len(items) > 1 else []


def _links(source: Source, node: ast.AST) -> Iterator[MutationOperator]:
    if isinstance(node, ast.Attribute) and node.attr in _MIRRORED_LINKS:
        link = node.attr
        if other := _MIRRORED_LINKS[link]:
            yield source.slip(f"{other} for {link}", node, f"{source.text(node.value)}.{other}")
        if isinstance(node.ctx, ast.Load):
            yield source.slip("a link not followed", node, "None")
            yield source.slip("a link followed twice", node, f"{source.text(node)}.{link}")


def _statements(source: Source, node: ast.AST) -> Iterator[MutationOperator]:
    match node:
        case ast.Continue():
            yield source.slip("break for continue", node, "break")
        case ast.Break():
            yield source.slip("continue for break", node, "continue")
        case (
            ast.Expr(ast.Call()) | ast.AugAssign() | ast.Assign([ast.Subscript() | ast.Attribute()])
        ):
            yield source.slip("a dropped statement", node, "pass")
