"""The host of a solution that a test uses. It gets the test's requests, and never the test."""

import os
import sys
from collections import UserList, UserString
from collections.abc import Callable, Mapping, Set
from functools import partial
from types import ModuleType, new_class
from typing import Any, NoReturn

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.bridge import plain
from judge.harness.python.bridge.bridge import Bridge
from judge.harness.python.bridge.folder import Folder
from judge.harness.python.bridge.objects import SolutionCodec
from judge.harness.python.bridge.operations import OPERATIONS
from judge.harness.python.runtime import call_host, entry, environment

# A HumanEval sample is compiled for a single case, so the server preloads the compiler too.
from judge.harness.python.source import prepare_host  # noqa: F401
from judge.harness.python.tests.solution_modules import ModuleLoader
from judge.harness.python.tests.surroundings import Event, Follower
from judge.sandbox import wire
from judge.sandbox.guest import Channel


def serve(channel: Channel) -> None:
    limit, program, omitted, is_trial = environment.receive_load_request(channel)
    announce = partial(call_host.announce, channel) if is_trial else None
    loader, function, notes = ModuleLoader(program, omitted, announce), None, list[str]()
    environment.running.append((channel, loader))
    try:
        loader.enter()
        folder = Folder()
        if not loader.module_name:
            names, module = loader.target[0], loader.run_main("solution")
            if sys.version_info >= (3, 15):
                entry.resolve_lazy_imports(module, names)
            function, notes = entry.find(module, names, None, loader.lenient)
        elif not loader.waits:
            loader.run_main(loader.module_name)
    except BaseException as error:
        environment.report(channel, call_host.failure(error, loader, is_loaded=False))
    else:
        environment.report(channel, [protocol.LOADED, loader.notes() + notes])
        _SolutionEnd(channel, loader, function, folder, limit).serve()
    channel.wait_for_end()


class _SolutionEnd(Bridge):
    """The solution's end of the bridge."""

    def __init__(
        self, channel: Channel, loader: ModuleLoader, function: object, folder: Folder, limit: int
    ) -> None:
        super().__init__(SolutionCodec(limit, -1))
        self._channel, self._loader, self._folder, self._limit = channel, loader, folder, limit
        self._codec.agree_on(function)
        on_flood = partial(self._end, protocol.TOO_LARGE)
        self._follower = Follower(folder.root, on_flood, limit, environment.set_recursion_limit)
        self._operations: dict[str, Callable[..., Any]] = OPERATIONS | {
            "function": lambda: function,
            "import": loader.import_module,
            "run": loader.run_again,
            "vars": _public_members,
            "plain": _plain_data,
            "subclass": _subclass,
        }

    def serve(self) -> NoReturn:
        """Answer requests. The solution's other threads may talk to the test meanwhile."""
        with self._lock:
            request = self._read(self._folder.unpack(self._channel.receive()))
            while True:
                self._lock.release()
                reply = self._answer(request)
                self._lock.acquire()
                request = self._exchange(reply)

    def _exchange(self, message: list[Any]) -> list[Any]:
        try:
            return super()._exchange(message)
        except wire.TooLarge:
            self._end(protocol.TOO_LARGE)
        except MemoryError:
            self._end(protocol.OUT_OF_MEMORY)

    def _transport(self, kind: int, text: str) -> str:
        reply = [protocol.RETURNED, self._folder.pack(text), {}]
        environment.send(self._channel, wire.encode(reply, self._limit))
        return self._folder.unpack(self._channel.receive())

    def _perform(self, operation: str, *arguments: Any) -> Any:
        return self._operations[operation](*arguments)

    def _about(self, error: BaseException) -> tuple[str, ...]:
        if tracebacks.is_out_of_memory(error):
            self._end(protocol.OUT_OF_MEMORY)
        description = self._loader.describe(error) if self._codec.is_own(error) else ""
        return description, self._loader.traceback(error)

    def _events(self) -> tuple[Event, ...]:
        return self._follower.events()

    def _handle(self, event: str, *arguments: Any) -> None:
        self._follower.handle(event, *arguments)

    def _end(self, kind: str) -> NoReturn:
        environment.report(self._channel, [kind])
        try:
            self._channel.wait_for_end()
        finally:
            os._exit(0)


def _public_members(module: ModuleType) -> dict[str, object]:
    return {name: value for name, value in vars(module).items() if not name.startswith("__")}


def _plain_data(value: Any) -> object:
    """Return the plain data that an object stands for, or else the object."""
    if isinstance(value, UserList | UserString):
        return value.data
    if isinstance(value, Mapping):
        return dict(value.items())
    if isinstance(value, Set):
        return set(value)
    for base in type(value).__mro__:
        if base in (list, set):
            return base(value)
        if kind := plain.IMMUTABLE.get(plain.tag_of(base)):
            return kind.make(*kind.parts(value))
    return value


def _subclass(name: str, bases: tuple[type, ...], members: dict[str, object]) -> type:
    return new_class(name, bases, None, lambda namespace: namespace.update(members))
