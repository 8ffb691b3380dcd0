"""A small problem for the tests of `judge practice`: its cases miss one bug that fuzzing finds."""

import pytest

SPEC = """\
title: Total
function: total
parameters: {items: "list[int]"}
returns: int
limits: {time: 200ms}
difficulty: easy
tags: [sums]
hints: [Keep a running sum., Start it at zero.]
cases:
  - {name: pair, input: [[5, 6]], example: true}
  - {name: huge, input: [[1, 2, 3, 4, 5, 6, 7, 8, 9]]}
  - {name: secret, input: [[1, 2, 3, 4, 8]], hidden: true}
"""
INPUTS = """\
def validate(items):
    assert items and all(0 <= item <= 9 for item in items)

def generate(rng, size):
    return ([0] + [rng.randint(0, 9) for _ in range(size)],)
"""


def solution(expression):
    return f"def total(items):\n    return {expression}\n"


RIGHT = solution("sum(items)")
FAILS_EXAMPLE = solution("items[0]")
FAILS_LONG = solution("sum(items[:3])")
FAILS_ON_ZERO = solution("sum(item or 1 for item in items)")


@pytest.fixture(autouse=True)
def progress_file(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data" / "progress.json"


@pytest.fixture(autouse=True)
def total(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("problems/total/reference.py", RIGHT)
    write("problems/total/inputs.py", INPUTS)
    write("problems/total/statement.md", "Add the items up.")
    write("problems/total/editorial.md", "One pass is enough.")
    return write("problems/total/problem.yaml", SPEC)
