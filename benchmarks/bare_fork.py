"""The yardstick: prints the seconds that a workload takes in one process, and with a fork a case.

It is a script of its own because the cost of a fork follows the size of the process.
"""

import json
import os
import sys
import time
from collections.abc import Callable
from typing import Any


def forked(function: Callable[[object], int], argument: object) -> int:
    reader, writer = os.pipe()
    if not (pid := os.fork()):
        os.write(writer, str(function(argument)).encode())
        os._exit(0)
    os.close(writer)
    answer = int(os.read(reader, 100))
    os.close(reader)
    os.waitpid(pid, 0)
    return answer


def main(solution: str, cases_file: str) -> None:
    names: dict[str, Any] = {"__name__": "solution"}
    with open(solution) as source, open(cases_file) as stored:
        exec(source.read(), names)
        cases = json.load(stored)
    for call in (names["walk"], lambda grid: forked(names["walk"], grid)):
        start = time.perf_counter()
        assert all(call(grid) == answer for grid, answer in cases)
        print(time.perf_counter() - start)


if __name__ == "__main__":
    main(*sys.argv[1:])
