"""One case under pdb: loaded and marked as always, but unconfined and unlimited."""

import os
import signal
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from judge.engine.case import CaseJudge
from judge.engine.collector import ResultCollector
from judge.engine.local import judge_locally
from judge.errors import UsageError
from judge.languages.python import client
from judge.model.job import Job
from judge.model.record import Record
from judge.model.runs import Failure, LoadError, Returned, Run
from judge.programs.python_call import FAILURES, entry_of, failure_of, require_callable
from judge.sandbox import boot, guest, scratch, wire
from judge.sandbox.policy import Limits, Policy, package_folders
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict


def case_to_debug(job: Job, policy: Policy, cores: int | None, *, reveal: bool) -> str:
    """Return the name of the only case, or else of the smallest that fails and may be shown."""
    case, *others = job.problem.cases
    if not others:
        if case.hidden and not reveal:
            raise UsageError(f"case '{case.name}' is hidden: debugging it needs --reveal")
        return case.name
    job = job._replace(options=job.options._replace(keep_passes=False))
    result = judge_locally([job], policy, cores)[0].result(job.problem, "", "", reveal=reveal)
    if evidence := result._evidence:
        return evidence.case.name
    if result.verdict is Verdict.AC:
        raise UsageError("every case passes: name the one to debug with --case")
    raise UsageError(f"no failing case can be debugged: {result.verdict}, {result.message}")


def debug(job: Job, policy: Policy) -> Record | None:
    """Return the record of the job's one case, or None if the session ended before the call did."""
    problem, collector = job.problem, ResultCollector(job)
    [case] = problem.cases
    with Sandbox(policy) as sandbox:
        try:
            require_callable(job.submission)
            prepared = client.prepare_cached(sandbox, job.submission, entry_of(problem))
            with _session(problem.limits) as session:
                client.set_up(session, prepared, 0)
                notes = client.load(session, prepared, 0)
                collector.start((*prepared.notes, *notes))
                outcome = _call(session, case.packed_input)
        except LoadError as error:
            collector.fail_to_load(error.failure)
        except (EOFError, BrokenPipeError):
            return None
        else:
            collector.add(0, CaseJudge(problem).judge(sandbox, case, Run(outcome)))
    return collector.future.result()


def _call(session: "_Session", packed_input: bytes) -> Returned | Failure:
    try:
        return client.call(session, packed_input, 0)
    except FAILURES as error:
        return failure_of(error, session, session.limits.time)


class _Session:
    """Talks like a box, and waits for as long as the person at the debugger takes."""

    def __init__(self, channel: guest.Channel, folder: scratch.Scratch, limits: Limits) -> None:
        self._channel = channel
        self._folder = folder
        self.limits = limits

    def write_files(self, files: tuple[tuple[str, bytes], ...]) -> None:
        self._folder.fill(files)

    def ask(self, request: bytes, seconds: float) -> Any:
        self._channel.write(guest.frame(request))
        return wire.decode(self._channel.receive_bytes())


@contextmanager
def _session(limits: Limits) -> Iterator[_Session]:
    if os.name != "posix":
        raise UsageError("--debug needs Linux or macOS")
    with ExitStack() as stack:
        folder = scratch.Scratch()
        stack.callback(scratch.remove, folder.root)
        # Ctrl-C is for the debugger. A handler is not inherited, as ignoring it would be.
        stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, lambda *_: None))
        (asked, requests), (replies, answering) = os.pipe(), os.pipe()
        stack.callback(os.close, replies)
        stack.enter_context(_start(asked, answering, folder.path))
        stack.callback(os.close, requests)
        yield _Session(guest.Channel(replies, requests), folder, limits)


def _start(incoming: int, outgoing: int, folder: str) -> subprocess.Popen[bytes]:
    interpreter = boot.interpreter_command("harness.python.runtime.debug_host")
    command = [*interpreter, str(incoming), str(outgoing)]
    try:
        return boot.with_deep_stack(
            lambda: subprocess.Popen(
                [*command, *package_folders()],
                cwd=folder,
                env=boot.interpreter_environment() | {"TERM": os.environ.get("TERM", "dumb")},
                pass_fds=(incoming, outgoing),
            )
        )
    finally:
        os.close(incoming)
        os.close(outgoing)
