"""Written cases read back as they were, and the file around them stays as its author left it."""

import codecs
import textwrap
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from judge.errors import UsageError
from judge.formats.native import writer
from judge.formats.native.reader import read_spec
from judge.formats.native.writer import append_cases, case_yaml
from judge.model.cases import Case, pack
from judge.model.interfaces import Function
from judge.model.types import parse_type

HEAD = "function: f\nparameters: {grid: 'list[list[int]]'}\nreturns: int\n"
OLD = "{name: old, input: {grid: [[7]]}, output: 7}"
NEW = Case("new", pack(([[0, 1], [1, 0]],)), pack(2))
NEW_YAML = "- name: new\n  input:\n    grid: |\n      0 1\n      1 0\n  output: 2"

words = st.text(st.characters(codec="utf-8"), max_size=5) | st.text("01#. ,()-no", max_size=4)
plain = st.none() | st.booleans() | st.integers() | st.floats() | words
anything = st.recursive(
    plain,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.lists(inner, max_size=3).map(tuple)
        | st.sets(st.integers(), min_size=1, max_size=3)
        | st.dictionaries(words, inner, max_size=3)
    ),
    max_leaves=6,
)
# Each is an annotation with the strategy for its values.
keys = st.sampled_from(
    [
        ("int", st.integers(0, 11) | st.integers()),
        ("str", words),
        ("bool", st.booleans()),
        ("tuple[int, str]", st.tuples(st.integers(), words)),
    ]
)
leaves = keys | st.sampled_from(
    [("float", st.floats()), ("Any", anything), ("int | float | str | bool | None", plain)]
)


def containers(inner):
    return st.one_of(
        inner.map(lambda t: (f"list[{t[0]}]", st.lists(t[1], max_size=3))),
        inner.map(
            lambda t: (f"list[list[{t[0]}]]", st.lists(st.lists(t[1], max_size=2), max_size=2))
        ),
        inner.map(lambda t: (f"tuple[{t[0]}, ...]", st.lists(t[1], max_size=3).map(tuple))),
        inner.map(lambda t: (f"list[{t[0]}] | None", st.none() | st.lists(t[1], max_size=2))),
        keys.map(lambda t: (f"set[{t[0]}]", st.sets(t[1], max_size=3))),
        st.builds(lambda a, b: (f"tuple[{a[0]}, {b[0]}]", st.tuples(a[1], b[1])), inner, inner),
        st.builds(
            lambda k, v: (f"dict[{k[0]}, {v[0]}]", st.dictionaries(k[1], v[1], max_size=3)),
            keys,
            inner,
        ),
    )


def exactly(value):
    """A form in which 1, 1.0 and True differ, and NaN equals itself."""
    if isinstance(value, dict):
        return "dict", exactly(list(value.items()))
    if isinstance(value, set):
        return "set", sorted(map(repr, value))
    if isinstance(value, list | tuple):
        return type(value), list(map(exactly, value))
    return repr(value)


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    file = tmp_path_factory.mktemp("writing") / "problem.yaml"
    file.write_text(f"{HEAD}cases: [{OLD}]")
    return read_spec(file).problem


@settings(max_examples=300)
@given(typed=st.recursive(leaves, containers, max_leaves=4), data=st.data())
def test_a_case_of_any_type_reads_back(spec, typed, data):
    annotation, value = typed[0], data.draw(typed[1])
    type_ = parse_type(annotation)
    item = case_yaml(
        replace(spec, interface=Function(("f",), {"x": type_}, type_)),
        Case("no: #1", pack((value,)), pack(value)),
    )
    file = spec.file.with_name("typed.yaml")
    head = f"function: f\nparameters:\n  x: {annotation}\nreturns: {annotation}\n"
    file.write_text(f"{head}cases:\n{item}\n", encoding="utf-8")
    [case] = read_spec(file).cases
    assert exactly([case.name, *case.arguments, case.expected]) == exactly(["no: #1", value, value])


def test_a_grid_is_a_block_and_an_unknown_output_is_left_out(spec):
    assert case_yaml(spec, NEW) == NEW_YAML
    wide = Case("wide", pack(([[10, 2], [3, 4]],)), None)
    assert case_yaml(spec, wide) == "- name: wide\n  input:\n    grid: |\n      10 2\n      3 4"


@pytest.mark.parametrize("rows", [[[0, 0]], [[7], [0]]])
def test_one_row_or_one_column_of_numbers_is_no_block(spec, rows):
    assert (
        case_yaml(spec, Case("a", pack((rows,)), None)) == f"- name: a\n  input: {{grid: {rows}}}"
    )


def test_a_value_that_yaml_cannot_hold_is_refused(spec):
    with pytest.raises(UsageError, match="reads back"):
        case_yaml(spec, Case("odd", pack(("\ud800",)), None))


