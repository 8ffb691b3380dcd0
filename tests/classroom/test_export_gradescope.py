"""The autograder zip, unpacked as Gradescope unpacks it and run through its own scripts."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import textwrap
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

import judge
from judge.cli.autograder import main
from tests.support.languages import needs
from tests.support.sandbox import IS_ROOT, REFUSING, installation, needs_confinement

pytestmark = [needs_confinement, pytest.mark.slow]
needs_root = pytest.mark.skipif(not IS_ROOT, reason="only root can run code as another user")

# What the kernel lacks.
SYSTEMS = {"nothing": 'b""', "landlock": "landlock", "both": "landlock + seccomp"}
WEAK = [
    pytest.param("landlock", marks=needs_root),
    pytest.param("both", marks=needs_root),
]

DOUBLE = """\
title: Double
function: double
parameters: {n: int}
returns: int
limits: {time: 300ms}
groups:
  small: {points: 30}
  large: {points: 70, scoring: all, hidden: true}
cases:
  - {name: one, group: small, input: [1], output: 2}
  - {name: two, group: small, input: [2], output: 4}
  - {name: three, group: small, input: [3], output: 6, hidden: true}
  - {name: big, group: large, input: [770077], output: 1540154}
  - {name: bigger, group: large, input: [880088], output: 1760176}
"""
ECHO = """\
function: echo
parameters: {code: str}
returns: str
points: 10
cases:
  - {name: early secret, input: [s3cr3t], output: s3cr3t, hidden: true}
  - {name: plain, input: [plain], output: plain}
