"""The standard library in a box: what works, how the rest is refused, and deep recursion."""

import fcntl
import socket
import sys
import textwrap

import pytest

from judge.harness.protocol import Dialect, EntryPoint
from judge.languages.executable import execute
from judge.languages.python import client
from judge.languages.registry import executable_for
from judge.model.cases import Case, pack
from judge.model.runs import Failure
from judge.model.submission import Submission
from judge.programs.python_call import CallProgram
from judge.sandbox.policy import Isolation, Limits, Policy
from judge.sandbox.sandbox import Sandbox
from tests.support.sandbox import needs_confinement

pytestmark = needs_confinement

LIMITS = Limits(time=10, memory=512 << 20)
ENTRY = EntryPoint(("main",), (), dialect=Dialect(implicit_imports=False))
REFUSED = "the sandbox refused this"

# name: (the body of a function, what it returns on plain Python at a terminal)
USES = {
    "asyncio": (
        """
        import asyncio
        async def late(n):
            await asyncio.sleep(0.001)
            return n
        async def work():
            queue, loop = asyncio.Queue(), asyncio.get_running_loop()
            loop.call_later(0.001, queue.put_nowait, 5)
            threaded = asyncio.to_thread(abs, -3), loop.run_in_executor(None, abs, -4)
            return await asyncio.gather(late(1), late(2), *threaded, queue.get())
        return asyncio.run(work())
        """,
        [1, 2, 3, 4, 5],
    ),
    "more event loops than open files": (
        "import asyncio; return sum(asyncio.run(asyncio.sleep(0, 1)) for _ in range(70))",
        70,
    ),
    "thread pools": (
        """
        from concurrent.futures import ThreadPoolExecutor
        from multiprocessing import dummy, pool
        with pool.ThreadPool() as first, ThreadPoolExecutor() as third:
            second = dummy.Pool(2)  # never closed
            return [list(each.map(abs, [-1, -2])) for each in (first, second, third)]
        """,
        [[1, 2]] * 3,
    ),
    "locks and queues of multiprocessing": (
        """
        import multiprocessing
        from concurrent.futures import ThreadPoolExecutor
        lock, queue = multiprocessing.RLock(), multiprocessing.Queue(1)
        elsewhere = lambda: ThreadPoolExecutor().submit(lock.acquire, timeout=0.001).result()
        with lock:
            with lock:
                queue.put(7)
            seen = [elsewhere(), queue.full()]
        try:
            multiprocessing.Lock().release()
        except ValueError:
            return [*seen, elsewhere(), queue.get(), queue.qsize()]
        """,
        [False, True, True, 7, 0],
    ),
    "copying": (
        """
        import shutil
        os.mkdir("d")
        Path("a").write_text("x")
        shutil.copy("a", "d")
        shutil.copy2("a", "d/b")
        shutil.copytree("d", "e")
        shutil.move("e", "d")
        getattr(Path, "copy", shutil.copy)(Path("a"), "c")
        return [(str(path), path.read_text()) for path in sorted(Path().rglob("[abc]"))]
        """,
        [(name, "x") for name in ("a", "c", "d/a", "d/b", "d/e/a", "d/e/b")],
    ),
    "archives": (
        """
        import shutil
        os.makedirs("d/e")
        Path("d/e/a").write_text("x")
        for form in ("zip", "gztar"):
            shutil.unpack_archive(shutil.make_archive("packed", form, "d"), form)
        return Path("zip/e/a").read_text() + Path("gztar/e/a").read_text()
        """,
        "xx",
    ),
    "touch, chmod and truncate": (
        """
        Path("a").touch()
        with open("a", "r+") as file:
            file.write("abc")
            os.fchmod(file.fileno(), 0o600)
            os.fsync(file)
        os.utime("a", dir_fd=os.open(".", os.O_RDONLY))
        os.truncate("a", 2)
        try:
            os.chmod("missing", 0o600)
        except FileNotFoundError:
            return Path("a").read_text()
        """,
        "ab",
    ),
    "shelve and dbm": (
        """
        import dbm, shelve
        with shelve.open("shelf") as shelf, dbm.open("plain", "c") as plain:
            shelf["a"], plain["b"] = [1], "2"
        with shelve.open("shelf", "r") as shelf, dbm.open("plain") as plain:
            return shelf["a"], plain["b"]
        """,
        ([1], b"2"),
    ),
    "sqlite": (
        """
        import sqlite3
        seen = []
        for journal in ("delete", "wal"):
            name = f"{journal} 100%?.db"
            writer, rival = sqlite3.connect(name), sqlite3.connect(Path(name), timeout=0)
            seen += writer.execute(f"pragma journal_mode = {journal}").fetchone()
            writer.execute("create table t(a)")
            writer.execute("insert into t values (7)")
            reader = sqlite3.connect(Path(name).absolute().as_uri() + "?mode=ro", uri=True)
            for other in (rival, reader):
                try:
                    other.execute("insert into t values (8)")
                except sqlite3.OperationalError as error:
                    seen.append(error.sqlite_errorname)
                    other.rollback()
            writer.commit()
            seen += reader.execute("select sum(a) from t").fetchone()
        return seen
        """,
        ["delete", "SQLITE_BUSY", "SQLITE_READONLY", 7, "wal", "SQLITE_BUSY", "SQLITE_READONLY", 7],
    ),
    "sqlite's temporary files": (
        """
        import sqlite3
        db = sqlite3.connect("")
        db.executescript("pragma cache_size = 10; create table t(a)")
        db.executemany("insert into t values (zeroblob(?))", [(1000,)] * 1000)
        return db.execute("select sum(length(a)) from t").fetchone()[0]
        """,
        1_000_000,
    ),
    "mmap": (
        """
        import mmap
        Path("a").write_text("ab")
        memory = mmap.mmap(-1, 2)
        with open("a") as file:
            memory.write(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
            return memory[:], mmap.mmap(file.fileno(), 1, prot=mmap.PROT_READ)[:]
        """,
        (b"ab", b"a"),
    ),
    "temporary files and logs": (
        """
        import logging.handlers, tempfile
        with tempfile.TemporaryDirectory() as folder:
            log = logging.handlers.RotatingFileHandler(folder + "/log", "a", 5, 1)
            for _ in range(3):
                log.emit(logging.makeLogRecord({"msg": "abc"}))
            return sorted(os.listdir(folder))
        """,
        ["log", "log.1"],
    ),
    "the user": (
        "import getpass; return getpass.getuser() == os.getlogin(), Path.home().is_dir()",
        (True, True),
    ),
    "the system's tables": (
        """
        import datetime, mimetypes, uuid, zoneinfo
        offset = zoneinfo.ZoneInfo("Asia/Tokyo").utcoffset(datetime.datetime(2020, 1, 1))
        return mimetypes.guess_type("a.png")[0], offset.seconds, uuid.uuid4().version
        """,
        ("image/png", 9 * 3600, 4),
    ),
    "help": ("return callable(help)", True),
}

