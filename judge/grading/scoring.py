"""The points that a submission earns."""

from collections import defaultdict
from collections.abc import Sequence
from math import fsum

from judge.grading.problem import Problem
from judge.grading.results import CaseResult
from judge.verdicts import Verdict


def score(problem: Problem, results: Sequence[CaseResult]) -> float:
    passes = defaultdict(list)
    for case, result in zip(problem.cases, results, strict=True):
        passes[case.group].append(result.verdict is Verdict.AC)
    earned = (
        group.points * sum(passed) / len(passed)
        for group in problem.spec.groups
        if (passed := passes[group.name]) and (all(passed) or not group.all_or_nothing)
    )
    return round(fsum(earned), 12)  # past that, it is only the noise of binary fractions