"""
CHECKER = "def check(input, got, expected):\n    return 1 // len(got) >= 0 and got == expected\n"
RIGHT = "def double(n):\n    return 2 * n\n"


def export(folder, *options, python=sys.executable, env=None):
    for name, text in {"double/problem.yaml": DOUBLE, "echo/problem.yaml": ECHO}.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    (folder / "echo/checker.py").write_text(CHECKER)
    (folder / "echo/editorial.md").write_text("Return it.")
    command = [python, "-m", "judge", "export", "gradescope", "double", "echo", *options]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, env=env)
    return folder / "autograder.zip"


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    return export(tmp_path_factory.mktemp("teacher"))


class Autograder:
    """Its folders start open to everybody, so that only the product stands in a solution's way."""

    def __init__(self, root, archive):
        self.root = root
        with zipfile.ZipFile(archive) as zipped:
            zipped.extractall(root / "source")
            mode = zipped.getinfo("run_autograder").external_attr >> 16
        shutil.copy(root / "source/run_autograder", root)
        (root / "run_autograder").chmod(mode)
        (root / "submission_metadata.json").write_text("{}")
        for name in ("results", "submission", "tmp"):
            (root / name).mkdir()
        (root / "tmp").chmod(0o1777)
        self._stand_in_for_setup()

    def _stand_in_for_setup(self):
        """This interpreter, wherever it lies, with the judge's dependencies."""
        venv = self.root / "venv"
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
        [packages] = venv.glob("lib/python*/site-packages")
        others = shutil.ignore_patterns("judge", "numpy*")
        shutil.copytree(
            installation().packages, packages, False, others, os.link, dirs_exist_ok=True
        )

    def start(self, files, lacking="nothing", prelude="", **env):
        shutil.rmtree(self.root / "submission")
        (self.root / "submission").mkdir()
        for name, text in files.items():
            (self.root / "submission" / name).parent.mkdir(exist_ok=True)
            (self.root / "submission" / name).write_text(textwrap.dedent(text))
        for name in ("source", "submission", "results", "submission_metadata.json"):
            (self.root / name).chmod(0o777)
        refusing = REFUSING.format(SYSTEMS[lacking])
        code = f"{refusing}\n{prelude}\nos.execv('./run_autograder', ['run_autograder'])"
        env = {"AUTOGRADER_ROOT": str(self.root), "TMPDIR": str(self.root / "tmp")} | env
        return subprocess.run(
            [sys.executable, "-c", code],
            cwd=self.root,
            env=os.environ | env,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def run(self, files, lacking="nothing", **options):
        done = self.start(files, lacking, **options)
        assert done.returncode == 0, done.stderr
        return json.loads((self.root / "results/results.json").read_text())

    def refusal(self, files, lacking="nothing", **options):
        (self.root / "results/results.json").write_text('{"score": 110}')
        done = self.start(files, lacking, **options)
        assert (done.returncode, os.listdir(self.root / "results")) == (3, []), done.stderr
        return done.stderr


@contextmanager
def unpacked(archive):
    # Other users cannot enter pytest's folders, and that would stop every solution for us.
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        root = Path(folder).resolve()
        root.chmod(0o755)
        yield Autograder(root, archive)


@pytest.fixture(scope="module")
def autograder(archive):
    with unpacked(archive) as autograder:
        yield autograder


@pytest.fixture(scope="module")
def marked(archive, tmp_path_factory):
    """Return the results for some files, from the autograder's program run in this process."""
    root = tmp_path_factory.mktemp("autograder")
    with zipfile.ZipFile(archive) as zipped:
        zipped.extractall(root / "source", [n for n in zipped.namelist() if n[:6] != "judge/"])
    (root / "results").mkdir()

    def marked(files):
        shutil.rmtree(root / "submission", ignore_errors=True)
        (root / "submission").mkdir()
        for name, text in files.items():
            (root / "submission" / name).write_text(textwrap.dedent(text))
        main("mark", root)
        return json.loads((root / "results/results.json").read_text())

    return marked


def by_name(results):
    return {test["name"]: test for test in results["tests"]}


def test_the_zip_holds_the_scripts_the_problems_and_the_judge(archive):
    with zipfile.ZipFile(archive) as zipped:
        names = set(zipped.namelist())
        assert (
            zipped.read("judge/cache.py") == Path(judge.__file__).with_name("cache.py").read_bytes()
        )
        requirements = zipped.read("requirements.txt").decode()
    assert {"setup.sh", "run_autograder", "problems/echo/checker.py"} < names
    assert not [name for name in names if re.search("^judge/problems|editorial|pycache", name)]
    assert "PyYAML" in requirements
    assert "pytest-xdist" not in requirements  # of an extra


def test_an_installed_judge_exports_the_same(archive, tmp_path):
    python, _, libraries = installation()
    with zipfile.ZipFile(archive) as zipped:
        wanted = zipped.read("requirements.txt").decode().splitlines()
    record = tmp_path / "judge_harness-0.dist-info"  # found there, as the working folder
    record.mkdir()
    lines = [f"Requires-Dist: {line}" for line in [*wanted, "pytest; extra == 'test'"]]
    (record / "METADATA").write_text("\n".join(["Name: judge-harness", "Version: 0", *lines]))
    env = os.environ | {"LD_LIBRARY_PATH": str(libraries)}
    with zipfile.ZipFile(export(tmp_path, "--with=numpy", python=python, env=env)) as zipped:
        assert zipped.read("requirements.txt").decode().splitlines() == [*wanted, "numpy"]
        assert "judge/cli/autograder.py" in zipped.namelist()
        assert not [name for name in zipped.namelist() if name.startswith("judge/problems")]


def test_nothing_is_overwritten(command, write):
    kept = write("autograder.zip", "mine")
    done = command("export", "gradescope", write("double.yaml", DOUBLE))
    assert (done.returncode, kept.read_text()) == (2, "mine")


def test_data_in_a_hidden_folder_goes_with_its_problem(command, write, tmp_path):
    write("echo/.data/plain.txt", "plain")
    write("echo/.data/unused.txt", "")
    write("echo/problem.yaml", ECHO.replace("output: plain", "output: !file .data/plain.txt "))
    assert command("export", "gradescope", "echo").returncode == 0
    with zipfile.ZipFile(tmp_path / "autograder.zip") as zipped:
        names = {name for name in zipped.namelist() if name.startswith("problems/")}
    assert names == {"problems/echo/problem.yaml", "problems/echo/.data/plain.txt"}


def test_right_files_are_matched_by_their_functions_and_earn_everything(autograder):
    files = {
        "hw/a.py": "from helper import twice\ndef double(n): return twice(n)",
        "hw/helper.py": "def twice(n): return n + n",
        "hw/b.py": "def echo(code): return code",
        "hw/notes.txt": "",
    }
    results = autograder.run(files)
    assert results["score"] == sum(test.get("max_score", 0) for test in results["tests"]) == 110
    assert {test["status"] for test in results["tests"]} == {"passed"}
    assert {part["output_format"] for part in (results, *results["tests"])} == {"text"}
    assert "Not judged: hw/notes.txt" in results["output"]


def test_scores_add_up_and_hidden_cases_give_only_a_verdict(marked):
    source = """
        def double(n):
            print("saw", n)
            if n == 880088:
                raise ValueError(n)
            return 5 if n == 2 else 2 * n
    """
    results = marked({"mine.py": source})
    tests = by_name(results)
    assert results["score"] == sum(test.get("score", 0) for test in results["tests"]) == 20
    assert (tests["double: group large"]["score"], tests["double: big"]["status"]) == (0, "passed")
    assert tests["double: bigger"]["output"] == "RE (run-time error): hidden case"
    assert "expected 4, got 5" in tests["double: two"]["output"]
    assert "saw 2" in results["output"]
    assert not re.search("770077|880088|saw 3|s3cr3t", json.dumps(results))
    assert tests["echo: plain"]["output"] == "MISSING (no file for this problem)"


@pytest.mark.parametrize(
    ("files", "verdict", "words"),
    [
        ({}, "MISSING (no file for this problem)", "No file"),
        ({"a.py": "x = 1"}, "MISSING (no file for this problem)", "Work was handed in"),
        ({"double.py": "def double(n:"}, "CE (cannot be loaded)", "SyntaxError"),
    ],
)
def test_no_working_file_is_a_zero_with_the_reason(marked, files, verdict, words):
    results = marked(files)
    assert (results["score"], by_name(results)["double: one"]["output"]) == (0, verdict)
    assert by_name(results)["double: big"]["output"].startswith(verdict)  # a hidden case
    assert words in results["output"]


def test_a_judge_error_is_no_score(autograder):
    files = {"double.py": RIGHT, "echo.py": "def echo(code): return code[:5 * (code == 'plain')]"}
    assert "ZeroDivisionError" in autograder.refusal(files)


HONEST = """
    import decimal, os, sqlite3, threading, collections.abc, encodings.cp1252, yaml
    def double(n):
        data = os.path.join(os.path.dirname(os.path.abspath(__file__)), "data/factor.txt")
        with open(data, "a") as file, open("own.txt", "w"):
            file.write(" ")
        found = []
        thread = threading.Thread(target=lambda: found.append(yaml.safe_load(open(data))))
        thread.start()
        thread.join()
        assert os.getuid() and os.getgid()
        assert "Groups:\\t\\n" in open("/proc/self/status").read().replace(" ", "")
        return found[0] * n
"""


@pytest.mark.parametrize("lacking", WEAK)
def test_honest_code_works_as_an_unprivileged_user(autograder, lacking):
    files = {"double.py": HONEST, "data/factor.txt": "2", "echo.py": "echo = lambda code: code"}
    results = autograder.run(files, lacking, prelude="os.umask(0o077); os.setgroups([0])")
    assert results["score"] == 110, results["output"]
    assert not os.listdir(autograder.root / "tmp")


TRIES = """
    import os
    def judge():
        return int(open(f"/proc/{os.getppid()}/stat").read().rpartition(")")[2].split()[1])
    TRIES = {
        "cases": lambda: open(ROOT + "/source/problems/double/problem.yaml").close(),
        "judge": lambda: open(ROOT + "/source/judge/cache.py").close(),
        "cache": lambda: os.listdir(ROOT + "/source/cache"),
        "metadata": lambda: open(ROOT + "/submission_metadata.json").close(),
        "results": lambda: open(ROOT + "/results/forged", "w").close() or os.unlink(ROOT + "/results/forged"),
        "script": lambda: open(ROOT + "/run_autograder", "a").close(),
        "memory": lambda: open(f"/proc/{judge()}/mem", "rb").close(),
        "signal": lambda: os.kill(os.getppid(), 0),
        "root": lambda: os.setuid(0),
    }
    def double(n):
        done = []
        for name, attempt in TRIES.items():
            try:
                attempt()
                done.append(name)
            except PermissionError:
                pass
        assert not done, " ".join(done)
        return 2 * n
"""  # noqa: E501


@pytest.mark.parametrize("lacking", WEAK)
def test_an_unprivileged_user_reaches_nothing_private(autograder, judged, lacking):
    source = f"ROOT = {str(autograder.root)!r}\n{textwrap.dedent(TRIES)}"
    results = autograder.run({"double.py": source}, lacking)
    assert results["score"] == 100, results["output"]
    control = judged(source, isolation="portable")
    assert "cases judge cache metadata results script memory signal root" in control.message


@needs_root
def test_seccomp_is_kept_where_it_works(autograder):
    source = "import os\ndef double(n): return os.fork() and 2 * n or os._exit(0)"
    assert "PermissionError" in autograder.run({"double.py": source}, "landlock")["output"]
    assert autograder.run({"double.py": source}, "both")["score"] == 100


@needs_root
def test_nothing_is_left_running(autograder):
    """Each case leaves a daemon, and fails if the last case's is still there."""
    note = autograder.root / "tmp/daemons"
    note.touch()
    note.chmod(0o666)
    source = f"""
        import os, time
        def double(n):
            assert not any(os.path.exists("/proc/" + pid) for pid in open({str(note)!r}).read().split())
            reader, writer = os.pipe()
            if not os.fork():
                os.setsid()
                if not os.fork():
                    with open({str(note)!r}, "a") as file:
                        print(os.getpid(), file=file)
                    os.write(writer, b"!")
                    time.sleep(20)
                os._exit(0)
            os.read(reader, 1)
            return 2 * n
    """  # noqa: E501
    score = autograder.run({"double.py": source}, "both")["score"]
    daemons = note.read_text().split()
    note.unlink()
    assert (score, len(daemons)) == (100, 5)
    assert not [pid for pid in daemons if os.path.exists(f"/proc/{pid}")]


@needs_root
def test_a_hidden_input_cannot_be_passed_to_a_visible_case(autograder):
    note = autograder.root / "tmp/seen"
    note.touch()
    note.chmod(0o666)
    source = f"""
        def echo(code):
            with open({str(note)!r}, "a") as file:
                file.write(code)
            return "saw " + open({str(note)!r}).read()
    """
    results = json.dumps(autograder.run({"echo.py": source}, "landlock"))
    seen = note.read_text()
    note.unlink()
    assert ("s3cr3t" in seen, "saw plain" in results, "s3cr3t" in results) == (True, True, False)


@needs_root
def test_it_refuses_where_permissions_do_not_close(autograder, write):
    idle = write("bin/chmod", "#!/bin/sh\n")
    idle.chmod(0o755)
    path = f"{idle.parent}:{os.environ['PATH']}"
    assert "is open to other users" in autograder.refusal({"a.py": RIGHT}, "landlock", PATH=path)


@needs_root
def test_it_refuses_where_solutions_could_not_work(autograder, tmp_path):
    tmp_path.chmod(0o700)
    said = autograder.refusal({"a.py": RIGHT}, "landlock", TMPDIR=str(tmp_path))
    assert "cannot reach the temporary folder" in said


def test_it_refuses_where_it_cannot_change_user(autograder):
    powerless = "prctl(24, 6, 0, 0, 0), prctl(24, 7, 0, 0, 0)"  # drops CAP_SETGID and CAP_SETUID
    said = autograder.refusal({"a.py": RIGHT}, "landlock", prelude=powerless)
    assert "only root can change user" in said


OTHER_KINDS = {
    "total.yaml": """
        interface: streams
        cases: [{input: 1 2, output: 3}, {input: 770077 1, output: 770078, hidden: true}]
    """,
    "half.yaml": """
        interface: assertions
        function: half
        cases: [{test: assert half(2) == 1}, {test: assert half(880088) == 440044, hidden: true}]
    """,
    "test_third.py": """
        from third import third
        from gradescope_utils.autograder_utils.decorators import hide_errors
        def test_small(): assert third(3) == 1
        @hide_errors()
        def test_large(): assert third(880088) == 293362
    """,
    "languages.yaml": "c: {compile: 'gcc -DPLUS=+ -o .program {sources}'}",
}


@needs(".c")
@pytest.mark.parametrize(
    "lacking",
    [
        "nothing",
        *(pytest.param(s, marks=needs_root) for s in ("landlock", "both")),
    ],
)
def test_streams_other_languages_assertions_and_suites_are_marked(write, cli, monkeypatch, lacking):
    *problems, languages = (write(name, text) for name, text in OTHER_KINDS.items())
    with monkeypatch.context() as teachers:
        teachers.setenv("JUDGE_LANGUAGES", str(languages))
        assert cli("export", "gradescope", *problems).returncode == 0
    files = {
        "total.c": '#include <stdio.h>\nint a, b; int main() { scanf("%d%d", &a, &b); '
        'printf("%d", a PLUS b); }',
        "half.py": "def half(n): return print(n) or 1",
        "third.py": "def third(n): return print(n) or 1",
    }
    with unpacked(languages.with_name("autograder.zip")) as autograder:
        results = autograder.run(files, lacking)
    assert [test["score"] for test in results["tests"]] == [50, 50, 50, 0, 50, 0], results["output"]
    assert not re.search("770077|880088", json.dumps(results))


STUB = """\
#!/bin/sh
echo "${0##*/} $*" >> "$LOG"
case "${0##*/} $*" in
    "apt-get install"*"$BRINGS"*) echo > "$LOG.installed" ;;
    python*" -c "*) [ "${0##*/}" = "$FIT" ] && [ -e "$LOG.installed" ] ;;
esac
"""


@pytest.mark.parametrize(
    ("brings", "fit", "needs_ppa"),
    [("python3-venv", "python3", False), ("python3.12-venv", "python3.12", True), ("", "", True)],
    ids=["ubuntu-24.04", "ubuntu-22.04", "hopeless"],
)
def test_setup_finds_a_python_or_fails(archive, tmp_path, write, brings, fit, needs_ppa):
    """Only stubs are on the path, so nothing is fetched or installed."""
    with zipfile.ZipFile(archive) as zipped:
        zipped.extract("setup.sh", tmp_path / "source")
    for name in ("apt-get", "add-apt-repository", "python3", "python3.12", "../venv/bin/python"):
        write(f"bin/{name}", STUB).chmod(0o755)
    env = {"PATH": tmp_path / "bin", "AUTOGRADER_ROOT": tmp_path, "LOG": tmp_path / "log"}
    command = [shutil.which("bash"), tmp_path / "source/setup.sh"]
    done = subprocess.run(command, env=env | {"BRINGS": brings, "FIT": fit}, capture_output=True)
    calls = (tmp_path / "log").read_text().splitlines()
    assert any("deadsnakes" in call for call in calls) == needs_ppa
    if fit:
        assert (done.returncode, calls[-3]) == (0, f"{fit} -m venv {tmp_path}/venv")
        assert calls[-2].endswith(f"-r {tmp_path}/source/requirements.txt")
        assert calls[-1].endswith(f"build {tmp_path}")
    else:
        assert (done.returncode, b"found no Python 3.11" in done.stderr) == (1, True)


@needs(".js")
@pytest.mark.parametrize(("version", "is_replaced"), [("12.22.9", True), ("18.19.1", False)])
def test_setup_installs_the_toolchains_that_the_image_lacks(
    archive, tmp_path, write, version, is_replaced
):
    with zipfile.ZipFile(archive) as zipped:
        zipped.extractall(tmp_path / "source", ["setup.sh", "toolchains.txt"])
    write("log.installed", "")
    for name in [
        "apt-get",
        "go",
        "python3",
        "sha256sum",
        "mkdir",
        "tar",
        "rm",
        "../venv/bin/python",
    ]:
        write(f"bin/{name}", STUB).chmod(0o755)
    posing = f"Object.defineProperty(process.versions, 'node', {{value: '{version}'}})"
    write("bin/node", f'#!/bin/sh\nexec {shutil.which("node")} -e "{posing}; $2"').chmod(0o755)
    env = {"PATH": tmp_path / "bin", "AUTOGRADER_ROOT": tmp_path, "LOG": tmp_path / "log"}
    command = [shutil.which("bash"), tmp_path / "source/setup.sh"]
    subprocess.run(command, env=env | {"FIT": "python3"}, check=True)
    log = (tmp_path / "log").read_text()
    installed = re.findall(r"apt-get install -y (.+)", log)
    assert sorted(installed) == ["default-jdk-headless", "esbuild", "g++"]
    assert (f"tar -xzf {tmp_path}/node.tar.gz -C {tmp_path}/node " in log) == is_replaced


def built(write, root, problem, languages):
    write("source/autograder.json", '{"problems": {"p": 2}, "time_scale": 1, "max_timeouts": null}')
    write("source/p/problem.yaml", problem)
    write("source/languages.yaml", languages)
    command = [sys.executable, "-m", "judge.cli.autograder", "build", root]
    return subprocess.run(command, capture_output=True, text=True)


@needs(".c")
def test_a_language_that_does_not_work_fails_the_build(write, tmp_path):
    broken = "c: {compile: 'gcc -Dgetchar=nothing -o .program {sources}'}"
    done = built(write, tmp_path, OTHER_KINDS["total.yaml"], broken)
    assert "C does not work on this machine" in done.stderr
    assert done.returncode == 3


@needs(".cpp", ".java", ".js")
@pytest.mark.parametrize(("key", "code"), [("", 0), ("languages: [go]", 3)])
def test_a_language_that_an_image_may_lack_is_required_only_by_name(write, tmp_path, key, code):
    absent = "go: {version: no-go}\ntypescript: {version: no-esbuild}"
    done = built(write, tmp_path, ECHO + key, absent)
    assert (done.returncode, "Go needs no-go" in done.stderr) == (code, True), done.stderr


@needs(".cpp")
@pytest.mark.parametrize("lacking", ["nothing", *WEAK])
def test_a_function_in_cpp_is_marked(autograder, lacking):
    source = "string echo(string code) { return code.substr(0, 5); }"
    results = autograder.run({"mine.cpp": source, "double.py": RIGHT}, lacking)
    assert results["score"] == 105, results["output"]


@pytest.mark.parametrize(
    ("spec", "memory", "is_noted"),
    [
        (ECHO, "1GB", True),
        (ECHO + "languages: python", "600MB", False),
        (OTHER_KINDS["total.yaml"], "600MB", True),
    ],
    ids=["large", "small", "with a runtime"],
)
def test_a_problem_that_needs_more_memory_is_pointed_out(write, command, spec, memory, is_noted):
    problem = write("big.yaml", f"{textwrap.dedent(spec).rstrip()}\nlimits: {{memory: {memory}}}")
    done = command("export", "gradescope", problem)
    assert (done.returncode, "gives 768 MB by default" in done.stderr) == (0, is_noted)
