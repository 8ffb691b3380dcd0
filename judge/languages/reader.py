"""Reads the declarations of languages. It is slow to import, so what it gives is cached."""

import re
import shlex
from pathlib import Path
from typing import Any

from judge.languages.declared import DeclaredLanguage
from judge.languages.python.language import SUFFIXES
from judge.model.types import Scalar
from judge.text import decode, suggestion
from judge.yamlio.nodes import IssueCollector, MappingNode, Node, ScalarNode, SequenceNode, is_empty
from judge.yamlio.parse import parse
from judge.yamlio.scalars import read_scalar

_BUNDLED = Path(__file__).with_name("bundled.yaml")
_SCHEMA = Path(__file__).parents[1] / "schemas" / "languages.schema.json"
_PLACEHOLDERS = {
    "compile": ("sources", "main", "class"),
    "run": ("main", "class", "memory"),
    "version": (),
}
_GROUPS_NEEDED = {"entry": 0, "uses": 1, "error": 1, "out_of_memory": 0}


def read_declarations(file: str, content: bytes) -> tuple[DeclaredLanguage, ...]:
    """Read the user's file and the bundled one. An id in both keeps the keys that it leaves out."""
    ours = _entries(str(_BUNDLED), _BUNDLED.read_bytes())
    own = _entries(file, content, _SCHEMA)
    declarations = []
    for id_ in own | ours:
        nodes = [entries[id_] for entries in (ours, own) if id_ in entries]
        pairs = {key: pair for node in nodes for key, pair in _pairs(node).items()}
        if missing := [key for key in ("suffixes", "run", "self_test") if key not in pairs]:
            raise nodes[-1].error(id_, f"a new language needs {' and '.join(missing)}")
        values: dict[str, Any] = {"name": id_}
        for key, (place, node) in pairs.items():
            try:
                values[key] = _converted(key, _texts(node))
            except (ValueError, re.error) as error:
                raise place.error(f"{id_}.{key}", str(error)) from None
        declarations.append(DeclaredLanguage(id_, **values))
    return tuple(declarations)


def _entries(file: str, content: bytes, schema: Path | None = None) -> dict[str, Node]:
    faults = IssueCollector()
    root = parse(decode(content)[0], file, faults)
    if not isinstance(root, MappingNode) and not is_empty(root):
        raise root.error("", "expected a mapping of languages by their ids")
    if schema and isinstance(root, MappingNode):
        from judge.yamlio.schema import read_settings

        read_settings(root, faults, schema)
    faults.raise_any()
    return {id_: node for id_, (_, node) in _pairs(root).items()}


def _pairs(node: Node) -> dict[str, tuple[Node, Node]]:
    return node.named() if isinstance(node, MappingNode) else {}


def _texts(node: Node) -> Any:
    """Return a node's text as it is written: in a pattern or a program, spaces count."""
    if isinstance(node, SequenceNode):
        return tuple(map(_texts, node.items))
    if isinstance(node, ScalarNode):
        return node.text
    return tuple((key, _texts(value)) for key, (_, value) in _pairs(node).items())


def _converted(key: str, value: Any) -> object:
    if key == "compile":
        lines = [value] if isinstance(value, str) else value
        return tuple(filter(None, (_command(line, _PLACEHOLDERS[key]) for line in lines)))
    if key in _PLACEHOLDERS:
        return _command(value, _PLACEHOLDERS[key])
    if key in _GROUPS_NEEDED and value and re.compile(value).groups < _GROUPS_NEEDED[key]:
        raise ValueError("the pattern needs a group in parentheses")
    if key == "suffixes" and any(suffix.lower() in SUFFIXES for suffix in value):
        raise ValueError("Python's own suffixes cannot be declared")
    return read_scalar(value, Scalar.INT) if key == "runtime_memory" else value


def _command(line: str, placeholders: tuple[str, ...]) -> tuple[str, ...]:
    for name in re.findall(r"\{(\w+)\}", line):
        if name not in placeholders:
            raise ValueError(f"there is no {{{name}}} here{suggestion(name, placeholders)}")
    words = tuple(shlex.split(line))
    if any("{sources}" in word and word != "{sources}" for word in words):
        raise ValueError("{sources} must be a word of its own")
    return words
