"""Writes a suite's Python files anew, from only what its visible tests need."""

import ast
import builtins
import copy
import re
import textwrap
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby, permutations
from typing import NamedTuple

from judge.classroom.export.parts import Part, Parts
from judge.classroom.export.sharing import doubts
from judge.harness.python import syntax
from judge.harness.python.syntax import Function, Import

EXAMPLES = "_examples"  # the function that stands for a doctest, and is in no file


class Inseparable(Exception):
    """What students may see cannot be told from what they may not. The text says why."""


class Pruned(NamedTuple):
    sources: dict[str, str]
    helpers: list[str]  # the functions and classes in them that are no tests
    doubts: dict[str, str]  # what may be in them for hidden tests alone, by the name of its holder


def keep_sets(parts: Parts, test: Part, positions: Collection[int]) -> None:
    """Cut a test's parameter sets down to those at some positions."""
    node = copy.deepcopy(test.node)
    decorators = getattr(node, "decorator_list", ())
    calls = [it for it in decorators if ast.unparse(it).partition("(")[0].endswith("parametrize")]
    refusal = Inseparable(
        f"{_place(test)} has visible and hidden parameter sets that are not the items of one "
        "written list. Make two tests of it"
    )
    if len(calls) != 1:
        raise refusal

    def cut(values: ast.expr) -> ast.expr:
        if isinstance(values, ast.Name):
            own = parts.changing.get((test.scope, values.id))
            match [it.node for it in own or parts.changing.get((test.file, values.id), [])]:
                case [ast.Assign(value=value) | ast.AnnAssign(value=ast.expr() as value)]:
                    values = value
        items = values.elts if isinstance(values, ast.List | ast.Tuple) else []
        if max(positions) >= len(items) or any(isinstance(it, ast.Starred) for it in items):
            raise refusal
        return ast.List([items[at] for at in sorted(positions)], ast.Load())

    calls[0].args[1:2] = map(cut, calls[0].args[1:2])
    for word in calls[0].keywords:
        is_list = isinstance(word.value, ast.List | ast.Tuple) or any(
            isinstance(it.node, ast.Assign)
            for it in parts.named(test.file, ast.unparse(word.value))
        )
        if word.arg == "argvalues" or (word.arg == "ids" and is_list):
            word.value = cut(word.value)
    test.node, test.is_rewritten = node, True


def pruned(
    parts: Parts,
    texts: dict[str, str],
    tests: list[Part],
    hidden: set[Part],
    data: Collection[str] = (),
) -> Pruned:
    """Return the files that some visible `tests` need. `hidden` is all that the others need.

    `data` are the files that the tests may read, and that students do not have anyway.
    """
    kept = needed = parts.needed_by(tests)
    while effects := [it for it in parts.all if it not in kept and _is_effect(it, kept, hidden)]:
        kept = parts.needed_by([*kept, *effects])
    ordered = [part for part in parts.all if part in kept]
    if cause := next(_leaks(parts, ordered, needed, hidden), ""):
        raise Inseparable(cause)
    sources = {
        file: "".join(_written(parts.top[file], kept, text.split("\n"), "")).lstrip("\n")
        for file, text in texts.items()
        if any(part in kept for part in parts.top[file])
    }
    named = (it for it in ordered if it not in tests and not it.inner)
    definitions = (it.node for it in named if isinstance(it.node, Function | ast.ClassDef))
    helpers = list(dict.fromkeys(node.name for node in definitions))
    return Pruned(sources, helpers, dict(doubts(parts, ordered, hidden, data)))


def _leaks(parts: Parts, kept: list[Part], needed: set[Part], hidden: set[Part]) -> Iterator[str]:
    """Say what the `kept` parts would give away. The visible tests name those that are `needed`."""
    nodes = [node for part in kept for node in ast.walk(part.own)]
    theirs = _attributes([node for it in hidden - {*kept} for node in ast.walk(it.own)], ast.Load)
    theirs -= _attributes(nodes, ast.Load)
    for part in (it for it in kept if not isinstance(it.node, Import)):
        if oracle := _oracle(parts, part):
            yield (
                f"{_place(part)} compares the solution with {oracle}, which would give a solution "
                "away. Hide that test, or write its answers out"
            )
        if part in hidden and part not in needed:
            yield (
                f"only hidden tests use {_place(part)}, but so does code that runs for every test. "
                "Move that code into the hidden tests"
            )
        if isinstance(node := part.own, ast.ClassDef):
            members = syntax.global_names(ast.Module(node.body, [])).binds
            owned = {f"{node.name}.{member}" for member in members}
        else:
            owned = {it for it in _attributes(ast.walk(node), ast.Store) if it.startswith("self.")}
        for name in sorted(owned & theirs):
            yield f"only hidden tests use {name}, which is in {_place(part)}. Move it out"


