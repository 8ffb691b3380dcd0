"""Copies a problem with new seeds, so that nobody has seen its generated cases.

An entry is one item of `cases`, named by its path. The cases of an entry have consecutive seeds.
"""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

import yaml

from judge.classroom.export.bundle import SPEC, Bundle, problem_files, staged
from judge.engine.executor import Progress
from judge.engine.inputs import Inputs
from judge.engine.solutions import find_solutions, judge_files
from judge.errors import ProblemError, SpecError, UsageError
from judge.formats.catalogue import verify
from judge.formats.findings import Finding, VerifyOptions
from judge.formats.native.build import build
from judge.formats.native.cases import GeneratedCase, Spec
from judge.formats.native.reader import read_spec
from judge.formats.native.verify import FOLDER_VERDICTS
from judge.formats.native.yaml_values import flow
from judge.formats.suite.recognising import is_suite
from judge.model.cases import CaseOptions
from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.text import decode
from judge.yamlio.edit import with_keys

_DRAWS = 6
_SEED_BITS = 53  # far too many to try, and still exact wherever numbers are floats


class Copy(NamedTuple):
    """A copy's files, and what became of each case. Cases are given by name."""

    files: Bundle
    fresh: list[str]
    stored: list[str]
    fixed: list[str]  # generated, but other seeds gave no new input
    needed: dict[str, str]  # cases that keep their seed, each with the submission that it stops
    known_points: float  # what all but the fresh cases are worth
    faults: list[Finding]


def fresh_copy(
    original: Problem, name: str, *, jobs: int | None = None, progress: Progress | None = None
) -> Copy:
    """Reseed a problem. Try other seeds where a submission no longer gets its expected verdict."""
    if original.interface.modules or not original.authoring:
        return _unseeded_copy(original, name, VerifyOptions(jobs, progress=progress))
    files, spec = problem_files(original, with_solutions=True), read_spec(original.file)
    inputs, known = Inputs(original), {case.packed_input for case in original.cases}
    entries: dict[str, list[GeneratedCase]] = {}
    for case in (case for case in spec.cases if isinstance(case, GeneratedCase)):
        entries.setdefault(case.path, []).append(case)
    draws = {entry: _new_seeds(inputs, cases, known) for entry, cases in entries.items()}
    seeds = {entry: next(draws[entry], 0) for entry in draws}  # with 0, an entry stays as it was
    blamed: dict[str, str] = {}  # the submission for which each entry was drawn again
    with staged(name, files) as file:
        copy, verified = _reseeded(spec, seeds, file), None
        while copy is not verified:
            found, verified = verify(file, VerifyOptions(jobs, progress=progress)), copy
            faults = [finding for finding in found if finding.status]
            before = _outcomes(original, [fault.check for fault in faults], jobs)
            stops = {check: stop for check, (is_right, stop) in before.items() if is_right}
            while suspects := {
                entry: submission
                for submission, (is_right, stop) in _outcomes(copy, list(stops), jobs).items()
                for entry in (stops[submission], stop)
                if not is_right and seeds.get(entry)
            }:
                blamed |= suspects
                seeds |= {entry: next(draws[entry], 0) for entry in suspects}
                copy = _reseeded(spec, seeds, file)
        files[SPEC] = file.read_bytes()
    fresh = [case.name for case in copy.cases if case.packed_input not in known]
    old = [case for case in copy.cases if case.packed_input in known]
    stored = [case.name for case in old if case.path not in seeds]
    needed = {c.name: blamed[c.path] for c in old if c.path in blamed and not seeds[c.path]}
    fixed = [case.name for case in old if case.path in seeds and case.name not in needed]
    groups = copy.scoring.results({case.name: case.options.worth or 0 for case in old})
    return Copy(files, fresh, stored, fixed, needed, groups[""].score, faults)


def _unseeded_copy(original: Problem, name: str, options: VerifyOptions) -> Copy:
    """Copy a problem that can have no generated case."""
    tested, file = original.interface.modules, original.file
    is_lone = bool(tested) and is_suite(file)
    files = problem_files(original, with_solutions=True, spec=file.name if is_lone else SPEC)
    if is_lone:  # a spec gives the copy its own name, and a place to hide tests
        files[SPEC] = f"tests: {flow(file.name)}\nmodule: {flow(list(tested))}\n".encode()
        own = ("starter.py", *(f"{module.replace('.', '/')}.py" for module in tested))
        files |= {it: (file.parent / it).read_bytes() for it in own if (file.parent / it).is_file()}
    with staged(name, files) as spec:
        faults = [finding for finding in verify(spec, options) if finding.status]
    return Copy(files, [], [it.name for it in original.cases], [], {}, original.max_score, faults)


def _new_seeds(inputs: Inputs, cases: list[GeneratedCase], known: set[bytes]) -> Iterator[int]:
    """Draw first seeds for an entry, and yield those that give legal inputs and a new one."""
    for first in (secrets.randbits(_SEED_BITS) for _ in range(_DRAWS)):
        with suppress(ProblemError):
            seeded = enumerate(cases, first)
            if {inputs.generate(c.generator, seed, **c.options) for seed, c in seeded} - known:
                yield first


def _reseeded(spec: Spec, seeds: dict[str, int], file: Path) -> Problem:
    """Write the spec with new seeds, check that no other case changed, and build it."""
    saved, new = spec.problem.file.read_bytes(), {e: count(n) for e, n in seeds.items() if n}
    keys = {entry: {"seed": str(seeds[entry]), "hidden": "true"} for entry in new}
    meant = [
        case._replace(seed=next(new[case.path]), hidden=True)
        if isinstance(case, GeneratedCase) and case.path in new
        else case
        for case in spec.cases
    ]
    with suppress(yaml.YAMLError, SpecError):
        file.write_bytes(with_keys(decode(saved), keys).encode() if keys else saved)
        written = read_spec(file)
        blank = CaseOptions()  # the copy's data files lie in another folder
        ours, theirs = (
            [
                c._replace(line=0, case_options=blank) if isinstance(c, GeneratedCase) else c.hidden
                for c in cases
            ]
            for cases in (meant, written.cases)
        )
        if ours == theirs:
            return build(written)
    remedy = "write its `cases` in plain YAML, where no generated case lends an anchor to another"
    raise UsageError(f"cannot set seeds in {spec.problem.file}: {remedy}")


def _outcomes(problem: Problem, checks: list[str], jobs: int | None) -> dict[str, tuple[bool, str]]:
    """Return whether each submission in `checks` gets its verdict, and the entry that stops it."""
    wanted = {name: v for name in checks if (v := FOLDER_VERDICTS.get(name.partition("/")[0]))}
    if not wanted:
        return {}
    files = find_solutions(problem, [problem.submissions / name for name in wanted])
    as_verified = problem.with_languages(())
    results = judge_files(as_verified, files, JudgeOptions(max_failures=1), "auto", jobs)
    entries, outcomes = {case.name: case.path for case in problem.cases}, {}
    for name, result in zip(wanted, results, strict=True):
        failed = (entries[case.name] for case in result.cases if case.verdict.is_failure)
        outcomes[name] = result.verdict is wanted[name], next(failed, "")
    return outcomes
