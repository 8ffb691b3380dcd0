"""All that a verdict depends on: the job, and this machine's software.

A stored result is reused, and a cluster's worker is trusted, only where that is the same.
"""

import importlib.metadata
import json
import os
import platform
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from functools import cache, cached_property, lru_cache
from pathlib import Path

from judge.cache import digest, package_files
from judge.engine.checker_files import with_checker_digest
from judge.engine.executor import Fingerprint
from judge.errors import JudgeError
from judge.languages.registry import language_of
from judge.model.cases import pack
from judge.model.checking import External
from judge.model.job import Job, JudgeOptions
from judge.model.problem import Problem
from judge.model.submission import Submission
from judge.sandbox.policy import package_folders
from judge.text import decode

# All other code counts, so a new package cannot be forgotten.
_DECIDES_NO_VERDICT = {"cli", "reports", "classroom", "practice", "hardening", "fuzzing"}
_IMPORT_LINE = re.compile(r"^.*import(?!an[tc]).*", re.M)  # in any form, but not "important"
_WORD = re.compile(r"\w+")
_MAX_PROBLEMS = 256
_to_json = json.JSONEncoder(separators=(",", ":"), sort_keys=True).encode


def interpreter() -> str:
    return f"{platform.python_implementation()} {platform.python_version()}"


@cache
def judge_digest() -> str:
    """Return a digest of the judge's code that decides verdicts. A version number could lie."""
    return digest_of(
        Path(path).read_bytes()
        for name, path in package_files()
        if name.endswith(".py") and name.partition(os.sep)[0] not in _DECIDES_NO_VERDICT
    )


def toolchain_digest(submission: Submission) -> str | None:
    """Return a digest of the language's tools, wherever they are installed; None if it has none."""
    try:
        toolchain = language_of(submission.name).toolchain()
    except JudgeError as error:  # the result is JE, which is never reused
        toolchain = str(error)
    return None if toolchain is None else digest_of([toolchain])


class Installed:
    """The packages that solutions can import, as they were when this was made."""

    def __init__(self) -> None:
        folders = filter(os.path.isdir, package_folders())
        self._names = {entry.partition(".")[0] for it in folders for entry in os.listdir(it)}
        self._versions: dict[str, list[str]] = {}

    @cached_property
    def _distributions(self) -> Mapping[str, list[str]]:
        """Return the distributions that provide each import name, which is slow."""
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


# The parts of a fingerprint, and the isolation, each with the reason that its change gives.
REASONS = {
    "source": "the source changed",
    "cases": "the problem's cases changed",
    "problem": "the problem changed",
    "limits": "the limits changed",
    "skipping": "the rules that skip cases changed",
    "banned": "the banned imports changed",
    "interpreter": "the interpreter changed",
    "toolchain": "the compiler or runtime changed",
    "packages": "a package that it imports changed",
    "judge": "the judge changed",
    "isolation": "the isolation changed",
}


class Fingerprinter:
    """A source of fingerprints, which works out each problem's parts once."""

    def __init__(self) -> None:
        self._parts_of = lru_cache(_MAX_PROBLEMS)(_parts_of)
        self._installed = Installed()

    def fingerprint(self, job: Job) -> Fingerprint:
        parts = self._parts_of(job.problem, job.options) | {
            "source": source_digest(job.submission),
            "toolchain": toolchain_digest(job.submission),
            "packages": self._installed.used_by(job.submission),
        }
        return Fingerprint(_to_json(parts))


def differences(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    """Return the reasons for which two parsed fingerprints differ."""
    return [reason for part, reason in REASONS.items() if old.get(part) != new.get(part)]


def files_of(submission: Submission) -> Iterator[tuple[str, str, bytes]]:
    """Yield the role, path and content of each file."""
    yield "main", submission.name, submission.source
    for role, files in (("module", submission.modules), ("data", submission.data)):
        yield from ((role, path, files[path]) for path in sorted(files))


def source_digest(submission: Submission) -> str:
    return digest_of([*files_of(submission), submission.notes, submission.package])


def _parts_of(problem: Problem, options: JudgeOptions) -> dict[str, object]:
    """Return the parts that submissions share. Points are in none: a record holds no score."""
    problem = with_checker_digest(problem)  # its files may have changed since it was loaded
    validators = problem.checker.validators if isinstance(problem.checker, External) else ()
    toolchains = [toolchain_digest(validator.program) for validator in validators]
    lost = problem.scoring.all_or_nothing_groups() if options.skip_lost_groups else set()
    return {
        "cases": problem.cases_digest,
        "problem": digest_of([problem.judging_digest, toolchains]),
        "limits": asdict(problem.limits) | {"time_scale": float(options.time_scale)},
        "skipping": [options.max_timeouts, options.max_failures, sorted(lost)],
        "banned": sorted(options.banned),
        "interpreter": interpreter(),
        "judge": judge_digest(),
    }
