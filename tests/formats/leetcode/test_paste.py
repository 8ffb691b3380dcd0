"""`judge new --paste`, on pages of our own in LeetCode's layout."""

import pytest
import yaml

import judge
from judge.errors import UsageError
from judge.formats.leetcode.draft import draft_from

STATEMENT = """\
9001. Count Above
Solved
Medium
Topics
Companies
Given a sorted array nums, return how many of its first k items are positive.

Example 1:

Input: nums = [-1,2,3], k = 2
Output: 1
Explanation: Only 2 counts: 3 comes too late.
Example 2:

Input: nums = [5], k = 1
Output: 1

Constraints:

1 <= k <= nums.length <= 105
-109 <= nums[i] <= 100
The moon is full.

Seen this question in a real interview before?
1/5
"""
STARTER = "class Solution:\n    def countAbove(self, nums: List[int], k: int) -> int:\n        \n"
OLDER = '''\
class Solution(object):
    def countAbove(self, nums, k):
        """
        :type nums: List[int]
        :type k: int
        :rtype: int
        """
'''
PAGE = STATEMENT + STARTER
RIGHT = STARTER + "        return sum(it > 0 for it in nums[:k])"
DESIGN = """\
Keep a total.

Input
["Tally", "add", "total"]
[[5], [2], []]
Output
[null, null, 7]

Explanation
Tally tally = new Tally(5);

Constraints:
0 <= start, amount <= 1000
At most 3 * 104 calls will be made to add and total.
class Tally:

    def __init__(self, start: int):

    def add(self, amount: int) -> None:

    def total(self) -> int:

# Your Tally object will be instantiated and called as such:
# obj = Tally(start)
"""


def spec_of(page):
    return yaml.safe_load(draft_from(page, "Untitled").files["problem.yaml"])


def page_of(words, given, wanted, signature):
    return (
        f"{words}\nInput: {given}\nOutput: {wanted}\nclass Solution:\n    def f(self, {signature}:"
    )


def test_a_page_becomes_a_problem_and_says_what_it_left_out(cli, tmp_path):
    done = cli("new", "above", "--paste", stdin=PAGE)
    assert done.returncode == 0
    assert "Read 2 of 2 examples; 2 of 3 constraints; 10^5, 10^9" in done.stderr
    assert "- The moon is full." in done.stderr
    spec = yaml.safe_load((tmp_path / "above/problem.yaml").read_text())
    assert [spec[it] for it in ("title", "origin", "difficulty")] == [
        "Count Above",
        "LeetCode 9001",
        "medium",
    ]
    assert spec["bounds"] == {
        "nums": {"sorted": True, "length": [1, 100000], "min": -(10**9), "max": 100},
        "k": {"min": 1, "max": 100000},
    }
    shown = cli("show", "above").stdout
    assert ("nums.length <= 10^5" in shown, "Companies" in shown) == (True, False)


def test_a_brute_force_serves_for_fuzzing_and_for_generated_cases(write):
    files = draft_from(PAGE.replace("The moon is full.", ""), "").files
    spec = files.pop("problem.yaml").replace(b"# - {name", b"- {name")
    for name, content in (files | {"reference.py": RIGHT.encode()}).items():
        write(f"p/{name}", content)
    problem = judge.load_problem(write("p/problem.yaml", spec))
    assert len(problem.cases) == 32
    assert len({case.packed_input for case in problem.cases}) > 20
    for nums, k in (case.arguments for case in problem.cases):
        assert (nums == sorted(nums), 1 <= k <= len(nums)) == (True, True)
    wrong = write("wrong.py", RIGHT.replace(">", ">=").replace("->=", "->"))
    verdicts = [it.verdict for it in judge.run(problem, [write("right.py", RIGHT), wrong])]
    assert verdicts == ["AC", "WA"]
    [result] = judge.fuzz(problem, wrong, seed=1, inputs=300).results
    assert result.counterexample.input == {"nums": [0], "k": 1}


def test_no_random_input_is_tried_while_a_rule_is_not_enforced(cli, write):
    page = PAGE.replace("The moon is full.", "No item is zero.").replace("are positive", "count")
    cli("new", "above", "--paste", stdin=page)
    write("above/reference.py", RIGHT)
    write("mine.py", RIGHT.replace("it > 0", "it >= 0"))  # which is right, by that rule
    for command in ["practice", "--once"], ["fuzz", "--inputs", "99"]:
        done = cli(*command, "above", "mine.py")
        assert (done.returncode, "a rule that is still to do" in done.stdout + done.stderr) == (
            3,
            True,
        )


def test_a_rule_that_is_stated_twice_is_listed_once():
    rule = "All the values of starti are unique."
    page = PAGE.replace("The moon is full.", rule).replace("Example 1", f"{rule}\nExample 1")
    assert draft_from(page, "").unread == [rule]


def test_rules_that_nothing_random_keeps_are_the_problems_fault(write):
    write("p/inputs.py", "def validate(n): return n == 0.5")
    write("p/reference.py", "def f(n): return n")
    spec = "{function: f, parameters: {n: int}, returns: int, cases: [generate: from_bounds]}"
    with pytest.raises(judge.ProblemError, match="random inputs was legal; write a generator"):
        judge.load_problem(write("p/problem.yaml", spec))


