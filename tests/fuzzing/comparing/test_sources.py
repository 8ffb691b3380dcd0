"""Which code is compared: named functions, whole modules, packages, revisions and objects."""

import calendar
import functools
import os
import shutil
import subprocess
import sys

import pytest

import judge
from judge.engine.pool import policy_for
from judge.errors import UsageError
from judge.sandbox.sandbox import Sandbox

GIT = shutil.which("git")
TWO = """\
def slow(n: int): return 'slow'
def _fast(n): return 'fast'
def main(): pass
class Tool:
    def __init__(self, name='method'): self._name = name
    def run(self, n: int): return self._name
    @staticmethod
    def fixed(n: int): return 'static'
"""


def answers(hunt):
    return [result.counterexample.got for result in hunt.results]


def verdicts(hunt):
    return {it.function: it.counterexample and it.counterexample.verdict for it in hunt.results}


@pytest.mark.parametrize(
    ("files", "function", "called"),
    [
        (["old.py::slow", "old.py::_fast"], None, ["slow", "fast"]),
        (["old.py::Tool.run", "new.py::Tool::fixed"], None, ["method", "static"]),
        (["old.py", "new.py"], "run", ["method", "other"]),
        (["old.py", "new.py::_fast"], "slow", ["slow", "fast"]),
        (["old.py", "new.py::slow"], None, ["slow", "new"]),
    ],
)
def test_naming_the_functions(compare, files, function, called):
    new = TWO.replace("'slow'", "'new'").replace("'method'", "'other'")
    hunt = compare(TWO, new, files, function=function, inputs=20)
    assert [result.file for result in hunt.results] == files
    assert answers(hunt) == called


def test_two_modules_compare_all_that_is_public_in_both(compare):
    new = TWO.replace("'static'", "'changed'").replace("'fast'", "0") + "def added(n): pass"
    hunt = compare(TWO, new, inputs=50)
    assert verdicts(hunt) == {"slow": None, "Tool": "DIFF"}
    assert hunt.not_compared == {"added": "old.py does not have it"}


def test_what_cannot_be_checked_matters_only_if_it_changed(compare):
    source = "def f(n: int): return n\ndef g(n: int): return n.a\ndef h(n: int): return n.{}"
    hunt = compare(source.format("a"), source.format("b"), inputs=30)
    assert {it.function for it in hunt.results if it.inconclusive} == {"h"}
    assert hunt.not_compared["g"].startswith("it is unchanged, and none of 30 calls returned")


def test_the_only_function_may_have_been_renamed(compare):
    assert answers(compare("def a(n: int): return 1", "def b(n): return 2")) == [1, 2]


@pytest.mark.parametrize(
    ("new", "options", "message"),
    [
        ("def g(n): 0", {}, "no public function in common"),
        (TWO, {"function": "slwo"}, "old.py defines no function 'slwo'; did you mean 'slow'?"),
        (TWO, {"files": ["old.py::slow", "old.py"]}, "compared with itself"),
        (TWO, {"files": ["old.py", "./old.py"]}, "compared with itself"),
        (TWO, {"files": ["old.py"]}, "at least two files"),
        (TWO, {"files": ["old.py::f"]}, "old.py::NAME old.py::OTHER"),
        (TWO, {"files": ["old.py:f", "new.py"]}, "two colons name a function: old.py::f"),
        (TWO, {"files": ["old.py", "f", "g"]}, "named as in old.py::f"),
        (TWO, {"files": ["old.py", "maze-ii"]}, "comes first: maze-ii old.py"),
        (TWO, {"files": ["old.py", "505"]}, "comes first: 505 old.py"),
        (TWO, {"files": ["old.py", "gone.py"]}, "gone.py: No such file"),
        (TWO, {"files": ["old.py", 3]}, "code is a function, or a path"),
        (TWO, {"files": ["HEAD:old.py", "old.py"]}, "not a git repository" if GIT else "needs git"),
        ("def f(n:\n", {}, "new.py: line 1: SyntaxError"),
    ],
)
def test_what_cannot_be_compared_is_explained(compare, new, options, message):
    with pytest.raises(UsageError) as raised:
        compare(TWO, new, **options)
    assert message in str(raised.value)


