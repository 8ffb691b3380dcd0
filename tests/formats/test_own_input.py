import pytest

import judge
from judge.errors import UsageError
from judge.formats.catalogue import catalogue
from judge.formats.native.own_input import example_input, read_own_input, takes_own_input
from judge.formats.native.reader import read_spec

PAIR = """\
function: f
parameters: {words: "list[str]", k: int}
returns: int
cases: [{input: {words: [a], k: 1}, output: 1}]
"""


@pytest.fixture
def pair(write):
    return judge.load_problem(write("pair/problem.yaml", PAIR))


@pytest.mark.parametrize(
    "typed",
    [
        'words = ["a", "b = 1"]\nk = 2\n',
        "k=2, words=['a','b = 1']",
        'Input: words = ["a",\n  "b = 1"],\xa0k = 2\n\n',
    ],
)
def test_arguments_are_read_as_people_type_them(pair, typed):
    assert read_own_input(pair, typed).arguments == (["a", "b = 1"], 2)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("words = []", "k: .*missing"),
        ("words = []\nk = two", "k: expected int"),
        ("words = []\nk = 1\nn = 3", "n: unknown parameter"),
        ("words = [\nk = 1", "cannot read words"),
        ("", "expected 2 arguments"),
    ],
)
def test_a_mistake_is_named(pair, typed, cause):
    with pytest.raises(UsageError, match=cause):
        read_own_input(pair, typed)


@pytest.mark.parametrize("name", ["secret.txt", "../../{folder}/secret.txt", "{folder}/secret.txt"])
def test_an_input_cannot_include_a_file(pair, write, tmp_path, monkeypatch, name):
    write("secret.txt", "SECRET")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UsageError) as refusal:
        read_own_input(pair, f"words = [!file {name.format(folder=tmp_path)}]\nk = 1")
    assert "SECRET" not in str(refusal.value)


def test_standard_input_gains_its_last_line_end(write):
    spec = "interface: streams\ncases: [{input: '1', output: '1'}]"
    problem = judge.load_problem(write("echo/problem.yaml", spec))
    read = [read_own_input(problem, typed).arguments[0] for typed in ("1 2", "1 2\n", "")]
    assert read == ["1 2\n", "1 2\n", ""]


def test_a_test_cannot_be_typed(write):
    spec = "interface: assertions\nfunction: f\ncases: [{test: assert f() == 1}]"
    with pytest.raises(UsageError, match="takes no input"):
        read_own_input(judge.load_problem(write("one/problem.yaml", spec)), "print(helpers)")


@pytest.mark.slow
def test_each_bundled_example_reads_back():
    for name, file in catalogue().items():
        problem, cases = read_spec(file)
        problem = problem.with_cases(case for case in cases if getattr(case, "example", False))
        assert takes_own_input(problem), name
        typed = example_input(problem)
        assert read_own_input(problem, typed).arguments == problem.examples[0].arguments, name
