"""The shortcuts for long lists read what the item-by-item reader does, with the same faults."""

import json
from dataclasses import fields
from pathlib import Path
from unittest import mock

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from judge.errors import SpecError
from judge.formats.native import bulk, grids
from judge.formats.native.reader import read_spec
from judge.formats.native.values import ValueReader
from judge.model.types import CallsType, Method, Scalar, parse_type
from judge.yamlio import long_lists
from judge.yamlio import parse as parsing
from judge.yamlio.nodes import IssueCollector, Node, ScalarNode, Style

SPELLINGS = {
    "int": ["0", "1", "-7", "12", "300", "9" * 30],
    "float": ["1.5", "-0.0", "-0.25", "1e5", "2.5E-3", "1e23", "3", "0", "9007199254740993"],
    "str": ['"a"', '""', '"12"', '"a, [b]"', '" # c"', r'"\"\\\n\u00e9"', '"\xe9\u4e2d"', '"(1"'],
    "bool": ["true", "false"],
    "None": ["null"],
    "word": ["abc", "no", "'no'", "'12'", "x_1", "True", "None", "NaN", "Infinity"],
}
ODD = [
    *("-0", "007", "1_000", "+1", ".5", "1.", "0x1F", "1e999", "1e0001", "-Infinity", "\u22123"),
    *("9" * 400, "9" * 400 + ".0", "9" * 5000, "\u0663", "1 2", "-", "--1", "1e", "~", "", " "),
    *(r'"\ud83d\ude00"', r'"\ud800"', r'"\/"', r'"\x41"', r'"\q"', '"a\u2028b"', '"a\x85b"'),
    *('"a\tb"', '"a\n b"', '"\ufeff"', '"\xa0"', '"', "'", "'a b'", "'it''s'", "\u201ca\u201d"),
    *("(1, 2)", "{}", '{"a": 1, "a": 2}', "[]", "[", "]", "[[[[[1]]]]]", "a: 1", "? 1", "- 1"),
    *("1 # c", "1 #.#\n", "#\n1", "&x 1", "*a", "!file f", "!!str 1", "\n---\n", "\t1", "1\r"),
]
FORMS = [
    *("list[{}]", "tuple[{}, ...]", "set[{}]", "list[{} | None]", "list[{}] | list[str]"),
    *("list[list[{}]]", "list[tuple[{0}, {0}]]", "set[tuple[{}, ...]]", "list[set[{}]]"),
    *("tuple[list[{0}], {0}]", "list[list[list[{}]]]", "list[list[{}] | str]"),
]
TYPES = [
    *(form.format(item) for form in FORMS for item in ("int", "float", "str", "bool", "Any")),
    *("Any", "str", "TreeNode", "ListNode", "GraphNode", "RandomListNode", "list[TreeNode]"),
    *("list[int | float]", "list[float | str]", "list[int | str]", "list[bool | int | Any]"),
    *("list[str] | list[int]", "list[list[int] | list[str]]", "dict[str, list[int]]"),
]
CALLS = CallsType((Method("a", (("x", Scalar.INT),)), Method("abc", (("x", Scalar.FLOAT),))))
# LIST stands for a list. Its lines after the first are indented as far as it is.
PLACES = [
    *("LIST", "LIST\n", "key: LIST\n", "key:\nLIST\nnext: 1", "key:\n  LIST\n# end\nnext: [2]\n"),
    *("key: {a: LIST, b: LIST}  # c\n", "key: [LIST, 3]", "key:\n  - LIST\n  - 1 # x\n  - LIST"),
    *("a: &a\n  LIST\nkey: [*a, *a]", "key: !!python/tuple LIST", "key: !odd LIST", "key: (LIST,)"),
    *("key: |\n  LIST\nb: LIST", "key: 'LIST'", 'key: "LIST"', "# LIST\nkey: LIST", "key: aLIST"),
    *("key:\n  LIST\n    more\n", "key:\n  LIST\n\n  - a b\n", "key:\n  LIST # c\n", "key: LIST x"),
    *("LIST\n  \t# c", "LIST\n\t", "LIST\n - 1", "key:\nLIST\n a: 1", 'key: ["\nLIST\n"]'),
    *("LIST: 1", "{a: LIST}: 1", "? LIST\n: 1", "key: {LIST}", "<<: LIST", "key: 1\nkey: LIST"),
    *("t: {a: list[int]}\nkey: LIST", "key: LIST\nt: [(1, [2])]\n]", "LIST\n---\nLIST"),
    *('key: s = "a #b", t = LIST', "key: [\nLIST\n]", "[" * 61 + "LIST" + "]" * 61),
]


