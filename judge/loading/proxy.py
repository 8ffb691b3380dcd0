"""The `candidate` that a test calls. Each call goes through the judge to the solution's box."""

import builtins
import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple, NoReturn

from judge.loading import names, tracebacks
from judge.loading.crossing import Crossing
from judge.sandbox.guest import Channel
from judge.text import brief, cut

MESSAGE_BYTES = 64 << 20
_MOST_CALLS_TOLD = 3
_VALUE_WIDTH = 120


class _Call(NamedTuple):
    request: str
    reply: str
    line: tuple[str, int]
    instruction: int


class Proxy:
    def __init__(self, channel: Channel, name: str, namespace: dict[str, Any]) -> None:
        self.__name__ = name
        self.calls: deque[_Call] = deque(maxlen=_MOST_CALLS_TOLD)
        self.raised: tuple[Exception, str] | None = None  # the solution's latest, and the call
        self._channel = channel
        self._namespace = namespace

    def __call__(self, /, *arguments: object, **keywords: object) -> Any:
        crossing = Crossing(MESSAGE_BYTES)
        request = crossing.write((arguments, keywords))
        if crossing.strangers:
            kind = crossing.strangers[0]
            self.end(names.BROKEN, f"it passes a {kind} object, but only plain data can be passed")
        self._channel.send([names.CALL, request], MESSAGE_BYTES)
        if (reply := self._channel.receive()) is None:  # the solution is gone
            self.end(names.RAISED, self._written(request))
        try:
            value, failure = crossing.read(reply)
            error = None if failure is None else self._rebuilt(*failure)
        except Exception:
            self.end(names.FORGED)
        caller = sys._getframe(1)
        line = (caller.f_code.co_filename, caller.f_lineno)
        self.calls.append(_Call(request, reply, line, caller.f_lasti))
        if error is not None:
            self.raised = error, self._written(request)
            raise error
        return value

    def end(self, kind: str, text: str = "") -> NoReturn:
        """No exception is used, since the test could catch it."""
        self._channel.send([kind, text], MESSAGE_BYTES)
        try:
            self._channel.receive_bytes()  # stay, so that the judge measures a living process
        finally:
            os._exit(0)

    def account(self) -> str:
        """What the last call gave, and the others that its line made."""
        told: list[_Call] = []
        for call in reversed(self.calls):
            is_repeat = any(call.instruction == other.instruction for other in told)
            if is_repeat or call.line != self.calls[-1].line:
                break
            told.insert(0, call)
        return " and ".join(map(self._told, told))

    def _written(self, request: str) -> str:
        return _written_call(self.__name__, *Crossing(MESSAGE_BYTES).read(request))

    def _told(self, call: _Call) -> str:
        crossing = Crossing(MESSAGE_BYTES)
        arguments, keywords = crossing.read(call.request)
        before = _written_call(self.__name__, arguments, keywords)
        value, failure = crossing.read(call.reply)
        if failure:
            return f"{before} raised {tracebacks.describe(self._rebuilt(*failure))}"
        after = _written_call("", arguments, keywords)
        change = "" if before == self.__name__ + after else f" and left its arguments as {after}"
        return f"{before} returned {brief(value, _VALUE_WIDTH)}{change}"

    def _rebuilt(
        self, lineage: tuple[tuple[str, str], ...], arguments: tuple[object, ...], text: str
    ) -> Exception:
        """Of the nearest type that the test knows too. No constructor is run."""
        name, text = lineage[0][1], str(text)
        for base in self._known(lineage):
            namesake = type(name, (base,), {"__str__": lambda _: text})
            for kind in (base, namesake):
                make: Any = kind.__new__
                with suppress(TypeError):
                    error: Exception = make(kind, *arguments)
                    error.args = arguments
                    if kind.__name__ == name and str(error) == text:
                        return error
        raise ValueError("not an exception")

    def _known(self, lineage: tuple[tuple[str, str], ...]) -> Iterator[type[Exception]]:
        for module, name in lineage:
            for scope in (vars(sys.modules.get(module, builtins)), self._namespace):
                kind = scope.get(name)
                is_error = isinstance(kind, type) and issubclass(kind, Exception)
                if kind and is_error and not issubclass(kind, names.ENDS_LOOPS):
                    yield kind


def _written_call(name: str, arguments: tuple[object, ...], keywords: dict[str, object]) -> str:
    given = [brief(value, _VALUE_WIDTH) for value in arguments]
    given += [f"{key}={brief(value, _VALUE_WIDTH)}" for key, value in keywords.items()]
    return f"{name}({cut(', '.join(given), 2 * _VALUE_WIDTH)})"
