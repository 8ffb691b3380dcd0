"""Compares functions and classes with their rewrites: all of them, in the time that there is."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import permutations
from typing import NamedTuple

from judge import cache
from judge.engine.pool import announce_weak_isolation, usable_cores
from judge.errors import UsageError
from judge.fuzzing.comparing.changes import Changes
from judge.fuzzing.comparing.choosing import choose, moved_names
from judge.fuzzing.comparing.descriptions import Script
from judge.fuzzing.comparing.differences import Comparer
from judge.fuzzing.comparing.given import check_assumptions, examples_for
from judge.fuzzing.comparing.outcome import Outcomes
from judge.fuzzing.comparing.ports import Port, ports_of
from judge.fuzzing.comparing.running import Runner
from judge.fuzzing.comparing.schedule import Bounds, Schedule
from judge.fuzzing.comparing.search import Search
from judge.fuzzing.comparing.sides import Side, survey_all
from judge.fuzzing.comparing.sources import Named, Source, Sources
from judge.fuzzing.comparing.subject import Incomparable, Subject
from judge.fuzzing.results import Counterexample, FuzzResult, Hunt
from judge.fuzzing.search import FuzzOptions
from judge.harness.python.comparing.messages import SurveyRequest
from judge.sandbox.box import Cancelled, never
from judge.sandbox.policy import Policy
from judge.verdicts import Verdict

USUAL_LIMIT = 2.0  # seconds for a call
_SHARE_OF_UNCHANGED = 0.3
_MOST_REMEMBERED = 5
_NO_TIME = "no time was left for it; give more --seconds"


class Settings(NamedTuple):
    function: str | None
    examples: tuple[str, ...]
    assumptions: tuple[str, ...]
    comparer: Comparer
    limit: float
    jobs: int | None
    is_time_stated: bool
    replays: bool  # earlier counterexamples are tried first


class Comparison:
    """One command's comparison, of some sources or of all that changed since a revision."""

    def __init__(self, options: FuzzOptions, settings: Settings, policy: Policy) -> None:
        self._options, self._settings, self._policy = options, settings, policy
        self._schedule = Schedule(
            options.seconds, options.inputs, is_stated=settings.is_time_stated
        )
        self._tried = 0
        self._results: list[FuzzResult] = []
        self._left_out: dict[str, str] = {}
        self._met, self._agreed = Counter[tuple[str, str]](), Counter[tuple[str, str]]()

    def run(self, named: Sequence[Named], since: str | None) -> Hunt:
        with Sources(self._policy.packages) as sources, ExitStack() as stack:
            if since:
                subjects = self._changed(Changes(sources, since, named), stack)
            else:
                subjects = self._chosen(sources.read_all(named), stack)
            self._search_all(subjects)
        agreement: dict[str, dict[str, float]] = {}
        for (one, other), times in self._met.items():
            agreement.setdefault(one, {})[other] = self._agreed[one, other] / times
        return Hunt(self._options.seed, tuple(self._results), agreement, self._left_out)

    def _chosen(self, sources: list[Source], stack: ExitStack) -> list[Subject]:
        if any(source.is_port for source in sources):
            return self._ported(sorted(sources, key=lambda source: source.is_port), stack)
        if not (sides := self._surveyed(sources, stack, is_since=False)):
            return []
        names, self._left_out = choose(sides, self._settings.function)
        return self._subjects(sides, names) if names[1:] else [Subject(sides, names[0])]

    def _ported(self, sources: list[Source], stack: ExitStack) -> list[Subject]:
        if sources[0].is_port or not sources[1].is_port or any(it.revision for it in sources[1:]):
            raise UsageError(
                "with no problem, files in other languages are compared with one in Python"
            )
        first = Side(sources[0], self._policy)
        ports = [Port(source, self._policy, self._settings.comparer) for source in sources[1:]]
        for side in (first, *ports):
            stack.enter_context(side.sandbox)
        announce_weak_isolation(first.sandbox)
        settings, wanted = self._settings, sources[0].name or self._settings.function
        request = SurveyRequest((), "", (), True, False, settings.examples, settings.assumptions)
        names, self._left_out = ports_of(
            first, ports, wanted, lambda it: survey_all([first], request._replace(names=it), never)
        )
        if failed := [port for port in ports if port.failure]:
            self._results += map(_of_unloadable, (first, *failed))
            return []
        return self._subjects([first, *ports], names)

    def _changed(self, changes: Changes, stack: ExitStack) -> list[Subject]:
        subjects, function = [], self._settings.function
        self._left_out = dict.fromkeys(changes.deleted, "it was deleted, or moved and rewritten")
        for sides in changes.sides(partial(self._surveyed, stack=stack, is_since=True)):
            names, left_out = changes.among(sides, function)
            self._left_out |= {f"{sides[1].label}::{name}": left_out[name] for name in left_out}
            subjects += self._subjects(sides, names)
            for side in sides:  # a server holds memory, and starts again when its turn comes
                side.sandbox.close()
        if function and not (subjects or self._results):
            raise UsageError(f"no function '{function}' has changed")
        return subjects

    def _subjects(self, sides: list[Side], names: list[tuple[str, ...]]) -> list[Subject]:
        subjects = []
        for own in names:
            try:
                subjects.append(Subject(sides, own))
            except Incomparable as error:
                self._results += _unchecked(sides, own[0], str(error))
        return subjects

    def _surveyed(self, sources: list[Source], stack: ExitStack, *, is_since: bool) -> list[Side]:
        """Return the sides that can be imported, or none if fewer than two can."""
        sides, settings = [Side(source, self._policy) for source in sources], self._settings
        self._tick(0)  # a branch may have many files to import
        for side in sides:
            stack.enter_context(side.sandbox).warm_up()
        announce_weak_isolation(sides[0].sandbox)
        wanted = [source.name or settings.function for source in sources]
        names, lists = tuple(dict.fromkeys(filter(None, wanted))), is_since or not all(wanted)
        request = SurveyRequest(
            (), "", names, lists, is_since, settings.examples, settings.assumptions
        )
        try:
            survey_all(sides, request, self._schedule.is_over)
            if not any(side.failure for side in sides) and (moved := moved_names(sides)):
                survey_all(sides, request._replace(names=(*names, *moved)), self._schedule.is_over)
        except Cancelled:
            self._results += _unchecked(sides, None, _NO_TIME)
            return []
        loaded = [side for side in sides if not side.failure]
        if loaded[1:]:
            self._results += [_of_unloadable(side) for side in sides if side.failure]
            return loaded
        cause = f"{sides[0].source.file} cannot be imported: {sides[0].failure}"
        if sides[0].failure and not is_since:
            raise UsageError(cause)
        self._results += (
            _unchecked(sides, None, cause) if sides[0].failure else map(_of_unloadable, sides)
        )
        return []

    def _search_all(self, subjects: list[Subject]) -> None:
        examples = examples_for(subjects, self._settings.examples)
        check_assumptions(subjects, self._settings.assumptions)
        shares = {it: 1.0 if it.is_changed else _SHARE_OF_UNCHANGED for it in subjects}
        self._schedule.begin(sum(shares.values()))
        order, checked = sorted(subjects, key=lambda it: -shares[it]), {}
        for subject, following in zip(order, [*order[1:], None], strict=False):
            bounds, given = self._schedule.take(shares[subject]), examples[subjects.index(subject)]
            try:
                if not bounds:
                    raise Incomparable(_NO_TIME)
                checked[subject] = self._search(subject, bounds, given)
            except Incomparable as error:
                if bounds and len(subjects) == 1 and not self._results and not self._left_out:
                    raise
                checked[subject] = _unchecked(subject.sides, subject.name, str(error))
            for side in set(subject.sides) - set(following.sides if following else ()):
                side.sandbox.close()
        has_checked = any(not own[0].inconclusive for own in checked.values())
        for subject in subjects:
            if (
                (cause := checked[subject][0].inconclusive)
                and has_checked
                and not subject.is_changed
            ):
                self._left_out[subject.name] = f"it is unchanged, and {cause}"
            else:
                self._results += checked[subject]

    def _search(self, subject: Subject, bounds: Bounds, given: list[Script]) -> list[FuzzResult]:
        settings, labels = self._settings, [side.label for side in subject.sides]
        is_parallel = (settings.jobs or usable_cores()) > 1
        key = f"differences {subject.sides[-1].source.origin.path} {subject.name}", b""
        remembered = cache.get(*key) or []
        with Runner(subject, settings.comparer, settings.limit, is_parallel=is_parallel) as runner:
            search = Search(runner, self._options.seed, bounds, self._tick)
            search.run(given, remembered if settings.replays else ())
        if search.finding and (script := search.finding.trial.script) not in remembered:
            cache.put(*key, [script, *remembered][:_MOST_REMEMBERED])
        evidence = search.evidence
        for one, other in permutations(range(len(labels)), 2) if evidence.inputs else ():
            self._met[labels[one], labels[other]] += evidence.inputs
            self._agreed[labels[one], labels[other]] += evidence.agreed[one, other]
        return list(Outcomes(runner, search).results())

    def _tick(self, inputs: int = 1) -> None:
        self._tried += inputs
        if self._options.progress:
            self._options.progress(self._tried, None)


def _unchecked(sides: Sequence[Side], name: str | None, cause: str) -> list[FuzzResult]:
    return [FuzzResult(side.label, 0, None, inconclusive=cause, function=name) for side in sides]


def _of_unloadable(side: Side) -> FuzzResult:
    result = FuzzResult(side.label, 0, None)
    failure = Counterexample(None, None, None, Verdict.CE, None, side.failure)
    return replace(result, counterexample=failure) if side.failure else result
