"""Which of the files near a main file belong to its program. They are searched, never parsed."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from judge.languages.registry import Language
from judge.text import decode

_MOST_SEARCHED = 200


def is_part(language: Language, source: bytes) -> bool:
    """Whether it plainly has no entry point, and so can only be part of another's program."""
    return bool(language.entry) and not re.search(language.entry, decode(source)[0], re.M)


def mentions(language: Language, source: bytes) -> set[str]:
    found = re.finditer(language.uses, decode(source)[0], re.M) if language.uses else ()
    return {match[1] for match in found if match[1]}


def companions(
    language: Language, main: str, nearby: Iterable[str], read: Callable[[str], bytes]
) -> Iterator[str]:
    """What the main file uses, however indirectly, and the sources behind the headers in that."""
    names = [name for name in nearby if language.is_source(name) or language.is_header(name)]
    read = cache(read)

    @cache
    def used_by(user: str) -> list[str]:
        return _named(language, mentions(language, read(user)), user, names)

    def may_join(name: str) -> bool:
        """Two entry points clash, except in classes."""
        is_free = language.has_classes or not language.entry or language.is_header(name)
        return is_free or is_part(language, read(name))

    def behind(header: str) -> Iterator[str]:
        for name in filter(language.is_source, names[:_MOST_SEARCHED]):
            if _stem(name) == _stem(header) or header in used_by(name):
                yield name

    found = [main]
    for user in found:  # which grows
        for name in (*used_by(user), *(behind(user) if language.is_header(user) else ())):
            if name not in found and len(found) <= _MOST_SEARCHED and may_join(name):
                found.append(name)
                yield name


def _named(language: Language, words: set[str], user: str, names: list[str]) -> list[str]:
    folder = posixpath.dirname(user)
    if language.has_classes:  # wherever its package has put it, but the nearest first
        found = (name for name in names if posixpath.basename(_stem(name)) in words)
        return sorted(found, key=lambda name: posixpath.dirname(name) != folder)
    paths = {posixpath.normpath(posixpath.join(at, word)) for word in words for at in (folder, "")}
    return [
        name for name in names if {name, _stem(name), _stem(name).removesuffix("/index")} & paths
    ]


def _stem(name: str) -> str:
    return posixpath.splitext(name)[0]
