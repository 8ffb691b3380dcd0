"""Every type through every language. Each solution is the language's own starter, filled in."""

import pytest
import yaml

import judge
from judge.verdicts import Verdict
from tests.support.drivers import EVERY_LANGUAGE, filled

pytestmark = pytest.mark.parametrize("language", EVERY_LANGUAGE)

TEXTS = ["", 'a "b" \\ /', "tab\tline\n\x01", "\xe9\u4e2d\U0001f600"]
VALUES = {
    "int": [0, -1, 2**31 - 1, -(2**31)],
    "float": [0.0, 2.0, -0.1, 1e-300, 1.7976931348623157e308],
    "bool": [True, False],
    "str": TEXTS,
    "list[int]": [[], [3, -1, 3]],
    "list[float]": [[1.0, 0.5]],
    "list[bool]": [[True, False]],
    "list[str]": [TEXTS],
    "list[list[int]]": [[], [[]], [[1, 2], [3]]],
    "list[list[str]]": [[["a", "bc"], []]],
    "list[list[list[int]]]": [[[[1], []], []]],
    "tuple[int, ...]": [[1, 2, 3]],
    "tuple[int, int]": [[4, 5]],
    "list[tuple[int, int]]": [[[0, 1], [2, 3]]],
    "tuple[str, int]": [["a", 1]],
    "list[tuple[int, list[str]]]": [[[1, ["a"]], [2, []]]],
    "set[int]": [[], [3, 1]],
    "set[str]": [["a", "b"]],
    "dict[str, int]": [{}, {"a": 1, "": 2}],
    "dict[int, list[str]]": [{1: ["a"], -2: []}],
    "int | None": [None, 0],
    "str | None": [None, "a"],
    "list[int] | None": [None, [], [1]],
    "list[int | None]": [[None, 1]],
    "ListNode": [[], [1], [1, 2, 2]],
    "list[ListNode]": [[[1, 2], [], [3]]],
    "TreeNode": [[], [1], [1, None, 2, 3], [5, 4, 8, 11, None, 13, 4, 7, 2, None, None, None, 1]],
}
POINTING = {
    "GraphNode": [[], [[]], [[2, 3], [3, 1], [1, 2, 4], [3]]],
    "RandomListNode": [[], [[0, None]], [[7, 2], [7, 1], [-1, 0], [7, None]]],
}


def spec(write, name="p", **keys):
    return write(f"{name}/problem.yaml", yaml.safe_dump(keys, sort_keys=False))


def judged(write, language, problem, statement="return value;"):
    source = filled(language, problem, statement)
    [result] = judge.run(problem, write(f"work/mine{language.suffixes[0]}", source.encode()))
    return result


def echo(write, type_, *values, **keys):
    cases = [{"input": {"value": it}, "output": it} for it in values]
    usual = {"function": "Solution.echo", "parameters": {"value": type_}, "returns": type_}
    return spec(write, **usual | keys, cases=cases)


def test_every_type_goes_in_and_comes_back(write, language):
    names = {type_: f"echo{number}" for number, type_ in enumerate(VALUES)}
    methods = {names[it]: {"parameters": {"value": it}, "returns": it} for it in VALUES}
    cases = [
        {
            "name": type_,
            "input": {"size": 1, "calls": [[names[type_], it] for it in values]},
            "output": values,
        }
        for type_, values in VALUES.items()
    ]
    keys = {"class": "Mirror", "parameters": {"size": "int"}, "methods": methods, "cases": cases}
    result = judged(write, language, spec(write, **keys))
    assert result.verdict is Verdict.AC, result.message
    assert len(result.cases) == len(VALUES)


@pytest.mark.parametrize("name", ["echo", "Solution.echo"])
def test_a_function_or_a_method_takes_wide_integers(write, language, name):
    problem = echo(
        write, "list[int]", [2**53 - 1, -(2**40)], function=name, int64=["value", "returns"]
    )
    assert (result := judged(write, language, problem)).verdict is Verdict.AC, result.message


def test_a_wrong_answer_is_wrong(write, language):
    result = judged(write, language, echo(write, "int", 0, 1, 2), "return value * value;")
    assert [case.verdict for case in result.cases] == ["AC", "AC", "WA"]


def test_an_answer_in_place(write, language):
    cases = [{"input": {"value": [1, 2]}, "output": [7, 2]}]
    keys = {"function": "Solution.mark", "parameters": {"value": "list[int]"}, "in_place": "value"}
    result = judged(write, language, spec(write, **keys, cases=cases), "value[0] = 7;")
    assert result.verdict is Verdict.AC, result.message


def test_long_chains_and_large_lists(write, language):
    chain = [1] + [None, 1] * 50_000
    result = judged(write, language, echo(write, "TreeNode", chain))
    assert result.verdict is Verdict.AC, result.message


def test_an_answer_beyond_the_output_limit(write, language):
    cases = [{"input": {"value": it}, "output": "ab"} for it in ("ab", "a" * 100_000)]
    keys = {"function": "echo", "parameters": {"value": "str"}, "returns": "str", "cases": cases}
    result = judged(write, language, spec(write, **keys, limits={"output": "64KB"}))
    assert [case.verdict for case in result.cases] == ["AC", "OLE"]


