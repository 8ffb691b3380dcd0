"""Runs a package's own submissions. One run gives the verdicts under any shorter time limit."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.engine.local import judge_locally
from judge.engine.pool import policy_for
from judge.engine.solutions import read_or_fault
from judge.errors import JudgeError
from judge.formats.findings import VerifyOptions
from judge.formats.kattis.folder import Constants, filled_in
from judge.formats.kattis.model import Example, Expectation, Package, PackageVerdict
from judge.languages.codes import PYTHONS, code_of, family
from judge.languages.registry import find_language, language_of
from judge.languages.sources import is_source, main_files
from judge.model.cases import Case
from judge.model.checking import External
from judge.model.job import Job, JudgeOptions
from judge.model.results import CaseResult, Record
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
    name: str
    expectations: tuple[Expectation, ...]

    @property
    def is_python(self) -> bool:
        return code_of(self.main) in PYTHONS

    def read(self, constants: Constants) -> Submission:
        files = {name: filled_in(file, constants) for name, file in self.example.files}
        submission = language_of(self.main).submission(self.main, files)
        is_declared_old = self.example.language == "python2" and self.main.endswith(".py")
        return replace(submission, name=f"{self.main}2") if is_declared_old else submission


class _NotRun(Exception):
    """An example cannot be run here. The message says why."""


def runnable_examples(
    examples: Iterable[Example],
) -> tuple[list[ExampleSubmission], dict[str, list[str]]]:
    """Return the examples that can be run here, and the names of the others by their reason."""
    runnable: list[ExampleSubmission] = []
    others: dict[str, list[str]] = {}
    for example in examples:
        try:
            main = _main_file(example)
            runnable.append(ExampleSubmission(example, main, example.name, example.expectations))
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
    """Return the ways to name an entry point: as a file, or a class with or without its package."""
    bare = PurePosixPath(name).with_suffix("")
    return {name, bare.name, ".".join(bare.parts)}


class TimingRuns:
    """Runs of a package's submissions. The longest run of each is kept."""

    def __init__(self, package: Package, rules: JudgeOptions, options: VerifyOptions) -> None:
        self.problem, self._constants = package.problem, package.constants
        self._rules, self._options = rules, options
        self._done: dict[str, tuple[float, Record]] = {}  # by name, with its time limit

    def run(self, examples: Sequence[ExampleSubmission], seconds: float) -> list[Record]:
        """Return each example's record as if the time limit were `seconds`."""
        due = [each for each in examples if self._done.get(each.name, (0,))[0] < seconds]
        self._judge([(each, self.problem.cases) for each in due], seconds, self._rules)
        return [under_time_limit(self._done[each.name][1], seconds) for each in examples]

    def time(self, examples: Sequence[ExampleSubmission], seconds: float) -> list[Record]:
        """Run each example on the cases where it may not time out, and only until it does."""
        work = []
        for each in examples:
            names = {name for it in each.expectations if it.bounds_below for name in it.cases}
            work.append((each, tuple(case for case in self.problem.cases if case.name in names)))
        return self._judge(work, seconds, self._rules._replace(max_timeouts=1))

    def _judge(
        self,
        work: list[tuple[ExampleSubmission, tuple[Case, ...]]],
        seconds: float,
        rules: JudgeOptions,
    ) -> list[Record]:
        jobs, options = [], self._options
        for each, cases in work:
            problem = self.problem.with_cases(cases).with_time_limit(seconds)
            if isinstance(problem.checker, External) and any(e.message for e in each.expectations):
                problem = replace(problem, checker=problem.checker._replace(keeps_log=True))
            jobs.append(Job(problem, read_or_fault(partial(each.read, self._constants)), rules))
        policy = policy_for(options.isolation, [self.problem])
        records = judge_locally(jobs, policy, options.jobs, options.progress) if jobs else []
        for (each, cases), record in zip(work, records, strict=True):
            if len(cases) == len(self.problem.cases):
                self._done[each.name] = seconds, record
        return records


def under_time_limit(record: Record, seconds: float) -> Record:
    """Return a record as it would be under a shorter time limit."""

    def held(case: CaseResult) -> CaseResult:
        if case.verdict in (Verdict.JE, Verdict.TLE) or (case.cpu_ms or 0) <= seconds * 1000:
            return case
        message = f"used {(case.cpu_ms or 0) / 1000:.2f} s of CPU time"
        return replace(case, verdict=Verdict.TLE, reason=None, message=message, score=None)

    return record._replace(cases=tuple(map(held, record.cases)))


def slowest(record: Record, names: Collection[str]) -> float:
    """Return the seconds taken by the slowest of the named cases."""
    return max((case.cpu_ms or 0 for case in record.cases if case.name in names), default=0) / 1000
