"""One of a package's programs: from its file or folder to something that can be run."""

import os
import re
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge.errors import ProblemError
from judge.formats.kattis.folder import filled_in
from judge.formats.kattis.languages import SCRIPTS
from judge.harness.protocol import Python2, folder_of
from judge.languages.executable import Executable, Files, executable_for
from judge.languages.sources import MAX_DATA_BYTES, MAX_FILES, SUFFIXES, declared_language
from judge.model.spec import PackageVersion, Validators
from judge.programs.admission import as_submission, dialect_in
from judge.programs.program import Unloadable
from judge.sandbox.sandbox import Sandbox
from judge.text import size

ACCEPTS, REJECTS = 42, 43

_MAIN_NAMES = ("__main__", "main")
_DEFINES_MAIN = re.compile(rb"\b(?:int|void|auto)\s+main\s*\(|__name__\s*==\s*.__main__")


class Unsupported(ProblemError):
    """The format allows this program, but the judge does not run its kind."""


class Validator(NamedTuple):
    title: str  # as messages name it
    executable: Executable
    files: Files  # all of its own, for its working folder


def validator_sandbox(sandbox: Sandbox) -> Sandbox:
    """Where the jury works. It shares no server and no folder with a solution's boxes."""
    return sandbox.sibling(sandbox.policy._replace(trusted=False, packages=()))


def build_validator(sandbox: Sandbox, jury: Validators, path: Path, role: str) -> Validator:
    """The build is cached, as a solution's is. Raises `ProblemError` if it fails."""
    title = f"the {role} {path.name}" if path.name != "output_validator" else f"the {role}"
    files = read_files(path, title, jury)
    main = _main_file(files, title)
    if _is_python(main) and (home := folder_of(main)):  # where it will work
        main = main.removeprefix(home)
        files = {name[len(home) :]: files[name] for name in files if name.startswith(home)}
    submission = as_submission(main, files)
    dialect = dialect_in(jury.version, submission)
    if jury.version is PackageVersion.LEGACY and dialect.python2 == Python2.NEVER:
        dialect = dialect._replace(python2=Python2.DETECT)  # a bare `.py` once meant Python 2
    try:
        built = executable_for(validator_sandbox(sandbox), submission, (), dialect)
    except Unloadable as error:
        raise ProblemError(f"{title} does not compile: {error.failure.message}") from None
    taken = dict(built.files)
    return Validator(title, built, tuple(file for file in files.items() if file[0] not in taken))


def read_files(path: Path, title: str, jury: Validators) -> dict[str, bytes]:
    """By name within the program, and with the package's constants filled in."""
    root = path if path.is_dir() else path.parent
    found = sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]
    names = {file.relative_to(root).as_posix(): file for file in found}
    names = {name: file for name, file in names.items() if not _is_litter(name)}
    if len(names) > MAX_FILES or sum(map(os.path.getsize, names.values())) > MAX_DATA_BYTES:
        raise ProblemError(f"{title} has more than {MAX_FILES} files or {size(MAX_DATA_BYTES)}")
    return {name: filled_in(file, jury.constants) for name, file in names.items()}


def _is_litter(name: str) -> bool:
    return any(part.startswith((".", "__pycache__")) for part in name.split("/"))


def _is_python(name: str) -> bool:
    return name.lower().endswith(SUFFIXES)


def _main_file(files: dict[str, bytes], title: str) -> str:
    if scripts := [name for name in files if PurePosixPath(name).name in SCRIPTS]:
        raise Unsupported(f"{title} has a script, {scripts[0]}, and those are not supported")
    sources = [name for name in files if _is_python(name) or declared_language(name)]
    if not sources:
        listed = ", ".join(files) or "it is empty"
        raise Unsupported(f"{title} is in no language that the judge runs ({listed})")
    named = [name for name in sources if PurePosixPath(name).stem.lower() in _MAIN_NAMES]
    starting = [name for name in sources if _DEFINES_MAIN.search(files[name])]
    unused = [name for name in sources if not _is_imported(name, files)]
    for candidates in (sources, named, starting, unused):
        if len(candidates) == 1:
            return candidates[0]
    raise ProblemError(f"{title} has no clear main file among {', '.join(sources)}")


def _is_imported(name: str, files: dict[str, bytes]) -> bool:
    stem = PurePosixPath(name).stem
    use = re.compile(rb"\b(?:import|from|require)\b.*\b%s\b" % re.escape(os.fsencode(stem)))
    return stem == "__init__" or any(use.search(files[other]) for other in files if other != name)
