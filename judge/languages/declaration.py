"""One entry of a languages.yaml."""

import os
import re
from typing import NamedTuple

from judge.text import decode


class Declaration(NamedTuple):
    """The keys of `languages.schema.json`. Commands are split into words."""

    id: str
    name: str
    suffixes: tuple[str, ...]
    run: tuple[str, ...]
    self_test: str
    compile: tuple[tuple[str, ...], ...] = ()  # alternatives: the first that works is used
    keep: tuple[str, ...] = ()
    version: tuple[str, ...] = ()
    headers: tuple[str, ...] = ()
    reads: tuple[str, ...] = ()
    files: tuple[tuple[str, str], ...] = ()
    runtime_memory: int = 0
    entry: str = ""
    uses: str = ""
    error: str = ""
    out_of_memory: str = ""

    @property
    def has_classes(self) -> bool:
        """Return whether Java's rules name its files and find where a program starts."""
        return any("{class}" in word for word in self.run)

    def is_source(self, name: str) -> bool:
        return _has_suffix(name, self.suffixes)

    def is_header(self, name: str) -> bool:
        return _has_suffix(name, self.headers)

    def is_code(self, name: str) -> bool:
        return _has_suffix(name, self.suffixes + self.headers)

    def has_entry_point(self, source: bytes) -> bool | None:
        return bool(re.search(self.entry, decode(source)[0], re.M)) if self.entry else None

    def mentions(self, source: bytes) -> set[str]:
        """Return the names of the files or classes that a source seems to use."""
        found = re.finditer(self.uses, decode(source)[0], re.M) if self.uses else ()
        return {match[1] for match in found if match[1]}


def _has_suffix(name: str, suffixes: tuple[str, ...]) -> bool:
    suffix = os.path.splitext(name)[1]
    return suffix in suffixes or suffix.lower() in suffixes
