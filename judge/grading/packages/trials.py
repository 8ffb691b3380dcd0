"""Runs a package's own submissions. One long run answers for every shorter time limit."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import NamedTuple

from judge.errors import JudgeError
from judge.formats.kattis.folder import filled_in
from judge.formats.kattis.languages import MAIN_FILES, PYTHONS, code_of, family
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
from judge.spec.model import Case, Spec
from judge.spec.package import Example, Outcome
from judge.verdicts import Verdict

# The format has no verdict for memory or output: such a program is stopped, and so has crashed.
OUTCOMES = {
    Verdict.AC: Outcome.AC,
    Verdict.WA: Outcome.WA,
    Verdict.TLE: Outcome.TLE,
    **dict.fromkeys((Verdict.RE, Verdict.MLE, Verdict.OLE), Outcome.RTE),
}
_FOREIGN = "in a language that the judge does not run"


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
    codes = {name: family(code_of(name)) for name in files if _is_source(name)}
    sources = [name for name in codes if family(example.language) in ("", codes[name])]
    if not sources:
        raise _NotRun(_FOREIGN if codes else "not source code")
    if len({codes[name] for name in sources}) > 1:
        raise _NotRun("in several languages")
    if (code := codes[sources[0]]) not in PYTHONS:
        _require_toolchain(sources[0])
    if example.entry:
        named = [name for name in sources if example.entry in _entry_names(name)]
        if not named:
            raise _NotRun("with an entrypoint that names none of its files")
    else:
        named = [name for name in MAIN_FILES.get(code, ()) if name in sources]
    starting = [name for name in sources if not is_part(name, files[name].read_bytes())]
    return (named or starting or sources)[0]


def _is_source(name: str) -> bool:
    return bool(code_of(name) or declared_language(name))


def _require_toolchain(name: str) -> None:
    if not (language := declared_language(name)):
        raise _NotRun(_FOREIGN)
    try:
        toolchain_of(language)
    except JudgeError:
        raise _NotRun(f"in {language.name}, which is not installed") from None


def _entry_names(name: str) -> set[str]:
    """As a file, and as a class with or without its package."""
    bare = PurePosixPath(name).with_suffix("")
    return {name, bare.name, ".".join(bare.parts)}


def submission_of(entrant: Entrant, spec: Spec) -> Submission:
    constants = spec.jury.constants if spec.jury else ()
    files = {name: filled_in(file, constants) for name, file in entrant.example.files}
    submission = as_submission(entrant.main, files)
    is_declared_old = entrant.example.language == "python2" and entrant.main.endswith(".py")
    return replace(submission, name=f"{entrant.main}2") if is_declared_old else submission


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
        self._cases = Problem.as_given(spec).cases
        self._rules, self._isolation, self._cores = rules, isolation, cores
        self._progress = progress
        self._done: dict[str, tuple[float, Record]] = {}

    def run(self, entrants: Sequence[Entrant], seconds: float) -> list[Record]:
        """Each as if that were the time limit."""
        due = [e for e in entrants if self._done.get(e.example.name, (0,))[0] < seconds]
        self._judge([self._job(entrant, seconds, self._cases) for entrant in due], self._rules)
        return [held_to(self._done[entrant.example.name][1], seconds) for entrant in entrants]

    def time(self, entrants: Sequence[Entrant], seconds: float) -> list[Record]:
        """Each on only the cases where it may not time out, and until it does."""

        def in_time(entrant: Entrant) -> tuple[Case, ...]:
            demands = [demand for demand in entrant.example.demands if demand.bounds_below]
            return tuple(c for c in self._cases if any(c.name in d.cases for d in demands))

        jobs = [self._job(entrant, seconds, in_time(entrant)) for entrant in entrants]
        return self._judge(jobs, self._rules._replace(max_timeouts=1))

    def _job(self, entrant: Entrant, seconds: float, cases: tuple[Case, ...]) -> Job:
        spec, example = self.spec, entrant.example
        if spec.jury and any(demand.message for demand in example.demands):
            spec = replace(spec, jury=spec.jury._replace(whole_messages=True))
        problem = Problem(spec, cases).with_time_limit(seconds)
        read = partial(submission_of, entrant, self.spec)
        return Job(problem, example.name, str(example.path), read)

    def _judge(self, jobs: list[Job], rules: Rules) -> list[Record]:
        policy = policy_for(jobs, self._isolation)
        records = judge_records(jobs, rules, policy, self._cores, self._progress) if jobs else []
        for job, record in zip(jobs, records, strict=True):
            if len(job.problem.cases) == len(self._cases):
                self._done[job.author] = job.problem.spec.limits.time, record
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
