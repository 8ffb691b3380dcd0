"""The `candidate` that a test calls. Each call goes through the judge to the solution's box."""

import builtins
import os
import sys
from collections import deque
from typing import Any, NamedTuple, NoReturn

from judge.harness import protocol
from judge.harness.python import tracebacks
from judge.harness.python.tests.codec import OpaqueObject, ValueCodec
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
        self._errors: list[Exception] = []  # those of the latest reply that held any
        self._failed_request = ""
        self._channel = channel
        self._namespace = namespace
        self._console = _console()
        self.has_got_object = False

    def __call__(self, /, *arguments: object, **keywords: object) -> Any:
        for name, now in _console().items():
            if now is not self._console[name]:
                self.end(
                    protocol.BROKEN, f"it replaces {name}, which the solution's process cannot see"
                )
        crossing = ValueCodec(MESSAGE_BYTES, self._namespace)
        request = crossing.write((arguments, keywords))
        if crossing.strangers:
            kind = crossing.strangers[0]
            self.end(
                protocol.BROKEN, f"it passes a {kind} object, but only plain data can be passed"
            )
        self._channel.send([protocol.CALL, request], MESSAGE_BYTES)
        if (reply := self._channel.receive()) is None:  # the solution is gone
            self.end(protocol.RAISED, self._written(request))
        try:
            value, *raised = crossing.read(reply)
        except Exception:
            self.end(protocol.FORGED)
        if not all(isinstance(error, Exception) for error in raised):
            self.end(protocol.FORGED)
        caller = sys._getframe(1)
        line = (caller.f_code.co_filename, caller.f_lineno)
        self.calls.append(_Call(request, reply, line, caller.f_lasti))
        self.has_got_object |= isinstance(value, OpaqueObject)
        if crossing.errors:
            self._errors, self._failed_request = crossing.errors, request
        if raised:
            raise raised[0]
        return value

    def call_behind(self, error: BaseException) -> str | None:
        """The call that it came from, if it is the solution's latest exception."""
        is_latest = any(error is other for other in self._errors)
        return self._written(self._failed_request) if is_latest else None

    def end(self, kind: str, text: str = "") -> NoReturn:
        """No exception is used, since the test could catch it."""
        self._channel.send([kind, text], MESSAGE_BYTES)
        try:
            self._channel.linger()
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
        return _written_call(self.__name__, *ValueCodec(MESSAGE_BYTES).read(request))

    def _told(self, call: _Call) -> str:
        crossing = ValueCodec(MESSAGE_BYTES)
        arguments, keywords = crossing.read(call.request)
        before = _written_call(self.__name__, arguments, keywords)
        value, *raised = crossing.read(call.reply)
        if raised:
            return f"{before} raised {tracebacks.describe(raised[0])}"
        after = _written_call("", arguments, keywords)
        change = "" if before == self.__name__ + after else f" and left its arguments as {after}"
        return f"{before} returned {brief(value, _VALUE_WIDTH)}{change}"


def _console() -> dict[str, object]:
    """Return all that a test could replace to capture printing or to supply input."""
    streams = {f"sys.{name}": getattr(sys, name, None) for name in ("stdin", "stdout", "stderr")}
    return streams | {name: getattr(builtins, name, None) for name in ("print", "input")}


def _written_call(name: str, arguments: tuple[object, ...], keywords: dict[str, object]) -> str:
    given = [brief(value, _VALUE_WIDTH) for value in arguments]
    given += [f"{key}={brief(value, _VALUE_WIDTH)}" for key, value in keywords.items()]
    return f"{name}({cut(', '.join(given), 2 * _VALUE_WIDTH)})"
