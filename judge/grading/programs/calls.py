"""A solution that is called: a function, a method, or a class with its operations."""

import re
from collections.abc import Callable, Iterable, Sequence

from judge import cache
from judge.grading.programs.program import (
    MAX_BATCH,
    MAX_BATCH_BYTES,
    OVERRUN,
    Failure,
    Program,
    Run,
    Unloadable,
    explain_stop,
    retrying,
)
from judge.loading import protocol
from judge.loading.runtime import nodes
from judge.loading.submission import Submission
from judge.sandbox.box import Box, Stop, Stopped
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.spec.model import Spec, pack
from judge.spec.types import Either, Linked, Many, Record, Scalar, Table, Tree, Type
from judge.text import size
from judge.verdicts import Verdict

MIN_LOAD_SECONDS = 5.0
FAILURES = (
    Stopped,
    protocol.LoadFailure,
    protocol.Raised,
    protocol.OutOfMemory,
    protocol.AnswerTooLarge,
)


def entry_of(spec: Spec) -> protocol.Entry:
    parameters = tuple(spec.parameters)
    in_place = parameters.index(spec.in_place) if spec.in_place else None
    return protocol.Entry(
        spec.functions,
        parameters,
        in_place,
        spec.lenient,
        spec.implicit_imports,
        spec.unspecified,
        spec.keywords,
        takes=_shape_of_all(spec.parameters.values()),
        gives=_shape(spec.answer_type),
        methods=tuple(
            (
                method.name,
                tuple(name for name, _ in method.parameters),
                _shape_of_all(type_ for _, type_ in method.parameters),
                _shape(method.returns),
                method.returns is not Scalar.NONE,
            )
            for method in (spec.calls.methods if spec.calls else ())
        ),
    )


def _shape(type_: Type) -> nodes.Shape:
    """Where values of this type hold nodes, in a form that a box can read."""
    match type_:
        case Linked():
            return nodes.LIST
        case Tree():
            return nodes.TREE
        case Many(_, item) if inner := _shape(item):
            return nodes.EACH, inner
        case Table(_, value) if inner := _shape(value):
            return nodes.VALUES, inner
        case Record(items):
            return _shape_of_all(items)
        case Either(options):
            return next(filter(None, map(_shape, options)), None)
    return None


def _shape_of_all(types: Iterable[Type]) -> nodes.Shape:
    shapes = tuple(map(_shape, types))
    return (nodes.FIELDS, shapes) if any(shapes) else None


class CallProgram(Program):
    """It has been prepared, and has loaded once."""

    def __init__(
        self,
        sandbox: Sandbox,
        submission: Submission,
        entry: protocol.Entry,
        limits: Limits,
        time_scale: float = 1.0,
    ) -> None:
        super().__init__(limits, time_scale)
        self._load_seconds = max(MIN_LOAD_SECONDS, limits.time) * time_scale
        self._lifetime = self._load_seconds + self.limits.time * OVERRUN
        try:
            self._prepared = self._prepare(sandbox, submission, entry)
        except protocol.LoadFailure as error:
            raise Unloadable(Failure(Verdict.CE, str(error))) from None
        load_notes = retrying(lambda: self._try_loading(sandbox))
        self.notes = tuple(dict.fromkeys((*self._prepared.notes, *load_notes)))

    def _run_once(
        self, sandbox: Sandbox, packed_input: bytes, is_cancelled: Callable[[], bool]
    ) -> Run:
        return self._run_in_one_box(sandbox, [packed_input], is_cancelled)[0]

    def run_batch(
        self, sandbox: Sandbox, inputs: Sequence[bytes], is_over: Callable[[], bool]
    ) -> list[Run]:
        """Up to `MAX_BATCH` inputs in one process, for as long as that lasts: at least one."""
        return retrying(lambda: self._run_in_one_box(sandbox, inputs, bool, is_over))

    def _prepare(
        self, sandbox: Sandbox, submission: Submission, entry: protocol.Entry
    ) -> protocol.Prepared:
        return prepare(sandbox, submission, entry)

    def _try_loading(self, sandbox: Sandbox) -> tuple[str, ...]:
        with sandbox.box(sandbox.policy.hosts[0], self.limits, seconds=self._lifetime) as box:
            try:
                return protocol.load(box, self._prepared, self._load_seconds)
            except FAILURES as error:
                raise Unloadable(self._load_failure(error, box)) from None

    def _run_in_one_box(
        self,
        sandbox: Sandbox,
        inputs: Sequence[bytes],
        is_cancelled: Callable[[], bool],
        is_over: Callable[[], bool] = bool,
    ) -> list[Run]:
        host, limits, runs = sandbox.policy.hosts[0], self.limits, []
        lifetime = self._lifetime * (1 if len(inputs) == 1 else MAX_BATCH)
        with sandbox.box(host, limits, seconds=lifetime, is_cancelled=is_cancelled) as box:
            outcome: protocol.Returned | Failure | None = self._load(box)
            for packed in inputs if outcome is None else ():
                if outcome:
                    runs.append(Run(outcome, box.cpu, box.peak_memory, box.prints))
                outcome = self._call(box, packed)
                is_lost = isinstance(outcome, Failure) and not outcome.exception
                if is_lost or box.received > MAX_BATCH_BYTES or is_over():
                    break
        # The last run is recorded once the box has ended, when its peak memory is known.
        if box.peak_memory > limits.memory:
            outcome = failure_of(Stopped(Stop.MEMORY), box, limits.time)
        assert outcome
        return [*runs, Run(outcome, box.cpu, box.peak_memory, box.prints, volume=box.received)]

    def _load(self, box: Box) -> Failure | None:
        try:
            protocol.load(box, self._prepared, self._load_seconds)
        except FAILURES as error:
            return self._load_failure(error, box)
        return None

    def _call(self, box: Box, packed_input: bytes) -> protocol.Returned | Failure:
        try:
            return protocol.call(box, packed_input, self.limits.time * OVERRUN)
        except FAILURES as error:
            return failure_of(error, box, self.limits.time)

    def _load_failure(self, error: Exception, box: Box) -> Failure:
        if isinstance(error, protocol.LoadFailure):
            return Failure(Verdict.CE, str(error))
        failure = failure_of(error, box, self._load_seconds)
        return failure._replace(message=f"while the file was loading, it {failure.message}")


def prepare(sandbox: Sandbox, submission: Submission, entry: protocol.Entry) -> protocol.Prepared:
    """Cached in one of 256 slots, since there is no end to the files that may be judged."""
    parts = (submission.name, submission.source, submission.modules, submission.notes, *entry)
    content = cache.digest([pack(parts), pack((submission.root, submission.package))])
    return cache.remember(
        f"prepared {content[0]}",
        None if submission.data else content,
        lambda: retrying(lambda: protocol.prepare(sandbox, submission, entry)),
    )


def failure_of(error: Exception, box: Box, seconds: float) -> Failure:
    match error:
        case protocol.Raised():
            kind = re.split(r"[:\s]", error.message)[0]
            return Failure(Verdict.RE, error.message, error.traceback, kind)
        case protocol.AnswerTooLarge():
            return Failure(Verdict.OLE, f"gave an answer larger than {size(box.limits.output)}")
        case Stopped():
            return Failure(*explain_stop(error.why, box, seconds), protocol.where_stuck(error))
        case _:
            return Failure(*explain_stop(Stop.MEMORY, box, seconds))
