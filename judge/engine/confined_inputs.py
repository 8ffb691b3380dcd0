"""The calls that `Inputs` has a box make for an untrusted problem. The host is in inputs_host."""

import threading
import weakref
from typing import Any

from judge.checkers.confined import MEMORY, ConfinedCode
from judge.engine.pool import policy_for
from judge.model.problem import Problem
from judge.sandbox.policy import Isolation, Limits
from judge.sandbox.sandbox import Sandbox
from judge.text import cut

_HOST = "judge.engine.inputs_host:serve"
LIMITS = Limits(60.0, MEMORY, 64 << 20)
_LONGEST_RULE = 500


class ConfinedInputs:
    """A sandbox that serves every thread, and closes when this is dropped."""

    def __init__(self, problem: Problem) -> None:
        self._file = problem.authoring.inputs if problem.authoring else None
        self._code = ConfinedCode(problem, self._file, _HOST, LIMITS)
        self._sandbox = Sandbox(policy_for(Isolation.FULL, [problem]))
        self._lock = threading.Lock()
        weakref.finalize(self, self._sandbox.close)

    def names(self) -> list[str]:
        """Return the names of the functions in inputs.py."""
        names = self._call("names") if self._file else []
        if not (isinstance(names, list) and all(isinstance(name, str) for name in names)):
            raise self._code.garbled()
        return names

    def broken_rule(self, arguments: tuple[Any, ...]) -> str | None:
        if not isinstance(rule := self._call("broken_rule", arguments), str | None):
            raise self._code.garbled()
        return rule and cut(rule, _LONGEST_RULE)

    def generate(self, generator: str, seed: int, /, *sizes: int, **options: Any) -> object:
        """Return an input that the box found legal. Its types are still to be checked."""
        return self._call("generate", generator, seed, sizes, options)

    def _call(self, *request: object) -> object:
        with self._lock:
            return self._code.call(self._sandbox, *request)
