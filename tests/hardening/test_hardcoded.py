"""The programs with hard-coded answers fit every kind of function and class."""

import pytest

import judge
from judge.hardening.hardcoded import hardcoded_programs

METHOD = """\
function: Solution.mirror
parameters: {root: TreeNode}
returns: TreeNode
cases:
  - {input: {root: [4, 2]}, output: [4, null, 2]}
  - {input: {root: []}, output: []}
"""
CLASS = """\
class: Bag
parameters: {size: int}
methods:
  add: {parameters: {tree: TreeNode}, returns: "list[int]"}
  last: {returns: TreeNode}
cases:
  - input: {size: 5, calls: [[add, [1, 2]], [add, [3]], [last]]}
    output: [[1], [1, 3], [3]]
"""


def in_place(type_, before, after):
    spec = f"function: f\nparameters: {{x: '{type_}'}}\nreturns: None\nin_place: x\n"
    return f"{spec}cases: [{{input: {{x: {before}}}, output: {after}}}]"


@pytest.mark.parametrize(
    ("spec", "verdicts"),
    [
        (METHOD, ["AC", "WA"]),
        (CLASS, ["WA"]),  # one method gives different replies
        (in_place("ListNode", "[1, 2]", "[2]"), ["AC"]),
        (in_place("list[int]", "[1, 2]", "[2]"), ["AC"]),
        (in_place("dict[int, int]", "{1: 2}", "{2: 1}"), ["AC"]),
    ],
)
def test_the_lookup_passes_all_and_a_constant_only_its_own_case(write, spec, verdicts):
    problem = judge.load_problem(write("p.yaml", spec))
    first, *_, last = (each.submission.source for each in hardcoded_programs(problem))
    constant, lookup = judge.run(problem, [write("a/a.py", first), write("b/b.py", last)], jobs=1)
    assert ([case.verdict for case in constant.cases], lookup.verdict) == (verdicts, "AC")
