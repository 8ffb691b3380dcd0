"""The parser of saved files and notebooks, with the repairs and versions that a dialect allows."""

import ast
from collections.abc import Callable
from contextlib import suppress

from judge.harness.protocol import USUAL_CLASS, Dialect
from judge.harness.python import syntax, tracebacks
from judge.harness.python.py2 import convert, detect
from judge.harness.python.source import repairs
from judge.harness.python.source.notebook import Notebook, is_notebook

_MAX_CODE_LENGTH = 1 << 20
_MOST_CELLS_NOTED = 3


class SourceFile:
    """A parsed file or notebook. One that is no program raises `ValueError`, saying why."""

    tree: ast.Module
    code: str  # the text that its line numbers refer to
    undefined: set[str]  # the global names that it reads and does not define, outside main guards
    is_python2: bool

    def __init__(
        self,
        name: str,
        text: str,
        dialect: Dialect,
        is_script: bool = False,
        has_answer: Callable[[ast.Module], bool] = lambda _: True,
    ) -> None:
        """Parse a file. `has_answer` says whether a notebook is enough without some cells."""
        self._dialect, self._is_script = dialect, is_script
        self.cells: tracebacks.Cells = ()
        self.modules: dict[str, str] = {}  # the files that a notebook writes, with their text
        if is_notebook(name, text):
            self.notes = self._parse_notebook(text, has_answer)
        else:
            self.notes = self._parse_text(text)

    def has_implicit_imports(self) -> bool:
        """Return whether it gets LeetCode's names: as the problem says, or if it has that form."""
        if self._dialect.implicit_imports is not None:
            return self._dialect.implicit_imports
        return any(isinstance(it, ast.ClassDef) and it.name == USUAL_CLASS for it in self.tree.body)

    def explain(self, error: SyntaxError, code: str = "") -> str:
        """Return a syntax error as a message that gives its place and quotes its line."""
        message = f"{type(error).__name__}: {error.msg}"
        if not (line := error.lineno):
            return message
        quoted = tracebacks.quote(code or self.code, line)
        return f"{tracebacks.position(line, self.cells)}: {message}{': ' * bool(quoted)}{quoted}"

    # Each of the parsing methods returns notes on what it adapted.

    def _parse_notebook(self, text: str, has_answer: Callable[[ast.Module], bool]) -> list[str]:
        for runs_written_files in (False, True):
            notebook = Notebook(text, runs_written_files=runs_written_files)
            self.cells, self.modules = notebook.cells, notebook.modules
            is_old = notebook.is_python2 and self._dialect.python2 != "never"
            self._dialect = self._dialect._replace(python2="always" if is_old else "never")
            notes = self._parse_text(notebook.code)
            if not self.modules or has_answer(self.tree):
                break
        errors = [self.explain(error, notebook.saved) for error in notebook.errors]
        if errors and not (self._dialect.lenient and has_answer(self.tree)):
            raise ValueError("; ".join(errors[-_MOST_CELLS_NOTED:]))
        skips = [f"skipped a cell that does not compile: {it}" for it in errors[:_MOST_CELLS_NOTED]]
        return ["read the code cells of a notebook, without their shell lines", *skips, *notes]

    def _parse_text(self, code: str) -> list[str]:
        self.code = code
        if len(code) > _MAX_CODE_LENGTH:
            raise ValueError("the code is larger than the limit of 1 MB")
        if "\0" in code:
            raise ValueError("the file is not text: it holds null bytes")
        try:
            if self._dialect.python2 == "always":
                return _with_any_tab_width(code, self._parse_python2)
            with suppress(SyntaxError):
                return self._parse_python3(code)
            code, notes = repairs.repair(code) if self._dialect.lenient else (code, [])
            return notes + self._parse_repaired(code)
        except SyntaxError as error:
            raise ValueError(self.explain(error)) from None

    def _parse_repaired(self, code: str) -> list[str]:
        try:
            if self._dialect.lenient:
                return _with_any_tab_width(code, self._parse_python3)
            return self._parse_python3(code)
        except SyntaxError as as_python3:
            error, looks_old = as_python3, detect.is_old_syntax(as_python3)
        if self._dialect.python2 == "never":
            error.msg += " (this looks like Python 2, and Python 3 is wanted)" * looks_old
            raise error
        try:
            return _with_any_tab_width(code, self._parse_python2)
        except SyntaxError as as_python2:
            if looks_old:
                error = max(error, as_python2, key=lambda it: it.lineno or 0)
                error.msg += " (the file looks like Python 2, but cannot be converted)"
            raise error from None

    def _parse_python3(self, code: str) -> list[str]:
        """Parse Python 3 syntax, which is still Python 2 if it uses a name that only that has."""
        self._set_tree(code)
        if self._dialect.python2 != "detect":
            return []
        undefined = self.undefined
        if any(map(syntax.is_main_guard, self.tree.body)):
            in_whole_file = syntax.undefined_names(self.tree)
            undefined = in_whole_file if self._is_script else in_whole_file | undefined
        if self.has_implicit_imports():
            undefined = undefined - {"reduce"}  # LeetCode's Python 3 has it too
        evidence = detect.find_evidence(self.tree, undefined)
        if evidence in (detect.PRINT_TO_FILE, detect.EXCEPT_COMMA):
            return self._parse_python2(code)
        if not evidence or (self._is_script and detect.reads_text(self.tree)):
            return []  # an old name is then in a template's unused part, or else is a mistake
        return self._keep_meaning(list(range(code.count("\n") + 2)), f" (it uses {evidence})")

    def _parse_python2(self, code: str) -> list[str]:
        converted, original_lines = convert.convert(code)
        try:
            self._set_tree(converted)
        except SyntaxError as error:
            error.lineno = original_lines[min(error.lineno or 0, len(original_lines) - 1)]
            raise
        return self._keep_meaning(original_lines)

    def _keep_meaning(self, original_lines: list[int], evidence: str = "") -> list[str]:
        convert.keep_meaning(self.tree, original_lines)
        self.undefined, self.is_python2 = self.undefined - {"reduce"}, True
        return [f"converted from Python 2{evidence}"]

    def _set_tree(self, code: str) -> None:
        self.tree, self.is_python2 = ast.parse(code), False
        self.undefined = syntax.undefined_names(syntax.without_main_guards(self.tree))


def _with_any_tab_width(code: str, parse: Callable[[str], list[str]]) -> list[str]:
    """Parse by the first tab width that works, or raise the error of the one that got furthest."""
    failures = []
    for text, notes in repairs.tab_readings(code):
        try:
            return notes + parse(text)
        except SyntaxError as error:
            failures.append(error)
    raise max(failures, key=lambda error: error.lineno or 0)
