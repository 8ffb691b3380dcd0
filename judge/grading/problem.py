"""A problem that is ready to judge: every case generated, legal, and with a checked answer."""

from dataclasses import dataclass

from judge.spec.model import Case, Spec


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

    def __repr__(self) -> str:
        return f"<Problem {self.id}>"
