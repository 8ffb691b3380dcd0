"""Times a case of a solution that imports a library, against a case of the same without it.

Needs Linux, two idle cores, numpy and pandas: python -m benchmarks.imports [--only KIND] [NAME...]
"""

import argparse
import compileall
import json
import os
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from tabulate import tabulate

import judge
from benchmarks import workload
from benchmarks.speed import measure, medians
from benchmarks.workload import write

_JUDGE = Path(sys.executable).with_name("judge")
_MODULES = ("numpy", "pandas", "dataclasses", "queue")
_FEW, _MANY = 40, 240  # cases; even the few are enough for a server to be started


def _function(work: workload.Workload) -> Path:
    return work.spec


def _streams(work: workload.Workload) -> Path:
    cases = [{"input": workload.as_text(grid), "output": answer} for grid, answer in work.cases]
    spec = {"title": "Walk", "interface": "streams", "cases": cases}
    return write(work.folder / "streams.yaml", json.dumps(spec))


def _tests(work: workload.Workload) -> Path:
    tests = (
        f"def test_{number}(): assert walk({grid[:2]}) >= 0\n"
        for number, (grid, _) in enumerate(work.cases)
    )
    return write(work.folder / "test_walks.py", "".join(["from walks import walk\n", *tests]))


_KINDS = {"function": _function, "streams": _streams, "tests": _tests}


def _seconds(problem: Path, solution: Path) -> float:
    return measure([_JUDGE, "run", problem, solution, "-j", 1]).seconds


def rows(root: Path, kind: str, modules: list[str]) -> list[tuple[str, ...]]:
    problems = [_KINDS[kind](workload.make(root, 1, cases)) for cases in (_FEW, _MANY)]
    timers: list[Callable[[], float]] = []
    for module in ("sys", *modules):
        file = write(root / module / "walks.py", f"import {module}\n{_using(module)}")
        timers += [partial(_seconds, problem, file) for problem in problems]
    times = medians(3, *timers)
    pairs = zip(times[::2], times[1::2], strict=True)
    plain, *costs = [(many - few) / (_MANY - _FEW) * 1000 for few, many in pairs]
    return [
        (f"{kind}, {module}", f"{cost / plain:.1f}", f"{cost:.2f} ms, {plain:.2f} ms")
        for module, cost in zip(modules, costs, strict=True)
    ]


def _using(module: str) -> str:
    """Return the solution with a use of the module, or else its import would be left out."""
    return workload.SOLUTION.replace("    steps = ", f"    assert {module}\n    steps = ", 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modules", nargs="*", default=_MODULES, metavar="NAME")
    parser.add_argument("--only", choices=_KINDS, metavar="KIND")
    options = parser.parse_args()
    compileall.compile_dir(judge.__path__[0], quiet=1)  # as in an installed copy
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JUDGE_CACHE_DIR"] = f"{folder}/cache"
        kinds = [options.only] if options.only else _KINDS
        table = [row for kind in kinds for row in rows(Path(folder), kind, options.modules)]
    headers = ("One more case", "In plain cases", "Times")
    print(tabulate(table, headers, tablefmt="github", disable_numparse=True))


if __name__ == "__main__":
    main()
