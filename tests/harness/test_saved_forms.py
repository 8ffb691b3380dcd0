"""Files as people save them: encodings, repairs, notebooks and errors."""

import json

import pytest

from judge.languages.python import client
from judge.languages.python.client import Raised
from judge.model.runs import LoadError
from judge.sandbox.policy import Limits

DOUBLE = "def double(n):\n    return n * 2\n"


def notebook(*cells):
    listed = [{"cell_type": kind, "source": text.splitlines(True)} for kind, text in cells]
    return json.dumps({"cells": listed, "nbformat": 4}).encode()


class TestSavedForms:
    @pytest.mark.parametrize("name", ["mine.py", "505. The Maze II.py", "迷宫.py", "a-b.c.py"])
    def test_a_clean_file_has_no_notes_whatever_its_name(self, run, name):
        assert run(DOUBLE, name=name)[:2] == (42, "")

    @pytest.mark.parametrize(
        "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "windows-1252"]
    )
    @pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
    def test_encodings_and_line_ends(self, run, encoding, newline):
        source = "def double(n):\n    return 'é€'\n".replace("\n", newline)
        assert run(source.encode(encoding)).value == "é€"

    @pytest.mark.parametrize("coding", ["gbk", "shift_jis", "big5", "euc_kr"])
    @pytest.mark.parametrize("is_stale", [False, True])
    def test_a_coding_line_counts_unless_it_is_stale(self, run, coding, is_stale):
        source = f"#!python\n# coding: {coding}\ndef double(n): return '迷路'\n"
        assert run(source.encode("utf-8" if is_stale else coding)).value == "迷路"

    @pytest.mark.parametrize("coding", ["ascii", "no-such-codec", "hex"])
    def test_a_coding_line_that_cannot_be_right_is_ignored(self, run, coding):
        assert run(f"# coding: {coding}\ndef double(n): return '迷宫'\n").value == "迷宫"

    def test_utf_16_without_a_mark_is_not_taken_for_utf_8(self, run):
        assert run(DOUBLE.encode("utf-16-le"))[:2] == (42, "read as utf-16-le")

    def test_odd_spaces_are_mended_outside_strings_only(self, run):
        outcome = run("def\xa0double(n):\u200b\n\xa0\xa0\u3000return 'a\xa0b'\n".encode())
        assert outcome.value == "a\xa0b"
        assert "no-break" in outcome.notes

    @pytest.mark.parametrize(
        ("body", "note"),
        [
            ("\tx = n\n\treturn x * 2", ""),
            ("\tx = n\n        return x * 2", "8 columns"),
            ("    x = n\n\treturn x * 2", "4 columns"),
            ("\tprint n\n        return n * 2", "8 columns"),
        ],
    )
    def test_tabs(self, run, body, note):
        outcome = run(f"def double(n):\n{body}\n".encode())
        assert outcome.value == 42
        assert note in outcome.notes

    def test_tabs_in_strings_stay(self, run):
        assert run(b"def double(n):\n    x = '''\n\t'''\n\treturn x\n").value == "\n\t"

    @pytest.mark.parametrize(
        "page",
        [
            "```python\n{}```\n",
            "Here's my answer:\n```\n{}```\nIt's fast.",
            "~~~py\n{}~~~\nOutput:\n```\n1 2 3\n```",
            "```python3\n{}",
            "{}```\n",
        ],
    )
    def test_markdown_fences(self, run, page):
        outcome = run(page.format(DOUBLE))
        assert outcome.value == 42
        assert "fence" in outcome.notes

    def test_a_fence_in_a_docstring_is_no_fence(self, run):
        assert run(f'"""\n```\nexample\n```\n"""\n{DOUBLE}print 1\n').value == 42

    def test_a_method_copied_with_its_indentation(self, run):
        assert run(b"    def double(self, n):\n        return n * 2\n").value == 42

    def test_notebook(self, run):
        cells = notebook(
            ("markdown", "# My answer"),
            ("code", "!pip install nothing\n%matplotlib inline\nlen?\ntwo = 2"),
            ("code", "%%bash\nls -l | wc"),
            ("code", "%%time\ndef double(n):\n    return (n * two\n    %1000)"),
        )
        assert run(cells, name="mine.ipynb").value == 42

    def test_notebook_errors_name_cell_and_line(self, failure):
        broken = notebook(("code", "x = 1\ny = 2"), ("markdown", "hi"), ("code", "\ndef ("))
        assert "cell 3, line 2" in str(failure(LoadError, broken, name="a.ipynb"))
        raising = notebook(("code", "x = 1"), ("code", "def double(n):\n    1 / 0"))
        assert "cell 2, line 2" in failure(Raised, raising, name="a.ipynb").traceback

    @pytest.mark.parametrize("saved", [b"", b"[1]", b'{"cells": [3]}'])
    def test_a_damaged_notebook(self, failure, saved):
        assert "notebook" in str(failure(LoadError, saved, name="a.ipynb"))

    @pytest.mark.parametrize(
        ("source", "message"),
        [
            (DOUBLE + "This runs in linear time.\n", "line 3: SyntaxError"),
            ("def double(n):\nreturn n\n", "line 2: IndentationError"),
            ("x = (1,\n" + DOUBLE, "line 1: SyntaxError"),
            ("Intro\n```python\nx = 1\ndef double(:\n```", "line 4: SyntaxError"),
            (DOUBLE + "return 1\n", "line 3: SyntaxError"),
            (b"\x7fELF\x02\x01\x01\x00 and so on", "not text"),
            ("x = 1\nglobal x\n" + DOUBLE, "line 2: SyntaxError"),
            ("def double(n):\n    nonlocal x\n", "line 2: SyntaxError"),
            ("", "found no functions"),
        ],
    )
    def test_what_compiles_in_no_version(self, failure, source, message):
        refusal = str(failure(LoadError, source))
        assert message in refusal
        assert "Python 2" not in refusal

    def test_an_oversize_source(self, failure):
        assert "1 MB" in str(failure(LoadError, DOUBLE + "#" * (1 << 20)))

    @pytest.mark.parametrize("source", ["(" * 5000, "x = " + "-" * 50_000 + "1"], ids=["(", "-"])
    def test_source_that_overwhelms_the_parser(self, failure, run, source):
        assert str(failure(LoadError, source))
        assert run(DOUBLE).value == 42

    @pytest.mark.parametrize(
        ("limits", "cause"),
        [(Limits(time=0.05, memory=1 << 30), "too long"), (Limits(20, 40 << 20), "much memory")],
    )
    def test_compiling_has_limits(self, failure, monkeypatch, limits, cause):
        monkeypatch.setattr(client, "PREPARE_LIMITS", limits)
        assert cause in str(failure(LoadError, "x = [" + "y," * 300_000 + "]"))


@pytest.mark.parametrize("before", ["", "print 'old'\n"], ids=["python3", "python2"])
@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("x = " + "[" * 100_000 + "]" * 100_000, "too many nested"),
        ("x = " + "(" * 100_000, "too many nested"),
        ('x = "' + '\\"' * 100_000, "SyntaxError"),
        ("x = " + "\\'''\n" * 50_000, "SyntaxError"),
    ],
    ids=["brackets", "open brackets", "quotes", "triple quotes"],
)
def test_hopeless_source_is_refused_for_its_fault_and_not_for_time(failure, before, code, cause):
    assert cause in failure(LoadError, before + code).message
