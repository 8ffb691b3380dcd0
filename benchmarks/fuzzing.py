"""How fast `judge fuzz` searches, whether it finds the known bugs, and how small it makes them.

Needs Linux: python -m benchmarks.fuzzing [--only PART]
"""

import argparse
import os
import random
import runpy
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tabulate import tabulate

import judge
from judge.engine.inputs import Inputs
from judge.engine.pool import policy_for
from judge.engine.solutions import SolutionFile, find_solutions
from judge.fuzzing.oracle import Oracle, open_pool
from judge.fuzzing.search import FuzzOptions, Search
from judge.fuzzing.shrink import shrink
from judge.model.cases import Case, pack
from judge.model.job import Job

_MAZES = ("bunny-escape", "bunny-escape-path", "maze-ii", "maze-ii-path", "puzzle-path")
_PROBLEMS = [Path(__file__).parents[1] / "problems" / name / "problem.yaml" for name in _MAZES]
_SECONDS = 3.0
_SEEDS = range(1, 6)

Row = tuple[str, str, str]


def rate() -> Iterator[Row]:
    """Compare with a loop that generates grids of up to 20 by 20, and solves each twice."""
    [folder] = [file.parent for file in _PROBLEMS if file.parent.name == "bunny-escape"]
    generate = runpy.run_path(str(folder / "inputs.py"))["generate"]
    solve = runpy.run_path(str(folder / "reference.py"))["solution"]
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, [min(cores)])
    pairs = []
    for seed in _SEEDS:
        rng, distinct, end = random.Random(seed), set(), time.perf_counter() + _SECONDS
        while time.perf_counter() < end:
            arguments = generate(rng, rng.randint(1, 20))
            assert solve(*arguments) == solve(*arguments)
            distinct.add(pack(arguments))
        outcome = judge.fuzz(folder, folder / "reference.py", seed=seed, seconds=_SECONDS)
        pairs.append((outcome.results[0].inputs / _SECONDS, len(distinct) / _SECONDS))
    os.sched_setaffinity(0, cores)
    ours, plain = map(median, zip(*pairs, strict=True))
    result = f"{ours / plain:.2f} ({ours:.0f} and {plain:.0f} a second)"
    yield "distinct inputs on one core, over a plain loop's", result, "≥ 0.5"


def _wrong_submissions() -> Iterator[tuple[judge.Problem, SolutionFile]]:
    for file in _PROBLEMS:
        problem = judge.load_problem(file)
        for folder in ("wrong_answer", "run_time_error"):
            for solution in find_solutions(problem, [file.parent / "submissions" / folder]):
                yield problem, solution


def _failure(
    problem: judge.Problem, solution: SolutionFile, options: FuzzOptions, *, shrinks: bool = False
) -> Case | None:
    with open_pool(policy_for("auto", [problem], [solution.path]), None, 1) as pool:
        oracle = Oracle(pool, problem, [(solution.author, Job(problem, solution.read()))])
        search = Search(oracle, oracle.targets, options)
        search.run()
        for target, trial in search.found.items():
            return (shrink(oracle, target, trial)[0] if shrinks else trial).case
    return None


def _name(problem: judge.Problem, solution: SolutionFile) -> str:
    return f"{problem.id}/{solution.author}"


def finding() -> Iterator[Row]:
    """Count the bugs found, also without the stored cases, which were chosen to show them."""
    for label, keeps_cases in (("", True), (", with no stored cases to vary", False)):
        outcomes = [
            (_name(problem, solution), _failure(known, solution, FuzzOptions(seed, _SECONDS, None)))
            for problem, solution in _wrong_submissions()
            for known in [problem if keeps_cases else problem.with_cases(())]
            for seed in _SEEDS
        ]
        missed = [name for name, case in outcomes if case is None]
        names = "".join(f"; {name} missed {missed.count(name)}" for name in sorted(set(missed)))
        result = f"{len(outcomes) - len(missed)} of {len(outcomes)}{names}"
        yield f"wrong submissions found in 3 s, five seeds{label}", result, "all" * keeps_cases


def shrinking() -> Iterator[Row]:
    """Compare each shrunk input with the smallest failing one of any seed or stored case."""
    large, loose, total = [], [], 0
    for problem, solution in _wrong_submissions():
        searches = (FuzzOptions(seed, _SECONDS, None) for seed in _SEEDS[:3])
        shrunk = [
            case for it in searches if (case := _failure(problem, solution, it, shrinks=True))
        ]
        [result] = judge.run(problem, solution.path)
        pairs = zip(problem.cases, result.cases, strict=True)
        stored = [case for case, outcome in pairs if outcome.verdict.is_failure]
        smallest = min(map(_cells, (*shrunk, *stored)))
        total += len(shrunk)
        large += [_name(problem, solution) for case in shrunk if _cells(case) > 2 * smallest]
        loose += [
            _name(problem, solution) for case in shrunk if _can_lose_a_part(problem, solution, case)
        ]
    for label, missed in (
        ("counterexamples within twice the smallest known", large),
        ("counterexamples that can lose no row, column or wall", loose),
    ):
        names = "".join(f"; {name} missed {missed.count(name)}" for name in sorted(set(missed)))
        yield label, f"{total - len(missed)} of {total}{names}", "all"


def _cells(case: Case) -> int:
    return sum(map(len, case.arguments[0]))


def _can_lose_a_part(problem: judge.Problem, solution: SolutionFile, case: Case) -> bool:
    inputs = Inputs(problem)
    first = tuple(filter(None, map(inputs.admit, _one_part_less(problem, case))))
    if not first:
        return False
    return bool(_failure(problem, solution, FuzzOptions(0, None, len(set(first)), first)))


def _one_part_less(problem: judge.Problem, case: Case) -> Iterator[tuple[object, ...]]:
    """Yield the maze less one row, column or wall, without using the shrinker's own code."""
    assert problem.interface.board
    wall = problem.interface.board.wall
    grid, *ends = case.arguments
    for gone in range(len(grid)):
        moved = [type(end)((end[0] - (end[0] > gone), end[1])) for end in ends]
        yield [row for number, row in enumerate(grid) if number != gone], *moved
    for gone in range(len(grid[0])):
        moved = [type(end)((end[0], end[1] - (end[1] > gone))) for end in ends]
        yield [row[:gone] + row[gone + 1 :] for row in grid], *moved
    floor = next(cell for row in grid for cell in row if cell != wall)
    for number, row in enumerate(grid):
        for column in (column for column, cell in enumerate(row) if cell == wall):
            cleared = [*row[:column], floor, *row[column + 1 :]]
            yield [*grid[:number], cleared, *grid[number + 1 :]], *ends


def main() -> None:
    parts = {part.__name__: part for part in (rate, finding, shrinking)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args().only
    rows = [row for part in ([parts[only]] if only else parts.values()) for row in part()]
    print(tabulate(rows, ("Measure", "Result", "Target"), tablefmt="github"))


if __name__ == "__main__":
    main()
