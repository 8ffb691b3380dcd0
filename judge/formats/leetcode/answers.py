"""What a statement's words and examples say about how its values are compared and written."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from judge.errors import UsageError
from judge.formats.leetcode.constraints import BoundsKeys
from judge.formats.leetcode.freedom import freedom_of
from judge.formats.leetcode.page import Page
from judge.formats.leetcode.starter import Signature
from judge.formats.leetcode.terms import items_of
from judge.model.cases import Case
from judge.model.interfaces import AnswerNodes
from judge.model.types import Method, NodeType, Scalar, Type, parse_type, parts_of

_WITHIN = re.compile(r"within 10\^?-(\d)")


class Checking(NamedTuple):
    keys: dict[str, Any]  # of the spec
    doubts: list[str]
    checker: str = ""  # the source of a checker.py


def checking(page: Page, signature: Signature, cases: Sequence[Case]) -> Checking:
    """Choose how answers are compared. `cases` are the examples, once they have been read."""
    text, method = " ".join(page.statement), signature.methods[0]
    keys: dict[str, Any] = dict(signature.keys)
    doubts = []
    if "inverse" in keys:
        if "same object" in text:
            raise UsageError(
                f"{keys['inverse']} may use what {method.name} has stored in the same object. The "
                "judge runs the two in separate processes, so it would reject right solutions"
            )
        doubts.append(
            f"{keys['inverse']} runs in a process of its own. If the original lets it use what "
            f"{method.name} has stored, right solutions will be rejected."
        )
    if isinstance(method.returns, NodeType) and "deep copy" in text and not signature.constructor:
        keys["answer_nodes"] = AnswerNodes.NEW.value
    if not signature.constructor and method.returns is Scalar.NONE:
        lists = (name for name, it in method.parameters if items_of(it) and it is not Scalar.STR)
        changed = signature.changed if signature.changed in signature.parameters else None
        if not (changed := changed or next(lists, None)):
            raise UsageError(f"{method.name} returns nothing, and has no argument to change")
        keys["in_place"] = changed
    returned = [it.returns for it in signature.methods]
    if any(Scalar.FLOAT in parts_of(type_) for type_ in returned):
        stated = _WITHIN.search(text)
        keys["tolerance"] = float(f"1e-{stated[1] if stated else 5}")
    free = freedom_of(page, signature, cases)
    return Checking(keys | free.keys, [*doubts, *filter(None, [free.doubt])], free.checker)


def with_numbers(signature: Signature, cases: Sequence[Case], statement: str) -> Signature:
    """Make each `number` of a starter an int or a float, as the examples write it."""
    made = signature.constructor
    uses = defaultdict[str, list[tuple[Sequence[Any], Any]]](list)  # arguments and answer
    for case in cases:
        uses[signature.members[0].name].append((case.arguments, case.expected))
        if made:
            for (name, *arguments), reply in zip(case.arguments[-1], case.expected, strict=True):
                uses[name].append((arguments, reply))

    def settled(type_: Type, values: list[Any]) -> Type:
        is_float = any(type(it) is float for it in _leaves(values))
        return parse_type(str(type_).replace("Any", "float" if is_float else "int"))

    def typed(method: Method) -> Method:
        own = uses[method.name]
        parameters = tuple(
            (name, settled(type_, [arguments[at] for arguments, _ in own]))
            for at, (name, type_) in enumerate(method.parameters)
        )
        inexact = [0.0] * bool(not made and _WITHIN.search(statement))
        return Method(
            method.name, parameters, settled(method.returns, [it for _, it in own] + inexact)
        )

    methods = tuple(map(typed, signature.methods))
    return signature._replace(constructor=made and typed(made), methods=methods)


def with_characters(
    bounds: dict[str, BoundsKeys], signature: Signature, cases: Sequence[Case]
) -> tuple[dict[str, BoundsKeys], list[str]]:
    """Find the lists that hold single characters, and return bounds that keep them so."""
    found, bounds = [], dict(bounds)
    for at, (name, type_) in enumerate(signature.parameters.items()):
        keys = dict(bounds.get(name, {}))
        texts = [it for case in cases for it in _leaves(case.arguments[at])]
        is_table = str(type_) == "list[list[str]]"
        has_lengths = "each" in (keys.get("each", {}) if is_table else keys) or (
            "columns" in keys and not is_table
        )
        is_text = is_table or str(type_) == "list[str]"
        if is_text and not has_lengths and len(texts) > 2 and set(map(len, texts)) == {1}:
            found.append(name)
            one = {"length": 1}
            if "values" not in keys:
                inner = keys.get("each", {}) | {"each": one} if is_table else one
                bounds[name] = keys | {"each": inner}
    return bounds, [] if signature.constructor else found


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, list):
        for item in value:
            yield from _leaves(item)
    else:
        yield value
