"""A problem with other cases than all of its own: a file's, or a few by name."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from judge.errors import UsageError
from judge.formats.catalogue import find, read_spec
from judge.model.problem import Problem
from judge.text import suggestion


def with_own_cases(problem: str, file: Path) -> Problem:
    """They are held to the problem's rules and to its reference, which fills in their outputs."""
    from judge.formats.native.build import build
    from judge.formats.native.case_file import with_cases_of

    spec = read_spec(find(problem), needs_cases=False)
    if spec.package:
        raise UsageError("--cases does not go with a Kattis package; add them to its data/sample")
    return build(with_cases_of(file, spec), file)


def narrowed(problem: Problem, names: Collection[str]) -> Problem:
    """Only the named cases, each worth what it was."""
    known = [case.name for case in problem.cases]
    for name in names:
        if name not in known:
            raise UsageError(f"there is no case '{name}'{suggestion(name, known)}")
    cases = tuple(case for case in problem.cases if case.name in names)
    if package := problem.spec.package:
        return Problem(replace(problem.spec, package=package.narrowed(cases)), cases)
    before, after = (Counter(case.group for case in some) for some in (problem.cases, cases))
    groups = tuple(
        group._replace(points=group.points * after[group.name] / before[group.name])
        for group in problem.spec.groups
        if group.name in after
    )
    return Problem(replace(problem.spec, groups=groups), cases)
