"""Rewrites LeetCode's starter for another language as the one for Python, which is then read."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from judge.harness.protocol import USUAL_CLASS
from judge.languages.drivers.text import code_only
from judge.model.interfaces import RETURNS

_CONSTRUCTOR = "__init__"
_LONGEST_HEAD = 500
_CLASS = re.compile(r"\b(?:class|struct) (\w+)")
_LISTED = r" ?\((?P<listed>[^()]*)\)"
_ANNOTATED = rf"{_LISTED}(?: ?: ?(?P<returns>[^=]+))?"
_GO = re.compile(rf"\bfunc (?:\(\w+ \*?(?P<owner>\w+)\) ?)?(?P<name>\w+){_LISTED}(?P<returns>.*)")
_FREE_FUNCTIONS = (
    _GO,
    re.compile(rf"\bfunction (?P<name>\w+){_ANNOTATED}"),
    re.compile(rf"\b(?:(?P<owner>\w+)\.prototype\.)?(?P<name>\w+) ?= ?(?:function)?{_ANNOTATED}"),
)
_METHODS = (
    re.compile(rf"^(?:public )?(?P<name>\w+){_LISTED} ?: ?(?P<returns>[^=(]+)$"),  # TypeScript's
    re.compile(rf"^(?P<returns>.*?)\b(?P<name>\w+){_LISTED}"),
)
# A helper, or a method in Kotlin, Swift, PHP or Scala.
_NOT_TAKEN = re.compile(r"\b(?:private|fun|func|function|def)\b|^init\(")
_QUALIFIERS = re.compile(r"\b(?:public|static|final|const|unsigned)\b|std::|\| ?null|[&*:()]")
_PYTHON_NAMES = {
    "int": "int integer long uint32_t int64 uint32",
    "float": "double float float64",
    "Any": "number",  # until the examples tell which kind
    "bool": "bool boolean",
    "str": "string char character byte rune",
    "list": "list vector array",
    "None": "void",
    "Node": "_node",
}
_TYPES = {name: own for own, names in _PYTHON_NAMES.items() for name in names.split()}
_WIDE = re.compile(r"\b(?:[Ll]ong|uint32_t|uint32|int64)\b")


class Translation(NamedTuple):
    code: str
    int64: tuple[str, ...]  # the names that have 64 bits, as that key of a spec lists them


class _Function(NamedTuple):
    owner: str
    name: str
    types: dict[str, str]  # of the parameters, as they are written
    returns: str
    comment: str


def as_python(code: str) -> Translation:
    """Translate the classes and the heads of their functions. Bodies are left out."""
    lines, wide, classes = list[str](), list[str](), defaultdict[str, list[str]](list)
    # A `Node` is defined in a comment, and only its fields tell which kind it is.
    if re.search(r"\b(?:class|type|function) _?Node\b", code):
        lines += [f"# self.{word} =" for word in sorted(set(re.findall(r"\w+", code.lower())))]
    for owner, name, types, returns, comment in _functions(code):
        parameters = "".join(f", {key}: {_type(it)}" for key, it in types.items())
        remark = "".join(re.findall(r"modify \w+ in-place", comment)[-1:])
        head = f"  def {name}(self{parameters}) -> {_type(returns) or 'None'}:  # {remark}"
        classes[owner].append(head)
        answer = {RETURNS if owner == USUAL_CLASS else name: returns}
        wide += [key for key, it in (types | answer).items() if _WIDE.search(it)]
    lines += (line for owner, heads in classes.items() for line in (f"class {owner}:", *heads))
    return Translation("\n".join(lines), tuple(wide))


def _functions(code: str) -> Iterator[_Function]:
    enclosing = ""
    forms: tuple[re.Pattern[str], ...]
    for depth, text, written in _openings(code):
        if depth == 0:
            enclosing = named[1] if (named := _CLASS.search(text)) else ""
            forms = () if enclosing else _FREE_FUNCTIONS
        else:
            forms = _METHODS if depth == 1 and enclosing and not _NOT_TAKEN.search(text) else ()
        if not (head := next(filter(None, (form.search(text) for form in forms)), None)):
            continue
        comment = written.rpartition("/**")[2]
        told = re.search(r"@returns? +\{([^{}]{0,200})\}", comment)
        name, returns = head["name"], (head["returns"] or "").strip() or (told[1] if told else "")
        owner = head.groupdict().get("owner") or enclosing
        if head.re is _GO:
            types = _go_parameters(head["listed"])
            returns = returns.strip("()").rpartition(" ")[2]  # a result may have a name
            owner = owner or returns.lstrip("*") * (name == "Constructor")
            name = name[0].lower() + name[1:]  # as the examples call a class's methods
        else:
            types = _parameters(head["listed"], comment)
            owner = owner or name * (name[0].isupper() and not returns)  # JavaScript's constructor
        is_constructor = name == owner or name.lower() == "constructor"
        name = _CONSTRUCTOR if is_constructor else name
        yield _Function(owner or USUAL_CLASS, name, types, returns, comment)


def _openings(code: str) -> Iterator[tuple[int, str, str]]:
    """Yield the depth of each opening brace, and what leads up to it: bare, and with comments."""
    depth = 0
    for piece in re.finditer("([^{};]*)([{};]?)", code_only(code)):
        if piece[2] == "{":
            yield depth, " ".join(piece[1].split())[-_LONGEST_HEAD:], code[slice(*piece.span())]
        depth += (piece[2] == "{") - (piece[2] == "}")


def _parameters(listed: str, comment: str) -> dict[str, str]:
    """Take each type from after its name, from before it, or else from the JSDoc comment."""
    told = {name: it for it, name in re.findall(r"@param +\{([^{}]{0,200})\} +(\w+)", comment)}
    types = {}
    for each in map(str.strip, listed.split(",")):
        if annotated := re.fullmatch(r"(\w+) ?:(?!:)(.+)", each):
            types[annotated[1]] = annotated[2]
        elif declared := re.fullmatch(r"(.*?)(\w+)", each):
            types[declared[2]] = declared[1] or told.get(declared[2], "")
    return types


def _go_parameters(listed: str) -> dict[str, str]:
    """Read a list in which a name without a type has that of the next, as in `p, q *TreeNode`."""
    groups = re.findall(r"((?:\w+ ?, ?)*\w+)\b ?([^, ][^,]*)", listed)
    return {name: it for names, it in groups for name in re.findall(r"\w+", names)}


def _type(written: str) -> str:
    bare = _QUALIFIERS.sub("", written).replace("long long", "long").replace(" ", "")
    item = bare.strip("[]")
    if item != bare:
        return "list[" * (depth := bare.count("[") - item.count("[")) + _type(item) + "]" * depth
    if generic := re.fullmatch(r"(\w+)<(.+)>", item):
        return f"{_type(generic[1])}[{_type(generic[2])}]"
    return _TYPES.get(item.lower(), item)
