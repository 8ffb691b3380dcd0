"""Runs a problem's own Python, which is trusted like a conftest.py."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from judge.errors import ProblemError
from judge.model.cases import Case
from judge.model.interfaces import Interface
from judge.sandbox.boot import PACKAGE
from judge.text import brief, cut
from judge.verdicts import BeatsReference, Rejected

T = TypeVar("T")

_LONGEST_MESSAGE = 500
_importing = threading.Lock()


def custom_check(interface: Interface, file: Path) -> Callable[[Case, Any], tuple[str, ...]]:
    """Load the file's `check`, as a function that raises `Rejected` for a wrong answer."""
    own_check = defined_in(file, "check")

    def check(case: Case, got: Any) -> tuple[str, ...]:
        given = input_of(interface, case)
        answer = trusting(file, lambda: own_check(given, got, case.expected))
        if answer is True:
            return ()
        if answer is False or isinstance(answer, str):
            raise Rejected(cut(answer or f"the checker rejects {brief(got)}", _LONGEST_MESSAGE))
        raise ProblemError(
            f"{file}: check must return True, False or a message, not {brief(answer)}"
        )

    return check


def input_of(interface: Interface, case: Case) -> Any:
    """Return the arguments by name, or the text of standard input."""
    if not interface.is_typed:
        return case.arguments[0]
    return dict(zip(interface.parameters, case.arguments, strict=True))


def defined_in(file: Path, name: str) -> Any:
    """Load a file, and return its function or class of that name."""
    if not callable(found := getattr(load_module(file), name, None)):
        raise ProblemError(f"{file}: it does not define {name}")
    return found


def trusting(file: Path, work: Callable[[], T]) -> T:
    """Run code that may reject an answer. Any other exception becomes a `ProblemError`."""
    raised: Exception
    with blaming(file):
        try:
            return work()
        except Rejected as rejection:
            raised = Rejected(cut(str(rejection), _LONGEST_MESSAGE), rejection.reason)
        except (BeatsReference, ProblemError) as error:
            raised = error
    raise raised


def load_module(file: Path) -> ModuleType:
    """Run a file that may import its neighbours. Leave no trace on disk or for other problems."""
    spec = spec_from_file_location(f"problem_{file.stem}", file)
    assert spec
    module = module_from_spec(spec)
    with _importing, _neighbours(file.resolve().parent), blaming(file):
        sys.modules[module.__name__] = module
        exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    return module


@contextmanager
def blaming(file: Path, doing: str = "") -> Iterator[None]:
    """Turn any failure of the code in `file` into a `ProblemError` that gives its line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        where, frame = str(file), error.__traceback__
        while frame:
            if frame.tb_frame.f_code.co_filename == str(file):
                where = f"{file}:{frame.tb_lineno}"
            frame = frame.tb_next
        raise ProblemError(f"{where}: {type(error).__name__}: {error}{doing}") from error


def is_installed(path: str) -> bool:
    """Return whether a path belongs to Python, to an installed package or to the judge."""
    is_ours = path.startswith((PACKAGE + os.sep, os.path.dirname(os.__file__) + os.sep))
    return is_ours or not {"site-packages", "dist-packages"}.isdisjoint(path.split(os.sep))


def own_modules(home: Path) -> dict[str, str]:
    """Return, by name, the file of each imported module that is in `home` or is not installed."""
    found = {}
    for name, module in list(sys.modules.items()):
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        if file.endswith(".py") and (file.startswith(f"{home}{os.sep}") or not is_installed(file)):
            found[name] = file
    return found


@contextmanager
def _neighbours(folder: Path) -> Iterator[None]:
    known, writes_no_bytecode = set(sys.modules), sys.dont_write_bytecode
    sys.path.append(str(folder))  # last: a stray random.py must not replace the real one
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        sys.dont_write_bytecode = writes_no_bytecode
        sys.path.remove(str(folder))
        sys.path_importer_cache.pop(str(folder), None)
        for name in own_modules(folder).keys() - known:  # so that the next load reads them anew
            del sys.modules[name]
