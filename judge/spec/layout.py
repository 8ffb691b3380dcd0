"""Where PyYAML's marks lie in a text, for edits that leave the rest of it as it was typed."""

import re
from typing import Any

_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


class Layout:
    def __init__(self, source: str) -> None:
        body = source.lstrip("\ufeff")
        self.source = source
        self.legible = re.sub("[\udc80-\udcff]", "?", body.replace("\xa0", " "))  # to PyYAML
        self.starts = [len(source) - len(body), *(m.end() for m in _LINE_BREAK.finditer(source))]
        self.line_end: str = next(iter(re.findall("\r\n|\r|\n", source)), "\n")

    def place(self, mark: Any) -> int:
        return int(self.starts[mark.line] + mark.column)

    def line(self, number: int) -> str:
        bounds = [*self.starts[number : number + 2], len(self.source), len(self.source)]
        return self.source[bounds[0] : bounds[1]]
