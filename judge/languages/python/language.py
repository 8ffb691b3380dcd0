"""Python as a `Language`."""

import os
import sys
from itertools import islice
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from judge.harness.protocol import folder_of
from judge.languages.folder import SourceFolder
from judge.languages.python import imports
from judge.model.problem import ProblemInfo
from judge.model.submission import Submission, SubmissionRules

if TYPE_CHECKING:
    from judge.languages.executable import Executable
    from judge.sandbox.sandbox import Sandbox

SUFFIXES = (".py", ".py3", ".pyw", ".ipynb")
_MAX_LOOKUPS = 2000


class Python:
    id, name, can_be_called = "python", "Python", True

    def is_source(self, name: str) -> bool:
        return os.path.splitext(name)[1].lower() in SUFFIXES

    def has_entry_point(self, source: bytes) -> bool | None:
        return None

    def defined_names(self, source: bytes) -> set[str]:
        return imports.defined_names(source)

    def modules(self, folder: SourceFolder, main: str, source: bytes) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        tried: set[str] = set()
        pending = [(main, source)]
        added = imports.added_folders(source, main)
        bases = list(dict.fromkeys([PurePosixPath(main).parent, PurePosixPath(), *added]))
        while pending:
            importer, code = pending.pop()
            for name in islice(imports.imported_files(code, importer, bases), _MAX_LOOKUPS):
                if name in tried or name == importer or len(tried) >= _MAX_LOOKUPS:
                    continue
                tried.add(name)
                if name == main:
                    found[name] = source
                elif folder.offers(name):
                    folder.take(name, found)
                    _drop_if_shadowing(folder, name, found, main, code)
                    pending += [(name, found[name])] if name in found else []
        return found

    def submission(self, main: str, files: dict[str, bytes]) -> Submission:
        modules = {name: files[name] for name in files if name != main and self.is_source(name)}
        data = {name: files[name] for name in files if name != main and name not in modules}
        return Submission(main, files[main], modules, data)

    def build(
        self,
        sandbox: "Sandbox",
        submission: Submission,
        banned: tuple[str, ...],
        rules: SubmissionRules,
    ) -> "Executable":
        from judge.languages.python.script import Script

        return Script(sandbox, submission, banned, rules)

    def starter(self, problem: ProblemInfo) -> str:
        from judge.languages.python.starter import starter

        return starter(problem)

    def signature(self, problem: ProblemInfo) -> str:
        from judge.languages.python.starter import signature

        return signature(problem.interface)

    def toolchain(self) -> object:
        return None  # it is the judge's own interpreter


def _drop_if_shadowing(
    folder: SourceFolder, name: str, found: dict[str, bytes], main: str, importer: bytes
) -> None:
    """Drop a file such as `queue.py`, unless it defines what `importer` takes from that module."""
    inside = name.removeprefix(folder_of(main))
    module = inside.partition("/")[0].removesuffix(".py")
    if module not in sys.stdlib_module_names or name not in found:
        return
    if "/" in inside or not imports.provides(found[name], module, importer):
        del found[name]
        folder.notes.append(f"{name} is not imported: the standard library's {module} is")