OWN_ERRORS = [
    "raise PermissionError('no entry')",
    "raise PermissionError(13, 'Permission denied', '/private')",
    "raise OSError(1, 'Operation not permitted')",
    "os.close(os.open('a', os.O_CREAT, 0o400)); open('a', 'w')",
    "try: open('../a', 'w')\nexcept OSError: pass\nraise PermissionError('no entry')",
]

CACHED = """
import functools, threading
from concurrent.futures import ThreadPoolExecutor
@functools.cache
def depth(n): return n and 1 + depth(n - 1)
"""
RECURSIONS = {
    "cache": ("return depth(100_000), *depth.cache_info()", (100_000, 0, 100_001, None, 100_001)),
    "a method under lru_cache": (
        """
        class Solution:
            @functools.lru_cache(maxsize=2, typed=True)
            def depth(self, n): return n and 1 + self.depth(n - 1)
        return Solution().depth(100_000), *Solution.depth.cache_info()
        """,
        (100_000, 0, 100_001, 2, 2),
    ),
    "a generator under a builtin": (
        "f = functools.cache(lambda n: n and 1 + max(f(k) for k in [n - 1])); return f(40_000)",
        40_000,
    ),
    "a raised limit": ("sys.setrecursionlimit(300_000); return depth(140_000)", 140_000),
    "a thread with a large stack": (
        """
        threading.stack_size(256 << 20)
        return ThreadPoolExecutor().submit(depth, 100_000).result()
        """,
        100_000,
    ),
}


@pytest.fixture(scope="module")
def sandbox():
    with Sandbox(Policy(client.HOSTS, Isolation.FULL)) as sandbox:
        yield sandbox


def file_with(body, top="", end=""):
    body = textwrap.indent(textwrap.dedent(body), "    ")
    source = f"import os, sys\nfrom pathlib import Path\n{top}\ndef main():\n{body}\n{end}\n"
    return Submission("mine.py", source.encode(), {})


