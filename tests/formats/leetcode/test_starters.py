"""Starters in other languages than Python, on pages of our own."""

import pytest

from judge.errors import UsageError
from judge.formats.leetcode.draft import draft_from
from tests.formats.leetcode.test_paste import DESIGN, PAGE, STATEMENT, page_of, spec_of

JAVA = "class Solution {\n    public int countAbove(int[] nums, int k) {\n        \n    }\n}\n"
CPP = "class Solution {\npublic:\n    int countAbove(vector<int>& nums, int k) {\n    }\n};\n"
JAVA_DESIGN = """\
class Tally {
    public Tally(int start) {}
    private int helper() { return 0; }
    public void add(int amount) { if (amount > 0) { helper(); } }
    public int total() {}
}

/**
 * Tally obj = new Tally(start);
 */
"""
JAVASCRIPT = """\
/**
 * @param {number[]} nums
 * @param {number} k
 * @return {number}
 */
var countAbove = function(nums, k) {
};
"""
JAVASCRIPT_DESIGN = """\
/** @param {number} start */
var Tally = function(start) {
};
/**
 * @param {number} amount
 * @return {void}
 */
Tally.prototype.add = function(amount) {};
/** @return {number} */
Tally.prototype.total = function() {
};
"""
TYPESCRIPT_DESIGN = """\
class Tally {
    constructor(start: number) {}
    add(amount: number): void {}
    private helper(): number {}
    total(): number {}
}
"""
GO_DESIGN = """\
type Tally struct {
}
func Constructor(start int) Tally {
}
func (this *Tally) Add(amount int)  {
}
func (this *Tally) Total() int {
}
"""
FUNCTIONS = {
    "java": JAVA,
    "java, with the brace below": JAVA.replace("Solution {", "Solution\n{"),
    "cpp": CPP,
    "javascript": JAVASCRIPT,
    "an arrow": JAVASCRIPT.replace("function(nums, k)", "(nums, k) =>"),
    "typescript": "function countAbove(nums: Array<number>, k: number): number {\n};\n",
    "go": "func countAbove(nums []int, k int) int {\n}\n",
    "a go solution": (
        'package main\nimport "sort"\nfunc helper(a, b int) bool { return a < b }\n'
        "func countAbove(nums []int, k int) (found int) {\n\tif k > 0 {\n\t}\n\treturn\n}\n"
    ),
}


@pytest.mark.parametrize("language", FUNCTIONS)
def test_a_function_gives_what_pythons_starter_does(language):
    code = FUNCTIONS[language]
    assert draft_from(STATEMENT + code, "") == draft_from(PAGE, "")
    assert draft_from(code + STATEMENT, "") == draft_from(PAGE, "")


@pytest.mark.parametrize(
    "code", [JAVA_DESIGN, JAVASCRIPT_DESIGN, TYPESCRIPT_DESIGN, GO_DESIGN], ids=range(4)
)
def test_a_class_gives_what_pythons_starter_does(code):
    page = DESIGN.partition("class Tally")[0] + code
    assert draft_from(page, "Untitled") == draft_from(DESIGN, "Untitled")


def test_a_long_in_the_starter_has_64_bits():
    for code in (
        JAVA.replace("public int", "public long"),
        FUNCTIONS["go"].replace(") int", ") int64"),
    ):
        spec = spec_of(STATEMENT + code)
        assert (spec["returns"], spec["int64"]) == ("int", ["returns"])


def test_the_examples_tell_which_numbers_are_floats():
    examples = "Input: a = [1], k = 2\nOutput: 2\nInput: a = [0.5], k = 1\nOutput: 0.50000\n"
    spec = spec_of(examples + "function f(a: number[], k: number): number {}")
    assert (spec["parameters"], spec["returns"]) == ({"a": "list[float]", "k": "int"}, "float")
    design = DESIGN.partition("class Tally")[0].replace("[2]", "[2.5]").replace("7]", "7.5]")
    spec = spec_of(design + TYPESCRIPT_DESIGN)
    assert spec["parameters"] == {"start": "int"}
    assert spec["methods"]["add"]["parameters"] == {"amount": "float"}
    assert spec["methods"]["total"]["returns"] == "float"


@pytest.mark.parametrize(
    "code",
    [
        "func f(root, p *TreeNode, rows [][]byte) *TreeNode {}",
        "function f(root: TreeNode | null, p: TreeNode, rows: string[][]): TreeNode | null {}",
    ],
)
def test_nodes_and_tables(code):
    given = 'root = [2,1], p = 1, rows = [["a"]]'
    signature = "root: TreeNode, p: TreeNode, rows: List[List[str]]) -> TreeNode"
    page = page_of("", given, "2", signature)
    assert spec_of(page.partition("class")[0] + code) == spec_of(page)


ROUND_TRIPS = [
    "class Solution {\npublic:\nstring encode(string text) {}\nstring decode(string code) {}\n};",
    "function encode(text: string): string {};\nfunction decode(code: string): string {};",
    "func (c *Codec) encode(text string) string {}\nfunc (c *Codec) decode(code string) string {}",
]


@pytest.mark.parametrize("code", ROUND_TRIPS, ids=range(3))
def test_a_function_and_its_inverse_are_never_taken_for_one_function(code):
    page = f'Input: text = "ab"\nOutput: "ab"\n{code}'
    assert spec_of(page)["inverse"] == "decode(code)"
    with pytest.raises(UsageError, match="would reject right solutions"):
        draft_from("The code was made by the same object.\n" + page, "")


@pytest.mark.parametrize(
    ("words", "code", "named"),
    [
        (
            "Ask the API bool isWarm(day).",
            "class Solution extends Year {\n int f(int n) {}\n}",
            "isWarm",
        ),
        ("Use the API coin() alone.", "func f(n int) int {\n}", "coin"),
        ("", "# The API is there.\nclass Solution:\n def f(self, n: int) -> int:", "an API"),
    ],
)
def test_a_function_that_only_leetcode_has_is_named(words, code, named):
    with pytest.raises(UsageError, match=f"must call {named}, which LeetCode supplies"):
        draft_from(f"{words}\nInput: n = 1\nOutput: 1\n{code}", "")


def test_a_language_that_is_not_read_is_told_so():
    kotlin = "class Solution {\n    fun countAbove(nums: IntArray, k: Int): Int {\n    }\n}"
    with pytest.raises(UsageError, match="Choose Python3, Java"):
        draft_from(STATEMENT + kotlin, "")