def write_shop(write, root, name):
    write(f"{root}/shop/__init__.py", "from .tax.total import total\nfrom ._version import *")
    write(f"{root}/shop/rates.py", f"NAME = {name!r}")
    write(f"{root}/shop/tax/__init__.py", "")
    write(f"{root}/shop/tax/table.txt", "data")
    source = """\
        import importlib.metadata, pathlib, shop.rates
        from ..rates import NAME
        VERSION = importlib.metadata.version("shop")
        TEXT = pathlib.Path(__file__).with_name("table.txt").read_text()
        def total(n: int): return NAME, shop.rates.NAME, TEXT
        def same(n: int): return n
        """
    write(f"{root}/shop/tax/total.py", source)


@pytest.mark.parametrize(
    ("inner", "options"),
    [
        ("shop/tax/total.py", {"function": "total"}),
        ("shop/tax/total.py::total", {"paths": ["old", "new"]}),
        ("shop", {}),
    ],
)
def test_each_file_imports_from_its_own_checkout(compare, write, tmp_path, inner, options):
    for root in ("old", "new"):
        write_shop(write, root, root)
    hunt = compare(files=[f"old/{inner}", f"new/{inner}"], **options)
    assert answers(hunt) == [("old", "old", "data"), ("new", "new", "data")]
    assert not list(tmp_path.rglob("__pycache__"))


def test_only_code_and_a_given_path_can_be_read(compare, write, tmp_path):
    with Sandbox(policy_for("auto")) as sandbox:
        if sandbox.missing_protections():
            pytest.skip("this system cannot confine files")
    inside, outside = write("lib/a.txt", "in"), write("secret.txt", "out")
    source = f"""\
        import ctypes
        def opens(name, flags): return ctypes.CDLL(None).open(name.encode(), flags) >= 0
        def f(n: int):
            return opens({str(inside)!r}, 0), opens({str(inside)!r}, 2), opens({str(outside)!r}, 0)
        """
    hunt = compare(source, "def f(n): pass", paths=[tmp_path / "lib"], inputs=1)
    assert answers(hunt)[0] == (True, False, False)


