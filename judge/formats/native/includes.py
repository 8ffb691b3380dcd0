"""`!file PATH`: values kept in files beside the spec."""

import json
import os
import re
from pathlib import Path

from judge import text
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

    def resolve(self, node: Node, path: str) -> Node:
        """Return the content of the file that a `!file` node names, or any other node as it is."""
        if node.style is not Style.FILE:
            return node
        source, file = text.decode(self.read_bytes(node, path)), self._file(node)
        if (suffix := file.suffix.lower()) not in (".yaml", ".yml", ".json"):
            return ScalarNode(str(file), 0, source, Style.LITERAL)  # rows start on the next line
        if suffix == ".json":
            source = _SURROGATES.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], source)
        return self.resolve(parse(source, str(file)), path)

    def read_bytes(self, node: Node, path: str) -> bytes:
        """Return the bytes of the file that a `!file` node names."""
        file, folder = self._file(node), self._spec_file.parent.resolve()
        if node.file != str(self._spec_file):
            raise node.error(path, "an included file cannot include another")
        if "\0" not in node.text and not Path(os.path.realpath(file)).is_relative_to(folder):
            raise node.error(path, f"{node.text} lies outside the spec's folder")
        if not os.path.isfile(file):
            raise node.error(path, f"there is no file {node.text!r} beside the spec")
        if file.samefile(self._spec_file):
            raise node.error(path, "the spec cannot include itself")
        content = read_bytes(file, node, path) if self._size <= _MAX_INCLUDED else b""
        self._size += len(content)
        if self._size > _MAX_INCLUDED:
            raise node.error(path, f"included files exceed {text.size(_MAX_INCLUDED)} in all")
        self.files[file.absolute()] = None
        return content

    def _file(self, node: Node) -> Path:
        return self._spec_file.parent / node.text.replace("\\", "/")
