"""A problem's inputs.py: its rules for a legal input, and its generators."""

from collections.abc import Callable
from random import Random
from typing import Any

from judge.checkers.coerce import conform
from judge.checkers.problem_code import blaming, load_module
from judge.errors import ProblemError
from judge.model.bounds import breaches
from judge.model.cases import pack
from judge.model.problem import Authoring, Problem
from judge.text import brief, count, suggestion
from judge.verdicts import Rejected

MAX_SIZE = 100  # the largest `size` that `generate` is asked for


class Inputs:
    def __init__(self, problem: Problem) -> None:
        self._interface = problem.interface
        self.authoring = problem.authoring or Authoring({})
        self._file = self.authoring.inputs or problem.file
        names = vars(load_module(self._file)) if self.authoring.inputs else {}
        self.functions: dict[str, Callable[..., Any]] = {
            name: value for name, value in names.items() if callable(value)
        }

    def broken_rule(self, arguments: tuple[Any, ...]) -> str | None:
        for name, value in zip(self._interface.parameters, arguments, strict=True):
            bounds = self.authoring.bounds.get(name)
            if bounds and (breach := next(breaches(name, value, bounds), None)):
                return breach
        if "validate" not in self.functions:
            return None
        with blaming(self._file, " (in validate)"):
            try:
                verdict = self.functions["validate"](*arguments)
            except (AssertionError, ValueError) as error:
                return str(error) or _failed_line(error)
        if verdict is None or verdict is True:
            return None
        return (
            verdict if isinstance(verdict, str) else None if verdict else "validate returned False"
        )

    def generate(self, generator: str, seed: int | Random, /, *sizes: int, **options: Any) -> bytes:
        """A packed input. One that is not legal is the problem's fault."""
        rng = seed if isinstance(seed, Random) else Random(seed)
        with blaming(self._file, f" (in {generator}, seed {seed})"):
            made = self.functions[generator](rng, *sizes, **options)
        try:
            packed = pack(arguments := self._as_arguments(made))
        except (Rejected, ValueError) as error:
            cause: str | None = str(error)
        else:
            cause = self.broken_rule(arguments)
        if cause:
            raise ProblemError(
                f"{self._file}: {generator} made an illegal input with seed {seed}: {cause}"
            )
        return packed

    def grown(self, size: int) -> bytes:
        """The input of that size from the spec's `growth` key."""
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
        """An input that a machine has edited, packed, if it is still legal."""
        try:
            packed = pack(arguments := self._as_arguments(edited))
            return None if self.broken_rule(arguments) or self._is_off_board(arguments) else packed
        except (Rejected, ValueError, ProblemError):  # `validate` need not bear every oddity
            return None

    def _is_off_board(self, arguments: tuple[Any, ...]) -> bool:
        """Where no `validate` knows better, a maze is a rectangle with both ends on its floor."""
        board = self._interface.board
        if board is None or "validate" in self.functions:
            return False
        named = dict(zip(self._interface.parameters, arguments, strict=True))
        grid, ends = named[board.grid], [named[name] for name in (board.start, board.goal) if name]
        try:
            is_rectangle = len(set(map(len, grid))) == 1 and len(grid[0]) > 0
            return not is_rectangle or any(
                min(r, c) < 0 or grid[r][c] == board.wall for r, c in ends
            )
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


def _failed_line(error: Exception) -> str:
    """A bare `assert` says nothing, but its text is the rule."""
    import traceback

    return traceback.extract_tb(error.__traceback__)[-1].line or type(error).__name__
