"""Safe access to a package's files, and the pieces of its YAML files' schemas."""

import os
import re
from pathlib import Path

from judge import text
from judge.errors import UsageError
from judge.formats.kattis.model import Files
from judge.formats.kattis.recognising import ARCHIVES
from judge.yamlio.nodes import IssueCollector, MappingNode, Node, is_empty
from judge.yamlio.parse import parse, read_text
from judge.yamlio.schema import Schema, Section, read_settings

Constants = tuple[tuple[str, str], ...]

# The format treats a file with any other name as absent. The plus is for .c++.
_NAME = re.compile(r"(?!__pycache__$)[a-zA-Z0-9_][a-zA-Z0-9_.+-]*")
_CONSTANT = re.compile(r"\{\{([\w.]+)\}\}")
_MOST_FILLED_IN = 4 << 20


def with_constants(source: str, constants: Constants, use: re.Pattern[str] = _CONSTANT) -> str:
    """Fill in the constants, or raise `UsageError` if they would make the text too long."""
    values = dict(constants)
    if sum(len(values.get(found[1], "")) for found in use.finditer(source)) > _MOST_FILLED_IN:
        raise UsageError(f"constants may add at most {text.size(_MOST_FILLED_IN)} to a file")
    return use.sub(lambda found: values.get(found[1], found[0]), source)


def filled_in(file: Path, constants: Constants) -> bytes:
    """Return a program's file with the package's constants filled in."""
    return text.to_bytes(with_constants(text.to_text(file.read_bytes()), constants))


class Folder:
    """A package's folder, with the faults and the unused files that reading it has found."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.faults = IssueCollector()
        self.unused: dict[str, None] = {}
        self.constants: Constants = ()
        self._real = Path(os.path.realpath(root))

    def refuse(self, path: Path, cause: str) -> None:
        self.faults.add(Node(self._shown(path), 1).error("", cause))

    def ignore(self, what: Path | str, why: str = "") -> None:
        """Record something as not used."""
        name = what.relative_to(self.root).as_posix() if isinstance(what, Path) else what
        self.unused[f"{name} ({why})" if why else name] = None

    def entries(self, folder: Path) -> list[Path]:
        """Return, in order, a folder's files and folders. A missing folder has none."""
        try:
            found = sorted(folder.iterdir()) if folder.is_dir() and self._is_safe(folder) else []
        except OSError as error:
            self.refuse(folder, f"cannot be read: {error.strerror}")
            return []
        for path in found:
            if not _NAME.fullmatch(path.name) and not path.name.startswith((".", "__")):
                self.ignore(path, "the format allows no such name")
        return [path for path in found if _NAME.fullmatch(path.name) and self._is_safe(path)]

    def files(self, top: Path) -> Files:
        """Return a file, or all those under a folder, each with its name from there."""
        if top.is_file():
            return ((top.name, top),)
        return tuple(
            (f"{entry.name}/{name}" if entry.is_dir() else name, file)
            for entry in self.entries(top)
            for name, file in self.files(entry)
        )

    def mapping(self, file: Path) -> MappingNode:
        """Parse a YAML file, less its keys with no value. An absent or faulty one is empty."""
        shown = self._shown(file)
        with self.faults.gathering():
            if os.path.lexists(file) and self._is_safe(file):
                source = with_constants(read_text(file, shown), self.constants)
                root = parse(source, shown, self.faults)
                if not (isinstance(root, MappingNode) or is_empty(root)):
                    raise root.error("", "expected a mapping of keys")
                pairs = [pair for pair in root.named().values() if not is_empty(pair[1])]
                return MappingNode(shown, root.line, pairs)
        return MappingNode(shown, 1, [])

    def settings(self, file: Path, schema: Schema) -> Section:
        return read_settings(self.mapping(file), self.faults, schema)

    def _is_safe(self, path: Path) -> bool:
        real = Path(os.path.realpath(path))
        if not real.is_relative_to(self._real):
            self.refuse(path, "is a link that leads out of the package")
        elif not (os.path.isfile(real) or os.path.isdir(real)):
            self.refuse(path, "is a broken link, or not a regular file")
        elif path.is_symlink() and real in map(Path.resolve, path.parents):
            self.refuse(path, "is a link to a folder that holds it")
        elif not os.access(real, os.R_OK):
            self.refuse(path, "cannot be read")
        else:
            return True
        return False

    def _shown(self, path: Path) -> str:
        is_unpacked = self.root.suffix.lower() in ARCHIVES
        return path.relative_to(self.root.parent).as_posix() if is_unpacked else text.shown(path)
