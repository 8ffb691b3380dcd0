"""A cluster gives the marks that one machine gives."""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
import trustme
from distributed import Security

import judge
from judge.cluster import executor, opening, worker
from judge.cluster.executor import open_cluster
from judge.cluster.payload import pack_problem, unpack
from judge.cluster.workers import WorkerPool
from judge.engine.executor import judge_all
from judge.engine.pool import policy_for
from judge.engine.solutions import read_or_fault
from judge.formats.base import LoadOptions
from judge.formats.catalogue import load
from judge.sandbox.box import Cancelled
from tests.support.dask import Dask
from tests.support.doubling import DOUBLE, job
from tests.support.installing import install
from tests.support.manual import DOCS, Page
from tests.support.sandbox import needs_confinement
from tests.support.validators import needs_cpp, package, validator

pytestmark = [needs_confinement, pytest.mark.slow]

SOLUTIONS = Path(__file__).parents[2] / "solutions"
GRADE = ("grade", "class", "--problem=double", "--format=json")
DOUBLING = "def double(n): return 2 * n"
CHECKER = """\
from pathlib import Path
from wording import WRONG
def check(input, got, expected):
    why = Path(__file__).with_name("why.txt").read_text()
    return got == expected or f"{WRONG} {why} {__file__}"
"""
PAIRS = validator("sys.exit(42 if sum(map(int, input().split())) == int(given) else 43)")
SPLITTING = '#include <cstdio>\nint main() { int n; scanf("%d", &n); printf("2 %d", n - 2); }'


@pytest.fixture(scope="module")
def dask(tmp_path_factory):
    with Dask(tmp_path_factory.mktemp("dask")) as dask:
        dask.add("one")
        dask.add("two", "--nthreads=2")
        dask.wait_for_workers(2)
        yield dask


@pytest.fixture
def double(write):
    write("class/ada/double.py", DOUBLING)
    write("class/bob/double.py", "def double(n): return n")
    return write("double/problem.yaml", DOUBLE)


def marks(board):
    results = [
        (r.author, r.problem, r.verdict, r.score, r.message, r.notes, [c.verdict for c in r.cases])
        for r in board.results
    ]
    return results, [(each.rank, each.author, each.score) for each in board.standings]


def judged(dask, jobs):
    with closing(open_cluster(dask.address, policy_for("full"))) as cluster:
        return [record for _, record in sorted(judge_all(cluster, jobs))]


def test_jobs_are_taken_one_at_a_time_and_may_be_cancelled(dask, double):
    problem, cases = judge.load_problem(double), []
    sleepy = job(problem, "import time\ndef double(n): return time.sleep(0.5)")
    with closing(open_cluster(dask.address, policy_for("full"))) as cluster:
        assert cluster.submit(sleepy, cases.append).cancel()
        record = cluster.submit(job(problem, DOUBLING), cases.append).result(60)
        assert (record.verdict, tuple(cases)) == ("AC", record.cases)
        unfinished = cluster.submit(sleepy)
    for future in (unfinished, cluster.submit(sleepy)):
        with pytest.raises(Cancelled):
            future.result(60)


def test_two_versions_of_a_problem_are_kept_apart(dask, write):
    specs = {"old": DOUBLE, "new": DOUBLE.replace("output: 4", "output: 5")}
    versions = [judge.load_problem(write(f"{n}/double.yaml", spec)) for n, spec in specs.items()]
    records = judged(dask, [job(version, DOUBLING) for version in versions])
    assert [record.verdict for record in records] == ["AC", "WA"]


def test_a_version_keeps_its_checker_after_the_file_is_edited(dask, double, write):
    versions = []
    for rule in ("==", ">="):
        write("double/checker.py", f"def check(input, got, expected): return got {rule} expected")
        versions.append(judge.load_problem(double))
    records = judged(dask, [job(version, "def double(n): return 5") for version in versions])
    assert [record.verdict for record in records] == ["WA", "AC"]


def test_the_standings_equal_a_local_runs(dask):
    problems = ["puzzle-path", "bunny-escape"]
    remote = judge.grade(SOLUTIONS, problems, cluster=dask.address)
    assert marks(remote) == marks(judge.grade(SOLUTIONS, problems))
    assert {"AC", "WA", "RE"} <= {result.verdict for result in remote.results}


