"""The host that runs scripts of calls on one side's function or class, and reports what they do."""

import gc
import inspect
import marshal
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from types import CodeType, ModuleType
from typing import Any

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.comparing import loading, messages, repeatable, set_order
from judge.harness.python.comparing.clock import Clock
from judge.harness.python.comparing.describing import Describer, Indescribable
from judge.harness.python.comparing.effects import Effects
from judge.harness.python.comparing.messages import MAIN, SCALARS, Origin, Setup, Step
from judge.harness.python.comparing.names import Names
from judge.harness.python.comparing.snapshots import Camera, are_identical
from judge.harness.python.tracing.recorder import OutOfSteps, Recorder
from judge.sandbox import wire
from judge.sandbox.guest import Channel

REPLY_BYTES = 16 << 20
_FRAMES_OF_TRACING = 10  # so that what overflows the stack with them also does without
_MOST_COMPARISONS, _LARGEST_OPERAND = 200, 60
_OF_WRONG_TYPES = ("TypeError", "AttributeError")  # what such a call did first is no behaviour
_DEEP_RECURSION_LIMIT = sys.getrecursionlimit()

Outcome = dict[str, Any]


class _OutOfTime(BaseException):
    """A call has used up its CPU time, in code that takes no steps."""


def serve(channel: Channel) -> None:
    setup = Setup(*channel.receive())
    origin = Origin(*setup.origin)
    try:
        caller = _Caller(setup, origin)
    except BaseException as error:
        channel.send([protocol.REFUSED, loading.where(origin, error)], REPLY_BYTES)
        return channel.wait_for_end()
    gc.freeze()
    channel.send([protocol.LOADED], REPLY_BYTES)
    while True:
        reply = caller.run(*channel.receive())
        try:
            channel.send(reply, REPLY_BYTES)
        except wire.TooLarge:
            channel.send([[{messages.STALLED: messages.MEMORY}], [], 0, []], REPLY_BYTES)


