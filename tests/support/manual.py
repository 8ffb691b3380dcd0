"""The manual's pages, read as blocks, links and tables. test_docs.py runs what is found here.

The blocks of a page are taken in order, in one new folder, which starts with the page's files from
manual_files.py.

| Block | What the test does |
|---|---|
| `sh` | Runs each line. It must exit with 0, or with the N of a trailing `# exit N` |
| `console` | The same for each `$ ` line, which must also print the lines below it, in order |
| first line `# NAME.EXT` or `// NAME.EXT` | Writes that file; `# NAME.EXT, continued` appends |
| after `<!-- file: NAME -->` | The same, for a format that has no comments |
| first line `# from PATH` | Finds the lines in that file of the repository |
| `yaml` | Reads it as a spec, an assignment or languages, unless a command names the file |
| other `python` | Runs it |
| other `json` | Validates it against the schema of a command's output |
| `sql` | Runs it on the folder's database, and wants a row |
| `text`, or indented | Nothing: it is a picture, and may hold no command |
| after `<!-- not run: REASON -->` | Only parses its `judge` lines |

In shown output, `...` stands for any text. Spacing, times and sizes may differ, and so may all of a
line that says TLE.
"""

import re
import shlex
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"

_DIRECTIVE = re.compile(r"<!-- (not run|file): (.+) -->\s*")
_HEADER = re.compile(r"(?:#|//) (?P<quoted>from )?(?P<name>\S+\.\w+)(?P<continued>, continued)?\n")


class Command(NamedTuple):
    line: str
    shown: tuple[str, ...] = ()

    @property
    def words(self) -> list[str]:
        return shlex.split(self.line, comments=True)

    @property
    def exit_code(self) -> int:
        stated = re.search(r"\s# exit (\d+)", self.line)
        return int(stated[1]) if stated else 0


@dataclass(frozen=True)
class Block:
    place: str
    language: str
    text: str
    exemption: str = ""
    file: str = ""
    is_continued: bool = False
    is_quoted: bool = False

    @property
    def commands(self) -> list[Command]:
        text = self.text.replace("\\\n", "")
        if self.language == "sh":
            return [Command(line) for line in text.splitlines() if line and line[0] != "#"]
        if self.language == "console":
            before, *turns = re.split(r"(?m)^\$ ", text)
            assert not before, f"{self.place}: output comes before any command"
            return [Command(line, tuple(shown)) for line, *shown in map(str.splitlines, turns)]
        return []


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._tokens = MarkdownIt().enable("table").parse(path.read_text(encoding="utf-8"))
        self._spans = [span for token in self._tokens for span in token.children or ()]

    @property
    def blocks(self) -> list[Block]:
        return [
            self._block(token, before)
            for before, token in pairwise([Token("start", "", 0), *self._tokens])
            if token.type in ("fence", "code_block")
        ]

    @property
    def links(self) -> list[str]:
        targets = (span.attrs.get("href") or span.attrs.get("src") for span in self._spans)
        return [str(target) for target in targets if target]

    @property
    def anchors(self) -> set[str]:
        """Return the anchors of a page's headings, as GitHub makes them."""
        headings = (title.content for title in self._after("heading_open"))
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    @property
    def code_spans(self) -> list[str]:
        return _code(self._spans)

    @property
    def entries(self) -> list[str]:
        """What the tables define: the code in their first columns."""
        rows = (index for index, token in enumerate(self._tokens) if token.type == "tr_open")
        return [name for row in rows for name in _code(self._tokens[row + 2].children or [])]

    def _after(self, kind: str) -> list[Token]:
        return [token for before, token in pairwise(self._tokens) if before.type == kind]

    def _block(self, token: Token, before: Token) -> Block:
        directive = _DIRECTIVE.fullmatch(before.content) if before.type == "html_block" else None
        stated = {directive[1]: directive[2]} if directive else {}
        header = _HEADER.match(token.content) if token.info != "sh" else None
        return Block(
            place=f"{self.path.name}:{token.map[0] + 1}",
            language=token.info if token.type == "fence" else "text",
            text=token.content,
            exemption=stated.get("not run", ""),
            file=header["name"] if header else stated.get("file", ""),
            is_continued=bool(header and header["continued"]),
            is_quoted=bool(header and header["quoted"]),
        )


def _code(spans: list[Token]) -> list[str]:
    return [span.content for span in spans if span.type == "code_inline"]
