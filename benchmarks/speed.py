"""Times the `judge` command against a bare fork, an interpreter's start, and other judges.

Needs Linux and two idle cores: python -m benchmarks.speed [--peers FOLDER]
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tabulate import tabulate

import judge
from benchmarks import workload
from benchmarks.peers import PEERS

_JUDGE = Path(sys.executable).with_name("judge")
_BARE_FORK = Path(__file__).with_name("bare_fork.py")
_BUNDLED = Path(__file__).parents[1] / "problems/bunny-escape"
_CORES = sorted(os.sched_getaffinity(0))[:2]

Row = tuple[str, str, str, str]  # measure, result, target, the times behind it


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(command: Sequence[object], cores: int = 2) -> Cost:
    """Run a command and return its cost. A `judge run` that rejects a case is an error."""
    os.sched_setaffinity(0, _CORES[:cores])
    start = time.perf_counter()
    child = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    seconds = time.perf_counter() - start
    child.returncode = os.waitstatus_to_exitcode(status)
    os.sched_setaffinity(0, _CORES)
    if child.returncode:
        raise subprocess.CalledProcessError(child.returncode, child.args)
    return Cost(seconds, usage.ru_maxrss / 1024)


def judging(work: workload.Workload, jobs: int = 2, cores: int = 2) -> Callable[[], float]:
    return lambda: measure(_command(work, jobs), cores).seconds


def judging_anew(work: workload.Workload, cores: int = 2, *options: str) -> Callable[[], float]:
    """Return the cost of judging files that are all new, on a problem that is cached."""

    def timer() -> float:
        work.renew()
        return measure([*_command(work, cores), *options], cores).seconds

    return timer


def _command(work: workload.Workload, jobs: int = 2) -> list[object]:
    return [_JUDGE, "run", work.spec, *work.submissions, "-j", jobs]


def medians(rounds: int, *timers: Callable[[], float]) -> list[float]:
    """Return each timer's median. They take turns, so that drift affects all of them alike."""
    timings = [[timer() for timer in timers] for _ in range(rounds + 1)]  # one to warm up
    return [median(column) for column in zip(*timings[1:], strict=True)]


def _bare(work: workload.Workload, cores: int) -> tuple[float, float]:
    """Return the seconds taken in one process, and with a fork for each case."""
    os.sched_setaffinity(0, _CORES[:cores])
    command = [sys.executable, _BARE_FORK, work.submissions[0], work.folder / "cases.json"]
    plain, forked = map(float, subprocess.check_output(command).split())  # type: ignore[arg-type]
    os.sched_setaffinity(0, _CORES)
    return plain, forked


def case_costs(root: Path, cores: int) -> tuple[float, float]:
    """Return the milliseconds of one more case and of a bare fork, less the solution's own."""
    one, many = workload.make(root, 1, 1), workload.make(root, 1, 401)
    base, total, plain, forked = medians(
        7,
        judging(one, 1, cores),
        judging(many, 1, cores),
        lambda: _bare(many, cores)[0],
        lambda: _bare(many, cores)[1],
    )
    return (total - base - plain) / 400 * 1000, (forked - plain) / 401 * 1000


def per_case(root: Path) -> Iterator[Row]:
    for label, cores, target in (("with a spare core", 2, 2), ("on one core", 1, 3)):
        ours, fork = case_costs(root, cores)
        times = f"{ours:.2f} ms, {fork:.2f} ms"
        yield f"one more case {label}, in bare forks", f"{ours / fork:.1f}", f"≤ {target}", times


def start_up(root: Path) -> Iterator[Row]:
    solution = _BUNDLED / "reference.py"
    bare, ours, changed, bundled = medians(
        21,
        lambda: measure([sys.executable, "-c", "pass"]).seconds,
        judging(workload.make(root, 1, 1)),
        judging_anew(workload.make(root / "changed", 1, 1)),
        lambda: measure([_JUDGE, "run", _BUNDLED.name, solution]).seconds,
    )
    times = f"{ours * 1000:.0f} ms, {bare * 1000:.1f} ms"
    yield "a one-case run, in interpreter starts", f"{ours / bare:.1f}", "≤ 7", times
    label = "the same on a changed file, which is compiled and reviewed"
    yield label, f"{changed / bare:.1f}", "", f"{changed * 1000:.0f} ms"

    [result] = judge.run(_BUNDLED.name, solution)
    own = result.cpu_ms / 1000
    extra = (bundled - own - ours) / len(result.cases) * 1000
    times = f"{bundled * 1000:.0f} ms for {len(result.cases)} cases, {own * 1000:.0f} ms its own"
    yield "a bundled problem, ms a case beyond that", f"{extra:.1f}", "≤ one more case", times


def scaling(root: Path) -> Iterator[Row]:
    work = workload.make(root, 20, 50)
    one_core, two_cores = medians(5, judging_anew(work, 1), judging_anew(work))
    times = f"{one_core:.2f} s, {two_cores:.2f} s"
    yield "20 x 50: speed-up of two cores over one", f"{one_core / two_cores:.2f}", "≥ 1.7", times
    for submissions, cases in ((200, 50), (20, 500)):
        larger = workload.make(root, submissions, cases)
        measure([_JUDGE, "run", larger.spec, larger.submissions[0]])  # to cache the spec
        [before], cost, [after] = (
            medians(3, judging_anew(work)),
            measure(_command(larger)),
            medians(3, judging_anew(work)),
        )
        name, ratio = f"{submissions} x {cases}", f"{2 * cost.seconds / (before + after):.1f}"
        yield f"{name}: time over that of 20 x 50", ratio, "≤ 10", f"{cost.seconds:.1f} s"
        yield f"{name}: the judge's memory, MB", f"{cost.megabytes:.0f}", "≤ 300", ""


def against_peers(root: Path, home: Path) -> Iterator[Row]:
    work = workload.make(root, 20, 50)
    for name, (set_up, target) in PEERS.items():
        label = f"20 x 50: speed-up over {name}"
        try:
            contender = set_up(home, work)
        except subprocess.CalledProcessError:
            yield label, "does not install", f"≥ {target}", ""
            continue
        start = time.perf_counter()
        accepted = contender()
        theirs = time.perf_counter() - start
        assert accepted == work.runs, f"{name} accepted {accepted} of {work.runs}"
        ours, unreviewed = medians(5, judging_anew(work), judging_anew(work, 2, "--no-review"))
        yield label, f"{theirs / ours:.1f}", f"≥ {target}", f"{theirs:.1f} s, {ours:.2f} s"
        yield "the same with --no-review", f"{theirs / unreviewed:.1f}", "", f"{unreviewed:.2f} s"


def main() -> None:
    parts = {part.__name__: part for part in (per_case, start_up, scaling)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers", type=Path, metavar="FOLDER", help="install and time them too")
    parser.add_argument("--only", choices=parts)
    options = parser.parse_args()
    compileall.compile_dir(judge.__path__[0], quiet=1)  # as in an installed copy
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JUDGE_CACHE_DIR"] = f"{folder}/cache"
        chosen = [parts[options.only]] if options.only else parts.values()
        rows = [row for part in chosen for row in part(Path(folder))]
        if options.peers:
            rows += against_peers(Path(folder), options.peers.absolute())
    headers = ("Measure", "Result", "Target", "Times")
    print(tabulate(rows, headers, tablefmt="github", disable_numparse=True))


if __name__ == "__main__":
    main()
