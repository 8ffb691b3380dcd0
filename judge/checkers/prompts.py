"""Tells a console program's prompts from its answers.

Only what is printed just before a read can be a prompt. A line that looks like an expected one
never is, so a program gains nothing by putting an answer, or several, into its prompts. A read has
one prompt. A line's form alone, such as a closing colon, does not make it a second one: it must
also fit the way in which the program asks elsewhere in the session.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from judge.model.console import END_OF_INPUT, Turn

NUMBER = re.compile(r"(?:(?<![\w)])-)?\d+(?:\.\d+)?")
WORD = re.compile(rf"{NUMBER.pattern}|[^\W\d]+|\S")
_LONGEST_PROMPT = 500  # characters
_MOST_PROMPT_LINES = 200
_MOST_LEAD_LINES = 5
_ORDER = re.compile(  # but not a debugging line, such as `input: 5` or `type is int`
    r"^\W*(?:please|enter|press|hit|choose|select|pick|insert|give"
    r"|(?:type|input)(?!\s*(?:[:=]\s*\S|is\b|was\b)))\b",
    re.IGNORECASE,
)
_QUESTION = re.compile(r"[?\uff1f]\W*$|^\W*(?:what|which|how)\b[^!.\d]*$", re.IGNORECASE)
_LABEL = re.compile(r"[:\uff1a]$|^[^<]*>$")  # but not Python's `<class 'int'>`
_TRAILS_OFF = ("...", "…")
_STEM = re.compile(r"\b[^\W\d]{3,4}|[?\uff1f]")
_EMPTY_WORDS = {"the", "and", "for", "you", "your"}
_LETTER = re.compile(r"[^\W\d_]")
_PAUSE = re.compile(r"(?=(?:press|hit) )", re.IGNORECASE)


class Line(NamedTuple):
    row: int  # on the screen, from 0
    text: str  # without the spaces at its end
    is_prompt: bool = False


def shapes(lines: Iterable[str]) -> set[str]:
    """Return what lines look like, apart from their spacing, letter case and numbers."""
    worded = (line for line in lines if len(line) <= _LONGEST_PROMPT and re.search(r"\w", line))
    return set(map(_shape, worded))


def _shape(line: str) -> str:
    return "".join(NUMBER.sub("0", line[:_LONGEST_PROMPT]).casefold().split())


def lines_of(turns: Iterable[Turn]) -> Iterator[list[Line]]:
    """Yield the lines of each turn. The last is the unfinished one, and may be empty."""
    first = 0
    for turn in turns:
        texts = turn.printed.split("\n")
        yield [Line(row, text.rstrip()) for row, text in enumerate(texts, first)]
        first += len(texts)


def has_opening(turns: Sequence[Turn]) -> bool:
    """Return whether the first turn comes before the input, and not before a closing pause."""
    first, *rest = turns
    if first.typed != END_OF_INPUT:
        return first.is_answered
    prompt = first.printed.rpartition("\n")[2]
    return any(it.printed.strip() for it in rest) or bool(prompt and not _PAUSE.search(prompt))


def with_prompts(turns: Sequence[Turn], answers: Collection[str]) -> list[list[Line]]:
    """Return the lines of each turn, with the prompts marked. `answers` holds `shapes`."""
    found = list(lines_of(turns))
    habits = _Habits(turns, found, answers)
    for turn, lines in zip(turns, found, strict=True):
        if turn.typed:
            habits.mark(lines, turn)
    return found


class _Habits:
    """The way in which a program asks, as one session shows it."""

    def __init__(
        self, turns: Sequence[Turn], found: list[list[Line]], answers: Collection[str]
    ) -> None:
        self._answers = answers
        opening = [line.text for line in found[0] if line.text] if has_opening(turns) else []
        self._known, self._has_opening = set(opening), bool(opening)  # such as a menu
        self._leads: dict[str, set[str]] = {}  # by a prompt's shape: the words that led up to it
        asking = (own for turn, own in zip(turns, found, strict=True) if turn.is_answered)
        endings = [[it.text for it in own if it.text][-_MOST_LEAD_LINES:] for own in asking]
        self._first_line = opening[-1] if opening and not found[0][-1].text else ""  # of `println`
        self._always_asks = all(texts and not self._is_answer(texts[-1]) for texts in endings)
        before: dict[str, list[set[str]]] = {}  # by a prompt's shape: the lines of each use
        for texts in filter(None, endings):
            before.setdefault(_shape(texts[-1]), []).append(shapes(texts))
        self._repeated = {  # the lines that come with a prompt whenever it returns
            prompt: set.intersection(*uses[1:]) for prompt, uses in before.items() if uses[1:]
        }

    def mark(self, lines: list[Line], turn: Turn) -> None:
        """Mark the prompt at the end of a turn's lines, and the lines that lead up to it."""
        if self._is_answer(before := _PAUSE.split(lines[-1].text, 1)[0].rstrip()):
            lines[-1] = lines[-1]._replace(text=before)
            return
        prompt, leads, is_last = "", set[str](), True  # a bare `>` leaves the asking to a line
        for at in range(len(lines))[::-1][:_MOST_PROMPT_LINES]:
            if not (text := lines[at].text):
                continue
            if self._is_answer(text) or not (
                text in self._known
                or at == len(lines) - 1
                or (self._leads_up(text, prompt) if prompt else self._asks(text, turn, is_last))
            ):
                break
            lines[at], is_last = lines[at]._replace(is_prompt=True), False
            self._known.add(text)
            if not prompt:
                prompt = text if _LETTER.search(text) else ""
            elif _is_request(text) or _LABEL.search(text):
                leads |= _stems(text)
        self._leads.setdefault(_shape(prompt), set()).update(leads)

    def _is_answer(self, text: str) -> bool:
        return any(shape in self._answers for shape in shapes([text]))

    def _asks(self, text: str, turn: Turn, is_last: bool) -> bool:
        """Return whether a whole line is the prompt of a read that has no other."""
        is_pause = not (turn.is_answered and turn.typed.strip())
        if _is_request(text) or (_LABEL.search(text) and (self._has_opening or is_pause)):
            return True
        if is_last and is_pause and text.endswith(_TRAILS_OFF):
            return True
        if not (is_last and turn.is_answered and self._first_line):
            return False
        is_remark = NUMBER.search(text) or text.endswith(("!", ">", *_TRAILS_OFF))
        return bool(_stems(text) & _stems(self._first_line)) or (
            self._always_asks and not is_remark
        )

    def _leads_up(self, text: str, prompt: str) -> bool:
        """Return whether a line belongs to the prompt below it, as `Your marks:` to `Mark: `."""
        if not (_is_request(text) or _LABEL.search(text)):
            return False
        if (earlier := self._leads.get(shape := _shape(prompt))) is None:
            return _is_request(text) or bool(_stems(text) & _stems(prompt))
        is_regular = _is_request(text) and _shape(text) in self._repeated.get(shape, ())
        return is_regular or bool(_stems(text) & earlier)


def _is_request(text: str) -> bool:
    return len(text) <= _LONGEST_PROMPT and bool(_ORDER.search(text) or _QUESTION.search(text))


def _stems(text: str) -> set[str]:
    """Return the starts of a line's words, and its question mark."""
    return set(_STEM.findall(text.casefold())) - _EMPTY_WORDS


def without_prompts(turns: Sequence[Turn], answers: Collection[str] = ()) -> str:
    """Return a program's output, without its prompts and the blank lines beside them."""
    if len(turns) == 1:
        return turns[0].printed
    kept = [[it.text for it in own if not it.is_prompt] for own in with_prompts(turns, answers)]
    parts = ["\n".join(own).strip("\n") for own in kept]
    if has_opening(turns) and not (any(parts[1:]) or parts[0].endswith(":")):
        return ""  # an answer cannot come wholly before the input
    return "".join(f"{part}\n" for part in parts if part)
