"""What `judge fuzz old.py new.py` finds in five seconds, beside Hypothesis and CrossHair.

    python -m benchmarks.comparing QUIXBUGS HUMANEVALFIX [--only TOOL]... [--names NAME...]

QUIXBUGS is a checkout of jkoppel/QuixBugs, and HUMANEVALFIX is the Python humanevalpack.jsonl of
bigcode-project/octopack. CrossHair must be installed. The peers run in a box, as the programs are
other people's. `copies` compares each right program with itself, where any finding is false.
"""

import argparse
import ast
import json
import marshal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

from tabulate import tabulate

import judge
from judge.sandbox import guest
from judge.sandbox.box import Stopped
from judge.sandbox.policy import Isolation, Limits, Policy
from judge.sandbox.sandbox import Sandbox

_SECONDS = 5
_SECONDS_FOR_A_COPY = 0.5  # each takes all of its time
_GRACE = 5  # for a peer to start and to stop
_FOUND = 9  # the exit status of the script for Hypothesis; CrossHair prints what it found
_POLICY = Policy((guest.EXECUTE,), Isolation.FULL, programs=(sys.prefix, sys.base_prefix))
_LIMITS = Limits(time=_SECONDS + _GRACE, memory=2 << 30)

# Neither peer can learn types from an example, so each gets them written out.
_TYPED = """\
import types, {module}
def f({parameters}):
    result = {module}.{name}({names})
    return list(result) if isinstance(result, types.GeneratorType) else result
"""
_HYPOTHESIS = f"""\
import copy, os, signal, time, typing
from hypothesis import HealthCheck, given, settings, strategies
import typed_old, typed_new

def hang(*_):
    raise TimeoutError

def outcome(function, arguments):
    signal.setitimer(signal.ITIMER_REAL, 0.5)
    try:
        return function(*copy.deepcopy(arguments))
    except Exception as error:
        return type(error)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)

@settings(max_examples=10**9, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(strategies.tuples(*map(strategies.from_type, typing.get_type_hints(typed_old.f).values())))
def compare(arguments):
    old, new = outcome(typed_old.f, arguments), outcome(typed_new.f, arguments)
    if old != new and repr(old) != repr(new):
        os._exit({_FOUND})
    if time.monotonic() > end:
        os._exit(0)

signal.signal(signal.SIGALRM, hang)
end = time.monotonic() + {_SECONDS}
try:
    compare()
finally:
    os._exit(2)
"""


class Pair(NamedTuple):
    label: str
    name: str
    right: str
    wrong: str
    sample: list[object]  # one call's arguments
    is_told: bool  # whether the judge is given that call, or has only the file


def quixbugs(checkout: Path) -> Iterator[Pair]:
    """Yield each program with its first stored input that holds nothing empty."""
    for file in sorted((checkout / "json_testcases").glob("*.json")):
        inputs = (json.loads(line)[0] for line in file.read_text().splitlines() if line.strip())
        sample = next(it for it in inputs if [] not in it)
        folders = ("correct_python_programs", "python_programs")
        right, wrong = ((checkout / it / f"{file.stem}.py").read_text() for it in folders)
        yield Pair(file.stem, file.stem, right, wrong, sample, True)


def humanevalfix(file: Path) -> Iterator[Pair]:
    for task in map(json.loads, file.read_text().splitlines()):
        right, wrong = (
            task["prompt"] + task[it] for it in ("canonical_solution", "buggy_solution")
        )
        sample = max(_literal_calls(task["test"], task["entry_point"]), key=_detail, default=[])
        yield Pair(task["task_id"], task["entry_point"], right, wrong, sample, False)


def _literal_calls(test: str, name: str) -> Iterator[list[object]]:
    for node in ast.walk(ast.parse(test)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) in (name, "candidate"):
            with suppress(ValueError):
                yield list(map(ast.literal_eval, node.args))


def _detail(sample: list[object]) -> int:
    return len(_type_of(tuple(sample)))


def _type_of(value: object) -> str:
    def among(items: object) -> str:
        return " | ".join(sorted(set(map(_type_of, items)))) or "int"  # type: ignore[call-overload]

    if isinstance(value, dict):
        return f"dict[{among(value)}, {among(value.values())}]"
    if isinstance(value, tuple):
        return f"tuple[{', '.join(map(_type_of, value)) or '()'}]"
    if isinstance(value, list):
        return f"list[{among(value)}]"
    return "None" if value is None else type(value).__name__


