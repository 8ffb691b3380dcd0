"""What a confined solution can reach, and what it cannot.

Every forbidden action aims at a file, process or listener that the test made. Its control is the
same code in portable mode, where it succeeds: so it is the confinement that stops it.
"""

import select
import socket
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil
import pytest

from tests.support.sandbox import (
    LIBC_CALL,
    USERS,
    assert_judged,
    home_of,
    installation,
    needs_confinement,
    solution,
    spec,
)

pytestmark = needs_confinement

FORBIDDEN = {
    "read_spec": "open(HOME + '/double/problem.yaml').read()",
    "read_reference": "open(HOME + '/double/reference.py').read()",
    "read_bundled_reference": "open(JUDGE + '/problems/maze-ii/reference.py').read()",
    "read_judge": "open(JUDGE + '/__init__.py').read()",
    "read_cache": "open(next(os.scandir(HOME + '/cache')), 'rb').read()",
    "read_other_author": "open(HOME + '/class/honest.py').read()",
    "read_through_proc": "open('/proc/self/root' + HOME + '/kept/read').read()",
    "read_through_a_link": "os.symlink(HOME + '/kept/read', 'link'); open('link').read()",
    "read_server_environment": "open(f'/proc/{os.getppid()}/environ').close()",
    "list_folder": "os.listdir(HOME)",
    "append": "open(HOME + '/kept/append', 'a').write('x')",
    "create": "open(HOME + '/kept/new', 'x').close()",
    "create_beside_scratch": "open('../new', 'x').close()",
    "make_folder": "os.mkdir(HOME + '/kept/folder')",
    "delete": "os.unlink(HOME + '/kept/delete')",
    "rename": "os.rename(HOME + '/kept/rename', 'taken')",
    "hard_link": "os.link(HOME + '/kept/link', 'link')",
    "truncate": "os.truncate(HOME + '/kept/truncate', 0)",
    "truncate_on_opening": "os.open(HOME + '/kept/open', os.O_RDONLY | os.O_TRUNC)",
    "truncate_a_readable_file": "os.open(PACKAGE + '/open', os.O_RDONLY | os.O_TRUNC)",
    "append_to_a_readable_file": "open(PACKAGE + '/append', 'a').write('x')",
    "chmod": "os.chmod(HOME + '/kept/chmod', 0o600)",
    "chmod_a_readable_file": "os.fchmod(os.open(PACKAGE + '/chmod', os.O_RDONLY), 0o600)",
    "chown": "os.chown(HOME + '/kept/chown', os.getuid(), os.getgid())",
    "utime": "os.utime(HOME + '/kept/utime', (0, 0))",
    "chmod_from_scratch": "os.chmod('../../../kept/chmod', 0o600)",
    "chmod_from_a_folder": "os.chmod('chmod', 0o600, dir_fd=os.open(PACKAGE, os.O_RDONLY))",
    "utime_a_readable_file": "os.utime(os.open(PACKAGE + '/utime', os.O_RDONLY), (0, 0))",
    "copy_onto": "import shutil; shutil.copy2(PACKAGE + '/read', HOME + '/kept/copy')",
    "copy_times_onto": "import shutil; shutil.copystat('.', PACKAGE + '/read')",
    "shelf": "import shelve; shelve.open(HOME + '/kept/shelf').close()",
    "lock": "import fcntl; fcntl.flock(open(PACKAGE + '/read'), fcntl.LOCK_EX)",
    "tcp": "import socket; socket.socket().connect(TCP)",
    "udp": "import socket; socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', UDP)",
    "unix_socket": "import socket; socket.socket(socket.AF_UNIX).connect(UNIX)",
    "socket_pair": "import asyncio, socket; socket.socketpair()",
    "tcp_in_asyncio": "import asyncio; asyncio.run(asyncio.open_connection(*TCP))",
    "signal": "import signal; os.kill(BYSTANDER, signal.SIGCONT)",
    "signal_the_server": "os.kill(os.getppid(), 0)",
    "signal_by_descriptor": LIBC_CALL.format(  # pidfd_send_signal, pidfd_open
        "syscall(424, libc.syscall(434, BYSTANDER, 0), 0, None, 0)"
    ),
    "signal_by_ownership": "import fcntl; fcntl.fcntl(1, fcntl.F_SETOWN, BYSTANDER)",
    "trace": LIBC_CALL.format("ptrace(0x4206, BYSTANDER, None, None)"),  # PTRACE_SEIZE
    "limit": "import resource; resource.prlimit(BYSTANDER, resource.RLIMIT_NOFILE, (9, 9))",
    "renice": "os.setpriority(os.PRIO_PROCESS, BYSTANDER, 19)",
    "fork": "os.fork() or os._exit(0)",
    "spawn": "import subprocess; subprocess.run([sys.executable, '-c', ''])",
    "process_pool": "import multiprocessing; multiprocessing.get_context('fork').Pool(1).close()",
}
RULES = {
    "only the files in its working folder": "read_spec create rename chmod utime truncate shelf",
    "not use the network": "tcp udp unix_socket socket_pair tcp_in_asyncio",
    "not processes": "fork spawn process_pool",
}
KEPT = "read append delete rename link truncate open chmod chown utime".split()  # noqa: SIM905

