"""A Python solution that is called: a function, a method, or a class with its operations."""

import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from judge.harness.protocol import EntryPoint
from judge.harness.python.runtime import nodes
from judge.languages.executable import Files
from judge.languages.extents import extent_of
from judge.languages.python import client
from judge.languages.python.trial import SPARE_SECONDS, TrialLoad
from judge.languages.registry import PYTHON, language_of, not_callable
from judge.languages.running import OVERRUN, explain_stop, retrying, too_large
from judge.model.cases import Case
from judge.model.interfaces import Function, Interface, Stdio, TestSuite
from judge.model.problem import Problem
from judge.model.runs import Failure, LoadError, Returned, Run
from judge.model.submission import Submission
from judge.model.types import (
    CollectionType,
    DictType,
    LinkedListType,
    Scalar,
    TreeType,
    TupleType,
    Type,
    UnionType,
)
from judge.programs import tables
from judge.programs.data_files import placed
from judge.programs.program import MAX_BATCH, MAX_BATCH_BYTES, Program, leading_with_same_files
from judge.sandbox.box import Box, Cancel, Cancelled, Stop, Stopped, excerpt, never
from judge.sandbox.policy import Limits
from judge.sandbox.process import Stream
from judge.sandbox.sandbox import Sandbox
from judge.verdicts import Verdict

MIN_IMPORT_SECONDS = 10.0
_NOTED_LOAD_SHARE = 0.2
FAILURES = (Stopped, LoadError, client.Raised, client.OutOfMemory, client.AnswerTooLarge)


def entry_of(problem: Problem) -> EntryPoint:
    """Return what a box calls. With an inverse that is the first function; see `halves_of`."""
    interface, table = problem.interface, None
    typed, answer_type = interface.parameters, interface.answer_type
    if isinstance(interface, Function):
        interface = interface.halves()[0] if interface.inverse else interface
        typed, answer_type = dict(interface.signature.parameters), interface.answer_type
        if tabled := interface.tabled:
            positions = tuple(at for at, type_ in enumerate(typed.values()) if type_ == tabled)
            table = tabled.name, positions, int(extent_of(interface))
    parameters = tuple(typed)
    return EntryPoint(
        interface.names,
        parameters,
        parameters.index(interface.in_place) if interface.in_place else None,
        client.dialect_of(problem.rules),
        takes=None if table else _shape_of_all(typed.values()),
        gives=_shape(answer_type),
        table=table,
        methods=tuple(
            (
                method.name,
                tuple(name for name, _ in method.parameters),
                _shape_of_all(type_ for _, type_ in method.parameters),
                _shape(method.returns),
                method.returns is not Scalar.NONE,
            )
            for method in (interface.calls.methods if interface.calls else ())
        ),
    )


def halves_of(problem: Problem) -> list[Problem]:
    """Return a problem for each function that is called in a process of its own."""
    if isinstance(problem.interface, Function) and problem.interface.inverse:
        return [replace(problem, interface=half) for half in problem.interface.halves()]
    return [problem]


def _shape(type_: Type) -> nodes.Shape:
    """Describe where values of this type hold nodes, in a form that a box can read."""
    match type_:
        case LinkedListType():
            return nodes.LIST
        case TreeType():
            return nodes.TREE
        case CollectionType(_, item) if inner := _shape(item):
            return nodes.EACH, inner
        case DictType(_, value) if inner := _shape(value):
            return nodes.VALUES, inner
        case TupleType(items):
            return _shape_of_all(items)
        case UnionType(options):
            return next(filter(None, map(_shape, options)), None)
    return None


def _shape_of_all(types: Iterable[Type]) -> nodes.Shape:
    shapes = tuple(map(_shape, types))
    return (nodes.FIELDS, shapes) if any(shapes) else None


def require_callable(submission: Submission) -> None:
    if (language := language_of(submission.name)) is not PYTHON:
        raise LoadError(f"the file {not_callable(language)}")


