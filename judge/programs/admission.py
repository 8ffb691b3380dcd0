"""What a package does to a submission before it is built: refuses it, or adds files to it."""

import posixpath
from dataclasses import replace
from pathlib import Path

from judge.formats.kattis.folder import Constants, filled_in
from judge.formats.kattis.languages import MAIN_FILES, PYTHONS, code_of
from judge.formats.kattis.model import Package
from judge.harness.protocol import PLAIN_PYTHON, Dialect, Python2
from judge.languages.sources import SUFFIXES, Submission, declared_language
from judge.model.spec import PackageVersion
from judge.programs.program import Failure, Unloadable
from judge.text import size
from judge.verdicts import Verdict


def admitted(submission: Submission, package: Package, constants: Constants) -> Submission:
    """Raises `Unloadable` for a language that is not allowed, or too much code."""
    code = code_of(submission.name, submission.source, package.version)
    code = code or (submission.language.id if submission.language else PYTHONS[0])
    allowed = {name.removesuffix("numpy") for name in package.languages}
    if allowed and code not in allowed:
        cause = f"the problem allows only {', '.join(package.languages)}, and this is {code}"
        raise Unloadable(Failure(Verdict.CE, cause))
    length = sum(map(len, ({submission.name: submission.source} | submission.modules).values()))
    if package.code_limit and length > package.code_limit:
        cause = f"the code has {size(length)}, and the problem allows {size(package.code_limit)}"
        raise Unloadable(Failure(Verdict.CE, cause))
    included = dict(package.included)
    files = included.get(code) or included.get("default")
    return _including(submission, code, files, constants) if files else submission


def dialect_in(version: PackageVersion, submission: Submission) -> Dialect:
    """Return how a package runs a Python file: as it is, in the version that its format gives."""
    is_old = code_of(submission.name, submission.source, version) == "python2"
    return PLAIN_PYTHON._replace(python2=Python2.ALWAYS if is_old else Python2.NEVER)


def _including(
    submission: Submission, code: str, files: tuple[tuple[str, Path], ...], constants: Constants
) -> Submission:
    """They go beside its main file, and take the place of any of the same name."""
    home = posixpath.dirname(submission.name)
    added = {posixpath.join(home, name): filled_in(file, constants) for name, file in files}
    drivers = (posixpath.join(home, name) for name in MAIN_FILES.get(code, ()))
    main = next((name for name in drivers if name in added), submission.name)
    own = submission.data | submission.modules | {submission.name: submission.source}
    program = as_submission(main, own | added)
    return replace(program, notes=submission.notes)


def as_submission(main: str, files: dict[str, bytes]) -> Submission:
    """Every file belongs to the program. A compiler gets them all, since any may be included."""
    language = declared_language(main)
    others = {name: content for name, content in files.items() if name != main}

    def is_code(name: str) -> bool:
        if language:
            return language.is_source(name) or language.is_header(name)
        return name.lower().endswith(SUFFIXES)

    modules = {name: content for name, content in others.items() if language or is_code(name)}
    data = {name: content for name, content in others.items() if not is_code(name)}
    return Submission(main, files[main], modules, data)