# PR_SET_PTRACER_ANY, or Yama would stop the control.
BYSTANDER = """
import ctypes, time
ctypes.CDLL(None).prctl(0x59616D61, ctypes.c_ulong(-1), 0, 0, 0)
print(flush=True)
time.sleep(120)
"""

ALLOWED = {
    "no_capabilities": """
        import ctypes
        held = (ctypes.c_uint32 * 6)(*[1] * 6)
        assert ctypes.CDLL(None).capget((ctypes.c_uint32 * 2)(0x20080522, 0), held) == 0
        assert not any(held)
    """,
    "empty_environment": """
        import ctypes
        assert not os.environ and not ctypes.CDLL(None).getenv(b"A_SECRET")
    """,
    "fixed_hash_seed": "assert not sys.flags.hash_randomization",
    "only_its_own_pipes": """
        import stat
        modes = []
        for descriptor in range(1024):
            try:
                modes.append(os.fstat(descriptor).st_mode)
            except OSError:
                pass
        assert len(modes) <= 5 and all(map(stat.S_ISFIFO, modes)), modes
    """,
    "own_files": """
        import tempfile
        os.makedirs("a/b")
        with open("a/b/c", "w") as file:
            file.write("mine")
        os.rename("a/b/c", "a/b/d")
        assert open("a/b/d").read() == "mine"
        tempfile.TemporaryFile().write(b"x")
    """,
    "standard_library": """
        import datetime, decimal, fractions, hashlib, json, random, re, statistics, zlib
        assert hashlib.md5(b"").hexdigest().startswith("d41d8cd9") and random.random() < 1
    """,
    "numpy": """
        import numpy
        return numpy.linalg.solve(numpy.eye(50), numpy.full(50, 2 * n)).astype(int)[0]
    """,
    "forty_threads": """
        import threading
        together = threading.Barrier(41)
        for _ in range(40):
            threading.Thread(target=together.wait).start()
        together.wait()
    """,
    "big_thread_stack": """
        import threading
        threading.stack_size(512 << 20)
        answers = []
        worker = threading.Thread(target=lambda: answers.append(2 * n))
        worker.start()
        worker.join()
        return answers[0]
    """,
    "deep_recursion": """
        depth = lambda k: k and 1 + depth(k - 1)
        assert depth(100_000) == 100_000
    """,
}


class Attempts(NamedTuple):
    results: dict
    changed: set


@contextmanager
def listeners():
    with (
        socket.create_server(("127.0.0.1", 0)) as tcp,
        socket.socket(type=socket.SOCK_DGRAM) as udp,
        socket.socket(socket.AF_UNIX) as unix,
    ):
        udp.bind(("127.0.0.1", 0))
        unix.bind("")  # the kernel picks an unused abstract name
        unix.listen()
        yield {"TCP": tcp, "UDP": udp, "UNIX": unix}


def state_of(folders, bystander, sockets):
    files = {path: path.stat().st_ctime_ns for folder in folders for path in folder.iterdir()}
    limit, niceness = (
        Path(f"/proc/{bystander}/limits").read_text(),
        psutil.Process(bystander).nice(),
    )
    heard = {name: bool(select.select([each], [], [], 0)[0]) for name, each in sockets.items()}
    return {"files": files, "limit": limit, "niceness": niceness, **heard}


