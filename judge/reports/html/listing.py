"""A solution's source, as lines of highlighted words."""

import json
from contextlib import suppress
from typing import NamedTuple

from pygments.lexer import Lexer
from pygments.lexers import find_lexer_class_for_filename, get_lexer_by_name
from pygments.lexers.special import TextLexer
from pygments.token import Token
from pygments.util import ClassNotFound

from judge.classroom.intake.listing import true_name
from judge.languages.registry import language_of

_MOST_CHARACTERS = 50_000
_STYLES = {
    Token.Comment.Preproc: "keyword",
    Token.Comment.PreprocFile: "literal",
    Token.Comment: "comment",
    Token.Keyword: "keyword",
    Token.Operator.Word: "keyword",
    Token.Literal: "literal",
    Token.Name.Function: "defined",
    Token.Name.Class: "defined",
}


class Listing(NamedTuple):
    lines: list[list[tuple[str, str]]]  # each word's style, and the word
    is_cut: bool


def excerpt(source: str) -> tuple[str, bool]:
    """The code to show, and whether there is more."""
    code = _code_of(source).rstrip()
    return code[:_MOST_CHARACTERS], len(code) > _MOST_CHARACTERS


def listing(source: str, file: str = "") -> Listing:
    code, is_cut = excerpt(source)
    lines: list[list[tuple[str, str]]] = [[]]
    for _, token, text in _lexer(true_name(file)).get_tokens_unprocessed(f"{code}\n"):
        style = next((style for kind, style in _STYLES.items() if token in kind), "")
        first, *rest = text.split("\n")
        lines[-1].append((style, first))
        lines += [[(style, part)] for part in rest]
    return Listing(lines[:-1], is_cut)  # a comment is known only by its line's end


def _lexer(file: str) -> Lexer:
    """By the language's id or else its suffix. What Pygments does not know stays plain."""
    with suppress(ClassNotFound):
        return get_lexer_by_name(language_of(file).id)
    return (find_lexer_class_for_filename(file) or TextLexer)()


def _code_of(source: str) -> str:
    """Of a notebook, the code cells alone."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        cells = enumerate(json.loads(source)["cells"], 1)
        return "\n\n".join(
            f"# cell {number}\n{''.join(cell['source'])}"
            for number, cell in cells
            if cell["cell_type"] == "code"
        )
    return source
