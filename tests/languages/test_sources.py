"""Which files travel with a solution."""

import os

import pytest

from judge.harness.protocol import fold
from judge.languages import sources
from judge.languages.registry import PYTHON
from judge.languages.sources import read_alone, read_in_folder, read_lone

needs_posix = pytest.mark.skipif(os.name != "posix", reason="links and named pipes")


@pytest.mark.parametrize(
    "source",
    [
        "import helper",
        "import os, helper as h  # note",
        "from helper import (a,\n b)",
        "from . import (other,  # note\n helper)",
        "def f():\n\timport\xa0helper",
        "import os, \\\n helper",
        "importlib.import_module('helper')",
        '{"cells": [{"source": "x = 1\\nimport helper\\n"}]}',
    ],
)
def test_a_lone_file_brings_what_it_imports(write, source):
    write("helper.py", "x = 1")
    write("unrelated.py", "")
    write("helper.txt", "")
    read = read_lone(write("mine.py", source), ())
    assert (read.name, read.modules, read.data) == ("mine.py", {"helper.py": b"x = 1"}, {})


def test_imports_are_followed_through_packages_and_cycles(write):
    write("pack/__init__.py", "from .a import x")
    write("pack/a.py", "from . import b")
    write("pack/b.py", "import pack, last")
    write("pack/unused.py", "")
    write("last.py", "import mine")
    modules = read_lone(write("mine.py", "import pack"), ()).modules
    assert set(modules) == {"pack/__init__.py", "pack/a.py", "pack/b.py", "last.py", "mine.py"}


def test_excluded_files_stay_behind(write, tmp_path):
    others = [write("reference.py", "").resolve(), write("answers.txt", "").resolve()]
    mine = write("mine.py", "import reference; open('answers.txt')")
    assert read_lone(mine, others).modules == {}
    read = read_in_folder(mine, tmp_path, others)
    assert (read.modules, read.data) == ({}, {})
    assert read_alone(mine).modules == {}


@pytest.mark.parametrize("source", ["from queue import Line", "import queue\nqueue.Line()"])
def test_an_authors_own_queue_is_brought(write, source):
    write("queue.py", "class Line: pass")
    assert set(read_lone(write("mine.py", source), ()).modules) == {"queue.py"}


def test_a_mere_namesake_of_a_standard_module_is_not(write):
    write("random.py", "import random")
    read = read_lone(write("mine.py", "import random; random.seed()"), ())
    assert read.modules == {}
    assert "random.py is not imported" in read.notes[0]


def test_a_nested_file_imports_from_its_own_folder_and_the_authors(write, tmp_path):
    for name in ("ada/src/near.py", "ada/far.py", "bob.py"):
        write(name, "")
    mine = write("ada/src/mine.py", "import near, far, bob\nfrom ... import bob")
    read = read_in_folder(mine, tmp_path / "ada")
    assert (read.name, set(read.modules)) == ("src/mine.py", {"src/near.py", "far.py"})


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("x = 1", set()),
        ("open('words.txt')", {"words.txt"}),
        ("open(f'levels/{n}.csv')", {"levels/1.csv"}),
        ("os.listdir('.')", {"words.txt", "levels/1.csv", "report.pdf"}),
    ],
)
def test_data_comes_only_if_the_code_could_reach_it(write, tmp_path, source, expected):
    for name in ("words.txt", "levels/1.csv", "report.pdf", ".git/config", "other.py"):
        write(name, "")
    assert set(read_in_folder(write("mine.py", source), tmp_path).data) == expected


def test_oversize_files_are_not_read_whole(write, tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "MAX_DATA_BYTES", 10)
    write("big.txt", "x" * 11)
    read = read_in_folder(write("mine.py", "open('big.txt')" + " " * (2 << 20)), tmp_path)
    assert len(read.source) == (1 << 20) + 1
    assert read.data == {}
    assert "big.txt is left out" in read.notes[0]


@needs_posix
def test_links_out_of_the_folder_and_special_files_are_not_read(write, tmp_path):
    secret = write("bob/secret.py", "")
    mine = write("ada/mine.py", "import link, bob.secret, pipe, loop; os.listdir()")
    for name in ("link.py", "link.txt"):
        (mine.parent / name).symlink_to(secret)
    (mine.parent / "bob").symlink_to(secret.parent)
    (mine.parent / "loop.py").symlink_to("loop.py")
    os.mkfifo(mine.parent / "pipe.py")
    read = read_in_folder(mine, mine.parent)
    assert (read.modules, read.data) == ({}, {})
    for name, cause in (("link.py", "link out of"), ("pipe.py", "not a regular file")):
        with pytest.raises(OSError, match=cause):
            read_in_folder(mine.parent / name, mine.parent)


def test_a_missing_file_raises(tmp_path):
    with pytest.raises(FileNotFoundError):
        read_alone(tmp_path / "absent.py")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_defined_names_are_folded(encoding):
    source = "class S:\n  def shortest_distance (self): pass\ndef\xa0hasPath(): call()"
    assert PYTHON.defined_names(source.encode(encoding)) == {
        fold("shortestDistance"),
        fold("has_path"),
    }
