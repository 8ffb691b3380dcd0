"""Writes the manual's tables of commands, options and keys from the code. `make docs` runs this.

A table stands between the lines `<!-- table: NAME -->` and `<!-- end of table -->`. NAME is
`commands`, `options`, or a schema's name, which may be followed by the keys to describe.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any

import click

from judge.cli.main import commands

DOCS = Path(__file__).parent
_TABLE = re.compile(r"(?s)(<!-- table: ([^>]+) -->\n).*?(<!-- end of table -->)")
_FLAG = re.compile(r"(?<![\w`-])--[a-z][a-z-]*")
_TYPES = {"string": "text", "array": "list", "object": "mapping"}
_SHARED_BY = 3  # an option that this many commands have is described once
Schema = dict[str, Any]


def with_tables(page: str) -> str:
    return _TABLE.sub(lambda found: f"{found[1]}\n{_table_named(found[2])}\n\n{found[3]}", page)


def _table_named(name: str) -> str:
    if name == "commands":
        rows = (
            (f"[`judge {it}`](#judge-{it.replace(' ', '-')})", _summary(command))
            for it, command in leaves()
        )
        return _table(("Command", "What it does"), rows)
    if name == "options":
        counts = Counter(option for _, command in leaves() for option in _options(command))
        shared = [option for option, count in counts.items() if count >= _SHARED_BY]
        sections = (_section(*each, shared) for each in leaves())
        return "\n\n".join(["### Shared options", _table(("Option", "Meaning"), shared), *sections])
    file, *wanted = name.split()
    root = json.loads((files("judge") / "schemas" / f"{file}.schema.json").read_bytes())
    keys = dict(_keys(root, root, "", ()))
    if wanted:
        keys = {it: keys[it] for key in wanted for it in keys if f"{it}.".startswith(f"{key}.")}
    elif root.get("title", "").startswith("Output of"):
        del keys["format"]  # which the page describes once
    return _table(("Key", "Value", "Meaning"), ((f"`{it}`", *row) for it, row in _folded(keys)))


def _folded(keys: dict[str, tuple[str, str]]) -> Iterator[tuple[str, tuple[str, str]]]:
    """Name a key in its parent's row if it needs no explanation, or has had the same one above."""
    rows = dict[str, tuple[str, str]]()
    plain, repeated = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for path, (kind, meaning) in keys.items():
        parent, _, name = path.rpartition(".")
        if parent not in keys:
            rows[path] = kind, meaning
        elif parent not in rows:
            continue
        elif not (meaning or "`" in kind or any(it.startswith(f"{path}.") for it in keys)):
            plain[parent].append(f"`{name}`")
        elif any(it.endswith(f".{name}") and rows[it] == keys[path] for it in rows):
            repeated[parent].append(f"`{name}`")
        else:
            rows[path] = kind, meaning
    for path, (kind, meaning) in rows.items():
        if path in plain:
            has_others = path in repeated or any(it.startswith(f"{path}.") for it in rows)
            meaning += f" {'Further keys' if has_others else 'Keys'}: {', '.join(plain[path])}."
        if path in repeated:
            meaning += f" Keys as above: {', '.join(repeated[path])}."
        yield path, (kind, meaning.lstrip())


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in rows)
    return "\n".join(
        [
            f"| {' | '.join(headings)} |",
            "|---" * len(headings) + "|",
            *(f"| {it} |" for it in lines),
        ]
    )


def leaves(group: click.Group = commands, prefix: str = "") -> Iterator[tuple[str, click.Command]]:
    """Yield each command that does something, under the words that are typed for it."""
    context = click.Context(group)
    for name in group.list_commands(context):
        if isinstance(command := group.get_command(context, name), click.Group):
            yield from leaves(command, f"{name} ")
        elif command:
            yield prefix + name, command


def _summary(command: click.Command) -> str:
    return _as_markdown((command.help or "").partition("\n\n")[0])


def _options(command: click.Command) -> list[tuple[str, str]]:
    """Return the flags and the meaning of each of a command's options."""
    context = click.Context(command)
    records = (
        each.get_help_record(context) for each in command.params if isinstance(each, click.Option)
    )
    return [(f"`{flags}`", _as_markdown(text)) for flags, text in filter(None, records)]


def _section(name: str, command: click.Command, shared: list[tuple[str, str]]) -> str:
    context = click.Context(command)
    usage = " ".join(it for it in command.collect_usage_pieces(context) if it != "[OPTIONS]")
    paragraphs = (
        it for it in (command.help or "").split("\n\n") if not it.startswith("PROBLEM is an id")
    )
    text = f"`judge {name} {usage}".rstrip() + f"`: {_as_markdown(' '.join(paragraphs))}"
    parts = [f"### judge {name}", text]
    if own := [it for it in _options(command) if it not in shared]:
        parts.append(_table(("Option", "Meaning"), own))
    if flags := [re.findall(r"--[a-z-]+", it[0])[0] for it in _options(command) if it in shared]:
        parts.append(f"Shared options: {', '.join(f'`{it}`' for it in flags)}.")
    return "\n\n".join(parts)


def _as_markdown(text: str) -> str:
    parts = re.sub(
        r" \[default: (.*?)\]", r" Default: \1.", " ".join(text.replace("\b", "").split())
    ).split("`")
    return "`".join(it if at % 2 else _FLAG.sub(r"`\g<0>`", it) for at, it in enumerate(parts))


def _keys(
    root: Schema, schema: Schema, path: str, inside: tuple[str, ...]
) -> Iterator[tuple[str, tuple[str, str]]]:
    """Yield each key by its dotted path, with its kind of value and its description."""
    if (target := schema.get("$ref")) and target not in inside:
        yield from _keys(root, _resolved(root, schema), path, (*inside, target))
    for key, own in schema.get("properties", {}).items():
        if isinstance(own, dict):
            whole = _resolved(root, own) | own
            yield path + key, (_kind(root, whole), whole.get("description", ""))
            yield from _keys(root, own, f"{path}{key}.", inside)
    if isinstance(named := schema.get("additionalProperties"), dict):
        yield from _keys(root, named, f"{path}NAME." if path else "", inside)
    for part in (schema.get("items"), *schema.get("anyOf", ()), *schema.get("oneOf", ())):
        if isinstance(part, dict):
            yield from _keys(root, part, path, inside)


def _resolved(root: Schema, schema: Schema) -> Schema:
    """Return what a schema's `$ref` leads to, which is empty if it has none."""
    found = root if "$ref" in schema else {}
    for step in schema.get("$ref", "").split("/")[1:]:
        found = found[step]
    return found


def _kind(root: Schema, schema: Schema) -> str:
    if values := schema.get("enum") or ([schema["const"]] if "const" in schema else []):
        return ", ".join(f"`{it if isinstance(it, str) else json.dumps(it)}`" for it in values)
    types = schema.get("type", [])
    kinds = [_TYPES.get(it, it) for it in ([types] if isinstance(types, str) else types)]
    choices = (*schema.get("anyOf", ()), *schema.get("oneOf", ()))
    kinds = kinds or [_kind(root, _resolved(root, it) | it) for it in choices]
    return " or ".join(dict.fromkeys(kinds)) or "any"


if __name__ == "__main__":
    for file in DOCS.rglob("*.md"):
        file.write_text(with_tables(file.read_text(encoding="utf-8")), encoding="utf-8")
