"""A sequence of method calls on one object, as a class problem makes them."""

from collections.abc import Callable
from typing import Any

from judge.harness.protocol import Method
from judge.harness.python.runtime import nodes
from judge.sandbox import wire

_IMMUTABLE = frozenset({int, float, bool, str, type(None)})
_LONGEST_CALL = 60


def driver(
    owner: type,
    spellings: dict[str, str],
    methods: tuple[Method, ...],
    classes: nodes.Classes,
    limit: int,
) -> Callable[..., list[object]]:
    """Return a function that takes the constructor's arguments and the calls, and makes them."""
    plans = {method[0]: (spellings[method[0]], *method[2:]) for method in methods}

    def drive(*given: Any) -> list[object]:
        instance = owner(*given[:-1])
        replies: list[object] = []
        for call in given[-1]:
            spelling, takes, gives, has_reply = plans[call[0]]
            arguments = nodes.from_plain(call[1:], takes, classes) if takes else call[1:]
            try:
                reply = getattr(instance, spelling)(*arguments)
            except Exception as error:
                vars(error)["__notes__"] = [f"in call {len(replies) + 1}, {_describe_call(call)}"]
                raise
            if not has_reply:
                reply = None
            elif gives or type(reply) not in _IMMUTABLE:  # a later call may change it
                reply = wire.decode(wire.encode(nodes.to_plain(reply, gives), limit))
            replies.append(reply)
        return replies

    return drive


def _describe_call(call: tuple[Any, ...]) -> str:
    try:
        arguments = ", ".join(map(repr, call[1:]))
    except ValueError:  # an integer too long to print
        arguments = "..."
    return f"{call[0]}({arguments if len(arguments) <= _LONGEST_CALL else '...'})"
