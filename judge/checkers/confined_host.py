"""The inside of a `ConfinedCode`'s box, and the host that checks an answer there."""

import io
import os
import pickle
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from judge import toolkit
from judge.checkers.checker import InProcessChecker
from judge.errors import message_of
from judge.model.cases import Case
from judge.model.problem import Problem
from judge.sandbox import wire
from judge.sandbox.guest import Channel
from judge.text import cut, size

# A box cannot read the judge's files, so its server imports all that is otherwise imported late.
for _name in toolkit.__all__:
    getattr(toolkit, _name)
for _name in ("lines", "paths", "problem_code", "prompts"):
    import_module(f"judge.checkers.{_name}")


class _Unpickler(pickle.Unpickler):
    def persistent_load(self, name: str) -> Path:
        return Path(name)


def answer(channel: Channel, load: Callable[[Problem], Callable[..., object]]) -> None:
    """Pass the first request's problem to `load`, and the second request to what that returns."""
    sys.path.append(os.getcwd())  # last, so that a stray random.py replaces nothing
    try:
        pickled, limit = channel.receive()
        loaded = load(_Unpickler(io.BytesIO(pickled)).load())
        channel.send([True, None], limit)
        pickled, limit = channel.receive()
        channel.send([True, loaded(*pickle.loads(pickled))], limit)
    except wire.TooLarge:
        channel.send([False, f"the problem's code gave more than {size(limit)}"], limit)
    except BaseException as error:
        channel.send([False, cut(message_of(error), limit // 16)], limit)
    channel.wait_for_end()


def serve(channel: Channel) -> None:
    answer(channel, lambda problem: partial(_check, InProcessChecker(problem)))


def _check(checker: InProcessChecker, case: Case, got: object) -> object:
    result = checker.decide(case, got)
    return result.verdict, result.message, result.reason, result.notes
