"""Runs a package's own submissions. One long run answers for every shorter time limit."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.engine.collector import Job, JudgeOptions
from judge.engine.local import judge_records, policy_for
from judge.engine.scheduler import Progress
from judge.errors import JudgeError
from judge.formats.kattis.folder import Constants, filled_in
from judge.formats.kattis.model import Example, Package, PackageVerdict
from judge.languages.codes import PYTHONS, code_of, family
from judge.languages.registry import find_language, language_of
from judge.languages.sources import is_source, main_files
from judge.model.cases import Case
from judge.model.checking import External
from judge.model.record import Record
from judge.model.results import CaseResult
from judge.model.submission import Submission
from judge.verdicts import Verdict

# The format has no verdict for memory or output: such a program is stopped, and so has crashed.
OUTCOMES = {
    Verdict.AC: PackageVerdict.AC,
    Verdict.WA: PackageVerdict.WA,
    Verdict.TLE: PackageVerdict.TLE,
    **dict.fromkeys((Verdict.RE, Verdict.MLE, Verdict.OLE), PackageVerdict.RTE),
}
_FOREIGN = "in a language that the judge does not run"


class ExampleSubmission(NamedTuple):
    """An example that this machine can run."""

    example: Example
    main: str

    @property
    def is_python(self) -> bool:
        return code_of(self.main) in PYTHONS


class _NotRun(Exception):
    """The reason."""


def runnable_examples(
    examples: Iterable[Example],
) -> tuple[list[ExampleSubmission], dict[str, list[str]]]:
    """With the names of the others, by the reason why they cannot be run."""
    runnable: list[ExampleSubmission] = []
    others: dict[str, list[str]] = {}
    for example in examples:
        try:
            runnable.append(ExampleSubmission(example, _main_file(example)))
        except _NotRun as reason:
            others.setdefault(str(reason), []).append(example.name)
    return runnable, others


def _main_file(example: Example) -> str:
    files = dict(example.files)
    codes = {name: family(code_of(name)) for name in files if code_of(name) or is_source(name)}
    sources = [name for name in codes if family(example.language) in ("", codes[name])]
    if not sources:
        raise _NotRun(_FOREIGN if codes else "not source code")
    if len({codes[name] for name in sources}) > 1:
        raise _NotRun("in several languages")
    if codes[sources[0]] not in PYTHONS:
        _require_toolchain(sources[0])
    if example.entry:
        named = [name for name in sources if example.entry in _entry_names(name)]
        if not named:
            raise _NotRun("with an entrypoint that names none of its files")
        return named[0]
    return (main_files({name: files[name].read_bytes() for name in sources}) or sources)[0]


def _require_toolchain(name: str) -> None:
    if not (language := find_language(name)):
        raise _NotRun(_FOREIGN)
    try:
        language.toolchain()
    except JudgeError:
        raise _NotRun(f"in {language.name}, which is not installed") from None


def _entry_names(name: str) -> set[str]:
    """As a file, and as a class with or without its package."""
    bare = PurePosixPath(name).with_suffix("")
    return {name, bare.name, ".".join(bare.parts)}


def submission_of(entrant: ExampleSubmission, constants: Constants) -> Submission:
    files = {name: filled_in(file, constants) for name, file in entrant.example.files}
    submission = language_of(entrant.main).submission(entrant.main, files)
    is_declared_old = entrant.example.language == "python2" and entrant.main.endswith(".py")
    return replace(submission, name=f"{entrant.main}2") if is_declared_old else submission


class TimingRuns:
    def __init__(
        self,
        package: Package,
        rules: JudgeOptions,
        isolation: str,
        cores: int | None = None,
        progress: Progress | None = None,
    ) -> None:
        self.problem, self._constants = package.problem, package.constants
        self._cases = package.problem.cases
        self._rules, self._isolation, self._cores = rules, isolation, cores
        self._progress = progress
        self._done: dict[str, tuple[float, Record]] = {}

    def run(self, runnable_examples: Sequence[ExampleSubmission], seconds: float) -> list[Record]:
        """Each as if that were the time limit."""
        due = [e for e in runnable_examples if self._done.get(e.example.name, (0,))[0] < seconds]
        self._judge([self._job(entrant, seconds, self._cases) for entrant in due], self._rules)
        return [
            held_to(self._done[entrant.example.name][1], seconds) for entrant in runnable_examples
        ]

    def time(self, runnable_examples: Sequence[ExampleSubmission], seconds: float) -> list[Record]:
        """Each on only the cases where it may not time out, and until it does."""

        def in_time(entrant: ExampleSubmission) -> tuple[Case, ...]:
            demands = [demand for demand in entrant.example.demands if demand.bounds_below]
            return tuple(c for c in self._cases if any(c.name in d.cases for d in demands))

        jobs = [self._job(entrant, seconds, in_time(entrant)) for entrant in runnable_examples]
        return self._judge(jobs, self._rules._replace(max_timeouts=1))

    def _job(self, entrant: ExampleSubmission, seconds: float, cases: tuple[Case, ...]) -> Job:
        problem, example = self.problem.with_cases(cases).with_time_limit(seconds), entrant.example
        if isinstance(problem.checker, External) and any(each.message for each in example.demands):
            problem = replace(problem, checker=problem.checker._replace(keeps_log=True))
        read = partial(submission_of, entrant, self._constants)
        return Job(problem, example.name, str(example.path), read)

    def _judge(self, jobs: list[Job], rules: JudgeOptions) -> list[Record]:
        policy = policy_for(jobs, self._isolation)
        records = judge_records(jobs, rules, policy, self._cores, self._progress) if jobs else []
        for job, record in zip(jobs, records, strict=True):
            if len(job.problem.cases) == len(self._cases):
                self._done[job.author] = job.problem.limits.time, record
        return records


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
