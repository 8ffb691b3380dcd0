"""Compares what a program showed, line by line and without its prompts, and what it left behind."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from judge.checkers.coerce import margin
from judge.checkers.prompts import (
    NUMBER,
    WORD,
    Line,
    has_opening,
    is_answer,
    lines_of,
    shapes,
    with_prompts,
)
from judge.model.cases import Case
from judge.model.checking import Lines
from judge.model.console import ANYTHING, NONZERO, WAITS, Session, Turn
from judge.text import brief

_SHOWN = 60  # characters of a line
_SPARE, _SPARE_FOR_A_TURN = 200_000, 2000  # characters
_MOST_LEARNT = 2000  # lines
_LABEL = re.compile(r"^[^\d:]{1,80}:\s*(?=\S)")
_NO_PROMPT = "this line counts as output, as it is not the prompt, nor a menu or heading for it"
_NEAR_MISSES = {
    ("case",): "the letter case differs",
    ("spacing",): "the spacing differs",
    ("case", "spacing"): "spacing and letter case differ",
}


class Difference(NamedTuple):
    """The first thing that is wrong. Its rows are those of the screen, or else of `file`."""

    message: str
    row: int | None = None
    expected_row: int | None = None
    column: int | None = None  # in `row`
    file: str = ""


def knowing(settings: Lines, cases: Iterable[Case]) -> Lines:
    """Return the settings with what answers look like. A kit has the same visible cases."""
    visible = (case.expected for case in cases if case.packed_output and not case.hidden)
    lines = (line for text in visible for line in text.split("\n")[:_MOST_LEARNT])
    return settings._replace(answers=tuple(sorted(shapes(lines))[:_MOST_LEARNT]))


def expected_turns(case: Case) -> tuple[Turn, ...]:
    return case.options.dialogue or (Turn(case.expected),)


def first_difference(settings: Lines, case: Case, session: Session) -> Difference | None:
    found = _explained(settings, session.turns, expected_turns(case))
    return found or difference_in_effects(settings, case, session)


def difference_in_effects(settings: Lines, case: Case, session: Session) -> Difference | None:
    """Compare the exit status and the written files."""
    wanted, status, files = case.options.status, session.status, dict(session.files)
    if status != wanted and not (wanted == NONZERO and status):
        expected = "any status but 0" if wanted == NONZERO else wanted
        return Difference(f"exited with status {status}, expected {expected}")
    # A program's own wording is free on the screen only: in a file, words are data.
    exact = settings._replace(ignored=tuple({*settings.ignored} - {"labels", "words"}))
    for name, text in case.options.writes:
        if name not in files:
            return Difference(f"did not write the file {name}", file=name)
        if text is None or text == files[name]:
            continue
        if "\0" in text:
            return Difference(f"{name} does not have the expected bytes", file=name)
        if found := _explained(exact, [Turn(files[name])], [Turn(text)]):
            return found._replace(message=f"in {name}, {found.message}", file=name)
    return None


def _explained(settings: Lines, got: Sequence[Turn], wanted: Sequence[Turn]) -> Difference | None:
    """Return the first difference, and say if all are in spacing, letter case or stray lines."""
    ours, theirs = (sum(len(turn.printed) for turn in turns) for turns in (got, wanted))
    if ours > 4 * theirs + _SPARE + _SPARE_FOR_A_TURN * len(got):  # comparing would take too long
        return Difference(f"{ours:,} characters came, where about {theirs:,} were expected", 0)
    answers = {*settings.answers, *shapes(it.text for own in lines_of(wanted) for it in own)}
    readings = list(_readings(got, wanted, answers if len(got) > 1 else set()))

    def compared(style: Lines) -> Difference | None:
        found = []
        for shown, turns in readings:
            if not (difference := _compare(style, shown, turns, wanted)):
                return None
            found.append(difference)
        return max(found[:2], key=lambda it: it.row or 0)

    if not (found := compared(settings)):
        return None
    for more, words in _NEAR_MISSES.items():
        if not compared(settings._replace(ignored=settings.ignored + more)):
            return found._replace(message=f"only {words}: {found.message}")
    ours_bare, theirs_bare = (
        "".join("".join(it.text.split()) for own in lines for it in own if not it.is_prompt)
        for lines in (readings[0][0], lines_of(wanted))
    )
    if ours_bare == theirs_bare and len(wanted) == 1:
        return found._replace(message=f"only spaces or line breaks differ: {found.message}")
    if any(_is_stray(found, settings, *reading, wanted, answers) for reading in readings[:2]):
        return found._replace(message=f"{found.message}; {_NO_PROMPT}")
    return found


def _is_stray(
    found: Difference,
    style: Lines,
    shown: list[list[Line]],
    got: Sequence[Turn],
    wanted: Sequence[Turn],
    answers: set[str],
) -> bool:
    """Return whether this difference and all others are lines that may be meant as prompts."""
    stated = {"", *(it.text for own in lines_of(wanted) for it in own)}
    asking = (it for turn, own in zip(got, shown, strict=True) if turn.typed for it in own)
    strays = {it.row for it in asking if not (it.text in stated or is_answer(it.text, answers))}
    rest = [[it for it in own if it.row not in strays] for own in shown]
    return found.row in strays and not _compare(style, rest, got, wanted)


def _readings(
    got: Sequence[Turn], wanted: Sequence[Turn], answers: set[str]
) -> Iterator[tuple[list[list[Line]], Sequence[Turn]]]:
    """Yield the lines that may be the output. What comes before the first input is often not."""
    shown, is_dialogue = with_prompts(got, answers), len(wanted) > 1
    if not has_opening(got) or (is_dialogue and wanted[0].printed):
        yield shown, got
        return
    yield [[], *shown[1:]], got
    if is_dialogue:
        return
    # No answer comes wholly before the input, but a heading may be all that there is to print.
    follows = any(line.text and not line.is_prompt for own in shown[1:] for line in own)
    if follows or not got[0].is_answered or wanted[0].printed.rstrip().endswith(":"):
        yield shown, got
    if not got[0].printed:  # it does not prompt, so it may go on with a line after a read
        whole = [Turn("".join(turn.printed for turn in got))]
        yield from [(shown, got)] * (not follows) + [(list(lines_of(whole)), whole)]


def _compare(
    style: Lines, shown: list[list[Line]], got: Sequence[Turn], wanted: Sequence[Turn]
) -> Difference | None:
    """Take the expected lines in order. In a dialogue, each must come in its own turn."""
    expected, pending, row = list(lines_of(wanted)), deque[Line](), -1
    for index, (turn, lines) in enumerate(zip(got, shown, strict=True)):
        row += turn.printed.count("\n") + 1
        if index < len(wanted):
            pending = _trimmed(style, expected[index])
        if extra := _take_matching(style, _trimmed(style, lines), pending):
            return _mismatch(extra, pending[0] if pending else None)
        key = wanted[index].typed if index < len(wanted) else ""
        if not key and turn.typed not in ("", WAITS):
            continue  # what is pending may still come
        if pending and pending[0].text != ANYTHING:
            event = "asked for input" if turn.typed else "nothing more comes"
            message = f"{event} where {_quoted(pending[0].text)} was expected"
            return Difference(message, row, pending[0].row)
        if key and not turn.typed:
            awaited = "asking again" if key == WAITS else f"reading {_quoted(key.rstrip())}"
            return Difference(f"ended without {awaited}", row, expected[index][-1].row)
        if turn.typed == WAITS and not key:
            return Difference("asks for more input, but should have ended", row)
    return None


def _take_matching(style: Lines, lines: deque[Line], pending: deque[Line]) -> Line | None:
    """Drop the expected lines that a turn starts with. Return the first line that is in excess."""
    while lines and pending and pending[0].text != ANYTHING:
        if not _are_alike(style, lines[0].text, pending[0].text):
            break
        lines.popleft()
        pending.popleft()
    if pending and pending[0].text == ANYTHING:
        return None
    if any(line.text and not line.is_prompt for line in lines):
        return lines[0] if pending else next(it for it in lines if it.text and not it.is_prompt)
    while pending and not pending[0].text:  # nobody can tell a blank line from a prompt's
        pending.popleft()
    return None


def _trimmed(style: Lines, lines: list[Line]) -> deque[Line]:
    """Return the lines without the blank ones at either end, or without any if spacing is free."""
    kept = deque(line for line in lines if line.text or "spacing" not in style.ignored)
    while kept and not kept[-1].text:
        kept.pop()
    while kept and not kept[0].text:
        kept.popleft()
    return kept


def _are_alike(style: Lines, got: str, wanted: str) -> bool:
    if got == wanted:
        return True
    (ours, our_numbers), (theirs, their_numbers) = (_parts(style, it) for it in (got, wanted))
    if ours != theirs or len(our_numbers) != len(their_numbers):
        return False
    return style.tolerance is None or all(
        one == other or abs(float(one) - float(other)) <= margin(float(other), style.tolerance)
        for one, other in zip(our_numbers, their_numbers, strict=True)
    )


def _parts(style: Lines, line: str) -> tuple[object, list[str]]:
    """Return what must be equal in a line, and the numbers that need only be near."""
    numbers = NUMBER.findall(line)
    if "labels" in style.ignored:
        line = _LABEL.sub("", line)
    if "words" in style.ignored and numbers:
        line = " ".join(numbers)
    if "case" in style.ignored:
        line = line.casefold()
    if style.tolerance is not None:
        line = NUMBER.sub("0", line)
    return WORD.findall(line) if "spacing" in style.ignored else line, numbers


def _mismatch(got: Line, wanted: Line | None) -> Difference:
    place = f"line {got.row + 1}"
    if wanted is None:
        return Difference(f"{place}: expected nothing here, got {_quoted(got.text)}", got.row)
    column = sum(takewhile(bool, map(eq, got.text, wanted.text)))
    skip = max(0, column - _SHOWN // 4) if max(len(got.text), len(wanted.text)) > _SHOWN else 0
    ours, theirs = (_quoted("..." * bool(skip) + line.text[skip:]) for line in (got, wanted))
    return Difference(f"{place}: expected {theirs}, got {ours}", got.row, wanted.row, column)


def _quoted(text: str) -> str:
    if not text:
        return "an empty line"
    return brief(text if len(text) <= _SHOWN else f"{text[:_SHOWN]}...", 4 * _SHOWN)
