"""Times `judge grade --db` on a class, on an unchanged rerun, and on a class ten times as large.

Needs Linux and two idle cores: python -m benchmarks.classroom [--submissions N]
"""

import argparse
import compileall
import os
import sys
import tempfile
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tabulate import tabulate

import judge
from benchmarks.speed import Cost, Row, case_costs, measure, medians
from benchmarks.workload import write
from judge.classroom.history import read_scoreboard

_JUDGE = Path(sys.executable).with_name("judge")
_PROBLEMS = ("bunny-escape", "maze-ii", "the-maze")
_BUNDLED = Path(__file__).parents[1] / "problems"
_CORES = 2
_GROWTH = 10


class Course(NamedTuple):
    """Every author hands in each problem's reference, made distinct so that nothing is shared."""

    folder: Path
    submissions: int

    @classmethod
    def make(cls, root: Path, submissions: int) -> "Course":
        folder = Path(tempfile.mkdtemp(dir=root))
        for number in range(submissions):
            author, problem = f"author{number // 3}", _PROBLEMS[number % 3]
            source = (_BUNDLED / problem / "reference.py").read_text()
            write(folder / "class" / author / f"{problem}.py", f"{source}\nID = '{uuid.uuid4()}'\n")
        return cls(folder, submissions)

    def grade(self) -> Cost:
        problems = (f"--problem={problem}" for problem in _PROBLEMS)
        options = ("--db", self.folder / "marks.db", "-j", _CORES)
        return measure([_JUDGE, "grade", self.folder / "class", *problems, *options])

    def results(self, *, reused: int) -> list[judge.Result]:
        board = read_scoreboard(self.folder / "marks.db")
        accepted = [result for result in board.results if result.verdict is judge.Verdict.AC]
        assert (len(accepted), board.reused) == (self.submissions, reused)
        return accepted


def rows(root: Path, submissions: int) -> Iterator[Row]:
    Course.make(root, len(_PROBLEMS)).grade()  # to cache the problems
    course = Course.make(root, submissions)
    before, first, after = case_costs(root, 1)[0], course.grade(), case_costs(root, 1)[0]
    results = course.results(reused=0)
    own = sum(result.cpu_ms for result in results) / 1000
    cases, each = sum(len(result.cases) for result in results), (before + after) / 2
    ideal = (own + cases * each / 1000) / _CORES
    times = f"{first.seconds:.1f} s; {own:.1f} s their own, {cases} cases at {each:.2f} ms"
    yield f"{submissions}: time over the ideal", f"{first.seconds / ideal:.2f}", "≤ 1.3", times

    [rerun] = medians(5, lambda: course.grade().seconds)
    course.results(reused=submissions)
    ratio = f"{first.seconds / rerun:.1f}"
    yield f"{submissions}: speed-up of an unchanged rerun", ratio, "> 20", f"{rerun:.2f} s"

    large = Course.make(root, submissions * _GROWTH)
    cost, again = large.grade(), Course.make(root, submissions).grade()
    large.results(reused=0)
    ratio = f"{2 * cost.seconds / (first.seconds + again.seconds):.1f}"
    name = large.submissions
    yield f"{name}: time over that of {submissions}", ratio, f"≤ {_GROWTH}", f"{cost.seconds:.0f} s"
    megabytes = max(cost.megabytes, large.grade().megabytes)
    yield f"{name}: the judge's memory, MB", f"{megabytes:.0f}", "< 500", ""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--submissions", type=int, default=300, metavar="N")
    options = parser.parse_args()
    compileall.compile_dir(judge.__path__[0], quiet=1)  # as in an installed copy
    with tempfile.TemporaryDirectory() as folder:
        os.environ["JUDGE_CACHE_DIR"] = f"{folder}/cache"
        table = list(rows(Path(folder), options.submissions))
    headers = ("Measure", "Result", "Target", "Times")
    print(tabulate(table, headers, tablefmt="github", disable_numparse=True))


if __name__ == "__main__":
    main()
