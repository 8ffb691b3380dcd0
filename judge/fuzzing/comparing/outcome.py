"""Turns a finished search into a result for each file."""

from collections.abc import Iterator

from judge.fuzzing.comparing import showing
from judge.fuzzing.comparing.descriptions import Call, Script, as_data
from judge.fuzzing.comparing.differences import Difference, Outcome
from judge.fuzzing.comparing.pinning import TestWriter
from judge.fuzzing.comparing.running import Runner, Trial
from judge.fuzzing.comparing.search import Search
from judge.fuzzing.comparing.shortfalls import shortfall, unreached_changes
from judge.fuzzing.results import Counterexample, FuzzResult
from judge.harness.python.comparing import messages
from judge.text import count
from judge.verdicts import Verdict

_NOT_MINIMAL = "shrinking reached its bound, so a smaller input may differ too"
_OF_ORDER = "only the order of a dict differs; if no caller relies on it, add --ignore dict-order"
_CLOCK = "it reads the clock ({}), so only the present moment was tried"
_FAR = "this input is unlike the examples; if it is not legal, rule it out with --assume"


class Outcomes:
    def __init__(self, runner: Runner, search: Search) -> None:
        self._runner, self._search, self._subject = runner, search, runner.subject
        self._labels = [side.label for side in runner.subject.sides]

    def results(self) -> Iterator[FuzzResult]:
        evidence, finding = self._search.evidence, self._search.finding
        notes = tuple(self._notes_on_finding() if finding else self._notes_on_search())
        cause = None if finding else self._shortfall()
        for side, label in enumerate(self._labels):
            yield FuzzResult(
                label,
                evidence.inputs,
                self._counterexample(finding.trial, side) if finding else None,
                notes,
                round(evidence.cpu[side] * 1000, 1),
                inconclusive=cause,
                returned=evidence.returned[side],
                coverage=evidence.reached[side].coverage(),
                never_varied=evidence.never_varied(),
                function=self._subject.name,
                calls=evidence.calls,
            )

    def _shortfall(self) -> str | None:
        investigator, evidence = self._search.investigator, self._search.evidence
        if investigator.unsettled:
            side, script = investigator.unsettled
            running = f"{self._labels[side]} was still running {self._line(script)}"
            return f"{running} when the time ran out; give more --seconds"
        if evidence.is_unsteady(investigator.unrepeatable):
            return (
                "its results cannot be compared, since they vary from run to run; "
                "pass it the time or the random value that it uses"
            )
        if (cause := shortfall(evidence)) or not self._depends_on_clock():
            return cause
        remedy = "pass the time in, or add --ignore clock if it makes no difference"
        return f"{_CLOCK.format(evidence.clock_read)}; {remedy}"

    def _depends_on_clock(self) -> bool:
        """Return whether a change may show at another moment: any line can use what one read."""
        is_read = bool(self._search.evidence.clock_read)
        return is_read and self._subject.is_changed and not self._runner.comparer.ignores_clock

    def _notes_on_finding(self) -> Iterator[str]:
        assert self._search.finding
        yield from self._guesses()
        difference = self._search.finding.trial.difference
        yield from [_OF_ORDER] * bool(difference and difference.is_of_order)
        yield from [_FAR] * self._search.is_far
        yield from [_NOT_MINIMAL] * (not self._search.finding.is_minimal)

    def _guesses(self) -> Iterator[str]:
        if guesses := self._search.evidence.guesses:
            typed = dict.fromkeys(f"{name}: {text}" for (_, name), text in guesses.items())
            yield f"with no annotation or example, it guessed {', '.join(typed)}"

    def _notes_on_search(self) -> Iterator[str]:
        investigator, evidence = self._search.investigator, self._search.evidence
        yield from self._guesses()
        yield from self._subject.notes
        if investigator.hanging:
            everyone = "both sides" if len(self._labels) == 2 else "all sides"
            yield f"{everyone} hang on {self._line(investigator.hanging)}"
        for side, script in investigator.slow.items():
            yield f"{self._labels[side]} needs far more time or stack, as for {self._line(script)}"
        if stalls := evidence.endings[messages.STALLED].total():
            yield f"{count(stalls, 'call')} took too much time or memory to be compared"
        if investigator.unrepeatable:
            yield f"{count(investigator.unrepeatable, 'difference')} did not recur"
        if members := evidence.never_returned():
            yield f"no call returned from {', '.join(members)}"
        yield from evidence.remarks
        yield from unreached_changes(evidence)
        if self._runner.set_ordered:
            yield f"{self._labels[0]} orders some dicts by a set, so their order was not compared"
        elif evidence.has_seen_other_order:
            yield "dicts whose keys are in another order count as equal"
        if evidence.clock_read and not self._depends_on_clock():
            yield _CLOCK.format(evidence.clock_read)
        if own := sorted(set.union(*evidence.attributes) - set.intersection(*evidence.attributes)):
            yield f"attributes that not every side has are not compared: {', '.join(own)}"

    def _lines(self, script: Script, side: int = 0) -> list[str]:
        subject = self._subject
        return showing.statements(script, subject.callees[side], is_class=subject.is_class)

    def _line(self, script: Script) -> str:
        return showing.one_of(self._lines(script))

    def _counterexample(self, trial: Trial, side: int) -> Counterexample | None:
        if trial.difference:
            groups, difference = trial.groups, trial.difference
        elif side in trial.stalled:
            ended = [index for index in range(len(self._labels)) if index not in trial.stalled]
            groups = sorted([ended, list(trial.stalled)])
            difference = Difference(len(trial.reports[side].outcomes) - 1, messages.RESULT)
        else:
            return None
        groups = sorted(groups, key=len, reverse=True)
        [own] = [group for group in groups if side in group]
        rivals = {group[0]: groups[group is groups[0]][0] for group in groups}  # the largest other
        deeds = {first: self._deed(trial, first, rivals[first], difference) for first in rivals}
        ours, rival = self._outcome(trial, side, difference), rivals[own[0]]
        theirs = self._outcome(trial, rival, difference)
        script = trial.script[: difference.step + 1]
        contrast = f"{self._labels[rival]} {self._deed(trial, rival, own[0], difference)}"
        last = script[-1]
        return Counterexample(
            {name: as_data(it) for name, it in last.given.items()}
            if isinstance(last, Call)
            else {},
            showing.as_answer(theirs.get(messages.RESULT)),
            showing.as_answer(ours.get(messages.RESULT)),
            _verdict(ours),
            None,
            f"{deeds[own[0]]}, where {contrast}",
            tuple((tuple(self._labels[it] for it in group), deeds[group[0]]) for group in groups),
            calls=tuple(self._lines(script)),
            test=self._test(trial, difference),
        )

    def _outcome(self, trial: Trial, side: int, difference: Difference) -> Outcome:
        return trial.reports[side].outcomes[: difference.step + 1][-1]

    def _deed(self, trial: Trial, side: int, rival: int, difference: Difference) -> str:
        first = self._runner.first(trial.script, trial.reports[side], trial.reports[rival])
        ours, theirs = (self._outcome(trial, it, first or difference) for it in (side, rival))
        if stall := ours.get(messages.STALLED):
            limit = self._runner.limit
            return (
                "ran out of memory" if stall == messages.MEMORY else f"did not end in {limit:g} s"
            )
        return showing.deed(
            ours, theirs, first or difference, trial.script[(first or difference).step]
        )

    def _test(self, trial: Trial, difference: Difference) -> str | None:
        """Return a test that the odd side does as the first one, or else keeps doing better."""
        odd = trial.groups[1][0] if trial.difference else max(trial.stalled[0], 1)
        has_failed = _verdict(self._outcome(trial, 0, difference)) is not Verdict.DIFF
        model, other = (odd, 0) if has_failed else (0, odd)
        if _verdict(self._outcome(trial, model, difference)) is not Verdict.DIFF:
            return None
        if self._subject.sides[odd].source.is_port:
            return None
        theirs = self._outcome(trial, other, difference)
        test = TestWriter(self._subject, odd, self._runner.comparer)
        return test.write(trial.script, trial.reports[model].outcomes, theirs, difference)


def _verdict(outcome: Outcome) -> Verdict:
    if stall := outcome.get(messages.STALLED):
        return Verdict.MLE if stall == messages.MEMORY else Verdict.TLE
    return Verdict.RE if messages.CRASHED in outcome else Verdict.DIFF
