"""What a verdict depends on besides the problem and the source: this machine's software.

A stored result is reused, and a cluster's worker is trusted, only where that is the same.
"""

import importlib.metadata
import os
import platform
import re
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path

from judge.cache import digest
from judge.errors import JudgeError
from judge.loading.languages.toolchain import toolchain_of
from judge.loading.submission import Submission
from judge.sandbox.boot import PACKAGE
from judge.sandbox.policy import package_folders
from judge.spec.model import pack
from judge.text import decode

_DECIDES_VERDICTS = (
    "sandbox",
    "loading",
    "spec",
    "checking",
    "toolkit",
    "formats",
    "grading",
    "cluster",
)
_IMPORT_LINE = re.compile(r"^.*import(?!an[tc]).*", re.M)  # in any form, but not "important"
_WORD = re.compile(r"\w+")


def interpreter() -> str:
    return f"{platform.python_implementation()} {platform.python_version()}"


@cache
def judge_digest() -> str:
    """Of the code itself, since a version number can be forgotten. Reports do not count."""
    deep = (file for name in _DECIDES_VERDICTS for file in Path(PACKAGE, name).rglob("*.py"))
    return digest_of(file.read_bytes() for file in sorted([*Path(PACKAGE).glob("*.py"), *deep]))


def toolchain_digest(submission: Submission) -> str | None:
    """Its version and its declaration, but not where it is installed. None for Python."""
    if not (language := submission.language):
        return None
    try:
        version = toolchain_of(language).version
    except JudgeError as error:  # the result is JE, which is never reused
        version = str(error)
    return digest_of([version, tuple(language)])


class Installed:
    """The packages that solutions can import, as they were when this was made."""

    def __init__(self) -> None:
        folders = filter(os.path.isdir, package_folders())
        self._names = {entry.partition(".")[0] for it in folders for entry in os.listdir(it)}
        self._versions: dict[str, list[str]] = {}

    @cached_property
    def _distributions(self) -> Mapping[str, list[str]]:
        """The distributions that provide each import name. Finding them is slow."""
        return importlib.metadata.packages_distributions()

    def used_by(self, submission: Submission) -> list[str]:
        """Return the name and version, as in `PyYAML 6.0.2`, of each package that it may import."""
        code = "\n".join(decode(c)[0] for c in (submission.source, *submission.modules.values()))
        words = set(_WORD.findall(" ".join(_IMPORT_LINE.findall(code))))
        if "Sorted" in code:  # imported unasked, as on LeetCode
            words.add("sortedcontainers")
        return sorted({each for word in words & self._names for each in self._providers(word)})

    def _providers(self, name: str) -> list[str]:
        if name not in self._versions:
            found = self._distributions.get(name, ())
            self._versions[name] = [f"{it} {importlib.metadata.version(it)}" for it in found]
        return self._versions[name] or [name]


def digest_of(parts: Iterable[object]) -> str:
    return digest(map(pack, parts)).hex()
