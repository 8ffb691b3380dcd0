"""A problem that is ready to judge: every case generated, legal, and with a checked answer."""

from dataclasses import dataclass

from judge.spec.model import Case, Spec

_DEFAULT_EXAMPLES = 3


@dataclass(frozen=True, repr=False)
class Problem:
    """Made by `load_problem`. Only `id`, `title` and `max_score` are public."""

    spec: Spec
    cases: tuple[Case, ...]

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
        return tuple(case for case in visible if case.example) or visible[:_DEFAULT_EXAMPLES]

    def __repr__(self) -> str:
        return f"<Problem {self.id}>"
