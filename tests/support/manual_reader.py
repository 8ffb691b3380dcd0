"""Follows a page of the manual as its reader would, by the rules in manual.py."""

import json
import os
import re
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import click
import yaml
from jsonschema import Draft202012Validator

from judge.classroom.assignment_file import read_assignment
from judge.cli.main import commands
from judge.formats.native.reader import read_spec
from judge.languages.reader import read_declarations
from tests.support.manual import ROOT, Block, Command, Page

SCHEMAS = {
    file.name: json.loads(file.read_text(encoding="utf-8"))
    for file in sorted((ROOT / "judge/schemas").glob("*.json"))
}
OUTPUTS = {name: schema for name, schema in SCHEMAS.items() if "Output of" in schema["title"]}

_PROGRAMS = {"judge": "-m judge", "pytest": "-m pytest", "python": ""}
_LOOKS_TYPED = re.compile(r"(?m)^\s*(\$ |(judge|python|pip|pipx|make|dask) [-a-z])")
_MEASURE = re.compile(r"\b\d[\d.]* (us|ms|s|KB|MB)\b")


class Reader:
    """Works in `folder`, and keeps its programs and its progress in `home`."""

    def __init__(self, folder: Path, home: Path) -> None:
        self.folder = folder
        folder.mkdir(exist_ok=True)
        home.mkdir(exist_ok=True)
        for name, module in _PROGRAMS.items():
            script = f'#!/bin/sh\nexec {shlex.quote(sys.executable)} {module} "$@"\n'
            (home / name).write_text(script)
            (home / name).chmod(0o755)
        inherited = {key: value for key, value in os.environ.items() if "PYTEST" not in key}
        self.environment = inherited | {
            "PATH": f"{home}{os.pathsep}{os.environ['PATH']}",
            "JUDGE_DATA_DIR": str(folder),
            "COLUMNS": "100",
            "NO_COLOR": "1",
            "PYTHONUTF8": "1",
        }

    def follow(self, page: Page) -> None:
        blocks = [block for block in page.blocks if not block.exemption]
        for block in blocks:
            try:
                self._take(block)
            except Exception as error:
                error.add_note(f"in the block at {block.place}")
                raise
        typed = {word for block in blocks for each in block.commands for word in each.words}
        written = {block.file for block in blocks if not block.is_quoted}
        for name in sorted(written - typed):  # last, since a spec may need files that follow it
            if name.endswith(".yaml"):
                _read_yaml(self.folder / name)

    def _take(self, block: Block) -> None:
        if block.is_quoted:
            source = (ROOT / block.file).read_text(encoding="utf-8")
            assert block.text.partition("\n")[2] in source, f"{block.file} has no such lines"
        elif block.file:
            self._write(block, block.file)
        elif block.language in ("sh", "console"):
            for command in block.commands:
                self._run(command)
        elif block.language == "python":
            self._run(Command(f"python -c {shlex.quote(block.text)}"))
        elif block.language == "yaml":
            _read_yaml(self._write(block, "example.yaml"))
        elif block.language == "json":
            _validate(json.loads(block.text))
        elif block.language == "sql":
            [file] = self.folder.glob("*.db")
            with closing(sqlite3.connect(file)) as database:
                assert database.execute(block.text).fetchall(), "the query finds nothing"
        else:
            assert block.language == "text", f"nothing runs a block of `{block.language}`"
            assert not _LOOKS_TYPED.search(block.text), "a command belongs in an `sh` block"

    def _write(self, block: Block, name: str) -> Path:
        if name.endswith(".py"):
            compile(block.text, name, "exec")
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        earlier = file.read_text(encoding="utf-8") if block.is_continued else ""
        file.write_text(earlier + block.text, encoding="utf-8")
        return file

    def _run(self, command: Command) -> None:
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command.line],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        printed = done.stdout + done.stderr
        story = f"\n$ {command.line}\n{printed}"
        assert done.returncode == command.exit_code, f"it exits with {done.returncode}:{story}"
        # The two streams are read apart, so only stdout has an order.
        results, notices = iter(done.stdout.splitlines()), done.stderr.splitlines()
        for line in command.shown:
            if line.strip() not in ("", "...") and "TLE" not in line:
                found = _is_among(line, notices) or _is_among(line, results)
                assert found, f"it does not print {line!r}:{story}"
        if "--format json" in command.line and done.stdout.startswith("{"):
            _validate(json.loads(done.stdout))


def parse(words: list[str]) -> None:
    """Parse the words after `judge`, raising what Click would."""
    command, rest = subcommand(words)
    command.make_context(command.name, rest).close()


def subcommand(words: list[str]) -> tuple[click.Command, list[str]]:
    command = commands
    while isinstance(command, click.Group) and words and not words[0].startswith("-"):
        _, command, words = command.resolve_command(click.Context(command), words)
    return command, words


def options(command: click.Command) -> set[str]:
    """Return the options of a command and of the commands under it."""
    context = click.Context(command)
    names = {name for each in command.get_params(context) for name in each.opts}
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            names |= options(command.get_command(context, name))
    return names


def _steady(line: str) -> str:
    return " ".join(re.sub("-{3,}", "---", _MEASURE.sub("MEASURE", line)).split())


def _is_among(shown: str, lines) -> bool:
    pattern = ".*".join(map(re.escape, _steady(shown).split("...")))
    return any(re.fullmatch(pattern, _steady(line)) for line in lines)


def _read_yaml(file: Path) -> None:
    if file.name == "languages.yaml":
        read_declarations(file.name, file.read_bytes())
    elif "problems" in yaml.load(file.read_bytes(), yaml.BaseLoader):
        read_assignment(file)
    else:
        read_spec(file, needs_cases=False)


def _validate(document: dict) -> None:
    faults = {
        name: [
            f"{error.json_path}: {error.message}"
            for error in Draft202012Validator(_closed(schema)).iter_errors(document)
        ]
        for name, schema in OUTPUTS.items()
        if set(schema["required"]) <= document.keys()
    }
    assert [] in faults.values(), f"it fits no schema: {faults}"


def _closed(schema):
    """Forbid unknown keys. The published schemas allow them, so a made-up one would pass."""
    if not isinstance(schema, dict):
        return schema
    inner = {key: value if key == "$defs" else _closed(value) for key, value in schema.items()}
    return inner | ({"unevaluatedProperties": False} if "properties" in schema else {})
