"""Times the first `judge run` on a million values, against a process that loads them as JSON.

Needs Linux: python -m benchmarks.large_inputs [--rounds N] [WORDS OF A ROW...]
"""

import argparse
import json
import multiprocessing
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from typing import Any, NamedTuple

from tabulate import tabulate

from benchmarks.listing import install
from benchmarks.speed import Cost, measure
from benchmarks.workload import as_text, write

_SIZE = 1_000_000
_JUDGE = "from judge.__main__ import main; main()"
_GENERATOR = f"def many(rng):\n    return (rng.choices(range({_SIZE}), k={_SIZE}),)\n"
_LIMITS = "limits: {time: 10s, memory: 1GB, output: 64MB}"


def _integers(rng: Random, size: int = _SIZE) -> list[int]:
    return rng.choices(range(_SIZE), k=size)


_SHAPES: dict[str, tuple[str, Callable[[Random], list[Any]]]] = {
    "integers": ("list[int]", _integers),
    "floats": ("list[float]", lambda rng: [number / 1000 for number in _integers(rng)]),
    "strings": ("list[str]", lambda rng: [f"w{number}" for number in _integers(rng)]),
    "a grid": ("list[list[int]]", lambda rng: [_integers(rng, 1000) for _ in range(1000)]),
    "pairs": (
        "list[tuple[int, int]]",
        lambda rng: [_integers(rng, 2) for _ in range(_SIZE // 2)],
    ),
}


class Way(NamedTuple):
    """A way to give an input. In `case`, JSON stands for the values and SIZE for their number."""

    shape: str
    name: str
    case: str = "{input: {items: !file items.json}, output: SIZE}"
    bounds: str = "{}"
    is_apart: bool = False  # in a file for `--cases`
    is_echo: bool = False  # the answer is the input


_YAML, _TEXT = (f"{{input: [!file items.{it}], output: SIZE}}" for it in ("yaml", "txt"))
_ECHO = "{input: [!file items.json], output: !file items.json}"
_WAYS = (
    Way("integers", "a JSON file"),
    Way("integers", "a YAML file, one a line", _YAML),
    Way("integers", "a text file, one a line", _TEXT),
    Way("integers", "inline, by name", "{input: {items: JSON}, output: SIZE}"),
    Way("integers", "inline, by position", "{input: [JSON], output: SIZE}"),
    Way("integers", "inline, as LeetCode prints it", "input: items = JSON\n    output: SIZE"),
    Way("integers", "--cases", "{input: {items: JSON}, output: SIZE}", is_apart=True),
    Way("integers", "a generator and a reference", "{generate: many}"),
    Way("integers", "with bounds", bounds=f"{{items: {{min: 0, max: {_SIZE}}}}}"),
    Way("integers", "with an answer as large", _ECHO, is_echo=True),
    Way("floats", "with bounds", bounds="{items: {min: 0, max: 1000}}"),
    Way("floats", "with an answer as large", _ECHO, is_echo=True),
    Way("strings", "with bounds", bounds="{items: {alphabet: w0123456789}}"),
    Way("strings", "a YAML file, one a line", _YAML),
    Way("a grid", "with bounds", bounds="{items: {min: 0, rows: 1000, columns: 1000}}"),
    Way("a grid", "a text file", _TEXT),
    Way("pairs", "with bounds", bounds="{items: {min: 0}}"),
    Way("pairs", "with an answer as large", _ECHO, is_echo=True),
)


def _lay_out(way: Way, folder: Path) -> None:
    type_, make = _SHAPES[way.shape]
    items = make(Random(1))
    write(folder / "items.json", as_json := json.dumps(items))
    if way.case == _YAML:
        write(folder / "items.yaml", "".join(f"- {item}\n" for item in items))
    elif way.case == _TEXT:
        write(folder / "items.txt", as_text([it if type(it) is list else [it] for it in items]))
    solution = f"def solve(items):\n    return {'items' if way.is_echo else 'len(items)'}\n"
    write(folder / "mine.py", solution)
    if "generate" in way.case:
        write(folder / "inputs.py", _GENERATOR)
        write(folder / "reference.py", solution)
    cases = f"cases:\n  - {way.case}\n".replace("SIZE", str(len(items))).replace("JSON", as_json)
    returns = type_ if way.is_echo else "int"
    head = f"function: solve\nparameters:\n  items: {type_}\nreturns: {returns}\n"
    write(folder / "problem.yaml", f"{head}bounds: {way.bounds}\n{_LIMITS}\n")
    with (folder / ("cases.yaml" if way.is_apart else "problem.yaml")).open("a") as file:
        file.write(cases)


def _costs(way: Way, copy: Path, rounds: int) -> list[Cost]:
    """Return the median costs of a run with an empty cache, and of `json.load`."""
    with tempfile.TemporaryDirectory() as folder:
        # A child's peak memory starts from its parent's, so this process never holds the values.
        (writer := multiprocessing.Process(target=_lay_out, args=(way, Path(folder)))).start()
        writer.join()
        os.chdir(folder)
        run = ["-c", _JUDGE, "run", "problem.yaml", "mine.py"]
        run += ["--cases", "cases.yaml"] * way.is_apart
        load = ["-c", "import json; json.load(open('items.json'))"]
        taken = []
        for turn in range(rounds):
            python = "env", f"PYTHONPATH={copy}", f"JUDGE_CACHE_DIR={folder}/{turn}", sys.executable
            taken.append([measure([*python, *command]) for command in (run, load)])
        os.chdir(copy)
    return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*taken, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("words", nargs="*", help="measure only the rows that hold one of these")
    args, rows = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as folder:
        copy = install(Path(folder))
        for way in _WAYS:
            name = f"{way.shape}: {way.name}"
            if any(words in name for words in args.words or [""]):
                ours, load = _costs(way, copy, args.rounds)
                times = ", ".join(f"{cost.seconds * 1000:.0f} ms" for cost in (ours, load))
                sizes = ", ".join(f"{cost.megabytes:.0f}" for cost in (ours, load))
                rows.append((name, f"{ours.seconds / load.seconds:.1f}", times, sizes))
    headers = "Input", "Time over json.load", "Times", "Peak memory, MB"
    print(tabulate(rows, headers, tablefmt="github", disable_numparse=True))


if __name__ == "__main__":
    main()