def failure_of(error: Exception, box: client.Conversation, seconds: float) -> Failure:
    """Return the verdict for one of `FAILURES`, met under a time limit of `seconds`."""
    limits = replace(box.limits, time=seconds)
    match error:
        case LoadError():
            return error.failure
        case client.Raised():
            kind = re.split(r"[:\s]", error.message)[0]
            return Failure(Verdict.RE, error.message, error.traceback, kind)
        case client.AnswerTooLarge():
            return too_large(limits)
        case Stopped():
            code = box.close().code if isinstance(box, Box) and error.why is Stop.EXITED else 0
            return Failure(*explain_stop(error.why, limits, code), client.where_stuck(error))
    return Failure(*explain_stop(Stop.MEMORY, limits))


def _load_error(error: Exception, box: Box, seconds: float) -> LoadError:
    if isinstance(error, LoadError):
        return error
    verdict, message, traceback, _ = failure_of(error, box, seconds)
    return LoadError(f"while the file was loading, it {message}", verdict, traceback)


class CallProgram(Program):
    """A compiled file that has loaded once. Its top level is timed as a part of each call."""

    def __init__(
        self,
        sandbox: Sandbox,
        submission: Submission,
        entry: EntryPoint,
        limits: Limits,
        time_scale: float = 1.0,
        trial_files: Files = (),
        interface: Interface | None = None,
    ) -> None:
        super().__init__(limits, time_scale)
        self.source = submission, entry
        self._trial_files, self._interface = trial_files, interface
        require_callable(submission)
        self.import_seconds = max(MIN_IMPORT_SECONDS, limits.time) * time_scale
        # A trial and a case ask for the same, so that each can take the box forked in advance.
        running = 2 * self.limits.time * OVERRUN  # to load, and to answer
        self._lifetime = self.import_seconds + running + SPARE_SECONDS
        self.prepared = self._compile(sandbox, submission, entry)
        self.preloader = self.prepared.preloader()
        load_notes = retrying(lambda: self._try_loading(sandbox))
        self.notes = tuple(dict.fromkeys((*self.prepared.notes, *load_notes)))

    def _compile(
        self, sandbox: Sandbox, submission: Submission, entry: EntryPoint
    ) -> client.Prepared:
        return client.prepare_cached(sandbox, submission, entry)

    def _try_loading(self, sandbox: Sandbox) -> tuple[str, ...]:
        trial, notes = TrialLoad(self.prepared, self.limits.time * OVERRUN), None
        while notes is None:
            with sandbox.box(sandbox.policy.hosts[0], self.limits, seconds=self._lifetime) as box:
                self.give(box, self._trial_files)
                self._set_up(box)
                try:
                    notes = trial.load(box)
                except FAILURES as error:
                    raise _load_error(error, box, self.limits.time) from None
        self.prepared = trial.prepared
        return (*notes, *trial.notes())

    def _run_once(self, sandbox: Sandbox, case: Case, cancel: Cancel) -> Run:
        return self._run_in_one_box(self._place(sandbox, sandbox), [case], cancel, never)[0]

    def _place(self, owner: Sandbox, usual: Sandbox) -> Sandbox:
        return self.preloader.place(owner, usual, self.limits) if self.preloader else usual

    def _run_several(self, sandbox: Sandbox, cases: Sequence[Case], cancel: Cancel) -> list[Run]:
        return self._run_in_one_box(sandbox, leading_with_same_files(cases), never, cancel)

    def _run_in_one_box(
        self, sandbox: Sandbox, cases: Sequence[Case], interrupt: Cancel, stop_between: Cancel
    ) -> list[Run]:
        host, limits, runs = sandbox.policy.hosts[0], self.limits, []
        lifetime = self._lifetime * (1 if len(cases) == 1 else MAX_BATCH)
        with sandbox.box(host, limits, seconds=lifetime, is_cancelled=interrupt) as box:
            self.give(box, cases[0].options.read_files())
            if failure := self._load(box):
                runs.append(Run(failure, prints=box.prints))
            loading = 0.0 if failure else box.cpu
            for case in () if failure else cases:
                try:
                    runs.append(self._call(box, case, loading))
                except Cancelled:
                    if runs:  # they show the caller which case was under way
                        return runs
                    raise
                is_lost = isinstance(outcome := runs[-1].outcome, Failure) and not outcome.exception
                if is_lost or box.received > MAX_BATCH_BYTES or stop_between():
                    break
        return [*runs[:-1], self._completed(runs[-1], box, loading + box.cpu)]

    def _completed(self, last: Run, box: Box, cpu: float) -> Run:
        """Complete the last run of a box that has ended, since its usage is only now known."""
        if box.is_over_memory:
            last = last._replace(outcome=Failure(*explain_stop(Stop.MEMORY, self.limits)))
        return last._replace(cpu=cpu, memory=box.peak_memory, volume=box.received)

    def posed(self, case: Case) -> bytes:
        return tables.posed(self._interface, case)

    def give(self, box: Box, files: Files) -> None:
        if files:
            box.write_files(placed(files, self.prepared.home))

    def _set_up(self, box: Box) -> None:
        try:
            client.set_up(box, self.prepared, self.import_seconds)
        except Stopped as error:
            raise _load_error(error, box, self.import_seconds) from None

    def _load(self, box: Box) -> Failure | None:
        """Load the file. Afterwards `box.cpu` is the time that its own top level took."""
        try:
            self._set_up(box)
            client.load(box, self.prepared, self.limits.time * OVERRUN)
        except FAILURES as error:
            return _load_error(error, box, self.limits.time).failure
        return None

    def _call(self, box: Box, case: Case, loading: float) -> Run:
        outcome: Returned | Failure
        try:
            outcome = client.call(box, self.posed(case), self.limits.time * OVERRUN - loading)
            outcome = tables.answered(self._interface, case, outcome)
        except FAILURES as error:
            outcome = failure_of(error, box, self.limits.time)
            if outcome.verdict is Verdict.TLE and loading > _NOTED_LOAD_SHARE * self.limits.time:
                message = f"{outcome.message}, {loading:.2f} s of it at top level"
                outcome = outcome._replace(message=message)
        prints = box.prints
        if self._interface and self._interface.is_printed and isinstance(outcome, Returned):
            outcome = client.printed(outcome, box.output[Stream.STDOUT])
            prints = excerpt(box.output[Stream.STDERR])
        return Run(outcome, loading + box.cpu, box.peak_memory, prints)


class TimedProgram(CallProgram):
    """A program in a sandbox of timing hosts, which repeat each call to time it alone."""

    def _place(self, owner: Sandbox, usual: Sandbox) -> Sandbox:
        return usual  # the runs are compared with each other, so all must start alike

    def _call(self, box: Box, case: Case, loading: float) -> Run:
        run = super()._call(box, case, loading)
        if isinstance(run.outcome, Returned):
            with suppress(Stopped):
                return run._replace(timings=client.timings(box, self.limits.time * OVERRUN))
        return run

    def _completed(self, last: Run, box: Box, cpu: float) -> Run:
        return last  # what the repeats use is not the call's


def hosts_for(interfaces: Collection[Interface] = (), *, timed: bool = False) -> tuple[str, ...]:
    """Return the hosts for a sandbox's policy. The first is the one that is kept warm."""
    if timed:
        return client.TIMING_HOSTS
    if interfaces and all(isinstance(each, TestSuite) for each in interfaces):
        return client.TESTED_HOSTS
    are_scripts = interfaces and all(isinstance(each, Stdio) for each in interfaces)
    return (client.SCRIPT_HOST, *client.HOSTS) if are_scripts else client.HOSTS