def test_samples_keep_their_order_and_are_stored(dask, write, cli):
    test = "def check(candidate): assert candidate(1) == 2"
    task = {"task_id": "T/0", "prompt": "def inc(n):\n", "entry_point": "inc", "test": test}
    write("tasks.jsonl", json.dumps(task))
    codes = [f"    return n + {int(n % 3 > 0)}  # {n % 40}" for n in range(150)]
    rows = (json.dumps({"task_id": "T/0", "completion": code}) for code in codes)
    write("samples.jsonl", "\n".join(rows))
    grade = ("grade", "samples.jsonl", "--problem=tasks.jsonl", "--format=json", "--db=s.db")
    remote = json.loads(cli(*grade, "--cluster", dask.file).stdout)
    verdicts = [(row["line"], row["verdict"]) for row in remote["results"]]
    assert verdicts == [(n + 1, "AC" if n % 3 else "WA") for n in range(150)]
    local = json.loads(cli(*grade).stdout)
    assert (remote["reused"], local["reused"], local["results"]) == (0, 150, remote["results"])


def test_a_checker_travels_once_with_its_files_and_no_reference(dask, double, write):
    write("double/problem.yaml", f"{DOUBLE}checker: checker.py\n")
    write("double/checker.py", CHECKER)
    write("double/wording.py", "WRONG = 'wrong:'")
    write("double/why.txt", "odd")
    write("double/reference.py", DOUBLING)

    def grade():
        board = judge.grade(double.parents[1] / "class", double, cluster=dask.address)
        copies = {file.parent for file in dask.folder.rglob("why.txt")}
        return board.results[1].message.split()[2:], copies

    (*words, file), copies = grade()
    assert (words, Path(file).parent in copies, len(copies)) == (["wrong:", "odd"], True, 2)
    assert not list(dask.folder.rglob("reference.py"))
    assert grade()[1] == copies
    write("double/why.txt", "even")
    (*words, _), copies = grade()
    assert (words, len(copies)) == (["wrong:", "even"], 4)


def test_an_untrusted_checker_is_confined_on_a_worker(dask, double, write, tmp_path):
    mark = tmp_path / "mark"
    marking = f"try: open({str(mark)!r}, 'w').close()\nexcept OSError: pass\n"
    write("double/checker.py", marking + CHECKER)
    write("double/wording.py", "WRONG = 'wrong:'")
    write("double/why.txt", "odd")
    for is_trusted in (True, False):
        problem = load(double, LoadOptions(is_trusted=is_trusted))
        mark.unlink(missing_ok=True)
        right, wrong = judged(dask, [job(problem), job(problem, "def double(n): return n")])
        assert (right.verdict, wrong.verdict) == ("AC", "WA")
        assert wrong.cases[0].message.startswith("wrong: odd")
        assert mark.exists() == is_trusted


@needs_cpp
def test_a_package_judges_other_languages_with_its_validator(dask, write, tmp_path):
    folder = package(write, {"output_validator/pairs.py": PAIRS})
    write("class/ada/madeup.cpp", SPLITTING)
    write("class/bob/madeup.py", "print(1, 1)")
    board = judge.grade(tmp_path / "class", folder, cluster=dask.address)
    assert [result.verdict for result in board.results] == ["AC", "WA"]


def test_a_package_needs_nothing_from_the_clients_disk(write, tmp_path):
    files = {
        "output_validator/main.py": "import pairs",
        "output_validator/pairs.py": PAIRS,
        "include/python3/least.py": "LEAST = 2",
        "data/secret/1.files/extra.txt": "1",
        "submissions/accepted/ada.py": "print(0, input())",
    }
    folder = package(write, files)
    payload = pack_problem(judge.load_problem(folder))
    shutil.rmtree(folder)
    problem = unpack(payload, tmp_path / "far")
    source = """\
        from least import LEAST
        if (n := int(input())) == 10:
            LEAST += int(open("extra.txt").read())
        print(LEAST, n - LEAST)
        """
    files = [write("work/right.py", source), write("work/wrong.py", "print(1, 1)")]
    assert [result.verdict for result in judge.run(problem, files)] == ["AC", "WA"]
    assert not list((tmp_path / "far").rglob("ada.py"))


def test_a_problems_key_is_of_its_content_alone(double, write, tmp_path):
    write("double/checker.py", CHECKER)
    write("double/wording.py", "WRONG = 'wrong:'")
    write("double/reference.py", DOUBLING)
    home = write("double/why.txt", "odd").parent
    original = pack_problem(judge.load_problem(home))
    copy = shutil.copytree(home, tmp_path / "moved" / home.name)
    built, cached = (pack_problem(judge.load_problem(copy)) for _ in range(2))
    assert original.key == built.key == cached.key


