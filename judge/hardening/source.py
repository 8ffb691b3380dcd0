"""A Python file that can be edited by the nodes of its syntax tree."""

import ast
import re
from collections.abc import Iterator, Mapping
from typing import Any

Span = tuple[int, int]  # offsets in UTF-8 bytes, as `ast` counts them
Part = ast.expr | ast.stmt | Span
Mutations = Iterator[tuple[str, Mapping[Any, str]]]  # a mistake's name, and each `Part`'s new text


class Source:
    """A parsed file, which is edited as text so that the rest keeps its layout."""

    def __init__(self, text: str, *, is_script: bool = False) -> None:
        self.nodes: list[ast.AST] = []  # those that bear on the answer, from the top down
        self._bytes = text.encode()
        self._starts = [0, *(match.end() for match in re.finditer(b"\n", self._bytes))]
        pending: list[ast.AST] = [ast.parse(text)]
        while pending:
            node = pending.pop()
            if isinstance(node, ast.If) and "__name__" in self.text(node.test):
                pending += reversed(node.body if is_script else [])  # only a script runs it
                continue
            if isinstance(node, ast.Raise | ast.Assert | ast.JoinedStr | ast.arg):
                continue
            self.nodes.append(node)
            hints = (getattr(node, "annotation", None), getattr(node, "returns", None))
            pending += reversed([part for part in ast.iter_child_nodes(node) if part not in hints])

    def span(self, part: Part) -> Span:
        if isinstance(part, tuple):
            return part
        first, last = self._starts[part.lineno - 1], self._starts[(part.end_lineno or 1) - 1]
        return first + part.col_offset, last + (part.end_col_offset or 0)

    def text(self, part: Part) -> str:
        return self._bytes[slice(*self.span(part))].decode()

    def edited(self, edits: Mapping[Part, str]) -> str:
        edited = self._bytes
        for (start, end), new in sorted(((self.span(p), edits[p]) for p in edits), reverse=True):
            edited = edited[:start] + new.encode() + edited[end:]
        return edited.decode()