def in_brackets(value, gap):
    if isinstance(value, str):
        return value
    edge = "\n" * ("\n" in gap)
    return f"[{edge}{gap.join(in_brackets(item, gap) for item in value)}{edge}]"


def in_lines(value, is_deep):
    def item(each):
        if is_deep and each and isinstance(each, list):
            return in_lines(each, is_deep).replace("\n", "\n  ")
        return in_brackets(each, ", ")

    return "\n".join(f"- {item(each)}" for each in value)


@st.composite
def readings(draw):
    """Draw a document and a type, which mostly fit each other but for an item or so."""
    rng = draw(st.randoms(use_true_random=True))
    kinds = rng.sample(sorted(SPELLINGS), rng.choice((1, 1, 1, 2)))
    odds, depth = rng.choice((0, 0, 0.05, 0.3)), rng.choice((1, 1, 1, 2, 2, 3))

    def value(levels):
        if not levels or rng.random() < odds / 2:
            return rng.choice(ODD if rng.random() < odds else SPELLINGS[rng.choice(kinds)])
        return [value(levels - 1) for _ in range(rng.choice((0, 1, 2, 2, 2, 2, 3, 5)))]

    items = [value(depth - 1) for _ in range(rng.randint(1, 4))]
    written = rng.choice([
        *(in_brackets(items, gap) for gap in (", ", ",", ",\n  ", " , ")),
        in_brackets(items, ", ")[:-1] + ",]",
        in_lines(items, is_deep=False),
        in_lines(items, is_deep=True),
    ])  # fmt: skip
    source, *rest = rng.choice(PLACES[: rng.choice((5, None))]).split("LIST")
    for after in rest:
        indent = " " * len(source.rpartition("\n")[2])
        source += written.replace("\n", f"\n{indent}") + after
    item = kinds[0].replace("word", "str")
    fitting = "list[" * (depth - 1) + rng.choice((item, item, "Any")) + "]" * (depth - 1)
    type_ = rng.choice((f"list[{fitting}]", rng.choice(FORMS).format(item), rng.choice(TYPES)))
    return source, type_


def spelt(value):
    """Return a node with all that it holds, as plain data."""
    if isinstance(value, Node):
        return [(it.name, spelt(getattr(value, it.name))) for it in fields(value)]
    return list(map(spelt, value)) if isinstance(value, list | tuple) else value


def outcome(read, *arguments):
    """Return what is read, in a form that tells 1 from 1.0 and 0.0 from -0.0, or the faults."""
    try:
        return exactly(read(*arguments))
    except SpecError as error:
        return error.faults


def exactly(value):
    if isinstance(value, list | tuple | set | dict):
        items = list(map(exactly, value.items() if isinstance(value, dict) else value))
        return type(value), sorted(items, key=repr) if isinstance(value, set) else items
    return type(value), hex(value) if type(value) is int else repr(value)


def read_document(source, type_):
    faults = IssueCollector()
    root = parsing.parse(source, "file", faults)
    node = root.named().get("key", (None, root))[1]
    value = outcome(ValueReader(Path("file")).read, node, type_, "key")
    return value, faults.found, spelt(root)


