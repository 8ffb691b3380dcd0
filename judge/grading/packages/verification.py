"""Proves a package sound: its inputs, its validators, its time limit and its submissions."""

from collections.abc import Iterator
from pathlib import Path

from judge import cache
from judge.errors import NoTimeLimit, ProblemError, SpecError
from judge.grading.batch import check_positive, policy_for
from judge.grading.packages.demands import unmet
from judge.grading.packages.loading import memory_of, read_package, stated_limit
from judge.grading.packages.timing import PATIENCE, bounding, derive
from judge.grading.packages.trials import OUTCOMES, Entrant, Trials, entrants, held_to, slowest
from judge.grading.packages.validation import validator_findings
from judge.grading.problem import Problem
from judge.grading.record import Record
from judge.grading.scoring import breach, standings_of
from judge.grading.tally import Job, Rules
from judge.grading.verification import Conditions, Finding, Status, constant_finding
from judge.loading.submission import Submission
from judge.sandbox.sandbox import Sandbox
from judge.spec.model import PackageVersion, Spec
from judge.spec.package import Package, Timing
from judge.verdicts import Verdict

_TIME_LIMIT = "time limit"
_SLOW_PYTHON = " (the jury may have run Python with PyPy; try --time-limit)"


def verify_package(file: Path, conditions: Conditions) -> list[Finding]:
    """The time limit is derived afresh, and kept for other commands."""
    jobs, time_limit, time_scale, isolation, progress = conditions
    check_positive(time_scale=time_scale)
    try:
        spec = read_package(file, afresh=True)
    except SpecError as error:
        return [Finding("spec", Status.BAD_SPEC, str(fault)) for fault in error.faults]
    package = spec.package
    assert package
    problem = Problem.as_given(spec)
    nobody = Job(problem, "", str(spec.file), lambda: Submission("", b""))
    with Sandbox(policy_for([nobody], isolation)) as sandbox:
        findings = [*validator_findings(problem, sandbox), constant_finding(problem, sandbox)]
    stops = all(tier.stops for tier in package.scheme.tiers()) or package.is_scoring
    rules = Rules(skip_lost_groups=_is_legacy(spec) and stops)
    runnable, others = entrants(package.examples)
    trials = Trials(spec, rules, isolation, jobs, progress)
    findings += _timed(trials, package, runnable, time_limit, time_scale)
    for reason, names in others.items():
        findings.append(Finding("not run", Status.SOUND, f"{reason}: {', '.join(names)}", True))
    if package.unused:
        findings.append(Finding("not used", Status.SOUND, ", ".join(package.unused), True))
    return findings


def _is_legacy(spec: Spec) -> bool:
    return bool(spec.jury and spec.jury.version is PackageVersion.LEGACY)


def _timed(
    trials: Trials, package: Package, runnable: list[Entrant], given: float | None, scale: float
) -> Iterator[Finding]:
    if not any(example.name.startswith("accepted/") for example in package.examples):
        yield Finding("submissions", Status.UNSOUND, "there is none in accepted/")
    if not (limit := stated_limit(package, given)):
        try:
            limit = derive(trials, runnable, package.timing)
        except (NoTimeLimit, ProblemError) as error:
            status = Status.UNSOUND if isinstance(error, NoTimeLimit) else Status.BROKEN
            yield Finding(_TIME_LIMIT, status, str(error))
            accepted = [e for e in runnable if e.example.name.startswith("accepted/")]
            yield from _submissions(trials, package, accepted, PATIENCE, is_strict=False)
            return
        cache.keep(*memory_of(trials.spec, runnable), limit)
    yield Finding(_TIME_LIMIT, Status.SOUND, f"{limit.seconds:g} s: {limit.source}")
    is_strict = not (given or _is_legacy(trials.spec))
    yield from _submissions(trials, package, runnable, limit.seconds * scale, is_strict=is_strict)


def _submissions(
    trials: Trials, package: Package, runnable: list[Entrant], seconds: float, *, is_strict: bool
) -> Iterator[Finding]:
    """`is_strict`: a missed safety margin is a fault, as in 2025-09, and not just a remark."""
    problem, (_, slow) = Problem.as_given(trials.spec), bounding(runnable)
    generous = seconds * package.timing.margin
    trials.run(slow, generous)
    trials.run(runnable, seconds)
    for entrant in runnable:
        [record] = trials.run([entrant], generous if entrant in slow else seconds)
        finding = _finding(entrant, held_to(record, seconds), problem, package)
        near = next(_missed_margins(entrant, record, seconds, package.timing), "")
        if near and finding.status is Status.SOUND:
            status = Status.UNSOUND if is_strict else Status.SOUND
            finding = Finding(finding.check, status, f"{finding.message}, but {near}")
        yield finding


def _missed_margins(
    entrant: Entrant, record: Record, seconds: float, timing: Timing
) -> Iterator[str]:
    for demand in entrant.example.demands:
        took = slowest(record, demand.cases)
        ends = all(c.verdict is not Verdict.TLE for c in record.cases if c.name in demand.cases)
        if demand.bounds_above and ends:
            yield f"it ends in {took:.2f} s, and the safety margin is {seconds * timing.margin:g} s"
        if demand.bounds_below and not entrant.is_python and took * timing.multiplier > seconds:
            yield f"the time limit is less than {timing.multiplier:g} times its {took:.2f} s"


def _finding(entrant: Entrant, record: Record, problem: Problem, package: Package) -> Finding:
    name = entrant.example.name
    if record.load_failure or record.verdict is Verdict.JE:
        status = Status.BROKEN if record.verdict is Verdict.JE else Status.UNSOUND
        return Finding(name, status, f"{record.verdict}: {record.account(reveal=True).message}")
    standings = standings_of(problem, record.cases)
    if cause := breach(standings):
        return Finding(name, Status.BROKEN, cause)
    whole = standings[package.scheme.name]
    judged = [c for c in record.cases if c.name in whole.reached and c.verdict in OUTCOMES]
    for demand in entrant.example.demands:
        for fault in unmet(demand, judged, standings, problem.spec):
            is_slow = entrant.is_python and any(c.verdict is Verdict.TLE for c in judged)
            return Finding(name, Status.UNSOUND, fault + _SLOW_PYTHON * is_slow)
    failures = [case for case in judged if case.verdict.is_failure]
    if failures:
        message = f"{failures[0].verdict} on '{failures[0].name}'"
    else:
        message = f"AC within {slowest(record, whole.reached):.2f} s"
    scored = f", scoring {whole.score:g}" if package.is_scoring else ""
    return Finding(name, Status.SOUND, message + scored)
