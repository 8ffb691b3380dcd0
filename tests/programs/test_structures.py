"""ListNode, TreeNode and operation sequences, from the spec to the verdict."""

import re
from pathlib import Path
from random import Random

import pytest

import judge
from judge.errors import SpecError
from judge.formats.catalogue import load_problem
from judge.formats.native.reader import read_spec
from judge.formats.native.writer import append_cases
from judge.harness.python.runtime import nodes
from judge.model.cases import Case, pack
from judge.toolkit import trees

MANUAL = (Path(__file__).parents[2] / "docs/guides/structures.md").read_text(encoding="utf-8")
INVERT, TALLY = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[:2]
INVERTER = """
class Solution:
    def invertTree(self, root: Optional[TreeNode]) -> Optional[TreeNode]:
        if root:
            return TreeNode(root.val, self.invertTree(root.right), self.invertTree(root.left))
"""
COUNTER = """
class Tally:
    def __init__(self, start): self.sum = start
    def add(self, amount): self.sum += amount; return self
    def total(self): return self.sum
"""


def function(takes, returns, given, output, more=""):
    return (
        f'function: f\nparameters: {{x: "{takes}"}}\nreturns: "{returns}"\n{more}\n'
        f"cases:\n  - {{input: {{x: {given}}}, output: {output}}}\n"
    )


def faults(write, spec):
    with pytest.raises(SpecError) as raised:
        load_problem(write("p.yaml", spec))
    return [f"{fault.path}: {fault.cause}" for fault in raised.value.faults]


def test_the_manuals_examples_work(judged):
    assert judged(INVERTER, INVERT).verdict == "AC"
    assert judged(COUNTER, TALLY).verdict == "AC"


@pytest.mark.parametrize(
    ("type_", "typed", "value"),
    [
        ("Optional[ListNode]", "[1, 2]", [1, 2]),
        ("ListNode[str]", "[no, 01, null]", ["no", "01", "null"]),
        ("TreeNode | None", "null", []),
        ("TreeNode", "[null]", []),
        ("TreeNode", "[1, null, 2, null, null]", [1, None, 2]),
        ("TreeNode[str]", '[a, null, "null"]', ["a", None, "null"]),
        ("list[ListNode]", "[[1], [], null]", [[1], [], []]),
        ("list[TreeNode]", "[[1, 2], [3, 4]]", [[1, 2], [3, 4]]),
    ],
)
def test_nodes_are_read_and_written_back(write, type_, typed, value):
    spec = read_spec(write("p.yaml", function(type_, type_, typed, typed)))
    assert (spec.cases[0].arguments, spec.cases[0].expected) == ((value,), value)
    empty = write("q.yaml", function(type_, type_, "[]", "[]").partition("cases")[0])
    append_cases(empty, spec.problem, spec.cases)
    [again] = read_spec(empty).cases
    assert (again.arguments, again.expected) == ((value,), value)


def test_calls_are_written_back(write):
    file = write("p.yaml", TALLY)
    new = Case("new", pack((0, [("total",), ("add", 3)])), pack([0, None]))
    append_cases(file, read_spec(file).problem, [new])
    again = read_spec(file).cases[-1]
    assert (again.packed_input, again.packed_output) == (new.packed_input, new.packed_output)


@pytest.mark.parametrize(
    ("spec", "old", "new", "fault"),
    [
        (INVERT, "[4, 2, 7, null, 3]", "[4, null, null, 3]", "root[3]: 3 has no parent"),
        (INVERT, "[4, 2, 7, null, 3]", "[null, 1]", "root[1]: 1 has no parent"),
        (INVERT, "[4, 2, 7, null, 3]", "4", "expected the values of a TreeNode"),
        (INVERT, "[4, 2, 7, null, 3]", "[4, 101]", "must be at most 100"),
        (INVERT, "[0, 100]", "[0, 3]", "must be 0 to 3, not 4"),
        (INVERT.replace("[4, 2, 7,", "[2, 4, 7,"), "min: -100", "sorted: true", "must be sorted"),
        (TALLY, "[add, 2]", "[ad, 2]", "calls[0]: unknown method 'ad'; did you mean 'add'?"),
        (TALLY, "[add, 2]", "[add]", "add takes 1 argument, not 0; write [add, amount]"),
        (TALLY, "[add, 2]", "[add, x]", "calls[0][1]: expected int, found 'x'"),
        (TALLY, "[add, 2]", "add", "expected a call"),
        (TALLY, "[add, 2]", "[2]", "expected a call"),
        (TALLY, "[add, 2]", "[add, 10]", "add, amount must be at most 9, not 10"),
        (TALLY, "[1, 50]", "[1, 3]", "the length of calls must be 1 to 3, not 4"),
        (TALLY, "[null, 7,", "[null, null, 7,", "list of 4 items, one reply for each call"),
        (TALLY, "[null, 7,", "[0, 7,", "output[0]: expected None"),
        (TALLY, "class: Tally", "", "class: is missing"),
        (TALLY, "class: Tally", "class: Tally\nreturns: int", "returns: does not go with"),
        (TALLY, "{returns: int}", "{}", "methods.total.returns: is missing"),
        (TALLY, "{returns: int}", "", "methods.total.returns: is missing"),
        (TALLY, "{returns: int}", "3", "methods.total: expected a mapping"),
        (TALLY, "{start: int}", "{start: int, calls: int}", "parameters.calls: is the name"),
        ("class: A\ncases: [{input: {calls: []}, output: []}]", "", "", "methods: is missing"),
        ("class: A\nmethods:\ncases: [{input: [[]], output: []}]", "", "", "must not be empty"),
    ],
)
def test_a_faulty_spec_names_its_cause(write, spec, old, new, fault):
    [found] = faults(write, spec.replace(old, new))
    assert fault in found


