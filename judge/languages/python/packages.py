"""The installed packages that a solution may import, and their versions."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from importlib.metadata import PackageNotFoundError, distribution, packages_distributions

from judge.model.submission import Submission
from judge.sandbox.policy import package_folders
from judge.text import decode

_IMPORT_LINE = re.compile(r"^.*import(?!an[tc]).*", re.M)  # in any form, but not "important"

_State = tuple[tuple[str, int], ...]  # each folder of packages, and when it last changed


def imported_packages(submission: Submission) -> list[str]:
    """Return the name and version, as in `PyYAML 6.0.2`, of each package that it may import."""
    code = "\n".join(decode(c) for c in (submission.source, *submission.modules.values()))
    words = set(re.findall(r"\w+", " ".join(_IMPORT_LINE.findall(code))))
    if "Sorted" in code:  # imported unasked, as on LeetCode
        words.add("sortedcontainers")
    folders = filter(os.path.isdir, package_folders()) if words else ()
    state = tuple((folder, os.stat(folder).st_mtime_ns) for folder in folders)
    return sorted({each for word in words for each in _providers(word, state)})


@lru_cache(maxsize=4096)
def _providers(name: str, state: _State) -> list[str]:
    if all(entry.partition(".")[0] != name for folder, _ in state for entry in os.listdir(folder)):
        return []
    return _with_requirements(_distributions(state).get(name, [])) or [name]


def _with_requirements(names: list[str]) -> list[str]:
    """Return these packages and the installed ones that they need, each with its version."""
    found, pending = set(), list(names)
    while pending:
        with suppress(PackageNotFoundError):  # it is needed only on another platform
            package = distribution(pending.pop())
            if (entry := f"{package.name} {package.version}") not in found:
                found.add(entry)
                needed = (it for it in package.requires or () if not re.search(r"\bextra\b", it))
                pending += (re.split(r"[^\w.-]", it)[0] for it in needed)
    return sorted(found)


@lru_cache(maxsize=1)
def _distributions(state: _State) -> Mapping[str, list[str]]:
    return packages_distributions()  # cached, since it reads every package's list of files