BLOCK = textwrap.indent(NEW_YAML, "  ") + "\n"
FLOW = "{name: new, input: {grid: [[0, 1], [1, 0]]}, output: 2}"
GRID = "  - output: 1\n    input:\n      grid: |\n        1\n"
# What comes before the new case, the case, and what follows it.
LAYOUTS = {
    "last key": (f"{HEAD}cases:  # mine\n  - {OLD}  # seven\n", BLOCK, ""),
    "no last line end": (f"{HEAD}cases:\n  - {OLD}", "\n" + BLOCK, ""),
    "first key": (f"cases:\n  - {OLD}\n", BLOCK, f"\n# the rest\n{HEAD}"),
    "after a block": (f"cases:\n{GRID}", BLOCK, f"\n\n{HEAD}"),
    "a case's own comment": (f"cases:\n  - {OLD}\n\n        # why\n", BLOCK, HEAD),
    "unindented": (f"cases:\n- {OLD}\n", NEW_YAML + "\n", HEAD),
    "document marks": (f"---\n{HEAD}cases:\n  - {OLD}\n", BLOCK, "...\n"),
    "flow": (f"cases: [{OLD}", f", {FLOW}", f"]  # ]\n{HEAD}"),
    "flow on lines": (f"{HEAD}cases: [\n  {OLD},  # seven\n", f"  {FLOW}\n", "]\n"),
    "empty flow": (f"{HEAD}cases: [", FLOW, "]\n"),
    "empty": ("cases:\n", BLOCK, HEAD),
    "no key": (HEAD, "cases:\n" + BLOCK, ""),
    "all flow": ("{" + HEAD.replace("\n", ", ") + f"cases: [{OLD}", f", {FLOW}", "], title: t}"),
    "all flow, no key": ("{" + HEAD.replace("\n", ", ") + "title: t", f", cases: [{FLOW}]", "}"),
    "python habits": (HEAD.replace("'", "") + f"cases:\n  - {OLD}\n", BLOCK, ""),
}


@pytest.mark.parametrize(("before", "new", "after"), LAYOUTS.values(), ids=LAYOUTS)
def test_only_the_case_is_inserted(write, spec, before, new, after):
    file = write("problem.yaml", (before + after).encode())
    assert append_cases(file, spec, [NEW]) == [NEW]
    assert file.read_text() == before + new + after
    assert read_spec(file).cases[-1].arguments == ([[0, 1], [1, 0]],)


@pytest.mark.parametrize(
    ("mark", "codec", "line_end"),
    [
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"),
        (b"", "windows-1252", "\r"),
    ],
)
def test_the_encoding_and_line_ends_stay(write, spec, mark, codec, line_end):
    def saved(text):
        return mark + text.replace("\n", line_end).encode(codec)

    before = f"cases:  # caf\xe9\n  - {OLD}\n"
    file = write("problem.yaml", saved(before + HEAD))
    append_cases(file, spec, [NEW])
    assert file.read_bytes() == saved(before + BLOCK + HEAD)
    append_cases(file, spec, [Case("\u8ff7\u8def", pack(([[5]],)), pack(5))])
    assert read_spec(file).cases[-1].name == "\u8ff7\u8def"


def test_a_new_file_gains_each_input_once_under_its_own_name(tmp_path, spec):
    file, other = tmp_path / "found.yaml", Case("new", pack(([[3]],)), None)
    assert append_cases(file, spec, [NEW, NEW]) == [NEW]
    assert file.read_text() == "cases:\n" + BLOCK
    assert append_cases(file, spec, [NEW, other]) == [replace(other, name="new 2")]
    assert list(tmp_path.iterdir()) == [file]


def test_a_problem_whose_points_are_all_in_groups_keeps_its_worth(write, spec):
    grouped = OLD.replace("{name", "{group: all, name")
    file = write("problem.yaml", f"{HEAD}groups: {{all: {{points: 150}}}}\ncases: [{grouped}]")
    append_cases(file, spec, [NEW])
    assert read_spec(file).problem.max_score == 150
    assert [case.group for case in read_spec(file).cases] == ["all", "all"]


@pytest.mark.parametrize(
    ("content", "case"),
    [
        (f"{HEAD}x-all: &all [{OLD}]\ncases: *all\n", NEW),
        ("- not\n- a spec\n", NEW),
        ("cases: [", NEW),
        (f"{HEAD}cases: [{OLD}]", replace(NEW, packed_output=None)),  # and no reference.py
    ],
)
def test_a_file_that_would_suffer_is_left_alone(write, spec, content, case):
    file = write("problem.yaml", content)
    with pytest.raises(UsageError):
        append_cases(file, spec, [case])
    assert file.read_text() == content


def test_an_edit_made_meanwhile_is_kept(write, spec, monkeypatch):
    file = write("problem.yaml", f"{HEAD}cases:\n  - {OLD}\n")
    edited, splice = "# just typed\n" + file.read_text(), writer.with_items

    def while_the_author_saves(*arguments):
        file.write_text(edited)
        return splice(*arguments)

    monkeypatch.setattr(writer, "with_items", while_the_author_saves)
    append_cases(file, spec, [NEW])
    assert file.read_text() == edited + BLOCK


def test_a_link_and_permissions_survive(write, spec, tmp_path):
    file, link = write("real.yaml", "cases:\n"), tmp_path / "link.yaml"
    file.chmod(0o640)
    link.symlink_to(file)
    append_cases(link, spec, [NEW])
    assert (link.is_symlink(), file.stat().st_mode & 0o777) == (True, 0o640)
    assert file.read_text() == "cases:\n" + BLOCK


def test_pairs_are_no_grid(spec):
    of_pairs = replace(
        spec,
        interface=replace(spec.interface, parameters={"x": parse_type("list[tuple[int, int]]")}),
    )
    assert "[[1, 0], [0, 1]]" in case_yaml(of_pairs, Case("a", pack(([(1, 0), (0, 1)],)), None))