def _is_effect(part: Part, kept: set[Part], hidden: set[Part]) -> bool:
    """Return whether a statement must stay for what it does, though no test names it."""
    node, owner = part.node, part.owner
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return False
    if not (owner in kept if owner else any(it.file == part.file for it in kept)):
        return False
    is_in_set_up = owner and isinstance(owner.node, Function)
    has_call = any(isinstance(it, ast.Call) for it in ast.walk(node))
    return not part.changes or bool(is_in_set_up and has_call and part not in hidden)


def _attributes(nodes: Iterable[ast.AST], context: type) -> set[str]:
    found = (it for it in nodes if isinstance(it, ast.Attribute) and isinstance(it.ctx, context))
    return {re.sub(r"^cls\.", "self.", ast.unparse(it)) for it in found}


def _oracle(parts: Parts, part: Part) -> str:
    """Return a function of the suite's own that is compared with another on the same arguments."""
    scope = parts.top[part.file] if not isinstance(part.node, Function) else [part]
    nodes = list(ast.walk(part.own))
    assigned = (it for each in scope for it in ast.walk(each.own) if isinstance(it, ast.Assign))
    values = {ast.unparse(it.targets[0]): it.value for it in assigned}

    def calls(operand: ast.expr) -> Iterator[tuple[str, str, bool]]:
        for each in (values.get(getattr(it, "id", ""), it) for it in ast.walk(operand)):
            if isinstance(each, ast.Call) and each.args:
                called, given = ast.unparse(each.func), ", ".join(map(ast.unparse, each.args))
                keys = parts.keys_of(part, called)
                found = (it.node for key in keys for it in parts.changing.get(key, ()))
                if not hasattr(builtins, called):
                    yield called, given, any(isinstance(it, Function) for it in found)

    for node in nodes:
        operands = [node.left, *node.comparators] if isinstance(node, ast.Compare) else []
        if isinstance(node, ast.Call) and re.search("(?i)assert|close", ast.unparse(node.func)):
            operands = node.args[:2]
        for ours, theirs in permutations([list(calls(it)) for it in operands], 2):
            for called, given, is_own in ours:
                if is_own and any(it[1:] == (given, False) for it in theirs):
                    return called
    return ""


def _place(part: Part) -> str:
    line = f"line {part.node.lineno} of {part.file}"
    return f"{part.name} ({line})" if part.name else line


def _written(siblings: list[Part], kept: set[Part], lines: list[str], indent: str) -> Iterator[str]:
    """Yield the text of the kept statements, as they were typed but for their comments."""
    own = [it for it in siblings if it in kept and getattr(it.node, "name", "") != EXAMPLES]
    gap, is_after_a_block = "\n" * (1 if indent else 2), False
    for at, (_, group) in enumerate(groupby(own, lambda it: (it.node.lineno, it.node.col_offset))):
        part, *others = group  # the names of one import
        node = copy.copy(part.own)
        is_block = isinstance(node, Function | ast.ClassDef)
        yield gap * bool(at and (is_block or is_after_a_block))
        is_after_a_block = is_block
        if isinstance(node, Import):
            node.names = [name for it in (part, *others) for name in vars(it.node)["names"]]
        if part.inner:
            yield textwrap.indent(ast.unparse(node).rpartition("\n")[0], indent) + "\n"
            first = part.inner[0].node
            inner = lines[first.lineno - 1][: first.col_offset]
            inner = inner if inner.isspace() and len(inner) > len(indent) else indent + " " * 4
            yield "".join(_written(part.inner, kept, lines, inner)) or f"{inner}pass\n"
        else:
            yield _as_typed(node, lines, indent, part.is_rewritten) + "\n"


def _as_typed(node: ast.stmt, lines: list[str], indent: str, has_new_decorators: bool) -> str:
    decorators = getattr(node, "decorator_list", [])
    start = node.lineno if has_new_decorators else min(it.lineno for it in (node, *decorators))
    own = lines[start - 1 : node.end_lineno]
    rest = own[-1].encode()[node.end_col_offset :].partition(b"#")[0].strip()
    if rest or isinstance(node, Import) or lines[node.lineno - 1][: node.col_offset] != indent:
        return textwrap.indent(ast.unparse(node), indent)
    new = [f"{indent}@{ast.unparse(it)}" for it in decorators if has_new_decorators]
    return re.sub(
        rf"\s*#[^\n]*|({syntax.STRING_OR_COMMENT})",
        lambda found: found[1] or "",
        "\n".join([*new, *own]),
        flags=re.DOTALL,
    )
