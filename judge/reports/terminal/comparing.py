"""The report of `judge fuzz` with no problem: for each function, a difference or the evidence."""

import textwrap
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from judge.fuzzing.results import Counterexample, FuzzResult, Hunt
from judge.reports.style import bold, coloured, dim, labelled, noted, one_line, safe
from judge.reports.terminal.coverage import INCONCLUSIVE, evidence_of, never_varied
from judge.reports.terminal.layout import folded, indented, side_by_side
from judge.text import count
from judge.verdicts import Verdict

_LONGEST_CALL, _MOST_CALLS = 400, 40
_LONGEST_TEST = 3000
_NARROWEST_COLUMN = 24


def explain_comparison(outcome: Hunt, width: int) -> list[str]:
    """Return the paragraphs of the report. Those that need attention come last, by the prompt."""
    subjects = _subjects(outcome.results)
    subjects.sort(key=lambda own: ("agree", "inconclusive", "differ").index(_status(own)))
    is_one_set = len({result.file for result in outcome.results}) <= max(
        map(len, subjects), default=0
    )
    parts = ["\n".join(_explained(own, width, is_one_set=is_one_set)) for own in subjects]
    if outcome.not_compared:
        causes = {one_line(name): cause for name, cause in outcome.not_compared.items()}
        parts.insert(0, "\n".join(headed(bold("Not compared"), _wrapped(causes, width - 2), width)))
    if len(subjects) > 1:
        tally = Counter(map(_status, subjects))
        words = ", ".join(f"{number} {status}" for status, number in sorted(tally.items()))
        parts.append(bold(f"{len(subjects)} compared: {words}"))
    return parts if subjects else [*parts, "No function that both sides have has changed."]


def _subjects(results: Sequence[FuzzResult]) -> list[list[FuzzResult]]:
    """Group the results that belong to one function, of which there is one for each file."""
    subjects: list[list[FuzzResult]] = []
    for _, alike in groupby(results, lambda result: result.function):
        subjects.append([])
        for result in alike:
            subjects[-1].append(result)
    return subjects


def _status(results: list[FuzzResult]) -> str:
    if any(result.counterexample for result in results):
        return "differ"
    return "inconclusive" if results[0].inconclusive else "agree"


def _explained(results: list[FuzzResult], width: int, *, is_one_set: bool) -> list[str]:
    first, failed = results[0], [result for result in results if result.counterexample]
    name = first.function or ", ".join(result.file for result in failed or results[-1:])
    title = bold(
        one_line(name if is_one_set or not first.function else f"{results[-1].file}::{name}")
    )
    tried, notes = count(first.inputs, "distinct input"), noted(first.notes)
    examples = [result.counterexample for result in failed if result.counterexample]
    if examples and not examples[0].calls:
        causes = [
            f"{one_line(it.file)}: {safe(it.counterexample.message)}"
            for it in failed
            if it.counterexample
        ]
        return headed(f"{coloured(Verdict.CE)}  cannot be loaded", causes, width)
    if examples:
        verdict = max((it.verdict for it in examples), key=lambda it: it is not Verdict.DIFF)
        return [
            *headed(f"{coloured(verdict)}  {title}  {tried} tried", notes, width),
            *indented(_finding(examples[0], width - 2)),
        ]
    facts = {one_line(result.file): evidence_of(result) for result in results if result.inputs}
    alike = list(dict.fromkeys(facts.values()))
    body = [*(_wrapped(facts, width - 2) if alike[1:] else alike), *never_varied(first), *notes]
    if first.inconclusive:
        return headed(f"{INCONCLUSIVE}  {title}", [one_line(first.inconclusive), *body], width)
    return headed(f"{coloured(Verdict.AC, 'OK')}  {title}  no difference on {tried}", body, width)


def headed(headline: str, prose: list[str], width: int) -> list[str]:
    """Lay out a headline over some text. Long lines are folded, so this is not for code."""
    lines = [headline, *indented([line for it in prose for line in it.split("\n")])]
    return folded("\n".join(lines), width).split("\n")


def _finding(example: Counterexample, width: int) -> list[str]:
    calls = [_shortened(safe(call)) for call in example.calls]
    if len(calls) > _MOST_CALLS:
        calls[_MOST_CALLS // 2 : -_MOST_CALLS // 2] = [dim(f"# {len(calls) - _MOST_CALLS} more")]
    lines = ["", *calls, "", *_sides(example, width)]
    if not example.test:
        return lines
    if len(example.test) > _LONGEST_TEST:
        return [*lines, "", dim("The test is long; --save FILE.py writes it.")]
    return [*lines, "", bold("As a test"), *safe(example.test).rstrip().split("\n")]


def _sides(example: Counterexample, width: int) -> list[str]:
    deeds = {one_line(", ".join(files)): one_line(deed) for files, deed in example.sides}
    column = (width + 4) // len(deeds) - 4
    if column < max(_NARROWEST_COLUMN, *map(len, deeds)):
        return _wrapped(deeds, width)
    return side_by_side(
        [[dim(files), *textwrap.wrap(deed, column)] for files, deed in deeds.items()]
    )


def _wrapped(texts: dict[str, str], width: int) -> list[str]:
    room = max(width - max(map(len, texts), default=0) - 2, 40)
    return labelled({label: textwrap.fill(text, room) for label, text in texts.items()}, width)


def _shortened(call: str) -> str:
    half = _LONGEST_CALL // 2
    return call if len(call) <= _LONGEST_CALL else f"{call[:half]} ... {call[-half:]}"
