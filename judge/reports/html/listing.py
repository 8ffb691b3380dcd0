"""A solution's source, as lines of highlighted words."""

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


def excerpt(source: str, file: str) -> tuple[str, bool]:
    """Return the start of a file's code, and whether there is more."""
    code = language_of(true_name(file)).code_in(source).rstrip()
    return code[:_MOST_CHARACTERS], len(code) > _MOST_CHARACTERS


def listing(source: str, file: str = "") -> Listing:
    code, is_cut = excerpt(source, file)
    lines: list[list[tuple[str, str]]] = [[]]
    for _, token, text in _lexer(true_name(file)).get_tokens_unprocessed(f"{code}\n"):
        style = next((style for kind, style in _STYLES.items() if token in kind), "")
        first, *rest = text.split("\n")
        lines[-1].append((style, first))
        lines += [[(style, part)] for part in rest]
    return Listing(lines[:-1], is_cut)  # without the line end added for a last comment's sake


def _lexer(file: str) -> Lexer:
    """Find a lexer by the language's id or else the suffix. Unknown code stays plain."""
    with suppress(ClassNotFound):
        return get_lexer_by_name(language_of(file).id)
    return (find_lexer_class_for_filename(file) or TextLexer)()
