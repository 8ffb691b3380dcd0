"""Integers that a starter's types could not hold."""

import pytest

from judge import load_problem
from judge.formats.native.languages import missing_from_int64

FUNCTION = """\
function: f
parameters: {a: int, b: "list[int]"}
returns: int
cases: [{input: [-2147483648, [1, 2147483648]], output: -2147483649}]
"""
ROWS = FUNCTION.replace("list[int]", "list[list[int]]").replace(
    "[1, 2147483648]", "[[], [1], [1, 2147483648]]"
)
CLASS = """\
class: Bank
parameters: {size: int}
methods: {pay: {parameters: {sum: int}, returns: None}, total: {returns: int}}
cases: [{input: {size: 1, calls: [[pay, 3000000000], [total]]}, output: [null, 3000000000]}]
"""


@pytest.mark.parametrize(
    ("spec", "names"),
    [
        (FUNCTION, ["b", "returns"]),
        (FUNCTION + "int64: [b]", ["returns"]),
        (FUNCTION + "languages: python", []),
        (ROWS, ["b", "returns"]),
        (ROWS.replace("2147483648]]", "2147483647]]"), ["returns"]),
        (CLASS, ["sum", "total"]),
    ],
)
def test_the_names_that_need_64_bits_are_found(write, spec, names):
    assert missing_from_int64(load_problem(write("p.yaml", spec))) == names


def test_verify_names_them(write, cli):
    assert "`int64: [b, returns]`" in cli("verify", write("p.yaml", FUNCTION)).stdout
