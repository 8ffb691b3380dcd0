"""All that a verdict depends on: the job, and this machine's software.

A stored result is reused, and a cluster's worker is trusted, only where that is the same.
"""

import json
import os
import platform
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

from judge.cache import digest, package_files
from judge.engine.checker_files import read_checker
from judge.engine.executor import Fingerprint
from judge.errors import JudgeError
from judge.harness.protocol import SuiteCode
from judge.languages.registry import language_of
from judge.model.cases import pack
from judge.model.checking import External
from judge.model.interfaces import TestFiles, TestSuite
from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.model.submission import Submission
from judge.text import to_bytes

# Left out of `judge_digest`. All other code is hashed, so a new package cannot be forgotten.
_DECIDES_NO_VERDICT = {
    "classroom",
    "standings",
    "practice",
    "hardening",
    "fuzzing",
}


def interpreter() -> str:
    return f"{platform.python_implementation()} {platform.python_version()}"


@cache
def judge_digest() -> str:
    """Return a digest of the judge's code that decides verdicts. A version number could lie."""
    return digest_of(Path(path).read_bytes() for name, path in package_files() if _decides(name))


def _decides(name: str) -> bool:
    package, file = name.partition(os.sep)[0], os.path.basename(name)
    is_library = package == "languages" and not file.startswith(".")  # such as a driver's, in C++
    return is_library or (name.endswith(".py") and package not in _DECIDES_NO_VERDICT)


def toolchain_digest(submission: Submission) -> str | None:
    """Return a digest of the language's tools, wherever they are installed; None if it has none."""
    try:
        toolchain = language_of(submission.name).toolchain()
    except JudgeError as error:  # the result is JE, which is never reused
        toolchain = str(error)
    return None if toolchain is None else digest_of([toolchain])


def software_for(submission: Submission) -> dict[str, Any]:
    """Return the tools and packages that a submission would use on this machine."""
    packages = language_of(submission.name).packages(submission)
    return {"toolchain": toolchain_digest(submission), "packages": packages}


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
    "languages": "the allowed languages changed",
    "interpreter": "the interpreter changed",
    "toolchain": "the compiler or runtime changed",
    "packages": "a package that it imports changed",
    "judge": "the judge changed",
    "isolation": "the isolation changed",
}
CHECKER_DATA = "something that the checker reads may have changed"


def fingerprint(submission: Submission, shared: dict[str, object]) -> Fingerprint:
    """Return a job's fingerprint, given the `shared_parts` of its problem and options."""
    parts = shared | software_for(submission) | {"source": source_digest(submission)}
    return Fingerprint(json.dumps(parts, separators=(",", ":"), sort_keys=True))


def differences(old: Mapping[str, object], new: Mapping[str, object]) -> list[str]:
    """Return the reasons for which two parsed fingerprints differ."""
    found = [reason for part, reason in REASONS.items() if old.get(part) != new.get(part)]
    was, now = old.get("dependencies"), new.get("dependencies")
    return found or ([CHECKER_DATA] if was and now and was != now else [])


def files_of(submission: Submission) -> Iterator[tuple[str, str, bytes]]:
    """Yield the role, path and content of each file."""
    yield "main", submission.name, submission.source
    for role, files in (("module", submission.modules), ("data", submission.data)):
        yield from ((role, path, files[path]) for path in sorted(files))


def source_digest(submission: Submission) -> str:
    return digest_of([*files_of(submission), submission.notes, submission.package])


def shared_parts(problem: Problem, options: JudgeOptions) -> dict[str, object]:
    """Return the parts that submissions share. Points are in none: a record holds no score."""
    if problem.is_provisional:
        raise JudgeError(f"the time limit of {problem.id} is provisional, so no result may be kept")
    checker = read_checker(problem)  # its data may have changed since the problem was loaded
    validators = problem.checker.validators if isinstance(problem.checker, External) else ()
    programs = [*(validator.program for validator in validators), checker, _tests_of(problem)]
    software = [software_for(program) for program in programs if program]
    judging = problem.with_languages(()).judging_digest
    lost = problem.scoring.all_or_nothing_groups() if options.skip_lost_groups else set()
    return {
        "cases": problem.cases_digest,
        "problem": digest_of([judging, software, checker and checker.data]),
        "limits": asdict(problem.limits) | {"time_scale": float(options.time_scale)},
        "skipping": [options.max_timeouts, options.max_failures, sorted(lost), options.only_runs],
        "banned": sorted(options.banned),
        "languages": sorted(problem.rules.languages) or None,
        "interpreter": interpreter(),
        "judge": judge_digest(),
    }


def _tests_of(problem: Problem) -> Submission | None:
    """Return the code of a problem's tests as one file, which serves only to find its imports."""
    if isinstance(interface := problem.interface, TestFiles):
        sources = ["import pytest", *SuiteCode(*interface.code).sources.values()]
    elif isinstance(interface, TestSuite):
        sources = [interface.helpers, *(case.arguments[0] for case in problem.cases)]
    else:
        return None
    return Submission("tests.py", to_bytes("\n".join(sources)))
