"""Reads a sheet as people and spreadsheets save it, and copies it with some cells changed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

from judge.classroom.workbooks import is_workbook, workbook_text
from judge.errors import UsageError
from judge.text import SURROGATE, encoding_of, size

MAX_BYTES = 64 << 20
_DELIMITERS = "\t;|,"  # a tie goes against the comma, which names and numbers hold
_BLANK = f"{_DELIMITERS} \r\n\xa0\x1a"  # the last ends a DOS file
_SAMPLED_ROWS = 50
_TITLE_ROWS = 10  # a title may stand above the headings
_START = re.compile(r'\ufeff*(?:"?sep=(?P<delimiter>[^\r\n])"?[,;\t]*(?:\r\n?|\n))?', re.IGNORECASE)
_LINE_END = re.compile(r"\r\n?|\n")
_UNDECODED = re.compile(SURROGATE)
# What Markdown puts around pasted text, and under the headings of a table.
_MARKUP = re.compile(r"(?:```+|~~~+) ?\w*|(?>[ :]*+-{3,}+)++:?")
_TEXT_GUARD = re.compile(r"""="(.*)"|'(\s*[-=+@].*|\d+)""", re.DOTALL)
_FLOAT = re.compile(r"\d(?:[.,]\d+)?E\+\d+|\d+\.0", re.IGNORECASE)

Cells = Mapping[int, str]  # text by column


@dataclass(frozen=True, eq=False)
class Row:
    """A row. `row[column]` is a cell's trimmed text, and is empty for None or past the end."""

    line: int
    cells: tuple[str, ...]
    start: int  # in the sheet's text
    raw: tuple[str, ...]  # the cells as they were saved

    def __getitem__(self, column: int | None) -> str:
        text = "" if column is None or column >= len(self.cells) else self.cells[column].strip()
        # Spreadsheets are told to keep ="007" and '007 as text.
        guarded = _TEXT_GUARD.fullmatch(text)
        return guarded[1] or guarded[2] or "" if guarded else text

    def column(self, *headings: str) -> int | None:
        """Find the first of these headings that is here, ignoring case, accents and punctuation."""
        own = [folded(cell) for cell in self.cells]
        return next((own.index(name) for name in map(folded, headings) if name in own), None)


@dataclass(frozen=True)
class Sheet:
    """A CSV file. `rows` has every row that is not blank, headings too, and is never empty."""

    file: str
    rows: tuple[Row, ...]
    delimiter: str
    encoding: str
    text: str
    is_workbook: bool = False  # then `text` is its CSV

    def error(self, row: Row, cause: str) -> UsageError:
        return UsageError(f"{self.file}:{row.line}: {cause}")

    def heading(self, *columns: Sequence[str]) -> Row:
        """Return the row near the top that has most of these columns, under any of their names."""
        rows = self.rows[:_TITLE_ROWS]
        return max(rows, key=lambda row: sum(row.column(*names) is not None for names in columns))

    def below(self, heading: Row) -> list[Row]:
        """Return the rows under a row of headings, without any repeat of it."""
        rows = self.rows[self.rows.index(heading) + 1 :]
        for row in rows:
            if "".join(row.cells[len(heading.cells) :]).strip():
                remedy = f"put a cell that holds {self.delimiter!r} in quotes"
                raise self.error(row, f"more cells than headings: {remedy}")
        return [row for row in rows if row.cells != heading.cells]

    def check_ids(self, ids: Mapping[Row, str]) -> None:
        """Raise `UsageError` unless there are students, each with an id of their own."""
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

    def copy(self, edits: Mapping[Row, Cells | None], added: Sequence[Cells] = ()) -> bytes:
        """Return the file with new text in some cells, and new rows. Every other byte is kept.

        A row whose edit is None is left out.
        """
        pieces, kept_from = [], 0
        for row in (row for row in self.rows if row in edits):
            pieces.append(self.text[kept_from : row.start])
            kept_from = row.start + len(self.delimiter.join(row.raw))
            if (cells := edits[row]) is not None:
                pieces.append(self._line(row.raw, cells))
            elif end := _LINE_END.match(self.text, kept_from):
                kept_from = end.end()
        text = "".join([*pieces, self.text[kept_from:]])
        if added:
            line_end = next(iter(_LINE_END.findall(self.text)), "\n")
            lines = (self._line((), cells) + line_end for cells in added)
            text += line_end * (not text.endswith(("\r", "\n"))) + "".join(lines)
        return text.encode(self.encoding, "surrogateescape")

    def _line(self, raw: Sequence[str], changes: Cells) -> str:
        cells = dict(enumerate(raw)) | {c: self._quoted(text) for c, text in changes.items()}
        return self.delimiter.join(cells.get(column, "") for column in range(max(cells) + 1))

    def _quoted(self, cell: str) -> str:
        cell = cell.encode(self.encoding, "replace").decode(self.encoding)
        is_plain = set(cell).isdisjoint(f'"\r\n{self.delimiter}')
        return cell if is_plain else '"' + cell.replace('"', '""') + '"'


