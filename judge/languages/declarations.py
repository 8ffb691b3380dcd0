"""Reads files of declarations. It is slow to import, so what it gives is cached."""

import json
import re
import shlex
from pathlib import Path
from typing import Any

import yaml

from judge.errors import UsageError
from judge.languages.registry import Language
from judge.languages.sources import SUFFIXES
from judge.text import suggestion

_SCHEMA = Path(__file__).parents[1] / "schemas" / "languages.schema.json"
_PLACEHOLDERS = {
    "compile": ("sources", "main", "class"),
    "run": ("main", "class", "memory"),
    "version": (),
}
_GROUPS_NEEDED = {"entry": 0, "uses": 1, "error": 1, "out_of_memory": 0}


def read_languages(bundled: bytes, file: str, content: bytes) -> tuple[Language, ...]:
    """An entry of the user's with a bundled id replaces only the keys that it gives."""
    ours = yaml.safe_load(bundled)
    try:
        own = _checked(yaml.safe_load(content) or {})
        merged = {id_: ours.get(id_, {}) | own.get(id_, {}) for id_ in (*own, *ours)}
        return tuple(_language(id_, keys) for id_, keys in merged.items())
    except (yaml.YAMLError, ValueError) as error:
        raise UsageError(f"{file}: {error}") from None


def _checked(document: Any) -> Any:
    if document:
        from jsonschema import Draft202012Validator

        for error in Draft202012Validator(json.loads(_SCHEMA.read_bytes())).iter_errors(document):
            cause = error.message
            if error.validator == "additionalProperties":
                known = Language._fields[1:]
                key = next(str(key) for key in document[error.path[0]] if key not in known)
                cause = f"unknown key '{key}'{suggestion(key, known)}"
            raise ValueError(": ".join((*map(str, error.path), cause)))
    return document


def _language(id_: str, keys: dict[str, Any]) -> Language:
    if missing := [key for key in ("suffixes", "run", "self_test") if key not in keys]:
        raise ValueError(f"{id_}: a new language needs {' and '.join(missing)}")
    values: dict[str, Any] = {"name": id_}
    for key, value in keys.items():
        try:
            values[key] = _value(key, value)
        except (ValueError, re.error) as error:
            raise ValueError(f"{id_}: {key}: {error}") from None
    return Language(id_, **values)


def _value(key: str, value: Any) -> object:
    if key == "compile":
        lines = [value] if isinstance(value, str) else value
        return tuple(filter(None, (_command(line, _PLACEHOLDERS[key]) for line in lines)))
    if key in _PLACEHOLDERS:
        return _command(value, _PLACEHOLDERS[key])
    if key in _GROUPS_NEEDED and value and re.compile(value).groups < _GROUPS_NEEDED[key]:
        raise ValueError("the pattern needs a group in parentheses")
    if key == "suffixes" and any(suffix.lower() in SUFFIXES for suffix in value):
        raise ValueError("Python's own suffixes cannot be declared")
    if isinstance(value, dict):
        return tuple(value.items())
    return tuple(value) if isinstance(value, list) else value


def _command(line: str, placeholders: tuple[str, ...]) -> tuple[str, ...]:
    for name in re.findall(r"\{(\w+)\}", line):
        if name not in placeholders:
            raise ValueError(f"there is no {{{name}}} here{suggestion(name, placeholders)}")
    words = tuple(shlex.split(line))
    if any("{sources}" in word and word != "{sources}" for word in words):
        raise ValueError("{sources} must be a word of its own")
    return words
