"""CSV as people and spreadsheets save it, and copies that differ only in the cells meant."""

import codecs
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from judge.errors import UsageError
from judge.text import decode

_DELIMITERS = "\t;|,"  # a tie goes against the comma, which names and numbers hold
_BLANK = f"{_DELIMITERS} \r\n\xa0\x1a"  # the last ends a DOS file
_SAMPLED_ROWS = 50
_TITLE_ROWS = 10
_START = re.compile(r'\ufeff*(?:"?sep=(?P<delimiter>[^\r\n])"?[,;\t]*(?:\r\n?|\n))?', re.IGNORECASE)
_LINE_END = re.compile(r"\r\n?|\n")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
_TEXT_GUARD = re.compile(r"""="(.*)"|'(\s*[-=+@].*|\d+)""", re.DOTALL)
_FLOAT = re.compile(r"\d(?:[.,]\d+)?E\+\d+|\d+\.0", re.IGNORECASE)

Span = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Row:
    """`row[column]` is a cell's text, trimmed; it is empty for None, and past the row's end."""

    line: int
    cells: tuple[str, ...]
    spans: tuple[Span, ...] = field(repr=False)

    def __getitem__(self, column: int | None) -> str:
        if column is None or column >= len(self.cells):
            return ""
        text = self.cells[column].strip()
        # Spreadsheets are told to keep ="007" and '007 as text.
        guarded = _TEXT_GUARD.fullmatch(text)
        return guarded[1] or guarded[2] or "" if guarded else text

    def column(self, *headings: str) -> int | None:
        """Where the first of these headings stands, whatever its case, accents and punctuation."""
        own = [folded(cell) for cell in self.cells]
        return next((own.index(name) for name in map(folded, headings) if name in own), None)


@dataclass(frozen=True)
class Sheet:
    """`rows` has every row that is not blank, the headings included, and is never empty."""

    file: str
    rows: tuple[Row, ...]
    delimiter: str
    encoding: str
    text: str = field(repr=False)

    def error(self, row: Row, cause: str) -> UsageError:
        return UsageError(f"{self.file}:{row.line}: {cause}")

    def heading(self, *columns: Sequence[str]) -> Row:
        """The row near the top that has the most of these columns, each under any of its names.

        A title may stand above it.
        """
        rows = self.rows[:_TITLE_ROWS]
        return max(rows, key=lambda row: sum(row.column(*names) is not None for names in columns))

    def below(self, heading: Row) -> list[Row]:
        """The rows under a row of headings, without any repeat of it."""
        rows = self.rows[self.rows.index(heading) + 1 :]
        for row in rows:
            if "".join(row.cells[len(heading.cells) :]).strip():
                cause = (
                    f"more cells than headings: put a cell that holds {self.delimiter!r} in quotes"
                )
                raise self.error(row, cause)
        return [row for row in rows if row.cells != heading.cells]

    def check_ids(self, ids: Mapping[Row, str]) -> None:
        """Raises unless there are students, each with an id of their own."""
        if not ids:
            raise UsageError(f"{self.file} lists no student")
        first: dict[str, Row] = {}
        for row, key in ids.items():
            if not key:
                raise self.error(row, "this student has no id")
            if _FLOAT.fullmatch(key):
                raise self.error(row, f"the id {key} was saved as a number: save ids as text")
            if (earlier := first.setdefault(key.casefold(), row)) is not row:
                raise self.error(row, f"'{key}' is also the id in line {earlier.line}")

    def copy(self, edits: Mapping[tuple[Row, int], str]) -> bytes:
        """The file with new text in some cells, by row and column. Every other byte is kept."""
        changed: dict[Row, dict[int, str]] = defaultdict(dict)
        for (row, column), cell in edits.items():
            changed[row][column] = self._quoted(cell)
        pieces, kept_from = [], 0
        for row in filter(changed.__contains__, self.rows):
            cells = {column: self.text[slice(*span)] for column, span in enumerate(row.spans)}
            cells |= changed[row]
            line = self.delimiter.join(cells.get(column, "") for column in range(max(cells) + 1))
            pieces += [self.text[kept_from : row.spans[0][0]], line]
            kept_from = row.spans[-1][1]
        return "".join([*pieces, self.text[kept_from:]]).encode(self.encoding, "surrogateescape")

    def _quoted(self, cell: str) -> str:
        cell = cell.encode(self.encoding, "replace").decode(self.encoding)
        if set(cell).isdisjoint(f'"\r\n{self.delimiter}'):
            return cell
        return '"' + cell.replace('"', '""') + '"'