def test_only_so_many_jobs_are_in_flight(dask, double, monkeypatch):
    monkeypatch.setattr(executor, "MAX_BATCH_JOBS", 3)
    problem, drawn, places, ahead = judge.load_problem(double), [], [], []

    def jobs():
        for number in range(80):
            drawn.append(number)
            ahead.append(len(drawn) - len(places))
            yield job(problem, DOUBLING)

    with closing(open_cluster(dask.address, policy_for("full"))) as cluster:
        for place, _ in judge_all(cluster, jobs()):
            places.append(place)
    assert sorted(places) == drawn
    threads = 3
    assert threads < max(ahead) <= threads * (executor.BATCHES_A_THREAD + 1) * 3


def test_each_thread_keeps_its_fork_server(dask, double, monkeypatch):
    monkeypatch.setattr(executor, "MAX_BATCH_JOBS", 1)
    telling = "import os\ndef double(n): raise ValueError(os.getcwd())"  # a server has one folder
    records = judged(dask, [job(judge.load_problem(double), telling)] * 20)
    folders = {record.cases[0].message for record in records}
    assert all(folder.startswith("ValueError: /") for folder in folders)
    assert len(folders) <= 3


def test_a_slow_batch_gives_back_the_rest(dask, double):
    sleepy = job(
        judge.load_problem(double), "import time\ndef double(n): return time.sleep(0.8) or 4"
    )
    with closing(open_cluster(dask.address, policy_for("full"))) as cluster:
        accept, sizes = cluster._accept, []
        cluster._accept = lambda batch, result: (
            sizes.append(result.records) or accept(batch, result)
        )
        cluster._batch_size, cluster._may_send = 5, lambda: False
        futures = [cluster.submit(sleepy) for _ in range(5)]
        del cluster._may_send  # now that all five wait
        records = [future.result(60) for future in futures]
    assert [record.verdict for record in records] == ["AC"] * 5
    assert max(map(len, sizes)) < 5 == sum(map(len, sizes))


def test_a_file_that_cannot_be_read_is_a_judge_error(dask, double, tmp_path):
    fine = job(judge.load_problem(double), DOUBLING)
    records = judged(
        dask, [fine._replace(submission=read_or_fault((tmp_path / "gone.py").read_bytes)), fine]
    )
    assert [record.verdict for record in records] == ["JE", "AC"]
    assert "gone.py" in records[0].load_failure.message


def test_a_package_that_the_workers_lack_is_nobodys_mark(dask, double, write, monkeypatch):
    install(write, monkeypatch, "twice", "1.0")
    problem = judge.load_problem(double)
    needy, plain = judged(dask, [job(problem, "import twice\n" + DOUBLING), job(problem, DOUBLING)])
    assert (needy.verdict, plain.verdict) == ("JE", "AC")
    assert needy.load_failure.message.startswith(("worker one ", "worker two "))
    assert "twice 1.0" in needy.load_failure.message


@needs_cpp
def test_a_function_in_cpp_is_judged_on_a_worker(dask, write, tmp_path):
    problem = write("double/problem.yaml", DOUBLE.replace("function: double", "function: twice"))
    write("class/ada/mine.cpp", "int twice(int n) { return 2 * n; }")
    board = judge.grade(tmp_path / "class", problem, cluster=dask.address)
    assert [result.verdict for result in board.results] == ["AC"]


@needs_cpp
def test_another_toolchain_is_nobodys_mark(dask, write, tmp_path, monkeypatch):
    monkeypatch.setattr("judge.languages.toolchain._version", lambda *_: "g++ 99")
    write("class/ada/madeup.cpp", SPLITTING)
    [result] = judge.grade(tmp_path / "class", package(write, {}), cluster=dask.address).results
    assert (result.verdict, "toolchain" in result.message) == ("JE", True)


def test_a_checker_that_workers_cannot_load_stops_the_grading(dask, double, write, cli, tmp_path):
    write("double/problem.yaml", f"{DOUBLE}checker: checker.py\n")
    write("double/checker.py", "import only_here\ndef check(i, got, expected): return got == 4")
    write("site/only_here.py", "")
    done = cli(*GRADE, "--cluster", dask.address, env={"PYTHONPATH": str(tmp_path / "site")})
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.count("No module named 'only_here'") == 2


