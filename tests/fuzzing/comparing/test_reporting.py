"""How findings are laid out, and saved."""

import pytest

import judge
from judge.fuzzing.comparing.saving import append_tests
from judge.reports.terminal.fuzzing import explain_fuzzing
from judge.reports.terminal.layout import length

HELPER = "def helper():\n    return 1\n\n\n"
OF_A = f"import math\n\nfrom a import f\n\n\n{HELPER}def test_f():\n    assert f(math.e) == 1\n"
OF_B = f"import math\n\nfrom b import f\n\n\n{HELPER}def test_f():\n    assert f(math.e) == 1\n"
OF_G = "from a import Point, f, g\n\n\ndef test_g():\n    assert g(Point()) == f(1)\n"
MERGED = '''\
"""Mine."""

import math
from a import f
from a import Point, g


def test_mine():
    pass


def helper():
    return 1


def test_f():
    assert f(math.e) == 1


def test_f_2():
    from b import f

    assert f(math.e) == 1


def test_g():
    assert g(Point()) == f(1)
'''


@pytest.mark.parametrize(
    ("mark", "encoding", "newline"),
    [("", "utf-8", "\n"), ("\ufeff", "utf-8", "\r\n"), ("\ufeff", "utf-16-le", "\r\n")],
)
def test_imports_go_to_the_top_unless_they_would_hide_a_name(tmp_path, mark, encoding, newline):
    def saved(code):
        return (mark + code.replace("\n", newline)).encode(encoding)

    (file := tmp_path / "test_found.py").write_bytes(
        saved('"""Mine."""\ndef test_mine():\n    pass')
    )
    assert [append_tests(file, [OF_A, OF_B, OF_G]) for _ in range(2)] == [3, 0]
    assert file.read_bytes() == saved(MERGED)


@pytest.mark.parametrize("own", ["", "from a import f\n"])
def test_imports_follow_the_line_that_makes_them_work(write, own):
    top = f"import sys\n\nsys.path.insert(0, 'src')\n{own}"
    append_tests(file := write("test_found.py", f"{top}\n\ndef test_mine():\n    pass\n"), [OF_G])
    assert file.read_text().startswith(f"{top}from a import Point, ")


def test_a_file_that_is_not_python_is_left_alone(write):
    with pytest.raises(judge.UsageError, match=r"not Python.*line 1"):
        append_tests(file := write("test_found.py", "def ("), [OF_A])
    assert file.read_text() == "def ("


def test_evidence_that_the_sides_share_is_given_once(compare):
    hunt = compare("def f(n: int): return n + n", "def f(n): return 2 * n", inputs=20)
    assert explain_fuzzing(hunt, 100).count("100% of calls returned") == 1


def test_long_lines_are_folded_but_those_of_code(compare):
    words = "word " * 20
    source = "import time\ndef f(n: int): return n + (time.time() < {})\ndef g(n): return {!r}"
    hunt = compare(source.format(1, words), source.format(2, ""), inputs=20)
    lines = explain_fuzzing(hunt, 60).split("\n")
    assert [line.partition("==")[2] for line in lines if length(line) > 60] == [f" {words!r}"]
    assert "add --ignore clock if it makes no difference" in " ".join(" ".join(lines).split())
