"""Programs with standard streams, in any language: built once, then run in box after box."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from judge.errors import JudgeError
from judge.formats.kattis.languages import PYTHONS, code_of
from judge.harness.protocol import PLAIN_PYTHON, Dialect
from judge.languages.registry import OWN_FILE
from judge.languages.sources import Submission
from judge.programs.program import OVERRUN, Failure, describe_signal, explain_stop
from judge.sandbox.box import Box, Stop, Stopped
from judge.sandbox.policy import Limits, Policy
from judge.sandbox.process import Stream
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

Files = tuple[tuple[str, bytes], ...]  # by relative name; one that ends in a slash is a folder


class Ending(NamedTuple):
    status: int | Stop  # an exit code, negative for a signal, or the limit that stopped it
    error: str = ""  # what it died of, where its language says
    traceback: str = ""


class Finished(NamedTuple):
    status: int | Stop
    failure: Failure | None  # as a solution's verdict: None only for status 0
    stdout: bytes
    stderr: bytes
    cpu: float
    memory: int
    files: dict[str, bytes]


class Started(NamedTuple):
    """A box that becomes the program once it is sent `request`."""

    box: Box
    request: bytes


class Executable(ABC):
    """Any sandbox can run it, if need be in a companion that has the terms of `policy`."""

    notes: tuple[str, ...] = ()
    files: Files = ()  # what it needs in its working folder

    @abstractmethod
    def policy(self, base: Policy) -> Policy:
        """The terms that it runs under. The first host is the one that starts it."""

    @abstractmethod
    def request(self, arguments: Sequence[str], limits: Limits) -> bytes:
        """What that host is sent."""

    def ending(self, box: Box, last: object) -> Ending:
        """`last` is the host's reply, or the `Stopped` that came in its place."""
        why = last.why if isinstance(last, Stopped) else Stop.GARBLED
        return Ending(box.close().code if why is Stop.EXITED else why)

    @contextmanager
    def start(
        self,
        sandbox: Sandbox,
        limits: Limits,
        *,
        stdin: bytes | None = b"",
        arguments: Sequence[str] = (),
        files: Files = (),
        is_cancelled: Callable[[], bool] = bool,
    ) -> Iterator[Started]:
        """The caller does the talking, then asks `finish`. Two at once take two sandboxes."""
        policy = self.policy(sandbox.policy)
        place = sandbox if policy == sandbox.policy else sandbox.sibling(policy)
        with place.box(
            policy.hosts[0],
            limits,
            seconds=limits.time * OVERRUN,
            stdin=stdin,
            is_cancelled=is_cancelled,
        ) as box:
            if self.files or files:
                box.give((*self.files, *files))
            yield Started(box, self.request(arguments, limits))

    def finish(self, box: Box, last: object, collect: Sequence[str] = ()) -> Finished:
        """End the box. `collect` holds patterns, such as `*.class`, of the files to keep."""
        box.close()
        ending = Ending(Stop.MEMORY) if box.is_over_memory else self.ending(box, last)
        return Finished(
            ending.status,
            _failure(ending, box),
            bytes(box.output[Stream.STDOUT]),
            bytes(box.output[Stream.STDERR]),
            box.cpu,
            box.peak_memory,
            box.take(collect) if collect else {},
        )


def execute(
    sandbox: Sandbox,
    executable: Executable,
    limits: Limits,
    *,
    stdin: bytes = b"",
    arguments: Sequence[str] = (),
    files: Files = (),
    collect: Sequence[str] = (),
    is_cancelled: Callable[[], bool] = bool,
) -> Finished:
    """Run it to its end. It is stopped only at `OVERRUN` times the time limit."""
    with executable.start(
        sandbox, limits, stdin=stdin, arguments=arguments, files=files, is_cancelled=is_cancelled
    ) as (box, request):
        try:
            last = box.ask(request, limits.time * OVERRUN)
        except Stopped as stopped:
            last = stopped
        return executable.finish(box, last, collect)


def executable_for(
    sandbox: Sandbox,
    submission: Submission,
    banned: tuple[str, ...] = (),
    dialect: Dialect = PLAIN_PYTHON,
) -> Executable:
    """Raises `Unloadable` if it does not compile. None of its code runs."""
    if language := submission.language:
        from judge.languages.compiled import build

        return build(sandbox, language, submission)
    if (code := code_of(submission.name)) and code not in PYTHONS:
        raise JudgeError(f"this is {code}, which the judge does not run; declare it in {OWN_FILE}")
    from judge.languages.python.script import Script

    return Script(sandbox, submission, banned, dialect)


def _failure(ending: Ending, box: Box) -> Failure | None:
    status, error, traceback = ending
    if isinstance(status, Stop):
        return Failure(*explain_stop(status, box, box.limits.time), traceback)
    if status == 0:
        return None
    how = f"exited with status {status}" if status > 0 else describe_signal(-status)
    return Failure(Verdict.RE, error or how, traceback)
