"""The signature in LeetCode's starter for Python, whose empty bodies no parser would take."""

import re
from dataclasses import replace
from typing import NamedTuple

from judge.errors import UsageError
from judge.formats.leetcode.page import Page
from judge.harness.protocol import USUAL_CLASS, fold
from judge.model.interfaces import RETURNS
from judge.model.types import (
    GraphType,
    LinkedListType,
    Method,
    RandomListType,
    Scalar,
    TreeType,
    Type,
    parse_type,
)

_CLASS = re.compile(r"^class (\w+)", re.M)
_METHOD = re.compile(r"^[ \t]+def (\w+) *\(\s*self\b,?([^()]{0,2000})\)(?:\s*->([^:\n]+))?:", re.M)
_PARAMETER = re.compile(r"(\w+)\s*(?::((?:\[[^=:]*\]|[^,=\[])+))?(?:=[^,]*)?")
_NODES = ("ListNode", "TreeNode", "Node")
_CODEC = "Codec"  # the class of a function and its inverse
_POSITION = "pos"  # in examples, where the last node of a list leads
_INVERSES = (["encode", "decode"], ["serialize", "deserialize"])
LANGUAGES = "Python3, Java, C++, JavaScript, TypeScript or Go"
_CHOOSE = f"Choose {LANGUAGES} in LeetCode's editor, and paste its code after the statement"


class Signature(NamedTuple):
    owner: str
    constructor: Method | None  # None unless it is a design problem
    methods: tuple[Method, ...]
    changed: str = ""  # the parameter that is to be modified in place, if the starter names it
    keys: tuple[tuple[str, object], ...] = ()  # of the spec, for what the types do not say

    @property
    def members(self) -> tuple[Method, ...]:
        """Return the constructor, if there is one, and then the methods."""
        return (*filter(None, [self.constructor]), *self.methods)

    @property
    def parameters(self) -> dict[str, Type]:
        """Return those of the function, or of the constructor."""
        return dict(self.members[0].parameters)


def refuse_supplied_function(page: Page) -> None:
    """Raise `UsageError` if a solution is to ask something that only LeetCode defines."""
    named = re.search(r"\bAPI (?:\w+ )?(\w+)\(", " ".join(page.statement))
    if named or re.search(r"\bAPI\b", page.code):
        raise UsageError(
            f"a solution must call {named[1] if named else 'an API'}, which LeetCode supplies and "
            "the judge cannot. No starter in any language would help"
        )


def read_starter(code: str, first_input: str, first_output: str = "") -> Signature:
    """Read a starter, or a solution. An example's input tells which class and method are meant."""
    _, *pieces = _CLASS.split(code)
    classes = dict(zip(pieces[::2], pieces[1::2], strict=True))
    designed = re.match(r'\[\s*"(\w+)"', first_input)
    owner = next(
        (it for it in (designed and designed[1], USUAL_CLASS, _CODEC) if it in classes), None
    )
    if not owner:
        if others := [name for name in classes if name not in _NODES]:
            raise UsageError(f"the examples do not list the calls of the class {others[-1]}")
        raise UsageError(f"found no starter. {_CHOOSE}")
    body = classes[owner]
    for kind in (GraphType, RandomListType):  # only its fields tell which `Node` is meant
        if all(f"self.{link} =" in code for link in kind.links):
            body = re.sub(rf"\b{kind.class_name}\b", kind.name, body)
    heads = list(_METHOD.finditer(body))
    ends = [head.start() for head in heads[1:]]
    texts = {
        it[1]: (it, body[it.end() : end]) for it, end in zip(heads, [*ends, None], strict=False)
    }
    public = [name for name in texts if not name.startswith("_")]
    if not public:
        raise UsageError(f"the class {owner} has no method. {_CHOOSE}")
    if designed:
        made = _method(*texts["__init__"]) if "__init__" in texts else Method("__init__")
        called = {fold(it): it for it in re.findall(r'"(\w+)"', first_input.partition("]")[0])[1:]}
        written = (_method(*texts[name]) for name in public)
        methods = (replace(it, name=called.get(fold(it.name)) or it.name) for it in written)
        return Signature(owner, made, tuple(methods))
    pairs = (it for it in _INVERSES if set(it) <= set(public))
    if pair := next(pairs, public if owner == _CODEC and len(public) == 2 else None):
        there, back = pair
        inverse = f"{back}({', '.join(_names(texts[back][0][2]))})"
        return Signature(_CODEC, None, (_method(*texts[there]),), keys=(("inverse", inverse),))
    given = set(re.findall(r"\b(\w+) ?=", first_input))
    name = max(public, key=lambda it: set(_names(texts[it][0][2])) == given)
    changed = re.search(r"modify (\w+) in-place", texts[name][1])
    method, keys = _as_in_examples(_method(*texts[name]), first_input, first_output)
    return Signature(owner, None, (method,), changed[1] if changed else "", tuple(keys.items()))


def _as_in_examples(method: Method, given: str, output: str) -> tuple[Method, dict[str, object]]:
    """Give a method the types of an example's values, and return the keys that make them nodes."""
    types, keys = dict(method.parameters), dict[str, object]()
    numbers = re.findall(r"\b(\w+) ?= ?-?\d", given)
    linked = [name for name, it in types.items() if isinstance(it, LinkedListType | TreeType)]
    if not (whole := next((name for name in linked if name not in numbers), None)):
        return method, keys
    members = [name for name in linked if name in numbers]
    if method.returns == types[whole] and re.fullmatch(r"-?\d+", output.strip()):
        method, members = replace(method, returns=Scalar.INT), [*members, RETURNS]
    if members:
        keys["node_of"] = dict.fromkeys(members, whole)
        types |= {name: Scalar.INT for name in members if name != RETURNS}
    if _POSITION in numbers and _POSITION not in types and types[whole] == LinkedListType():
        keys["cycle"], types[_POSITION] = {whole: _POSITION}, Scalar.INT
    return replace(method, parameters=tuple(types.items())), keys


def _names(parameters: str) -> dict[str, str]:
    return dict(_PARAMETER.findall(parameters))


def _method(head: re.Match[str], body: str) -> Method:
    """Take each type from its annotation, or else from the docstring of the older starter."""
    told = dict(re.findall(r":type (\w+): *(.+)", body))
    parameters = tuple(
        (name, _type(f"the parameter '{name}'", written or told.get(name, "")))
        for name, written in _names(head[2]).items()
    )
    returns = head[3] or "".join(re.findall(r":rtype: *(None|.+)", body)[:1])
    is_bare = head[1] == "__init__" or not returns.strip()
    return Method(head[1], parameters, Scalar.NONE if is_bare else _type("the answer", returns))


def _type(subject: str, written: str) -> Type:
    if not (written := re.sub("['\"]", "", written).strip()):
        raise UsageError(f"the starter gives no type for {subject}")
    try:
        return parse_type(written)
    except ValueError:
        raise UsageError(f"{subject} is of the type {written}, which no spec can state") from None
