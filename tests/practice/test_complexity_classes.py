"""Naming a class from counted work and from recorded timings. Nothing here reads a clock."""

import json
import math
from pathlib import Path
from random import Random

import pytest
from click import unstyle

from judge.practice.complexity.classes import Timing, classify, classify_rounds
from judge.practice.complexity.inputs import Origin, SizedInputs
from judge.practice.complexity.measuring import CallTimes, Schedule, SizeFailure
from judge.reports.terminal.complexity import growth_fields, growth_report
from judge.verdicts import Verdict

STEP = 5e-8  # seconds for one counted step
LINEAR = ("n", "n log n")
RECORDED = json.loads((Path(__file__).parents[1] / "data/growth_timings.json").read_text())


def halvings(n):
    return 1 + halvings(n // 2) if n else 0


def merges(n):
    return n + merges(n // 2) + merges(n - n // 2) if n > 1 else 0


def fibonacci_calls(n):
    return 1 + fibonacci_calls(n - 1) + fibonacci_calls(n - 2) if n > 1 else 1


def scheduled(measure, least, most, spent):
    inputs = SizedInputs(Origin.GROWTH, "items", least, most, round, bytes)
    return Schedule(inputs, measure, spent).run(lambda *_: None, has_reference=True)


def simulated(steps, least=100, most=10_000, first=None):
    """Return the result for a solution that takes `steps(n)` steps, and the seconds it costs."""
    spent = []

    def measure(size):
        if isinstance(work := steps(size), SizeFailure):
            return work
        spent.append(best := (work + 2) * STEP)
        reference = CallTimes(*[size * STEP] * 3)
        return [CallTimes(first(size) * STEP if first else best, best, best), reference]

    return scheduled(measure, least, most, lambda: sum(spent)), sum(spent)


@pytest.mark.parametrize(
    ("steps", "least", "most", "classes"),
    [
        (lambda n: 5, 100, 10_000, ("1", "log n")),
        (halvings, 100, 100_000, ("log n",)),
        (halvings, 1000, 10**18, ("log n",)),
        (math.isqrt, 100, 10_000, ("sqrt n",)),
        (lambda n: n + 50, 100, 10_000, LINEAR),
        (merges, 100, 5000, LINEAR),
        (lambda n: sum(map(math.isqrt, range(n))), 100, 5000, ("n^1.5",)),
        (lambda n: sum(range(n)), 100, 100_000, ("n^2",)),
        (lambda n: math.comb(n + 2, 3), 4, 1000, ("n^3",)),
        (fibonacci_calls, 2, 21, ("exponential",)),
        (lambda n: 2**n, 1, 1000, ("exponential",)),
        (math.factorial, 1, 20, ("exponential",)),
    ],
)
def test_counted_work_gets_its_class_within_seconds(steps, least, most, classes):
    complexity, seconds = simulated(steps, least, most)
    assert complexity.solution.fit.classes == classes
    assert seconds < 7


@pytest.mark.parametrize(
    ("steps", "least", "most", "reason"),
    [
        (lambda n: n**4, 2, 1000, "no usual class"),
        (lambda n: n**6, 2, 1000, "8 times"),
        (lambda n: n**0.7, 100, 10_000, "no usual class"),
        (lambda n: n + n * n / 2500, 100, 10_000, "not settled"),
        (lambda n: 2500 + n, 100, 10_000, "not settled"),
        (lambda n: 10**6 + n, 100, 10_000, "could hide a pass"),
        (lambda n: n * Random(n).uniform(0.2, 1), 100, 10_000, "no curve"),
        (lambda n: n, 100, 400, "8 times"),
        (lambda n: n, 1, 4, "6 sizes"),
    ],
)
def test_it_says_why_it_cannot_tell(steps, least, most, reason):
    fit = simulated(steps, least, most)[0].solution.fit
    assert not fit.classes
    assert reason in fit.reason


@pytest.mark.parametrize(
    ("power", "lower", "higher"), [(0, "1", "n"), (1, "n", "n^2"), (2, "n^2", "n^3")]
)
def test_a_sum_of_two_powers_is_named_after_its_dominant_term_or_not_at_all(power, lower, higher):
    """The terms are equal at n = crossing. The sizes run from 100 to 10,000."""
    sizes = [round(100 * 100 ** (step / 16)) for step in range(17)]
    for crossing in (round(10 ** (tenths / 10)) for tenths in range(10, 71)):
        classes = classify([Timing(n, n**power * (1 + n / crossing) * STEP) for n in sizes]).classes
        if crossing <= 100:  # at the largest size, the higher term is 99% of the time
            assert higher in classes, crossing
        elif crossing >= 1_000_000:  # and here the lower one is
            assert lower in classes, crossing
        else:
            assert not classes or {lower, higher} & set(classes), crossing


@pytest.mark.parametrize(("power", "name"), [(0.5, "sqrt n"), (1, "n"), (1.5, "n^1.5"), (2, "n^2")])
def test_slow_spells_never_give_a_wrong_name(power, name):
    rng, sizes = Random(1), [round(100 * 100 ** (step / 16)) for step in range(17)]

    def noisy(size):
        return size**power * STEP * rng.uniform(1, 1.1) * rng.choice((1, 1, 1, 2))

    fits = [classify_rounds(sizes, [[*map(noisy, sizes)] for _ in range(6)]) for _ in range(50)]
    assert all(name in fit.classes for fit in fits if fit.classes)
    assert sum(bool(fit.classes) for fit in fits) >= 40


def test_cold_caches_do_not_make_an_instant_call_grow():
    assert simulated(lambda n: 10 + n / 5000, 500, 50_000)[0].solution.fit.classes == ("1", "log n")


def test_inputs_that_cost_more_than_their_calls_still_leave_time_for_a_class():
    costs, made = [], set()

    def measure(size):
        costs.append(0.02 + size * (4e-6 if size in made else 8e-6))
        made.add(size)
        return [CallTimes(*[size * 7e-7] * 3)] * 2

    assert scheduled(measure, 2000, 200_000, lambda: sum(costs)).solution.fit.classes == LINEAR
    assert sum(costs) < 5


def test_one_round_cannot_decide():
    sizes = [2**power for power in range(6, 16)]
    linear, steeper = [[size**power * STEP for size in sizes] for power in (1, 2)]
    assert "disagree" in classify_rounds(sizes, [linear, steeper, steeper]).reason
    assert "no time to repeat" in classify_rounds(sizes, [linear, linear]).reason


def test_timings_recorded_on_a_busy_machine():
    """One whole run of `benchmarks.complexity --record`."""
    named = set()
    for name, record in RECORDED.items():
        fit = classify([Timing(size, time / 1e9) for size, time in record["nanoseconds"]])
        if fit.classes:
            assert record["class"] in fit.classes, name
            named.add(record["class"])
    assert named >= {"log n", "sqrt n", "n", "n log n", "n^1.5", "n^2", "n^3", "exponential"}


def failing(verdict, above):
    return lambda size: SizeFailure(size, verdict, "it went wrong") if size > above else size


def test_after_a_timeout_the_smaller_sizes_decide():
    complexity, _ = simulated(failing(Verdict.TLE, 5000))
    assert complexity.solution.fit.classes == LINEAR
    assert complexity.solution.timings[-1].size <= 5000
    assert "At n = 5,623 it gets TLE: it went wrong" in growth_report(complexity, 80)


@pytest.mark.parametrize("above", [0, 100, 5000])
def test_a_wrong_solution_gets_no_class(above):
    complexity, _ = simulated(failing(Verdict.WA, above))
    assert growth_fields(complexity)["classes"] == []
    assert growth_fields(complexity)["failure"]["n"] > above
    assert "gets WA" in growth_report(complexity, 80)


def test_answers_that_outlive_a_reload_are_noticed():
    complexity, _ = simulated(lambda n: 1, first=lambda n: 10 * n)
    assert not complexity.solution.fit.classes
    assert "keeps answers" in complexity.solution.fit.reason


@pytest.mark.parametrize("width", [40, 80, 200])
def test_the_plot_fits_and_needs_no_colour(width):
    lines = unstyle(growth_report(simulated(lambda n: n * n / 100)[0], width)).splitlines()
    rows = [line.partition("│")[2] for line in lines if "│" in line]
    assert max(map(len, lines)) <= width
    assert rows[0].strip() == "o"  # the slower one ends on top
    assert [row[-1] for row in rows if len(row) == len(rows[0])] == ["o", "x"]
    assert rows[-1].startswith("*")  # both take 100 steps at first
    assert any(line.startswith("yours      O(n^2)") for line in lines)
    assert any(line.startswith("reference  O(n) or O(n log n)") for line in lines)
