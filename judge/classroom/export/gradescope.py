"""The zip that Gradescope takes: two scripts, the problems, and this very copy of the judge."""

import json
import tomllib
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import NamedTuple, Self

from judge.classroom.export.bundle import SPEC, Bundle, folder_files, problem_files, staged, under
from judge.errors import JudgeError, UsageError
from judge.formats.native.build import build
from judge.formats.native.reader import read_spec
from judge.languages.registry import declared_languages, own_declarations
from judge.model.problem import Problem
from judge.sandbox.boot import PACKAGE

SCRIPTS = ("setup.sh", "run_autograder")
PROBLEMS = "problems"
LANGUAGES = "languages.yaml"  # if it is there, even empty, setup.sh installs the toolchains
_SETTINGS = "autograder.json"
_DISTRIBUTION = "judge-harness"


class Settings(NamedTuple):
    """What the export tells the autograder."""

    problems: Sequence[str]
    time_scale: float
    max_timeouts: int | None

    @classmethod
    def read(cls, source: Path) -> Self:
        return cls(**json.loads((source / _SETTINGS).read_bytes()))


def autograder(problems: Sequence[Problem], settings: Settings, packages: Sequence[str]) -> Bundle:
    """The bundled problems stay out, and with them their references."""
    scripts = Path(__file__).with_name("scripts")
    # A checkout on Windows may have changed the line ends, which would break the `#!` line.
    files = {name: (scripts / name).read_bytes().replace(b"\r\n", b"\n") for name in SCRIPTS}
    files["requirements.txt"] = "\n".join([*_requirements(), *packages, ""]).encode()
    files[_SETTINGS] = json.dumps(settings._asdict(), indent=2).encode()
    if any(problem.interface.takes_any_language for problem in problems):
        declared_languages()  # a fault in them is refused now, and not at each submission
        files[LANGUAGES] = own_declarations()[1]
    for problem in problems:
        files |= under(f"{PROBLEMS}/{problem.id}", _standing_alone(problem))
    return files | under("judge", folder_files(Path(PACKAGE), without=["problems"]))


def _standing_alone(problem: Problem) -> Bundle:
    files = problem_files(problem, with_extras=False)
    with staged(problem.id, files) as folder:
        try:
            build(read_spec(folder / SPEC))
        except JudgeError as error:
            raise UsageError(f"{problem.id} does not work outside its folder:\n{error}") from None
    return files


def _requirements() -> list[str]:
    """A checkout may be newer than what was recorded as it was installed."""
    checkout = Path(PACKAGE).with_name("pyproject.toml")
    project = tomllib.loads(checkout.read_text("utf-8")) if checkout.is_file() else {}
    if project.get("project", {}).get("name") == _DISTRIBUTION:
        return list(project["project"]["dependencies"])
    return [line for line in metadata.requires(_DISTRIBUTION) or () if "extra ==" not in line]
