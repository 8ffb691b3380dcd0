"""A submission's files as its compiler gets them, and what its commands' placeholders mean."""

import posixpath
import re
from typing import NamedTuple

from judge.languages import java
from judge.languages.declaration import Declaration
from judge.model.submission import Submission
from judge.text import decode

_LONGEST_NAME = 240


class Layout(NamedTuple):
    files: dict[str, bytes]
    sources: tuple[str, ...]  # the main file first
    main_class: str | None  # None if the language wants one, and there is none
    renamed: dict[str, str]  # each file's name here, to the author's own

    def command(self, tool: str, words: tuple[str, ...], memory: int = 0) -> list[str]:
        # Behind `./`, no file's name can pass for an option.
        sources = [f"./{name}" for name in self.sources]
        values = {"main": sources[0], "class": self.main_class or "", "memory": str(memory >> 20)}
        filled: list[str] = []
        for word in (tool or words[0], *words[1:]):
            one = re.sub(r"\{(main|class|memory)\}", lambda match: values[match[1]], word)
            filled += sources if word == "{sources}" else [one]
        return filled


def lay_out(language: Declaration, submission: Submission) -> Layout:
    files = submission.code
    if language.has_classes:
        return _by_classes(language, files)
    code = list(filter(language.is_code, files))
    files |= {name: _as_utf8(files[name]) for name in code}
    included = {posixpath.basename(word) for it in code for word in language.mentions(files[it])}
    main, *others = files
    apart = [n for n in others if language.is_source(n) and posixpath.basename(n) not in included]
    return Layout(files, (main, *apart), "", {})


def _as_utf8(content: bytes) -> bytes:
    """Convert UTF-16, which no compiler reads. Keep other bytes: a program may depend on them."""
    text, encoding = decode(content)
    return text.encode() if encoding.startswith(("utf-16", "utf-32")) else content


def _by_classes(language: Declaration, saved: dict[str, bytes]) -> Layout:
    """Put each file where the compiler will look for it, and list only those it would miss."""
    files: dict[str, bytes] = {}
    renamed: dict[str, str] = {}
    sources: list[str] = []
    declared: set[str] = set()
    main = None
    words = {name: language.mentions(saved[name]) for name in filter(language.is_source, saved)}
    for name in words:
        text = decode(saved[name])[0]
        outline = java.outline(text, _stem(name))
        place = _place(name, outline)
        types = {outline.package + type_ for type_ in outline.types}
        if place in files or types & declared:
            continue  # another version, or another program's class of the same name
        unfindable = outline.types - {_stem(place)}
        is_sought = any(unfindable & words[other] for other in words if other != name)
        if not files or is_sought or (outline.mains and not main):
            sources.append(place)
        files[place], renamed[place] = text.encode(), name
        declared |= types
        main = main or next(iter(outline.mains), None)
    return Layout(files, tuple(sources), main, renamed)


def _stem(name: str) -> str:
    return posixpath.splitext(posixpath.basename(name))[0]


def _place(name: str, outline: java.Outline) -> str:
    stem, suffix = _stem(name), posixpath.splitext(name)[1]
    place = "/".join([*filter(None, outline.package.split(".")), outline.public or stem])
    return (place if len(place.encode(errors="replace")) < _LONGEST_NAME else stem) + suffix.lower()
