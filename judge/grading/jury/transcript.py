"""An interaction, written as the format's `.interaction` files are."""

from collections.abc import Iterable
from itertools import groupby

from judge.sandbox.dialogue import Dialogue, Party, Remark
from judge.text import cut

_KEPT_LINES = 12  # at each end
_WIDTH = 120


def transcript(dialogue: Dialogue) -> str:
    """`>` marks the solution's lines and `<` the interactor's. A long one loses its middle."""
    solution, opening, closing = dialogue.parties[0], dialogue.opening, dialogue.closing
    if dialogue.remarks > len(opening) + len(closing):
        start, end = _lines(opening, solution), _lines(closing, solution)
    else:
        start = end = _lines([*opening, *closing], solution)
    is_whole = start is end and len(start) <= 2 * _KEPT_LINES
    lines = start if is_whole else [*start[:_KEPT_LINES], "...", *end[-_KEPT_LINES:]]
    return "".join(f"{line}\n" for line in lines)


def _lines(remarks: Iterable[Remark], solution: Party) -> list[str]:
    lines = []
    for speaker, turn in groupby(remarks, key=lambda remark: remark[0]):
        said = b"".join(chunk for _, chunk in turn).splitlines()
        del said[_KEPT_LINES + 1 : -_KEPT_LINES]
        mark = ">" if speaker is solution else "<"
        lines += [f"{mark} {cut(line.decode(errors='replace'), _WIDTH)}" for line in said]
    return lines
