"""A package's files as the format sees them, and what reading them has found."""

import os
import re
from pathlib import Path
from typing import Any

from judge import text
from judge.formats.kattis.recognising import ARCHIVES
from judge.yamlio.nodes import IssueCollector, MappingNode, Node, is_empty
from judge.yamlio.parse import parse, read_text
from judge.yamlio.schema import Section, read_settings

Constants = tuple[tuple[str, str], ...]
Schema = dict[str, Any]

TEXT: Schema = {"type": "string"}
TEXTS: Schema = {"type": "array", "items": TEXT}
TEXT_OR_TEXTS: Schema = {"type": ["string", "array"], "items": TEXT}
BOOLEAN: Schema = {"type": "boolean"}
NUMBER: Schema = {"type": "number"}
ANYTHING: Schema = {}

_NAME = re.compile(r"[a-zA-Z0-9_][a-zA-Z0-9_.+-]*")  # the plus is for .c++
_CONSTANT = re.compile(r"\{\{([\w.]+)\}\}")


def keys(**properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def one_of(*words: str) -> Schema:
    return {"type": "string", "enum": list(words)}


def with_constants(source: str, constants: Constants) -> str:
    values = dict(constants)
    return _CONSTANT.sub(lambda found: values.get(found[1], found[0]), source)


def filled_in(file: Path, constants: Constants) -> bytes:
    """A program's file, with the package's constants in it."""
    return text.to_bytes(with_constants(text.to_text(file.read_bytes()), constants))


def is_named_well(path: Path) -> bool:
    """The format treats any other file as absent."""
    return bool(_NAME.fullmatch(path.name)) and path.name != "__pycache__"


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.faults = IssueCollector()
        self.unused: dict[str, None] = {}
        self.constants: Constants = ()
        self._real = Path(os.path.realpath(root))

    def name(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def refuse(self, path: Path, cause: str) -> None:
        self.faults.add(Node(self._shown(path), 1).error("", cause))

    def pass_over(self, what: Path | str) -> None:
        self.unused[self.name(what) if isinstance(what, Path) else what] = None

    def entries(self, folder: Path) -> list[Path]:
        """Files and folders that lie within the package, in order. No folder, no entries."""
        try:
            found = sorted(folder.iterdir()) if folder.is_dir() and self._is_safe(folder) else []
        except OSError as error:
            self.refuse(folder, f"cannot be read: {error.strerror}")
            return []
        for path in found:
            if not is_named_well(path) and not path.name.startswith((".", "__")):
                self.pass_over(f"{self.name(path)} (the format allows no such name)")
        return [path for path in found if is_named_well(path) and self._is_safe(path)]

    def files(self, top: Path) -> tuple[tuple[str, Path], ...]:
        """A file, or all those under a folder, each with its name from there."""
        if top.is_file():
            return ((top.name, top),)
        return tuple(
            (f"{entry.name}/{name}" if entry.is_dir() else name, file)
            for entry in self.entries(top)
            for name, file in self.files(entry)
        )

    def mapping(self, file: Path) -> MappingNode:
        """Empty if the file is absent or faulty. A key with no value counts as left out."""
        shown = self._shown(file)
        with self.faults.gathering():
            if os.path.lexists(file) and self._is_safe(file):
                source = with_constants(read_text(file, Node(shown, 1)), self.constants)
                root = parse(source, shown, self.faults)
                if isinstance(root, MappingNode):
                    return MappingNode(
                        shown, root.line, [p for p in root.pairs if not is_empty(p[1])]
                    )
                if not is_empty(root):
                    raise root.error("", "expected a mapping of keys")
        return MappingNode(shown, 1, [])

    def settings(self, file: Path, schema: Schema) -> Section:
        return read_settings(self.mapping(file), self.faults, schema)

    def _is_safe(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self._real):
            self.refuse(path, "is a link that leads out of the package")
        elif not (os.path.isfile(real) or os.path.isdir(real)):
            self.refuse(path, "is a broken link, or not a regular file")
        elif path.is_symlink() and real in map(Path.resolve, self._above(path)):
            self.refuse(path, "is a link to a folder that holds it")
        elif not os.access(real, os.R_OK):
            self.refuse(path, "cannot be read")
        else:
            return True
        return False

    def _above(self, path: Path) -> list[Path]:
        return [parent for parent in path.parents if parent.is_relative_to(self.root)]

    def _shown(self, path: Path) -> str:
        is_unpacked = self.root.suffix.lower() in ARCHIVES
        return f"{self.root.name}/{self.name(path)}" if is_unpacked else text.shown(path)
