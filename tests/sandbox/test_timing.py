"""Verdicts follow CPU time, so that a busy or slow machine does not change them."""

import os

import pytest

from judge.model.runs import Failure, Returned, Run
from judge.programs.python_call import CallProgram
from judge.verdicts import Verdict
from tests.support.sandbox import home_of, needs_confinement, solution, spec

WORK = "end = time.process_time() + {}\nwhile time.process_time() < end: pass"
BURNER = "import time\nprint(flush=True)\nwhile time.process_time() < 20: pass"
RIGHT, WRONG = Returned(4, {}), Returned(5, {})


@pytest.mark.slow
@needs_confinement
def test_a_crowded_core_changes_no_verdict():
    """The judge and four busy processes share one core, which spares the rest of the machine."""
    on_one_core = f"import os; os.sched_setaffinity(0, [{max(os.sched_getaffinity(0))}])\n"
    # Given a fifth of the core, `steady` waits for longer than a solution may sleep.
    bodies = {"steady": WORK.format(0.3), "slow": WORK.format(3), "wrong": "return 5"}
    sources = {name: solution(body) for name, body in bodies.items()}

    with home_of("ordinary") as home:
        for burner in [home.start(on_one_core + BURNER) for _ in range(4)]:
            burner.stdout.readline()
        results = home.run(spec(time="400ms"), sources, "-j1", prelude=on_one_core).results
    verdicts = {name: result["verdict"] for name, result in results.items()}
    assert verdicts == {"steady": "AC", "slow": "TLE", "wrong": "WA"}


@pytest.mark.parametrize(
    ("recorded", "verdict", "is_flagged"),
    [
        ([Run(RIGHT, 0.1)], "AC", False),
        ([Run(RIGHT, 0.9)], "AC", True),
        ([Run(RIGHT, 1.0)], "AC", True),
        ([Run(RIGHT, 1.1), Run(RIGHT, 0.5)], "AC", True),
        ([Run(RIGHT, 1.1), Run(RIGHT, 1.2), Run(RIGHT, 0.95)], "AC", True),
        ([Run(RIGHT, 1.1)] * 3, "TLE", True),
        ([Run(WRONG, 1.1), Run(WRONG, 0.9)], "WA", True),
        ([Run(WRONG, 0.1)], "WA", False),
        ([Run(Failure(Verdict.TLE, "stopped"), 1.3)], "TLE", False),
    ],
)
def test_only_a_narrow_miss_is_rerun(judged, monkeypatch, recorded, verdict, is_flagged):
    runs = iter(recorded)
    monkeypatch.setattr(CallProgram, "_run_once", lambda *_: next(runs))
    result = judged(solution(), spec(time="1s"))
    assert (result.verdict, result.cases[0].near_limit) == (verdict, is_flagged)
    assert any("close to the time limit" in note for note in result.notes) == is_flagged
    assert next(runs, None) is None


@pytest.mark.parametrize(("scale", "code"), [("1", 1), ("20", 0)])
def test_time_scale_stretches_the_limit(cli, write, scale, code):
    write("double.yaml", spec(time="50ms"))
    write("mine.py", solution(WORK.format(0.2)))
    outcome = cli("run", "double.yaml", "mine.py", "--time-scale", scale)
    assert (outcome.returncode, "TLE" in outcome.stdout) == (code, bool(code))
