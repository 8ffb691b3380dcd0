"""Graphs, random pointers, cycles, single nodes and inverses, from the spec to the verdict."""

import re
from pathlib import Path
from random import Random

import pytest

import judge
from judge.engine.from_types import random_input
from judge.engine.inputs import Inputs
from judge.errors import SpecError
from judge.formats.catalogue import load_problem
from judge.formats.native.reader import read_spec
from judge.hardening.hardcoded import LOOKUP, hardcoded_programs
from judge.languages.registry import PYTHON
from judge.model.runs import Failure, Returned
from judge.programs import tables
from judge.reports.figures.case_view import case_panels

MANUAL = (Path(__file__).parents[2] / "docs/guides/structures.md").read_text(encoding="utf-8")
CLONE, CYCLE, ANCESTOR, CODEC = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[2:]
POINTERS = """
function: copy
parameters: {head: RandomListNode}
returns: RandomListNode
answer_nodes: new
bounds: {head: {length: [0, 30], min: 5, max: 9}}
cases: [{input: [[[7, 1], [8, null]]], output: [[7, 1], [8, null]]}]
"""
SWAP = """
function: swap
parameters: {head: ListNode}
in_place: head
answer_nodes: given
cases: [{input: [[1, 2, 3]], output: [1, 3, 2]}]
"""
CLONER = """
def cloneGraph(node):
    copies = {}
    def clone(old):
        if old not in copies:
            copies[old] = Node(old.val)
            copies[old].neighbors = [clone(other) for other in old.neighbors]
        return copies[old]
    first = node and clone(node)
    EDIT
    return first
"""
COPIER = """
def copy(head):
    old = []
    while head: old, head = [*old, head], head.next
    new = {node: Node(node.val) for node in old} | {None: None}
    for node in old: new[node].next, new[node].random = new[node.next], new[node.random]
    first = new[old[0]] if old else None
    EDIT
    return first
"""
FLOYD = """
def hasCycle(head):
    slow = fast = head
    while fast and fast.next:
        slow, fast = slow.next, fast.next.next
        if slow is fast: return True
    return False
"""
DESCENT = """
def lowestCommonAncestor(root, p, q):
    while (p.val - root.val) * (q.val - root.val) > 0:
        root = root.left if p.val < root.val else root.right
    return root
"""
PREORDER = """
class Codec:
    def serialize(self, root):
        if not root: return "#"
        return f"{root.val} {self.serialize(root.left)} {self.serialize(root.right)}"
    def deserialize(self, data):
        words = iter(data.split())
        def read():
            return None if (word := next(words)) == "#" else TreeNode(int(word), read(), read())
        return read()
"""
SOLVED = {
    CLONE: CLONER.replace("EDIT", ""),
    POINTERS: COPIER.replace("EDIT", ""),
    CYCLE: FLOYD,
    ANCESTOR: DESCENT,
    CODEC: PREORDER,
}
each_spec = pytest.mark.parametrize(
    "spec", SOLVED, ids=["graph", "pointers", "cycle", "ancestor", "codec"]
)


def rejection(result):
    assert result.verdict == "WA", result.message
    return result.message


@each_spec
def test_an_honest_solution_passes_also_below_its_starter(judged, write, spec):
    assert (result := judged(SOLVED[spec], spec)).verdict == "AC", result.message
    starter = PYTHON.starter(load_problem(write("p.yaml", spec)))
    assert "NotImplementedError" in judged(starter, spec).message
    classes = re.split(r"(?m)^class (?:Solution|Codec)", starter)[0]
    assert (result := judged(classes + SOLVED[spec], spec)).verdict == "AC", result.message


@pytest.mark.parametrize("spec", [CLONE, POINTERS], ids=["graph", "pointers"])
@pytest.mark.parametrize(("function", "verdict"), [("deepcopy", "AC"), ("copy", "WA")])
def test_the_librarys_copy_counts_only_if_it_is_deep(judged, spec, function, verdict):
    source = f"import copy as library\ndef copy(node): return library.{function}(node)\n"
    assert judged(source + "def cloneGraph(node): return copy(node)", spec).verdict == verdict


