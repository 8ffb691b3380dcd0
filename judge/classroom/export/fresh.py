"""A copy of a problem whose generated cases nobody has seen, and which is as sound as it was."""

import secrets
from collections import Counter, defaultdict
from collections.abc import Collection
from contextlib import suppress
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
from judge.formats.native.cases import GeneratedCase
from judge.formats.native.reader import read_spec
from judge.formats.native.verify import FOLDER_VERDICTS
from judge.model.cases import Case
from judge.model.job import JudgeOptions
from judge.model.problem import Problem
from judge.text import decode
from judge.verdicts import Verdict
from judge.yamlio.edit import with_keys

_DRAWS = 6
_SEED_BITS = 53  # far too many to try, and still exact wherever numbers are floats


class Copy(NamedTuple):
    """The cases are listed by name, and each is in one of the first four lists."""

    files: Bundle
    fresh: list[str]
    stored: list[str]
    fixed: list[str]  # generated, but other seeds gave no new input
    needed: dict[str, str]  # with the submission that only the old seed was found to stop
    known_points: float  # what all but the fresh cases are worth
    faults: list[Finding]


class _Stop(NamedTuple):
    verdict: Verdict
    entry: str  # the path of the case that gave it, if one did


def fresh_copy(
    original: Problem, name: str, *, jobs: int | None = None, progress: Progress | None = None
) -> Copy:
    files = problem_files(original, with_extras=True)
    with staged(name, files) as folder:
        draft = _Draft(original, folder / SPEC, jobs)
        while True:
            faults = [
                f for f in verify(draft.file, VerifyOptions(jobs, progress=progress)) if f.status
            ]
            if not draft.mend([fault.check for fault in faults]):
                return draft.copy(files, faults)


class _Draft:
    """An entry is one item of `cases`, named by its path. Its cases have consecutive seeds."""

    def __init__(self, original: Problem, file: Path, jobs: int | None) -> None:
        self.file = file
        self._original = original
        self._jobs = jobs
        self._source = decode(file.read_bytes())[0]
        self._inputs = Inputs(original)
        self._known = {case.packed_input for case in original.cases}
        self._entries: dict[str, list[GeneratedCase]] = defaultdict(list)
        self._stated = read_spec(original.file).cases
        for case in self._stated:
            if isinstance(case, GeneratedCase):
                self._entries[case.path].append(case)
        self._seeds: dict[str, int] = {}
        self._draws: Counter[str] = Counter()
        self._needed_for: dict[str, str] = {}
        for entry in self._entries:
            self._redraw(entry)
        self._problem = self._written()

    def mend(self, checks: Collection[str]) -> bool:
        """Redraws until these submissions get their verdicts again. False if nothing changed."""
        names = [name for name in checks if name.partition("/")[0] in FOLDER_VERDICTS]
        before = self._stops(self._original, names)
        names = [name for name in names if before[name].verdict is _wanted(name)]
        has_changed = False
        while suspects := {
            entry: name
            for name, now in self._stops(self._problem, names).items()
            if now.verdict is not _wanted(name)
            for entry in (before[name].entry, now.entry)
            if entry in self._seeds
        }:
            self._needed_for |= suspects
            for entry in suspects:
                self._redraw(entry)
            self._problem, has_changed = self._written(), True
        return has_changed

    def copy(self, files: Bundle, faults: list[Finding]) -> Copy:
        fresh, stored, fixed, needed = [], [], [], {}
        for case in self._problem.cases:
            if case.packed_input not in self._known:
                fresh.append(case.name)
            elif case.path not in self._entries:
                stored.append(case.name)
            elif case.path in self._needed_for and case.path not in self._seeds:
                needed[case.name] = self._needed_for[case.path]
            else:
                fixed.append(case.name)
        files = files | {SPEC: self.file.read_bytes()}
        return Copy(files, fresh, stored, fixed, needed, self._known_points(), faults)

    def _redraw(self, entry: str) -> None:
        """Once its draws are used up, an entry is as it was in the original."""
        self._seeds.pop(entry, None)
        while self._draws[entry] < _DRAWS and entry not in self._seeds:
            self._draws[entry] += 1
            first = secrets.randbits(_SEED_BITS)
            with suppress(ProblemError):  # the generator cannot bear this seed
                made = (
                    self._inputs.generate(recipe.generator, seed, **recipe.options)
                    for seed, recipe in enumerate(self._entries[entry], first)
                )
                if set(made) - self._known:
                    self._seeds[entry] = first

    def _written(self) -> Problem:
        changes = {
            path: {"seed": str(seed), "hidden": "true"} for path, seed in self._seeds.items()
        }
        with suppress(yaml.YAMLError, SpecError):
            if changes:
                self.file.write_bytes(with_keys(self._source, changes).encode())
            else:
                self.file.write_bytes(self._original.file.read_bytes())
            spec = read_spec(self.file)
            if list(map(_essence, spec.cases)) == list(map(self._meant, self._stated)):
                return build(spec)
        raise UsageError(
            f"cannot set seeds in {self._original.file}: write its `cases` in plain YAML, "
            "where no generated case lends an anchor to another"
        )

    def _meant(self, case: Case | GeneratedCase) -> object:
        if isinstance(case, GeneratedCase) and case.path in self._seeds:
            place = case.seed - self._entries[case.path][0].seed
            case = case._replace(seed=self._seeds[case.path] + place, hidden=True)
        return _essence(case)

    def _stops(self, problem: Problem, names: list[str]) -> dict[str, _Stop]:
        if not names:
            return {}
        files = find_solutions(problem, [problem.submissions / name for name in names])
        results = judge_files(problem, files, JudgeOptions(max_failures=1), "auto", self._jobs)
        stops = {}
        for name, result in zip(names, results, strict=True):
            pairs = zip(problem.cases, result.cases, strict=True)
            failed = (case.path for case, outcome in pairs if outcome.verdict.is_failure)
            stops[name] = _Stop(result.verdict, next(failed, ""))
        return stops

    def _known_points(self) -> float:
        known = defaultdict(list)
        for case in self._problem.cases:
            known[case.group].append(case.packed_input in self._known)
        return sum(
            group.points * sum(flags) / len(flags)
            for group in self._problem.scoring.children
            if all(flags := known[group.name]) or not group.all_or_nothing
        )


def _wanted(submission: str) -> Verdict:
    return FOLDER_VERDICTS[submission.partition("/")[0]]


def _essence(case: Case | GeneratedCase) -> object:
    if isinstance(case, GeneratedCase):
        return case._replace(line=0)
    return case.name, case.group, case.hidden, case.example
