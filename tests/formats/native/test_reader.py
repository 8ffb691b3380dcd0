"""A spec's keys, its files, and the faults that it can have."""

import json
import re
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from judge.errors import SpecError
from judge.formats.native.reader import read_spec
from judge.model.checking import Compare, Custom, Paths
from judge.model.interfaces import BoardSpec
from judge.model.types import Scalar
from judge.sandbox.policy import Limits
from judge.yamlio.parse import MAX_FILE_BYTES
from judge.yamlio.schema import SCHEMA_FILE

ROOT = Path(__file__).parents[3]
HEAD = "function: f\nparameters: {grid: 'list[list[int]]', n: int}\nreturns: int\n"
CASE = "  - {input: [[[1]], 2], output: 3%s}\n"
SPEC = HEAD + "cases:\n" + CASE % ""  # five lines
PYTHON = {"inputs.py": "raise SystemExit", "reference.py": "raise SystemExit"}


@pytest.fixture
def read(tmp_path):
    def read(source, files=None):
        folder = tmp_path / "sample"
        folder.mkdir(exist_ok=True)
        for name, content in {"problem.yaml": source, **(files or {})}.items():
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_spec(folder / "problem.yaml")

    return read


@pytest.fixture
def faults(read):
    def faults(source, files=None):
        with pytest.raises(SpecError) as raised:
            read(source, files)
        return raised.value.faults

    return faults


def groups_of(spec):
    return [(g.name, g.points, g.all_or_nothing) for g in spec.problem.scoring.children]


def test_defaults(read):
    spec = read(SPEC)
    problem = spec.problem
    assert (problem.id, problem.title, problem.interface.names) == ("sample", "sample", ("f",))
    assert (problem.limits.time, problem.limits.memory) == (2, 256 * 2**20)
    assert (problem.checker, groups_of(spec)) == (Compare(1e-6, 0), [("", 100, False)])
    [case] = spec.cases
    assert (case.name, case.arguments, case.expected, case.line) == ("1", ([[1]], 2), 3, 5)


def test_a_lone_file_is_named_by_its_stem(tmp_path):
    (tmp_path / "two-sum.yml").write_text(SPEC)
    assert read_spec(tmp_path / "two-sum.yml").problem.id == "two-sum"


def test_settings_are_read_as_the_schema_types_them(read):
    spec = read(SPEC + CASE % ", name: no, hidden: yes" + "title: 2048\ntolerance: 1e-9\n")
    assert (spec.problem.title, spec.problem.checker.tolerance) == ("2048", 1e-9)
    assert (spec.cases[1].name, spec.cases[1].hidden) == ("no", True)


def test_a_function_is_named_as_python_would_name_it(read):
    assert read(SPEC.replace("n: f", "n: \uff46")).problem.interface.names == ("f",)


def test_implicit_imports_follow_lenient(read):
    assert not read(SPEC + "lenient: false").problem.rules.implicit_imports
    assert read(SPEC + "lenient: false\nimplicit_imports: true").problem.rules.implicit_imports


def test_in_place_gives_the_answer_its_type(read):
    spec = read(
        "function: [f, Solution.g]\nparameters: {a: dict[str, int], b: tuple[int, int]}\n"
        "in_place: a\ncases:\n- {input: {b: (0, 1), a: {}}, output: {no: 1}}"
    )
    assert (spec.problem.interface.returns, spec.problem.interface.names) == (
        Scalar.NONE,
        ("f", "Solution.g"),
    )
    assert (spec.cases[0].arguments, spec.cases[0].expected) == (({}, (0, 1)), {"no": 1})


@pytest.mark.parametrize("typed", ["{n: 2, grid: [[1]]}", "[[[1]], 2]", "([[1]], 2)"])
def test_inputs_by_name_or_position(read, typed):
    [case] = read(f"{HEAD}cases:\n- input: {typed}\n  output: 1").cases
    assert case.arguments == ([[1]], 2)


@pytest.mark.parametrize(
    ("typed", "limits"),
    [
        ("time: 500ms, memory: 256 MiB", Limits(0.5, 2**28)),
        ("time: 2 s, memory: 1GB", Limits(2, 2**30)),
        ("time: 1.5, memory: 0.5g, output: 64 kB", Limits(1.5, 2**29, 2**16)),
    ],
)
def test_limits(read, typed, limits):
    assert read(f"{SPEC}limits: {{{typed}}}").problem.limits == limits


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_files_as_editors_save_them(read, encoding, line_end):
    case = "- output: 1\n  input:\n\xa0 \xa0 n: 2\n    grid: |\n      01\n      10\n"
    spec = read(f"title:\tCaf\xe9\n{HEAD}cases:\n{case}".replace("\n", line_end).encode(encoding))
    assert (spec.problem.title, spec.cases[0].arguments) == ("Caf\xe9", ([[0, 1], [1, 0]], 2))