def folded(text: str) -> str:
    """Only the letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def read_sheet(file: Path) -> Sheet:
    try:
        saved = file.read_bytes()
    except OSError as error:
        raise UsageError(f"cannot read {file}: {error.strerror}") from None
    return parse_sheet(saved, str(file))


def parse_sheet(saved: bytes, file: str) -> Sheet:
    """The sheet in these bytes. `file` names it in messages."""
    text, encoding = _decoded(saved, file)
    start = _START.match(text)
    assert start
    delimiter = start["delimiter"] or max(_DELIMITERS, key=lambda d: _fit(text, start.end(), d))
    sheet = Sheet(file, tuple(_rows(text, start.end(), delimiter)), delimiter, encoding, text)
    if not sheet.rows:
        raise UsageError(f"{file} is empty")
    for row in sheet.rows:
        if any(_is_unclosed(text[slice(*span)].strip()) for span in row.spans):
            raise sheet.error(row, "a cell opens with a quotation mark that is never closed")
    return sheet


def _is_unclosed(cell: str) -> bool:
    """Also where the opening mark of a later row seems to close it."""
    swallows_rows = bool(_LINE_END.search(cell)) and not cell.endswith('"')
    return cell.startswith('"') and (cell.count('"') % 2 == 1 or swallows_rows)


def _decoded(saved: bytes, file: str) -> tuple[str, str]:
    """Text that encodes to the same bytes again, its byte-order mark included."""
    if saved.startswith(_WORKBOOKS):
        if file.lower().endswith(".zip"):
            raise UsageError(f"{file} is no sheet: give the hand-ins first, and the CSV file here")
        raise UsageError(f"{file} is a workbook, and only CSV is read: save it as 'CSV UTF-8'")
    encoding = decode(saved)[1]
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if saved.startswith(codecs.BOM_UTF16_LE) else "-be"
    try:
        text = saved.decode(
            encoding, "strict" if "-le" in encoding or "-be" in encoding else "surrogateescape"
        )
    except UnicodeDecodeError:
        raise UsageError(f"{file} is cut short or damaged: it is not valid {encoding}") from None
    if "\0" in text:
        raise UsageError(f"{file} is not a text file: save it as 'CSV UTF-8'")
    return text, encoding


def _fit(text: str, start: int, delimiter: str) -> tuple[int, int]:
    """Greatest for the delimiter that cuts the most rows, and cuts them to the same width."""
    rows = islice(_rows(text, start, delimiter), _SAMPLED_ROWS)
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return max(((widths.total() + n, width) for width, n in widths.items()), default=(0, 0))


def _rows(text: str, start: int, delimiter: str) -> Iterator[Row]:
    # The csv module would not tell where a cell lies, which a faithful copy needs.
    rest = f"[^{re.escape(delimiter)}\\r\\n]*"
    pattern = re.compile(f'(?: *"((?:[^"]|"")*+)")?({rest})')
    line = 1 + len(_LINE_END.findall(text, 0, start))
    while start < len(text):
        cells, spans, at = [], [], start
        while True:
            cell = pattern.match(text, at)
            assert cell
            cells.append(_readable((cell[1] or "").replace('""', '"') + cell[2]))
            spans.append(cell.span())
            at = cell.end() + 1
            if not text.startswith(delimiter, cell.end()):
                break
        if any(cell.strip(_BLANK) for cell in cells):
            yield Row(line, tuple(cells), tuple(spans))
        at += text.startswith("\r\n", at - 1)
        line += len(_LINE_END.findall(text, start, at))
        start = at


def _readable(cell: str) -> str:
    return re.sub("[\ud800-\udfff]", "\ufffd", cell)
