"""Servers that have imported a solution's libraries."""

import os
import site
import sys
import textwrap
from contextlib import contextmanager

import pytest

from judge.harness.protocol import EntryPoint
from judge.languages.python import client, preloading
from judge.languages.python.preloading import MAX_SERVERS, PythonPreloader
from judge.languages.python.script import Script
from judge.model.cases import Case, pack
from judge.model.submission import Submission, SubmissionRules
from judge.programs.python_call import CallProgram
from judge.programs.stdio import StdioProgram
from judge.sandbox.policy import Isolation, Limits, Policy, Usage
from judge.sandbox.sandbox import Sandbox
from tests.support.sandbox import IS_ROOT, REFUSING, finish, home_of, installation
from tests.support.suites import judge_suite

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux preloads")

MB = 1 << 20
LIMITS = Limits(time=20.0)
CASES = 6  # the first three import a large library for themselves
# It records the process that imported it, and takes long enough to be worth a server.
LIBRARY = "import os\nimporter = os.getpid()\nsum(range(200_000))\n"
IS_PRELOADED = "pandas.importer != os.getpid()"


@pytest.fixture
def sandbox():
    with Sandbox(Policy(client.HOSTS)) as sandbox:
        yield sandbox


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Return a function that installs a module, by default in place of pandas."""
    (folder := tmp_path / "packages").mkdir()
    monkeypatch.setattr(site, "getusersitepackages", lambda: str(folder))
    monkeypatch.syspath_prepend(folder)

    def install(code="", name="pandas"):
        (folder / f"{name}.py").write_text(LIBRARY + textwrap.dedent(code))
        return folder

    return install


def called(sandbox, head, value, limits=LIMITS, modules=(), banned=()):
    source = f"import os, sys\n{head}\ndef main(): return {value}\n"
    submission = Submission("mine.py", source.encode(), dict(modules))
    return CallProgram(sandbox, submission, EntryPoint(("main",), (), banned=banned), limits)


def script(sandbox, source, limits=LIMITS, modules=()):
    submission = Submission("mine.py", f"import os, sys\n{source}".encode(), dict(modules))
    return StdioProgram(Script(sandbox, submission, (), SubmissionRules()), limits)


def runs(sandbox, program, count=CASES):
    given = ("",) if isinstance(program, StdioProgram) else ()
    return list(program.run(sandbox, [Case("", pack(given), None)] * count))


def values(sandbox, program, count=CASES):
    return [run.outcome.value for run in runs(sandbox, program, count)]


def server_for(sandbox, *imports):
    """Ask for many boxes, and return the sandbox that the last would come from."""
    wish = PythonPreloader(imports, are_timed=False)
    return [wish.place(sandbox, sandbox, LIMITS) for _ in range(60)][-1]


def test_a_library_is_preloaded_once_that_pays(install, sandbox):
    install()
    program = called(sandbox, "import pandas", IS_PRELOADED)
    assert values(sandbox, program) == [False] * 3 + [True] * 3
    assert values(sandbox, called(sandbox, "import pandas, copy", IS_PRELOADED), 1) == [True]


def test_a_script_has_its_leading_imports_preloaded(install, sandbox):
    install()
    program = script(sandbox, f"read = sys.stdin.read\nimport pandas\nprint({IS_PRELOADED})")
    assert values(sandbox, program)[-1] == "True\n"
    program = script(sandbox, f"os.environ['A'] = ''\nimport pandas\nprint({IS_PRELOADED})")
    assert values(sandbox, program, 1) == ["False\n"]


def test_a_solution_under_tests_has_them_preloaded(install, write):
    install()
    tests = "".join(f"def test_{n}(): assert f()\n" for n in range(CASES))
    solution = f"import os, pandas\ndef f(): return {IS_PRELOADED}"
    result = judge_suite(write, f"from mine import f\n{tests}", solution)
    assert [case.verdict for case in result.cases] == ["WA"] * 3 + ["AC"] * 3


def test_a_source_cannot_have_any_other_module_preloaded(install, sandbox):
    install(name="other")
    program = called(sandbox, "import other", "other.importer != os.getpid()")
    assert not any(values(sandbox, program))
    assert server_for(sandbox, "other", "pandas_other", "antigravity") is sandbox


def test_a_solution_finds_only_what_it_imports(sandbox):
    assert sandbox not in (server_for(sandbox, "dataclasses"), server_for(sandbox, "queue"))
    loaded = "[it for it in ('dataclasses', 'queue') if it in sys.modules]"
    assert values(sandbox, called(sandbox, "", loaded), 1) == [[]]
    assert values(sandbox, called(sandbox, "import dataclasses", loaded), 12)[-1] == ["dataclasses"]


def test_own_files_still_shadow_a_library_and_what_it_imports(install, sandbox):
    install("name = 'installed'", "needed")
    install("from needed import name")
    runs(sandbox, called(sandbox, "import pandas", "pandas.name"))
    runs(sandbox, script(sandbox, "import pandas"))
    own = b"name = 'own'"
    program = called(sandbox, "import pandas", "pandas.name", modules={"pandas.py": own})
    assert set(values(sandbox, program)) == {"own"}
    program = script(sandbox, "import pandas\nprint(pandas.name)", modules={"needed.py": own})
    assert set(values(sandbox, program)) == {"own\n"}


def test_the_users_own_packages_are_never_preloaded(tmp_path):
    (tmp_path / "pandas.py").write_text(LIBRARY)
    with Sandbox(Policy(client.HOSTS, packages=(str(tmp_path),))) as sandbox:
        assert not any(values(sandbox, called(sandbox, "import pandas", IS_PRELOADED)))


def test_a_ban_holds_for_a_module_that_a_library_has_loaded(install, sandbox):
    install("import json")
    program = called(sandbox, "import pandas", "pandas, __import__('js' + 'on')", banned=("json",))
    assert all("json is banned" in run.outcome.message for run in runs(sandbox, program))
    assert program.preloader.uses


@pytest.mark.parametrize("isolation", [Isolation.AUTO, Isolation.PORTABLE])
def test_cases_share_no_random_numbers_and_no_changes(isolation):
    pytest.importorskip("numpy")
    head = "import random, numpy.random\nnumpy.seen = getattr(numpy, 'seen', 0) + 1"
    value = "[random.random(), numpy.random.rand(), numpy.seen, int(numpy.eye(300).dot(2).sum())]"
    with Sandbox(Policy(client.HOSTS, isolation)) as sandbox:
        program = called(sandbox, head, value)
        own, numpys, seen, sums = map(set, zip(*values(sandbox, program), strict=True))
    assert (len(own), len(numpys), seen, sums) == (CASES, CASES, {1}, {600})
    assert program.preloader.uses == 3


@pytest.mark.parametrize(
    "code",
    [
        "raise ImportError",
        "os._exit(0)",
        "print('Welcome')",
        "import time\nwhile time.process_time() < 20: pass",
        "file = open(__file__)",
        "import threading, time\nthreading.Thread(target=time.sleep, args=[20]).start()",
        "assert os.fstat(0).st_mode >> 12 != 12  # a server's input is a socket",
    ],
)
def test_a_library_that_is_unfit_is_left_to_each_box(install, sandbox, monkeypatch, capfd, code):
    install(code)
    monkeypatch.setattr(preloading, "_PROBE_LIMITS", Limits(time=0.3))
    assert server_for(sandbox, "pandas") is sandbox
    assert not sandbox._siblings
    assert capfd.readouterr() == ("", "")


def test_a_box_is_charged_for_what_its_server_saved_it(install, sandbox):
    # A fork inherits none of the mapped pages of a file.
    (install() / "table").write_bytes(bytes(20 * MB))
    install("""
        import ctypes, time
        mapping = ctypes.CDLL(None).mmap
        mapping.restype = ctypes.c_void_p
        with open(os.path.dirname(__file__) + "/table") as file:
            address = mapping(None, ctypes.c_size_t(20 << 20), 1, 2, file.fileno(), None)
        sum(ctypes.string_at(address + at, 1)[0] for at in range(0, 20 << 20, 4096))
        start = time.process_time()
        while time.process_time() < start + 0.05: pass
    """)
    cold, *_, warm = runs(sandbox, script(sandbox, f"import pandas\nprint({IS_PRELOADED})"))
    assert warm.outcome.value == "True\n"
    assert warm.cpu > 0.04
    assert cold.memory > 20 * MB
    assert abs(warm.memory - cold.memory) < 4 * MB


@pytest.mark.parametrize("wrong", [Usage(cpu=1.9), Usage(memory=300 * MB)])
def test_a_wrong_estimate_decides_no_verdict(install, sandbox, monkeypatch, wrong):
    install()
    start = preloading._start
    monkeypatch.setattr(preloading, "_start", lambda *given: start(*given) and wrong)
    monkeypatch.setattr(preloading, "_MOST_ESTIMATED", 1)
    program = script(sandbox, f"import pandas\nprint({IS_PRELOADED})", Limits(time=2.0))
    assert set(values(sandbox, program)) == {"False\n"}
    assert program.preloader.uses == 1


def test_an_import_that_is_much_of_the_time_limit_is_timed_in_each_box(install, sandbox):
    install()
    wish = PythonPreloader(["pandas"], are_timed=True)
    assert server_for(sandbox, "pandas") is not sandbox
    assert wish.place(sandbox, sandbox, Limits(time=0.0001)) is sandbox
    assert wish.place(sandbox, sandbox, LIMITS) is not sandbox


def test_one_server_serves_every_combination_with_its_module(sandbox):
    server = server_for(sandbox, "dataclasses")
    assert server_for(sandbox, "copy", "dataclasses", "queue") is server is not sandbox


def test_only_the_servers_last_used_stay(sandbox):
    modules = ("dataclasses", "unittest", "logging", "statistics", "fractions")
    for module in modules:
        assert server_for(sandbox, module) is not sandbox
    assert [policy.preloaded[0] for policy in sandbox._siblings] == [*modules[-MAX_SERVERS:]]


def test_an_upgrade_ends_the_servers_of_the_old_version(install, sandbox):
    install("version = 1")
    assert set(values(sandbox, called(sandbox, "import pandas", "pandas.version"))) == {1}
    os.utime(install("version = 2"), (1, 1))
    assert set(values(sandbox, called(sandbox, "import pandas", "pandas.version"))) == {2}


AS_UNPRIVILEGED_USER = """
import json
from judge.harness.protocol import EntryPoint
from judge.languages.python import client
from judge.model.cases import Case, pack
from judge.model.submission import Submission
from judge.programs.python_call import CallProgram
from judge.sandbox.policy import Limits, Policy
from judge.sandbox.sandbox import Sandbox
source = b"import os, numpy\\ndef main(): return [os.getuid(), int(numpy.eye(2).sum())]"
with Sandbox(Policy(client.HOSTS, unprivileged=True)) as sandbox:
    entry = EntryPoint(("main",), ())
    program = CallProgram(sandbox, Submission("mine.py", source, {}), entry, Limits(time=20))
    answers = [run.outcome.value for run in program.run(sandbox, [Case("", pack(()), None)] * 6)]
print(json.dumps([program.preloader.uses, answers]))
"""


@pytest.mark.slow
@pytest.mark.skipif(not IS_ROOT, reason="only root can change user")
def test_each_box_of_a_root_server_is_still_a_user_of_its_own():
    with home_of("root") as home, closed(installation().packages / "judge"):
        home.folder.chmod(0o755)
        done = finish(home.start(REFUSING.format("landlock + seccomp") + AS_UNPRIVILEGED_USER))
    uses, answers = done.document
    users, sums = map(set, zip(*answers, strict=True))
    assert (uses, len(users - {0}), sums) == (3, 6, {2})


@contextmanager
def closed(folder):
    folder.chmod(0o700)
    try:
        yield
    finally:
        folder.chmod(0o755)
