"""`!file PATH`: values kept in files beside the spec."""

import json
import re
from pathlib import Path

from judge import text
from judge.yamlio.nodes import IssueCollector, Node, ScalarNode, Style
from judge.yamlio.parse import parse, read_bytes

MAX_INCLUDED = 64 << 20  # bytes, counted at each use

# JSON writes a rare character as two escapes, which YAML refuses.
_SURROGATES = re.compile(r"\\\\|(\\ud[89ab]\w\w\\ud[c-f]\w\w)", re.IGNORECASE)


class Includes:
    def __init__(self, spec_file: Path) -> None:
        self.files: dict[Path, None] = {}  # in the order of first use
        self._spec_file = spec_file
        self._included = 0

    def resolve(self, node: Node, path: str) -> Node:
        """The content of the file that `node` names; any other node is returned as it is."""
        if not isinstance(node, ScalarNode) or node.style is not Style.FILE:
            return node
        file, source = self._locate(node, path), text.decode(self.saved(node, path))[0]
        suffix = file.suffix.lower()
        if suffix not in (".yaml", ".yml", ".json"):
            return ScalarNode(str(file), 0, source, Style.LITERAL)  # rows start on the next line
        if suffix == ".json":
            source = _SURROGATES.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], source)
        faults = IssueCollector()
        root = parse(source, str(file), faults)
        faults.raise_any()
        return self.resolve(root, path)

    def saved(self, node: ScalarNode, path: str) -> bytes:
        """The bytes of the file that `node` names."""
        file = self._locate(node, path)
        if self._included <= MAX_INCLUDED:
            content = read_bytes(file, node, path)
            self._included += len(content)
        if self._included > MAX_INCLUDED:
            raise node.error(path, f"included files exceed {text.size(MAX_INCLUDED)} in all")
        self.files[file] = None
        return content

    def _locate(self, node: ScalarNode, path: str) -> Path:
        if node.file != str(self._spec_file):
            raise node.error(path, "an included file cannot include another")
        folder = self._spec_file.parent
        file = folder / node.text.replace("\\", "/")
        try:
            inside = file.resolve().is_relative_to(folder.resolve())
            exists = inside and file.is_file()
        except (OSError, RuntimeError, ValueError):
            inside, exists = True, False
        if not inside:
            raise node.error(path, f"{node.text} lies outside the spec's folder")
        if not exists:
            raise node.error(path, f"there is no file {node.text!r} beside the spec")
        if file.samefile(self._spec_file):
            raise node.error(path, "the spec cannot include itself")
        return file
