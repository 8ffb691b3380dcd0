"""Checks a package: its validators, its time limit, and the verdicts of its submissions."""

from collections.abc import Iterator
from pathlib import Path

from judge import cache
from judge.checkers.external import last_reply
from judge.engine.pool import policy_for
from judge.errors import NoTimeLimit, ProblemError, check_positive
from judge.formats.findings import Finding, Status, VerifyOptions
from judge.formats.kattis.load import limit_key, read_package, stated_limit
from judge.formats.kattis.model import Expectation, Package, PackageVerdict, TimeLimitRule
from judge.formats.kattis.time_limit import PROVISIONAL_SECONDS, bounding, derive
from judge.formats.kattis.timing_runs import (
    OUTCOMES,
    ExampleSubmission,
    TimingRuns,
    runnable_examples,
    slowest,
    under_time_limit,
)
from judge.formats.kattis.validation import validator_findings
from judge.formats.trivial import constant_finding
from judge.model.checking import External
from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.model.results import CaseResult, Record, breach, group_results
from judge.model.scoring import GroupResult
from judge.sandbox.sandbox import Sandbox
from judge.text import to_bytes
from judge.verdicts import Verdict

_SLACK = 1e-6
_TIME_LIMIT = "time limit"
_SLOW_PYTHON = " (its authors may have run Python with PyPy; try --time-limit)"


def verify_package(file: Path, options: VerifyOptions) -> Iterator[Finding]:
    """Check a package. Its time limit is derived afresh, and cached for other commands."""
    check_positive(time_scale=options.time_scale)
    package = read_package(file, afresh=True, is_trusted=options.is_trusted)
    problem = package.problem
    with Sandbox(policy_for(options.isolation, [problem])) as sandbox:
        yield from (*validator_findings(package, sandbox), constant_finding(problem, sandbox))
    stops = all(group.stops for group in problem.scoring.groups()) or package.is_scoring
    rules = JudgeOptions(skip_lost_groups=package.is_legacy and stops)
    runnable, others = runnable_examples(package.examples)
    runs = TimingRuns(package, rules, options)
    yield from _timed(runs, package, runnable, options)
    for reason, names in others.items():
        yield Finding("not run", Status.SOUND, f"{reason}: {', '.join(names)}", True)
    if package.unused:
        yield Finding("not used", Status.SOUND, ", ".join(package.unused), True)


def _timed(
    runs: TimingRuns, package: Package, runnable: list[ExampleSubmission], options: VerifyOptions
) -> Iterator[Finding]:
    if not any(example.name.startswith("accepted/") for example in package.examples):
        yield Finding("submissions", Status.UNSOUND, "there is none in accepted/")
    if not (limit := stated_limit(package, options.time_limit)):
        try:
            limit = derive(runs, runnable, package.timing)
        except (NoTimeLimit, ProblemError) as error:
            status = Status.UNSOUND if isinstance(error, NoTimeLimit) else Status.BROKEN
            yield Finding(_TIME_LIMIT, status, str(error))
            accepted = [e for e in runnable if e.name.startswith("accepted/")]
            yield from _submissions(runs, package, accepted, PROVISIONAL_SECONDS, is_strict=False)
            return
        cache.put(*limit_key(package.problem, runnable), limit)
    yield Finding(_TIME_LIMIT, Status.SOUND, f"{limit.seconds:g} s: {limit.source}")
    is_strict = not (options.time_limit or package.is_legacy)
    seconds = limit.seconds * options.time_scale
    yield from _submissions(runs, package, runnable, seconds, is_strict=is_strict)


def _submissions(
    runs: TimingRuns,
    package: Package,
    runnable: list[ExampleSubmission],
    seconds: float,
    *,
    is_strict: bool,
) -> Iterator[Finding]:
    """Check each submission. With `is_strict`, a missed safety margin is a fault, as in 2025-09."""
    slow, generous = bounding(runnable)[1], seconds * package.timing.margin
    runs.run(slow, generous)
    runs.run(runnable, seconds)
    for each in runnable:
        [record] = runs.run([each], generous if each in slow else seconds)
        finding = _finding(each, under_time_limit(record, seconds), package)
        near = next(_missed_margins(each, record, seconds, package.timing), "")
        if near and finding.status is Status.SOUND:
            status = Status.UNSOUND if is_strict else Status.SOUND
            finding = Finding(finding.check, status, f"{finding.message}, but {near}")
        yield finding


