"""The judge's side of loading: prepare a file once, then load and call it in each box.

A solution can forge any reply, so each one is checked for shape and cut to size.
"""

import marshal
import re
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from judge import cache, text
from judge.errors import SandboxError
from judge.harness import protocol
from judge.harness.protocol import EntryPoint
from judge.languages.executable import Preloader
from judge.languages.folder import size_limit
from judge.languages.running import retrying
from judge.model.cases import pack
from judge.model.runs import LoadError, Returned
from judge.model.submission import Submission, SubmissionRules
from judge.sandbox.box import Stop, Stopped
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox

CALL_HOST = "judge.harness.python.runtime.call_host:serve"
PREPARE_HOST = "judge.harness.python.source.prepare_host:serve"
SCRIPT_HOST = "judge.harness.python.runtime.script_host:serve"
PROBES_HOST = "judge.harness.python.source.probes_host:serve"
TRACE_HOST = "judge.harness.python.tracing.trace_host:serve"
HOSTS = (CALL_HOST, PREPARE_HOST, PROBES_HOST, TRACE_HOST)
TESTED_HOSTS = ("judge.harness.python.tests.solution_host:serve", PREPARE_HOST)
TIMING_HOSTS = ("judge.harness.python.runtime.timing_host:serve", PREPARE_HOST)
PREPARE_LIMITS = Limits(time=10.0, memory=512 << 20, output=64 << 20)

_CODING_LINE = rb"(?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*([-\w.]+)"  # PEP 263
_ALREADY_IMPORTED = {*protocol.PRELOADED, protocol.NODES, "os", "sys"}
_EXCESSES = {Stop.TIME: "too long", Stop.SLEEP: "too long", Stop.MEMORY: "too much memory"}


class Prepared(NamedTuple):
    """A compiled submission. Only its own boxes look inside `program`."""

    program: bytes
    notes: tuple[str, ...]
    files: tuple[tuple[str, bytes], ...] = ()  # for each box's working folder
    imports: tuple[str, ...] = ()  # installed modules, to import before the clock starts
    omitted: tuple[int, ...] | None = ()  # top-level statements, by number; None: all scratch code
    home: str = ""  # the folder in which it starts, with its closing slash
    timed_imports: tuple[str, ...] = ()  # those with which a file that is timed whole begins

    def preloader(self) -> Preloader | None:
        """Return the means to have a server make these imports, if there are any."""
        if not (imports := self.imports or self.timed_imports):
            return None
        from judge.languages.python.preloading import PythonPreloader

        return PythonPreloader(imports, are_timed=not self.imports)


class Conversation(Protocol):
    """What loading and calling need of a box."""

    limits: Limits

    def write_files(self, files: tuple[tuple[str, bytes], ...]) -> None: ...
    def ask(self, request: bytes, seconds: float) -> Any: ...


class Raised(Exception):
    """The call ended in an exception."""

    def __init__(self, message: str, traceback: str) -> None:
        super().__init__(message)
        self.message, self.traceback = message, traceback


class OutOfMemory(Exception):
    """The solution asked for more memory than the system would give."""


class AnswerTooLarge(Exception):
    """The answer does not fit the output limit."""


def dialect_of(rules: SubmissionRules) -> protocol.Dialect:
    detects = rules.python2 == "detect"
    return protocol.Dialect(rules.lenient, rules.implicit_imports, "detect" if detects else "never")


def prepare_cached(sandbox: Sandbox, submission: Submission, entry: EntryPoint) -> Prepared:
    """Prepare a file through a cache of 256 slots, since any number of files may be judged."""
    parts = (submission.name, submission.source, submission.modules, submission.notes, repr(entry))
    content = cache.digest([pack(parts), pack((submission.root, submission.package))])
    return cache.get_or_compute(
        f"prepared {content[0]}",
        None if submission.data or submission.read_log else content,
        lambda: retrying(lambda: prepare(sandbox, submission, entry)),
    )


def prepare(sandbox: Sandbox, submission: Submission, entry: EntryPoint) -> Prepared:
    """Convert and compile a submission, in a box. None of the submission's code runs."""
    name, limit = submission.name, size_limit(submission.name)
    if len(submission.source) > limit:
        raise LoadError(f"the file is larger than the limit of {text.size(limit)}")
    request, guesses = prepare_request(submission, entry)
    try:
        with sandbox.box(PREPARE_HOST, PREPARE_LIMITS, seconds=PREPARE_LIMITS.time) as box:
            reply = box.ask(request, PREPARE_LIMITS.time)
    except Stopped as stopped:
        if excess := _EXCESSES.get(stopped.why):
            raise LoadError(f"the file cannot be loaded: compiling it takes {excess}") from None
        reply = None
    match reply:
        case [protocol.PREPARED, bytes(program), list(notes), list(imports)]:
            cold = tuple(it for it in imports if it.partition(".")[0] not in _ALREADY_IMPORTED)
            cold = () if submission.root else cold  # or they could come from another checkout
            ahead, timed = ((), cold) if entry.is_whole else (cold, ())
            home = protocol.folder_of(name)
            files = (*submission.data.items(), *([(home, b"")] if home else []))
            notes = [*submission.notes, *guesses, *notes]
            return Prepared(program, _notes(notes), files, ahead, home=home, timed_imports=timed)
        case [protocol.BROKEN, str(message)]:
            raise SandboxError(f"the compiler failed: {one_line(message)}")
        case [protocol.REFUSED, str(message)]:
            raise LoadError(one_line(message))
    raise LoadError("the file cannot be loaded: it crashes the compiler")


