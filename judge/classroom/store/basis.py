"""What a record depends on. It is reused only while all of that stays the same.

Paths, authors, points and whatever is only read by people are no part of it.
"""

import os
import platform
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, fields
from functools import cache
from pathlib import Path

from judge.cache import digest
from judge.errors import JudgeError
from judge.grading.problem import Problem
from judge.grading.record import Record
from judge.grading.tally import Job, Rules
from judge.loading.languages.toolchain import toolchain_of
from judge.loading.submission import Submission, read_in_folder
from judge.sandbox.boot import PACKAGE
from judge.sandbox.policy import Isolation, package_folders
from judge.spec.model import Spec, pack
from judge.text import decode
from judge.verdicts import Verdict

Basis = dict[str, object]  # JSON, by the keys of `REASONS`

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

# Every other field of a spec counts, so a new one is safe until it is listed here.
_NOT_JUDGED = {"id", "file", "sources", "title", "origin", "study", "growth", "pictures", "bounds"}
_COUNTED_APART = {"cases", "groups", "limits", "jury", "package"}
_DECIDES_VERDICTS = ("sandbox", "loading", "spec", "checking", "toolkit", "formats", "grading")
_IMPORT_LINE = re.compile(r"^.*import.*", re.M)
_WORD = re.compile(r"\w+")


class Bases:
    """Works out each job's basis. The part that a problem gives is worked out once."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._problems: dict[str, Basis] = {}
        self._installed = _installed()

    def of(self, job: Job, submission: Submission) -> Basis:
        problem = job.problem
        if problem.id not in self._problems:
            self._problems[problem.id] = _of_problem(problem, self._rules)
        return self._problems[problem.id] | {
            "source": source_digest(submission),
            "banned": sorted(job.banned),
            "interpreter": f"{platform.python_implementation()} {platform.python_version()}",
            "toolchain": toolchain_digest(submission),
            "packages": self._packages(submission),
            "judge": _judge_digest(),
        }

    def _packages(self, submission: Submission) -> list[str]:
        """A file that lacked numpy is judged again once numpy is there, and no other file is."""
        code = "\n".join(decode(c)[0] for c in (submission.source, *submission.modules.values()))
        words = set(_WORD.findall(" ".join(_IMPORT_LINE.findall(code)).lower()))
        if "Sorted" in code:  # imported unasked, as on LeetCode
            words.add("sortedcontainers")
        return sorted(entry for word in words for entry in self._installed.get(word, ()))


def stands_for(record: Record, judged_under: Isolation, wanted: Isolation) -> bool:
    """Weaker isolation never stands for stronger. Nor does a crash that confinement may have
    caused stand for a run without it."""
    if wanted is Isolation.PORTABLE and judged_under is not wanted:
        verdicts = {record.verdict, *(case.verdict for case in record.cases)}
        return verdicts.isdisjoint({Verdict.RE, Verdict.CE})
    return judged_under in (wanted, Isolation.FULL)


def differences(old: Basis, new: Basis) -> list[str]:
    return [reason for part, reason in REASONS.items() if old.get(part) != new.get(part)]


def files_of(submission: Submission) -> Iterator[tuple[str, str, bytes]]:
    """Each one's role, path and content."""
    yield "main", submission.name, submission.source
    for role, files in (("module", submission.modules), ("data", submission.data)):
        yield from ((role, path, files[path]) for path in sorted(files))


def source_digest(submission: Submission) -> str:
    return _digest([*files_of(submission), submission.notes, submission.package])


def toolchain_digest(submission: Submission) -> str | None:
    """Its version and its declaration, but not where it is installed. None for Python."""
    if not (language := submission.language):
        return None
    try:
        version = toolchain_of(language).version
    except JudgeError as error:  # the result is JE, which is never reused
        version = str(error)
    return _digest([version, tuple(language)])


def _of_problem(problem: Problem, rules: Rules) -> Basis:
    spec = problem.spec
    names = sorted({field.name for field in fields(spec)} - _NOT_JUDGED - _COUNTED_APART)
    lost = [group.name for group in spec.groups if group.all_or_nothing and rules.skip_lost_groups]
    own = (spec.package.digest, _toolchains_of_jury(spec)) if spec.package else _checker(spec)
    return {
        "cases": _digest(
            (case.name, case.packed_input, case.packed_output, case.group, case.hidden)
            for case in problem.cases
        ),
        "problem": _digest([*(repr(getattr(spec, name)) for name in names), own]),
        "limits": asdict(spec.limits) | {"time_scale": float(rules.time_scale)},
        "skipping": [rules.max_timeouts, rules.max_failures, sorted(lost)],
    }


def _toolchains_of_jury(spec: Spec) -> list[str]:
    programs = spec.jury.output_validators if spec.jury else ()
    names = (file.name for program in programs for file in (program, *program.rglob("*")))
    return sorted({toolchain_digest(Submission(name, b"")) or "" for name in names})


def _checker(spec: Spec) -> str:
    """With the modules and data that it uses. The reference counts through its answers alone."""
    if not (file := spec.own_file("checker.py")):
        return ""
    file = file.resolve()
    prose = {path.resolve() for path in (spec.file, spec.file.with_name("statement.md"))}
    return source_digest(read_in_folder(file, file.parent, prose))


def _installed() -> dict[str, list[str]]:
    """Entries such as `numpy` and `numpy-2.3.1.dist-info`, by the name that they start with."""
    entries = defaultdict(list)
    for folder in filter(os.path.isdir, package_folders()):
        for entry in os.listdir(folder):
            entries[re.split(r"[-.]", entry.lower())[0]].append(entry)
    return entries


@cache
def _judge_digest() -> str:
    """Of the code itself, since a version number can be forgotten. Reports do not count."""
    deep = (file for name in _DECIDES_VERDICTS for file in Path(PACKAGE, name).rglob("*.py"))
    return _digest(file.read_bytes() for file in sorted([*Path(PACKAGE).glob("*.py"), *deep]))


def _digest(parts: Iterable[object]) -> str:
    return digest(map(pack, parts)).hex()
