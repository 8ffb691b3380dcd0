"""What a verdict depends on besides the problem and the source: this machine's software.

A stored result is reused, and a cluster's worker is trusted, only where that is the same.
"""

import os
import platform
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache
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
        self._by_name = defaultdict(list)
        for folder in filter(os.path.isdir, package_folders()):
            for entry in os.listdir(folder):
                self._by_name[re.split(r"[-.]", entry.lower())[0]].append(entry)

    def used_by(self, submission: Submission) -> list[str]:
        """Entries such as `numpy` and `numpy-2.3.1.dist-info`, for whatever it may import."""
        code = "\n".join(decode(c)[0] for c in (submission.source, *submission.modules.values()))
        words = set(_WORD.findall(" ".join(_IMPORT_LINE.findall(code)).lower()))
        if "Sorted" in code:  # imported unasked, as on LeetCode
            words.add("sortedcontainers")
        return sorted(entry for word in words for entry in self._by_name.get(word, ()))


def digest_of(parts: Iterable[object]) -> str:
    return digest(map(pack, parts)).hex()