class _Caller:
    def __init__(self, setup: Setup, origin: Origin) -> None:
        self._setup, self._effects = setup, Effects()
        self._recorder = Recorder(setup.probes or 0)
        code, self._assumptions = marshal.loads(setup.code)
        repeatable.seed(0)
        self._clock = Clock(origin)
        if setup.probes is not None:
            set_order.use_order(setup.set_order)
            self._clock.watch()
        self._module: ModuleType = loading.load(origin, code)
        self._read_on_import = self._clock.first_read
        self._effects.keep_files()
        repeatable.fix_hashes(partial(loading.is_own, origin))
        self._names, self._describer = Names(self._module, setup), Describer(origin, self._module)
        folders = filter(None, (self._effects.folder, os.path.dirname(origin.path)))
        self._camera = Camera(cache(partial(loading.is_own, origin)), list(folders))
        self._camera.renamed, self._camera.getters = self._names.renamed_classes(), setup.getters
        self._renamed: dict[str, dict[str, str]] = {}  # parameters, by step
        self._last_result: object = None
        self._loop: Any = None
        self._is_out_of_time = False
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGPROF, self._interrupt)

    def run(
        self, steps: Sequence[Step], budget: int | None, seconds: float, logs_operands: bool
    ) -> list[object]:
        """Run a script. With no `budget` of steps, recursion may go deep too."""
        usual = loading.USUAL_RECURSION_LIMIT + _FRAMES_OF_TRACING * bool(self._setup.probes)
        sys.setrecursionlimit(usual if budget else _DEEP_RECURSION_LIMIT)
        self._recorder.start(budget, logs_operands=logs_operands)
        self._is_out_of_time, outcomes = False, list[Outcome]()
        try:
            _set_timer(seconds)
            self._run_steps(steps, outcomes)
            _set_timer(0)
        except (OutOfSteps, _OutOfTime, MemoryError) as error:
            _set_timer(0)
            outcomes.append(self._stall(error))
        sys.setrecursionlimit(_DEEP_RECURSION_LIMIT)
        self._effects.clean_folder()
        used = self._recorder.steps
        if outcomes and messages.STALLED in outcomes[-1]:  # how far it got is a matter of chance
            return [outcomes, [], used, []]
        return [outcomes, self._recorder.new_features(), used, self._operands()]

    def _run_steps(self, steps: Sequence[Step], outcomes: list[Outcome]) -> None:
        has_instance = False
        for name, text in steps:
            if name == messages.CLEAR:
                with suppress(AttributeError):
                    self._last_result.clear()  # type: ignore[attr-defined]
                outcomes.append({messages.RESULT: None})
            elif name == MAIN or has_instance:
                outcomes.append(self._step(name, text))
                if name == MAIN:
                    has_instance = self._setup.is_class and messages.RESULT in outcomes[-1]
            else:
                outcomes.append({messages.SKIPPED: ""})
        if has_instance:
            state = self._camera.take_state()
            self._check_limits()
            outcomes[-1][messages.STATE] = state

    def _step(self, name: str, text: str | None) -> Outcome:
        self._effects.refusal, self._clock.first_read = "", ""
        if name == MAIN:
            repeatable.seed(messages.seed_for(text or ""))
        try:
            function = self._function(name, is_read=text is None)
            if not self._is_assumed(name, function, text or ""):
                return {messages.SKIPPED: ""}
            arguments, keywords = self._arguments(name, function, text or "")
            given = (*enumerate(arguments), *keywords.items())
            mutable = {key: value for key, value in given if type(value) not in SCALARS}
            before = {key: self._camera.take(mutable[key], may_use=False) for key in mutable}
        except Exception as error:
            self._check_limits()
            return {messages.SKIPPED: tracebacks.describe(error)}
        self._effects.begin()
        outcome = self._call(name, partial(function, *arguments, **keywords))
        self._check_limits()
        if refusal := self._effects.refusal:
            return {messages.REFUSAL: refusal}
        if read := self._clock.first_read or self._read_on_import:
            outcome[messages.CLOCK] = read
        for key, effect in self._effects.end().items():
            outcome[key] = self._camera.take(effect)
        if outcome.get(messages.RAISED) not in _OF_WRONG_TYPES:
            after = {key: self._camera.take(mutable[key], may_use=False) for key in mutable}
            changed = (key for key in after if not are_identical(before[key], after[key]))
            if changes := {key: (before[key], after[key]) for key in changed}:
                outcome[messages.ARGUMENTS] = changes
        return outcome

    def _call(self, name: str, call: Callable[[], Any]) -> Outcome:
        camera, outcome, result = self._camera, Outcome(), None
        camera.has_seen_opaque, camera.drawn = False, []
        try:
            self._last_result = result = self._awaited(call(), outcome)
            if name == MAIN and self._setup.is_class:
                camera.instance, result = result, None
            outcome[messages.RESULT] = camera.take(result)
        except (OutOfSteps, _OutOfTime, MemoryError):
            raise
        except BaseException as error:
            code = f"({error.code!r})" if isinstance(error, SystemExit) else ""
            outcome[messages.RAISED] = camera.name_of(type(error)) + code
            outcome[messages.MESSAGE] = camera.neutral(tracebacks.describe(error))
            if result is not None:  # it was raised as the result was read
                outcome[messages.ITEMS] = camera.take(camera.drawn, may_use=False)
        return outcome | ({messages.OPAQUE: True} if camera.has_seen_opaque else {})

    def _function(self, name: str, *, is_read: bool) -> Any:
        if name == MAIN:
            owner, made, method = self._setup.name.rpartition("().")
            holder = loading.look_up(self._module, owner)() if made else self._module  # type: ignore[operator]
            return loading.look_up(holder, method)
        if name in messages.OPERATORS:
            return partial(messages.OPERATORS[name][0], self._camera.instance)
        if name.endswith(messages.SETTER):
            return partial(
                getattr(type(self._camera.instance), name[:-1]).fset, self._camera.instance
            )
        if is_read:
            return partial(getattr, self._camera.instance, name)
        return getattr(self._camera.instance, name)

    def _arguments(self, name: str, function: Any, text: str) -> tuple[tuple[Any, ...], Any]:
        """Build a call's arguments. A keyword gets this side's name for its parameter."""
        arguments, keywords = self._names.arguments(text)
        if keywords and name not in self._renamed:
            theirs, own = self._setup.parameters[name], list(inspect.signature(function).parameters)
            pairs = zip(theirs, own, strict=False)
            self._renamed[name] = {
                old: new for old, new in pairs if not (old in own or new in theirs)
            }
        return arguments, {self._renamed[name].get(key, key): it for key, it in keywords.items()}

    def _is_assumed(self, name: str, function: Any, text: str) -> bool:
        if not (numbers := self._setup.assumptions.get(name)):
            return True
        if name in messages.OPERATORS:
            function = getattr(self._camera.instance, name)
        arguments, keywords = self._arguments(name, function, text)  # a copy, which it may use up
        bound = inspect.signature(function).bind(*arguments, **keywords)
        bound.apply_defaults()
        theirs = dict(zip(self._setup.parameters[name], bound.arguments.values(), strict=False))
        scope = vars(self._module) | theirs | bound.arguments
        codes: list[CodeType] = [self._assumptions[number] for number in numbers]
        return all(eval(code, scope)() for code in codes)

    def _awaited(self, result: Any, outcome: Outcome) -> Any:
        if not (inspect.isawaitable(result) or inspect.isasyncgen(result)):
            return result
        import asyncio

        outcome[messages.AWAITED] = "items" if inspect.isasyncgen(result) else "result"
        self._loop = self._loop or asyncio.new_event_loop()
        return self._loop.run_until_complete(_finished(result))

    def _operands(self) -> list[object]:
        """Return the two sides of each comparison that the script made, where they are small."""
        found: list[object] = []
        for number, pairs in list(self._recorder.operands.items())[:_MOST_COMPARISONS]:
            for pair in pairs:
                with suppress(Indescribable):
                    sides = (self._describer.describe(it, _LARGEST_OPERAND) for it in pair)
                    found.append([number, *sides])
        return found

    def _stall(self, error: BaseException) -> Outcome:
        if isinstance(error, MemoryError):
            return {messages.STALLED: messages.MEMORY}
        self._loop = None  # it may hold a task that was cut off
        own = self._setup.origin[0]
        calls: list[Any] = tracebacks.calls_of(error)
        lines = [it.tb_lineno for it in calls if it.tb_frame.f_code.co_filename == own]
        hits = self._recorder.hits
        place = hits.index(max(hits)) if hits else next(filter(None, reversed(lines)), 0)
        kind = messages.TIME if self._is_out_of_time else messages.STEPS
        return {messages.STALLED: kind, messages.PLACE: place}

    def _interrupt(self, *_: object) -> None:
        self._is_out_of_time = True
        raise _OutOfTime

    def _check_limits(self) -> None:
        """Stop a script whose code has caught the exception that was to stop it."""
        if self._recorder.is_out_of_steps or self._is_out_of_time:
            raise OutOfSteps


async def _finished(result: Any) -> Any:
    if inspect.isawaitable(result):
        return await result
    items = []
    async for item in result:
        items.append(item)
        if len(items) == messages.MOST_DRAWN:
            break
    return items


def _set_timer(seconds: float) -> None:
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, seconds)
