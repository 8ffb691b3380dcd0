"""JSON Lines, plain or gzipped, read one object at a time."""

import gzip
import io
import json
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from judge.errors import SpecError, SpecIssue, UsageError
from judge.text import brief, size

_GZIP_MARK = b"\x1f\x8b"
_LONGEST_LINE = 64 << 20
_MOST_FAULTS = 20


class JsonLines:
    """A file that yields each line's number and object, and then raises all faults together."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._faults: list[SpecIssue] = []

    def __iter__(self) -> Iterator[tuple[int, dict[str, Any]]]:
        for number, line in self._lines():
            try:
                value = json.loads(line.encode())  # which fails on bytes that were not decoded
            except UnicodeError:
                self.refuse(number, "", "cannot be read: save the file as UTF-8")
            except json.JSONDecodeError as error:
                self.refuse(number, "", f"is not JSON: {error.msg} (column {error.pos + 1})")
            except (ValueError, RecursionError) as error:
                self.refuse(number, "", f"cannot be read: {error}")
            else:
                if isinstance(value, dict):
                    yield number, value
                else:
                    self.refuse(number, "", f"expected a JSON object, found {brief(value)}")
        if self._faults:
            raise SpecError(self._faults)

    def has_text(self, number: int, row: dict[str, Any], *keys: str) -> bool:
        lacking = [key for key in keys if not isinstance(row.get(key), str)]
        for key in lacking:
            cause = f"expected text, found {brief(row[key])}" if key in row else "is missing"
            self.refuse(number, key, cause)
        return not lacking

    def refuse(self, number: int, key: str, cause: str) -> None:
        if len(self._faults) == _MOST_FAULTS:
            last = SpecIssue(str(self._file), number, "", "there are more faults from here on")
            raise SpecError([*self._faults, last])
        self._faults.append(SpecIssue(str(self._file), number, key, cause))

    def _lines(self) -> Iterator[tuple[int, str]]:
        if not self._file.is_file():
            cause = "is not a regular file" if self._file.exists() else "no such file"
            raise UsageError(f"{self._file}: {cause}")
        number = 1
        with self._file.open("rb") as saved:
            is_packed = saved.peek().startswith(_GZIP_MARK)
            stream = gzip.GzipFile(fileobj=saved) if is_packed else saved
            try:
                encoding = json.detect_encoding(stream.read(4))
                stream.seek(0)
                with io.TextIOWrapper(stream, encoding, "surrogateescape") as text:
                    while line := text.readline(_LONGEST_LINE + 1):
                        if len(line) > _LONGEST_LINE:
                            self.refuse(number, "", f"is longer than {size(_LONGEST_LINE)}")
                            return
                        # Files that were joined have a byte order mark at each joint.
                        if (line := line.lstrip("\ufeff")).strip():
                            yield number, line
                        number += 1
            except UnicodeError as error:
                self.refuse(number, "", f"the text is damaged here or further on: {error}")
            except (gzip.BadGzipFile, zlib.error, EOFError) as error:
                self.refuse(number, "", f"the gzip file is damaged: {error}")
