"""Runs a problem's own Python in this process, which is a box unless the problem is trusted."""

import builtins
import os
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec, resolve_name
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
_importing = threading.RLock()


def call_check(interface: Interface, file: Path, check: Any, case: Case, got: Any) -> None:
    """Call a checker.py's `check`, and raise `Rejected` for a wrong answer."""
    answer = call_problem_code(file, lambda: check(input_of(interface, case), got, case.expected))
    if answer is False or isinstance(answer, str):
        raise Rejected(cut(answer or f"the checker rejects {brief(got)}", _LONGEST_MESSAGE))
    if answer is not True:
        wanted = "True, False or a message"
        raise ProblemError(f"{file}: check must return {wanted}, not {brief(answer)}")


def input_of(interface: Interface, case: Case) -> Any:
    """Return the arguments by name, or the text of standard input."""
    if not interface.is_typed:
        return case.arguments[0]
    return dict(zip(interface.parameters, case.arguments, strict=True))


def defined_in(file: Path, name: str, code: Mapping[str, bytes]) -> Any:
    """Load a file, and return its function or class of that name."""
    if not callable(found := getattr(load_module(file, code), name, None)):
        raise ProblemError(f"{file}: it does not define {name}")
    return found


def call_problem_code(file: Path, work: Callable[[], T]) -> T:
    """Run code that may reject an answer. Any other exception becomes a `ProblemError`."""
    raised: Exception
    with as_problem_error(file):
        try:
            return work()
        except Rejected as rejection:
            raised = Rejected(cut(str(rejection), _LONGEST_MESSAGE), rejection.reason)
        except (BeatsReference, ProblemError) as error:
            raised = error
    raise raised


def load_module(file: Path, code: Mapping[str, bytes] = {}) -> ModuleType:
    """Run a file that may import its neighbours. Leave no trace on disk or for other problems.

    A file that is in `code`, by its relative path, is taken from there and not from the disk.
    """
    folder = file.resolve().parent
    with _importing, as_problem_error(file):
        known, writes_no_bytecode = set(sys.modules), sys.dont_write_bytecode
        sys.dont_write_bytecode = True
        try:
            return _Importer(folder, code).run(file.stem, file)
        finally:
            sys.dont_write_bytecode = writes_no_bytecode
            for name in own_modules(folder).keys() - known:  # so that the next load reads them anew
                del sys.modules[name]


class _Importer:
    """The modules of one folder. Each has an `__import__` that finds the others at any time.

    `sys.path` and `sys.modules` would not do, since all problems share them.
    """

    def __init__(self, folder: Path, code: Mapping[str, bytes]) -> None:
        self._folder, self._code = folder, {folder / name: code[name] for name in code}
        self._modules: dict[str, ModuleType] = {}
        self._builtins = vars(builtins) | {"__import__": self._import}
        self._is_neighbour = cache(self._look_for)

    def run(self, name: str, file: Path) -> ModuleType:
        """Make a module from its source file, or a package from a folder without `__init__.py`."""
        is_package = file.is_dir() or file.name == "__init__.py"
        module = self._modules[name] = ModuleType(f"problem_{name}")
        module.__file__ = str(file)
        module.__package__ = name if is_package else name.rpartition(".")[0]
        vars(module)["__builtins__"] = self._builtins
        sys.modules[module.__name__] = module  # `dataclass` looks for it there
        try:
            if (source := self._code.get(file.resolve())) is None:
                source = b"" if file.is_dir() else file.read_bytes()
            exec(compile(source, str(file), "exec"), vars(module))
        except BaseException:
            del self._modules[name]
            raise
        finally:
            sys.modules.pop(module.__name__, None)
        return module

    def _import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        top = name.partition(".")[0]
        if level:
            name = resolve_name("." * level + name, globals["__package__"])
        elif not self._is_neighbour(top):
            return __import__(name, globals, locals, fromlist)
        with _importing:
            module = self._module(name)
            items = getattr(module, "__all__", ()) if fromlist == ("*",) else fromlist or ()
            for item in items:
                if not hasattr(module, item) and self._file_of(f"{name}.{item}"):
                    self._module(f"{name}.{item}")
            return module if fromlist else self._module(top)

    def _module(self, name: str) -> ModuleType:
        parent_name, _, child = name.rpartition(".")
        parent = self._module(parent_name) if parent_name else None
        if name not in self._modules:
            if not (file := self._file_of(name)):
                raise ModuleNotFoundError(f"No module named {name!r}", name=name)
            module = self.run(name, file)
            if parent:
                setattr(parent, child, module)
        return self._modules[name]

    def _file_of(self, name: str) -> Path | None:
        place = self._folder.joinpath(*name.split("."))
        files = place / "__init__.py", place.with_suffix(".py")
        sources = (file for file in files if file in self._code or file.is_file())
        return next(sources, place if place.is_dir() else None)

    def _look_for(self, name: str) -> bool:
        """Return whether a name means a neighbour. A stray random.py must not replace Python's."""
        if name in sys.stdlib_module_names or not (file := self._file_of(name)):
            return False
        origin = (spec := find_spec(name)) and spec.origin
        return not (origin and (file.is_dir() or is_installed(origin)))


@contextmanager
def as_problem_error(file: Path, doing: str = "") -> Iterator[None]:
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
