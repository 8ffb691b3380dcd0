"""Choosing problems: by topic, by difficulty, and which comes next."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from judge.errors import UsageError
from judge.model.problem import Difficulty, ProblemInfo
from judge.practice.progress import ProblemProgress
from judge.text import suggestion

_EASIEST_FIRST = (*Difficulty, None)


def matching(
    problems: Sequence[ProblemInfo], tags: Iterable[str], difficulties: Iterable[str]
) -> list[ProblemInfo]:
    """Those that have all of these tags, and any of these difficulties."""
    topics = _known("tag", tags, {tag for problem in problems for tag in _tags(problem)})
    levels = _known("difficulty", difficulties, list(Difficulty))
    return [
        problem
        for problem in problems
        if topics <= _tags(problem) and (not levels or problem.display.difficulty in levels)
    ]


def _tags(problem: ProblemInfo) -> set[str]:
    return {tag.lower() for tag in problem.display.tags}


def _known(kind: str, words: Iterable[str], known: Collection[str]) -> set[str]:
    chosen = {word.lower() for word in words}
    for word in sorted(chosen):
        if word not in known:
            raise UsageError(f"there is no {kind} '{word}'{suggestion(word, known)}")
    return chosen


def next_problem(
    problems: Sequence[ProblemInfo], progress: Mapping[str, ProblemProgress]
) -> ProblemInfo | None:
    """None once all are solved. Missing or circular prerequisites cannot block the way."""
    unsolved = {
        problem.id: problem
        for problem in problems
        if not progress.get(problem.id, ProblemProgress()).solved
    }
    leads_to = Counter(
        name for problem in unsolved.values() for name in problem.display.prerequisites
    )

    def rank(problem: ProblemInfo) -> tuple[int, bool, int, int, str]:
        unmet = sum(name in unsolved for name in problem.display.prerequisites)
        is_new = problem.id not in progress
        return (
            unmet,
            is_new,
            _EASIEST_FIRST.index(problem.display.difficulty),
            -leads_to[problem.id],
            problem.id,
        )

    return min(unsolved.values(), key=rank, default=None)
