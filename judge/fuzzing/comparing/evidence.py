"""The count of what a search has checked."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import chain, permutations

from judge.fuzzing.comparing.descriptions import OMITTED, Call, Code, bare, source
from judge.fuzzing.comparing.differences import (
    Outcome,
    aspect_of,
    is_object,
    other_orders,
    parts,
    type_name,
)
from judge.fuzzing.comparing.reached import Reached
from judge.fuzzing.comparing.running import Trial
from judge.fuzzing.comparing.subject import Slot, Subject, name_of
from judge.harness.python.comparing import messages
from judge.harness.python.comparing.messages import MAIN, RAISED, RESULT, SKIPPED

TOLERATED_SHARE = 0.05  # of calls that cannot be compared, as when a random text is a path
_ENDINGS = (messages.REFUSAL, messages.STALLED, messages.OPAQUE, messages.CRASHED, RAISED)


class Evidence:
    def __init__(self, subject: Subject) -> None:
        self.subject = subject
        self.inputs = self.calls = 0
        self.is_exhausted = self.is_out_of_time = False  # how the search ended
        self.guesses: dict[Slot, str] = {}
        self.recent_stalls = deque[bool](maxlen=20)
        self.agreed = Counter[tuple[int, int]]()  # inputs, by pair of sides
        self.compared = Counter[str]()  # the calls from which every side returned, by step
        self.endings = defaultdict[str, Counter[str]](Counter)  # of other calls, with the details
        self.values = defaultdict[Slot, set[str]](set)  # two at most, of the compared calls
        self.remarks: dict[str, None] = {}  # on results that agree, and yet are not the same
        self.has_seen_anything = self.has_seen_other_order = False
        self.clock_read = ""  # the first, on the last side that has one
        # These are by side.
        members = [*subject.members, *(unit.focus for unit in subject.units)]
        self.reached = [
            Reached(*it, members) for it in zip(subject.sides, subject.units, strict=True)
        ]
        self.returned = [0] * len(subject.sides)
        self.cpu = [0.0] * len(subject.sides)
        self.attributes: list[set[str]] = [set() for _ in subject.sides]

    def reach(self, trial: Trial) -> bool:
        """Note a trial's coverage, and return whether any of it is new."""
        pairs = zip(self.reached, trial.reports, strict=True)
        return sum(reached.add(report.features) for reached, report in pairs) > 0

    def add(self, trial: Trial) -> bool:
        """Count a new input, and return whether every side returned from its last call."""
        by_step = list(zip(*(report.outcomes for report in trial.reports), strict=False))
        if SKIPPED in by_step[0][0]:
            return self._add_call(trial.script[0], by_step[0])
        self.inputs += 1
        self.recent_stalls.append(bool(trial.stalled))
        self.agreed.update(chain(*(permutations(group, 2) for group in trial.groups)))
        for side, report in enumerate(trial.reports):
            self.cpu[side] += report.cpu
            self.attributes[side].update(report.outcomes[-1].get(messages.STATE, ()))
        return list(map(self._add_call, trial.script, by_step))[-1]

    def _add_call(self, step: Call | Code, outcomes: Sequence[Outcome]) -> bool:
        if skipped := [outcome[SKIPPED] for outcome in outcomes if SKIPPED in outcome]:
            self.endings[SKIPPED][skipped[0]] += 1
            return False
        reads = (it[messages.CLOCK] for it in reversed(outcomes) if messages.CLOCK in it)
        self.clock_read = self.clock_read or next(reads, "")
        seen = (
            outcomes[0]
            | {messages.CLOCK: None}
            | {messages.STATE: aspect_of(messages.STATE, *outcomes[:2])[0]}
        )
        self.has_seen_anything |= any(it not in (None, {}) for it in seen.values())
        ending = next(((key, it) for key in _ENDINGS for it in outcomes if key in it), None)
        if ending or self.is_counted(name_of(step)):
            self.calls += 1
            self.returned = [
                n + (RESULT in it) for n, it in zip(self.returned, outcomes, strict=True)
            ]
        if ending:
            key, outcome = ending
            self.endings[key][str(outcome.get(messages.MESSAGE, outcome[key]))] += 1
            return False
        self.compared[name_of(step)] += 1
        self.remarks.update(dict.fromkeys(_remarks(outcomes)))
        orders = (other_orders(RESULT, outcomes[0], it) for it in outcomes[1:])
        self.has_seen_other_order |= next(chain(*orders), None) is not None
        if isinstance(step, Call):
            for mark, value in zip(step.parameters, step.values, strict=True):
                if len(values := self.values[step.name, bare(mark)]) < 2:
                    values.add("" if value == OMITTED else source(value))
        return True

    def is_counted(self, step: str) -> bool:
        """Return whether a step is compared for its own sake, and not to prepare an instance."""
        if self.subject.focus:
            return step == self.subject.focus
        return step != MAIN or not self.subject.members

    @property
    def is_mostly_stalled(self) -> bool:
        return sum(self.recent_stalls) > max(len(self.recent_stalls) * 0.6, 3)

    @property
    def is_mostly_refused(self) -> bool:
        return self.endings[messages.REFUSAL].total() > max(100, self.calls * 0.9)

    def is_unsteady(self, unrepeatable: int) -> bool:
        return unrepeatable > max(2, self.inputs * TOLERATED_SHARE)

    def never_varied(self) -> tuple[str, ...]:
        return tuple(
            f"{name} of {step}" if step else name
            for (step, name), values in self.values.items()
            if len(values) < 2 and (step == MAIN or self.is_counted(step))
        )

    def never_returned(self) -> list[str]:
        """Return the members of a class from which no call returned."""
        return [it for it in self.subject.members if self.is_counted(it) and not self.compared[it]]


def _remarks(outcomes: Sequence[Outcome]) -> Iterator[str]:
    for outcome in outcomes[1:]:
        for _, *pair in parts(outcomes[0][RESULT], outcome[RESULT]):
            if all(kinds := dict.fromkeys(map(_kind, pair))) and len(kinds) > 1:
                yield f"results of the types {' and '.join(kinds)} count as equal"
    if len({messages.AWAITED in outcome for outcome in outcomes}) > 1:
        yield "only one version must be awaited; their results were compared"


def _kind(result: object) -> str:
    """Return the name of a sequence's type, or nothing for any other result."""
    return type_name(result) if is_object(result) or isinstance(result, list | tuple) else ""
