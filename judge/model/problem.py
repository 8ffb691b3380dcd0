"""A problem that is ready to judge: every case generated, legal, and with a checked answer."""

from dataclasses import dataclass, replace
from functools import cached_property

from judge.errors import UsageError
from judge.model.spec import Case, Interface, Spec

_DEFAULT_EXAMPLES = 3


@dataclass(frozen=True, repr=False)
class Problem:
    """Made by `load_problem`. Only `id`, `title` and `max_score` are public."""

    spec: Spec
    cases: tuple[Case, ...]

    @classmethod
    def as_given(cls, spec: Spec) -> "Problem":
        """For a spec with nothing left to build: another judge's format, or a cluster's copy."""
        return cls(spec, tuple(case for case in spec.cases if isinstance(case, Case)))

    def with_time_limit(self, seconds: float | None) -> "Problem":
        if seconds is None:
            return self
        limits = replace(self.spec.limits, time=float(seconds))
        return Problem(replace(self.spec, limits=limits), self.cases)

    @property
    def id(self) -> str:
        return self.spec.id

    @property
    def title(self) -> str:
        return self.spec.title

    @property
    def max_score(self) -> float:
        return round(self.spec.points, 6)

    @property
    def examples(self) -> tuple[Case, ...]:
        """The cases marked so, or else the first few that are not hidden."""
        visible = tuple(case for case in self.cases if not case.hidden)
        marked = tuple(case for case in visible if case.example)
        return marked if marked or self.spec.package else visible[:_DEFAULT_EXAMPLES]

    @cached_property
    def spec_to_show(self) -> Spec:
        """The spec without all that tells of its cases. A result keeps it, to draw its evidence."""
        return replace(self.spec, cases=(), helpers="", package=None, sources=())

    def require_calls(self, feature: str) -> None:
        if self.spec.interface is not Interface.CALL:
            raise UsageError(
                f"{feature} works only where a solution is a function or a class, "
                f"and the interface of {self.id} is `{self.spec.interface}`"
            )

    def __repr__(self) -> str:
        return f"<Problem {self.id}>"
