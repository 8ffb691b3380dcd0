"""A problem is plain data, and its digest changes exactly when a verdict could."""

import pickle
import shutil

import pytest

import judge
from judge.model.results import CaseResult, group_results, total
from judge.verdicts import Verdict
from tests.support.packages import CURRENT, package

SPEC = """\
title: Double
function: double
parameters: {n: int}
returns: int
groups: {easy: {points: 40}, hard: {points: 60, scoring: all}}
cases:
  - {name: a, group: easy, input: [1], output: 2}
  - {name: b, group: easy, input: [2], output: 4}
  - {name: c, group: hard, input: [3], output: 6}
  - {name: d, group: hard, input: [4], output: 8, hidden: true}
"""
OWN = {
    "problem.yaml": SPEC,
    "checker.py": "from rule import ok\ndef check(input, got, expected): return ok(got, expected)",
    "rule.py": """
        def ok(got, expected):
            with open(__file__[:-7] + ".slack") as file:
                return got == expected + int(file.read())
    """,
    ".slack": "0",
    "statement.md": "Double it.",
}
PACKAGE = {
    "problem.yaml": CURRENT + "limits: {time_limit: 1, code: 64}\n",
    "output_validator/check.py": "SECRET = 1; raise SystemExit(42)",
    "include/default/more.py": "MORE = 1",
    "data/secret/test_group.yaml": "args: [one]",
    "data/secret/2.files/extra.txt": "one",
    "data/secret/2.ans": "4\n",
    "statement/problem.en.md": "Double it.",
}


@pytest.fixture
def own(write):
    spec, *_ = [write(f"double/{name}", text) for name, text in OWN.items()]
    return spec.parent


@pytest.fixture
def kattis(write):
    return package(write, PACKAGE)


@pytest.mark.parametrize(
    ("kind", "name", "old", "new", "matters"),
    [
        ("own", "problem.yaml", "[1], output: 2", "[5], output: 10", True),
        ("own", "problem.yaml", "hidden: true", "hidden: false", True),
        ("own", "problem.yaml", "function: double", "function: twice", True),
        ("own", "problem.yaml", "cases:", "limits: {time: 3s}\ncases:", True),
        ("own", "problem.yaml", "cases:", "python2: true\ncases:", True),
        ("own", "problem.yaml", ", scoring: all", "", True),
        ("own", "checker.py", "return", "return True or", True),
        ("own", "rule.py", "==", ">=", True),
        ("own", ".slack", "0", "00", True),
        ("own", "problem.yaml", "title: Double", "title: Twice\nhints: [Add.]", False),
        ("own", "statement.md", "Double", "Twice", False),
        ("kattis", "data/secret/2.ans", "4", "44", True),
        ("kattis", "data/secret/2.files/extra.txt", "one", "three", True),
        ("kattis", "data/secret/test_group.yaml", "one", "three", True),
        ("kattis", "output_validator/check.py", "42", "4 + 39", True),
        ("kattis", "include/default/more.py", "1", "22", True),
        ("kattis", "problem.yaml", "64", "128", True),
        ("kattis", "statement/problem.en.md", "Double", "Twice", False),
    ],
)
def test_the_digest_follows_what_a_verdict_depends_on(request, kind, name, old, new, matters):
    folder = request.getfixturevalue(kind)
    before = judge.load_problem(folder).digest
    (folder / name).write_text((folder / name).read_text().replace(old, new))
    assert (judge.load_problem(folder).digest != before) == matters


@pytest.mark.parametrize("kind", ["own", "kattis"])
def test_a_copy_and_a_pickle_have_the_same_digest(request, kind, tmp_path):
    folder = request.getfixturevalue(kind)
    problem = judge.load_problem(folder)
    assert judge.load_problem(shutil.copytree(folder, tmp_path / "other")).digest == problem.digest
    sent = pickle.loads(pickle.dumps(problem))
    assert (sent, sent.with_cases(sent.cases).digest) == (problem, problem.digest)


def test_a_result_holds_no_validator_and_no_included_file(kattis, write):
    [result] = judge.run(kattis, write("mine.py", "1 / 0"), jobs=1)
    assert result._evidence.case.name == "sample/1"
    assert not any(word in pickle.dumps(result) for word in (b"SECRET", b"MORE", b"secret/2.in"))


@pytest.mark.parametrize(
    ("chosen", "passed", "score", "most"),
    [("dcba", "abc", 40, 100), ("a", "a", 20, 20), ("bc", "c", 30, 50), ("acd", "ac", 20, 80)],
)
def test_chosen_cases_are_worth_what_they_were(own, chosen, passed, score, most):
    whole = judge.load_problem(own)
    cases = {case.name: case for case in whole.cases}
    problem = whole.with_cases(map(cases.get, chosen))
    results = [CaseResult(name, Verdict.AC if name in passed else Verdict.WA) for name in chosen]
    assert (total(group_results(problem, results)), problem.max_score) == (score, most)
