"""Runs scripts on every side at once, in boxes that last until they are renewed."""

import marshal
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any, NamedTuple

from judge.fuzzing.comparing.descriptions import Script, steps_of
from judge.fuzzing.comparing.differences import (
    UNCOMPARED,
    Comparer,
    Difference,
    Outcome,
    Path,
    aspect_of,
    parts,
    unwrapped,
)
from judge.fuzzing.comparing.ports import Port
from judge.fuzzing.comparing.sides import CALL_HOST, IMPORT_SECONDS, Side
from judge.fuzzing.comparing.subject import Incomparable, Subject, name_of
from judge.harness import protocol
from judge.harness.python.comparing import messages
from judge.harness.python.comparing.set_order import OTHER_ORDERS
from judge.languages.python.client import one_line
from judge.languages.running import explain_stop
from judge.sandbox.box import Box, Cancel, Stop, Stopped, excerpt, never
from judge.sandbox.policy import Limits
from judge.sandbox.process import Stream

_FIRST_BUDGET, _FIRST_SECONDS = 30_000, 0.1  # of a call in the search: steps, and CPU time
_MOST_HISTORY = 3000  # steps in one process
_MOST_SET_ORDERED = 8  # places, which cost some processes; then each stands for its whole depth
_LIMITS = Limits(memory=512 << 20, output=16 << 20)
_LIFETIME = 100_000.0
_STALLS = {
    **dict.fromkeys((Stop.TIME, Stop.SLEEP), messages.TIME),
    **dict.fromkeys((Stop.MEMORY, Stop.PRINTS, Stop.SCRATCH, Stop.THREADS), messages.MEMORY),
}


class Report(NamedTuple):
    """What one side did with a script."""

    outcomes: list[Outcome]
    features: Sequence[int] = ()
    steps: int = 0
    operands: Sequence[Any] = ()
    cpu: float = 0.0
    size: int = 0  # of its results, in bytes

    @property
    def stall(self) -> str:
        """Return what the script ran out of, if it did not end."""
        return str(self.outcomes[-1].get(messages.STALLED, ""))


class Trial(NamedTuple):
    script: Script
    reports: list[Report]
    groups: list[list[int]]  # the sides that agree, by index
    difference: Difference | None  # between the first two groups

    @property
    def stalled(self) -> tuple[int, ...]:
        return tuple(index for index, report in enumerate(self.reports) if report.stall)


