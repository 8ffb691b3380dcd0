"""Other judges on the same work, each installed in an environment of its own and on two cores."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.workload import Workload, as_text, write

Contender = Callable[[], int]  # judges the workload, and says how many cases it accepted

_LANES = 2
_PYTHON = str(Path(sys.executable).resolve())


def installed(home: Path, package: str, program: str) -> str:
    scripts = home / package / "bin"
    if not (scripts / program).exists():
        subprocess.run([sys.executable, "-m", "venv", scripts.parent], check=True)
        subprocess.run([scripts / "pip", "install", "--quiet", package], check=True)
    return str(scripts / program)


def _output(command: Sequence[object], folder: Path, stdin: str = "") -> str:
    return subprocess.run(
        list(map(str, command)),
        cwd=folder,
        env={"PATH": "/usr/bin:/bin", "HOME": str(folder), "LANG": "C.UTF-8"},
        input=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ).stdout


def _in_lanes(judge: Callable[[list[Path]], int], work: Workload) -> Contender:
    def contender() -> int:
        with ThreadPoolExecutor(_LANES) as pool:
            return sum(pool.map(judge, [work.submissions[lane::_LANES] for lane in range(_LANES)]))

    return contender


def _write_cases(folder: Path, work: Workload) -> None:
    for number, (grid, answer) in enumerate(work.cases):
        write(folder / f"{number}.in", as_text(grid))
        write(folder / f"{number}.out", f"{answer}\n")


def dmoj(home: Path, work: Workload) -> Contender:
    program, folder = installed(home, "dmoj", "dmoj-cli"), work.folder / "dmoj"
    _write_cases(folder / "problems/walk", work)
    cases = [{"in": f"{n}.in", "out": f"{n}.out", "points": 1} for n in range(len(work.cases))]
    write(folder / "problems/walk/init.yml", json.dumps({"test_cases": cases}))
    settings = {
        "problem_storage_globs": [f"{folder}/problems/*"],
        "runtime": {"python3": _PYTHON},
        "extra_fs": {"PY3": [{"recursive_dir": sys.base_prefix}]},
    }
    config = write(folder / "settings.yml", json.dumps(settings))
    command = [program, "-c", config, "-e", "PY3", "--no-ansi", "--skip-self-test"]

    def judge(files: list[Path]) -> int:
        orders = "".join(f"submit walk PY3 {file} -tl 2 -ml 262144\n" for file in files)
        lines = _output(command, folder, orders).splitlines()
        return sum(line.startswith("Test case") and " AC " in line for line in lines)

    return _in_lanes(judge, work)


def oj(home: Path, work: Workload) -> Contender:
    program, folder = installed(home, "online-judge-tools", "oj"), work.folder / "oj"
    _write_cases(folder / "test", work)
    # A fresh record of its update check keeps it off the network.
    checked = {"time": int(time.time()), "version": "0"}
    record = dict.fromkeys(("online-judge-tools", "online-judge-api-client"), checked)
    write(folder / ".cache/online-judge-tools/pypi.json", json.dumps(record))
    # An empty environment's interpreter, so that start-up hooks of other packages cost it nothing.
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "bare"], check=True)

    def judge(files: list[Path]) -> int:
        runners = (f"{folder}/bare/bin/python {file}" for file in files)
        commands = ([program, "test", "-c", runner, "-t", 2, "--mle", 256] for runner in runners)
        return sum(_output(command, folder).count("[SUCCESS] AC") for command in commands)

    return _in_lanes(judge, work)


PEERS = {"DMOJ": (dmoj, 25), "oj": (oj, 8)}  # with the speed-up to reach
