"""The parser of saved files and notebooks, with the repairs and versions that a dialect allows."""

import ast
import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from judge.harness.protocol import Dialect, Python2
from judge.harness.python import syntax, tracebacks
from judge.harness.python.py2 import convert, detect
from judge.harness.python.source import implicit, notebook, repairs, scopes
from judge.harness.python.tracebacks import Cells
from judge.text import decode

_CODING_LINE = re.compile(rb"(?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*([-\w.]+)")
_MAX_CODE_LENGTH = 1 << 20
_MOST_CELLS_NOTED = 3


class Uncompilable(Exception):
    """A file is not a program. The message says where and why."""


class Parsed(NamedTuple):
    tree: ast.Module
    undefined: set[str]  # the global names that it reads and does not define, outside main guards
    is_python2: bool
    notes: list[str]
    code: str = ""  # the text that its line numbers refer to
    cells: Cells = ()
    modules: tuple[tuple[str, str], ...] = ()  # the files that a notebook writes, with their text


def parse_file(
    name: str,
    source: bytes,
    dialect: Dialect,
    *,
    is_script: bool = False,
    has_answer: Callable[[ast.Module], bool] = lambda _: True,
) -> Parsed:
    """Parse a file or a notebook, or raise `Uncompilable`.

    `has_answer` says whether a notebook is enough without the cells that write a file or do not
    compile.
    """
    text, notes = _decode(source)
    if notebook.is_notebook(name, text):
        parsed = _parse_notebook(text, dialect, is_script, has_answer)
    else:
        parsed = _parse_text(text, (), dialect, is_script)
    return parsed._replace(notes=notes + parsed.notes)


def explain(error: SyntaxError, code: str, cells: Cells) -> str:
    """Return a syntax error as a message that gives its place and quotes its line."""
    message = f"{type(error).__name__}: {error.msg}"
    if not error.lineno:
        return message
    quoted = tracebacks.quote(code, error.lineno)
    return f"{tracebacks.position(error.lineno, cells)}: {message}{': ' * bool(quoted)}{quoted}"


def _decode(saved: bytes) -> tuple[str, list[str]]:
    """Return the text of a file, and a note if its encoding was guessed."""
    code, encoding = decode(saved)
    if encoding == "utf-8":  # editors re-save files without mending their coding line
        return code, []
    if coding := _CODING_LINE.match(saved[:500]):
        with suppress(LookupError, ValueError):
            return decode(saved.decode(coding[1].decode()).encode())[0], []
    return code, [f"read as {encoding}"]


def _parse_notebook(
    text: str, dialect: Dialect, is_script: bool, has_answer: Callable[[ast.Module], bool]
) -> Parsed:
    for runs_written_files in (False, True):
        try:
            content = notebook.read_notebook(text, runs_written_files=runs_written_files)
        except ValueError as error:
            raise Uncompilable(str(error)) from None
        is_converted = content.is_python2 and dialect.python2 != Python2.NEVER
        version = Python2.ALWAYS if is_converted else Python2.NEVER
        parsed = _parse_text(
            content.code, content.cells, dialect._replace(python2=version), is_script
        )
        if not content.modules or has_answer(parsed.tree):
            break
    errors = [explain(error, content.saved, content.cells) for error in content.errors]
    if errors and not (dialect.lenient and has_answer(parsed.tree)):
        raise Uncompilable("; ".join(errors[-_MOST_CELLS_NOTED:]))
    notes = ["read the code cells of a notebook, without their shell lines"]
    notes += [f"skipped a cell that does not compile: {it}" for it in errors[:_MOST_CELLS_NOTED]]
    return parsed._replace(notes=notes + parsed.notes, modules=tuple(content.modules.items()))


def _parse_text(code: str, cells: Cells, dialect: Dialect, is_script: bool) -> Parsed:
    if len(code) > _MAX_CODE_LENGTH:
        raise Uncompilable("the code is larger than the limit of 1 MB")
    if "\0" in code:
        raise Uncompilable("the file is not text: it holds null bytes")
    try:
        return _parse_any_version(code, dialect, is_script)._replace(code=code, cells=cells)
    except SyntaxError as error:
        raise Uncompilable(explain(error, code, cells)) from None


