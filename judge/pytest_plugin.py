"""The `judge` fixture. Every pytest run imports this module, so it imports nothing until used."""

from typing import Any

import pytest

_WIDTH = 100


class Judge:
    """Assertions on solution files. Options are those of `judge.run` and `judge.fuzz`."""

    def assert_accepted(self, problem: Any, files: Any, **options: Any) -> None:
        from judge.grading.running import run
        from judge.reporting.explanation import explain
        from judge.verdicts import Verdict

        results = run(problem, files, **options)
        if rejected := [result for result in results if result.verdict is not Verdict.AC]:
            _fail("\n\n".join(explain(result, _WIDTH) for result in rejected))

    def assert_survives_fuzzing(
        self, problem: Any, files: Any, *, seed: int | None = 0, **options: Any
    ) -> None:
        """By default on a thousand seeded inputs, so that the test is repeatable."""
        from judge.fuzzing.fuzzing import fuzz
        from judge.reporting.hunt import explain_hunt

        if not options.keys() & {"seconds", "inputs"}:
            options["inputs"] = 1000
        hunt = fuzz(problem, files, seed=seed, **options)
        if any(result.counterexample for result in hunt.results):
            _fail(explain_hunt(hunt, _WIDTH))


def _fail(explanation: str) -> None:
    from click import unstyle

    pytest.fail(unstyle(explanation), pytrace=False)


@pytest.fixture(name="judge", scope="session")
def judge_fixture() -> Judge:
    """Asserts that a file is accepted, or survives fuzzing."""
    return Judge()