def test_level_order_means_what_it_does_on_leetcode():
    root = nodes.from_plain([5, 4, 7, 3, None, 2, None, -1, None, 9], nodes.TREE)
    assert (root.left.left.left.val, root.right.left.left.val, root.left.right) == (-1, 9, None)


def test_the_two_sides_of_the_box_agree_on_trees():
    def left_to_right(node):
        return [*left_to_right(node.left), node.val, *left_to_right(node.right)] if node else []

    rng = Random(0)
    for size in range(40):
        values = list(range(size))
        tree = trees.from_in_order(values, rng.choice)
        root = nodes.from_plain(tree, nodes.TREE)
        assert left_to_right(root) == trees.in_order(tree) == values
        assert nodes.to_plain(root, nodes.TREE) == tree


@pytest.mark.parametrize(
    ("type_", "body", "message"),
    [
        ("ListNode", "x.next.next.next = x; return x", "cycle: node 3 leads back to node 1"),
        ("ListNode", "x.next = x; return x", "node 1 leads back to itself"),
        ("ListNode", "return [1, 2, 3]", "expected ListNode, got <a plain Python list>"),
        ("ListNode", "x.next = 2; return x", "a link to a plain Python int"),
        ("ListNode", "return TreeNode(1)", "class TreeNode with no `next`"),
        ("ListNode", "x.val = '1'; return x", "at [0]: expected int, got '1' (str)"),
        ("TreeNode", "x.left = x.right; return x", "shared node: one node (3) is reached twice"),
        ("TreeNode", "x.left.left = x; return x", "a cycle"),
        ("TreeNode", "x.left.left = TreeNode(None); return x", "a node whose val is None"),
        ("TreeNode", "x.right.left = TreeNode(); return x", "root.right.left: expected no node"),
        ("TreeNode", "x.left = None; return x", "at root.left: expected 2, got no node"),
        ("TreeNode", "x.val = True; return x", "got True (bool)"),
        ("TreeNode", "pass", "at root: expected 1, got no node"),
    ],
)
def test_a_wrong_structure_is_a_wrong_answer(judged, type_, body, message):
    result = judged(f"def f(x): {body}", function(type_, type_, "[1, 2, 3]", "[1, 2, 3]"))
    assert result.verdict == "WA"
    assert message in result.message


@pytest.mark.parametrize(
    ("body", "verdict"),
    [("x", "AC"), ("iter(x)", "AC"), ("[[1], []]", "WA"), ("iter([[1], []])", "WA")],
)
def test_nodes_inside_a_collection(judged, body, verdict):
    spec = function("list[ListNode]", "list[ListNode]", "[[1], []]", "[[1], []]")
    assert judged(f"def f(x): assert x[1] is None; return {body}", spec).verdict == verdict


@pytest.mark.parametrize(
    ("own", "is_used"),
    [
        ("class ListNode:\n def __init__(self, x): self.val, self.next = x, None", True),
        ("from dataclasses import *\n@dataclass\nclass ListNode: val: int; next: int = None", True),
        ("class ListNode:\n def __init__(self, val, next): pass", False),
    ],
)
def test_a_file_may_define_its_own_nodes(judged, own, is_used):
    source = f"{own}\ndef f(x):\n assert isinstance(x, ListNode) is {is_used}\n return x.next"
    assert judged(source, function("ListNode", "ListNode", "[1, 1, 1]", "[1, 1]")).verdict == "AC"


def test_node_classes_are_implicit_names_like_any_other(judged):
    source = "def f(x): return ListNode(x).val"
    assert judged(source, function("int", "int", 1, 1, "implicit_imports: true")).verdict == "AC"
    strict = function("int", "int", 1, 1, "implicit_imports: false")
    assert "NameError" in judged(source, strict).message


def test_in_place(judged):
    spec = function("ListNode", "None", "[1, 2, 3]", "[1, 3]", "in_place: x")
    assert judged("def f(x): x.next = x.next.next", spec).verdict == "AC"
    assert "in place" in judged("def f(x): return ListNode(1, ListNode(3))", spec).message


def test_depth_is_no_limit():
    chain = [0, *[None, 1] * 30_000]
    assert nodes.to_plain(nodes.from_plain(chain, nodes.TREE), nodes.TREE) == chain
    assert len(trees.in_order(chain)) == 30_001


