"""Runs a problem's own Python, which is trusted like a conftest.py."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from judge.errors import ProblemError

_importing = threading.Lock()


def load_module(file: Path) -> ModuleType:
    """The module may import its neighbours. It leaves no trace on disk or for other problems."""
    spec = spec_from_file_location(f"problem_{file.stem}", file)
    assert spec
    module = module_from_spec(spec)
    with _importing, _neighbours(file.resolve().parent), blaming(file):
        sys.modules[module.__name__] = module
        exec(compile(file.read_bytes(), str(file), "exec"), vars(module))
    return module


@contextmanager
def blaming(file: Path, doing: str = "") -> Iterator[None]:
    """Turns any failure of the code in `file` into a `ProblemError` that gives its line."""
    try:
        yield
    except (Exception, SystemExit) as error:
        where, frame = str(file), error.__traceback__
        while frame:
            if frame.tb_frame.f_code.co_filename == str(file):
                where = f"{file}:{frame.tb_lineno}"
            frame = frame.tb_next
        raise ProblemError(f"{where}: {type(error).__name__}: {error}{doing}") from error


@contextmanager
def _neighbours(folder: Path) -> Iterator[None]:
    known, writes_no_bytecode = set(sys.modules), sys.dont_write_bytecode
    local = {entry.stem for entry in folder.iterdir()}
    sys.path.append(str(folder))  # last: a stray random.py must not replace the real one
    sys.dont_write_bytecode = True
    try:
        yield
    finally:
        sys.dont_write_bytecode = writes_no_bytecode
        sys.path.remove(str(folder))
        sys.path_importer_cache.pop(str(folder), None)
        for name in set(sys.modules) - known:
            origin = getattr(sys.modules[name], "__file__", None) or folder
            if name.partition(".")[0] in local and Path(origin).is_relative_to(folder):
                del sys.modules[name]