def test_neighbours_may_come_in_any_order(judged):
    assert (
        judged(CLONER.replace("EDIT", "node and first.neighbors.reverse()"), CLONE).verdict == "AC"
    )


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ("first = node", "must be a copy, but it is a node of the input"),
        ("first.neighbors[0] = node.neighbors[0]", "with the value 1 leads into the input"),
        ("node.val = 9", "left as it was, but `val` of its node with the value 1 has changed"),
        ("node.neighbors.pop()", "left as it was, but `neighbors` of its node with the value 1"),
        ("first = first.neighbors[0]", "expected node 1 of the graph, got node 2"),
        ("first.neighbors.pop()", "node 4 has the neighbour 1, but node 1 does not have 4"),
        ("first.neighbors *= 2", "node 1 has the neighbour 2 more than once"),
        ("first.neighbors.append(Node(2))", "more than one node with the value 2"),
        ("first.neighbors.append(None)", "a neighbour of the answer's node 1 is null"),
        ("first.neighbors = [Node(4)]", "node 2 cannot be reached"),
        ("first.neighbors = [2, 4]", "expected a Node, got a link to a plain Python int"),
        ("first.neighbors = None", "`neighbors` is no list"),
        ("first.val = [1]", "a node with the value [1]"),
        ("first = Node(1)", "expected 4 nodes, got 1"),
        ("first = None", "expected 4 nodes, got 0"),
        ("first = [[2, 4], [1, 3], [2, 4], [1, 3]]", "got a plain Python list"),
    ],
)
def test_a_faulty_clone(judged, edit, message):
    assert message in rejection(judged(CLONER.replace("EDIT", f"if node: {edit}"), CLONE))


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ("first.next = old[1]", "`next` of its node with the value 7 leads into the input"),
        ("old[1].random = first", "left as it was, but `random` of its node with the value 8"),
        ("first.random = Node(8)", "at [0]: `random` leads to a node outside the answer's list"),
        ("first.random = None", "`random` at index 0: expected index 1, got null"),
        ("first.val = 6", "the value at index 0: expected 7, got 6"),
        ("first.next.next = first", "the node at index 1 leads back to index 0"),
    ],
)
def test_a_faulty_copy_of_a_list(judged, edit, message):
    assert message in rejection(judged(COPIER.replace("EDIT", edit), POINTERS))


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ("TreeNode(root.val)", "got a node that is not in it"),
        ("root.val", "expected a TreeNode, got a plain Python int"),
        ("None", "expected a node of `root`, got no node"),
        ("setattr(q, 'val', root.val) or q", "expected 2, got 4"),
    ],
)
def test_only_the_node_itself_is_the_ancestor(judged, answer, message):
    source = DESCENT.replace("return root", f"return {answer}")
    assert message in rejection(judged(source, ANCESTOR))


def test_the_node_of_an_answer_may_be_absent_where_its_type_says_so(judged):
    spec = """
function: entry
parameters: {head: ListNode, pos: int}
returns: int | None
cycle: {head: pos}
node_of: {returns: head}
cases: [{input: [[5, 6, 7], 1], output: 6}, {input: [[5], -1], output: null}]
"""
    source = """
def entry(head):
    seen = set()
    while head and head not in seen: seen.add(head); head = head.next
    return head
"""
    assert judged(source, spec).verdict == "AC"


def test_the_given_nodes_must_be_linked_anew(judged):
    start = "def swap(head):\n    a, b = head.next, head.next.next\n    "
    assert judged(f"{start}head.next, b.next, a.next = b, a, None", SWAP).verdict == "AC"
    assert "from 2 to 3" in rejection(judged(f"{start}a.val, b.val = b.val, a.val", SWAP))
    assert "2 is new" in rejection(judged(f"{start}head.next, b.next = b, ListNode(2)", SWAP))


