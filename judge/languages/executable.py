"""Programs with standard streams, in any language: built once, then run in box after box."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, Protocol

from judge.languages.running import OVERRUN, describe_signal, explain_stop
from judge.model.runs import Failure
from judge.sandbox.box import Box, Cancel, Stop, Stopped, never
from judge.sandbox.policy import Limits, Policy
from judge.sandbox.process import Stream
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

Files = tuple[tuple[str, bytes], ...]  # by relative name; one that ends in a slash is a folder


class Ending(NamedTuple):
    """How a program ended, as its language tells it."""

    status: int | Stop  # an exit code, negative for a signal, or the limit that stopped it
    error: str = ""  # the message of the error that ended it, if known
    traceback: str = ""


class Finished(NamedTuple):
    """The result of one run of a program."""

    status: int | Stop
    failure: Failure | None  # as a solution's verdict: None only for status 0
    stdout: bytes
    stderr: bytes
    cpu: float
    memory: int
    files: dict[str, bytes]
    has_exited: bool = False  # by its own choice, and not through an error, a signal or a limit


class Started(NamedTuple):
    """A box that becomes the program once it is sent `request`."""

    box: Box
    request: bytes


class Preloader(Protocol):
    """A program's access to servers that have loaded its libraries. Any thread may use it."""

    uses: int  # how many boxes have come from such a server

    def place(self, owner: Sandbox, usual: Sandbox, limits: Limits) -> Sandbox:
        """Return the sandbox for one box: `usual`, or a sibling of `owner` in its place."""

    def stop(self) -> None:
        """Make all later boxes load the libraries for themselves."""


class Executable(ABC):
    """A built program that can run in a sandbox."""

    notes: tuple[str, ...] = ()
    files: Files = ()  # what it needs in its working folder
    home = ""  # the folder there in which it starts, with its closing slash
    announces_reads = False  # at a console
    preloader: Preloader | None = None

    @abstractmethod
    def policy(self, base: Policy) -> Policy:
        """Return the sandbox policy that this program needs; `hosts[0]` launches it."""

    @abstractmethod
    def request(self, arguments: Sequence[str], limits: Limits) -> bytes:
        """Return the encoded launch request."""

    def ending(self, box: Box, last: object) -> Ending:
        """Say how the program ended, given the host's reply or the `Stopped` in its place."""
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
        cancel: Cancel = never,
        seconds: float = 0.0,
    ) -> Iterator[Started]:
        """Open a box for the program. The caller sends the request, and ends with `finish`.

        `seconds` is the CPU time of all requests, if that is more than one run's.
        """
        policy = self.policy(sandbox.policy)
        place = sandbox if policy == sandbox.policy else sandbox.sibling(policy)
        if self.preloader:
            place = self.preloader.place(sandbox, place, limits)
        host, seconds = policy.hosts[0], seconds or limits.time * OVERRUN
        with place.box(host, limits, seconds=seconds, stdin=stdin, is_cancelled=cancel) as box:
            if self.files or files:
                box.write_files((*self.files, *files))
            yield Started(box, self.request(arguments, limits))

    def finish(self, box: Box, last: object, collect: Sequence[str] = ()) -> Finished:
        """End the box. `collect` holds patterns, such as `*.class`, of the files to keep."""
        box.close()
        status, error, trace = Ending(Stop.MEMORY) if box.is_over_memory else self.ending(box, last)
        failure = None
        if isinstance(status, Stop):
            failure = Failure(*explain_stop(status, box.limits), trace)
        elif status:
            how = f"exited with status {status}" if status > 0 else describe_signal(-status)
            failure = Failure(Verdict.RE, error or how, trace)
        stdout, stderr = bytes(box.output[Stream.STDOUT]), bytes(box.output[Stream.STDERR])
        files = box.read_files(collect) if collect else {}
        exited = isinstance(status, int) and status >= 0 and not error
        return Finished(status, failure, stdout, stderr, box.cpu, box.peak_memory, files, exited)


def execute(
    sandbox: Sandbox,
    executable: Executable,
    limits: Limits,
    *,
    stdin: bytes = b"",
    arguments: Sequence[str] = (),
    files: Files = (),
    collect: Sequence[str] = (),
    cancel: Cancel = never,
) -> Finished:
    """Run a program to its end, or to `OVERRUN` times the time limit."""
    with executable.start(
        sandbox, limits, stdin=stdin, arguments=arguments, files=files, cancel=cancel
    ) as (box, request):
        try:
            last = box.ask(request, limits.time * OVERRUN)
        except Stopped as stopped:
            last = stopped
        return executable.finish(box, last, collect)
