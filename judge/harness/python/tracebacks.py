"""Errors and stacks, described in terms of the solution's own files."""

import errno
from types import FrameType, TracebackType

from judge.harness import protocol
from judge.sandbox.guest import explain_refusal

Cells = tuple[tuple[int, int], ...]  # the first line and the number of each cell of a notebook
Source = tuple[str, Cells, bool]  # a file's text, its cells, and whether it is Python 2
Place = tuple[str, int, str]  # file, line, function
Call = FrameType | TracebackType

_DEEPEST_CALLS_READ = 1000  # the report counts towards the solution's time
_MAX_DESCRIPTION = 300
_MAX_QUOTE = 120
_LONGEST_CYCLE = 4
_KEPT_AT_EACH_END = 6


def is_out_of_memory(error: BaseException) -> bool:
    return isinstance(error, MemoryError) or (
        isinstance(error, OSError) and error.errno == errno.ENOMEM
    )


def describe(error: BaseException) -> str:
    """Return an error's type and message, cut short, with any rule of the sandbox behind it."""
    refusal = ""
    try:
        refusal = explain_refusal(error)
        notes = (f"({note})" for note in vars(error).get("__notes__", ()))
        detail = " ".join(filter(None, (str(error), *notes)))
    except BaseException:
        detail = "(its text cannot be printed)"
    summary = ": ".join(filter(None, (type(error).__name__, detail)))
    if len(summary) > _MAX_DESCRIPTION:
        summary = summary[:_MAX_DESCRIPTION] + "..."
    return f"{summary} ({refusal})" if refusal else summary


def position(line: int, cells: Cells) -> str:
    """Return "line 3", or in a notebook "cell 2, line 1"."""
    for start, cell in reversed(cells):
        if start <= line:
            return f"cell {cell}, line {line - start + 1}"
    return f"line {line}"


def quote(text: str, line: int) -> str:
    return "".join(text.split("\n")[line - 1 : line]).strip()[:_MAX_QUOTE]


def calls_of(start: BaseException | FrameType | None) -> list[Call]:
    """Return the calls that an error came through, or that led to a frame, outermost first."""
    calls: list[Call] = []
    call: Call | None = start.__traceback__ if isinstance(start, BaseException) else start
    while call:
        calls.append(call)
        call = call.tb_next if isinstance(call, TracebackType) else call.f_back
    return calls[::-1] if isinstance(start, FrameType) else calls


def own_places(calls: list[Call], sources: dict[str, Source]) -> list[Place]:
    """Return where those of the calls are that lie in the `sources`."""
    places = []
    for call in calls:
        if isinstance(call, TracebackType):
            code, line = call.tb_frame.f_code, call.tb_lineno
        else:
            code, line = call.f_code, call.f_lineno or _line_before(call)
        if code.co_filename in sources:
            places.append((code.co_filename, line or code.co_firstlineno, code.co_name))
    return places


def _line_before(frame: FrameType) -> int:
    """Return the last line before a frame's instruction, as a loop's closing jump has none."""
    lines = [line for start, _, line in frame.f_code.co_lines() if line and start < frame.f_lasti]
    return lines[-1] if lines else 0


def render(start: BaseException | FrameType | None, sources: dict[str, Source]) -> str:
    """Return a traceback of the solution's own frames, outermost first, with repeats collapsed."""
    return render_calls(calls_of(start), sources)


def render_calls(calls: list[Call], sources: dict[str, Source]) -> str:
    index = 0
    places = own_places(calls[-_DEEPEST_CALLS_READ:], sources)
    shown: list[Place | str] = []
    while index < len(places):
        length, repeats = _cycle_at(places, index)
        what = "call" if length == 1 else f"{length} calls"
        shown += places[index : index + length]
        shown += [f"[the {what} above repeated {repeats} more times]"] * bool(repeats)
        index += length * (repeats + 1)
    head = f"[the last {_DEEPEST_CALLS_READ} of {len(calls)} nested calls]\n"
    text = head * (len(calls) > _DEEPEST_CALLS_READ) + shortened(shown, sources)
    return text[-protocol.MAX_TRACEBACK :]


def shortened(entries: list[Place | str], sources: dict[str, Source]) -> str:
    """Write places and remarks as a traceback in any language, without a long one's middle."""
    if len(entries) > 2 * _KEPT_AT_EACH_END + 1:
        entries = [*entries[:_KEPT_AT_EACH_END], "[more calls]", *entries[-_KEPT_AT_EACH_END:]]
    return "\n".join(it if isinstance(it, str) else _frame(it, sources) for it in entries)


def _frame(place: Place, sources: dict[str, Source]) -> str:
    file, line, function = place
    text, cells, _ = sources[file]
    within = f", in {function}" * bool(function)
    return f'File "{file}", {position(line, cells)}{within}\n  {quote(text, line)}'


def _cycle_at(places: list[Place], start: int) -> tuple[int, int]:
    """Return the length of the run of frames that recurs from `start`, and how often it does."""
    for length in range(1, _LONGEST_CYCLE + 1):
        end = start + length
        while end < len(places) and places[end] == places[end - length]:
            end += 1
        if (repeats := (end - start) // length - 1) > 1:
            return length, repeats
    return 1, 0
