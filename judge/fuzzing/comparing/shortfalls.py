"""The ways in which a search can have checked next to nothing, each with what to supply."""

from collections.abc import Iterator
from itertools import chain

from judge.fuzzing.comparing.evidence import TOLERATED_SHARE, Evidence
from judge.harness.python.comparing import messages
from judge.harness.python.comparing.effects import OUTSIDE
from judge.text import count, cut

_ENOUGH = 10  # inputs, or calls that return
_GIVE_EXAMPLE = "give a call that works with --example"
_LONGEST_QUOTE = 100


def shortfall(evidence: Evidence) -> str | None:
    """Return why next to nothing was checked, or None if enough was."""
    return next(chain(_of_calls(evidence), _of_inputs(evidence), _of_coverage(evidence)), None)


def _of_calls(evidence: Evidence) -> Iterator[str]:
    calls, tolerated = evidence.calls, evidence.calls * TOLERATED_SHARE
    for action, times in evidence.endings[messages.REFUSAL].items():
        cause = f"the sandbox did not let it {action}, in {times} of {count(calls, 'call')}"
        if action != OUTSIDE:
            yield f"{cause}; compare the part that needs no such thing"
        elif times > tolerated:
            yield f"{cause}; give a folder to read with --path, or compare the part that needs none"
    if evidence.endings[messages.OPAQUE].total() > tolerated:
        yield (
            "its results cannot be compared, since nothing of them can be seen; "
            "compare two small functions that use them and return data"
        )
    returned = sum(times for step, times in evidence.compared.items() if evidence.is_counted(step))
    if not calls:
        yield _why_no_call(evidence)
    elif not returned or returned < min(_ENOUGH, calls / 10):
        share = f"only {returned}" if returned else "none"
        yield f"{share} of {count(calls, 'call')} returned{_usual_end(evidence)}; {_GIVE_EXAMPLE}"
    if not evidence.has_seen_anything:
        yield "every call returned None and had no visible effect; compare code that shows one"


def _why_no_call(evidence: Evidence) -> str:
    for error, _ in evidence.endings[messages.SKIPPED].most_common(1):
        cause = f"no argument could be built ({error})" if error else "no input met --assume"
        return f"{cause}; {_GIVE_EXAMPLE}"
    return "no call was made in the time; give more --seconds"


def _usual_end(evidence: Evidence) -> str:
    endings = {key: it for key, it in evidence.endings.items() if it and key != messages.SKIPPED}
    if not endings:
        return ""
    usual = max(endings, key=lambda key: endings[key].total())
    [(detail, _)] = endings[usual].most_common(1)
    too_much = "did not end, needed too much memory or returned over a million values"
    words = {messages.RAISED: f"raised, as with {detail}", messages.STALLED: too_much}
    return f": most {words.get(usual, detail)}"


def _of_inputs(evidence: Evidence) -> Iterator[str]:
    if not evidence.values:
        return
    if evidence.is_out_of_time and not evidence.is_exhausted and evidence.inputs < _ENOUGH:
        yield f"there was time for only {count(evidence.inputs, 'input')}; give more --seconds"
    if evidence.subject.is_class or any(len(values) > 1 for values in evidence.values.values()):
        return
    if evidence.inputs > 1:
        yield "only one input returned; give others with --example"
    elif evidence.is_exhausted:
        yield "no parameter could be varied; annotate them, or give calls with --example"


def _of_coverage(evidence: Evidence) -> Iterator[str]:
    share = min(reached.own_share for reached in evidence.reached)
    if evidence.guesses and share < 3 / 4 and not evidence.subject.is_class:
        yield f"the guessed types reached too little of its code; annotate it, or {_GIVE_EXAMPLE}"
    if share < 1 / 3:
        yield f"the calls reached under a third of its code; {_GIVE_EXAMPLE}"
    changed = _changed_statements(evidence)
    if changed and not any(is_reached for _, is_reached in changed):
        yield "no call reached the lines that differ; give one that does with --example"
    units = evidence.subject.units
    for name in evidence.never_returned():
        if len({unit.digests[name] for unit in units}) > 1:
            yield f"{name} has changed, and no call of it returned; {_GIVE_EXAMPLE}"


def unreached_changes(evidence: Evidence) -> list[str]:
    """Return a note that quotes a changed line which no call reached, if there is one."""
    missed = [text for text, is_reached in _changed_statements(evidence) if not is_reached]
    lines = count(len(missed), "changed line")
    return [f"no call reached {lines}, such as: {cut(it, _LONGEST_QUOTE)}" for it in missed[-1:]]


def _changed_statements(evidence: Evidence) -> list[tuple[str, bool]]:
    statements = [reached.statements() for reached in evidence.reached]
    if not all(statements):  # a side that is not traced
        return []
    common = set.intersection(*({text for text, _ in own} for own in statements))
    return [(text, is_reached) for text, is_reached in chain(*statements) if text not in common]
