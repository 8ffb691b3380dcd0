"""A submission's files as its compiler gets them, and what its commands' placeholders mean."""

import posixpath
import re
from typing import NamedTuple

from judge.loading.languages import java
from judge.loading.languages.declarations import Language
from judge.loading.submission import Submission
from judge.text import decode


class Layout(NamedTuple):
    files: dict[str, bytes]
    sources: tuple[str, ...]  # the main file first
    main_class: str | None  # None if the language wants one, and there is none
    renamed: dict[str, str]  # to the author's own names

    def command(self, tool: str, words: tuple[str, ...], memory: int = 0) -> list[str]:
        # Behind `./`, no file's name can pass for an option.
        sources = [f"./{name}" for name in self.sources]
        values = {"main": sources[0], "class": self.main_class or "", "memory": str(memory >> 20)}
        filled = []
        for word in (tool or words[0], *words[1:]):
            one = re.sub(r"\{(main|class|memory)\}", lambda match: values[match[1]], word)
            filled += sources if word == "{sources}" else [one]
        return filled


def lay_out(language: Language, submission: Submission) -> Layout:
    files = {submission.name: submission.source} | submission.modules
    if any("{class}" in word for word in language.run):
        return _by_classes(language, files)
    files = {name: _narrowed(content) for name, content in files.items()}
    included = {
        posixpath.basename(match[1])
        for content in (files.values() if language.uses else ())
        for match in re.finditer(language.uses, decode(content)[0])
    }
    main, *others = files
    apart = [n for n in others if language.is_source(n) and posixpath.basename(n) not in included]
    return Layout(files, (main, *apart), "", {})


def _narrowed(content: bytes) -> bytes:
    """No compiler reads UTF-16. Other bytes stay, since a program may depend on them."""
    text, encoding = decode(content)
    return text.encode() if encoding.startswith(("utf-16", "utf-32")) else content


def _by_classes(language: Language, saved: dict[str, bytes]) -> Layout:
    files: dict[str, bytes] = {}
    renamed: dict[str, str] = {}
    mains: list[str] = []
    for name in filter(language.is_source, saved):
        text = decode(saved[name])[0]
        outline = java.outline(text)
        stem, suffix = posixpath.splitext(name)
        if outline.public and len(outline.public.encode()) < 240:
            stem = posixpath.join(posixpath.dirname(name), outline.public)
        wanted = stem + suffix.lower()
        place = name if wanted in saved or wanted in files else wanted
        files[place], renamed[place] = text.encode(), name
        mains += outline.mains
    return Layout(files, tuple(files), next(iter(mains), None), renamed)
