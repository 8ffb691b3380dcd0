"""A solution that is called: a function, a method, or a class with its operations."""

import re
from collections.abc import Callable, Iterable, Sequence

from judge import cache
from judge.harness.protocol import Dialect, Python2
from judge.harness.python.runtime import nodes
from judge.languages.python import client
from judge.languages.python.trial import SPARE_SECONDS, TrialLoad
from judge.languages.sources import Submission
from judge.model.spec import Spec, pack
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
from judge.programs.program import (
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
from judge.sandbox.box import Box, Stop, Stopped
from judge.sandbox.policy import Limits
from judge.sandbox.sandbox import Sandbox
from judge.text import size
from judge.verdicts import Verdict

MIN_IMPORT_SECONDS = 10.0
_NOTED_LOAD_SHARE = 0.2
FAILURES = (
    Stopped,
    client.LoadFailure,
    client.Raised,
    client.OutOfMemory,
    client.AnswerTooLarge,
)


def dialect_of(spec: Spec) -> Dialect:
    python2 = Python2.DETECT if spec.python2 else Python2.NEVER
    return Dialect(spec.lenient, spec.implicit_imports, python2)


def entry_of(spec: Spec) -> client.EntryPoint:
    parameters = tuple(spec.parameters)
    in_place = parameters.index(spec.in_place) if spec.in_place else None
    return client.EntryPoint(
        spec.functions,
        parameters,
        in_place,
        dialect_of(spec),
        spec.unspecified,
        spec.keywords,
        is_whole=spec.unspecified,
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


class CallProgram(Program):
    """A compiled file that has loaded once. Its top level is timed as a part of each call."""

    def __init__(
        self,
        sandbox: Sandbox,
        submission: Submission,
        entry: client.EntryPoint,
        limits: Limits,
        time_scale: float = 1.0,
    ) -> None:
        super().__init__(limits, time_scale)
        self._import_seconds = max(MIN_IMPORT_SECONDS, limits.time) * time_scale
        # With no problem there is no mark, and a library may take its time to load.
        self._times_load = not entry.by_value
        self._load_seconds = self.limits.time if self._times_load else self._import_seconds
        self._lifetime = self._import_seconds + (self._load_seconds + self.limits.time) * OVERRUN
        try:
            self._prepared = self._prepare(sandbox, submission, entry)
        except client.LoadFailure as error:
            raise Unloadable(Failure(Verdict.CE, str(error))) from None
        load_notes = retrying(lambda: self._try_loading(sandbox))
        self.notes = tuple(dict.fromkeys((*self._prepared.notes, *load_notes)))

    def _run_once(
        self, sandbox: Sandbox, packed_input: bytes, is_cancelled: Callable[[], bool]
    ) -> Run:
        return self._run_in_one_box(sandbox, [packed_input], is_cancelled)[0]

    def _run_several(
        self, sandbox: Sandbox, inputs: Sequence[bytes], is_over: Callable[[], bool]
    ) -> list[Run]:
        return self._run_in_one_box(sandbox, inputs, bool, is_over)

    def _prepare(
        self, sandbox: Sandbox, submission: Submission, entry: client.EntryPoint
    ) -> client.Prepared:
        return prepare(sandbox, submission, entry)

    def _try_loading(self, sandbox: Sandbox) -> tuple[str, ...]:
        trial, notes = TrialLoad(self._prepared, self._load_seconds * OVERRUN), None
        while notes is None:
            host, seconds = sandbox.policy.hosts[0], self._lifetime + SPARE_SECONDS
            with sandbox.box(host, self.limits, seconds=seconds) as box:
                if failure := self._set_up(box):
                    raise Unloadable(failure)
                try:
                    notes = trial.load(box)
                except FAILURES as error:
                    raise Unloadable(_load_failure(error, box, self._load_seconds)) from None
        self._prepared = trial.prepared
        return (*notes, *trial.notes())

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
            outcome: client.Returned | Failure | None = self._load(box)
            loading = box.cpu if self._times_load and outcome is None else 0.0
            for packed in inputs if outcome is None else ():
                if outcome:
                    runs.append(Run(outcome, loading + box.cpu, box.peak_memory, box.prints))
                outcome = self._call(box, packed, loading)
                is_lost = isinstance(outcome, Failure) and not outcome.exception
                if is_lost or box.received > MAX_BATCH_BYTES or is_over():
                    break
        # The last run is recorded once the box has ended, when its peak memory is known.
        if box.is_over_memory:
            outcome = failure_of(Stopped(Stop.MEMORY), box, limits.time)
        assert outcome
        last = Run(outcome, loading + box.cpu, box.peak_memory, box.prints, volume=box.received)
        return [*runs, last]

    def _set_up(self, box: Box) -> Failure | None:
        try:
            client.set_up(box, self._prepared, self._import_seconds)
        except Stopped as error:
            return _load_failure(error, box, self._import_seconds)
        return None

    def _load(self, box: Box) -> Failure | None:
        """Load the file. Afterwards `box.cpu` is the time that its own top level took."""
        if failure := self._set_up(box):
            return failure
        try:
            client.load(box, self._prepared, self._load_seconds * OVERRUN)
        except FAILURES as error:
            return _load_failure(error, box, self._load_seconds)
        return None

    def _call(self, box: Box, packed_input: bytes, loading: float) -> client.Returned | Failure:
        try:
            return client.call(box, packed_input, self.limits.time * OVERRUN - loading)
        except FAILURES as error:
            failure = failure_of(error, box, self.limits.time)
        if failure.verdict is Verdict.TLE and loading > _NOTED_LOAD_SHARE * self.limits.time:
            return failure._replace(
                message=f"{failure.message}, {loading:.2f} s of it at top level"
            )
        return failure


def _load_failure(error: Exception, box: Box, seconds: float) -> Failure:
    if isinstance(error, client.LoadFailure):
        return Failure(Verdict.CE, str(error))
    failure = failure_of(error, box, seconds)
    return failure._replace(message=f"while the file was loading, it {failure.message}")


def prepare(sandbox: Sandbox, submission: Submission, entry: client.EntryPoint) -> client.Prepared:
    """Cached in one of 256 slots, since there is no end to the files that may be judged."""
    parts = (submission.name, submission.source, submission.modules, submission.notes, repr(entry))
    content = cache.digest([pack(parts), pack((submission.root, submission.package))])
    return cache.get_or_compute(
        f"prepared {content[0]}",
        None if submission.data or submission.read_log else content,
        lambda: retrying(lambda: client.prepare(sandbox, submission, entry)),
    )


def failure_of(error: Exception, box: Box, seconds: float) -> Failure:
    match error:
        case client.Raised():
            kind = re.split(r"[:\s]", error.message)[0]
            return Failure(Verdict.RE, error.message, error.traceback, kind)
        case client.AnswerTooLarge():
            return Failure(Verdict.OLE, f"gave an answer larger than {size(box.limits.output)}")
        case Stopped():
            return Failure(*explain_stop(error.why, box, seconds), client.where_stuck(error))
        case _:
            return Failure(*explain_stop(Stop.MEMORY, box, seconds))