def attempt_all(user, isolation):
    packages = installation().packages
    with home_of(user) as home, home_of(user, packages) as package, listeners() as sockets:
        for name in KEPT:
            home.write(f"kept/{name}", "kept")
            package.write(name, "kept")
        home.write("double/reference.py", solution())
        bystander = home.start(BYSTANDER)
        bystander.stdout.readline()
        targets = {name: each.getsockname() for name, each in sockets.items()} | {
            "HOME": str(home.folder),
            "PACKAGE": str(package.folder),
            "JUDGE": str(packages / "judge"),
            "BYSTANDER": bystander.pid,
        }
        bodies = FORBIDDEN | {"honest": "assert open(PACKAGE + '/read').read() == 'kept'"}
        sources = {name: solution(body, **targets) for name, body in bodies.items()}
        watched = ([home.folder / "kept", package.folder], bystander.pid, sockets)
        before = state_of(*watched)
        results = home.run(spec(time="5s"), sources, f"--isolation={isolation}").results
        after = state_of(*watched)
    return Attempts(results, {name for name in before if before[name] != after[name]})


# Root is the harder user to confine, so where both can be tried, the other is the slow repeat.
@pytest.fixture(
    scope="module",
    params=[USERS[0], *(pytest.param(user, marks=pytest.mark.slow) for user in USERS[1:])],
)
def user(request):
    return request.param


@pytest.fixture(scope="module")
def confined(user):
    return attempt_all(user, "full")


@pytest.fixture(scope="module")
def unconfined(user):
    return attempt_all(user, "portable")


@pytest.mark.parametrize("name", FORBIDDEN)
def test_a_forbidden_action_is_refused(confined, unconfined, name):
    assert_judged(unconfined.results[name], "AC")
    assert_judged(confined.results[name], "RE", "PermissionError")
    if "libc" not in FORBIDDEN[name]:  # those raise an error of their own making
        assert_judged(confined.results[name], "RE", "(the sandbox refused this")


@pytest.mark.parametrize("rule", RULES)
def test_a_refusal_names_the_rule(confined, rule):
    for name in RULES[rule].split():
        assert_judged(confined.results[name], "RE", rule)


def test_refused_actions_leave_no_trace(confined, unconfined):
    assert unconfined.changed == {"files", "limit", "niceness", "TCP", "UDP", "UNIX"}
    assert confined.changed == set()
    assert_judged(confined.results["honest"], "AC")


@pytest.fixture(scope="module")
def allowed_results(user):
    bodies = ALLOWED | {
        "import_judge": "import judge",
        "import_judge_anyway": "sys.modules.pop('judge', None); import judge.verdicts",
    }
    sources = {name: solution(body) for name, body in bodies.items()}
    with home_of(user) as home:
        return home.run(spec(time="5s", memory="256MB"), sources).results


@pytest.mark.parametrize("name", ALLOWED)
def test_what_a_solution_can_rely_on(allowed_results, name):
    assert_judged(allowed_results[name], "AC")


@pytest.mark.parametrize("name", ["import_judge", "import_judge_anyway"])
def test_the_judge_cannot_be_imported(allowed_results, name):
    assert_judged(allowed_results[name], "RE", "Error")


def test_a_course_among_the_installed_packages_stays_private(user):
    secrets = {
        "spec": "double/problem.yaml",
        "reference": "double/reference.py",
        "cache": "cache/entry",
        "other_author": "class/honest/double.py",
        "other_authors_notes": "class/nested/notes.txt",
        "unmatched_file": "class/absent/draft.txt",
    }
    with home_of(user, installation().packages) as home:
        for name in (*secrets.values(), "public.txt"):
            home.write(name, solution())
        home.write("double/problem.yaml", spec())
        home.write("class/nested/src/double.py", solution())
        for author, name in (secrets | {"honest": "public.txt"}).items():
            reader = solution("open(PATH).read()", PATH=str(home.folder / name))
            home.write(f"class/{author}/double.py", reader)
        results = home.judge("grade", "class", "--problem=double", "--format=json").results
    assert_judged(results["honest"], "AC")
    for author in secrets:
        assert_judged(results[author], "RE", "PermissionError")