def test_the_manuals_commands_grade_on_a_cluster(tmp_path):
    with socket.socket() as vacant:
        vacant.bind(("127.0.0.1", 0))
        port = str(vacant.getsockname()[1])
    blocks = Page(DOCS / "guides/cluster.md").blocks
    key, settings, block = (each for each in blocks if "tests/cluster" in each.exemption)
    subprocess.run(key.text, shell=True, cwd=tmp_path, check=True, capture_output=True)
    assert (tmp_path / "cluster.pem").stat().st_mode & 0o077 == 0
    (tmp_path / ".config/dask").mkdir(parents=True)
    (tmp_path / ".config/dask/tls.yaml").write_text(
        settings.text.replace("/home/you", str(tmp_path))
    )
    *servers, grade = (
        [sys.executable, "-m", *(word.replace("8786", port) for word in command.words)]
        for command in block.commands
    )
    shutil.copytree(SOLUTIONS, tmp_path / "solutions")
    patient = os.environ | {
        "HOME": str(tmp_path),
        "DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "60s",
    }
    with ExitStack() as stack:
        for command in servers:
            server = stack.enter_context(
                subprocess.Popen(command, cwd=tmp_path, env=patient, process_group=0)
            )
            stack.callback(Dask.kill, server)
        done = subprocess.run(grade, cwd=tmp_path, env=patient, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr
    assert re.search(rb"1 +ada +AC +100", done.stdout)


def test_tls_settings_hold(double, cli, tmp_path):
    authority, ca, pem = trustme.CA(), str(tmp_path / "ca.pem"), str(tmp_path / "node.pem")
    authority.cert_pem.write_to_path(ca)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    trustme.CA().issue_cert("x").private_key_and_cert_chain_pem.write_to_path(tmp_path / "x.pem")
    tls = "DASK_DISTRIBUTED__COMM__TLS__"
    env = {f"{tls}{role}__CERT": pem for role in ("SCHEDULER", "WORKER", "CLIENT")}
    env |= {f"{tls}CA_FILE": ca, "DASK_DISTRIBUTED__COMM__REQUIRE_ENCRYPTION": "True"}
    security = Security(tls_ca_file=ca, tls_client_cert=pem, require_encryption=True)
    with Dask(tmp_path / "dask", "--protocol=tls", env=env, security=security) as dask:
        dask.add("safe", "--protocol=tls")
        assert dask.address.startswith("tls://")
        done = cli(*GRADE, "--cluster", dask.address, env=env)
        assert [row["score"] for row in json.loads(done.stdout)["standings"]] == [100, 0]
        hasty = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "1s"}
        for outsider in (hasty, hasty | env | {f"{tls}CLIENT__CERT": str(tmp_path / "x.pem")}):
            done = cli(*GRADE, "--cluster", dask.address, env=outsider)
            assert (done.returncode, done.stdout) == (2, "")
            assert done.stderr.startswith(f"judge: cannot reach a Dask scheduler at {dask.address}")
            assert ("tls.ca-file" in done.stderr) == (outsider is hasty)


@pytest.mark.parametrize("who", ["scheduler", "worker"])
def test_a_cluster_that_also_listens_in_the_open_gets_nothing(dask, monkeypatch, who):
    with dask.client() as client:
        assert client.run_on_scheduler(worker.listening) == [dask.address]
        assert all([at] == own for at, own in client.run(worker.listening).items())

    def pretending(dask_worker):
        is_open = type(dask_worker).__name__.lower() == who
        return ["tcp://0.0.0.0:8786" if is_open else "tcp://127.0.0.1:8786"]

    monkeypatch.setattr(worker, "listening", pretending)
    monkeypatch.setattr(WorkerPool, "supply", lambda *_: pytest.fail("a problem was sent"))
    with pytest.raises(judge.UsageError, match=rf"{who}.* is open at tcp://0\.0\.0\.0:8786"):
        judge.grade(SOLUTIONS, ["puzzle-path"], cluster=dask.address)


def test_an_unreachable_address_is_one_clear_line(double, cli, tmp_path):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unheard.getsockname()[1]}"
        done = cli(*GRADE, "--db=marks.db", "--cluster", address)
    line = f"judge: cannot reach a Dask scheduler at {address}: nothing answers there\n"
    assert (done.returncode, done.stderr) == (2, line)
    assert not (tmp_path / "marks.db").exists()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"cluster": ""}, "lacks a port"),
        ({"cluster": "tcp://127.0.0.1"}, "lacks a port"),
        ({"cluster": "absent.json"}, "no such scheduler file"),
        ({"cluster": "absent.json", "jobs": 2}, "--jobs does not go with --cluster"),
        ({"cluster": "absent.json", "isolation": "portable"}, "workers isolate fully"),
    ],
)
def test_bad_options_are_named(double, tmp_path, options, complaint):
    with pytest.raises(judge.UsageError, match=complaint):
        judge.grade(tmp_path / "class", double, **options)


def test_the_missing_extra_is_named(double, tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "find_spec", lambda name: None)
    with pytest.raises(judge.UsageError, match="extra, `cluster`"):
        judge.grade(tmp_path / "class", double, cluster="absent.json")
