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
_MOST_CALLS_SHOWN = 3
_VALUE_WIDTH = 120


class _Call(NamedTuple):
    request: str
    reply: str
    line: tuple[str, int]
    instruction: int


class SolutionProxy:
    def __init__(self, channel: Channel, name: str, namespace: dict[str, Any]) -> None:
        self.__name__ = name
        self.calls: deque[_Call] = deque(maxlen=_MOST_CALLS_SHOWN)
        self._errors: list[Exception] = []  # those of the latest reply that held any
        self._failed_request = ""
        self._channel = channel
        self._namespace = namespace
        self._console = _console()
        self.has_got_object = False

    def __call__(self, /, *arguments: object, **keywords: object) -> Any:
        for name, now in _console().items():
            if now is not self._console[name]:
                cause = f"it replaces {name}, which the solution's process cannot see"
                self.end(protocol.BROKEN, cause)
        codec = ValueCodec(MESSAGE_BYTES, self._namespace)
        request = codec.write((arguments, keywords))
        if codec.opaque_types:
            cause = f"it passes a {codec.opaque_types[0]} object, but only plain data can be passed"
            self.end(protocol.BROKEN, cause)
        self._channel.send([protocol.CALL, request], MESSAGE_BYTES)
        if (reply := self._channel.receive()) is None:  # the solution is gone
            self.end(protocol.RAISED, self._format_request(request))
        try:
            value, *raised = codec.read(reply)
        except Exception:
            self.end(protocol.FORGED)
        if not all(isinstance(error, Exception) for error in raised):
            self.end(protocol.FORGED)
        caller = sys._getframe(1)
        line = (caller.f_code.co_filename, caller.f_lineno)
        self.calls.append(_Call(request, reply, line, caller.f_lasti))
        self.has_got_object |= isinstance(value, OpaqueObject)
        if codec.errors:
            self._errors, self._failed_request = codec.errors, request
        if raised:
            raise raised[0]
        return value

    def call_behind(self, error: BaseException) -> str | None:
        """Return the call that an error came from, if it is the solution's latest exception."""
        is_latest = any(error is other for other in self._errors)
        return self._format_request(self._failed_request) if is_latest else None

    def end(self, kind: str, text: str = "") -> NoReturn:
        """Report the test's result and exit. An exception would not do: the test could catch it."""
        self._channel.send([kind, text], MESSAGE_BYTES)
        try:
            self._channel.wait_for_end()
        finally:
            os._exit(0)

    def describe_last_calls(self) -> str:
        """Describe what the last call gave, and the other calls that its line made."""
        shown: list[_Call] = []
        for call in reversed(self.calls):
            is_repeat = any(call.instruction == other.instruction for other in shown)
            if is_repeat or call.line != self.calls[-1].line:
                break
            shown.insert(0, call)
        return " and ".join(map(self._describe, shown))

    def _format_request(self, request: str) -> str:
        return _format_call(self.__name__, *ValueCodec(MESSAGE_BYTES).read(request))

    def _describe(self, call: _Call) -> str:
        codec = ValueCodec(MESSAGE_BYTES)
        arguments, keywords = codec.read(call.request)
        before = _format_call(self.__name__, arguments, keywords)
        value, *raised = codec.read(call.reply)
        if raised:
            return f"{before} raised {tracebacks.describe(raised[0])}"
        after = _format_call("", arguments, keywords)
        change = "" if before == self.__name__ + after else f" and left its arguments as {after}"
        return f"{before} returned {brief(value, _VALUE_WIDTH)}{change}"


def _console() -> dict[str, object]:
    """Return all that a test could replace to capture printing or to supply input."""
    streams = {f"sys.{name}": getattr(sys, name, None) for name in ("stdin", "stdout", "stderr")}
    return streams | {name: getattr(builtins, name, None) for name in ("print", "input")}


def _format_call(name: str, arguments: tuple[object, ...], keywords: dict[str, object]) -> str:
    given = [brief(value, _VALUE_WIDTH) for value in arguments]
    given += [f"{key}={brief(value, _VALUE_WIDTH)}" for key, value in keywords.items()]
    return f"{name}({cut(', '.join(given), 2 * _VALUE_WIDTH)})"
