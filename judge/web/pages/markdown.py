"""Renders users' Markdown. HTML in it stays text, and a link can run no script."""

from functools import lru_cache

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markupsafe import Markup


def _fit_to_page(state: StateCore) -> None:
    """Put headings below the page's own, and drop what its content security policy would block."""
    for token in state.tokens:
        token.attrs.pop("style", None)
        if token.tag == "h1":
            token.tag = "h2"
        for child in token.children or ():
            if child.type == "image":
                child.type, child.content = "text", f"[{child.content or 'picture'}]"


_PARSER = MarkdownIt("js-default", {"maxNesting": 20})  # this preset escapes HTML
_PARSER.core.ruler.push("fit_to_page", _fit_to_page)


@lru_cache(256)
def markdown(text: str) -> Markup:
    return Markup(_PARSER.render(text).replace("<pre>", '<pre tabindex="0">'))