def test_merge_keys_and_independent_aliases(read):
    spec = read(
        f"{HEAD}x-base: &base {{grid: [&row [0], *row], n: 1}}\n"
        "cases:\n- {input: {<<: [*base, {n: 3}]}, output: 1}\n"
        "- {input: {n: 2, <<: *base}, output: 1}"
    )
    assert [case.arguments for case in spec.cases] == [([[0], [0]], 1), ([[0], [0]], 2)]
    grid = spec.cases[0].arguments[0]
    assert grid[0] is not grid[1]


def test_generated_cases(read):
    more = "  - {name: big, generate: g, args: {n: 1e3, kind: no}, count: 2, seed: 7}\n"
    _, *recipes = read(SPEC + more + "  - {name: one, generate: g}", PYTHON).cases
    seeds = {recipe.name: recipe.seed for recipe in recipes}
    assert seeds == {"big 1": 7, "big 2": 8, "one": zlib.crc32(b"one")}
    assert (recipes[0].generator, recipes[0].options) == ("g", {"n": 1000, "kind": "no"})


def test_the_reference_may_supply_the_output(read):
    assert read(SPEC + "  - input: [[], 1]", PYTHON).cases[1].packed_output is None


def test_the_rest_of_the_points_is_shared_by_case(read):
    cases = CASE % ", group: a" + CASE % ", group: b" + CASE % ", group: b, hidden: no"
    spec = read(SPEC + cases + "groups: {a: {points: 40, scoring: all}, b: {hidden: true}}")
    assert groups_of(spec) == [("", 20, False), ("a", 40, True), ("b", 40, False)]
    assert [case.hidden for case in spec.cases] == [False, False, True, False]


def test_groups_that_cover_every_case_set_the_total(read):
    assert (
        read(HEAD + "groups: {a: {points: 7}}\ncases:\n" + CASE % ", group: a").problem.max_score
        == 7
    )


@pytest.mark.parametrize(
    ("more", "checker"),
    [
        ("", Custom),
        ("board: {grid: grid, moves: rolling}", Custom),
        ("board: {grid: grid, moves: Knight}", Compare),
        ("board: {grid: grid, moves: Knight}\nchecker: paths", Paths),
    ],
)
def test_the_role_of_checker_py(read, more, checker):
    assert type(read(SPEC + more, {"checker.py": "class Knight: ..."}).problem.checker) is checker


def test_exact_has_no_tolerance(read):
    assert read(SPEC + "checker: exact").problem.checker.tolerance == 0


@pytest.mark.parametrize(("cell", "wall"), [("int", 0), ("str", "0")])
def test_a_wall_has_the_type_of_a_cell(read, cell, wall):
    spec = read(SPEC.replace("[int]", f"[{cell}]") + "board: {grid: grid, wall: 0}")
    assert spec.problem.interface.board == BoardSpec("grid", wall)


