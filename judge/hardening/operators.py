"""The mistakes that programmers make, each as a small edit to a correct Python source."""

import ast
from itertools import chain

from judge.hardening.source import Mutations, Part, Source, Span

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
_OPPOSITES = {"min": "max", "any": "all", "bisect_left": "bisect_right"}
_WEAKER = {"sorted": "list", "reversed": "list", "popleft": "pop", "appendleft": "append"}
_LOOKALIKES = _WEAKER | _OPPOSITES | {other: name for name, other in _OPPOSITES.items()}
_OTHER_SIDE = {"left": "right", "right": "left"}
_SMALL_INFINITIES = ("99", "999")
_OFF_BY_ONE, _DROPPED_GUARD = "a bound off by one", "a dropped guard"


def mutations(source: Source) -> Mutations:
    """Yield every mistake."""
    rules = (_operators, _guards, _constants, _calls, _items, _statements)
    yield from chain.from_iterable(rule(source, node) for node in source.nodes for rule in rules)
    yield from chain(_heaps(source), _visited_sets(source))


def _operators(source: Source, node: ast.AST) -> Mutations:
    uses: list[tuple[ast.expr, ast.AST, ast.expr]] = []
    match node:
        case ast.Compare(left, operators, others):
            uses += zip([left, *others], operators, others, strict=False)
        case ast.BinOp(a, op, b) | ast.AugAssign(a, op, b) | ast.BoolOp(op, [a, b, *_]):
            uses.append((a, op, b))
    what = "a changed comparison" if isinstance(node, ast.Compare) else "a changed operator"
    for before, operator, after in uses:
        gap = source.span(before)[1], source.span(after)[0]
        right, *wrong = _OPERATORS.get(type(operator), [""])
        yield from ((what, {gap: source.text(gap).replace(right, each, 1)}) for each in wrong)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub | ast.Mod):
        yield "a dropped term", {node: _operand(source, node.left)}


def _operand(source: Source, node: ast.expr) -> str:
    """Return an expression's text, in parentheses if a neighbouring operator could split it."""
    is_loose = isinstance(node, ast.BoolOp | ast.Compare | ast.IfExp | ast.NamedExpr)
    return f"({source.text(node)})" if is_loose else source.text(node)


def _guards(source: Source, node: ast.AST) -> Mutations:
    match node:
        case ast.BoolOp(op, values):
            yield from ((_DROPPED_GUARD, {value: str(isinstance(op, ast.And))}) for value in values)
        case ast.Compare(left, operators, [middle, _, *_] as rest):
            yield _DROPPED_GUARD, {node: ast.unparse(ast.Compare(middle, operators[1:], rest[1:]))}
            yield _DROPPED_GUARD, {node: ast.unparse(ast.Compare(left, operators[:-1], rest[:-1]))}
        case ast.If(test) | ast.IfExp(test):
            yield from ((_DROPPED_GUARD, {test: truth}) for truth in ("True", "False"))
        case ast.comprehension(ifs=tests):
            yield from ((_DROPPED_GUARD, {test: "True"}) for test in tests)
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield "a dropped negation", {node: _operand(source, operand)}


def _constants(source: Source, node: ast.AST) -> Mutations:
    match node:
        case ast.Constant(bool(truth)):
            yield "a changed constant", {node: str(not truth)}
        case ast.Constant(int(number) | float(number)):
            if number < 1e18:
                yield from (("a changed constant", {node: str(number + n)}) for n in (-1, 1))
            if number >= 1e6:
                yield from (("a small infinity", {node: n}) for n in _SMALL_INFINITIES)
        case (
            ast.Call(ast.Name("float"), [ast.Constant("inf")])
            | ast.Name("inf", ast.Load())
            | ast.Attribute(attr="inf" | "maxsize")
            | ast.BinOp(ast.Constant(2 | 10), ast.Pow(), ast.Constant())
        ):
            yield from (("a small infinity", {node: n}) for n in _SMALL_INFINITIES)