class Runner(ExitStack):
    """The boxes of one subject. `history` is all that the present ones have run to its end."""

    def __init__(
        self, subject: Subject, comparer: Comparer, limit: float, *, is_parallel: bool
    ) -> None:
        super().__init__()
        if any(side.source.is_port for side in subject.sides):
            comparer = comparer.for_ports()
        self.subject, self.comparer, self.limit = subject, comparer, limit
        self.history: Script = []
        self.set_ordered: set[Path] = set()  # where the first side's dicts follow a set's order
        self.is_over: Cancel = never  # if it becomes true, a run raises `Cancelled`
        self._patience, self._is_parallel = 1, is_parallel
        self._boxes: list[Box] = []
        self._ports = [side for side in subject.sides if isinstance(side, Port)]  # the last sides

    def run(self, script: Script, *, logs_operands: bool = False) -> Trial:
        """Run instrumented, on a small budget, after whatever ran before."""
        if not self._boxes or len(self.history) > _MOST_HISTORY:
            self._open(is_traced=True)
        rounds = self._patience * (1 + len(script) // 10)
        seconds = min(_FIRST_SECONDS * self._patience, self.limit) * (1 + len(script) // 50)
        trial = self._run(script, _FIRST_BUDGET * rounds, seconds, logs_operands)
        self.history += [] if trial.stalled else script
        return trial

    def run_fresh(self, script: Script) -> Trial:
        self.close()
        return self.run(script)

    def apart_from_sets(self, trial: Trial) -> Trial:
        """Compare a trial again, without each dict whose order on the first side follows a set's.

        No caller could rely on that order, so from now on it is not compared in that place.
        """
        while (found := trial.difference) and found.is_of_order:
            if not any(self._is_reordered(trial, found, order) for order in OTHER_ORDERS):
                break
            one, other = (trial.reports[it[0]] for it in trial.groups[:2])
            self.set_ordered.add(_place(trial.script, found, one, other))
            trial = self._compared(trial.script, trial.reports)
        return trial

    def _is_reordered(self, trial: Trial, found: Difference, order: int) -> bool:
        """Return whether the first side's dict changes if it walks its sets in another order."""
        self._open(is_traced=True, set_order=order)
        try:
            again = self.run(trial.script).reports[0].outcomes
        finally:
            self.close()
        if len(again) <= found.step or any(key in again[found.step] for key in UNCOMPARED):
            return False
        ours, theirs = (trial.reports[it[0]].outcomes[found.step] for it in trial.groups[:2])
        # An outcome has only the arguments that changed, and the other side's gives the rest.
        before, after = (aspect_of(found.aspect, it, theirs)[0] for it in (ours, again[found.step]))
        was = next(it for path, it, _ in parts(before, before) if path == found.path)
        orders = {
            path: list(it)
            for path, it, _ in parts(after, after)
            if len(path) == len(found.path) and type(it) is dict and it.keys() == was.keys()
        }
        if found.path in orders:
            return orders[found.path] != list(was)
        return bool(orders) and list(was) not in orders.values()  # the list around it has changed

    def confirm(self, script: Script, *, seconds: float = 0, is_deep: bool = False) -> Trial:
        """Run the code as it is written, in fresh processes, for `seconds` or the whole limit."""
        self._open(is_traced=False)
        try:
            return self._run(script, None if is_deep else 1, seconds or self.limit, False)
        finally:
            self.close()

    def be_patient(self) -> None:
        """Give each call ten times the budget, for code that is slow on most inputs."""
        self._patience = min(10 * self._patience, 1000)

    def __exit__(self, *details: Any) -> bool | None:
        for port in self._ports:
            port.end_process()
        return super().__exit__(*details)

    def close(self) -> None:
        self._boxes, self.history = [], []
        super().close()

    def _open(self, *, is_traced: bool, set_order: int = 0) -> None:
        self.close()
        sides = [side for side in self.subject.sides if side not in self._ports]
        boxes = [
            self.enter_context(it.sandbox.box(CALL_HOST, _LIMITS, seconds=_LIFETIME))
            for it in sides
        ]
        for index, box in enumerate(boxes):
            box.cancels = (self.is_over,)
            box.send(marshal.dumps(tuple(self._setup(index, is_traced, set_order))), IMPORT_SECONDS)
        for side, box in zip(sides, boxes, strict=True):
            try:
                reply = box.receive()
            except Stopped as stopped:
                reply = [protocol.REFUSED, explain_stop(stopped.why, _LIMITS)[1]]
            if reply != [protocol.LOADED]:
                raise Incomparable(
                    f"{side.label} could not be imported again: {one_line(str(reply[-1]))}"
                )
        self._boxes = boxes

    def _setup(self, index: int, is_traced: bool, set_order: int) -> messages.Setup:
        subject, side = self.subject, self.subject.sides[index]
        surveys = [it.survey for it in subject.sides]
        names = {step: tuple(it.name for it in own) for step, own in subject.signatures.items()}
        return messages.Setup(
            tuple(side.source.origin),
            side.survey.traced if is_traced else side.survey.plain,
            len(side.survey.probes) if is_traced else None,
            set_order,
            subject.callees[index],
            subject.is_class,
            {name: home for it in (*surveys, side.survey) for name, home in it.modules.items()},
            {
                name: it.main
                for it in surveys
                for name in it.modules
                if name not in side.survey.defined
            },
            frozenset.intersection(*(frozenset(it.getters) for it in surveys)),
            (subject.callees[0], *surveys[0].defined),
            names,
            {step: assumptions_for(side, names[step]) for step in names},
        )

    def _run(self, script: Script, budget: int | None, seconds: float, logs: bool) -> Trial:
        request, reports = marshal.dumps((steps_of(script), budget, seconds, logs)), []
        allowed = seconds + 0.15  # a box stops itself, unless it is stuck in code that cannot be
        for box in self._boxes if self._is_parallel else ():
            box.send(request, allowed)
        try:
            for box in self._boxes:
                if not self._is_parallel:
                    box.send(request, allowed)
                reports.append(_report(box))
        finally:
            if len(reports) < len(self._boxes) or any(box.exit for box in self._boxes):
                self.close()  # all sides, so that they keep having the same history
        reports += [self._of_port(port, script, reports[0], seconds) for port in self._ports]
        if budget and _is_too_deep_at_first(reports):
            stall = {messages.STALLED: messages.STEPS, messages.PLACE: -1}
            reports[0] = Report([stall], (), reports[0].steps)
        return self._compared(script, reports)

    def _of_port(self, port: Port, script: Script, first: Report, seconds: float) -> Report:
        steps = zip(script, first.outcomes, strict=False)
        done = [port.outcome(self.subject.name, step, outcome, seconds) for step, outcome in steps]
        return Report([outcome for outcome, _ in done], cpu=sum(cpu for _, cpu in done))

    def _compared(self, script: Script, reports: list[Report]) -> Trial:
        groups: list[list[int]] = []
        for index, report in enumerate(reports):
            agreeing = (it for it in groups if not self.first(script, reports[it[0]], report))
            if group := next(agreeing, None):
                group.append(index)
            else:
                groups.append([index])
        difference = self.first(script, reports[0], reports[groups[1][0]]) if groups[1:] else None
        return Trial(script, reports, groups, difference)

    def first(self, script: Script, one: Report, other: Report) -> Difference | None:
        """Return the first difference that counts between two reports of a script."""

        def order_counts(found: Difference) -> bool:
            place, known = _place(script, found, one, other), self.set_ordered
            if len(known) < _MOST_SET_ORDERED:
                return place not in known
            return not any(it[:2] == place[:2] and len(it) == len(place) for it in known)

        found = self.comparer.first(one.outcomes, other.outcomes, order_counts)
        focus = self.subject.focus
        # Other methods are called only to prepare the instance.
        return found if found and focus in ("", name_of(script[found.step]) or focus) else None


def assumptions_for(side: Side, parameters: Sequence[str]) -> tuple[int, ...]:
    """Return the assumptions that speak of some of these parameters, and of no others."""
    return tuple(
        number
        for number, (names, unknown) in enumerate(side.survey.assumed)
        if set(unknown) <= set(parameters) and not set(names).isdisjoint(parameters)
    )


def _place(script: Script, found: Difference, *reports: Report) -> Path:
    """Return the step, aspect and path of a difference, alike for all the items of a list."""
    place: list[object] = [name_of(script[found.step]), found.aspect]
    part, _ = aspect_of(found.aspect, *(it.outcomes[found.step] for it in reports))
    for key in found.path:
        place.append(None if isinstance(part := unwrapped(part), list) else key)
        part = part[key]
    return tuple(place)


def _report(box: Box) -> Report:
    received = box.received
    try:
        match box.receive():
            case [[dict(), *_] as outcomes, list(features), int(steps), list(operands)]:
                _add_output(outcomes[-1], box)
                return Report(outcomes, features, steps, operands, box.cpu, box.received - received)
        box.stop(Stop.GARBLED)
    except Stopped as stopped:
        if stopped.why in _STALLS:
            return Report([{messages.STALLED: _STALLS[stopped.why]}])
        return Report([{messages.CRASHED: explain_stop(stopped.why, _LIMITS, box.close().code)[1]}])


def _add_output(outcome: Outcome, box: Box) -> None:
    """Add what a script wrote to its descriptors, past `sys.stdout`, as a C library does."""
    for key, stream in ((messages.PRINTED, Stream.STDOUT), (messages.STDERR, Stream.STDERR)):
        if written := box.output[stream]:
            outcome[key] = outcome.get(key, "") + excerpt(written)


def _is_too_deep_at_first(reports: list[Report]) -> bool:
    """Return whether the first side overflowed the stack, and another did not.

    A rewrite that takes larger inputs is no worse for it, so that is a stall and no difference.
    """
    overflows = [
        any(it.get(messages.RAISED) == "RecursionError" for it in report.outcomes)
        for report in reports
    ]
    return overflows[0] and not all(overflows)