@pytest.mark.parametrize(
    ("there", "back"),
    [
        ("self.kept = root; return ''", "getattr(self, 'kept', None)"),
        ("KEPT.append(root); return ''", "KEPT.pop() if KEPT else None"),
        ("sys.kept = root; return ''", "getattr(sys, 'kept', None)"),
        ("text = Text(); text.kept = root; return text", "getattr(data, 'kept', None)"),
        ("return root", "data"),
        ("open('kept', 'w').close(); return ''", "WANTED if os.path.exists('kept') else None"),
    ],
)
def test_nothing_but_the_string_reaches_the_inverse(judged, there, back):
    source = f"""
import os, sys
KEPT, WANTED = [], TreeNode(1, None, TreeNode(2))
class Text(str): pass
class Codec:
    def serialize(self, root): {there}
    def deserialize(self, data): return {back}
"""
    result = judged(source, CODEC)
    assert result.cases[0].verdict == "WA", result.message
    control = source.replace(f"return {back}", "return WANTED").replace("return root", "return ''")
    assert judged(control, CODEC).cases[0].verdict == "AC"


def test_a_failure_of_the_inverse_shows_the_string(judged):
    wrong = judged(PREORDER.replace("int(word)", "int(word) + 1"), CODEC)
    assert "expected 1, got 2 (from deserialize('1 # 2 # #'))" in rejection(wrong)
    crashed = judged(PREORDER.replace("data.split()", "data"), CODEC)
    assert crashed.verdict == "RE"
    assert "(in deserialize('1 # 2 # #'), which runs in a process of its own)" in crashed.message
    assert "Codec.deserialize(self, data)" in judged(PREORDER.split("    def de")[0], CODEC).message


@pytest.mark.parametrize(
    "forged",
    [5, [[]], [9], [9, [9]], [9, [9, 1, 8]], [9, [9, 1, [9]]], [9, [[9], 1]], [9, [9, 1]], ["9"]],
)
def test_a_forged_table_is_a_wrong_answer(write, forged):
    problem = load_problem(write("p.yaml", CLONE))
    outcome = tables.answered(problem.interface, problem.cases[0], Returned(forged, {}))
    assert outcome == Failure("WA", "the answer's nodes cannot be read")


@each_spec
def test_drawn_inputs_are_legal_and_varied(write, spec):
    problem, rng = read_spec(write("p.yaml", spec)).problem, Random(1)
    admitted = [Inputs(problem).admit(random_input(problem, rng)) for _ in range(100)]
    assert None not in admitted
    assert len(set(admitted)) > 30


@pytest.mark.slow
@pytest.mark.parametrize(
    ("spec", "source", "smallest"),
    [
        (
            CLONE,
            CLONER.replace("EDIT", "if len(copies) > 2: first = None"),
            lambda it: sorted(map(len, it["node"])) == [1, 1, 2],
        ),
        (
            POINTERS,
            COPIER.replace("EDIT", "if len(old) > 2: first.random = None"),
            lambda it: it["head"] == [[5, 0], [5, None], [5, None]],
        ),
        (
            CYCLE,
            FLOYD.replace("return True", "return slow is head"),
            lambda it: it == {"head": [0, 0], "pos": 1},
        ),
        (
            ANCESTOR,
            DESCENT.replace("root.left if", "root.right or root.left if"),
            lambda it: len([value for value in it["root"] if value is not None]) == 3,
        ),
        (CODEC, PREORDER.replace("int(word)", "abs(int(word))"), lambda it: it == {"root": [-1]}),
    ],
    ids=["graph", "pointers", "cycle", "ancestor", "codec"],
)
def test_fuzzing_finds_and_shrinks_a_failure(write, spec, source, smallest):
    problem = write("p/problem.yaml", spec)
    write("p/reference.py", SOLVED[spec])
    files = [write("right.py", SOLVED[spec]), write("wrong.py", source)]
    right, wrong = judge.fuzz(problem, files, seed=1, inputs=300).results
    assert right.counterexample is None
    assert smallest(wrong.counterexample.input), wrong.counterexample.input


