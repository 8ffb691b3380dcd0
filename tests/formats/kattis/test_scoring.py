"""Scores of Kattis packages, worked out by hand from the format's specification."""

import pytest

import judge
from judge.model.results import CaseResult, group_results, total
from judge.verdicts import Verdict
from tests.support.packages import CURRENT, LEGACY, RIGHT, cases, failing, package, result_of

DATA = cases(sample=[1], secret_a=[2, 3], secret_b=[4, 5, 6])
SCORING = "type: scoring\n"


def scores(problem, *failed):
    verdicts = (Verdict.WA if int(c.name[-1]) in failed else Verdict.AC for c in problem.cases)
    return total(
        group_results(problem, [CaseResult("", verdict) for verdict in verdicts])
    ), problem.max_score


def load(write, about, name, **settings):
    files = {f"data/{at.replace('_', '/')}/{name}": text for at, text in settings.items()}
    return judge.load_problem(package(write, files, about=about, data=DATA), time_limit=2)


@pytest.mark.parametrize("about", [LEGACY, CURRENT])
def test_pass_fail_is_all_or_nothing(write, about):
    problem = load(write, about, "")
    assert [scores(problem, *failed)[0] for failed in ((), (1,), (6,))] == [100, 0, 0]


@pytest.mark.parametrize(
    ("root", "failed", "expected"),
    [
        ("", (), (6, 6)),
        ("", (5,), (0, 6)),
        ("grader_flags: always_accept", (5,), (4, 6)),  # 6 is never reached
        ("grader_flags: always_accept\non_reject: continue", (5,), (5, 6)),
        ("grader_flags: always_accept\non_reject: continue\nreject_score: 0.5", (5,), (5.5, 6)),
        ("grader_flags: always_accept first_error", (5,), (0, 6)),
        ("grader_flags: always_accept avg\non_reject: continue", (2,), (0.875, 1)),
        ("grader_flags: sum max accept_if_any_accepted\naccept_score: 7", (4,), (7, 7)),
        ("grader_flags: ignore_sample\non_reject: continue", (1,), (5, 5)),
        ("grader_flags: ignore_sample", (1,), (0, 5)),
        ("range: 0 10", (), (6, 10)),
    ],
)
def test_the_default_grader(write, root, failed, expected):
    problem = load(write, LEGACY + SCORING, "testdata.yaml", _=root)
    assert scores(problem, *failed) == expected


def test_legacy_subtasks(write):
    problem = load(
        write,
        LEGACY + SCORING,
        "testdata.yaml",
        _="on_reject: continue\ngrader_flags: ignore_sample",
        secret="grader_flags: accept_if_any_accepted",
        secret_a="on_reject: break\ngrader_flags: min\naccept_score: 30",
        secret_b="grader_flags: sum\naccept_score: 10",
    )
    earned = [scores(problem, *failed)[0] for failed in ((), (1,), (3,), (6,), (2, 4))]
    assert earned == [60, 60, 30, 30, 0]
    assert scores(
        problem.with_cases(c for c in problem.cases if c.name in ("secret/b/4", "secret/b/5")), 5
    ) == (10, 20)


@pytest.mark.parametrize(
    ("secret", "b", "failed", "expected"),
    [
        ("", "", (), 100),
        ("", "", (1,), 100),
        ("", "", (5,), 40),
        ("", "score_aggregation: sum", (5,), 80),
        ("", "score_aggregation: min", (5,), 40),
        ("", "", (2,), 60),
        ("", "require_pass: secret/a", (2,), 0),
        ("", "require_pass: [sample]", (1,), 40),
        ("require_pass: sample", "", (1,), 0),
        ("score_aggregation: min", "", (), 40),
        ("score_aggregation: pass-fail", "", (5,), 0),
    ],
)
def test_groups_of_2025_09(write, secret, b, failed, expected):
    settings = {"secret": secret, "secret_a": "max_score: 40", "secret_b": f"max_score: 60\n{b}"}
    problem = load(write, CURRENT + SCORING, "test_group.yaml", **settings)
    assert scores(problem, *failed) == (expected, 100)


def test_secret_cases_share_the_score_where_there_are_no_groups(write):
    folder = package(write, about=CURRENT + SCORING, data=DATA)
    result = result_of(write, folder, failing(1, 3))
    assert (result.verdict, result.score) == ("WA", 80)


@pytest.mark.parametrize(("each", "verdict", "total"), [(2.5, "AC", 7.5), (4, "JE", None)])
def test_a_validators_scores_count_within_the_range(write, each, verdict, total):
    files = {
        "data/testdata.yaml": "range: 0 10",
        "output_validators/v.py": f"import sys\nprint({each}, file=open(sys.argv[3] + 'score.txt',"
        " 'w'), flush=True)\nsys.exit(42)",
    }
    folder = package(write, files, about=LEGACY + SCORING + "validation: custom score")
    result = result_of(write, folder, RIGHT)
    assert (result.verdict, result.score, result.max_score) == (verdict, total, 10)
