"""What a record depends on. It is reused only while all of that stays the same.

Paths, authors, points and whatever is only read by people are no part of it.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, fields
from pathlib import Path

from judge.checking.checker import checker_for
from judge.errors import JudgeError
from judge.grading.environment import (
    Installed,
    digest_of,
    interpreter,
    judge_digest,
    toolchain_digest,
)
from judge.grading.file_reads import digest_of_path, of_the_user, recording_reads
from judge.grading.files import read_checker
from judge.grading.problem import Problem
from judge.grading.record import Record
from judge.grading.tally import Job, Rules
from judge.loading.submission import Submission
from judge.sandbox.policy import Isolation
from judge.spec.model import Spec
from judge.verdicts import BeatsReference, Rejected, Verdict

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


class Bases:
    """Works out each job's basis. The part that a problem gives is worked out once."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        # By identity, as two versions of a problem share an id. Holding each keeps its own unique.
        self._problems: dict[int, tuple[Problem, Basis]] = {}
        self._installed = Installed()

    def of(self, job: Job, submission: Submission) -> Basis:
        problem = job.problem
        if id(problem) not in self._problems:
            self._problems[id(problem)] = problem, _of_problem(problem, self._rules)
        return self._problems[id(problem)][1] | {
            "source": source_digest(submission),
            "banned": sorted(job.banned),
            "interpreter": interpreter(),
            "toolchain": toolchain_digest(submission),
            "packages": self._installed.used_by(submission),
            "judge": judge_digest(),
        }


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
    return digest_of([*files_of(submission), submission.notes, submission.package])


def _of_problem(problem: Problem, rules: Rules) -> Basis:
    spec = problem.spec
    names = sorted({field.name for field in fields(spec)} - _NOT_JUDGED - _COUNTED_APART)
    lost = [group.name for group in spec.groups if group.all_or_nothing and rules.skip_lost_groups]
    own = (spec.package.digest, _toolchains_of_jury(spec)) if spec.package else _checker(problem)
    return {
        "cases": digest_of(
            (case.name, case.packed_input, case.packed_output, case.group, case.hidden)
            for case in problem.cases
        ),
        "problem": digest_of([*(repr(getattr(spec, name)) for name in names), own]),
        "limits": asdict(spec.limits) | {"time_scale": float(rules.time_scale)},
        "skipping": [rules.max_timeouts, rules.max_failures, sorted(lost)],
    }


def _toolchains_of_jury(spec: Spec) -> list[str]:
    programs = spec.jury.output_validators if spec.jury else ()
    names = (file.name for program in programs for file in (program, *program.rglob("*")))
    return sorted({toolchain_digest(Submission(name, b"")) or "" for name in names})


def _checker(problem: Problem) -> str:
    """Return a digest of checker.py and all it reads. The reference counts by its answers."""
    if not (checker := read_checker(problem.spec)):
        return ""
    home = problem.spec.file.parent
    with recording_reads() as paths, suppress(JudgeError, Rejected, BeatsReference):
        check = checker_for(problem.spec)
        for case in problem.cases[:1]:  # it may read a file only when it is called
            check(case, case.expected)
    outside = (path for path in of_the_user(paths, home) if not Path(path).is_relative_to(home))
    return digest_of([source_digest(checker), *sorted(map(digest_of_path, outside))])