def _calls(source: Source, node: ast.AST) -> Mutations:
    if not isinstance(node, ast.Call):
        return
    name, first = _called(node), source.text(node.args[0]) if node.args else ""
    if other := _LOOKALIKES.get(name):
        yield f"{other} for {name}", {node.func: source.text(node.func).removesuffix(name) + other}
    match name, node.args:
        case "len", [argument]:
            yield _OFF_BY_ONE, {node: f"({source.text(node)} - 1)"}
            if isinstance(argument, ast.Subscript):
                yield "rows for columns", {argument: source.text(argument.value)}
        case "range", [_]:
            for bounds in (f"1, {first}", f"{first} - 1", f"{first} + 1"):
                yield _OFF_BY_ONE, {node: f"range({bounds})"}
        case "range", [start, stop, *_]:
            yield _OFF_BY_ONE, {start: f"{first} + 1"}
            yield _OFF_BY_ONE, {stop: f"{source.text(stop)} - 1"}
        case "abs", [_]:
            yield "a dropped abs", {node: f"({first})"}
        case "min" | "max", [argument]:
            items = first[1:-1] if isinstance(argument, ast.GeneratorExp) else first
            yield f"the first for {name}", {node: f"next(iter({items}))"}


def _called(call: ast.Call) -> str:
    return str(getattr(call.func, "id", None) or getattr(call.func, "attr", ""))


def _items(source: Source, node: ast.AST) -> Mutations:
    match node:
        case ast.Tuple([first, second], ast.Load()):
            yield "a swapped pair", {first: source.text(second), second: source.text(first)}
    spans = _choices(source, node)
    what = "a dropped direction" if len(spans) in (4, 8) else "a dropped choice"
    for index, (start, end) in enumerate(spans):
        is_last = index == len(spans) - 1
        yield what, {(spans[index - 1][1], end) if is_last else (start, spans[index + 1][0]): ""}


def _choices(source: Source, node: ast.AST) -> list[Span]:
    """Return the items' spans, if the node lists what to try in turn, such as directions."""
    match node:
        case ast.Dict(keys, values) if len(keys) > 1:
            pairs = zip(keys, values, strict=True)
            return [(source.span(key)[0], source.span(value)[1]) for key, value in pairs if key]
        case ast.For(iter=listed) | ast.comprehension(iter=listed) | ast.Assign(value=listed):
            items = listed.elts if isinstance(listed, ast.List | ast.Tuple) else []
            if len(items) > (2 if isinstance(node, ast.Assign) else 1):
                return list(map(source.span, items))
    return []


def _statements(source: Source, node: ast.AST) -> Mutations:
    match node:
        case ast.Attribute(owner, "left" | "right" | "next" as link, context):
            if other := _OTHER_SIDE.get(link):
                yield f"{other} for {link}", {node: f"{source.text(owner)}.{other}"}
            if isinstance(context, ast.Load):
                yield "a link not followed", {node: "None"}
                yield "a link followed twice", {node: f"{source.text(node)}.{link}"}
        case ast.Continue():
            yield "break for continue", {node: "break"}
        case ast.Break():
            yield "continue for break", {node: "continue"}
        case (
            ast.Expr(ast.Call()) | ast.AugAssign() | ast.Assign([ast.Subscript() | ast.Attribute()])
        ):
            yield "a dropped statement", {node: "pass"}


def _heaps(source: Source) -> Mutations:
    edits: dict[Part, str] = {}
    for name, method in (("heappush", "append"), ("heappop", "pop")):
        for node in source.nodes:
            if isinstance(node, ast.Call) and node.args and _called(node) == name:
                heap, *rest = map(source.text, node.args)
                edits[node] = f"{heap}.{method}({', '.join(rest) or 0})"
                yield "a heap used as a list", {node: edits[node]}
    yield "a queue for a heap", edits


def _visited_sets(source: Source) -> Mutations:
    """Count a state as seen if one that differs only in its last part was.

    Which of the two comes first depends on the order of the moves, so the reverse is tried too.
    """
    assignments = [node for node in source.nodes if isinstance(node, ast.Assign)]
    targets = chain.from_iterable(each.targets for each in assignments if _is_state(each.value))
    states = {target.id for target in targets if isinstance(target, ast.Name)}
    orders: list[dict[Part, str]] = [{}]
    for spans in filter(None, (_choices(source, node) for node in source.nodes)):
        orders.append(dict(zip(spans, map(source.text, reversed(spans)), strict=True)))
    for node in source.nodes:
        match node:
            case ast.Compare(state, [ast.In() | ast.NotIn() as test], [seen]) if (
                _is_state(state) or source.text(state) in states
            ):
                kept = f"(known[:-1] for known in {source.text(seen)})"
                new = f"{source.text(state)}[:-1] {'not ' * isinstance(test, ast.NotIn)}in {kept}"
                yield from (("a visited set that forgets", {node: new, **each}) for each in orders)


def _is_state(node: ast.expr) -> bool:
    return isinstance(node, ast.Tuple) and len(node.elts) > 2