def folded(text: str) -> str:
    """Return only the letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def read_sheet(file: Path, headings: Sequence[str] = ()) -> Sheet:
    try:
        with file.open("rb") as stream:
            return parse_sheet(stream.read(MAX_BYTES + 1), str(file), headings)
    except OSError as error:
        raise UsageError(f"cannot read {file}: {error.strerror}") from None


def parse_sheet(saved: bytes, file: str, headings: Sequence[str] = ()) -> Sheet:
    """Return the sheet in these bytes. `file` names it in messages.

    Any known `headings` settle the delimiter, which the punctuation of long comments could hide.
    """
    if len(saved) > MAX_BYTES:
        raise UsageError(f"{file} is too large: a sheet may have {size(MAX_BYTES)}")
    if is_workbook(saved):
        text = workbook_text(saved, file)
        return _checked(Sheet(file, tuple(_rows(text, 0, ",")), ",", "utf-8", text, True))
    text, encoding = _decoded(saved, file)
    start = _START.match(text)
    assert start
    score = partial(_score, text, start.end(), headings)
    delimiter = start["delimiter"] or max(_DELIMITERS, key=score)
    rows = tuple(_rows(text, start.end(), delimiter))
    return _checked(Sheet(file, rows, delimiter, encoding, text))


def _checked(sheet: Sheet) -> Sheet:
    if not sheet.rows:
        raise UsageError(f"{sheet.file} is empty")
    for row in sheet.rows:
        for cell in map(str.strip, row.raw):
            swallows_rows = _LINE_END.search(cell) and not cell.endswith('"')  # up to a later quote
            if cell.startswith('"') and (cell.count('"') % 2 or swallows_rows):
                raise sheet.error(row, "a cell opens with a quotation mark that is never closed")
    return sheet


def _decoded(saved: bytes, file: str) -> tuple[str, str]:
    """Return text and an encoding that give the same bytes again, with any byte-order mark."""
    encoding = encoding_of(saved)
    is_wide = encoding.startswith(("utf-16", "utf-32"))
    try:
        text = saved.decode(encoding, "strict" if is_wide else "surrogateescape")
    except UnicodeDecodeError:
        raise UsageError(f"{file} is cut short or damaged: it is not valid {encoding}") from None
    if "\0" in text:
        raise UsageError(f"{file} is not a text file: save it as 'CSV UTF-8'")
    return text, encoding


def _score(text: str, start: int, headings: Sequence[str], delimiter: str) -> tuple[int, ...]:
    """Rate a delimiter by the headings it reveals, the rows it splits, and their equal widths."""
    rows = list(islice(_rows(text, start, delimiter), _SAMPLED_ROWS))
    found = sum(
        any(row.column(name) is not None for row in rows[:_TITLE_ROWS]) for name in headings
    )
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    return found, *max(((widths.total() + n, width) for width, n in widths.items()), default=(0, 0))


def _rows(text: str, start: int, delimiter: str) -> Iterator[Row]:
    # The csv module would not tell how a cell was quoted, which a faithful copy needs.
    ends = rf"{re.escape(delimiter)}\r\n"
    pattern = re.compile(rf'((?: *"((?>[^"]|"")*+)")?([^{ends}]*))(\r\n|[{ends}]|\Z)')
    line, raw, cells = 1 + len(_LINE_END.findall(text, 0, start)), [], []
    for cell in pattern.finditer(text, start):
        raw.append(cell[1])
        cells.append(_UNDECODED.sub("\ufffd", (cell[2] or "").replace('""', '"') + cell[3]))
        if cell[4] != delimiter:
            if (content := "".join(cells).strip(_BLANK)) and not _MARKUP.fullmatch(content):
                yield Row(line, tuple(cells), start, tuple(raw))
            line += len(_LINE_END.findall(text, start, cell.end()))
            start, raw, cells = cell.end(), [], []