def prepare_request(submission: Submission, entry: EntryPoint) -> tuple[bytes, list[str]]:
    """Return the request to compile a submission, and notes on the encodings that were guessed."""
    name, sources, guesses = submission.name, {}, []
    for file, saved in submission.code.items():
        sources[file], note = read_source(saved)
        guesses += [note if file == name else f"{file}: {note}"] if note else []
    place = protocol.Placement(name, submission.root, submission.package, submission.read_log)
    return marshal.dumps((sources, tuple(place), entry.pack())), guesses


def read_source(saved: bytes) -> tuple[str, str]:
    """Return a file's text, and a note if its encoding is neither UTF-8 nor declared."""
    # Editors convert a file to UTF-8 and leave its coding line, so there that line does not count.
    if (encoding := text.encoding_of(saved)) == "utf-8":
        return text.decode(saved, encoding), ""
    if declared := re.match(_CODING_LINE, saved[:500]):
        with suppress(LookupError, ValueError):
            return text.decode(saved.decode(declared[1].decode()).encode(), "utf-8"), ""
    return text.decode(saved, encoding), f"read as {encoding}"


def set_up(box: Conversation, prepared: Prepared, seconds: float) -> None:
    """Give a box the data files, and have it import the installed modules that will be needed."""
    if prepared.files:
        box.write_files(prepared.files)
    if prepared.imports:
        box.ask(marshal.dumps(list(prepared.imports)), seconds)


def printed(returned: Returned, output: bytes | bytearray) -> Returned:
    """Return what a call printed as its answer. Its value is kept, to explain a failure."""
    value = {} if returned.value is None else {protocol.RETURN_VALUE: returned.value}
    return Returned(text.to_text(bytes(output)), value)


def load(box: Conversation, prepared: Prepared, seconds: float) -> tuple[str, ...]:
    """Run the file's top level and find its entry point. Return notes on what was adapted."""
    return load_notes(box.ask(load_request(box, prepared), seconds))


def load_request(box: Conversation, prepared: Prepared, *, is_trial: bool = False) -> bytes:
    return marshal.dumps((box.limits.output, prepared.program, prepared.omitted, is_trial))


def load_notes(reply: object) -> tuple[str, ...]:
    """Return the notes in the last reply to a load request, or raise the failure in it."""
    match reply:
        case [protocol.LOADED, list(notes)]:
            return _notes(notes)
        case [protocol.REFUSED, str(message)]:
            raise LoadError(one_line(message))
        case [protocol.OUT_OF_MEMORY]:
            raise OutOfMemory
    raise Stopped(Stop.GARBLED)


def call(box: Conversation, packed_input: bytes, seconds: float) -> Returned:
    """Call the loaded entry point on a marshalled tuple of arguments."""
    match box.ask(packed_input, seconds):
        case [protocol.RETURNED, value, dict(changed)] if all(map(_is_position, changed)):
            return Returned(value, changed)
        case int(value):
            return Returned(value, {})
        case [protocol.RAISED, str(message), str(traceback)]:
            raise Raised(one_line(message), lines(traceback))
        case [protocol.OUT_OF_MEMORY]:
            raise OutOfMemory
        case [protocol.TOO_LARGE]:
            raise AnswerTooLarge
    raise Stopped(Stop.GARBLED)


def timings(box: Conversation, seconds: float) -> tuple[float, ...]:
    """Ask a timing host to repeat the last call. Return its three times, or none if it cannot."""
    match box.ask(protocol.REPEAT, seconds):
        case [protocol.RETURNED, [float(), float(), float()] as times, _]:
            return tuple(times) if all(0 <= time < 1e6 for time in times) else ()
    return ()


def where_stuck(stopped: Stopped) -> str:
    """Return the traceback of a solution whose time ran out, if it gave one."""
    match stopped.last_reply:
        case [protocol.STUCK, str(traceback)]:
            return lines(traceback)
    return ""


def _is_position(key: object) -> bool:
    return type(key) is int and protocol.RETURN_VALUE <= key < 256


def _notes(notes: list[object]) -> tuple[str, ...]:
    return tuple(one_line(note) for note in notes[: protocol.MAX_NOTES] if isinstance(note, str))


def one_line(message: str) -> str:
    return text.printable(text.cut(message, protocol.MAX_MESSAGE).replace("\n", " "))


def lines(traceback: str) -> str:
    return "\n".join(map(text.printable, text.cut(traceback, protocol.MAX_TRACEBACK).split("\n")))
