"""Whether one of a package's submissions got what the package says that it must."""

from collections.abc import Iterator
from pathlib import Path

from judge import cache
from judge.checkers.external import gist
from judge.engine.collector import Job, JudgeOptions
from judge.engine.local import check_positive, policy_for
from judge.errors import NoTimeLimit, ProblemError, SpecError
from judge.formats.kattis.load import memory_of, read_package, stated_limit
from judge.formats.kattis.model import Expectation, Package, PackageVerdict, TimeLimitRule
from judge.formats.kattis.time_limit import PATIENCE, bounding, derive
from judge.formats.kattis.timing_runs import (
    OUTCOMES,
    ExampleSubmission,
    TimingRuns,
    held_to,
    runnable_examples,
    slowest,
)
from judge.formats.kattis.validation import validator_findings
from judge.formats.native.verify import Conditions, Finding, Status, constant_finding
from judge.languages.sources import Submission
from judge.model.problem import Problem
from judge.model.record import Record
from judge.model.results import CaseResult
from judge.model.scoring import GroupResult, breach, group_results_of
from judge.model.spec import PackageVersion, Spec
from judge.sandbox.sandbox import Sandbox
from judge.text import to_bytes
from judge.verdicts import Verdict

_SLACK = 1e-6


def unmet(
    demand: Expectation, judged: list[CaseResult], standings: dict[str, GroupResult], spec: Spec
) -> Iterator[str]:
    package, has_validator = spec.package, bool(spec.jury and spec.jury.output_validators)
    assert package
    cases = [case for case in judged if case.name in demand.cases]
    where = f" on {demand.scope}" if demand.scope else ""
    for case in cases:
        if OUTCOMES[case.verdict] not in demand.permitted:
            yield f"may get only {_either(demand.permitted)}{where}, but gets {told(case)}"
    if demand.required.isdisjoint(OUTCOMES[case.verdict] for case in cases):
        failures = [told(case) for case in cases if case.verdict.is_failure]
        yield f"should get {_either(demand.required)}{where}, but gets {[*failures, 'AC'][0]}"
    said = (case.judge_message if has_validator else case.message for case in cases)
    if demand.message and not any(demand.message in words for words in said):
        yield f"should draw the message '{demand.message}'{where}, but does not"
    for name in demand.tiers if demand.score else ():
        assert demand.score
        (lowest, highest), score = demand.score, standings[name].score if name in standings else 0
        if not lowest - _SLACK <= score <= highest + _SLACK:
            wanted = f"{lowest:g}" if lowest == highest else f"from {lowest:g} to {highest:g}"
            yield f"should score {wanted}{where}, but scores {score:g}"
    if demand.is_partial:
        whole = standings[package.scheme.name]
        if not whole.is_accepted:
            yield "should be accepted in part, but is rejected"
        elif whole.score >= package.points - _SLACK:
            yield "should be accepted in part, but gets the full score"


def told(case: CaseResult) -> str:
    said = ": ".join(filter(None, (case.message, gist(to_bytes(case.judge_message)))))
    return f"{case.verdict} on '{case.name}'{f': {said}' if said else ''}"


def _either(outcomes: frozenset[PackageVerdict]) -> str:
    return " or ".join(outcome for outcome in PackageVerdict if outcome in outcomes)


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
    rules = JudgeOptions(skip_lost_groups=_is_legacy(spec) and stops)
    runnable, others = runnable_examples(package.examples)
    trials = TimingRuns(spec, rules, isolation, jobs, progress)
    findings += _timed(trials, package, runnable, time_limit, time_scale)
    for reason, names in others.items():
        findings.append(Finding("not run", Status.SOUND, f"{reason}: {', '.join(names)}", True))
    if package.unused:
        findings.append(Finding("not used", Status.SOUND, ", ".join(package.unused), True))
    return findings


def _is_legacy(spec: Spec) -> bool:
    return bool(spec.jury and spec.jury.version is PackageVersion.LEGACY)


def _timed(
    trials: TimingRuns,
    package: Package,
    runnable: list[ExampleSubmission],
    given: float | None,
    scale: float,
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
        cache.put(*memory_of(trials.spec, runnable), limit)
    yield Finding(_TIME_LIMIT, Status.SOUND, f"{limit.seconds:g} s: {limit.source}")
    is_strict = not (given or _is_legacy(trials.spec))
    yield from _submissions(trials, package, runnable, limit.seconds * scale, is_strict=is_strict)


def _submissions(
    trials: TimingRuns,
    package: Package,
    runnable: list[ExampleSubmission],
    seconds: float,
    *,
    is_strict: bool,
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
    entrant: ExampleSubmission, record: Record, seconds: float, timing: TimeLimitRule
) -> Iterator[str]:
    for demand in entrant.example.demands:
        took = slowest(record, demand.cases)
        ends = all(c.verdict is not Verdict.TLE for c in record.cases if c.name in demand.cases)
        if demand.bounds_above and ends:
            yield f"it ends in {took:.2f} s, and the safety margin is {seconds * timing.margin:g} s"
        if demand.bounds_below and not entrant.is_python and took * timing.multiplier > seconds:
            yield f"the time limit is less than {timing.multiplier:g} times its {took:.2f} s"


def _finding(
    entrant: ExampleSubmission, record: Record, problem: Problem, package: Package
) -> Finding:
    name = entrant.example.name
    if record.load_failure or record.verdict is Verdict.JE:
        status = Status.BROKEN if record.verdict is Verdict.JE else Status.UNSOUND
        return Finding(name, status, f"{record.verdict}: {record.account(reveal=True).message}")
    standings = group_results_of(problem, record.cases)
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
