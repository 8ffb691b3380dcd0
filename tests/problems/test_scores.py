"""The rule for points that every bundled problem and the template follow."""

from itertools import groupby
from pathlib import Path

import pytest

import judge
from judge.engine.reference import REFERENCE_POLICY
from judge.formats.native.build import build
from judge.formats.native.reader import read_spec
from judge.formats.trivial import best_answer
from judge.sandbox.sandbox import Sandbox

ROOT = Path(__file__).parents[2]
TEMPLATE = ROOT / "judge/formats/native/template/problem.yaml"
SPECS = [TEMPLATE, *sorted(ROOT.glob("problems/*/problem.yaml"))]
GROUPS = ["examples", "edge", "tricky", "random", "large"]


def groups_of(problem):
    return [(group.name, group.points, group.all_or_nothing) for group in problem.scoring.children]


@pytest.mark.slow
@pytest.mark.parametrize("file", SPECS, ids=lambda file: file.parent.name)
def test_a_failure_costs_20_and_a_trivial_answer_earns_at_most_20(file):
    spec = read_spec(file)
    assert groups_of(spec.problem) == [(name, 20, True) for name in GROUPS]
    # What follows a timeout is skipped, so a slow solution must meet the small cases first.
    assert [name for name, _ in groupby(case.group for case in spec.cases)] == GROUPS
    # The large cases are slow to build, and are worth only 20 even to a constant that passes them.
    small = tuple(case for case in spec.cases if case.group != "large")
    problem = build(spec._replace(cases=small))
    with Sandbox(REFERENCE_POLICY) as sandbox:
        best = best_answer(problem.with_cases(problem.cases), sandbox)
    assert best.score == 0, best.what


def test_a_new_problem_and_its_copy_score_by_the_rule(cli, write, tmp_path):
    assert cli("new", "first").returncode == cli("new", "copy", "--from", "first").returncode == 0
    write("constant.py", "def widest_row(grid, floor): return 0")
    wrong = "first/submissions/wrong_answer/above_the_floor.py"
    right = (tmp_path / "first/reference.py").read_text()
    write("small.py", right.replace("return", "return len(grid) < 50 and"))
    for problem in ("first", "copy"):
        files = [tmp_path / name for name in ("constant.py", wrong, "small.py")]
        scores = {result.author: result.score for result in judge.run(tmp_path / problem, files)}
        assert (scores["constant"], scores["small"]) == (0, 80)
        assert 40 <= scores["above_the_floor"] <= 80


def test_a_case_added_without_a_group_still_counts(write):
    added = "  - {input: [[[1]], 0], output: 1}\n"
    for name in ("inputs.py", "reference.py"):
        write(name, TEMPLATE.with_name(name).read_text())
    problem = read_spec(write("problem.yaml", TEMPLATE.read_text() + added)).problem
    assert (groups_of(problem)[-1], problem.max_score) == (("", 5, False), 100)