@each_spec
def test_hardening_has_a_lookup_that_passes_the_visible_cases(judged, write, spec):
    programs = hardcoded_programs(load_problem(write("p.yaml", spec)))
    results = {it.what: judged(it.submission.source, spec) for it in reversed(list(programs))}
    assert results[LOOKUP].verdict == "AC", results[LOOKUP].message
    assert results["a constant answer"].cases[0].verdict == "AC"


def test_a_cycle_and_single_nodes_are_shown_as_such(write):
    def shown(spec):
        problem = load_problem(write("p.yaml", spec))
        return {panel[1]: panel[3] for panel in case_panels(problem, problem.cases[0])}

    assert shown(CYCLE)["head"] == "[3, 2, 0, -4], and from the last node back to index 1"
    assert (shown(ANCESTOR)["q"], shown(ANCESTOR)["expected"]) == ("the node 4", "the node 2")


@pytest.mark.parametrize(
    ("spec", "old", "new", "cause"),
    [
        (CLONE, "adjList = []", "adjList = [[2],[]]", "node 2 does not have 1"),
        (CLONE, "adjList = []", "adjList = [[],[]]", "cannot be reached from node 1"),
        (CLONE, "adjList = []", "adjList = [[1]]", "its own neighbour"),
        (CLONE, "adjList = []", "adjList = [[0]]", "none of the nodes 1 to 1"),
        (CLONE, "node: GraphNode", "node: Node", "GraphNode or RandomListNode"),
        (CLONE, "node: GraphNode", "node: 'list[GraphNode]'", "cannot stand inside"),
        (CLONE, "node: GraphNode", "node: GraphNode, n: ListNode", "ListNode is not"),
        (CLONE, "returns: GraphNode", "returns: Any", "needs an answer of nodes"),
        (POINTERS, "[[[7, 1]", "[[[7, 2]", "must be null, or 0 to 1"),
        (POINTERS, "[[[7, 1]", "[[[4, 1]", "head[0] must be at least 5"),
        (SWAP, "given", "new", "cannot be a copy"),
        (CYCLE, "pos = 1", "pos = 4", "pos must be at most 3"),
        (CYCLE, "pos = 1", "pos = -2", "pos must be at least -1"),
        (CYCLE, "{head: pos}", "{head: at}", "'at' is not a parameter"),
        (CYCLE, "{head: pos}", "{pos: head}", "is no parameter of the type ListNode"),
        (CYCLE, "cycle:", "bounds: {pos: [0, 99]}\ncycle:", "its bounds follow from the nodes"),
        (ANCESTOR, "q = 4", "q = 1", "q must be one of"),
        (ANCESTOR, "p: int", "p: TreeNode", "declare it as int"),
        (ANCESTOR, "p: root", "p: q", "must be a ListNode or a TreeNode"),
        (ANCESTOR, "root: TreeNode, p: int", "p: int, root: TreeNode", "must come after root"),
        (CODEC, "returns: str", "returns: int", "one parameter and `returns: str`"),
        (CODEC, "returns: str", "returns: str\nanswer_nodes: new", "does not go with `inverse`"),
    ],
    ids=lambda text: text[:30],
)
def test_a_faulty_spec(write, spec, old, new, cause):
    assert old in spec
    with pytest.raises(SpecError, match=re.escape(cause)):
        load_problem(write("p.yaml", spec.replace(old, new)))


def test_a_class_takes_no_graph(write):
    spec = "class: C\nmethods: {get: {returns: GraphNode}}\ncases: [{input: [[]], output: []}]"
    with pytest.raises(SpecError, match="only a function can take or return a GraphNode"):
        load_problem(write("p.yaml", spec))
