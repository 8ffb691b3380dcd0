"""`!file PATH`: values kept in files beside the spec."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path

from judge import text
from judge.languages.folder import is_unlisted
from judge.yamlio.nodes import Node, ScalarNode, Style
from judge.yamlio.parse import parse, read_bytes

_MAX_INCLUDED = 64 << 20  # bytes, counted at each use
# JSON writes a rare character as two escapes, which YAML refuses.
_SURROGATES = re.compile(r"\\\\|(\\ud[89ab]\w\w\\ud[c-f]\w\w)", re.IGNORECASE)


class Includes:
    """The files that one spec includes."""

    def __init__(self, spec_file: Path) -> None:
        self.files: dict[Path, None] = {}  # absolute, in the order of first use
        self._spec_file, self._size = spec_file, 0

    def resolve(self, node: Node, path: str, *, is_text: bool = False) -> Node:
        """Return the content of the file that a `!file` node names, or any other node as it is."""
        if node.style is not Style.FILE:
            return node
        source, file = text.decode(self.read_bytes(node, path)), self._file(node)
        if not (source.strip() or is_text):  # more likely cut short than meant
            cause = f"{node.text} is empty; write an empty value, such as [], in the spec itself"
            raise node.error(path, cause)
        if (suffix := file.suffix.lower()) not in (".yaml", ".yml", ".json"):
            return ScalarNode(str(file), 0, source, Style.LITERAL)  # rows start on the next line
        if suffix == ".json" and "\\" in source:
            source = _SURROGATES.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], source)
        return self.resolve(parse(source, str(file)), path)

    def read_bytes(self, node: Node, path: str) -> bytes:
        """Return the bytes of the file that a `!file` node names."""
        self._check(file := self._file(node), node, path)
        content = read_bytes(file, node, path) if self._size <= _MAX_INCLUDED else b""
        self._size += len(content)
        if self._size > _MAX_INCLUDED:
            raise node.error(path, f"included files exceed {text.size(_MAX_INCLUDED)} in all")
        self.files[file.absolute()] = None
        return content

    def files_at(self, node: Node, path: str) -> Iterator[tuple[str, Path]]:
        """Yield the file that a node names, or each file in that folder with its name there."""
        top = Path(os.path.abspath(self._file(node)))
        found = [top]
        if os.path.isdir(top) and self._is_inside(top):
            inner = sorted(filter(Path.is_file, top.rglob("*")))
            found = [it for it in inner if not any(map(is_unlisted, it.relative_to(top).parts))]
        if not found:
            raise node.error(path, f"the folder {node.text} holds no file")
        for file in found:
            self._check(file, node, path)
            self.files[file] = None
            yield file.relative_to(top).as_posix(), file

    def _check(self, file: Path, node: Node, path: str) -> None:
        if node.file != str(self._spec_file):
            raise node.error(path, "an included file cannot include another")
        if "\0" not in node.text and not self._is_inside(file):
            raise node.error(path, f"{node.text} lies outside the spec's folder")
        if not os.path.isfile(file):
            raise node.error(path, f"there is no file {node.text!r} beside the spec")
        if file.samefile(self._spec_file):
            raise node.error(path, "the spec cannot include itself")

    def _is_inside(self, file: Path) -> bool:
        return Path(os.path.realpath(file)).is_relative_to(self._spec_file.parent.resolve())

    def _file(self, node: Node) -> Path:
        return self._spec_file.parent / node.text.replace("\\", "/")