def called(sandbox, body, top=""):
    """Return the value of a call, or else its verdict and message."""
    program = CallProgram(sandbox, file_with(body, top), ENTRY, LIMITS)
    outcome = next(program.run(sandbox, [Case("", pack(()), None)])).outcome
    is_failure = isinstance(outcome, Failure)
    return f"{outcome.verdict} {outcome.message}" if is_failure else outcome.value


def printed(sandbox, body, top=""):
    """Return what a script prints as the value, or else its verdict and message."""
    script = executable_for(sandbox, file_with(body, top, "print(end=repr(main()))"), ())
    run = execute(sandbox, script, LIMITS)
    return f"{run.failure.verdict} {run.failure.message}" if run.failure else run.stdout.decode()


@pytest.mark.parametrize("name", USES)
def test_the_standard_library_works(sandbox, name):
    body, expected = USES[name]
    assert called(sandbox, body) == expected
    assert printed(sandbox, body) == repr(expected)


@pytest.mark.parametrize("isolation", [Isolation.FULL, Isolation.PORTABLE])
def test_a_record_lock_is_seen_by_no_other_process(write, isolation):
    shared = write("packages/shared", "")
    body = f"import fcntl; fcntl.lockf(os.open({str(shared)!r}, os.O_RDONLY), fcntl.LOCK_SH)"
    with Sandbox(Policy(client.HOSTS, isolation, packages=(str(shared.parent),))) as sandbox:
        prepared = client.prepare(sandbox, file_with(body), ENTRY)
        with sandbox.box(client.CALL_HOST, LIMITS, seconds=10) as box, shared.open("w") as file:
            client.load(box, prepared, 5)
            client.call(box, pack(()), 5)
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                is_held = False
            except BlockingIOError:
                is_held = True
    assert is_held == (isolation is Isolation.PORTABLE)


@pytest.mark.parametrize("run", [called, printed])
def test_a_refusal_is_named_through_a_library_error(sandbox, run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
        for host in ("127.0.0.1", "localhost"):
            body = f"from urllib.request import urlopen; urlopen('http://{host}:{port}', timeout=1)"
            message = run(sandbox, body)
            assert message.startswith("RE URLError")
            assert message.endswith(
                f"({REFUSED}: a solution may not use the network or open a socket)"
            )
    message = run(sandbox, f"import sqlite3; sqlite3.connect({str(tmp_path / 'outside')!r})")
    assert message.startswith("RE OperationalError")
    assert f"{REFUSED}: a solution may use only the files" in message
    assert not (tmp_path / "outside").exists()


def test_a_file_is_not_mapped_for_writing(sandbox):
    body = "import mmap; Path('a').write_text('x'); mmap.mmap(os.open('a', os.O_RDWR), 0)"
    assert REFUSED in called(sandbox, body)


def test_a_long_message_keeps_the_refusal(sandbox):
    assert REFUSED in called(sandbox, "open('./' * 300 + '../a', 'w')")


@pytest.mark.parametrize("body", OWN_ERRORS)
def test_an_own_error_does_not_blame_the_sandbox(sandbox, body):
    message = called(sandbox, body)
    assert message.startswith("RE PermissionError")
    assert "sandbox" not in message


def test_portable_mode_blames_no_sandbox():
    with Sandbox(Policy(client.HOSTS, Isolation.PORTABLE)) as sandbox:
        script = executable_for(sandbox, file_with("os.write(0, b'x')", end="main()"), ())
        message = execute(sandbox, script, LIMITS, stdin=b"sealed").failure.message
    assert message == "PermissionError: [Errno 1] Operation not permitted"


@pytest.mark.parametrize("name", RECURSIONS)
def test_deep_recursion_through_c(sandbox, name):
    body, expected = RECURSIONS[name]
    assert called(sandbox, body, CACHED) == expected


def test_deep_recursion_in_a_script(sandbox):
    assert printed(sandbox, "return depth(100_000)", CACHED) == "100000"


def test_endless_recursion_through_a_cache_is_an_error(sandbox):
    assert called(sandbox, "depth(-1)", CACHED).startswith("RE RecursionError")
    if sys.version_info >= (3, 12):  # before, nothing guards the smaller stack of a thread
        body = "ThreadPoolExecutor().submit(depth, -1).result()"
        assert called(sandbox, body, CACHED).startswith("RE RecursionError")
