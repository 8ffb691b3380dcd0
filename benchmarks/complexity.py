"""How often `judge run --complexity` is right, wrong or undecided, on real timings.

python -m benchmarks.complexity [--repeats N] [--only WORD] [--record FILE]
"""

import argparse
import json
import os
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tabulate import tabulate

import judge
from judge.practice.complexity.measuring import Complexity, measure_growth

_SPEC = """\
title: Growth
function: solve
parameters: {{a: "list[int]"}}
returns: Any
growth: {{generate: numbers, from: {}, to: {}}}
cases: [{{input: {{a: [1]}}, output: 0}}]
"""
_INPUTS = "def numbers(rng, n): return ([rng.randrange(10**9) for _ in range(n)],)"
_WIDE, _USUAL, _SMALL = (500, 50_000), (100, 10_000), (20, 1000)
_OUTCOMES = ("named", "one of two", "undecided", "wrong")


class Subject(NamedTuple):
    name: str
    growth: str
    sizes: tuple[int, int]
    body: str  # of `solve(a)`, with `n = len(a)`; a bar starts a line
    above: str = ""


SUBJECTS = (
    Subject("two ends", "1", _WIDE, "return a[0] + a[-1]"),
    Subject("fixed loop", "1", _WIDE, "return sum(a[i] for i in range(200))"),
    Subject("halving", "log n", _WIDE, "s = 0|while n: n //= 2; s += a[n] % 7|return s"),
    Subject(
        "binary searches",
        "log n",
        _USUAL,
        "for x in range(20):| lo, hi = 0, n| while lo < hi:|  mid = (lo + hi) // 2"
        "|  if a[mid] < x: lo = mid + 1|  else: hi = mid",
    ),
    Subject("trial division", "sqrt n", _WIDE, "i = s = 1|while i * i <= n: s += n % i; i += 1"),
    Subject("blocks", "sqrt n", _USUAL, "for _ in range(30): s = [x % 7 for x in a[::isqrt(n)]]"),
    Subject("built-in sum", "n", _USUAL, "return sum(a)"),
    Subject("loop", "n", _USUAL, "s = 0|for x in a: s = (s * 31 + x) % 1009|return s"),
    Subject("dictionary", "n", _WIDE, "return len({x: (i, x) for i, x in enumerate(a)})"),
    Subject(
        "table kept between calls",
        "n",
        _USUAL,
        "while len(T) <= n: T.append((T[-1] * 3 + 1) % 1009)|return T[n]",
        "T = [0]",
    ),
    Subject(
        "cached recursion", "n", _USUAL, "return f(n)", "@cache|def f(k): return k and f(k - 1) + 1"
    ),
    Subject("sort", "n log n", _WIDE, "return sorted(a)[0]"),
    Subject("heap", "n log n", _USUAL, "heapify(a)|while a: heappop(a)"),
    Subject(
        "Fenwick tree",
        "n log n",
        _USUAL,
        "t = [0] * (n + 1)|for x in a:| i = x % n + 1| while i <= n: t[i] += 1; i += i & -i",
    ),
    Subject("roots", "n^1.5", (50, 5000), "for i in range(n):| for j in range(isqrt(i)): s = j"),
    Subject("block sums", "n^1.5", _SMALL, "for x in a: s = [x ^ y for y in a[: isqrt(n) * 4]]"),
    Subject("pairs", "n^2", _SMALL, "return sum(x < y for x in a for y in a)"),
    Subject("search in a list", "n^2", (40, 4000), "s = []|for x in a:| if x not in s: s += [x]"),
    Subject("copies of the rest", "n^2", (50, 5000), "while a: a = a[1:]"),
    Subject("triples", "n^3", (4, 120), "return sum(x < y < z for x in a for y in a for z in a)"),
    Subject(
        "sums of slices",
        "n^3",
        (4, 300),
        "return max(sum(a[i:j]) for j in range(n + 1) for i in range(j))",
    ),
    Subject("subsets", "exponential", (2, 20), "s = [0]|for x in a: s += [y + x for y in s]"),
    Subject(
        "Fibonacci",
        "exponential",
        (2, 30),
        "return f(n)",
        "def f(k): return k if k < 2 else f(k - 1) + f(k - 2)",
    ),
    # A cheap term of a higher class overtakes a costly one, inside the range.
    Subject("n, then n^2", "n^2", _USUAL, "for i in range(10 * n + n * n // 250): s = i"),
    Subject("1, then n", "n", _USUAL, "for i in range(2500 + n): s = i"),
)


def measure(subject: Subject, folder: Path) -> Complexity:
    (folder / "problem").mkdir(exist_ok=True)
    (folder / "problem/problem.yaml").write_text(_SPEC.format(*subject.sizes))
    (folder / "problem/inputs.py").write_text(_INPUTS)
    head = "from functools import cache|from heapq import *|from math import isqrt"
    body = f"def solve(a):|n = len(a)|{subject.body}".replace("|", "\n ")
    (folder / "mine.py").write_text(f"{head}|{subject.above}|{body}".replace("|", "\n"))
    return measure_growth(judge.load_problem(folder / "problem"), folder / "mine.py")


def outcome(subject: Subject, complexity: Complexity) -> str:
    classes = complexity.solution.fit.classes
    if not classes:
        return "undecided"
    return _OUTCOMES[len(classes) - 1] if subject.growth in classes else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--only", default="", help="subjects whose name has this word")
    parser.add_argument("--record", type=Path, help="save each subject's last timings as JSON")
    options = parser.parse_args()
    rows, total, durations, record = [], Counter[str](), [], {}
    for subject in (one for one in SUBJECTS if options.only in one.name):
        outcomes, slopes = Counter[str](), []
        for _ in range(options.repeats):
            start = time.perf_counter()
            with tempfile.TemporaryDirectory() as folder:
                complexity = measure(subject, Path(folder))
            durations.append(time.perf_counter() - start)
            timings, fit = complexity.solution
            outcomes[outcome(subject, complexity)] += 1
            slopes.append("-" if fit.exponent is None else f"{fit.exponent:.2f}")
            nanoseconds = [[size, round(seconds * 1e9)] for size, seconds in timings]
            record[subject.name] = {"class": subject.growth, "nanoseconds": nanoseconds}
        total += outcomes
        rows.append([subject.name, subject.growth, *map(outcomes.get, _OUTCOMES), " ".join(slopes)])
    rows.append(["all", "", *(total[name] for name in _OUTCOMES), ""])
    print(tabulate(rows, ["solution", "class", *_OUTCOMES, "slopes"], "github"))
    print(f"\nSeconds for one: median {median(durations):.1f}, longest {max(durations):.1f}")
    print(f"Load: {os.getloadavg()[1]:.1f} on {os.cpu_count()} cores")
    if options.record:
        lines = (f"{json.dumps(name)}: {json.dumps(entry)}" for name, entry in record.items())
        options.record.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
