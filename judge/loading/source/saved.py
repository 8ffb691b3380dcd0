"""From saved bytes to text: encodings and notebooks."""

import ast
import codecs
import json
import re

from judge import text
from judge.loading.tracebacks import Cells

_COOKIE = re.compile(rb"(?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*([-\w.]+)")
_NOTEBOOK = re.compile(r'\s*\{\s*"(?:cells|metadata|nbformat)"\s*:')
_MAGIC = re.compile(r"^([ \t]*)(?:(?:\w+ *= *)?(?:%[a-zA-Z]|![^=\n]).*|\?.*|[\w.]+\?\??)$", re.M)
_PYTHON_CELL_MAGICS = ("%%time", "%%capture", "%%writefile", "%%file", "%%prun", "%%python")


class Uncompilable(Exception):
    """A file is not a program. The message says where and why."""


def read(name: str, saved: bytes) -> tuple[str, Cells, list[str]]:
    """The code in a file, where its cells start if it is a notebook, and notes."""
    code, notes = _decode(saved)
    if not name.lower().endswith(".ipynb") and not _NOTEBOOK.match(code):
        return code, (), notes
    try:
        code, cells = _join_cells(json.loads(code)["cells"])
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Uncompilable("the file is not a readable Jupyter notebook") from None
    return code, cells, [*notes, "read the code cells of a notebook, without their magics"]


def _decode(saved: bytes) -> tuple[str, list[str]]:
    code, encoding = text.decode(saved)
    if encoding == "utf-8":  # editors re-save files without mending their coding line
        return code, []
    if cookie := _COOKIE.match(saved[:500]):
        try:
            declared = codecs.lookup(cookie[1].decode()).name
            return text.decode(saved.decode(declared).encode())[0], []
        except (LookupError, ValueError):
            pass
    return code, [f"read as {encoding}"]


def _join_cells(cells: list[dict[str, str]]) -> tuple[str, Cells]:
    lines: list[str] = []
    starts = []
    for number, cell in enumerate(cells, 1):
        if cell["cell_type"] == "code":
            starts.append((len(lines) + 1, number))
            lines += _without_magics(re.sub("\r\n?", "\n", "".join(cell["source"]))).split("\n")
    return "\n".join(lines), tuple(starts)


def _without_magics(cell: str) -> str:
    if cell.lstrip().startswith("%%") and not cell.lstrip().startswith(_PYTHON_CELL_MAGICS):
        return ""
    cell = re.sub(r"\A(\s*)%%.*", r"\1", cell)
    try:
        ast.parse(cell)
    except SyntaxError:
        return _MAGIC.sub(r"\1pass", cell)
    return cell