def test_the_starter_compiles_and_says_that_it_is_unwritten(write, language):
    problem = judge.load_problem(echo(write, "int", 1))
    file = write(f"work/mine{language.suffixes[0]}", language.starter(problem).encode())
    [result] = judge.run(problem, file)
    assert result.verdict is Verdict.RE
    assert "not written yet" in result.message


def test_a_missing_function_is_refused_with_the_one_that_is_wanted(write, language):
    problem = echo(write, "int", 1)
    source = filled(language, problem, "return value;").replace("echo", "other")
    [result] = judge.run(problem, write(f"work/mine{language.suffixes[0]}", source.encode()))
    assert result.verdict is Verdict.CE
    assert language.signature(judge.load_problem(problem)) in result.message


def test_fuzzing_runs_it_in_batches(write, language):
    problem = echo(write, "int", 1, bounds={"value": [0, 500]})
    write("p/reference.py", "class Solution:\n    def echo(self, value): return value")
    source = filled(language, problem, "return value % 100;")
    file = write(f"work/mine{language.suffixes[0]}", source.encode())
    [result] = judge.fuzz(problem, file, seed=1, inputs=300).results
    assert result.counterexample.input == {"value": 100}


def test_a_port_is_compared_with_its_python_function(write, language):
    problem, options = echo(write, "int", 1), {"seed": 1, "inputs": 200, "isolation": "auto"}
    python = write("old.py", "def echo(value: int) -> int: return value % 10")
    port = write(f"port{language.suffixes[0]}", filled(language, problem, "return value % 10;"))
    [_, result] = judge.fuzz(None, [python, port], **options).results
    assert (result.counterexample.input, result.counterexample.got) == ({"value": -1}, -1)
    [_, result] = judge.fuzz(None, [python, port], assume="value >= 0", **options).results
    assert (result.counterexample, result.inconclusive) == (None, None)


@pytest.mark.parametrize("type_", POINTING)
def test_nodes_that_point_anywhere_go_in_and_come_back(write, language, type_):
    result = judged(write, language, echo(write, type_, *POINTING[type_], answer_nodes="given"))
    assert result.verdict is Verdict.AC, result.message


@pytest.mark.parametrize("type_", ["TreeNode", *POINTING])
def test_the_given_nodes_are_no_copy(write, language, type_):
    values = (VALUES | POINTING)[type_][:2]
    result = judged(write, language, echo(write, type_, *values, answer_nodes="new"))
    assert [case.verdict for case in result.cases] == ["AC", "WA"]
    assert "must be a copy, but it is a node of the input" in result.message


def test_a_list_gets_its_cycle_and_not_the_position(write, language):
    cases = [{"input": {"value": [4, 5], "pos": it}, "output": [4, 5]} for it in (-1, 0, 1)]
    keys = {"function": "echo", "parameters": {"value": "ListNode", "pos": "int"}}
    keys |= {"returns": "ListNode", "cycle": {"value": "pos"}, "answer_nodes": "given"}
    whole, *cyclic = judged(write, language, spec(write, **keys, cases=cases)).cases
    assert whole.verdict is Verdict.AC, whole.message
    assert "node 2 leads back to node 1" in cyclic[0].message
    assert "node 2 leads back to itself" in cyclic[1].message


def test_an_argument_and_the_answer_are_nodes_of_the_second_tree(write, language):
    trees = {"other": [3, 2, 1], "tree": [1, None, 2, 3]}
    cases = [{"input": trees | {"value": it}, "output": it} for it in (1, 2, 3)]
    keys = {"function": "echo", "parameters": dict.fromkeys(trees, "TreeNode") | {"value": "int"}}
    keys |= {"returns": "int", "node_of": {"value": "tree", "returns": "tree"}}
    problem = spec(write, **keys, cases=cases)
    assert (result := judged(write, language, problem)).verdict is Verdict.AC, result.message
    assert "a node that is not in it" in judged(write, language, problem, "return other;").message


def test_an_inverse_gets_the_string(write, language):
    problem = echo(write, "str", *TEXTS, "\0", function="Codec.echo", inverse="back(value)")
    assert (result := judged(write, language, problem)).verdict is Verdict.AC, result.message
    source = filled(language, problem, "return value;").replace("back", "other")
    [result] = judge.run(problem, write(f"work/half{language.suffixes[0]}", source.encode()))
    assert result.verdict is Verdict.CE
    assert language.signature(judge.load_problem(problem)) in result.message


def test_a_file_that_was_copied_from_a_chat_is_repaired(write, language):
    problem, label = echo(write, "str", "a\xa0b"), language.suffixes[0][1:]
    code = filled(language, problem, '\xa0\xa0return\xa0"a\xa0b";')
    text = f"Here's one:\n```{label}\n{code}\n```\nIt prints:\n```text\na b\n```\n"
    file = write(f"work/mine.{label}", text.encode())
    [result] = judge.run(problem, file)
    assert result.verdict is Verdict.AC, result.message
    assert "read the code inside its Markdown fence" in result.notes
