"""Searches of source in the languages that write comments, strings and blocks as C does."""

import re
from collections.abc import Iterator, Sequence

from judge.harness.protocol import fold

# Each alternative matches once it has begun, even if it is never closed, which keeps this linear.
_NOT_CODE = re.compile(
    r'\b(?:u8|[uUL])?R"(?P<end>\w{0,16})\(.*?(?:\)(?P=end)"|\Z)'
    r'|//[^\n]*|/\*.*?(?:\*/|\Z)|"""(?:\\.?|[^\\])*?(?:"""|\Z)|`(?>\\.?|[^\\`])*+`?'
    r"""|"(?>\\.|[^"\\\n])*+"?|(?<![0-9])'(?>\\.|[^'\\\n])*+'?""",
    re.S,
)
_TOKEN = re.compile(r"\b(?:class|struct)\s++(\w{1,200})|\b(\w{1,200}+)\s{0,20}\(|([{};])")
_NAMESPACE = re.compile(r"\bnamespace\b\s*+\w*+\s*+\{")


def code_only(source: str) -> str:
    """Return a source with spaces for its comments and strings, so that the rest stays in place."""
    return _NOT_CODE.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), source)


def outside_literals(pattern: str, replacement: str, source: str) -> str:
    """Replace a pattern wherever it is in no comment or string."""
    either = re.compile(f"(?P<wanted>{pattern})|{_NOT_CODE.pattern}", re.S)
    return either.sub(lambda found: replacement if found["wanted"] else found[0], source)


def functions(code: str) -> Iterator[tuple[str, str]]:
    """Yield each function at the top level or in a class there: the class or "", and its name."""
    blocks: list[str] = []  # a class's name, or nothing for any other block
    named = ""
    for token in _TOKEN.finditer(_NAMESPACE.sub(";", code)):  # its end then closes nothing
        if token[2] and (not blocks or (len(blocks) == 1 and blocks[0])):
            yield "".join(blocks), token[2]
        elif token[3] == "{":
            blocks.append(named)
        elif token[3] == "}" and blocks:
            blocks.pop()
        named = token[1] or ("" if token[3] or token[2] else named)


def spelling(wanted: Sequence[str], defined: Sequence[str]) -> str | None:
    """Return the defined name that is a wanted one, perhaps in another case style."""
    exact = (name for name in wanted if name in defined)
    alike = (own for name in wanted for own in defined if fold(own) == fold(name))
    return next(exact, None) or next(alike, None)
