"""Rewrites LeetCode's starter for Java or C++ as the one for Python, which is then read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.languages.drivers.text import code_only
from judge.model.interfaces import RETURNS

_CLASS = re.compile(r"\b(?:class|struct) (\w+)")
_HEAD = re.compile(r"(.*?)(\w+) ?\(([^()]*)\)")
_DECLARATION = re.compile(r"(.*?)(\w+) ?")
_QUALIFIERS = re.compile(r"\b(?:public|static|final|const|unsigned)\b|std::|[&*:]")
_LONGEST_HEAD = 500
_PYTHON_NAMES = {
    "int": "int integer long uint32_t",
    "float": "double float",
    "bool": "bool boolean",
    "str": "string char character",
    "list": "list vector",
    "None": "void",
}
_TYPES = {name: own for own, names in _PYTHON_NAMES.items() for name in names.split()}
_WIDE = re.compile(r"\b(?:[Ll]ong|uint32_t)\b")


class Translation(NamedTuple):
    code: str
    int64: tuple[str, ...]  # the names that have 64 bits, as that key of a spec lists them


def as_python(code: str) -> Translation:
    """Translate the classes and the heads of their methods. Bodies are left out."""
    lines, wide, owner = list[str](), list[str](), ""
    # A `Node` is defined in a comment, and only its fields tell which kind it is.
    if "class Node" in code:
        lines += [f"# self.{name} =" for name in re.findall(r"\b(\w+);", code)]
    for depth, text in _openings(code):
        if depth == 0 and (named := _CLASS.search(text)):
            owner = named[1]
            lines.append(f"class {owner}:")
        elif depth == 1 and (head := _HEAD.match(text)) and "private" not in head[1]:
            returns, name, listed = head.groups()
            found = (_DECLARATION.fullmatch(it) for it in listed.split(","))
            types = {it[2]: it[1] for it in found if it}
            parameters = "".join(f", {key}: {_type(it)}" for key, it in types.items())
            answer = _type(returns) or "None"
            lines.append(
                f"  def {'__init__' if name == owner else name}(self{parameters}) -> {answer}:"
            )
            types[RETURNS if owner == "Solution" else name] = returns
            wide += [key for key, it in types.items() if _WIDE.search(it)]
    return Translation("\n".join(lines), tuple(wide))


def _openings(code: str) -> Iterator[tuple[int, str]]:
    """Yield the depth of each opening brace, and the text that leads up to it."""
    depth, pieces = 0, re.split("([{};])", code_only(code))
    for text, mark in zip(pieces[::2], pieces[1::2], strict=False):
        if mark == "{":
            yield depth, " ".join(text.split())[-_LONGEST_HEAD:]
        depth += (mark == "{") - (mark == "}")


def _type(written: str) -> str:
    bare = _QUALIFIERS.sub("", written).replace("long long", "long").replace(" ", "")
    item = bare.rstrip("[]")
    arrays = bare[len(item) :].count("[")
    named = re.sub(r"\w+", lambda it: _TYPES.get(it[0].lower(), it[0]), item)
    return "list[" * arrays + named.replace("<", "[").replace(">", "]") + "]" * arrays
