"""A small problem for the tests of `judge practice`: its cases miss one bug that fuzzing finds."""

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
