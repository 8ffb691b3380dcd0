"""Finds wrong programs that a problem's cases accept, and the few cases that stop them all."""

from collections.abc import Iterable
from contextlib import closing
from typing import NamedTuple

from judge.engine.inputs import Inputs
from judge.engine.local import LocalExecutor
from judge.engine.pool import policy_for
from judge.engine.reference import read_reference
from judge.engine.solutions import find_solutions, sources_in
from judge.errors import ProblemError, UsageError
from judge.formats.catalogue import foreign_format, load_problem
from judge.formats.native.writer import append_cases
from judge.fuzzing.oracle import Oracle, open_pool
from judge.fuzzing.search import FuzzOptions
from judge.hardening.hardcoded import hardcoded_programs
from judge.hardening.mutants import Mutant, mutants_of
from judge.hardening.proofs import cover, find_gaps, smallest_gaps
from judge.hardening.runner import Gap, MutantRunner, ShowProgress, size_of
from judge.languages.choosing import missing_toolchain
from judge.languages.registry import PYTHON, language_of
from judge.model.cases import Case
from judge.model.interfaces import Interactive, Stdio, TestSuite
from judge.model.problem import Problem
from judge.model.results import Result
from judge.verdicts import Verdict

_RIGHT, _WRONG = "an accepted submission", "a wrong submission"
_SHORTEST_LIMIT = 0.1  # seconds
_HANGING = 50  # times the originals' time on a small case
_TOO_SLOW_TO_FUZZ = 5  # times the originals' time on their slowest case


class Hardening(NamedTuple):
    problem: Problem  # as it was before
    seed: int
    killed: list[Mutant]
    gaps: list[Gap]  # for each wrong program, the smallest case known to stop it
    unproved: list[Mutant]  # possibly equivalent
    cases: list[Case]  # together they close every gap
    is_written: bool
    left: int  # gaps that the problem's file still has
    notes: list[str]
    is_fuzzed: bool = True  # if not, no survivor could be proved wrong


def harden(
    problem: Problem,
    options: FuzzOptions,
    show: ShowProgress,
    *,
    write: bool,
    jobs: int | None,
    time_scale: float,
    isolation: str,
) -> Hardening:
    """Mutate the correct programs, and fuzz the survivors. With `write`, add the new cases."""
    if (obstacle := _why_no_new_inputs(problem)) and write:
        raise UsageError(f"--write cannot add to {problem.id}: {obstacle}")
    problem = problem.with_languages(())  # they bind solvers, and not the problem's own programs
    policy = policy_for(isolation, [problem])
    notes: list[str] = []
    with closing(LocalExecutor(policy, jobs)) as executor:
        runner = MutantRunner(executor, time_scale, show)
        right, known_wrong = _own_programs(problem, notes)
        originals = _accepted(runner, problem, right, notes)
        if not (passes := _screen(runner, problem, originals, known_wrong, notes)):
            raise UsageError("\n".join([*notes, f"{problem.id} offers no program to try"]))
        survivors = [mutant for mutant in passes if passes[mutant]]
        killed = [mutant for mutant in passes if not passes[mutant]]
        if obstacle:
            if survivors and isinstance(problem.interface, Stdio) and problem.authoring:
                notes.append(f"no survivor was fuzzed, since {obstacle}")
            left = sum(mutant.what == _WRONG for mutant in survivors)
            return Hardening(
                problem, options.seed, killed, [], survivors, [], False, left, notes, False
            )
        quick = _hurried(problem, originals.values(), _TOO_SLOW_TO_FUZZ)
        with open_pool(policy, jobs, len(survivors)) as pool:
            oracle = Oracle(pool, problem, [(it.place, runner.job(it, quick)) for it in survivors])
            gaps = find_gaps(runner, oracle, survivors, quick, options)
        wrong, cases = smallest_gaps(gaps), cover(gaps, (case.name for case in problem.cases))
        # Mutants inherit a bug of their original, which is then the one to mend.
        for original, result in runner.judge([*originals], problem.with_cases(cases)).items():
            if cases and result.verdict is not Verdict.AC:
                notes.append(f"{original.file} is itself wrong: {result.message}")
        left, is_written = len(wrong), write and bool(cases)
        if is_written:
            cases = append_cases(problem.file, problem, cases)
            reread = load_problem(problem.file, time_limit=problem.limits.time)
            names = {case.name for case in cases}
            added = reread.with_cases(case for case in reread.cases if case.name in names)
            left = sum(runner.screen("checking the new cases", [*wrong], added).values())
    unproved = [mutant for mutant in survivors if mutant not in wrong]
    return Hardening(
        problem, options.seed, killed, [*wrong.values()], unproved, cases, is_written, left, notes
    )


