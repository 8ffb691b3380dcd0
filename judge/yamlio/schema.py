"""The settings of a YAML file (a spec's test data aside), read and checked by its JSON Schema."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, reduce
from pathlib import Path
from typing import Any, TypeVar

from jsonschema import Draft202012Validator, ValidationError

from judge import text
from judge.model.types import Scalar
from judge.yamlio.nodes import (
    IssueCollector,
    MappingNode,
    Node,
    Place,
    ScalarNode,
    SequenceNode,
    Style,
    child,
    is_empty,
)
from judge.yamlio.parse import parse, read_text
from judge.yamlio.scalars import read_scalar

T = TypeVar("T")

SCHEMA_FILE = Path(__file__).parent.parent / "schemas" / "problem.schema.json"

_SCALARS = {
    "string": Scalar.STR,
    "integer": Scalar.INT,
    "number": Scalar.FLOAT,
    "boolean": Scalar.BOOL,
}
_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a mapping of keys",
}
_LARGEST = 1e100  # which also keeps out infinity and NaN
_BOUNDS = {"minimum": "at least", "exclusiveMinimum": "above", "maximum": "at most"}
_SYNONYMS = dict.fromkeys(("answer", "expect", "expected", "result"), "output")
_POINTS = ("marks", "points", "score", "weight")


@dataclass(frozen=True)
class Section:
    """One mapping of the file. Values that the schema refused are absent from `data`."""

    node: Node
    entries: dict[str, tuple[Node, Node]]
    data: dict[str, Any]
    path: str
    faults: IssueCollector

    @classmethod
    def of(cls, node: Node, data: object, path: str, faults: IssueCollector) -> "Section":
        entries = node.named() if isinstance(node, MappingNode) else {}
        return cls(node, entries, data if isinstance(data, dict) else {}, path, faults)

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def get(self, key: str, default: Any = None) -> Any:
        value = self.data.get(key)
        return default if value is None else value

    def converted(self, key: str, convert: Callable[[str], T]) -> T | None:
        """None if the key is absent or faulty."""
        try:
            return None if self.get(key) is None else convert(self.get(key))
        except ValueError as error:
            self.refuse(key, str(error))
            return None

    def value_node(self, key: str) -> Node:
        return self.entries[key][1]

    def section(self, key: str) -> "Section":
        node = self.value_node(key) if key in self else Node(self.node.file, self.node.line)
        return Section.of(node, self.get(key), child(self.path, key), self.faults)

    def sections(self, key: str) -> Iterator[tuple[int, "Section"]]:
        """The mappings listed under `key`, each with its index."""
        node = self.section(key).node
        for index, data in enumerate(self.get(key, []) if isinstance(node, SequenceNode) else []):
            assert isinstance(node, SequenceNode)
            if data is not None:
                path = child(child(self.path, key), index)
                yield index, Section.of(node.items[index], data, path, self.faults)

    def place(self, key: str) -> Place:
        node = self.entries[key][0] if key in self else self.node
        return Place(node, child(self.path, key))

    def refuse(self, key: str, cause: str) -> None:
        self.faults.add(self.place(key).error(cause))

    def require(self, key: str, cause: str = "is missing") -> None:
        """A key that is only misspelt has been reported already."""
        unknown = (name for name in self.entries if name not in self.data)
        if key not in self and not any_resembles(unknown, key):
            self.refuse(key, cause)


def any_resembles(names: Iterable[str], key: str) -> bool:
    from difflib import get_close_matches

    return bool(get_close_matches(key, [_meant(name) for name in names]))


def _meant(name: str) -> str:
    return _SYNONYMS.get(name.lower(), name.lower())


def read_file(file: Path, schema_file: Path, expected: str) -> Section:
    """`expected` says what a file that is no mapping should have held."""
    faults = IssueCollector()
    root = parse(read_text(file, Node(str(file), 1)), str(file), faults)
    if not isinstance(root, MappingNode):
        raise root.error("", f"expected {expected}")
    return read_settings(root, faults, schema_file)


def read_settings(
    root: MappingNode, faults: IssueCollector, schema: Path | dict[str, Any] = SCHEMA_FILE
) -> Section:
    schema = _schema(schema) if isinstance(schema, Path) else schema
    data = _plain(root, schema)
    for error in list(Draft202012Validator(schema).iter_errors(data)):
        _report(error, root, schema, faults)
        _forget(error, data)
    return Section.of(root, data, "", faults)


@cache
def _schema(file: Path) -> dict[str, Any]:
    return dict(json.loads(file.read_text(encoding="utf-8")))


def _plain(node: Node, schema: dict[str, Any]) -> Any:
    """JSON data, in which each scalar has the type that the schema asks for, if it can."""
    kinds = _kinds(schema)
    if not kinds:
        return None  # test data: it is read later, by its declared type
    if isinstance(node, SequenceNode):
        return [_plain(item, schema.get("items", {})) for item in node.items]
    if isinstance(node, MappingNode):
        known, other = schema.get("properties", {}), schema.get("additionalProperties") or {}
        return {k: _plain(value, known.get(k, other)) for k, (_, value) in node.named().items()}
    assert isinstance(node, ScalarNode)
    if is_empty(node) or node.style is Style.FILE:
        return {} if is_empty(node) and "object" in kinds else None
    if kinds[0] in _SCALARS:
        with suppress(ValueError):
            value = read_scalar(node.text.strip(), _SCALARS[kinds[0]])
            if not isinstance(value, int | float) or abs(value) < _LARGEST:
                return value
    return node.text


def _kinds(schema: Any) -> list[str]:
    kinds = schema.get("type", [])
    return [kinds] if isinstance(kinds, str) else kinds


def _forget(error: ValidationError, data: Any) -> None:
    """Removes what was refused, so that the rest can still be read."""
    if error.validator == "additionalProperties":
        schema: Any = error.schema
        mapping: Any = error.instance
        for key in mapping.keys() - schema["properties"]:
            del mapping[key]
    elif error.validator != "required" and error.absolute_path:
        *parents, last = error.absolute_path
        reduce(lambda holder, key: holder[key], parents, data)[last] = None


def _report(
    error: ValidationError, root: Node, whole: dict[str, Any], faults: IssueCollector
) -> None:
    node, place, path = root, root, ""
    for key in error.absolute_path:
        if isinstance(node, SequenceNode):
            place = node = node.items[int(key)]
        elif isinstance(node, MappingNode):
            place, node = node.named()[str(key)]
        path = child(path, key)
    schema: Any = error.schema
    known = (schema if path else whole).get("properties", {})
    section = Section.of(node, dict.fromkeys(known), path, faults)
    if error.validator == "required":
        for name in schema["required"]:
            section.require(name)
    elif error.validator == "additionalProperties":
        for name in section.entries.keys() - known:
            if path or not name.startswith("x-"):
                section.refuse(name, f"unknown key{_hint(name, known)}")
    else:
        faults.add(place.error(path, _cause(error, node)))


def _hint(name: str, known: Collection[str]) -> str:
    if name.lower() in _POINTS and "group" in known:
        return "; points go by group: write `group: hard` here, and `groups: {hard: {points: 40}}`"
    return text.suggestion(_meant(name) if _meant(name) in known else name, known)


def _cause(error: ValidationError, node: Node) -> str:
    schema: Any = error.schema
    rule, found = str(error.validator), text.brief(error.instance)
    if isinstance(node, ScalarNode) and node.style is Style.FILE:
        return "`!file` serves only inputs and outputs"
    if is_empty(node) or rule in ("minItems", "minLength", "minProperties"):
        return "must not be empty"
    if not isinstance(node, ScalarNode) and not isinstance(error.instance, str):  # or else a key
        found = _KINDS["array" if isinstance(node, SequenceNode) else "object"]
    if rule == "enum" and isinstance(error.instance, str):
        return f"unknown value {found}{text.suggestion(error.instance, schema['enum'])}"
    if rule in ("type", "enum"):
        kinds = " or ".join(_KINDS[kind] for kind in _kinds(schema))
        keys = ", ".join(schema.get("properties", ()))
        return f"expected {kinds}, found {found}" + f"; its keys are {keys}" * bool(keys)
    if rule in _BOUNDS:
        return f"must be {_BOUNDS[rule]} {schema[rule]}, not {found}"
    if rule == "const":
        return f"this judge reads only {schema[rule]}, not {found}"
    return f"expected a name such as {schema['examples'][0]}, found {found}"
