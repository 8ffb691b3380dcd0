"""The code of one side that a search has reached."""

from collections.abc import Collection, Iterable

from judge.fuzzing.comparing.sides import Side, Span, Unit
from judge.fuzzing.results import Coverage
from judge.harness.python.tracing.recorder import BUCKET_BITS, LINE, Probe


class Reached:
    def __init__(self, side: Side, unit: Unit, members: Collection[str]) -> None:
        """Of a class's members, only those that are compared count."""
        self._side, self._spans = side, unit.spans
        self._own = [span for name, span in unit.own.items() if name in ("", *members)]
        self._features: set[int] = set()
        self._probes: set[int] = set()

    def add(self, features: Iterable[int]) -> bool:
        """Note the features of a call, and return whether any is new."""
        new = set(features) - self._features
        self._features |= new
        self._probes |= self.new_probes(new)
        return bool(new)

    def new_probes(self, features: Iterable[int]) -> set[int]:
        return {feature >> BUCKET_BITS for feature in features} - self._probes

    @property
    def is_complete(self) -> bool:
        return all(is_reached for _, is_reached in self._relevant())

    @property
    def own_share(self) -> float:
        """Return the share of the subject's own code, without its helpers, that was reached."""
        own = [is_reached for _, is_reached in self._within(self._own)]
        return sum(own) / len(own) if own else 1.0

    def coverage(self) -> Coverage | None:
        shown = self._side.source.shown
        probes = [((shown(file), line, marks), it) for (file, line, marks), it in self._relevant()]
        return Coverage.of(probes) if probes else None

    def statements(self) -> list[tuple[str, bool]]:
        """Return the text of each statement without its block, with whether it was reached."""
        survey = self._side.survey
        lines = {file: text.split("\n") for file, text in survey.texts.items()}

        def text(file: str, first: int) -> str:
            last = survey.last_lines[file].get(first, first)
            return " ".join(line.strip() for line in lines[file][first - 1 : last])

        return [(text(*probe[:2]), it) for probe, it in self._relevant() if probe[2] & LINE]

    def _relevant(self) -> list[tuple[Probe, bool]]:
        """Return the probes of the subject, and of the functions that it was seen to call."""
        reached = {self._side.survey.probes[number][:2] for number in self._probes}
        entered = (span for span in self._spans if not reached.isdisjoint(_lines(span)))
        return self._within([*self._own, *entered])

    def _within(self, spans: Iterable[Span]) -> list[tuple[Probe, bool]]:
        lines = {line for span in spans for line in _lines(span)}
        probes = enumerate(self._side.survey.probes)
        return [(probe, number in self._probes) for number, probe in probes if probe[:2] in lines]


def _lines(span: Span) -> list[tuple[str, int]]:
    file, first, last = span
    return [(file, line) for line in range(first, last + 1)]