@pytest.mark.parametrize(
    "page",
    [
        STARTER + STATEMENT,
        STATEMENT + OLDER,
        STATEMENT + RIGHT + "\n    def helper(self, other: int) -> int: ...",
        PAGE.replace("\n", "\r\n").replace("Input: ", "Input:\xa0"),
        PAGE.replace("105", "10⁵").replace("109", "10⁹").replace("<=", "≤"),
        PAGE.replace("105", "10^5").replace("109", "10^9").replace("\n1 <=", "\n- 1 <="),
        PAGE.replace("Input:", "**Input:**").replace("Constraints:", "### Constraints:"),
        PAGE.replace("Explanation: ", ""),
        PAGE.replace("Input: nums = [5]", "Input:\narr = [5]"),
    ],
)
def test_each_way_of_copying_gives_the_same_problem(page):
    assert spec_of(page) == spec_of(PAGE)


def test_a_design_problem_takes_its_two_lists(write):
    spec = write("p.yaml", draft_from(DESIGN, "Tally").files["problem.yaml"])
    [case] = judge.load_problem(spec).cases
    assert (case.arguments, case.expected) == ((5, [("add", 2), ("total",)]), [None, 7])
    assert spec_of(DESIGN)["methods"]["add"]["bounds"] == {"amount": {"min": 0, "max": 1000}}
    assert spec_of(DESIGN)["bounds"]["calls"] == {"length": [1, 30000]}


TABLE = "n: int) -> List[List[int]]"


@pytest.mark.parametrize(
    ("page", "keys"),
    [
        (page_of("", "a = [2,1]", "[1,2]", "a: List[int]) -> None"), {"in_place": "a"}),
        (page_of("Be within 10-3.", "n = 1", "0.5", "n: int) -> float"), {"tolerance": "0.001"}),
        (
            page_of("Return its subsets in any order.", "n = 2", "[[1,2],[1]]", TABLE),
            {"checker": "unordered", "unordered_depth": "2"},
        ),
        (
            page_of("Return such subsets in any order.", "n = 2", "[[1,2],[2,1]]", TABLE),
            {"checker": "unordered", "unordered_depth": "1"},
        ),
        (page_of("", 'a = [["x","o","x"]]', "1", "a: List[List[str]]) -> int"), {"chars": "['a']"}),
    ],
)
def test_the_words_choose_how_answers_are_compared(page, keys):
    assert {key: str(spec_of(page)[key]) for key in keys} == keys


def test_a_string_of_an_example_is_kept_as_it_is(write):
    text = "a** `b` x\u00b2 \u2264 #c: d"
    page = page_of("", f's = "{text}"', f'"{text}"', "s: str) -> str")
    [case] = judge.load_problem(write("p.yaml", draft_from(page, "P").files["problem.yaml"])).cases
    assert (case.arguments, case.expected) == ((text,), text)


def test_a_rule_that_an_example_breaks_is_not_kept():
    draft = draft_from(PAGE.replace("[-1,2,3]", "[2,-1,3]").replace("<= 100", "<= 4"), "")
    assert yaml.safe_load(draft.files["problem.yaml"])["bounds"]["nums"] == {"length": [1, 100000]}
    assert [line[:14] for line in draft.unread] == [
        "-10^9 <= nums[",
        "The moon is fu",
        "Given a sorted",
    ]


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("", "found no starter"),
        (STATEMENT + "int countAbove(int* nums, int k) {\n}", "TypeScript or Go"),
        (STARTER, "found no example"),
        (PAGE.replace("List[int]", "'Node'"), "the type Node, which no spec can state"),
        (PAGE.replace("k = ", "k = 1, pos = "), "no example can be used"),
        (PAGE + " " * 200_000, "more than 200,000 characters"),
    ],
    ids=range(6),
)
def test_what_cannot_be_a_problem_is_refused(page, cause):
    with pytest.raises(UsageError, match=cause):
        draft_from(page, "")


def test_an_unknown_problem_points_to_the_command(cli):
    assert "judge new count-above --paste" in cli("show", "Count Above").stderr
    assert "judge new NAME --paste" in cli("show", "9001").stderr


@pytest.mark.parametrize(
    ("given", "output", "starter", "wanted"),
    [
        (
            "adjList = [[2],[1]]",
            "[[2],[1]]",
            "class Node:\n  self.neighbors = neighbors\n"
            "class Solution:\n  def f(self, node: 'Node') -> 'Node':",
            {"parameters": {"node": "GraphNode"}, "answer_nodes": "new"},
        ),
        (
            "head = [[7,null]]",
            "[[7,null]]",
            "class Node:\n  self.next = next; self.random = random\n"
            "class Solution:\n  def f(self, head: 'Optional[Node]') -> 'Optional[Node]':",
            {"returns": "RandomListNode", "answer_nodes": "new"},
        ),
        (
            "head = [3,2], pos = -1",
            "false",
            "class Solution:\n  def f(self, head: Optional[ListNode]) -> bool:",
            {"parameters": {"head": "ListNode", "pos": "int"}, "cycle": {"head": "pos"}},
        ),
        (
            "root = [2,1], p = 1",
            "2",
            "class Solution:\n  def f(self, root: 'TreeNode', p: 'TreeNode') -> 'TreeNode':",
            {"returns": "int", "node_of": {"p": "root", "returns": "root"}},
        ),
        (
            "root = [2,1]",
            "[2,1]",
            "class Codec:\n  def save(self, root: TreeNode) -> str:\n  def load(self, text):",
            {"function": "Codec.save", "inverse": "load(text)"},
        ),
    ],
)
def test_what_the_types_do_not_say_of_nodes(given, output, starter, wanted):
    page = f"Make a deep copy.\nExample 1:\nInput: {given}\nOutput: {output}\n{starter}\n"
    draft = draft_from(page, "p")
    assert wanted.items() <= yaml.safe_load(draft.files["problem.yaml"]).items()
    assert bool(draft.doubts) == ("inverse" in wanted)