@pytest.fixture
def git(tmp_path, write):
    if not GIT:
        pytest.skip("git is not installed")

    def git(*arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
        subprocess.run(["git", *identity, *arguments], cwd=tmp_path, env=environment, check=True)

    write_shop(write, "src", "then")
    write("tests/test_shop.py", "def check(n: int): return 1")
    git("init", "--quiet", "--initial-branch=main")
    git("add", "--all")
    git("commit", "--quiet", "--message=Begin")
    return git


@pytest.mark.parametrize("folder", [".", "src/shop"])
def test_a_revision_has_its_package_as_it_was(compare, git, write, monkeypatch, folder):
    write("src/shop/rates.py", "NAME = 'now'")
    monkeypatch.chdir(folder)
    file = os.path.relpath("src/shop/tax/total.py", folder) if folder == "." else "tax/total.py"
    hunt = compare(files=[f"HEAD:{file}", file], function="total")
    assert answers(hunt) == [("then", "then", "data"), ("now", "now", "data")]
    assert "from shop.tax.total import total" in hunt.results[1].counterexample.test


@pytest.mark.parametrize(
    ("label", "message"),
    [
        ("nope:a.py", "no revision 'nope'"),
        ("HEAD:a.py", "HEAD has no file a.py"),
        ("--x:a.py", "'--x'"),
    ],
)
def test_a_mistaken_revision_is_explained(compare, git, label, message):
    with pytest.raises(UsageError, match=message):
        compare(files=[label, "new.py"])


MONEY = """\
RATE = {rate}
def _net(n: int): return n * {factor}
def gross(n: int): return _net(n) + 1
def taxed(n: int): return n * RATE
def doubled(n: int): return {doubled}
def untouched(n: int):
    "{docstring}"
    return n
def sent(to: 'Mailer'): return {sent}
"""


def test_since_compares_what_changed_on_the_branch(compare, git, write):
    write("money.py", MONEY.format(rate=2, factor=3, doubled="n * 2", docstring="Old.", sent=1))
    git("add", "--all")
    git("commit", "--quiet", "--message=Add money")
    assert compare(files=(), since="main").results == ()
    git("switch", "--quiet", "--create", "work")
    git("mv", "money.py", "cash.py")
    git("commit", "--quiet", "--message=Rename")
    write("cash.py", MONEY.format(rate=5, factor=4, doubled="n + n", docstring="New.", sent=2))
    write("tests/test_shop.py", "def check(n: int): return 2")
    hunt = compare(files=(), since="main", inputs=40)
    found = {"_net": "DIFF", "gross": "DIFF", "taxed": "DIFF", "doubled": None, "sent": None}
    assert verdicts(hunt) == found
    assert {it.function for it in hunt.results if it.inconclusive} == {"sent"}
    assert {it.file for it in hunt.results} == {"main:money.py", "cash.py"}
    assert verdicts(compare(files=(), since="main", function="taxed")) == {"taxed": "DIFF"}
    assert compare(files=["src"], since="main").results == ()


def test_since_sees_a_change_in_another_module(compare, git, write):
    write("src/shop/rates.py", "NAME = 'now'")
    assert verdicts(compare(files=(), since="HEAD", inputs=20)) == {"total": "DIFF"}


USER = "def f(n: int):\n    {}\n    return n + K"
PARTIAL = "import functools\nf = functools.partial(round, ndigits={})\ndef g(x: float): return f(x)"
CONTEXT = "import decimal as d\nd.getcontext().prec = {}\ndef f(n: int): return d.Decimal(n) / 3"


@pytest.mark.parametrize(
    ("before", "after", "found"),
    [
        ({"a.py": USER.format("from b import K"), "b.py": "K = 1"}, {"b.py": "K = 2"}, "DIFF"),
        (
            {
                "a.py": "from b import K\n" + USER.format(0),
                "b.py": "from c import J\nK = J",
                "c.py": "J = 1",
            },
            {"c.py": "J = 2"},
            "DIFF",
        ),
        (
            {
                "p/__init__.py": USER.format("K = int(open(__path__[0] + '/k.txt').read())"),
                "p/k.txt": "1",
            },
            {"p/k.txt": "2"},
            "DIFF",
        ),
        (
            {"a.py": USER.format("K = 1")},
            {"a.py": "from b import f", "b.py": USER.format("K = 2")},
            "DIFF",
        ),
        ({"a.py": PARTIAL.format(1)}, {"a.py": PARTIAL.format(2)}, "DIFF"),
        ({"a.py": CONTEXT.format(9)}, {"a.py": CONTEXT.format(3)}, "DIFF"),
        ({"a.py": "from b import f", "b.py": "def f(): pass"}, {"b.py": "def g(): pass"}, "CE"),
    ],
    ids=["inner import", "two hops", "data file", "moved", "partial", "context", "broken importer"],
)
def test_since_follows_a_change_to_where_it_matters(compare, git, write, before, after, found):
    for name, text in before.items():
        write(name, text)
    git("add", "--all")
    git("commit", "--quiet", "--message=Add")
    for name, text in after.items():
        write(name, text)
    results = compare(files=(), since="HEAD", inputs=60).results
    assert found in [it.counterexample.verdict for it in results if it.counterexample]


def test_since_lists_a_deleted_file(compare, git):
    os.remove("src/shop/tax/total.py")
    assert list(compare(files=(), since="HEAD").not_compared) == ["src/shop/tax/total.py"]


def test_a_script_can_compare_its_own_functions(write):
    script = """\
        import judge
        def old(n: int): return n
        def new(n): return abs(n)
        print(judge.fuzz(None, [old, new], isolation="auto").results[1].counterexample.calls)
        """
    done = subprocess.run([sys.executable, write("mine.py", script)], capture_output=True)
    assert done.stdout.strip() == b"('old(-1)',)", done.stderr


def is_leap(year: int):
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def test_function_objects_are_found_by_their_files():
    def inner(year):
        return year % 4 == 0

    options = {"seed": 1, "inputs": 300, "isolation": "auto"}
    [_, same] = judge.fuzz(None, [is_leap, calendar.isleap], **options).results
    assert (same.counterexample, same.inconclusive, same.inputs) == (None, None, 300)
    for wrong in (inner, lambda year: year % 4 == 0):
        [_, result] = judge.fuzz(None, [is_leap, wrong], **options).results
        assert result.counterexample.input == {"year": 100}
    [_, same] = judge.fuzz(None, [is_leap, lambda year: calendar.isleap(year)], **options).results
    assert (same.counterexample, same.inconclusive) == (None, None)
    with pytest.raises(UsageError, match="not the one in its file"):
        judge.fuzz(None, [is_leap, functools.cache(is_leap)], **options)
    with pytest.raises(UsageError, match="depends on the function around it"):
        judge.fuzz(None, [is_leap, lambda year: inner(year)], **options)


@pytest.mark.slow
def test_a_file_of_thousands_of_functions_is_loaded(agrees):
    source = "def f(n: int): return n\n"
    helpers = "".join(f"def _g{number}(): 'A helper.'\n" for number in range(8000))
    assert agrees(source, source + helpers, inputs=20).returned == 20