def no_shortcuts():
    return mock.patch.object(bulk, "read", return_value=None)


def both_ways(source, type_):
    with mock.patch.object(long_lists, "_MIN_LENGTH", 0):
        quick = outcome(read_document, source, type_)
    with mock.patch.object(long_lists, "find", return_value={}), no_shortcuts():
        return quick, outcome(read_document, source, type_)


@settings(max_examples=1500)
@given(readings())
@example(("[-0, 1]", "list[float]"))
@example(("[1e23, 1]", "list[int]"))
@example(('[["1"]]', "list[list[int] | list[str]]"))
@example((f"{[1] * 400}: 1", "Any"))
@example(('["' + "\u4e2d" * 400 + '"]: 1', "Any"))
def test_a_long_list_gives_the_same_nodes_values_and_faults(reading):
    quick, slow = both_ways(reading[0], parse_type(reading[1]))
    assert quick == slow


@pytest.mark.parametrize("odd", [*ODD, *SPELLINGS["word"]], ids=lambda odd: ascii(odd[:12]))
def test_each_odd_item_is_read_the_same(odd):
    for source in (f"[{odd}]", f"[1, {odd}, 2]", f'- "a"\n- {odd}\n', f"- - 1\n  - {odd}\n"):
        for type_ in ("list[int]", "list[float]", "list[str]", "Any"):
            quick, slow = both_ways(source, parse_type(type_))
            assert quick == slow


@pytest.mark.parametrize(
    "source",
    ['[["a", 1], ["abc", 2]]', '[["a", 1.0]]', '[["a"]]', '[["b", 1]]', "[[a, 1]]", "[1]", "[[]]"],
)
def test_calls_are_read_the_same(source):
    quick, slow = both_ways(source, CALLS)
    assert quick == slow


@pytest.mark.parametrize("uses", [3, 4, 5])
def test_aliases_of_a_long_list_meet_the_same_limit(uses, monkeypatch):
    monkeypatch.setattr(parsing, "_MAX_ALIASED", 28)  # the list counts 7
    quick, slow = both_ways(f"a: &a [1, 2, 3]\nkey: [{'*a, ' * uses}]", Scalar.ANY)
    assert quick == slow
    assert ("aliases expand" in repr(quick)) == (uses == 5)


@settings(max_examples=1500)
@given(st.randoms(use_true_random=True))
def test_rows_of_text_give_the_same_values_and_faults(rng):
    spellings = SPELLINGS[rng.choice(("int", "float", "word"))] + rng.sample([*ODD, "set()"], 1)
    gap = rng.choice(["", " ", " ", "  ", ",", ", ", "\t", "\xa0", "\n", "\n", "\n\n"])
    rows = [
        gap.join(rng.choices(spellings, k=rng.randint(1, 3))) for _ in range(rng.choice((1, 2)))
    ]
    typed = rng.choice(("{}", "{}\n", "\n {} \n", " {}")).format("\n".join(rows))
    style = rng.choice((Style.LITERAL, Style.LITERAL, Style.QUOTED, Style.PLAIN))
    node = ScalarNode("file", 0, typed, style, wrapped=rng.random() < 0.1)
    type_ = rng.choice([*FORMS[:4], FORMS[5]]).format(rng.choice(("int", "float", "str", "Any")))
    reading = ValueReader(Path("file")).read, node, parse_type(type_), "key", rng.random() < 0.3
    quick = outcome(*reading)
    with no_shortcuts():
        assert quick == outcome(*reading)


