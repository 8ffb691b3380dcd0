"""Builds a Gradescope autograder."""

import json
import re
import tomllib
from collections.abc import Iterator
from datetime import UTC, timedelta
from importlib import metadata
from math import fsum
from pathlib import Path
from typing import Any

from judge.classroom.assignment import Assignment, Task
from judge.classroom.export.bundle import (
    SPEC,
    Bundle,
    built_alone,
    folder_files,
    problem_files,
    under,
)
from judge.errors import ProblemError, UsageError
from judge.languages.choosing import takes
from judge.languages.declared import DeclaredLanguage
from judge.languages.registry import Language, declared_languages, language_of, own_declarations
from judge.model.checking import External
from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.sandbox.boot import PACKAGE
from judge.text import count, size

ASSIGNMENT = "assignment.yaml"
LANGUAGES = "languages.yaml"  # the teacher's own declarations
_TOOLCHAINS = "toolchains.txt"  # for setup.sh: in each line a tool, and the package that has it
SETTINGS = "autograder.json"
# Some Ubuntu that Gradescope offers lacks these, or has too old a version.
_UNCERTAIN = ("go", "typescript", "pypy")
_DISTRIBUTION = "judge-harness"
_MINUTES, _CORES, _MEMORY = 10, 0.5, 768 << 20  # what Gradescope gives a run by default
_JUDGE_MEMORY = 128 << 20
_OVERRUN = 1.25  # how far past its time limit a solution runs before it is stopped


def autograder(
    problems: list[Problem], assignment: Assignment, options: JudgeOptions, packages: list[str]
) -> Bundle:
    """Return an autograder's files. The bundled problems, with their references, are left out."""
    scripts = folder_files(Path(__file__).with_name("scripts"))
    # A checkout on Windows may have changed the line ends, which would break the `#!` line.
    files = {name: script.replace(b"\r\n", b"\n") for name, script in scripts.items()}
    zones = ["tzdata"] * (assignment.zone not in (None, UTC))  # a minimal image has none
    files["requirements.txt"] = "\n".join([*_requirements(), *zones, *packages, ""]).encode()
    if languages := needed_languages(problems):
        files[LANGUAGES] = own_declarations()[1]
        files[_TOOLCHAINS] = _toolchains(languages).encode()
    places = {}
    for problem in problems:
        folder, spec = problem.id, SPEC
        if problem.interface.modules and problem.file.name != SPEC:
            # Tests may import from their folder by its name, and the file's name is the id.
            folder, spec = f"{problem.id}/{problem.file.parent.name}", problem.file.name
        own = problem_files(problem, with_solutions=False, spec=spec)
        failure = f"{problem.id} does not work outside its folder"
        if _tests(built_alone(problem, own, failure, f"{folder}/{spec}")) != _tests(problem):
            raise UsageError(f"{failure}: it would have other cases, or test other modules")
        files |= under(f"problems/{folder}", own)
        places[problem.id] = f"problems/{folder}/{spec}"
    settings = {"time_scale": options.time_scale, "max_timeouts": options.max_timeouts}
    # A derived limit goes along, so that a verdict does not depend on where the image was built.
    limits = {places[problem.id]: problem.limits.time for problem in problems}
    files[SETTINGS] = json.dumps({"problems": limits, **settings}).encode()
    if assignment.tasks:  # JSON is YAML too
        rules = json.dumps(_rules(assignment, places), indent=1, ensure_ascii=False)
        files[ASSIGNMENT] = rules.encode()
    return files | under("judge", folder_files(Path(PACKAGE), without=["problems"]))


def other_languages(problems: list[Problem]) -> list[DeclaredLanguage]:
    """Return the languages besides Python that any of the problems takes."""
    return [it for it in declared_languages() if any(takes(problem, it) for problem in problems)]


def needed_languages(problems: list[Problem]) -> list[DeclaredLanguage]:
    """Return the languages besides Python of the problems' solutions and validators."""
    used = [*other_languages(problems), *_of_validators(problems)]
    return [it for it in declared_languages() if it in used]


