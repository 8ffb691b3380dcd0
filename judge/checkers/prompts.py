"""Tells a console program's prompts from its answers.

Only what is printed just before a read can be a prompt. A line that looks like an expected one
never is, so a program gains nothing by putting an answer, or several, into its prompts. A read has
one prompt, which may come with a menu and with lines that lead up to it.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from judge.model.console import END_OF_INPUT, Turn

NUMBER = re.compile(r"(?:(?<![\w)])-)?\d+(?:\.\d+)?")
WORD = re.compile(rf"{NUMBER.pattern}|[^\W\d]+|\S")
_LONGEST_PROMPT = 500  # characters
_MOST_PROMPT_LINES = 200
_MOST_LINES_BELOW_A_MENU = 2
_ORDER = re.compile(  # but not a debugging line, such as `input: 5` or `type is int`
    r"^\W*(?:(?:if|to) [^,]*, )?"
    r"(?:please|enter|press|hit|choose|select|pick|insert|give|write|fill|provide|specify"
    r"|(?:type|input)(?!\s*(?:[:=]\s*\S|is\b|was\b)))\b",
    re.IGNORECASE,
)
_QUESTION = re.compile(r"[?\uff1f]\W*$|^\W*(?:what|which|how)\b[^!.\d]*$", re.IGNORECASE)
_LABEL = re.compile(r"[:\uff1a]$|^[^<]*>$")  # but not Python's `<class 'int'>`
_COMPLAINT = re.compile(r"valid\b|\b(?:error|wrong|incorrect|sorry)\b", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?,])\s+")
_TRAILS_OFF = ("...", "…")
_OPTION = re.compile(  # `1. Add`, `[q] Quit`, `Press 2 to stop`, `Add: +` or a bare `+`
    r"^\W{0,12}?(?:(?:press|enter|type) \W?)?(\d\d?|[a-z+*/%-])"
    r"(?:\s*[.)\]:>-]\W*|\W? (?:for|to) )[^\W\d]|(?:^|:)\s*([+*/%-])$",
    re.IGNORECASE,
)
_CHOICE = re.compile(
    r"\b(?:choose|choice|select|selection|pick|options?|menu|which)\b", re.IGNORECASE
)
_BORDER = re.compile(r"\s*[-=*#~_+]{3,}")  # alone, or around a title
_FIRST_OF_A_SERIES = re.compile(r"\w #?[01]\W*$")  # such as `Row 1:`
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
    finder = _PromptFinder(turns, found, answers)
    for turn, lines in zip(turns, found, strict=True):
        if turn.typed:
            finder.mark(lines, turn)
    return found


def is_answer(text: str, answers: Collection[str]) -> bool:
    """Return whether a line looks like an expected one."""
    return any(shape in answers for shape in shapes([text]))


class _PromptFinder:
    """Finds the prompts of one session in order, and remembers how the program has asked."""

    def __init__(
        self, turns: Sequence[Turn], found: list[list[Line]], answers: Collection[str]
    ) -> None:
        self._answers = answers
        opening = [line.text for line in found[0] if line.text] if has_opening(turns) else []
        self._known, self._has_opening = set(opening), bool(opening)
        self._leads: dict[str, set[str]] = {}  # by a prompt's shape: the words that led up to it
        self._first_line = opening[-1] if opening and not found[0][-1].text else ""  # of `println`
        last_lines = (it.printed.rstrip().rpartition("\n")[2] for it in turns if it.is_answered)
        self._always_asks = all(text and not is_answer(text, answers) for text in last_lines)

    def mark(self, lines: list[Line], turn: Turn) -> None:
        """Mark the prompt at the end of a turn's lines, and what belongs to it."""
        if is_answer(before := _PAUSE.split(lines[-1].text, 1)[0].rstrip(), self._answers):
            lines[-1] = lines[-1]._replace(text=before)
            return
        upward = [at for at in range(len(lines))[::-1][:_MOST_PROMPT_LINES] if lines[at].text]
        texts = [lines[at].text for at in upward]
        for at in upward[: self._prompt_size(texts, turn, is_unfinished=bool(lines[-1].text))]:
            lines[at] = lines[at]._replace(is_prompt=True)
            self._known.add(lines[at].text)

    def _prompt_size(self, texts: list[str], turn: Turn, *, is_unfinished: bool) -> int:
        """Return how many lines, of those from a read upward, belong to its prompt."""
        size, prompt, leads = 0, "", set[str]()
        while size < len(texts) and not is_answer(text := texts[size], self._answers):
            is_near = size <= _MOST_LINES_BELOW_A_MENU
            menu = self._menu_size(texts[size:], prompt, turn) if is_near else 0
            if not (
                menu
                or text in self._known
                or (is_unfinished and not size)
                or (self._leads_up(text, prompt) if prompt else self._asks(text, turn, not size))
            ):
                break
            size += menu or 1
            if not prompt:
                prompt = text if _LETTER.search(text) else ""  # a bare `>` leaves it to a line
            elif _is_request(top := texts[size - 1]) or _LABEL.search(top):
                leads |= _stems(top)
        self._leads.setdefault(_shape(prompt), set()).update(leads)
        return size

    def _asks(self, text: str, turn: Turn, is_last: bool) -> bool:
        """Return whether a whole line is the prompt of a read that has no other."""
        is_pause = not (turn.is_answered and turn.typed.strip())
        if is_pause and (_LABEL.search(text) or (is_last and text.endswith(_TRAILS_OFF))):
            return True
        if not self._has_opening:  # it has not prompted so far, so this may well be an answer
            return _is_request(text)
        sentences = _SENTENCE_END.split(text) if is_last else []  # above a `>` it may be a reply
        if _LABEL.search(text) or any(map(_is_request, [text, *sentences])):
            return True
        if not (is_last and turn.is_answered and self._first_line) or _COMPLAINT.search(text):
            return False
        is_remark = NUMBER.search(text) or text.endswith(("!", ">", *_TRAILS_OFF))
        return bool(_stems(text) & _stems(self._first_line)) or (
            self._always_asks and not is_remark
        )

    def _leads_up(self, text: str, prompt: str) -> bool:
        """Return whether a line belongs to the prompt below it, as `Your marks:` to `Mark: `."""
        if _COMPLAINT.search(text) or not (_is_request(text) or _LABEL.search(text)):
            return False
        if (earlier := self._leads.get(_shape(prompt))) is None:
            is_heading = _FIRST_OF_A_SERIES.search(prompt) or _stems(text) & _stems(prompt)
            return _is_request(text) or bool(is_heading)
        return bool(_stems(text) & earlier)  # any other line above an old prompt is a reply

    def _menu_size(self, texts: list[str], prompt: str, turn: Turn) -> int:
        """Return how many lines, from the first one upward, are a new menu with its title."""
        body = list(takewhile(lambda text: _key(text) or _is_border(text), texts))
        keys = list(filter(None, map(_key, body)))
        if len(keys) < 2 or len(set(keys)) < len(keys) or self._known.issuperset(body):
            return 0
        if any(is_answer(text, self._answers) for text in body):
            return 0
        title, above, *_ = *texts[len(body) :], "", ""
        if is_answer(title, self._answers) or _COMPLAINT.search(title):
            title = ""
        # A numbered list is as often an answer, so something must show that it is to choose from.
        offers = bool(_CHOICE.search(title)) or _is_request(title)
        is_new = bool(prompt) and _shape(prompt) not in self._leads
        is_chosen = bool(_CHOICE.search(prompt)) or turn.typed.strip().casefold() in keys
        if not (offers or (is_new and is_chosen)):
            return 0
        # A border on top that has no twin below may be the last row of a drawing.
        if offers or _LABEL.search(title) or _BORDER.match(title):
            return len(body) + 1 + (above in body)
        return len(body) - (_is_border(body[-1]) and body[-1] not in body[:-1])


def _key(text: str) -> str:
    """Return what is typed to choose a menu's line, or nothing if it is no such line."""
    found = len(text) <= _LONGEST_PROMPT and _OPTION.search(text.lstrip())
    return (found[1] or found[2]).casefold() if found else ""


def _is_border(text: str) -> bool:
    return bool(_BORDER.fullmatch(text))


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
