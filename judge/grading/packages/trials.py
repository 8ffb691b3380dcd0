"""Runs a package's own submissions. One long run answers for every shorter time limit."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.errors import JudgeError
from judge.formats.kattis.folder import filled_in
from judge.formats.kattis.languages import MAIN_FILES, PYTHONS, code_of
from judge.grading.batch import judge_records, policy_for
from judge.grading.files import is_part
from judge.grading.packages.admission import as_submission
from judge.grading.problem import Problem
from judge.grading.record import Record
from judge.grading.results import CaseResult
from judge.grading.scheduler import Progress
from judge.grading.tally import Job, Rules
from judge.loading.languages.toolchain import toolchain_of
from judge.loading.submission import Submission, declared_language
from judge.spec.model import Spec
from judge.spec.package import Example, Outcome
from judge.verdicts import Verdict

# The format has no verdict for memory or output: such a program is stopped, and so has crashed.
OUTCOMES = {
    Verdict.AC: Outcome.AC,
    Verdict.WA: Outcome.WA,
    Verdict.TLE: Outcome.TLE,
    **dict.fromkeys((Verdict.RE, Verdict.MLE, Verdict.OLE), Outcome.RTE),
}


class Entrant(NamedTuple):
    """An example that this machine can run."""

    example: Example
    main: str

    @property
    def is_python(self) -> bool:
        return code_of(self.main) in PYTHONS


class _NotRun(Exception):
    """The reason."""


def entrants(examples: Iterable[Example]) -> tuple[list[Entrant], dict[str, list[str]]]:
    """With the names of the others, by the reason why they cannot be run."""
    runnable: list[Entrant] = []
    others: dict[str, list[str]] = {}
    for example in examples:
        try:
            runnable.append(Entrant(example, _main_file(example)))
        except _NotRun as reason:
            others.setdefault(str(reason), []).append(example.name)
    return runnable, others


def _main_file(example: Example) -> str:
    files = dict(example.files)
    codes = {name: code_of(name) for name in files if code_of(name) or declared_language(name)}
    wanted = example.language.removesuffix("numpy").replace("python2", "python3")
    sources = [name for name in codes if not wanted or codes[name].replace("2", "3") == wanted]
    if not sources:
        raise _NotRun("in a language that the judge does not run" if codes else "not source code")
    if len(found := {codes[name] for name in sources}) > 1:
        raise _NotRun("in several languages")
    code, language = found.pop(), declared_language(sources[0])
    if code not in PYTHONS:
        if not language:
            raise _NotRun("in a language that the judge does not run")
        try:
            toolchain_of(language)
        except JudgeError:
            raise _NotRun(f"in {language.name}, which is not installed") from None
    if entry := example.entry:
        named = [
            n for n in sources if entry in (n, PurePosixPath(n).stem, n[:-5].replace("/", "."))
        ]
    else:
        named = [name for name in MAIN_FILES.get(code, ()) if name in sources]
    starting = [name for name in sources if not is_part(name, files[name].read_bytes())]
    return (named or starting or sources)[0]


def submission_of(entrant: Entrant, spec: Spec) -> Submission:
    constants = spec.jury.constants if spec.jury else ()
    files = {name: filled_in(file, constants) for name, file in entrant.example.files}
    return as_submission(entrant.main, files)


class Trials:
    def __init__(
        self,
        spec: Spec,
        rules: Rules,
        isolation: str,
        cores: int | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.spec = spec
        self._rules, self._isolation, self._cores = rules, isolation, cores
        self._progress = progress
        self._done: dict[str, tuple[float, Record]] = {}

    def run(self, entrants: Sequence[Entrant], seconds: float) -> list[Record]:
        """Each as if that were the time limit."""
        due = [e for e in entrants if self._done.get(e.example.name, (0,))[0] < seconds]
        problem = Problem.of_package(self.spec).with_time_limit(seconds)
        jobs = [
            Job(problem, e.example.name, str(e.example.path), partial(submission_of, e, self.spec))
            for e in due
        ]
        if jobs:
            policy = policy_for(jobs, self._isolation)
            records = judge_records(jobs, self._rules, policy, self._cores, self._progress)
            self._done |= {j.author: (seconds, r) for j, r in zip(jobs, records, strict=True)}
        return [held_to(self._done[entrant.example.name][1], seconds) for entrant in entrants]


def held_to(record: Record, seconds: float) -> Record:
    def held(case: CaseResult) -> CaseResult:
        if case.verdict in (Verdict.JE, Verdict.TLE) or (case.cpu_ms or 0) <= seconds * 1000:
            return case
        message = f"used {(case.cpu_ms or 0) / 1000:.2f} s of CPU time"
        return replace(case, verdict=Verdict.TLE, reason=None, message=message, score=None)

    return record._replace(cases=tuple(map(held, record.cases)))


def slowest(record: Record, names: Collection[str]) -> float:
    """In seconds, among those cases."""
    return max((case.cpu_ms or 0 for case in record.cases if case.name in names), default=0) / 1000