FAULTS = [
    (SPEC + "titel: x", 6, "titel", "did you mean 'title'"),
    (SPEC.replace("cases", "case"), 4, "case", "did you mean 'cases'"),
    (SPEC.replace("output", "ouput"), 5, "cases[0].ouput", "did you mean 'output'"),
    (SPEC + "limits:\n  memroy: 1GB", 7, "limits.memroy", "did you mean 'memory'"),
    (HEAD + "cases: []", 4, "cases", "must not be empty"),
    (HEAD, 1, "cases", "is missing"),
    (SPEC.replace("returns: int\n", ""), 1, "returns", "is missing"),
    (SPEC + "returns: str", 6, "returns", "line 3 and line 6"),
    (SPEC + CASE % ", output: 4", 6, "cases[1].output", "given twice"),
    (SPEC + "limits:\n\ttime: 1s", 7, "", "tab"),
    (SPEC + "title: [a\norigin: b\n", 6, "", "starts here"),
    (SPEC + "title: a: b", 6, "", "in quotes"),
    (SPEC + "---\n" + SPEC, 7, "", "second document"),
    (SPEC + "title: \x07", 6, "", "control character"),
    (f"```yaml\n{SPEC}```", 1, "", "Markdown fence"),
    (SPEC + "checker: unordered\nunordered_depth: 1e999", 7, "unordered_depth", "whole number"),
    (SPEC.replace("s: int", "s: list[3]"), 3, "returns", "no numbers"),
    ("", 1, "", "expected the keys"),
    (SPEC + "format: 2", 6, "format", "reads only 1"),
    (SPEC + "lenient: maybe", 6, "lenient", "true or false"),
    (SPEC + "tolerance: nan", 6, "tolerance", "expected a number"),
    (SPEC.replace("n: f", "n: f(x)"), 1, "function", "expected a name"),
    (SPEC.replace("n: int", "n: itn"), 2, "parameters.n", "did you mean 'int'"),
    (SPEC.replace("s: int", "s: set[list[int]]"), 3, "returns", "use a tuple"),
    (SPEC.replace("s: int", "s: dict[int]"), 3, "returns", "dict[K, V]"),
    (SPEC + "limits: {memory: 256}", 6, "limits.memory", "with a unit"),
    (SPEC + "limits: {time: 0s}", 6, "limits.time", "above 0"),
    (SPEC + "limits:\n  time: 1,5", 7, "limits.time", "such as 500ms"),
    (SPEC + "in_place: gird", 6, "in_place", "did you mean 'grid'"),
    (SPEC + "in_place: n", 6, "in_place", "cannot change in place"),
    (SPEC + "checker: exakt", 6, "checker", "did you mean 'exact'"),
    (SPEC + "checker: checker.py", 6, "checker", "no checker.py"),
    (SPEC + "checker: paths", 6, "checker", "needs a `board`"),
    (SPEC + "checker: exact\ntolerance: 0.1", 7, "tolerance", "does not go with"),
    (SPEC + "unordered_depth: 2", 6, "unordered_depth", "needs `checker: unordered`"),
    (SPEC + "board: {grid: n}", 6, "board.grid", "not a grid"),
    (SPEC + "board: {grid: grid, moves: roling}", 6, "board.moves", "did you mean 'rolling'"),
    (SPEC + "board:\n  grid: grid\n  wall: #", 8, "board.wall", "in quotes"),
    (SPEC.replace("[int]", "[str]") + "board: {grid: grid}", 6, "board.wall", "is missing"),
    (SPEC + "  - input: [[], 1]", 6, "cases[1].output", "no reference.py"),
    (SPEC + "  - {input: [1], output: 1}", 6, "cases[1].input", "expected 2 arguments"),
    (SPEC + "  - {input: {n: 1}, output: 1}", 6, "cases[1].input.grid", "is missing"),
    (SPEC + "  - {input: {n: 1, gird: []}, output: 1}", 6, "cases[1].input.gird", "'grid'"),
    (SPEC + "  - generate: g", 6, "cases[1].generate", "inputs.py and reference.py"),
    (SPEC + "  - 5", 6, "cases[1]", "expected a mapping"),
    (SPEC + CASE % ", count: 2", 6, "cases[1].count", "with `generate`"),
    (SPEC + CASE % ", name: 1", 6, "cases[1].name", "line 5 is also named"),
    (SPEC + CASE % ", hidden: true, example: true", 6, "cases[1].example", "cannot be hidden"),
    (SPEC + CASE % ", group: a", 6, "cases[1].group", "not in `groups`"),
    (SPEC + "groups: {a: {points: 5}}", 6, "groups.a", "no case"),
    (SPEC + CASE % ", group: a" + "groups: {a: {points: 101}}", 7, "groups", "add up to 101"),
    (
        HEAD + "points: 9\ngroups: {a: {points: 7}}\ncases:\n" + CASE % ", group: a",
        4,
        "points",
        "add up to 7",
    ),
]


@pytest.mark.parametrize(("source", "line", "path", "cause"), FAULTS, ids=[f[3] for f in FAULTS])
def test_one_mistake_is_one_fault(faults, source, line, path, cause):
    [fault] = faults(source)
    assert (Path(fault.file).name, fault.line, fault.path) == ("problem.yaml", line, path)
    assert cause in fault.cause


def test_a_stock_checker_may_not_leave_checker_py_unused(faults):
    [fault] = faults(SPEC + "checker: exact", {"checker.py": ""})
    assert "unused" in fault.cause


def test_all_faults_come_in_one_pass(faults):
    case = "  - {input: [[[1], 2], x], output: [], hiden: true}\n"
    found = faults(SPEC + case + "limits: {time: soon}\npoints: -1\nfunction: g")
    assert [(fault.line, fault.path) for fault in found] == [
        (6, "cases[1].hiden"),
        (6, "cases[1].input.grid[1]"),
        (6, "cases[1].input.n"),
        (6, "cases[1].output"),
        (7, "limits.time"),
        (8, "points"),
        (9, "function"),
    ]