def is_required(language: DeclaredLanguage, problems: list[Problem]) -> bool:
    """Return whether the image must fail to build if a language does not work in it."""
    is_named = any(language.id in problem.rules.languages for problem in problems)
    return language.id not in _UNCERTAIN or is_named or language in _of_validators(problems)


def _of_validators(problems: list[Problem]) -> list[Language]:
    checkers = (problem.checker for problem in problems if isinstance(problem.checker, External))
    validators = [validator for checker in checkers for validator in checker.validators]
    if fault := next((validator.fault for validator in validators if validator.fault), ""):
        raise ProblemError(fault)
    return [language_of(validator.program.name) for validator in validators]


def _toolchains(languages: list[DeclaredLanguage]) -> str:
    """Pair the compilers and runtimes with the packages that `install` names, in their order."""
    packages: dict[str, str] = {}
    for language in languages:
        tools = (command[0] for command in (*language.compile[:1], language.run))
        if named := re.search(
            r"\bthe packages? (\w[\w+.-]*(?: and \w[\w+.-]*)?)$", language.install
        ):
            packages |= zip(tools, named[1].split(" and "), strict=False)
    return "".join(f"{tool} {package}\n" for tool, package in packages.items())


def _tests(problem: Problem) -> object:
    return problem.interface.modules, [(case.name, case.hidden) for case in problem.cases]


def _rules(assignment: Assignment, places: dict[str, str]) -> dict[str, Any]:
    """Return the keys of an assignment file that hold for any upload, with the extensions."""

    def entry(task: Task) -> dict[str, Any]:
        worth = {"weight": task.weight} if task.points is None else {"points": task.points}
        rubric = [
            {"item": it.name, "points": it.points, "bonus": it.is_bonus} for it in task.rubric
        ]
        more = {"style": task.style, "rubric": rubric, "banned_imports": assignment.banned(task.id)}
        more |= {"bonus": task.is_bonus, "languages": task.languages}
        return {"problem": places[task.id], **worth, **_given(more)}

    def period(length: timedelta | None) -> str | None:
        return None if length is None else f"{length.total_seconds():f}s"

    late: dict[str, Any] = {}
    if policy := assignment.late:
        late = {"penalty": f"{policy.percent:f}%", "cap": f"{policy.cap:f}%", "of": policy.of}
        late |= {"per": policy.per, "grace": period(policy.grace or None)}
        late |= {"until": period(policy.until)}
    rules = {
        "problems": list(map(entry, assignment.tasks)),
        "unchecked_bans": assignment.accepts_unchecked and "accept",
        "timezone": assignment.zone and str(assignment.zone),
        "deadline": assignment.deadline and assignment.deadline.isoformat(),
        "late": _given(late),
        "extensions": {it.author: it.deadline.isoformat() for it in assignment.extensions if late},
    }
    return _given(rules)


def _given(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def autograded_points(assignment: Assignment, problem: Problem) -> float:
    """Return the most that a problem's tests and style can earn."""
    task = assignment.task(problem.id)._replace(rubric=())
    return task.most(problem.max_score) if assignment.tasks else problem.max_score


def assignment_warnings(assignment: Assignment) -> Iterator[str]:
    """Yield what a teacher must do on Gradescope, because an autograder cannot."""
    if rubric := [item.points for task in assignment.tasks for item in task.rubric]:
        yield (
            f"The rubric, worth {count(fsum(rubric), 'point')}, is not in that total: enable "
            "manual grading on Gradescope, and add its items as questions."
        )
    decisions = {
        "overrides": assignment.overrides,
        "adjustments": assignment.adjustments,
        "style_marks": assignment.style_marks,
        "files": assignment.chosen,
        "mended": assignment.mended,
    }
    if keys := ", ".join(f"`{key}`" for key in _given(decisions)):
        yield f"Left out, as they are about work that was handed in elsewhere: {keys}."
    if assignment.late and assignment.extensions:
        authors = "; ".join(extension.author for extension in assignment.extensions)
        yield (
            "An extension holds only for a student who has this name, email address or student "
            f"id on Gradescope's roster: {authors}."
        )
    if assignment.late:
        yield "The scores include the late penalty. Allow late submissions on Gradescope."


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
        runtime = max((it.runtime_memory << 20 for it in other_languages([problem])), default=0)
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
