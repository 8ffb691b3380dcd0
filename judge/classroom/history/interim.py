"""The scoreboard so far, which is all that a first grading leaves if it is killed."""

import time
from collections.abc import Callable, Collection
from dataclasses import replace

from judge.model.results import Result
from judge.standings.points import Scoreboard, Standing
from judge.verdicts import Verdict

_FREE_SECONDS = 0.2  # within which a small class is brought up to date at every result
_SHARE_OF_TIME = 0.02


def sparingly(action: Callable[[], None]) -> Callable[[], None]:
    """Skips calls, so that the action takes only a small share of the time, whatever it costs."""
    start, spent = time.monotonic(), 0.0

    def call() -> None:
        nonlocal spent
        if spent <= _FREE_SECONDS + _SHARE_OF_TIME * (time.monotonic() - start):
            before = time.thread_time()
            action()
            spent += time.thread_time() - before

    return call


def with_pending(board: Scoreboard, waiting: Collection[tuple[str, str, str]]) -> Scoreboard:
    """Files that wait, by author, problem and name, were marked as judge errors: with no score."""

    def result(old: Result) -> Result:
        if old.verdict is Verdict.JE and (old.author, old.problem, old.file) in waiting:
            return replace(old, verdict=Verdict.PENDING, cases=())
        return old

    def standing(old: Standing) -> Standing:
        tries = (
            replace(each, verdict=Verdict.PENDING)
            if (old.author, each.problem, each.file) in waiting
            else each
            for each in old.tries
        )
        return replace(old, tries=tuple(tries))

    results, standings = map(result, board.results), map(standing, board.standings)
    return replace(board, results=tuple(results), standings=tuple(standings))
