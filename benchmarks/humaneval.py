"""`judge grade` beside OpenAI's harness, on HumanEval's canonical solutions.

    python -m benchmarks.humaneval HumanEval.jsonl.gz

Nothing else goes through that harness, which confines nothing. It is installed in an environment
of its own, kept under --home. Both are timed as whole commands, in turns, with as many workers.
"""

import argparse
import compileall
import json
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

from benchmarks.peers import installed
from judge.engine.pool import usable_cores
from judge.formats.catalogue import locate
from judge.formats.humaneval.tasks import read_tasks
from judge.sandbox.boot import PACKAGE

_THEIRS = """
import sys
from human_eval.evaluation import evaluate_functional_correctness as evaluate
samples, tasks, workers = sys.argv[1:]
print(evaluate(samples, k=[1], n_workers=int(workers), problem_file=tasks)["pass@1"])
"""


def _write_samples(tasks: str, file: Path, copies: int) -> int:
    rows = [
        json.dumps({"task_id": name, "completion": task.canonical.code})
        for name, task in read_tasks(locate(tasks)).items()
        if task.canonical
    ]
    file.write_text("\n".join(rows * copies))
    return len(rows) * copies


def _timed(command: Sequence[object]) -> tuple[float, float, str]:
    """Return a command's wall seconds, the CPU seconds of all its processes, and its output."""
    wall, cpu = time.perf_counter(), _cpu_of_children()
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, check=True)
    return time.perf_counter() - wall, _cpu_of_children() - cpu, done.stdout


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tasks")
    parser.add_argument("--copies", type=int, default=1, help="samples of each task")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("--home", type=Path, default=Path(tempfile.gettempdir(), "judge-peers"))
    options = parser.parse_args()
    python = Path(installed(options.home, "human-eval", "evaluate_functional_correctness"))
    compileall.compile_dir(PACKAGE, quiet=2)  # as installing does
    times: dict[str, list[tuple[float, float]]] = {"judge": [], "human-eval": []}
    with tempfile.TemporaryDirectory() as folder:
        samples, tasks, jobs = Path(folder, "samples.jsonl"), options.tasks, options.jobs
        number = _write_samples(tasks, samples, options.copies)
        ours = [sys.executable, "-m", "judge", "grade", samples, "--problem", tasks, "-j", jobs]
        commands = {
            "judge": [*ours, "--isolation", "full", "--format", "json"],
            "human-eval": [python.with_name("python"), "-c", _THEIRS, samples, tasks, jobs],
        }
        for _ in range(options.rounds):
            for name, command in commands.items():
                wall, cpu, printed = _timed(command)
                is_ours = name == "judge"
                score = (
                    json.loads(printed)["pass_at_k"]["1"] if is_ours else float(printed.split()[-1])
                )
                if score != 1:
                    sys.exit(f"{name} gives the canonical solutions a pass@1 of {score}")
                times[name].append((wall, cpu))
    print(f"{number} samples, {jobs} workers, median of {options.rounds}")
    medians = {name: list(map(median, zip(*runs, strict=True))) for name, runs in times.items()}
    for name, (wall, cpu) in medians.items():
        print(f"{name:<12}{wall:6.2f} s wall {cpu:6.2f} s CPU")
    wall, cpu = (theirs / mine for mine, theirs in zip(*medians.values(), strict=True))
    print(f"human-eval takes {wall:.2f} times the wall time and {cpu:.2f} times the CPU time")


if __name__ == "__main__":
    main()