def _missed_margins(
    each: ExampleSubmission, record: Record, seconds: float, timing: TimeLimitRule
) -> Iterator[str]:
    for wanted in each.expectations:
        took = slowest(record, wanted.cases)
        ends = all(c.verdict is not Verdict.TLE for c in record.cases if c.name in wanted.cases)
        if wanted.bounds_above and ends:
            yield f"it ends in {took:.2f} s, and the safety margin is {seconds * timing.margin:g} s"
        if wanted.bounds_below and not each.is_python and took * timing.multiplier > seconds:
            yield f"the time limit is less than {timing.multiplier:g} times its {took:.2f} s"


def _finding(each: ExampleSubmission, record: Record, package: Package) -> Finding:
    name, problem = each.name, package.problem
    if record.load_failure or record.verdict is Verdict.JE:
        status = Status.of_unwanted(record.verdict)
        return Finding(name, status, f"{record.verdict}: {record.redacted(reveal=True).message}")
    groups = group_results(problem, record.cases)
    if cause := breach(groups):
        return Finding(name, Status.BROKEN, cause)
    whole = groups[""]
    judged = [c for c in record.cases if c.name in whole.reached and c.verdict in OUTCOMES]
    for wanted in each.expectations:
        for fault in _unmet(wanted, judged, groups, problem):
            is_slow = each.is_python and any(c.verdict is Verdict.TLE for c in judged)
            return Finding(name, Status.UNSOUND, fault + _SLOW_PYTHON * is_slow)
    failures = [case for case in judged if case.verdict.is_failure]
    if failures:
        message = f"{failures[0].verdict} on '{failures[0].name}'"
    else:
        message = f"AC within {slowest(record, whole.reached):.2f} s"
    scored = f", scoring {whole.score:g}" if package.is_scoring else ""
    return Finding(name, Status.SOUND, message + scored)


def _unmet(
    wanted: Expectation, judged: list[CaseResult], groups: dict[str, GroupResult], problem: Problem
) -> Iterator[str]:
    """Yield each way in which the cases fall short of an expectation."""
    has_validator = isinstance(problem.checker, External)
    cases = [case for case in judged if case.name in wanted.cases]
    where = f" on {wanted.scope}" if wanted.scope else ""
    for case in cases:
        if OUTCOMES[case.verdict] not in wanted.permitted:
            yield f"may get only {_either(wanted.permitted)}{where}, but gets {_described(case)}"
    if wanted.required.isdisjoint(OUTCOMES[case.verdict] for case in cases):
        failures = [_described(case) for case in cases if case.verdict.is_failure]
        yield f"should get {_either(wanted.required)}{where}, but gets {[*failures, 'AC'][0]}"
    said = (case.judge_message if has_validator else case.message for case in cases)
    if wanted.message and not any(wanted.message in words for words in said):
        yield f"should get the message '{wanted.message}'{where}, but does not"
    for name in wanted.groups if wanted.score else ():
        assert wanted.score
        (lowest, highest), score = wanted.score, groups[name].score if name in groups else 0
        if not lowest - _SLACK <= score <= highest + _SLACK:
            span = f"{lowest:g}" if lowest == highest else f"from {lowest:g} to {highest:g}"
            yield f"should score {span}{where}, but scores {score:g}"
    if wanted.is_partial:
        whole = groups[""]
        if not whole.is_accepted:
            yield "should be accepted in part, but is rejected"
        elif whole.score >= problem.max_score - _SLACK:
            yield "should be accepted in part, but gets the full score"


def _described(case: CaseResult) -> str:
    said = ": ".join(filter(None, (case.message, last_reply(to_bytes(case.judge_message)))))
    return f"{case.verdict} on '{case.name}'{f': {said}' if said else ''}"


def _either(outcomes: frozenset[PackageVerdict]) -> str:
    return " or ".join(outcome for outcome in PackageVerdict if outcome in outcomes)
