"""Times the first `judge run` on Kattis packages that state no time limit.

Needs Linux: python -m benchmarks.packages PACKAGE SOLUTION [PACKAGE SOLUTION...]
Each solution should be an accepted one, far inside the limit. Every run starts with a cache that
holds only the toolchains' support files, such as precompiled headers, which no package changes.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tabulate import tabulate

_DERIVE = "import judge, sys; judge.load_problem(sys.argv[1])"


def _seconds(cache: str, *arguments: str) -> float:
    shutil.rmtree(Path(cache, "builds"), ignore_errors=True)
    for entry in filter(Path.is_file, Path(cache).iterdir()):
        entry.unlink()
    env, start = os.environ | {"JUDGE_CACHE_DIR": cache}, time.perf_counter()
    subprocess.run([sys.executable, *arguments], env=env, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", metavar="PACKAGE SOLUTION")
    if len(paths := parser.parse_args().paths) % 2:
        parser.error("give a solution after each package")
    rows = []
    with tempfile.TemporaryDirectory() as cache:
        for package, solution in zip(paths[::2], paths[1::2], strict=True):
            run = "-m", "judge", "run", package, solution
            _seconds(cache, *run)  # it makes the support files
            first, given = _seconds(cache, *run), _seconds(cache, *run, "--time-limit", "1")
            derived = _seconds(cache, "-c", _DERIVE, package)
            rows.append([Path(package).name, first / given, derived / first, first, given, derived])
    ratios = ["first run over one with a given limit", "derivation over first run"]
    times = ["first run, s", "given, s", "derivation, s"]
    print(tabulate(rows, ["package", *ratios, *times], floatfmt=".2f"))


if __name__ == "__main__":
    main()
