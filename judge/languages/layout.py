"""A submission's files as its compiler gets them, and what its commands' placeholders mean."""

import posixpath
import re
from typing import NamedTuple

from judge.languages import java
from judge.languages.companions import mentions
from judge.languages.registry import Language
from judge.languages.sources import Submission
from judge.text import decode

_LONGEST_NAME = 240


class Layout(NamedTuple):
    files: dict[str, bytes]
    sources: tuple[str, ...]  # the main file first
    main_class: str | None  # None if the language wants one, and there is none
    renamed: dict[str, str]  # to the author's own names

    def command(self, tool: str, words: tuple[str, ...], memory: int = 0) -> list[str]:
        # Behind `./`, no file's name can pass for an option.
        sources = [f"./{name}" for name in self.sources]
        values = {"main": sources[0], "class": self.main_class or "", "memory": str(memory >> 20)}
        filled: list[str] = []
        for word in (tool or words[0], *words[1:]):
            one = re.sub(r"\{(main|class|memory)\}", lambda match: values[match[1]], word)
            filled += sources if word == "{sources}" else [one]
        return filled


def lay_out(language: Language, submission: Submission) -> Layout:
    files = {submission.name: submission.source} | submission.modules
    if language.has_classes:
        return _by_classes(language, files)
    code = [name for name in files if language.is_source(name) or language.is_header(name)]
    files |= {name: _narrowed(files[name]) for name in code}
    included = {posixpath.basename(word) for it in code for word in mentions(language, files[it])}
    main, *others = files
    apart = [n for n in others if language.is_source(n) and posixpath.basename(n) not in included]
    return Layout(files, (main, *apart), "", {})


def _narrowed(content: bytes) -> bytes:
    """No compiler reads UTF-16. Other bytes stay, since a program may depend on them."""
    text, encoding = decode(content)
    return text.encode() if encoding.startswith(("utf-16", "utf-32")) else content


def _by_classes(language: Language, saved: dict[str, bytes]) -> Layout:
    """Each file goes where the compiler will look for it, and is compiled only if it is needed."""
    files: dict[str, bytes] = {}
    renamed: dict[str, str] = {}
    sources: list[str] = []
    declared: set[str] = set()
    main = None
    words = {name: mentions(language, saved[name]) for name in filter(language.is_source, saved)}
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