NUMBERS = list(range(-100, 200))
WORDS = [f"w{number}" for number in range(100)] + ["no", "12"]
PAIRS = [[number, number + 1] for number in NUMBERS]
USUAL = [
    ("list[int]", "data.json", json.dumps(NUMBERS), NUMBERS),
    ("list[int]", "data.json", json.dumps(NUMBERS, indent=2), NUMBERS),
    ("list[int]", "data.yaml", yaml.dump(NUMBERS), NUMBERS),
    ("list[int]", "data.txt", " ".join(map(str, NUMBERS)), NUMBERS),
    ("list[int]", "data.txt", "".join(f"{number}\n" for number in NUMBERS), NUMBERS),
    ("list[list[int]]", "data.txt", "01\n10\n", [[0, 1], [1, 0]]),
    ("list[list[float]]", "data.txt", " 0  1.5\n10    2\n", [[0, 1.5], [10, 2]]),
    ("set[int]", "data.json", json.dumps(NUMBERS), set(NUMBERS)),
    ("TreeNode", "data.json", json.dumps([1, None, *NUMBERS]), [1, None, *NUMBERS]),
    ("list[float]", "data.json", json.dumps([0.5, 1e-9] * 99), [0.5, 1e-9] * 99),
    ("list[str]", "data.json", json.dumps(["\xe9 [\n", *WORDS]), ["\xe9 [\n", *WORDS]),
    ("list[str]", "data.yaml", yaml.dump(WORDS), WORDS),
    ("list[list[int]]", "data.yaml", yaml.dump(PAIRS), PAIRS),
    ("list[list[int]]", "data.yaml", yaml.dump(PAIRS, default_flow_style=None), PAIRS),
    ("list[list[str]]", "data.txt", ".#\n#.\n", [[".", "#"], ["#", "."]]),
    ("list[tuple[int, int]]", "data.json", json.dumps(PAIRS), list(map(tuple, PAIRS))),
    ("dict[str, list[int]]", "data.json", json.dumps({"a": NUMBERS}), {"a": NUMBERS}),
]


def spec_with(folder, type_, given_input):
    file = folder / "problem.yaml"
    head = f"function: f\nparameters:\n  items: {type_}\nreturns: int\n"
    file.write_text(f"{head}cases:\n  - input: {given_input}\n    output: 0\n")
    return file


@pytest.mark.parametrize(("type_", "name", "content", "wanted"), USUAL, ids=range(len(USUAL)))
def test_usual_files_are_read_with_no_node_for_each_item(tmp_path, type_, name, content, wanted):
    (tmp_path / name).write_text(content)
    with (
        mock.patch.object(parsing, "_items", side_effect=AssertionError),
        mock.patch.object(grids, "cells_of", side_effect=AssertionError),
    ):
        spec = read_spec(spec_with(tmp_path, type_, f"[!file {name}]"))
    assert spec.cases[0].arguments == (wanted,)


@pytest.mark.parametrize("form", ["{{items: {}}}", "[{}]", "items = {}"])
def test_an_inline_list_is_read_with_no_node_for_each_item(tmp_path, form):
    with mock.patch.object(parsing, "ScalarNode", wraps=ScalarNode) as made:
        spec = read_spec(spec_with(tmp_path, "list[int]", form.format(NUMBERS)))
    assert spec.cases[0].arguments == (NUMBERS,)
    assert made.call_count < len(NUMBERS)


def test_a_fault_in_a_long_list_has_its_file_line_and_path(tmp_path):
    (tmp_path / "data.json").write_text(json.dumps([*NUMBERS, 1.5, 2], indent=1))
    with pytest.raises(SpecError) as raised:
        read_spec(spec_with(tmp_path, "list[int]", "[!file data.json]"))
    assert "data.json:302: cases[0].input.items[300]: expected int, found '1.5'" in str(
        raised.value
    )


def test_a_pasted_call_with_a_long_argument_keeps_its_name(tmp_path):
    (file := tmp_path / "problem.yaml").write_text(
        "class: Box\nparameters: {}\nmethods:\n  put:\n    parameters:\n      items: list[int]\n"
        "    returns: None\ncases:\n"
        f"""  - input: '["Box", "put"] [[], [{NUMBERS}]]'\n    output: [null]\n"""
    )
    assert read_spec(file).cases[0].arguments == ([("put", NUMBERS)],)