@pytest.mark.parametrize(
    ("old", "new", "verdict", "message"),
    [
        ("+= amount", "+= 2", "WA", "call 4, total(): expected 8, got 9"),
        ("return self.sum", "pass", "WA", "call 2, total(): expected int, got None"),
        ("+= amount", "+= {2: 2}[amount]", "RE", "KeyError: 1 (in call 3, add(1))"),
        ("def total", "def other", "RE", "no attribute 'total' (in call 2, total())"),
        ("self, amount", "self", "RE", "add() takes 1 positional argument but 2 were given"),
        ("self, start", "self", "CE", "wanted Tally.__init__(self, start)"),
        ("__init__", "init", "CE", "wanted Tally.__init__(self, start)"),
        (COUNTER, "def add(n): pass", "CE", "wanted class Tally; found add(n)"),
        ("Tally", "Solution", "AC", ""),
        ("def total", "def Total", "AC", ""),
    ],
)
def test_verdicts_on_a_class(judged, old, new, verdict, message):
    result = judged(COUNTER.replace(old, new), TALLY)
    assert result.verdict == verdict
    assert message in result.message


def test_a_strict_problem_wants_the_stated_class(judged):
    assert judged(COUNTER.replace("Tally", "Other"), TALLY + "lenient: false").verdict == "CE"


BAG = """
class: Bag
checker: unordered
methods:
  add: {parameters: {tree: TreeNode}, returns: "list[int]"}
  last: {returns: TreeNode}
cases:
  - input: {calls: [[add, [1, 2]], [add, [3]], [last]]}
    output: [[1], [1, 3], [3]]
"""
BAGGER = """
class Bag:
    def __init__(self): self.roots = []
    def add(self, tree): self.tree = tree; self.roots.insert(0, tree.val); return self.roots
    def last(self): return self.tree
"""


def test_replies_are_copied_at_once_and_keep_their_order(judged):
    assert judged(BAGGER, BAG).verdict == "AC"
    assert "call 1" in judged(BAGGER, BAG.replace("[[1], [1, 3],", "[[1, 3], [1],")).message


def test_grading_finds_a_class_by_its_methods(write):
    folder = write("class/ada/homework.py", COUNTER).parent.parent
    write("class/ada/scratch.py", "def other(): pass")
    [result] = judge.grade(folder, problems=[write("tally.yaml", TALLY)]).results
    assert result.verdict == "AC"


def smallest(problem, files):
    results = judge.fuzz(problem, files, seed=1, inputs=300, jobs=1).results
    return results[-1].counterexample


def test_a_tree_shrinks_to_the_smallest_that_fails(write):
    problem = write("p/problem.yaml", INVERT)
    write("p/reference.py", INVERTER)
    wrong = INVERTER.replace(
        "if root:", "if root and root.right and root.right.left: return root\n        if root:"
    )
    assert smallest(problem, write("mine.py", wrong)).input == {"root": [0, None, 0, 0]}


def test_calls_shrink_to_the_fewest_that_fail(write):
    problem = write("p/problem.yaml", TALLY)
    write("p/reference.py", COUNTER)
    wrong = COUNTER.replace("+= amount", "+= min(amount, 6)")
    found = smallest(problem, write("mine.py", wrong))
    assert found.input == {"start": 0, "calls": [("add", 7), ("total",)]}


def test_functions_on_nodes_are_compared_without_a_spec(write):
    node = "class ListNode:\n def __init__(self, val): self.val, self.next = val, None\n"
    old = write("old.py", node + "def rest(head: ListNode | None): return head and head.next")
    body = "return head and head.next and ListNode(head.next.val)"
    new = write("new.py", f"{node}def rest(head): {body}")
    found = smallest(None, [old, new])
    assert (found.input, found.got) == ({"head": [0, 0, 0]}, {"ListNode": [0]})


@pytest.mark.parametrize(
    "own",
    [
        "",
        "class ListNode:\n    def __init__(self, x): self.val, self.next = x, None\n",
    ],
)
@pytest.mark.parametrize(("loop", "verdict"), [("xrange", "AC"), ("range", "RE")])
def test_only_in_python_2_may_nodes_tie_in_a_heap(judged, own, loop, verdict):
    source = f"""import heapq
{own}
def f(x):
    heap = sorted((node.val, node) for node in x)
    return [heapq.heappop(heap)[1].val for _ in {loop}(len(x))]
"""
    spec = function("list[ListNode]", "list[int]", "[[2], [1], [1]]", "[1, 1, 2]", "python2: true")
    assert judged(source, spec).verdict == verdict


@pytest.mark.parametrize(
    "method", ["__lt__(a, b): return a.n < b.n", "__gt__(a, b): return a.n > b.n"]
)
def test_in_python_2_a_stated_order_beats_the_arbitrary_one(judged, method):
    source = f"""
class Base:
    def __init__(self, n): self.n = long(n)
class Item(Base):
    def {method}
def f(x):
    items = map(Item, x)
    return [sum(a < b for b in items) + sum(b > a for b in items) for a in items]
"""
    spec = function("list[int]", "list[int]", "[3, 1, 4, 0, 2]", "[2, 6, 0, 8, 4]", "python2: true")
    assert judged(source, spec).verdict == "AC"