def _parse_any_version(code: str, dialect: Dialect, is_script: bool) -> Parsed:
    def as_python3(text: str) -> Parsed:
        parsed = _parse(text)
        detects = dialect.python2 == Python2.DETECT
        return _convert_if_python2(text, parsed, dialect, is_script) if detects else parsed

    if dialect.python2 == Python2.ALWAYS:
        return _first_to_parse(list(repairs.tab_readings(code)), _converted)
    try:
        return as_python3(code)
    except SyntaxError:
        code, notes = repairs.repair(code) if dialect.lenient else (code, [])
    readings = list(repairs.tab_readings(code))
    try:
        parsed = _first_to_parse(readings if dialect.lenient else readings[:1], as_python3)
    except SyntaxError as error:
        parsed = _fall_back_to_python2(readings, error, dialect)
    return parsed._replace(notes=notes + parsed.notes)


def _fall_back_to_python2(
    readings: list[tuple[str, list[str]]], error: SyntaxError, dialect: Dialect
) -> Parsed:
    """Read a file as Python 2, after Python 3 has refused it with `error`."""
    looks_old = detect.is_old_syntax(error)
    if dialect.python2 == Python2.NEVER:
        error.msg += " (this looks like Python 2, and Python 3 is wanted)" * looks_old
        raise error
    try:
        return _first_to_parse(readings, _converted)
    except SyntaxError as as_python2:
        if looks_old:
            error = as_python2 if (as_python2.lineno or 0) > (error.lineno or 0) else error
            error.msg += " (the file looks like Python 2, but cannot be converted)"
        raise error from None


def _first_to_parse(
    readings: list[tuple[str, list[str]]], parse: Callable[[str], Parsed]
) -> Parsed:
    """Return the first reading that parses, or raise the error of the one that got furthest."""
    failures = []
    for code, notes in readings:
        try:
            parsed = parse(code)
            return parsed._replace(notes=notes + parsed.notes)
        except SyntaxError as error:
            failures.append(error)
    raise max(failures, key=lambda error: error.lineno or 0)


def _parse(code: str) -> Parsed:
    tree = ast.parse(code)
    return Parsed(tree, scopes.undefined_names(syntax.without_main_guards(tree)), False, [])


def _convert_if_python2(code: str, parsed: Parsed, dialect: Dialect, is_script: bool) -> Parsed:
    """Convert a file that parses as Python 3, if it uses a name that only Python 2 has."""
    undefined = set(parsed.undefined)
    if any(map(syntax.is_main_guard, parsed.tree.body)):
        undefined = scopes.undefined_names(parsed.tree) | (set() if is_script else undefined)
    if implicit.applies(dialect, parsed.tree):
        undefined.discard("reduce")  # LeetCode's Python 3 has it too
    evidence = detect.find_evidence(parsed.tree, undefined)
    if evidence is None:
        return parsed
    if evidence in (detect.PRINT_TO_FILE, detect.EXCEPT_COMMA):
        return _converted(code)
    if is_script and detect.reads_text(parsed.tree):
        return parsed  # the old name is in a template's unused part, or else is a mistake
    return _as_python2(code, list(range(code.count("\n") + 2)), f" (it uses {evidence})")


def _converted(code: str) -> Parsed:
    return _as_python2(*convert.convert(code))


def _as_python2(code: str, original_lines: list[int], evidence: str = "") -> Parsed:
    try:
        tree, undefined, *_ = _parse(code)
    except SyntaxError as error:
        error.lineno = original_lines[min(error.lineno or 0, len(original_lines) - 1)]
        raise
    tree = convert.keep_meaning(tree, original_lines)
    return Parsed(tree, undefined - {"reduce"}, True, [f"converted from Python 2{evidence}"])
