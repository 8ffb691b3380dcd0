"""The keys that serve practice: difficulty, tags, prerequisites, questions, hints and growth."""

from pathlib import Path

from judge.model.problem import Difficulty, Display, Growth, Picture
from judge.yamlio.schema import Section


def read_display(spec: Section, pictures: dict[str, Picture]) -> Display:
    """Only for a spec without faults."""
    difficulty = spec.get("difficulty")
    return Display(
        origin=spec.get("origin", ""),
        pictures=tuple(pictures.items()),
        difficulty=difficulty and Difficulty(difficulty),
        tags=tuple(spec.get("tags", ())),
        prerequisites=tuple(spec.get("prerequisites", ())),
        questions=tuple((pair["ask"], pair["answer"]) for pair in spec.get("questions", ())),
        hints=tuple(spec.get("hints", ())),
    )


def read_growth(spec: Section, file: Path) -> Growth | None:
    section = spec.section("growth")
    generator, least, most = map(section.get, ("generate", "from", "to"))
    if not (generator and least and most):
        return None
    if not file.with_name("inputs.py").is_file():
        section.refuse("generate", "needs inputs.py beside the spec")
    if most <= least:
        section.refuse("to", f"must be above `from`, which is {least}")
    return Growth(generator, least, most, section.get("unit", ""))
