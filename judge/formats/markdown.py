"""A statement in Markdown, as students may have its file."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt

_CODE_OR_COMMENT = re.compile(
    r"(?<!`)(`+)(?!`)(?:(?!\n\s*\n).)+?(?<!`)\1(?!`)|\\<|(<!--.*?-->)", re.S
)


def without_comments(text: str) -> str:
    """Remove the comments, which no reader is shown and so may hold the author's own notes."""
    starts = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", text)), len(text)]
    blocks = (it.map for it in MarkdownIt().parse(text) if it.type in ("fence", "code_block"))
    cuts = [0, *(starts[line] for lines in blocks for line in lines or ()), len(text)]
    pieces = [text[start:end] for start, end in pairwise(cuts)]  # prose and code in turn
    for at in range(0, len(pieces), 2):
        pieces[at] = _CODE_OR_COMMENT.sub(lambda found: "" if found[2] else found[0], pieces[at])
    return "".join(pieces)
