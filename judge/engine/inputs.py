"""A problem's inputs.py: its rules for a legal input, and its generators."""

import linecache
import traceback
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from judge.checkers.coerce import conform
from judge.checkers.problem_code import as_problem_error, load_module
from judge.engine.from_types import random_input
from judge.engine.narrowed import Narrowing, narrowed_input
from judge.errors import ProblemError
from judge.model.bounds import breaches
from judge.model.cases import pack
from judge.model.problem import Authoring, Problem
from judge.text import brief, count, suggestion
from judge.verdicts import Rejected

FROM_BOUNDS = "from_bounds"  # a generator that every problem with types has
_MOST_DRAWS, _MOST_DRAWN_BYTES = 5000, 16 << 20
MAX_SIZE = 100  # the largest `size` that `generate` is asked for


class Inputs:
    """The rules and generators, which run in this process, or in boxes for an untrusted problem."""

    def __init__(self, problem: Problem) -> None:
        self._interface = problem.interface
        self.authoring = problem.authoring or Authoring({})
        self._file = self.authoring.inputs or problem.file
        self._confined = None
        self.functions: dict[str, Callable[..., Any]]
        if problem.is_trusted:
            names = vars(load_module(self._file)) if self.authoring.inputs else {}
            self.functions = {name: value for name, value in names.items() if callable(value)}
            if self._interface.is_typed:
                self.functions.setdefault(FROM_BOUNDS, partial(self._drawn, problem))
        else:
            from judge.engine.confined_inputs import ConfinedInputs

            self._confined = confined = ConfinedInputs(problem)
            # Bounds can ask for any amount of work, so they too are drawn from in the box.
            known = confined.names() + [FROM_BOUNDS] * self._interface.is_typed
            self.functions = {name: partial(confined.generate, name) for name in known}

    def broken_rule(self, arguments: tuple[Any, ...]) -> str | None:
        """Return the first bound or rule of `validate` that the arguments break, if any."""
        named = dict(zip(self._interface.parameters, arguments, strict=True))
        for name, value in named.items():
            bounds = self.authoring.bounds.get(name)
            if bounds and (breach := next(breaches(name, value, bounds.given(named)), None)):
                return breach
        if "validate" not in self.functions:
            return None
        if self._confined:
            return self._confined.broken_rule(arguments)
        with as_problem_error(self._file, " (in validate)"):
            try:
                verdict = self.functions["validate"](*arguments)
            except (AssertionError, ValueError) as error:
                return str(error) or _line_that_raised(error) or type(error).__name__
        if isinstance(verdict, str):
            return verdict
        return None if verdict is None or verdict else "validate returned False"

    def generate(self, generator: str, seed: int | Random, /, *sizes: int, **options: Any) -> bytes:
        """Return a generator's input, packed. Raise `ProblemError` if it is not legal."""
        if self._confined:  # a box cannot draw from a `Random` of the judge's
            seed = seed.getrandbits(32) if isinstance(seed, Random) else seed
            made = self.functions[generator](seed, *sizes, **options)
        else:
            rng = seed if isinstance(seed, Random) else Random(seed)
            with as_problem_error(self._file, f" (in {generator}, seed {seed})"):
                made = self.functions[generator](rng, *sizes, **options)
        try:
            packed = pack(arguments := self._as_arguments(made))
            if not self._confined and (cause := self.broken_rule(arguments)):  # the box has checked
                raise Rejected(cause)
        except (Rejected, ValueError) as error:
            where = f"{self._file}: {generator}"
            raise ProblemError(f"{where} made an illegal input with seed {seed}: {error}") from None
        return packed

    def grown(self, size: int) -> bytes:
        """Return the input of that size from the problem's generator for growth."""
        assert self.authoring.growth
        generator = self.authoring.growth.generator
        if generator not in self.functions:
            hint = suggestion(generator, self.functions)
            raise ProblemError(f"{self._file} has no '{generator}', which `growth` names{hint}")
        try:
            return self.generate(generator, 0, size)
        except ProblemError as error:
            raise ProblemError(f"growth, at n = {size}: {error}") from None

    def admit(self, edited: tuple[Any, ...]) -> bytes | None:
        """Pack an input that the judge has edited, or return None if it is no longer legal."""
        try:
            packed = pack(arguments := self._as_arguments(edited))
            return None if self.broken_rule(arguments) or self._is_off_board(arguments) else packed
        except (Rejected, ValueError, ProblemError):  # `validate` may fail on an odd input
            return None

    def _drawn(self, problem: Problem, rng: Random, /, **asked: Narrowing) -> tuple[Any, ...]:
        """Draw from the types and the bounds, narrowed as asked, until the input is legal."""
        draws = drawn_bytes = 0
        while draws < _MOST_DRAWS and drawn_bytes < _MOST_DRAWN_BYTES:
            arguments = narrowed_input(problem, rng, asked) if asked else random_input(problem, rng)
            if self.admit(arguments):
                return arguments
            draws, drawn_bytes = draws + 1, drawn_bytes + len(pack(arguments))
        rule = self.broken_rule(arguments) or "an end of the maze is in a wall"
        raise ProblemError(
            f"{self._file}: none of {draws:,} random inputs was legal; write a generator. "
            f"In the last, {rule}"
        )

    def _is_off_board(self, arguments: tuple[Any, ...]) -> bool:
        """Return whether a maze is ragged or has an end in a wall, unless `validate` decides."""
        board = self._interface.board
        if board is None or "validate" in self.functions:
            return False
        named = dict(zip(self._interface.parameters, arguments, strict=True))
        grid, ends = named[board.grid], [named[name] for name in (board.start, board.goal) if name]
        try:
            is_ragged = len(set(map(len, grid))) != 1 or not grid[0]
            return is_ragged or any(min(r, c) < 0 or grid[r][c] == board.wall for r, c in ends)
        except (IndexError, TypeError, ValueError):
            return True

    def _as_arguments(self, made: object) -> tuple[Any, ...]:
        parameters = self._interface.parameters
        if not self._interface.is_typed and not isinstance(made, tuple):
            if not isinstance(made, str):
                raise Rejected(f"it must return the input as one string, not {brief(made)}")
            made = (made,)
        if isinstance(made, dict) and made.keys() == parameters.keys():
            made = tuple(made[name] for name in parameters)
        if not isinstance(made, tuple) or len(made) != len(parameters):
            wanted = count(len(parameters), "argument")
            raise Rejected(f"it must return a tuple of {wanted}, not {brief(made)}")
        typed = zip(made, parameters.values(), strict=True)
        return tuple(conform(value, kind)[0] for value, kind in typed)


def _line_that_raised(error: Exception) -> str:
    # From Python 3.15, `extract_tb` warns of a module that has no loader, as a problem's has not.
    *_, (frame, number) = traceback.walk_tb(error.__traceback__)
    linecache.checkcache(file := frame.f_code.co_filename)
    return linecache.getline(file, number).strip()
