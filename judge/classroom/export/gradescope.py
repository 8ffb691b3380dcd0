"""Builds the zip that Gradescope takes: two scripts, the problems, and this copy of the judge."""

import json
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from judge.classroom.export.bundle import Bundle, built_alone, folder_files, problem_files, under
from judge.languages.registry import declared_languages, own_declarations
from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.sandbox.boot import PACKAGE
from judge.text import size

LANGUAGES = "languages.yaml"  # if it is there, even empty, setup.sh installs the toolchains
SETTINGS = "autograder.json"
_DISTRIBUTION = "judge-harness"
_MINUTES, _CORES, _MEMORY = 10, 0.5, 768 << 20  # what Gradescope gives a run by default
_JUDGE_MEMORY = 128 << 20
_OVERRUN = 1.25  # how far past its time limit a solution runs before it is stopped


def autograder(problems: list[Problem], options: JudgeOptions, packages: list[str]) -> Bundle:
    """Return an autograder's files. The bundled problems, with their references, are left out."""
    scripts = folder_files(Path(__file__).with_name("scripts"))
    # A checkout on Windows may have changed the line ends, which would break the `#!` line.
    files = {name: script.replace(b"\r\n", b"\n") for name, script in scripts.items()}
    files["requirements.txt"] = "\n".join([*_requirements(), *packages, ""]).encode()
    settings = {"time_scale": options.time_scale, "max_timeouts": options.max_timeouts}
    files[SETTINGS] = json.dumps({"problems": [p.id for p in problems], **settings}).encode()
    if any(problem.interface.takes_any_language for problem in problems):
        declared_languages()  # a fault in them is refused now, and not at each submission
        files[LANGUAGES] = own_declarations()[1]
    for problem in problems:
        own = problem_files(problem, with_solutions=False)
        built_alone(problem.id, own, f"{problem.id} does not work outside its folder")
        files |= under(f"problems/{problem.id}", own)
    return files | under("judge", folder_files(Path(PACKAGE), without=["problems"]))


def limit_warnings(problems: list[Problem], options: JudgeOptions) -> Iterator[str]:
    """Yield a warning for each of Gradescope's default limits that a run could exceed."""
    most = 2 * options.max_timeouts if options.max_timeouts else None
    seconds = sum(len(problem.cases[:most]) * problem.limits.time for problem in problems)
    if (minutes := seconds * options.time_scale * _OVERRUN / _CORES / 60) > _MINUTES:
        yield (
            f"Files that always time out would take about {minutes:.0f} minutes, and Gradescope "
            f"stops at {_MINUTES} by default: raise its timeout, or pass --max-timeouts."
        )
    for problem in problems:
        languages = declared_languages() if problem.interface.takes_any_language else ()
        runtime = max((language.runtime_memory << 20 for language in languages), default=0)
        if (needed := problem.limits.memory + runtime + _JUDGE_MEMORY) > _MEMORY:
            yield (
                f"{problem.id} allows {size(problem.limits.memory)} of memory, so it needs about "
                f"{size(needed)}, and Gradescope gives {size(_MEMORY)} by default: raise that in "
                "the autograder's settings, or a solution within the limit may be killed."
            )


def _requirements() -> list[str]:
    """Return the judge's dependencies. A checkout may be newer than its installed metadata."""
    checkout = Path(PACKAGE).with_name("pyproject.toml")
    project = tomllib.loads(checkout.read_text("utf-8")) if checkout.is_file() else {}
    if project.get("project", {}).get("name") == _DISTRIBUTION:
        return list(project["project"]["dependencies"])
    return [line for line in metadata.requires(_DISTRIBUTION) or () if "extra ==" not in line]