def _why_no_new_inputs(problem: Problem) -> str:
    """Return what keeps a problem from being fuzzed, or nothing."""
    if its := foreign_format(problem):
        return its.no_new_cases
    if isinstance(problem.interface, TestSuite):
        return "its cases are tests, not inputs. Without --write, it lists the mutants that pass"
    if problem.interface.is_typed or "generate" in Inputs(problem).functions:
        return ""
    return "new inputs need an inputs.py whose `generate(rng, size)` returns the text of one"


def _own_programs(problem: Problem, notes: list[str]) -> tuple[list[Mutant], list[Mutant]]:
    """Return a problem's right programs, with any reference first, and its wrong ones."""
    if its := foreign_format(problem):
        known = its.solutions(problem)
        in_python = (it for it in known if language_of(it.submission.name) is PYTHON)
        if not (right := [Mutant(_RIGHT, *it[:2]) for it in in_python if it.is_right]):
            raise UsageError(
                f"{problem.id} has no accepted solution in Python, and only Python is mutated. Add "
                "one, or check its own wrong solutions with `judge verify`"
            )
        return right, [Mutant(_WRONG, *it[:2]) for it in known if not it.is_right]
    right = [_reference(problem), *_submissions(problem, "accepted", _RIGHT, notes)]
    folders = ("wrong_answer", "run_time_error")
    return right, [it for name in folders for it in _submissions(problem, name, _WRONG, notes)]


def _submissions(problem: Problem, folder: str, what: str, notes: list[str]) -> list[Mutant]:
    files = []
    for file in sources_in(problem.submissions / folder):
        if lacking := missing_toolchain(language_of(file.name)):
            notes.append(f"submissions/{folder}/{file.name} is not run: {lacking}")
        else:
            files.append(file)
    found = find_solutions(problem, files) if files else []
    return [Mutant(what, f"submissions/{folder}/{file.path.name}", file.read()) for file in found]


def _reference(problem: Problem) -> Mutant:
    """Return the reference, or else the module under test if that lies beside its tests."""
    if problem.reference:
        return Mutant("the reference", problem.reference.name, read_reference(problem))
    for module in problem.interface.modules[:1]:
        if (file := problem.file.parent / f"{module.replace('.', '/')}.py").is_file():
            return Mutant("the reference", file.name, find_solutions(problem, [file])[0].read())
    beside = "".join(f", or {it}.py beside its tests" for it in problem.interface.modules[:1])
    raise UsageError(f"{problem.id} has no right solution to mutate: add a reference.py{beside}")


def _accepted(
    runner: MutantRunner, problem: Problem, originals: list[Mutant], notes: list[str]
) -> dict[Mutant, Result]:
    with runner.show("timing the originals", "programs") as progress:
        results = runner.judge(originals, problem, progress)
    for original in originals:
        if results[original].verdict is not Verdict.AC:
            cause = f"it gets {results[original].verdict}: {results.pop(original).message}"
            notes.append(f"{original.file} is not mutated, since {cause}")
    if not results:
        raise ProblemError("\n".join(notes))
    return results


def _screen(
    runner: MutantRunner,
    problem: Problem,
    originals: dict[Mutant, Result],
    known_wrong: list[Mutant],
    notes: list[str],
) -> dict[Mutant, bool]:
    """Return whether each mutant, and each other wrong program, passes the cases.

    Most that hang do so on a small case, where a short limit tells them from slow ones.
    The larger cases keep the real limit, so that a slow mutant is judged as it really would be.
    """
    mutants, is_typed = [], problem.interface.is_typed
    is_script = isinstance(problem.interface, Stdio | Interactive)
    for number, original in enumerate(originals):
        # An assumption about the input is as false in one program as in another.
        assumed = problem.interface if is_typed and not number else None
        if not (own := mutants_of(original, assumed, is_script=is_script)):
            notes.append(f"{original.file} offers no plain Python 3 to mutate")
        mutants += own
    by_size, half = sorted(problem.cases, key=size_of), (len(problem.cases) + 1) // 2
    small = _hurried(problem.with_cases(by_size[:half]), originals.values(), _HANGING)
    passes = runner.screen("running the small cases", mutants, small)
    if large := by_size[half:]:
        alive = [mutant for mutant in passes if passes[mutant]]
        passes |= runner.screen("running the large cases", alive, problem.with_cases(large))
    others = [*(hardcoded_programs(problem) if is_typed else ()), *known_wrong]
    return passes | runner.screen("running wrong programs", others, problem.with_cases(by_size))


def _hurried(problem: Problem, results: Iterable[Result], factor: float) -> Problem:
    """Lower the time limit to `factor` times the slowest of the results on the problem's cases."""
    names = {case.name for case in problem.cases}
    slowest = max(run.cpu_ms or 0 for it in results for run in it.cases if run.name in names) / 1000
    return problem.with_time_limit(min(problem.limits.time, max(_SHORTEST_LIMIT, factor * slowest)))
