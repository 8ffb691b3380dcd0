"""The entry point of `judge` and `python -m judge`."""

import gc
import os
import sys

from judge.sandbox.boot import start_server_early


def main() -> None:
    is_run = sys.argv[1:2] == ["run"]
    if is_run or sys.argv[1:2] in (["grade"], ["fuzz"]):
        start_server_early()
    gc.disable()  # imports make no garbage, and collecting during them is a tenth of start-up
    if is_suite := is_run and "".join(sys.argv[2:3]).endswith(".py"):
        _start_pytest_early(sys.argv[2])
    from judge.cli.main import commands

    if is_run and not is_suite and _has_spare_core():
        start_server_early(2)  # for that core's cases, or else for the review
    if "_JUDGE_COMPLETE" in os.environ:
        from judge.cli import completion

        completion.register()
    gc.freeze()
    gc.enable()
    try:
        commands(prog_name="judge")
    finally:
        gc.freeze()  # a collection at exit would only cost time


def _has_spare_core() -> bool:
    return not hasattr(os, "sched_getaffinity") or len(os.sched_getaffinity(0)) > 1


def _start_pytest_early(test_file: str) -> None:
    """Let pytest's server boot while the command line imports, since both take about as long."""
    from judge.programs import suite_server

    suite_server.warm_up(test_file)


if __name__ == "__main__":
    main()
