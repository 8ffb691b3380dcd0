"""Whether one of a package's submissions got what the package says that it must."""

from collections.abc import Iterator

from judge.grading.jury.rulings import gist
from judge.grading.packages.trials import OUTCOMES
from judge.grading.results import CaseResult
from judge.spec.model import Spec
from judge.spec.package import Demand, Outcome
from judge.spec.standing import Standing
from judge.text import to_bytes

_SLACK = 1e-6


def unmet(
    demand: Demand, judged: list[CaseResult], standings: dict[str, Standing], spec: Spec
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


def _either(outcomes: frozenset[Outcome]) -> str:
    return " or ".join(outcome for outcome in Outcome if outcome in outcomes)