def by_judge(pair: Pair, seconds: float = _SECONDS) -> str:
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, "old.py"), Path(folder, "new.py")]
        for file, code in zip(files, (pair.right, pair.wrong), strict=True):
            file.write_text(code)
        examples = [f"{pair.name}(*{pair.sample!r})"] * pair.is_told
        try:
            hunt = judge.fuzz(
                None, files, function=pair.name, examples=examples, seconds=seconds, seed=1
            )
        except judge.UsageError:
            return "inconclusive"
    if any(result.counterexample for result in hunt.results):
        return "found"
    return "inconclusive" if hunt.results[0].inconclusive else "not found"


def _in_a_box(pair: Pair, command: list[str]) -> str:
    parameters = {f"a{number}": _type_of(value) for number, value in enumerate(pair.sample)}
    for node in ast.parse(pair.right).body:  # its own annotations, or else the commonest type
        if isinstance(node, ast.FunctionDef) and node.name == pair.name and not pair.sample:
            parameters = {
                it.arg: ast.unparse(it.annotation or ast.Name("list[int]")) for it in node.args.args
            }
    listed = ", ".join(f"{name}: {kind}" for name, kind in parameters.items())
    files = {"old.py": pair.right, "new.py": pair.wrong, "with_hypothesis.py": _HYPOTHESIS}
    for module in ("old", "new"):
        typed = _TYPED.format(
            module=module, name=pair.name, parameters=listed, names=", ".join(parameters)
        )
        files[f"typed_{module}.py"] = f"from typing import *\n{typed}"
    with (
        Sandbox(_POLICY) as sandbox,
        sandbox.box(guest.EXECUTE, _LIMITS, seconds=_LIMITS.time) as box,
    ):
        box.write_files(tuple((name, code.encode()) for name, code in files.items()))
        with suppress(Stopped):  # it exits, and so never replies
            box.ask(marshal.dumps(([sys.executable, "-u", *command], {})), _LIMITS.time)
        return "found" if box.close().code == _FOUND or "Given: " in box.prints else "not found"


def by_hypothesis(pair: Pair) -> str:
    return _in_a_box(pair, ["with_hypothesis.py"])


def by_crosshair(pair: Pair) -> str:
    options = [f"--per_condition_timeout={_SECONDS}", "--exception_equivalence=SAME_TYPE"]
    return _in_a_box(
        pair, ["-m", "crosshair", "diffbehavior", *options, "typed_old.f", "typed_new.f"]
    )


_TOOLS: dict[str, Callable[[Pair], str]] = {
    "judge": by_judge,
    "hypothesis": by_hypothesis,
    "crosshair": by_crosshair,
    "copies": lambda pair: by_judge(pair._replace(wrong=pair.right), _SECONDS_FOR_A_COPY),
}


def measure(tool: str, pairs: list[Pair]) -> list[object]:
    outcomes, times = {}, []
    for pair in pairs:
        start = time.monotonic()
        outcomes[pair.label] = _TOOLS[tool](pair)
        times.append(time.monotonic() - start)
        print(tool, pair.label, outcomes[pair.label], f"{times[-1]:.1f} s", file=sys.stderr)
    usual = "not found" if tool == "copies" else "found"
    others = [f"{label} ({it})" for label, it in outcomes.items() if it != usual]
    found = f"{list(outcomes.values()).count('found')} of {len(pairs)}"
    listed = ", ".join(others) if len(others) < 12 else f"{len(others)} others"
    return [found, f"{median(times):.1f}", f"{max(times):.1f}", listed]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("quixbugs", type=Path)
    parser.add_argument("humanevalfix", type=Path)
    parser.add_argument("--only", choices=_TOOLS, action="append")
    parser.add_argument("--names", nargs="+", help="of the pairs to take, such as gcd or Python/3")
    given = parser.parse_args()
    sets = {"QuixBugs": quixbugs(given.quixbugs), "HumanEvalFix": humanevalfix(given.humanevalfix)}
    rows = [
        [title, tool, *measure(tool, chosen)]
        for title, pairs in sets.items()
        if (chosen := [it for it in pairs if not given.names or it.label in given.names])
        for tool in given.only or _TOOLS
    ]
    print(tabulate(rows, ("Pairs", "Tool", "Found", "Median s", "Most s", "The rest"), "github"))


if __name__ == "__main__":
    main()
