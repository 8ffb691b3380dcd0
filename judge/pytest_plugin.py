"""The `judge` fixture. Every pytest run imports this module, so it imports nothing until used."""

from collections.abc import Callable
from typing import Any, NoReturn, TypeVar

import pytest

T = TypeVar("T")

_WIDTH = 100
_OWN_CODE = {"isolation": "auto"}  # pytest would run these files unconfined anyway


class Judge:
    """Assertions on solution files. Options are those of `judge.run` and `judge.fuzz`."""

    def assert_accepted(self, problem: Any, files: Any, **options: Any) -> None:
        from judge.api import run
        from judge.reports.terminal.explanation import explain
        from judge.verdicts import Verdict

        results = _call(run, problem, files, **_OWN_CODE | options)
        if rejected := [result for result in results if result.verdict is not Verdict.AC]:
            _fail("\n\n".join(explain(result, _WIDTH) for result in rejected))

    def assert_survives_fuzzing(
        self, problem: Any, files: Any, *, seed: int | None = 0, **options: Any
    ) -> None:
        """By default on a thousand seeded inputs, so that the test is repeatable."""
        from judge.fuzzing.fuzz import fuzz
        from judge.reports.terminal.fuzzing import explain_hunt

        if not options.keys() & {"seconds", "inputs"}:
            options["inputs"] = 1000
        hunt = _call(fuzz, problem, files, seed=seed, **_OWN_CODE | options)
        if any(result.counterexample for result in hunt.results):
            _fail(explain_hunt(hunt, _WIDTH))


def _call(action: Callable[..., T], *arguments: Any, **options: Any) -> T:
    """A mistake in the test is told in a line, not under pages of the judge's own source."""
    from judge.errors import UsageError

    try:
        return action(*arguments, **options)
    except UsageError as error:
        _fail(f"judge: {error}")


def _fail(explanation: str) -> NoReturn:
    from click import unstyle

    raise pytest.fail.Exception(unstyle(explanation), pytrace=False) from None


@pytest.fixture(name="judge", scope="session")
def judge_fixture() -> Judge:
    """Runs files in the judge's sandbox, and fails the test with its explanation.
    judge.assert_accepted("maze-ii", "mine.py")
    judge.assert_survives_fuzzing("maze-ii", "mine.py")
    judge.assert_survives_fuzzing(None, ["old.py", "new.py::merge"])
    """
    return Judge()
