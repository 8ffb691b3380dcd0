"""A package's validators as programs that the judge can run."""

import os
from pathlib import Path, PurePosixPath

from judge.errors import ProblemError
from judge.formats.kattis.folder import Constants, filled_in
from judge.harness.protocol import folder_of
from judge.languages.codes import PYTHONS, code_of, is_python2
from judge.languages.folder import MAX_DATA_BYTES, MAX_FILES, is_unlisted
from judge.languages.registry import language_of
from judge.languages.sources import main_files
from judge.model.checking import Validator
from judge.model.submission import AS_WRITTEN, Submission, SubmissionRules
from judge.text import size

SCRIPTS = ("build", "run")  # which a validator may have in place of a known language
LEGACY_RULES = SubmissionRules(python2="by shebang")


class Unsupported(ProblemError):
    """A program that the format allows, of a kind that the judge does not run."""


def title_of(path: Path, role: str) -> str:
    return f"the {role}" if path.name == "output_validator" else f"the {role} {path.name}"


def read_validator(path: Path, title: str, constants: Constants, is_legacy: bool) -> Validator:
    """Read a file or a folder as one program, or raise `ProblemError`."""
    files = _read_files(path, title, constants)
    if scripts := [name for name in files if PurePosixPath(name).name in SCRIPTS]:
        raise Unsupported(f"{title} has a script, {scripts[0]}, and those are not supported")
    if not (mains := main_files(files)):
        listed = ", ".join(files) or "it is empty"
        raise Unsupported(f"{title} is in no language that the judge runs ({listed})")
    if len(mains) > 1:
        raise ProblemError(f"{title} has no clear main file among {', '.join(mains)}")
    [main] = mains
    if code_of(main) in PYTHONS and (home := folder_of(main)):  # it will work in that folder
        main = main.removeprefix(home)
        files = {name.removeprefix(home): files[name] for name in files if name.startswith(home)}
    program = language_of(main).submission(main, files)
    if is_legacy and not is_python2(program, LEGACY_RULES):  # a bare `.py` once meant Python 2
        return Validator(title, program, SubmissionRules(python2="detect"))
    return Validator(title, program, LEGACY_RULES if is_legacy else AS_WRITTEN)


def output_validator(path: Path, role: str, constants: Constants, is_legacy: bool) -> Validator:
    """Read as `read_validator` does, but keep a fault for later: the package can still be shown."""
    title = title_of(path, role)
    try:
        return read_validator(path, title, constants, is_legacy)
    except ProblemError as error:
        return Validator(title, Submission("", b""), fault=str(error))


def _read_files(path: Path, title: str, constants: Constants) -> dict[str, bytes]:
    root = path if path.is_dir() else path.parent
    found = sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]
    names = {file.relative_to(root).as_posix(): file for file in found}
    names = {name: names[name] for name in names if not any(map(is_unlisted, name.split("/")))}
    if len(names) > MAX_FILES or sum(map(os.path.getsize, names.values())) > MAX_DATA_BYTES:
        raise ProblemError(f"{title} has more than {MAX_FILES} files or {size(MAX_DATA_BYTES)}")
    return {name: filled_in(file, constants) for name, file in names.items()}