def test_values_in_files(read):
    files = {"grid.txt": "01\r\n10\r\n", "n.txt": "5\n", "in.json": '{"grid": [[7]],\n\t"n": 1}'}
    spec = read(
        f"{HEAD}cases:\n- {{input: [!file grid.txt, 2], output: !file n.txt }}\n"
        "- {input: !file in.json, output: 1}",
        files,
    )
    assert [case.arguments for case in spec.cases] == [([[0, 1], [1, 0]], 2), ([[7]], 1)]
    assert spec.cases[0].expected == 5
    assert [source.name for source in spec.problem.sources] == [*files]


def test_json_files_may_escape_rare_characters(read):
    source = "function: f\nparameters:\nreturns: str\ncases:\n- output: !file a.json"
    assert read(source, {"a.json": json.dumps("\U0001f407")}).cases[0].expected == "\U0001f407"


@pytest.mark.parametrize(
    ("name", "file", "line", "cause"),
    [
        ("bad.txt", "bad.txt", 2, "expected int"),
        ("loop.yaml", "loop.yaml", 1, "cannot include another"),
        ("problem.yaml", "problem.yaml", 6, "cannot include itself"),
        ("absent.txt", "problem.yaml", 6, "no file"),
        ("../outside.txt", "problem.yaml", 6, "outside the spec's folder"),
    ],
)
def test_faults_of_included_files(faults, name, file, line, cause):
    files = {"bad.txt": "01\n0x", "loop.yaml": "!file loop.yaml", "../outside.txt": "01"}
    [fault] = faults(SPEC + f"  - {{input: [!file {name}, 1], output: 1}}", files)
    assert (Path(fault.file).name, fault.line) == (file, line)
    assert cause in fault.cause


def test_a_link_does_not_lead_out_of_the_folder(read, faults, tmp_path):
    folder = read(SPEC, {"../outside.txt": "01"}).problem.file.parent
    (folder / "link.txt").symlink_to(tmp_path / "outside.txt")
    [fault] = faults(SPEC + "  - {input: [!file link.txt, 1], output: 1}")
    assert "outside" in fault.cause


LAUGHS = "x-0: &a0 [1]\n" + "".join(f"x-{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
TOWER = "x-0: &a0 [1]\n" + "".join(f"x-{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100))
EXCESSES = {
    "aliases expand": LAUGHS,
    "levels deep": "x-a: " + "[" * 100,
    "nested more": TOWER,
    "no finished anchor": "x-a: &a [*a]",
    "larger than 16 MB": "#" * MAX_FILE_BYTES,
}


@pytest.mark.parametrize("cause", EXCESSES)
def test_bounds(faults, cause):
    [fault] = faults(SPEC + EXCESSES[cause])
    assert cause in fault.cause


def test_a_damaged_spec_is_read_or_refused_but_never_crashes(read):
    source = (ROOT / "judge/formats/native/template/problem.yaml").read_text()
    source += "groups: {a: {scoring: all}}\nboard: {grid: grid, wall: 1, moves: walking}\n"
    tokens = re.findall(r"\w+|\s+|.", re.sub(" *#.*", "", source))
    junk = st.sampled_from([*"[]{}(),:#|\t\n'-?", "", "[]", "{}", "[a]", "{a: b}", "!file a", "<<"])

    @given(st.dictionaries(st.integers(0, len(tokens) - 1), junk, min_size=1, max_size=2))
    def damage(changes):
        damaged = "".join(changes.get(index, token) for index, token in enumerate(tokens))
        with suppress(SpecError):
            assert read(damaged, PYTHON).cases

    damage()


def test_editors_can_use_the_schema():
    schema = json.loads(SCHEMA_FILE.read_text())
    Draft202012Validator.check_schema(schema)
    validator = Draft202012Validator(schema)
    assert validator.is_valid(yaml.safe_load(SPEC))
    assert not validator.is_valid(yaml.safe_load(SPEC + "titel: x"))


def test_another_word_for_the_output_is_one_fault(faults):
    [fault] = faults(SPEC.replace("output", "expected"))
    assert str(fault).endswith("unknown key; did you mean 'output'?")


def test_the_hint_about_points_for_a_case_works(read, faults):
    [fault] = faults(SPEC + CASE % ", points: 40")
    in_the_case, at_the_top = re.findall("`(.*?)`", str(fault))
    spec = read(SPEC + CASE % f", {in_the_case}" + at_the_top)
    assert groups_of(spec) == [("", 60, False), ("hard", 40, False)]
