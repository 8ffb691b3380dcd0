"""Choosing problems: by topic, by difficulty, and which comes next."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence

from judge.errors import UsageError
from judge.model.spec import Difficulty, Spec
from judge.practice.progress import ProblemProgress
from judge.text import suggestion

_EASIEST_FIRST = (*Difficulty, None)


def matching(specs: Sequence[Spec], tags: Iterable[str], difficulties: Iterable[str]) -> list[Spec]:
    """Those that have all of these tags, and any of these difficulties."""
    topics = _known("tag", tags, {tag for spec in specs for tag in _tags(spec)})
    levels = _known("difficulty", difficulties, list(Difficulty))
    return [
        spec
        for spec in specs
        if topics <= _tags(spec) and (not levels or spec.study.difficulty in levels)
    ]


def _tags(spec: Spec) -> set[str]:
    return {tag.lower() for tag in spec.study.tags}


def _known(kind: str, words: Iterable[str], known: Collection[str]) -> set[str]:
    chosen = {word.lower() for word in words}
    for word in sorted(chosen):
        if word not in known:
            raise UsageError(f"there is no {kind} '{word}'{suggestion(word, known)}")
    return chosen


def next_problem(specs: Sequence[Spec], progress: Mapping[str, ProblemProgress]) -> Spec | None:
    """None once all are solved. Missing or circular prerequisites cannot block the way."""
    unsolved = {
        spec.id: spec for spec in specs if not progress.get(spec.id, ProblemProgress()).solved
    }
    leads_to = Counter(name for spec in unsolved.values() for name in spec.study.prerequisites)

    def rank(spec: Spec) -> tuple[int, bool, int, int, str]:
        unmet = sum(name in unsolved for name in spec.study.prerequisites)
        is_new = spec.id not in progress
        return (
            unmet,
            is_new,
            _EASIEST_FIRST.index(spec.study.difficulty),
            -leads_to[spec.id],
            spec.id,
        )

    return min(unsolved.values(), key=rank, default=None)
