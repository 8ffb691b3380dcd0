"""Java's rules: a source's classes give the file its place, and the program its start."""

import posixpath
import re
from collections.abc import Iterator
from typing import NamedTuple

from judge.languages.toolchain import Declaration
from judge.text import decode

# Each alternative matches once it has begun, even if it is never closed, which keeps this linear.
_NOT_CODE = re.compile(
    r'//[^\n]*|/\*.*?(?:\*/|\Z)|"""(?:\\.?|[^\\])*?(?:"""|\Z)'
    r"""|"(?>\\.|[^"\\\n])*+"?|'(?>\\.|[^'\\\n])*+'?""",
    re.S,
)
_PACKAGE = re.compile(r"\bpackage\s++([\w$.\s]{1,300});")
_TOKEN = re.compile(
    r"(?<![\w$.])(?:(?:class|interface|enum|record(?=\s++[\w$]++\s*+[(<]))\s++(?P<type>[\w$]{1,200})"
    r"|(?P<main>void\s++main\s*+\((?=[^(),]{0,99}\bString\b[^(),]{0,99}(?:\[|\.{3})[^(),]{0,99}\)))"
    r"|(?P<plain>void\s++main\s*+\(\s*+\))|public\b)|[{};]"
)
_DEEPEST = 8
_LONGEST_NAME = 240


class Outline(NamedTuple):
    package: str  # with a final dot, if there is one
    types: frozenset[str]  # the top-level ones
    public: str  # the public top-level type, if there is one
    mains: tuple[str, ...]  # binary names of the types with a `main`, the likeliest first


def outline(source: str, stem: str) -> Outline:
    """Outline a source. A `main` outside any class, as Java 25 allows, is in the class `stem`."""
    code = _NOT_CODE.sub(" ", source)
    declared = _PACKAGE.search(code)
    package = "".join(declared[1].split()) + "." if declared else ""
    found = list(_declarations(code))
    public = next((names[0] for kind, names in found if kind == "public"), "")
    mains = [names for kind, names in found if kind == "main"]
    mains = mains or [names or (stem,) for kind, names in found if kind == "plain"]
    mains.sort(key=lambda names: (len(names), names[0] != public, names[0] != "Main"))
    types = frozenset(names[0] for kind, names in found if kind in ("public", "type"))
    return Outline(package, types, public, tuple(package + "$".join(names) for names in mains))


def _declarations(code: str) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each top-level type and each `main`, with the names of the types down to it."""
    blocks: list[str] = []  # a type's name, or nothing for any other block
    named, is_public = "", False
    for token in _TOKEN.finditer(code):
        if token["type"]:
            named = token["type"]
            if not blocks:
                yield "public" if is_public else "type", (named,)
        elif token["main"] or token["plain"]:
            if len(blocks) <= _DEEPEST and all(blocks):
                yield "main" if token["main"] and blocks else "plain", tuple(blocks)
        elif token[0] == "public":
            is_public = True
        elif token[0] == "{":
            blocks.append(named)
            named, is_public = "", is_public and not named
        else:
            if token[0] == "}" and blocks:
                blocks.pop()
            named, is_public = "", is_public and token[0] == "}" and not blocks


def arrange(
    language: Declaration, saved: dict[str, bytes]
) -> tuple[dict[str, bytes], tuple[str, ...], str | None, dict[str, str]]:
    """Put each file where the compiler will look for it, and return the fields of a layout.

    Only the files that the compiler would not find by itself are listed as sources.
    """
    files: dict[str, bytes] = {}
    renamed: dict[str, str] = {}
    sources: list[str] = []
    declared: set[str] = set()
    main = None
    words = {name: language.mentions(saved[name]) for name in filter(language.is_source, saved)}
    for name in words:
        text = decode(saved[name])
        stem, suffix = posixpath.splitext(posixpath.basename(name))
        found = outline(text, stem)
        path = "/".join([*filter(None, found.package.split(".")), found.public or stem])
        path = path if len(path.encode(errors="replace")) < _LONGEST_NAME else stem
        place, types = path + suffix.lower(), {found.package + type_ for type_ in found.types}
        if place in files or types & declared:
            continue  # another version, or another program's class of the same name
        unfindable = found.types - {posixpath.basename(path)}
        is_sought = any(unfindable & words[other] for other in words if other != name)
        if not files or is_sought or (found.mains and not main):
            sources.append(place)
        files[place], renamed[place] = text.encode(), name
        declared |= types
        main = main or next(iter(found.mains), None)
    return files, tuple(sources), main, renamed
