"""The bounds on an untrusted problem's folder, limits and cases. Past one, it is a `SpecError`."""

import os
from collections.abc import Iterable
from pathlib import Path

from judge.errors import SpecError, SpecIssue
from judge.languages.folder import resolved
from judge.model.cases import CaseOptions
from judge.sandbox.policy import UNTRUSTED_LIMITS, Limits
from judge.text import shown, size

MAX_ENTRIES = 50_000
MAX_DEPTH = 32
MAX_FOLDER_BYTES = 2 << 30
MAX_CASES = 10_000
MAX_GIVEN_BYTES = 4 << 30  # of data files, counted for each case that gets them
MAX_CASE_BYTES = 256 << 20  # of the inputs and answers that are held in memory
MAX_BUILD_SECONDS = 600.0


def refusal(file: Path, cause: str) -> SpecError:
    return SpecError([SpecIssue(shown(file), 0, "", f"an uploaded problem {cause}")])


def check_folder(root: Path) -> None:
    """Refuse a folder that is too large, or in which a name could lead a reader outside."""
    real, entries, total = resolved(root), 0, 0
    folders = [(root, 0)]
    for folder, depth in folders:  # it grows meanwhile
        if depth > MAX_DEPTH:
            raise refusal(root, f"may nest folders at most {MAX_DEPTH} deep")
        for path in folder.iterdir():
            is_link = path.is_symlink()
            if not is_link and path.is_dir():
                folders.append((path, depth + 1))
            elif os.path.isfile(path) and (not is_link or resolved(path).is_relative_to(real)):
                total += path.stat().st_size
            else:
                raise refusal(path, "may hold only files, folders, and links to its own files")
            if (entries := entries + 1) > MAX_ENTRIES or total > MAX_FOLDER_BYTES:
                most = f"{MAX_ENTRIES:,} files and {size(MAX_FOLDER_BYTES)}"
                raise refusal(root, f"may hold at most {most}")


def check_limits(file: Path, limits: Limits) -> None:
    most = UNTRUSTED_LIMITS
    if limits.time > most.time:
        raise refusal(file, f"may have a time limit of at most {most.time:g} s")
    if limits.memory > most.memory:
        raise refusal(file, f"may have a memory limit of at most {size(most.memory)}")
    if limits.output > most.output:
        raise refusal(file, f"may have an output limit of at most {size(most.output)}")


def check_cases(file: Path, cases: Iterable[CaseOptions]) -> None:
    """Refuse too many cases, or too much data for them, given the options of each."""
    given = 0
    for number, options in enumerate(cases, 1):
        if number > MAX_CASES:
            raise refusal(file, f"may have at most {MAX_CASES:,} cases")
        if (given := given + sum(it.stat().st_size for _, it in options.files)) > MAX_GIVEN_BYTES:
            raise refusal(file, f"may give its cases at most {size(MAX_GIVEN_BYTES)} of files")
