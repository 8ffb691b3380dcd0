"""Jupyter notebooks as Python text. Every line keeps its number within its cell."""

import ast
import json
import re
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec, module_from_spec
from typing import Any, cast

from judge.harness.python.py2.convert import convert
from judge.harness.python.source import repairs

_OPENING = re.compile(r'\s*\{\s*"(?:cells|metadata|nbformat)"\s*:')
# These stay uncompiled, since every Python file pays for importing this module.
# In a cell of one line, IPython takes these without their `%`.
_BARE_MAGIC = (
    r"(?:cat|cd|conda|cp|env|ls|matplotlib|mkdir|mv|pip|pwd|rm|run|time|timeit|whos?)"
    r"(?: +(?![-+*/%|&]*=|[(,:]).*)?"
)
# What IPython's transformer makes of a magic or a shell line.
_CALL = r"([ \t]*)(.*?)get_ipython\(\)\.(\w+)\((.*)\)"
_PROMPT = r"\s*In \[\d+\]: "  # Python would read it as an annotated assignment
_GLOBAL = r"(?m)^global [\w, ]+"  # harmless in a cell, but an error once joined
_RUNS_ITS_BODY = ("time", "capture", "prun", "python", "python3")
_WRITES_ITS_BODY = ("writefile", "file")


def is_notebook(name: str, text: str) -> bool:
    return name.lower().endswith(".ipynb") or bool(_OPENING.match(text))


class Notebook:
    """The code cells of a notebook, joined, with IPython's own syntax turned into Python."""

    def __init__(self, text: str, *, runs_written_files: bool) -> None:
        """Read the cells, and with `runs_written_files` also the Python files that they write."""
        try:
            document = json.loads(text)
            sources = {
                number: re.sub("\r\n?", "\n", "".join(cell["source"]))
                for number, cell in enumerate(document["cells"], 1)
                if cell["cell_type"] == "code"
            }
            about = document.get("metadata") or {}
            version = str(about.get("language_info", {}).get("version", ""))
            is_old = version.startswith("2") or about.get("kernelspec", {}).get("name") == "python2"
        except (ValueError, LookupError, TypeError, AttributeError):
            raise ValueError("the file is not a readable Jupyter notebook") from None
        self.is_python2, self._runs_written_files = is_old, runs_written_files
        self.modules: dict[str, str] = {}  # what `%%writefile` cells wrote, by file name
        self.errors: list[SyntaxError] = []  # of the cells that do not compile, which become blank
        lines, starts = list[str](), []
        for number, source in sources.items():
            starts.append((len(lines) + 1, number))
            code, length = re.sub(_GLOBAL, "pass", self._python_of(source)), source.count("\n") + 1
            if (error := _syntax_error(code)) and not (is_old and _is_valid_python2(code)):
                error.lineno = len(lines) + min(error.lineno or 1, length)
                self.errors.append(error)
                code = ""
            made = code.rstrip("\n").split("\n")
            lines += made + [""] * (length - len(made))
        self.saved, self.code = "\n".join(sources.values()), "\n".join(lines)
        self.cells = tuple(starts)

    def _python_of(self, cell: str) -> str:
        if re.fullmatch(_BARE_MAGIC, cell.strip()):
            cell = re.sub(r"(?=\S)", "%", cell, count=1)
        if not (_syntax_error(cell) or re.match(_PROMPT, cell)):
            return cell
        code = "\n".join(self._translated(cell))
        if not _syntax_error(code):
            return code
        mended = (text for text, _ in repairs.tab_readings(repairs.repair(code)[0]))
        return next((text for text in mended if not _syntax_error(text)), code)

    def _translated(self, cell: str) -> Iterator[str]:
        saved = cell.split("\n")
        place = next((number for number, line in enumerate(saved) if line.strip()), 0)
        yield from [""] * place  # the transformer drops them
        try:
            transformed = _transformer().transform_cell(cell).removesuffix("\n").split("\n")
        except (SyntaxError, RuntimeError):
            transformed = saved[place:]
        for line in transformed:
            is_written_out = place < len(saved) and "get_ipython" in saved[place]
            call = None if is_written_out else re.fullmatch(_CALL, line)
            yield self._magic(*call.groups()) if call else line
            place += 1
            while call and place < len(saved) and saved[place - 1].endswith("\\"):
                yield ""  # the transformer joins a continued line to the one before
                place += 1

    def _magic(self, indent: str, assignment: str, method: str, arguments: str) -> str:
        statement = "None"
        match method, ast.literal_eval(f"({arguments},)"):
            case "run_line_magic", ("time", code) if code:
                statement = code
            case "run_line_magic", ("run", file) if re.fullmatch(r"\w+\.py", file.strip()):
                statement = f"from {file.strip().removesuffix('.py')} import *"
            case "run_cell_magic", (name, _, body) if name in _RUNS_ITS_BODY:
                return "\n" + self._python_of(body)
            case "run_cell_magic", (name, options, body) if name in _WRITES_ITS_BODY and options:
                return self._written(options.split(), body)
        return indent + (assignment + statement if assignment or statement != "None" else "pass")

    def _written(self, options: list[str], body: str) -> str:
        file, appends = options[-1].strip("'\"").removeprefix("./"), len(options) > 1
        if not file.endswith(".py"):
            return f"print({body!r}, end='', file=open({file!r}, {'a' if appends else 'w'!r}))"
        self.modules[file] = (self.modules.get(file, "") if appends else "") + body
        return f"\n{body}" if self._runs_written_files else ""


def _syntax_error(code: str) -> SyntaxError | None:
    try:
        compile(code, "", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    except (SyntaxError, ValueError) as error:  # before Python 3.12, a null byte is a ValueError
        return error if isinstance(error, SyntaxError) else SyntaxError(str(error))
    return None


def _is_valid_python2(code: str) -> bool:
    try:
        return bool(convert(code.expandtabs()))
    except SyntaxError:
        return False


@cache
def _transformer() -> Any:
    # The package's own `__init__` imports the whole shell, which would take half a second.
    if spec := find_spec("IPython"):
        sys.modules.setdefault("IPython", module_from_spec(spec))
    from IPython.core.inputtransformer2 import TransformerManager

    return cast(Any, TransformerManager)()
